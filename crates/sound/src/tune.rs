//! Music as what the chip is told on each tick, whichever file it came from.

use crate::{Fault, psg, pt3, ym};

/// The volume that hands a channel's level to the envelope.
pub(crate) const ENVELOPE: u8 = 0x10;

/// The AY's registers during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    /// Each channel's tone period, of 12 bits.
    pub tones: [u16; 3],
    /// Each channel's volume from 0 to 15, with bit 4 set if the envelope takes over.
    pub volumes: [u8; 3],
    /// Bits 0 to 2 turn the channels' tones off, and bits 3 to 5 their noise.
    pub mixer: u8,
    /// The noise period, of 5 bits.
    pub noise: u8,
    /// The envelope's period.
    pub envelope: u16,
    /// The envelope's shape, on a tick that restarts it.
    pub shape: Option<u8>,
}

impl Registers {
    /// Writes `value` to one of the chip's registers, which keeps only the bits that it has.
    pub fn write(&mut self, register: u8, value: u8) {
        let set_byte = |word: &mut u16, byte: u8, mask: u16| {
            let mut bytes = word.to_le_bytes();
            bytes[usize::from(byte)] = value;
            *word = u16::from_le_bytes(bytes) & mask;
        };
        match register {
            0..=5 => set_byte(&mut self.tones[usize::from(register / 2)], register % 2, 0xFFF),
            6 => self.noise = value & 0x1F,
            7 => self.mixer = value & 0x3F,
            8..=10 => self.volumes[usize::from(register - 8)] = value & 0x1F,
            11..=12 => set_byte(&mut self.envelope, register - 11, 0xFFFF),
            13 => self.shape = Some(value & 0x0F),
            _ => {}
        }
    }

    /// Whether `channel`'s tone period makes a difference to the sound.
    pub(crate) fn has_tone(&self, channel: usize) -> bool {
        self.volumes[channel] != 0 && self.mixer & (1 << channel) == 0
    }

    /// Whether the noise period makes a difference to the sound.
    pub(crate) fn has_noise(&self) -> bool {
        (0..3).any(|channel| self.volumes[channel] != 0 && self.mixer & (8 << channel) == 0)
    }

    /// The same sound, with one fixed value for each setting that cannot be heard.
    pub fn audible(mut self) -> Self {
        for channel in 0..3 {
            self.volumes[channel] = self.volumes[channel].min(ENVELOPE);
            if !self.has_tone(channel) {
                self.tones[channel] = 0;
            }
            if self.volumes[channel] == 0 {
                self.mixer = self.mixer & !(1 << channel) | 8 << channel;
            }
        }
        if !self.has_noise() {
            self.noise = 0;
        }
        self
    }
}

/// What begins on a tick, in the music's own structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Onset {
    Nothing,
    Row,
    Pattern,
}

/// A piece of music of at least one tick, which plays to its end and then loops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    pub(crate) ticks: Vec<Registers>,
    /// One for each tick.
    pub(crate) onsets: Vec<Onset>,
    pub(crate) loop_start: usize,
    /// The ticks up to the end that its author wrote. More follow if notes carry over the jump back.
    pub(crate) first_pass: usize,
}

impl Tune {
    /// Reads a PT3 or text module, or a PSG or YM dump, which are told apart by their contents.
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        match bytes {
            _ if pt3::is_module(bytes) => pt3::read(bytes),
            _ if bytes.starts_with(psg::SIGNATURE) => psg::read(bytes),
            _ if ym::is_dump(bytes) => ym::read(bytes),
            _ => pt3::text::read(bytes),
        }
    }

    /// A dump has no rows, so a rise in volume stands for one.
    pub(crate) fn from_dump(ticks: Vec<Registers>, loop_start: usize) -> Result<Self, Fault> {
        if ticks.is_empty() {
            return Err(Fault::Empty);
        }
        let rises =
            |pair: &[Registers]| (0..3).any(|channel| pair[1].volumes[channel] > pair[0].volumes[channel]);
        let rows = ticks.windows(2).map(|pair| if rises(pair) { Onset::Row } else { Onset::Nothing });
        Ok(Self {
            onsets: [Onset::Pattern].into_iter().chain(rows).collect(),
            first_pass: ticks.len(),
            ticks,
            loop_start,
        })
    }

    pub(crate) fn silence() -> Self {
        Self { ticks: vec![Registers::default()], onsets: vec![Onset::Pattern], loop_start: 0, first_pass: 1 }
    }

    /// The tune up to its last sound, and then silence for ever.
    pub fn once(mut self) -> Self {
        let length =
            self.first_pass().iter().rposition(|tick| tick.volumes != [0; 3]).map_or(0, |last| last + 1);
        self.ticks.splice(length.., [Registers::default()]);
        self.onsets.splice(length.., [Onset::Pattern]);
        Self { loop_start: length, first_pass: length + 1, ..self }
    }

    /// The registers on each tick, up to the jump back.
    pub fn ticks(&self) -> &[Registers] {
        &self.ticks
    }

    /// The registers on each tick, from the start to the end as it is written.
    pub fn first_pass(&self) -> &[Registers] {
        &self.ticks[..self.first_pass]
    }

    /// The tick that follows the last.
    pub fn loop_start(&self) -> usize {
        self.loop_start
    }

    /// The registers on each tick, for ever.
    pub fn play(&self) -> impl Iterator<Item = Registers> {
        self.ticks.iter().chain(self.ticks[self.loop_start..].iter().cycle()).copied()
    }
}
