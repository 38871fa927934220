//! The bytes of a pattern's commands. One that takes a small number has it added.

// Effects, whose operands follow the row's note.
pub const GLIDE: u8 = 1;
pub const PORTAMENTO: u8 = 2;
pub const SAMPLE_LINE: u8 = 3;
pub const ORNAMENT_LINE: u8 = 4;
pub const GATE: u8 = 5;
pub const ENVELOPE_SLIDE: u8 = 8;
pub const SPEED: u8 = 9;

pub const NOISE: u8 = 0x20;
pub const ORNAMENT: u8 = 0x40;
pub const NO_ENVELOPE: u8 = 0xB0;
/// Takes a shape from 1, and is followed by the period.
pub const ENVELOPE: u8 = 0xB1;
/// Takes a volume from 1.
pub const VOLUME: u8 = 0xC0;
/// Takes a sample from 1.
pub const SAMPLE: u8 = 0xD0;

// These end a row.
pub const NOTE: u8 = 0x50;
pub const REST: u8 = 0xC0;
pub const NO_NOTE: u8 = 0xD0;
