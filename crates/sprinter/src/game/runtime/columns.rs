//! Drawing the map a column of pixels at a time, from the transposed tiles.
//!
//! An area is cut into upright bands, each inside one column of cells. That suits a narrow strip, and lets a
//! [foreground](super::foreground) draw only the runs of a band that it has anything in.

use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Module, Window};
use beamsmith_z80::prelude::*;

use super::background::{SPLIT, TALLEST, split};
use super::cells::{LOOKS, LookOperands, cell_address, find_look};
use super::levels::{CAMERA_X, CAMERA_Y, MAP_WIDTH, TILE_SIDE};
use super::picture::VIEW;
use crate::exe::runtime::POLL;
use crate::game::budget::{Clocks, PIXEL, block_overhead, longest, span};
use crate::hardware::PORT_Y;
use crate::hardware::accelerator::{COPY, COPY_DOWN, LENGTH, OFF};

/// Draws the map in the view's BC whole columns from HL. Changes IX too.
pub const DRAW_STRIP: Label = Label::named("draw_strip");
/// Readies [`bands`] for the view's BC columns from HL, and its E rows (0 is 256) from D.
pub const SET_AREA: Label = Label::named("set_area");
/// Takes [`TILE_RUN`]'s looks from the directory whose variable is at HL. Changes nothing.
pub const USE_DIRECTORY: Label = Label::named("use_directory");
/// Readies [`TILE_RUN`] for a band.
pub const TILE_BAND: Label = Label::named("tile_band");
/// Draws the band's tiles in A rows of pixels (0 is 256) from the map's row BC. Changes IX too.
pub const TILE_RUN: Label = Label::named("tile_run");

/// Words: the area's first row of map pixels, and the one after its last.
pub const AREA_TOP: Label = Label::named("area_top");
pub const AREA_BOTTOM: Label = Label::named("area_bottom");
/// A byte: what turns a row of map pixels into a row of the screen.
const ROW_OFFSET: Label = Label::named("row_offset");
/// Bytes: the band's width, the columns of its cells that are left of it, and their column in the map.
const BAND_WIDTH: Label = Label::named("band_width");
const BAND_CUT: Label = Label::named("band_cut");
pub const BAND_COLUMN: Label = Label::named("band_column");
/// A word: the address of the band's first column in the video window.
const BAND_PLACE: Label = Label::named("band_place");
/// A word: the area's columns from the band's first.
const COLUMNS_LEFT: Label = Label::named("columns_left");

/// Code that runs `each` for every band of the area, and returns.
pub fn bands(each: &Code) -> Code {
    let (mut code, [band, fits]) = (Code::new(), ["next_band", "band_fits"].map(Label::local));
    z80! { code;
        label band; ld HL, BAND_CUT; ld A, [TILE_SIDE]; sub [HL];   // To the cell's edge,
        ld HL, [COLUMNS_LEFT]; inc H; dec H; jr NZ, fits;
        cp L; jr C, fits; ld A, L;                                  // or to the area's.
        label fits; ld [BAND_WIDTH], A;
        append each;
        call POLL;
        ld A, [BAND_WIDTH]; ld C, A; ld B, 0;
        ld HL, [BAND_PLACE]; add HL, BC; ld [BAND_PLACE], HL;
        ld HL, [COLUMNS_LEFT]; or A; sbc HL, BC; ret Z; ld [COLUMNS_LEFT], HL;
        ld HL, BAND_CUT; add A, [HL]; ld [HL], A;
        ld A, [TILE_SIDE]; sub [HL]; jp NZ, band;                   // The cell has more columns.
        ld [HL], A; ld HL, BAND_COLUMN; inc [HL]; jp band;
    }
    code
}

/// The routines, in the pieces that are timed apart.
pub struct Columns {
    view: Window,
    once: Code,
    strip: Code,
    band: Code,
    run: Code,
    each_cell: [Code; 2],
    each_line: Code,
}

impl Columns {
    pub fn new(view: Window, has_many_kinds: bool) -> Self {
        let [cell, fits, length, entry, lines_end] =
            ["next_cell", "fits", "length", "entry", "lines_end"].map(Label::local);
        let [mut once, mut whole_band, mut band, mut run, mut cell_start, mut cell_end]: [Code; 6] =
            Default::default();
        let (look, mut each_line) = (LookOperands::new(), Code::new());
        z80! { each_line; out [PORT_Y], A; emit COPY; ld C, [HL]; emit COPY_DOWN; ld [DE], A; emit OFF; inc H; inc DE; }
        assert_eq!(each_line.size(), 9, "the entry is found by shifting and adding");
        z80! { once;
            label USE_DIRECTORY; ld [look.directory + 2], HL; ret;

            label SET_AREA; ld [COLUMNS_LEFT], BC;
            ld B, H; ld C, L; ld HL, [VIEW]; add HL, BC; ld [BAND_PLACE], HL;
            ld HL, [CAMERA_X]; add HL, BC; call SPLIT; ld [BAND_CUT], A; ld A, H; ld [BAND_COLUMN], A;
            ld HL, [CAMERA_Y]; ld A, view.top; sub L; ld [ROW_OFFSET], A;
            ld C, D; ld B, 0; add HL, BC; ld [AREA_TOP], HL;
            ld C, E; dec C; inc BC; add HL, BC; ld [AREA_BOTTOM], HL;
            ret;
        }
        for word in [AREA_TOP, AREA_BOTTOM, BAND_PLACE, COLUMNS_LEFT] {
            z80! { once; label word; dw 0; }
        }
        for byte in [ROW_OFFSET, BAND_WIDTH, BAND_CUT, BAND_COLUMN] {
            z80! { once; label byte; db 0; }
        }
        z80! { once;
            label DRAW_STRIP; ld DE, view.height as u8; call SET_AREA;
            ld HL, LOOKS; call USE_DIRECTORY;
        }
        z80! { whole_band; call TILE_BAND; ld BC, [AREA_TOP]; ld A, view.height as u8; call TILE_RUN; }
        z80! { band;
            label TILE_BAND; ld A, [BAND_CUT]; ld [look.lines + 1], A;
            ld A, [BAND_WIDTH]; ld C, A; add A, A; add A, A; add A, A; add A, C;
            ld C, A; ld B, 0; ld HL, lines_end; sbc HL, BC; ld [entry + 1], HL;
            ret;
        }
        z80! { run;
            label TILE_RUN; ld E, A; dec E;
            ld A, [ROW_OFFSET]; add A, C; ld D, A;
            ld H, B; ld L, C; call SPLIT; ld C, A;
            ld L, H; ld A, [BAND_COLUMN]; append cell_address(); push HL; pop IX;
            ld A, C;
        }
        z80! { cell_start;
            comment "IX = the cell, A = its rows above the run, D = the next row, E = one less than are left.";
            label cell; ld [look.pixels + 1], A; ld C, A; ld A, [TILE_SIDE]; sub C;
            dec A; cp E; jr C, fits; ld A, E;
            label fits; inc A; ld [length + 1], A;
            append find_look(look, has_many_kinds, true);
            ld BC, [MAP_WIDTH]; add IX, BC;
            ld [lines_end + 1], DE; ld A, D; ld DE, [BAND_PLACE];
            emit LENGTH; label length; ld B, 0; emit OFF;
            label entry; jp 0;
        }
        z80! { cell_end;
            label lines_end; ld DE, 0; add A, B; ld D, A;
            ld A, E; sub B; ret C; ld E, A;
            xor A; jp cell;
        }
        Self {
            view,
            once,
            strip: bands(&whole_band),
            band,
            run,
            each_cell: [cell_start, cell_end],
            each_line,
        }
    }

    pub fn module(&self) -> Module {
        let mut code = Code::new();
        z80! { code;
            append &self.once; append &self.strip; append &self.band; append &self.run;
            append &self.each_cell[0];
        }
        (0..TALLEST).for_each(|_| code.append(&self.each_line));
        code.append(&self.each_cell[1]);
        always("draw columns of the map", code)
    }

    /// Upper bounds for a level with tiles of this side.
    pub fn times(&self, side: u32, clocks: Clocks) -> Times {
        Times {
            side,
            height: self.view.height,
            once: longest(&self.once) + longest(&split()),
            band: longest(&self.strip) + longest(&self.band) + clocks.poll,
            run: longest(&self.run) + longest(&split()),
            cell: self.each_cell.iter().map(longest).sum(),
            line: block_overhead(&self.each_line),
        }
    }
}

/// What drawing still tiles by columns costs in one level, in clocks. None of the parts has the pixels' own time.
pub struct Times {
    pub side: u32,
    height: u32,
    pub once: u32,
    pub band: u32,
    pub run: u32,
    pub cell: u32,
    /// One column of one cell.
    pub line: u32,
}

impl Times {
    /// [`DRAW_STRIP`].
    pub fn strip(&self, width: u32) -> u32 {
        let cells = span(self.height, self.side);
        let bands = span(width, self.side) * (self.band + self.run + cells * self.cell);
        if width == 0 { 0 } else { self.once + bands + width * (cells * self.line + self.height * PIXEL) }
    }
}
