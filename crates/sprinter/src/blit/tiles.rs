//! Opaque square tiles.
//!
//! A page is a sheet 256 pixels wide and 64 high, so that `inc h` steps down a tile's rows. The
//! routines here are bare, to be called many times in a row: the caller turns interrupts off and maps
//! the sheet's page and a video page. They take HL = the source, DE = the address of the left column
//! and A = the top row, keep DE, and change AF, BC and HL.

use beamsmith_z80::prelude::*;

use crate::{
    atlas::PAGE_BYTES,
    hardware::{
        PORT_Y,
        accelerator::{COPY, LENGTH, OFF},
    },
};

const SHEET_WIDTH: usize = 256;

/// The side of a tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TileSize {
    /// 8 pixels: 256 tiles a page.
    Small = 8,
    /// 16 pixels: 64 tiles a page.
    Large = 16,
}

impl TileSize {
    /// The page and the offset of a tile's top left pixel. Pixel (x, y) is `256 * y + x` further on.
    pub const fn place(self, tile: usize) -> (usize, u16) {
        let side = self as usize;
        let start = tile * side / SHEET_WIDTH * side * SHEET_WIDTH + tile * side % SHEET_WIDTH;
        (start / PAGE_BYTES, (start % PAGE_BYTES) as u16)
    }

    /// Lays tiles, each given as its rows, out in pages.
    pub fn pages<Tile: AsRef<[u8]>>(self, tiles: impl IntoIterator<Item = Tile>) -> Vec<Vec<u8>> {
        let (side, mut pages) = (self as usize, Vec::<Vec<u8>>::new());
        for (number, tile) in tiles.into_iter().enumerate() {
            let (page, offset) = self.place(number);
            pages.resize(page + 1, Vec::new());
            pages[page].resize((usize::from(offset) / SHEET_WIDTH + side) * SHEET_WIDTH, 0);
            let rows = pages[page][offset.into()..].chunks_mut(SHEET_WIDTH);
            rows.zip(tile.as_ref().chunks(side))
                .for_each(|(to, from)| to[..from.len()].copy_from_slice(from));
        }
        pages
    }

    /// The routine that draws a whole tile.
    pub fn draw(self) -> Code {
        let mut code = Code::new();
        z80! { code; out [PORT_Y], A; emit LENGTH; ld C, self as u8; }
        for row in 0..self as u8 {
            if row > 0 {
                z80! { code; inc A; inc H; out [PORT_Y], A; }
            }
            copy_row(&mut code);
        }
        z80! { code; ret; }
        code
    }
}

/// The routine that draws part of a tile or of a sheet: B rows of C pixels, where 0 is 256.
pub fn draw_part() -> Code {
    let [length, row] = ["tile_length", "tile_row"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        push AF; ld A, C; ld [length + 1], A; pop AF;
        emit LENGTH; label length; ld C, 0; emit OFF;
        label row; out [PORT_Y], A;
    }
    copy_row(&mut code);
    z80! { code; inc A; inc H; djnz row; ret; }
    code
}

pub(crate) fn copy_row(code: &mut Code) {
    z80! { code; emit COPY; ld C, [HL]; ld [DE], A; emit OFF; }
}
