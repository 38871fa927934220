//! The Sprinter's ports, pages, accelerator modes and system calls, by name.
//!
//! Each group names its sources. Our programs use these in MAME 0.276, apart from the AT keyboard, and have
//! not met a real board.
//!
//! | Source | Where |
//! |---|---|
//! | The manual | Ivan Mak's of 2003: `docs/sp2000_man.pdf` in <https://github.com/witchcraft2001/sprinter_programming_manual> |
//! | The guide | `programming_guide` in the same repository |
//! | The logic | `SP2_ACEX.TDF` and `ACCELER.TDF`, under `altera/acex/K30` there |
//! | MAME | `src/mame/sinclair/sprinter.cpp` in <https://github.com/mamedev/mame> |
//! | DSS 1.62 | the `DOS` folder of <https://github.com/romychs/SprinterFirmware> |

use beamsmith_z80::{Place, prelude::*};

// The picture, and the ports of video memory: the manual, 4.1 to 4.3, and `video.asm` of DSS.

/// The picture's width in pixels, and the column at which screen 1 starts.
pub const SCREEN_WIDTH: u16 = 320;
/// The picture's height in pixels.
pub const SCREEN_HEIGHT: u16 = 256;

/// Picks the row of video memory that a video page shows.
pub const PORT_Y: u8 = 0x89;
/// What [`PORT_Y`] should hold while nothing is drawn.
pub const IDLE_ROW: u8 = 0xC0;
/// Bit 0 picks the screen that is shown.
pub const RGMOD: u8 = 0xC9;

// Fast RAM, input and sound: MAME and the guide. The Covox-Blaster: the logic's `CBL_` signals.

/// Reading this port puts fast RAM in window 0.
pub const FAST_RAM_ON: u8 = 0xFB;
/// Reading this port takes fast RAM away.
pub const FAST_RAM_OFF: u8 = 0x7B;
/// The Spectrum's key matrix. While the Covox-Blaster is on, it also shows the beam and the ring.
pub const MATRIX: u8 = 0xFE;
/// Bits 0 to 4 are right, left, down, up and fire. Read it with `in a,(n)`.
pub const JOYSTICK: u8 = 0x07;
/// The AT keyboard's next byte.
pub const KEYBOARD_DATA: u8 = 0x18;
/// Bit 0 is set while a byte waits at [`KEYBOARD_DATA`].
pub const KEYBOARD_STATUS: u8 = 0x19;
/// The Covox-Blaster's mode and rate. Write it with `out (c),a`.
pub const SAMPLE_CONTROL: u16 = 0x004E;
/// Takes the Covox-Blaster's samples.
pub const SAMPLE_DATA: u8 = 0x4F;
/// Picks one of the AY's registers.
pub const AY_REGISTER: u16 = 0xFFFD;
/// Writes to the AY's register.
pub const AY_DATA: u16 = 0xBFFD;

// Video pages and palettes: the manual, 4.3 and 4.8. The guide has the palette's order wrong.

/// The video page that writes every byte to the screen and to its shadow.
pub const VIDEO_BACKGROUND: u8 = 0x50;
/// The video page that writes every byte but 0xFF to the screen and to its shadow.
pub const VIDEO_STAMP: u8 = 0x58;
/// The video page that writes every byte but 0xFF to the screen alone.
pub const VIDEO_SPRITE: u8 = 0x5C;
/// The column of palette 0's red bytes. Green and blue follow, and palette 1 is four columns on.
pub const PALETTE_COLUMN: u16 = 0x3E0;

/// One of the four 16 KB windows of the CPU's addresses. Their ports are from MAME and the guide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the windows have only numbers")]
pub enum Window {
    W0,
    W1,
    W2,
    W3,
}

impl Window {
    /// The windows in order.
    pub const ALL: [Self; 4] = [Self::W0, Self::W1, Self::W2, Self::W3];

    /// Its first address.
    pub const fn base(self) -> u16 {
        self as u16 * 0x4000
    }

    /// The port that holds its page.
    pub const fn port(self) -> u8 {
        0x82 + self as u8 * 0x20
    }
}

/// The instructions that set the accelerator's mode. While one is set, every memory access but an
/// opcode fetch sets it off, so keep interrupts off and use no operand bytes, jumps or stack.
///
/// From the manual, section 6, and `ACCELER.TDF`.
pub mod accelerator {
    use super::*;

    const fn onto_itself(register: Reg8) -> Instr {
        Instr::Ld(Place::Reg(register), Place::Reg(register))
    }

    /// Back to ordinary accesses.
    pub const OFF: Instr = onto_itself(Reg8::B);
    /// The next byte read is the length of the blocks; 0 is 256.
    pub const LENGTH: Instr = onto_itself(Reg8::D);
    /// A write is repeated along rising addresses.
    pub const FILL: Instr = onto_itself(Reg8::C);
    /// A write is repeated down a column.
    pub const FILL_DOWN: Instr = onto_itself(Reg8::E);
    /// A read loads the buffer and a write stores it, along rising addresses.
    pub const COPY: Instr = onto_itself(Reg8::L);
    /// A read loads the buffer and a write stores it, down a column.
    pub const COPY_DOWN: Instr = onto_itself(Reg8::A);
}

/// The functions of DSS: the number goes in C, and carry is set on failure. From its `dos-main.asm`.
pub mod dss {
    /// The address of its `rst`.
    pub const ENTRY: u8 = 0x10;
    /// HL = name, A = 0; gives A = handle. Replaces a file of that name.
    pub const CREATE: u8 = 0x0A;
    /// HL = name.
    pub const DELETE: u8 = 0x0E;
    /// HL = name, DE = new name.
    pub const RENAME: u8 = 0x10;
    /// HL = name, A = 1 to read; gives A = handle.
    pub const OPEN: u8 = 0x11;
    /// A = handle.
    pub const CLOSE: u8 = 0x12;
    /// A = handle, HL = buffer, DE = size; gives DE = bytes read.
    pub const READ: u8 = 0x13;
    /// A = handle, HL = buffer, DE = size.
    pub const WRITE: u8 = 0x14;
    /// A = handle, HL:IX = offset, B = 0 from the start or 2 from the end; gives HL:IX = position.
    pub const SEEK: u8 = 0x15;
    /// B = pages; gives A = block.
    pub const ALLOCATE: u8 = 0x3D;
    /// A = block.
    pub const FREE: u8 = 0x3E;
    /// B = exit code.
    pub const EXIT: u8 = 0x41;
    /// A = mode, B = screen.
    pub const SET_VIDEO_MODE: u8 = 0x50;
    /// Gives A = mode, B = screen.
    pub const GET_VIDEO_MODE: u8 = 0x51;
    /// HL = text that ends in 0.
    pub const PRINT: u8 = 0x5C;
    /// The video mode of 320x256 pixels in 256 colours.
    pub const GRAPHICS_MODE: u8 = 0x81;
}

/// The functions of the BIOS, called like those of [`dss`]. As BIOS 3.04 answers them in MAME.
pub mod bios {
    /// The address of its `rst`.
    pub const ENTRY: u8 = 0x08;
    /// A = block, HL = buffer for its pages' numbers and a closing 0xFF.
    pub const LIST_PAGES: u8 = 0xC5;
}
