//! Joining tiles at odd camera positions, in a level with too many neighbour pairs to draw them joined.
//!
//! There each tile's shifted image ends with its own first pixel where its neighbour's belongs. Sliced code
//! at the head of the sprite list takes that pixel from the next tile instead, one seam at a time from the
//! left.

use beamsmith_z80::prelude::*;

use crate::buffer::{PITCH, ROW_BYTES, ROWS_PER_PAGE, TILE_BYTES};
use crate::colour::PAPER;
use crate::sprites::{Routine, Slicing};

const SEAMS: u16 = ROW_BYTES / TILE_BYTES;
/// From the tiles' left edge to the last seam, which is the address that the list's entry gives.
pub const LAST_SEAM: u16 = ROW_BYTES - 1;
/// What is pushed below the list: an address and a routine for each seam.
pub const PUSHED_BYTES: usize = 4 * SEAMS as usize;
const JOIN_SEAM: Label = Label::named("join_seam");

#[derive(Clone, Debug)]
pub struct Seams {
    start: Routine,
    join: Routine,
}

impl Seams {
    pub fn new(height: u32) -> Self {
        let mut start = Code::new();
        z80! { start; pop HL; ld DE, JOIN_SEAM; push HL; push DE; }
        for _ in 1..SEAMS {
            z80! { start; ld A, L; sub TILE_BYTES; ld L, A; push HL; push DE; }
        }
        z80! { start; ld DE, PITCH; }
        Self { start: Routine::from_list(start), join: Routine::chained(TStates(0), join(height)) }
    }

    pub fn slices(&self, slicing: Slicing) -> u32 {
        self.start.slices(slicing) + self.join.slices(slicing) * u32::from(SEAMS)
    }

    /// Their code, which starts with the list's entry.
    pub fn code(&self, slicing: Slicing) -> Code {
        let mut code = self.start.code(slicing);
        z80! { code; label JOIN_SEAM; append self.join.code(slicing); }
        code
    }
}

/// Mends the screen's height of bytes down from the address on the stack.
fn join(height: u32) -> Code {
    let mut code = Code::new();
    z80! { code; pop HL; ld C, PAPER; }
    for class in 0..ROWS_PER_PAGE {
        z80! { code; ld D, H; ld A, L; add A, TILE_BYTES; ld E, A; }
        for row in 0..(height as u16).div_ceil(ROWS_PER_PAGE) {
            match (row, class % 2) {
                (0, _) => {}
                (_, 0) => z80! { code; inc H; inc D; },
                _ => z80! { code; dec H; dec D; },
            }
            z80! { code; ld A, [DE]; xor [HL]; and C; xor [HL]; ld [HL], A; }
        }
        z80! { code; ld DE, PITCH; }
        if class + 1 < ROWS_PER_PAGE {
            z80! { code; add HL, DE; }
        }
    }
    code
}
