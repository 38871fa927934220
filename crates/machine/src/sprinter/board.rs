//! The CPU's bus: memory cycles, interrupts and the passing of time.

use std::ops::RangeInclusive;

use beamsmith_timing::sprinter::{Clock, FRAME, INTERRUPT_LENGTH, INTERRUPT_START};
use rustzx_z80::Z80Bus;

use super::{
    Fault,
    accelerator::{Accelerator, Mode},
    keyboard::Keyboard,
    memory::{Kind, Memory},
    sound::Sound,
    video::Video,
};
use crate::spectrum::Keys;

/// The nominal length of an opcode fetch, by which the CPU library's cycles are told apart.
const FETCH: usize = 4;

/// A write to a watched address.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Write {
    /// When the CPU asked for it.
    pub time: u64,
    /// The CPU's address.
    pub address: u16,
    /// The byte.
    pub value: u8,
}

pub struct Board {
    pub clock: Clock,
    pub memory: Memory,
    pub video: Video,
    pub accelerator: Accelerator,
    pub sound: Sound,
    pub keyboard: Keyboard,
    pub keys: Keys,
    pub watches: Vec<RangeInclusive<u16>>,
    pub writes: Vec<Write>,
    pub fault: Option<Fault>,
    pub idle_time: u64,
    /// The current instruction's address.
    pub pc: u16,
    /// The last opcode, with its prefix in the high byte.
    pub opcode: u16,
    /// The state of the interrupt line.
    pub interrupt: bool,
    /// Nothing outside the CPU changes before this time.
    pub next_event: u64,
    next_frame_interrupt: u64,
    pulse_end: u64,
}

impl Board {
    pub fn new(record_sound: bool) -> Self {
        Self {
            clock: Clock::default(),
            memory: Memory::new(),
            video: Video::new(),
            accelerator: Accelerator::new(),
            sound: Sound::new(record_sound),
            keyboard: Keyboard::default(),
            keys: Keys::default(),
            watches: Vec::new(),
            writes: Vec::new(),
            fault: None,
            idle_time: 0,
            pc: 0,
            opcode: 0,
            interrupt: false,
            next_event: 0,
            next_frame_interrupt: INTERRUPT_START,
            pulse_end: 0,
        }
    }

    /// Brings the devices up to the present, and works out when one next needs attention.
    pub fn advance(&mut self) {
        let now = self.clock.0;
        self.video.scan_to(now);
        self.sound.play_to(now);
        while now >= self.next_frame_interrupt {
            self.pulse_end = self.pulse_end.max(self.next_frame_interrupt + INTERRUPT_LENGTH);
            self.next_frame_interrupt += FRAME;
        }
        if let Some(arrival) = self.keyboard.receive_to(now) {
            self.pulse_end = self.pulse_end.max(arrival + INTERRUPT_LENGTH);
        }
        let pulse = Some(self.pulse_end).filter(|&end| end > now);
        self.interrupt = pulse.is_some() || self.sound.interrupt;
        let devices = [pulse, self.sound.next_interrupt(), self.keyboard.next_arrival()];
        self.next_event = devices.into_iter().flatten().fold(self.next_frame_interrupt, u64::min);
    }

    /// Ends the current stretch of instructions after this one.
    pub fn reschedule(&mut self) {
        self.next_event = 0;
    }

    /// Repeats `halt` until the next event.
    pub fn idle(&mut self) {
        let (start, speed) = (self.clock.0, self.memory.speed(self.pc));
        self.clock.memory(speed, FETCH as u64);
        let mut again = self.clock;
        again.memory(speed, FETCH as u64);
        self.clock
            .internal(self.next_event.saturating_sub(self.clock.0).next_multiple_of(again.0 - self.clock.0));
        self.idle_time += self.clock.0 - start;
    }

    #[cold]
    pub fn not_modelled(&mut self, what: String) {
        self.fault.get_or_insert(Fault::NotModelled { what, pc: self.pc });
        self.reschedule();
    }

    #[cold]
    pub fn misuse(&mut self, what: String) {
        self.fault.get_or_insert(Fault::Misuse { what, pc: self.pc });
        self.reschedule();
    }

    /// Writes one byte, taking no time.
    #[inline]
    pub fn store(&mut self, address: u16, value: u8) {
        match self.memory.kind(address) {
            Kind::Owned | Kind::Fast => self.memory.store(address, value),
            Kind::Video => self.store_video(address, &[value], false),
            Kind::Foreign => self.store_foreign(address),
        }
    }

    #[cold]
    fn store_foreign(&mut self, address: u16) {
        let page = self.memory.page_at(address);
        self.misuse(format!("wrote to {address:#06X} in page {page:#04X}, which DSS has not given it"));
    }

    #[inline]
    fn decode(&mut self, byte: u8) {
        if matches!(self.opcode, 0xCB | 0xDD | 0xED | 0xFD) {
            self.opcode = self.opcode << 8 | u16::from(byte);
        } else {
            self.opcode = byte.into();
            if byte & 0xC0 == 0x40 && byte >> 3 & 7 == byte & 7 {
                self.arm(byte);
            }
        }
    }
}

impl Z80Bus for Board {
    #[inline(always)]
    fn read(&mut self, address: u16, clocks: usize) -> u8 {
        if clocks != FETCH && self.accelerator.mode != Mode::Off {
            return self.accelerated_read(address);
        }
        self.wait_mreq(address, clocks);
        let byte = self.memory.read(address);
        if clocks == FETCH {
            self.decode(byte);
        }
        byte
    }

    #[inline]
    fn write(&mut self, address: u16, value: u8, clocks: usize) {
        if self.watches.iter().any(|watch| watch.contains(&address)) {
            self.writes.push(Write { time: self.clock.0, address, value });
        }
        if self.accelerator.mode != Mode::Off {
            return self.accelerated_write(address, value);
        }
        self.wait_mreq(address, clocks);
        self.store(address, value);
    }

    fn read_internal(&mut self, address: u16) -> u8 {
        self.memory.read(address)
    }

    fn write_internal(&mut self, address: u16, value: u8) {
        self.store(address, value);
    }

    #[inline]
    fn wait_mreq(&mut self, address: u16, clocks: usize) {
        self.clock.memory(self.memory.speed(address), clocks as u64);
    }

    #[inline]
    fn wait_no_mreq(&mut self, _address: u16, clocks: usize) {
        self.clock.internal(clocks as u64);
    }

    #[inline]
    fn wait_loop(&mut self, _address: u16, clocks: usize) {
        self.clock.internal(clocks as u64);
    }

    /// The CPU library calls this only when it takes an interrupt.
    fn wait_internal(&mut self, clocks: usize) {
        self.clock.internal(clocks as u64);
        (self.interrupt, self.sound.interrupt, self.pulse_end) = (false, false, 0);
        if self.accelerator.mode != Mode::Off {
            self.fault = None; // whatever the interrupt's own stack writes set off
            self.misuse("was interrupted with the accelerator armed".into());
        }
    }

    fn read_io(&mut self, port: u16) -> u8 {
        self.clock.port();
        self.read_port(port)
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.clock.port();
        self.write_port(port, value);
    }

    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _halted: bool) {}

    #[inline]
    fn int_active(&self) -> bool {
        self.interrupt
    }

    #[inline]
    fn nmi_active(&self) -> bool {
        false
    }

    #[inline]
    fn pc_callback(&mut self, _address: u16) {}
}
