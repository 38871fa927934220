//! The AY's registers and the Covox-Blaster's ring of samples.
//!
//! The ring follows the `CBL_` signals of the board's logic: `SP2_ACEX.TDF` in
//! <https://github.com/witchcraft2001/sprinter_programming_manual>.

use beamsmith_timing::sprinter::sample_period;

const ON: u8 = 0x80;
const INTERRUPTS: u8 = 0x10;
const HALF: u8 = 0x80;

/// A write to one of the AY's registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AyWrite {
    /// When it was made.
    pub time: u64,
    /// The register, 0 to 15.
    pub register: u8,
    /// The byte.
    pub value: u8,
}

/// A level that the converter holds until the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sample {
    /// When it begins.
    pub time: u64,
    /// Unsigned: 0x80 is silence.
    pub level: u8,
}

pub struct Sound {
    pub ay_register: u8,
    pub ay_writes: Vec<AyWrite>,
    pub samples: Vec<Sample>,
    /// Held until the CPU takes an interrupt. Meanwhile the write address is held too, which MAME omits.
    pub interrupt: bool,
    record: bool,
    ay: [u8; 16],
    control: u8,
    ring: [u8; 256],
    played: u8,
    written: u8,
    next_sample: u64,
}

impl Sound {
    pub fn new(record: bool) -> Self {
        Self {
            ay_register: 0,
            ay_writes: Vec::new(),
            samples: Vec::new(),
            interrupt: false,
            record,
            ay: [0; 16],
            control: 0,
            ring: [0; 256],
            played: 0,
            written: 0,
            next_sample: 0,
        }
    }

    pub fn read_ay(&self) -> u8 {
        self.ay.get(usize::from(self.ay_register)).copied().unwrap_or(0xFF)
    }

    pub fn write_ay(&mut self, value: u8, time: u64) {
        let Some(register) = self.ay.get_mut(usize::from(self.ay_register)) else { return };
        *register = value;
        if self.record {
            self.ay_writes.push(AyWrite { time, register: self.ay_register, value });
        }
    }

    /// Whether any of the AY's channels has a volume.
    pub fn ay_is_audible(&self) -> bool {
        self.ay[8..=10].iter().any(|volume| volume & 0x1F != 0)
    }

    pub fn is_on(&self) -> bool {
        self.control & ON != 0
    }

    fn period(&self) -> Option<u64> {
        sample_period(self.control).filter(|_| self.is_on())
    }

    pub fn set_control(&mut self, control: u8, now: u64) {
        self.play_to(now);
        (self.control, self.played, self.written) = (control, 0, 0);
        self.next_sample = now + self.period().unwrap_or(0);
        self.interrupt &= self.period().is_some();
    }

    pub fn push_sample(&mut self, level: u8, time: u64) {
        self.play_to(time);
        if self.is_on() {
            self.ring[usize::from(self.written)] = level;
            self.written = self.written.wrapping_add((!self.interrupt).into());
        } else if self.record {
            self.samples.push(Sample { time, level });
        }
    }

    /// Bit 7 of port 0xFE: the half that is playing or, with interrupts, whether the other needs filling.
    pub fn half(&mut self, now: u64) -> u8 {
        self.play_to(now);
        HALF & if self.control & INTERRUPTS == 0 { self.played } else { self.played ^ self.written }
    }

    pub fn play_to(&mut self, now: u64) {
        let Some(period) = self.period() else { return };
        while self.next_sample <= now {
            if self.record {
                self.samples
                    .push(Sample { time: self.next_sample, level: self.ring[usize::from(self.played)] });
            }
            self.played = self.played.wrapping_add(1);
            self.next_sample += period;
            if self.control & INTERRUPTS != 0 && self.played.is_multiple_of(HALF) {
                self.written = self.played ^ HALF;
                self.interrupt = true;
            }
        }
    }

    pub fn next_interrupt(&self) -> Option<u64> {
        let period = self.period().filter(|_| self.control & INTERRUPTS != 0)?;
        Some(self.next_sample + u64::from(!self.played % HALF) * period)
    }
}
