//! Pages: the title, the status bar and their like.
//!
//! A page is a list of pieces, and then [`END`]. A piece is a line's text, or a field that is printed over it.
//!
//! ```text
//!   0                      1      2        3
//!   TEXT or a field's bit | line | column | the address of a zero-terminated text
//! ```

use super::fields::{self, Field};
use crate::{Address, Page, World};

/// Marks a piece that is text.
pub const TEXT: u8 = 0x80;
/// Follows the last piece.
pub const END: u8 = 0;
const PIECE_BYTES: u16 = 5;
const EVERY_PIECE: u8 = u8::MAX;

/// Prints a whole page.
#[inline(always)]
pub(crate) fn print(world: &mut impl World, page: Page) {
    print_pieces(world, world.page(page), EVERY_PIECE);
}

/// Prints the first of the status bar's fields that is out of date, and says whether there was one.
#[inline(always)]
pub(crate) fn update_status(world: &mut impl World) -> bool {
    let stale = world.chores & (world.settings().status_fields & (2 * Field::Level.bit() - 1));
    if stale != 0 {
        let first = stale & stale.wrapping_neg();
        world.chores ^= first;
        print_pieces(world, world.page(Page::Status), first);
    }
    stale != 0
}

#[inline(never)]
fn print_pieces(world: &mut impl World, mut piece: Address, wanted: u8) {
    while world.byte(piece) != END {
        let mark = world.byte(piece);
        if mark & wanted != 0 {
            let (line, column) = (world.byte(piece + 1), world.byte(piece + 2));
            match mark {
                TEXT => world.print_stored(line, column, world.word(piece + 3)),
                field => fields::print(world, field, line, column),
            }
        }
        piece += PIECE_BYTES;
    }
}

/// Lets the picture show through a page's lines.
#[inline(always)]
pub(crate) fn hide(world: &mut impl World, page: Page) {
    let mut piece = world.page(page);
    while world.byte(piece) != END {
        world.hide_line(world.byte(piece + 1));
        piece += PIECE_BYTES;
    }
}
