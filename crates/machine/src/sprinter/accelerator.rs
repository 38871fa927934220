//! The block accelerator, which repeats one memory access through a buffer.

use super::{
    board::Board,
    memory::{Kind, ROW},
    video::MODE_TABLE,
};

/// Copies into this page feed the Covox-Blaster.
const SAMPLE_PAGE: u8 = 0xFD;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Off,
    Length,
    Block { copy: bool, vertical: bool },
}

pub struct Accelerator {
    pub mode: Mode,
    length: usize,
    buffer: [u8; 256],
    /// The length with which the buffer was loaded. A board stores other bytes with another length.
    loaded: usize,
}

impl Accelerator {
    pub fn new() -> Self {
        Self { mode: Mode::Off, length: 256, buffer: [0; 256], loaded: 0 }
    }
}

impl Board {
    /// Obeys an unprefixed opcode that loads a register from itself.
    pub fn arm(&mut self, opcode: u8) {
        self.accelerator.mode = match opcode {
            0x49 => Mode::Block { copy: false, vertical: false }, // ld c,c
            0x52 => Mode::Length,                                 // ld d,d
            0x5B => Mode::Block { copy: false, vertical: true },  // ld e,e
            0x64 => return self.not_modelled("the accelerator's double-byte mode (ld h,h)".into()),
            0x6D => Mode::Block { copy: true, vertical: false }, // ld l,l
            0x7F => Mode::Block { copy: true, vertical: true },  // ld a,a
            _ => Mode::Off,                                      // ld b,b and halt
        };
    }

    pub fn accelerated_read(&mut self, address: u16) -> u8 {
        let Mode::Block { copy, vertical } = self.accelerator.mode else {
            return self.set_length(self.memory.read(address));
        };
        let length = self.accelerator.length;
        let mut bytes = [0; 256];
        let bytes = &mut bytes[..length];
        self.refuse_fast_ram(address);
        if vertical && self.memory.kind(address) == Kind::Video {
            let (shadow, column) = (self.memory.shadow(), usize::from(address) % ROW);
            for (step, byte) in bytes.iter_mut().enumerate() {
                *byte = shadow[(usize::from(self.memory.row) + step) % 256 * ROW + column];
            }
        } else if vertical {
            bytes.fill(self.memory.read(address));
        } else if let Some(run) = self.memory.run(address).get(..length) {
            bytes.copy_from_slice(run);
        } else {
            for (step, byte) in bytes.iter_mut().enumerate() {
                *byte = self.memory.read(address.wrapping_add(step as u16));
            }
        }
        if copy {
            self.load_buffer(bytes);
        }
        self.finish_block(vertical);
        bytes[length - 1]
    }

    fn load_buffer(&mut self, bytes: &[u8]) {
        let buffer = &mut self.accelerator.buffer[..bytes.len()];
        let pairs = buffer.iter_mut().zip(bytes);
        match self.opcode {
            0xA6 => pairs.for_each(|(old, new)| *old &= new),
            0xAE => pairs.for_each(|(old, new)| *old ^= new),
            0xB6 => pairs.for_each(|(old, new)| *old |= new),
            // The board's logic and MAME disagree about these.
            0x86 | 0x8E | 0x96 => self.not_modelled("arithmetic with the accelerator armed".into()),
            _ => buffer.copy_from_slice(bytes),
        }
        self.accelerator.loaded = bytes.len();
    }

    pub fn accelerated_write(&mut self, address: u16, value: u8) {
        let Mode::Block { copy, vertical } = self.accelerator.mode else {
            self.set_length(value);
            return self.store(address, value);
        };
        let length = self.accelerator.length;
        if copy && length != self.accelerator.loaded {
            return self.misuse(
                "stored the accelerator's buffer with another length than it was loaded with".into(),
            );
        }
        let bytes = if copy { self.accelerator.buffer } else { [value; 256] };
        let bytes = &bytes[..length];
        self.refuse_fast_ram(address);
        let column = usize::from(address) % ROW;
        if self.memory.kind(address) == Kind::Video && (vertical || column + length <= ROW) {
            self.store_video(address, bytes, vertical);
        } else if copy && self.memory.page_at(address) == SAMPLE_PAGE {
            bytes.iter().for_each(|&byte| self.sound.push_sample(byte, self.clock.0));
        } else {
            for (step, &byte) in bytes.iter().enumerate() {
                self.store(address.wrapping_add(if vertical { 0 } else { step as u16 }), byte);
            }
        }
        self.finish_block(vertical);
    }

    /// Writes a line of bytes to a video page, whose number says what becomes of them.
    pub fn store_video(&mut self, address: u16, bytes: &[u8], vertical: bool) {
        let (page, column) = (self.memory.page_at(address), usize::from(address) % ROW);
        let (shadowed, keyed) = (page & 4 == 0, page & 8 != 0);
        let columns = column..column + if vertical { 1 } else { bytes.len() };
        if columns.start < MODE_TABLE.end && columns.end > MODE_TABLE.start {
            return self.not_modelled("a change to the video mode table".into());
        }
        self.video.before_write(columns, self.clock.0);
        let start = usize::from(self.memory.row) * ROW + column;
        let put = |field: &mut [u8]| {
            if !vertical && !keyed {
                return field[start..][..bytes.len()].copy_from_slice(bytes);
            }
            let stride = if vertical { ROW } else { 1 };
            for (step, &byte) in bytes.iter().enumerate() {
                if !(keyed && byte == 0xFF) {
                    field[(start + step * stride) % (256 * ROW)] = byte;
                }
            }
        };
        put(&mut self.video.ram);
        if shadowed {
            put(self.memory.shadow_mut());
        }
    }

    fn set_length(&mut self, value: u8) -> u8 {
        self.accelerator.length = if value == 0 { 256 } else { value.into() };
        self.clock.length_access();
        value
    }

    fn finish_block(&mut self, vertical: bool) {
        self.clock.block(self.accelerator.length as u64);
        if vertical {
            self.memory.row = self.memory.row.wrapping_add(self.accelerator.length as u8);
            self.memory.remap();
        }
    }

    fn refuse_fast_ram(&mut self, address: u16) {
        if self.memory.kind(address) == Kind::Fast {
            self.misuse(format!("aimed the accelerator at fast RAM ({address:#06X})"));
        }
    }
}
