//! Joining tiles at odd camera positions, in a level with too many neighbour pairs to draw them joined.
//!
//! There each tile's shifted image ends with its own first pixel where its neighbour's belongs. One routine
//! a seam takes that pixel from the next tile instead. They run from the left, ahead of the sprites.

use beamsmith_z80::prelude::*;

use super::Routine;
use crate::buffer::{HEIGHT, PITCH, ROW_BYTES, ROWS_PER_PAGE, TILE_BYTES};
use crate::colour::PAPER;

/// The seams that cross the screen.
pub const COUNT: u32 = (ROW_BYTES / TILE_BYTES) as u32;
/// The routine's label.
pub const JOIN_SEAM: Label = Label::named("join_seam");

/// Mends the screen's height of bytes down from HL.
pub fn routine() -> Routine {
    let mut code = Code::new();
    z80! { code; ld C, PAPER; }
    for class in 0..ROWS_PER_PAGE {
        z80! { code; ld D, H; ld A, L; add A, TILE_BYTES; ld E, A; }
        for row in 0..HEIGHT as u16 / ROWS_PER_PAGE {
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
    Routine::new(code.instrs().copied())
}
