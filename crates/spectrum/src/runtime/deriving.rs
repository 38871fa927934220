//! The routines that finish a level's unpacking, by making what is not stored.
//!
//! Each is a piece of the level, which is unpacked into the buffer and run there. So they take no memory that is
//! never paged out. They may change AF, BC, DE, HL and what is paged in.

use beamsmith_game_api::entry::PAGE_BANK;
use beamsmith_z80::prelude::*;

use crate::buffer;
use crate::colour::{BRIGHT, INK, PAPER};
use crate::pack::PIECE_BYTES;
use crate::tiles::backdrop::STRIP;
use crate::tiles::joins::{self, JOINS, ROW_END};
use crate::tiles::{CompiledMap, PLANE_CELLS};

const PAGE: usize = 256;
/// Where [`odd_plane`] runs. The joins can follow it in one piece, from the next page.
pub const ODD_PLANE: Address = buffer::START;
/// The most that joins can take there.
pub const ROOM_FOR_JOINS: usize = PIECE_BYTES - PAGE;
/// Where [`backdrop`] runs. Its three pages lie past where it is unpacked, after any model.
pub const BACKDROP: Address = Address(buffer::START.0 + (PIECE_BYTES + 3 * PAGE) as u16);
/// A page for one row of cells.
const ROW: Address = Address(BACKDROP.0 + 3 * PAGE as u16);

/// Makes the odd plane's cells from the even one's, a row at a time since each may be in another bank.
pub fn odd_plane(map: &CompiledMap, width: u32) -> Code {
    let ([next_row, next_cell], [even, odd]) = (["next_row", "next_cell"].map(Label::local), PLANE_CELLS);
    let (mut code, rows) = (Code::new(), map.cells.len() / width as usize);
    z80! { code;
        ld HL, even; ld BC, rows;
        label next_row;
        push BC; push HL;
        ld A, even.bank(); call PAGE_BANK;
        ld DE, ROW; ld BC, width; ldir;
        ld A, JOINS.bank(); call PAGE_BANK;
        dec DE; ld B, width as u8; ld C, ROW_END;       // From right to left, with the neighbour's column in C.
        label next_cell;
        ld A, [DE]; ld L, A; ld H, JOINS.high();
        ld A, C; ld C, [HL];
        append joins::look_up();
        ld [DE], A; dec E;
        djnz next_cell;
        ld A, odd.bank(); call PAGE_BANK;
        pop HL; push HL; ld DE, odd - even; add HL, DE; ex DE, HL;
        ld HL, ROW; ld BC, width; ldir;
        pop HL; ld BC, width; add HL, BC;
        pop BC; dec BC; ld A, B; or C; jr NZ, next_row;
    }
    if map.cells.len() > rows * width as usize {
        z80! { code; ld A, [ROW + (width - 1) as u16]; ld [DE], A; } // The last filler is like the one before.
    }
    z80! { code; ret; }
    code
}

/// Makes a backdrop's other rounds of strips, in each of its `places`. The first takes `round` bytes.
///
/// Each strip is the one a round before it, moved left by a pixel that comes from the next strip there.
pub fn backdrop(places: &[(Bank, Address)], round: usize, stride: usize) -> Code {
    /// The bytes in a turn of the loop. Any stride is a multiple, and the code stays within a page.
    const STEP: usize = 8;
    let [spread, next_round, next_lines, tables] =
        ["spread_backdrop", "next_round", "next_lines", "shifted_pixels"].map(Label::local);
    let mut code = Code::new();
    z80! { code; push IX; push IY; }
    for &(bank, start) in places {
        z80! { code;
            ld A, bank; ld IX, start; ld IY, start + stride as u16; ld DE, start + round as u16;
            call spread;
        }
    }
    z80! { code;
        pop IY; pop IX; ret;

        comment "IX reads a strip and IY the next, and DE writes.";
        label spread; call PAGE_BANK;
        ld A, STRIP - 1;
        label next_round;
        push AF; push DE;
        ld HL, (round - stride) / STEP;
        label next_lines;
        push HL; ld H, tables.high();
    }
    for line in (0..STEP as i32).step_by(2) {
        z80! { code;
            ld L, [IX + line]; ld A, [HL];              // The first byte's right pixel, on the left,
            ld L, [IX + (line + 1)]; inc H; or [HL];    // beside the second's left one.
            ld [DE], A; inc DE;
            dec H; ld A, [HL];                          // The same for the second byte and the next strip's first.
            ld L, [IY + line]; inc H; or [HL];
            ld [DE], A; inc DE;
            dec H;
        }
    }
    z80! { code;
        ld BC, STEP; add IX, BC; add IY, BC;
        pop HL; dec HL; ld A, H; or L; jp NZ, next_lines;
        ld BC, stride; add IX, BC; add IY, BC;
        pop HL; ldir;                                   // A round ends with its first strip again.
        pop AF; dec A; jp NZ, next_round;
        ret;
    }
    // Black has no brightness to pass on.
    let moved = |hue: u8, byte: u8, bits: u8| if hue == 0 { 0 } else { bits | byte & BRIGHT };
    let to_left = (0..=u8::MAX).map(|byte| moved(byte & PAPER, byte, (byte & PAPER) >> 3));
    let to_right = (0..=u8::MAX).map(|byte| moved(byte & INK, byte, (byte & INK) << 3));
    z80! { code; align PAGE; label tables; bytes to_left.chain(to_right).collect::<Vec<_>>(); }
    code
}
