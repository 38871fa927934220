//! Drawing any rectangle of the view from the map's tiles, a row of pixels at a time.

use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Module, Window};
use beamsmith_z80::prelude::*;

use super::cells::{LookOperands, cell_address, find_frame, find_look};
use super::levels::{CAMERA_X, CAMERA_Y, TILE_SIDE};
use super::picture::VIEW;
use crate::blit::tiles::{TileSize, copy_row};
use crate::exe::runtime::POLL;
use crate::game::budget::{Clocks, PIXEL, block_overhead, longest, span};
use crate::hardware::PORT_Y;
use crate::hardware::accelerator::{LENGTH, OFF};

/// Draws the map in the view's BC columns from HL, and its E rows (0 is 256) from D. Changes IX too.
pub const DRAW_AREA: Label = Label::named("draw_area");
/// Draws what is in view of the cell in column E of row D. Changes IX too.
pub const DRAW_CELL: Label = Label::named("draw_map_cell");
/// For the map pixel in HL, on either axis: its cell in H, and its place in the cell in A. Keeps BC and DE.
pub const SPLIT: Label = Label::named("pixel_to_cell");

/// The call, in [`DRAW_AREA`], that draws B lines of the map's row E from the screen's row D.
pub const ROW_PAINTER: Label = Label::named("row_painter");
/// What that usually calls.
pub const DRAW_ROW: Label = Label::named("draw_row_of_cells");
/// For another painter: draws HL columns of that row at DE, from A pixels into the cell at IX.
pub const DRAW_CELLS: Label = Label::named("draw_cells");

pub const TALLEST: u8 = TileSize::Large as u8;

/// The routines, in the pieces that are timed apart.
pub struct Background {
    once: Code,
    each_row: [Code; 2],
    each_cell: [Code; 2],
    each_line: Code,
    one_cell: [Code; 2],
}

impl Background {
    pub fn new(view: Window, has_many_kinds: bool) -> Self {
        let [row, fits, whole, lines_end, same_page] =
            ["next_row", "fits", "whole", "lines_end", "same_page"].map(Label::local);
        let [width, target, column, left_cut, top, length, entry] =
            ["width", "target", "column", "left_cut", "top", "length", "entry"].map(Label::local);
        let [mut once, mut row_start, mut cell_start, mut each_line, mut cell_end, mut row_end]: [Code; 6] =
            Default::default();
        let look = LookOperands::new();
        z80! { each_line; out [PORT_Y], A; }
        copy_row(&mut each_line);
        z80! { each_line; inc A; inc H; }
        assert_eq!(each_line.size(), 8, "the entry is found by shifting");
        z80! { once;
            label DRAW_AREA; ld [width + 1], BC; push DE;
            ex DE, HL; ld HL, [VIEW]; add HL, DE; ld [target + 1], HL;
            ld HL, [CAMERA_X]; add HL, DE; call SPLIT; ld [left_cut + 1], A; ld A, H; ld [column + 1], A;
            pop DE; ld C, D; ld B, 0;
            ld A, D; add A, view.top; ld D, A;                      // From the view's rows to the screen's.
            ld HL, [CAMERA_Y]; add HL, BC; call SPLIT; dec E;
        }
        z80! { row_start;
            comment "H = the map's row, A = its lines above the area, D = the next line, E = one less than are left.";
            label row; ld [look.lines + 1], A; ld C, A; ld A, [TILE_SIDE]; sub C;
            dec A; cp E; jr C, fits; ld A, E;
            label fits; inc A; push AF; push DE; push HL; ld E, H; ld B, A;
            add A, A; add A, A; add A, A; ld C, A;
            ld A, lines_end.low(); sub C; ld L, A; ld A, lines_end.high(); sbc A, 0; ld H, A; ld [entry + 1], HL;
            ld A, D; ld [top + 1], A;
            label ROW_PAINTER; call DRAW_ROW;
            call POLL; pop HL; pop DE; pop BC;
            inc H; ld A, D; add A, B; ld D, A; ld A, E; sub B; ret C; ld E, A; xor A; jp row;

            label DRAW_ROW; ld L, E; label column; ld A, 0; append cell_address(); push HL; pop IX;
            label target; ld DE, 0; label width; ld HL, 0; label left_cut; ld A, 0;
        }
        z80! { cell_start;
            comment "IX = the cell, A = its columns left of the area, DE = its place, HL = the columns left.";
            label DRAW_CELLS; ld [look.pixels + 1], A; ld C, A; ld A, [TILE_SIDE]; sub C; ld B, A;
            ld A, L; sub B; ld L, A; jr NC, whole; dec H; jp P, whole; add A, B; ld B, A; ld HL, 0;
            label whole; ld [same_page + 1], HL; ld A, B; ld [length + 1], A;
            append find_look(look, has_many_kinds, false); inc IX;
            label top; ld A, 0; emit LENGTH; label length; ld B, 0; emit OFF; label entry; jp 0;
        }
        z80! { cell_end;
            label lines_end; ld A, E; add A, B; ld E, A; jr NC, same_page; inc D;
            label same_page; ld HL, 0; ld A, H; or L; ld A, 0; jp NZ, DRAW_CELLS;
        }
        z80! { row_end; ret; }
        let (each_row, each_cell) = ([row_start, row_end], [cell_start, cell_end]);
        Self { once, each_row, each_cell, each_line, one_cell: one_cell(view) }
    }

    pub fn module(&self) -> Module {
        let helpers = [split(), find_frame()];
        let pieces = [&self.once, &self.each_row[0], &self.each_cell[0]]
            .into_iter()
            .chain([&self.each_line; TALLEST as usize])
            .chain([&self.each_cell[1], &self.each_row[1]])
            .chain(&helpers)
            .chain(&self.one_cell);
        always("draw the map", pieces.flat_map(|code| code.items.clone()).collect())
    }

    /// Upper bounds for a level with tiles of this side.
    pub fn times(&self, side: u32, clocks: Clocks) -> Times {
        let both = |pieces: &[Code; 2]| pieces.iter().map(longest).sum::<u32>();
        Times {
            side,
            once: longest(&self.once) + 2 * longest(&split()),
            row: both(&self.each_row) + clocks.poll,
            cell: both(&self.each_cell),
            line: block_overhead(&self.each_line),
            placing_cell: longest(&self.one_cell[0]) + 2 * longest(&self.one_cell[1]),
        }
    }
}

/// What drawing still tiles by rows costs in one level, in clocks.
pub struct Times {
    pub side: u32,
    pub once: u32,
    pub row: u32,
    pub cell: u32,
    /// One row of one cell, without its pixels.
    pub line: u32,
    placing_cell: u32,
}

impl Times {
    fn cells(&self, (columns, rows): (u32, u32), width: u32, height: u32) -> u32 {
        self.once + rows * (self.row + columns * self.cell) + height * (columns * self.line + width * PIXEL)
    }

    pub fn area(&self, width: u32, height: u32) -> u32 {
        let cells = (span(width, self.side), span(height, self.side));
        if width * height == 0 { 0 } else { self.cells(cells, width, height) }
    }

    pub fn one_cell(&self) -> u32 {
        self.placing_cell + self.cells((1, 1), self.side, self.side)
    }
}

/// Code that doubles HL if the level has tiles of this size. Leaves their side in A.
fn double_for(size: TileSize) -> Code {
    let (mut code, other_size) = (Code::new(), Label::local("other_size"));
    z80! { code; ld A, [TILE_SIDE]; cp size as u8; jr NZ, other_size; add HL, HL; label other_size; }
    code
}

/// [`SPLIT`].
pub fn split() -> Code {
    let mut code = Code::new();
    z80! { code;
        label SPLIT; ld A, [TILE_SIDE]; dec A; and L; push AF; append double_for(TileSize::Small);
        add HL, HL; add HL, HL; add HL, HL; add HL, HL; pop AF; ret;
    }
    code
}

/// The routine, and what it calls for each axis.
fn one_cell(view: Window) -> [Code; 2] {
    let [cut, is_after_start, is_whole] = ["cut_cell", "is_after_start", "is_whole"].map(Label::local);
    let (mut code, mut axis) = (Code::new(), Code::new());
    z80! { code;
        label DRAW_CELL; push DE; ld L, D; ld DE, [CAMERA_Y]; ld BC, view.height; call cut; pop DE; ret C;
        ld H, L; ld L, A; push HL; ld L, E; ld DE, [CAMERA_X]; ld BC, view.width; call cut; pop DE; ret C;
        ld C, A; ld B, 0; jp DRAW_AREA;
    }
    z80! { axis;
        comment "Of cell L, a view of BC pixels at DE shows A pixels from HL. Sets carry if it shows none.";
        label cut; ld H, 0; add HL, HL; add HL, HL; add HL, HL; append double_for(TileSize::Large);
        or A; sbc HL, DE; jr NC, is_after_start;
        inc H; scf; ret NZ; add A, L; ccf; ret C; scf; ret Z; ld L, H; or A; ret;
        label is_after_start; ex DE, HL; ld H, B; ld L, C; sbc HL, DE; ret C; scf; ret Z;
        inc H; dec H; jr NZ, is_whole; cp L; jr C, is_whole; ld A, L;
        label is_whole; ex DE, HL; or A; ret;
    }
    [code, axis]
}
