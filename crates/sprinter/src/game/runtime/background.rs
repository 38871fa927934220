//! Drawing the map: any rectangle of the screen from its tiles, and scrolling.

use beamsmith_game_api::Module;
use beamsmith_game_api::entry::MAP_ROWS;
use beamsmith_game_api::runtime::always;
use beamsmith_z80::prelude::*;

use super::MAP_BANK;
use super::levels::{CAMERA_X, CAMERA_Y, MAP_WIDTH, TILE_LOOKS, TILE_SIDE, TILES_DOWN};
use crate::blit::driver::{Driver, SCREEN};
use crate::blit::screen::COPY_SCREEN;
use crate::blit::tiles::{TileSize, copy_row};
use crate::cost::{self, Memory};
use crate::exe::runtime::{PAGE_TABLE, POLL, map};
use crate::game::budget::Clocks;
use crate::hardware::accelerator::{COPY, COPY_DOWN, LENGTH, OFF};
use crate::hardware::*;

/// Draws the map in BC columns from HL, and in E rows (0 is 256) from D. Changes IX too.
pub const DRAW_AREA: Label = Label::named("draw_area");
/// Draws what is on screen of the cell in column E of row D. Changes IX too.
pub const DRAW_CELL: Label = Label::named("draw_map_cell");
/// Makes the background from the other screen's, for a camera that has moved by C across and B down.
pub const SCROLL: Label = Label::named("scroll_background");
/// For the map pixel in HL, on either axis: its cell in H, and its place in the cell in A.
pub const SPLIT: Label = Label::named("pixel_to_cell");

/// Draws the map in C whole columns from HL. Changes IX too.
const DRAW_COLUMNS: Label = Label::named("draw_columns");

const TALLEST: u8 = TileSize::Large as u8;
/// A strip of this many new columns or more is quicker to draw by rows.
const WIDE_STRIP: u32 = 10;

/// Code that points HL at the cell in column A of row L, as window 1 shows it.
pub fn cell_address() -> Code {
    let (mut code, same_page) = (Code::new(), Label::local("same_page"));
    z80! { code;
        ld H, MAP_ROWS.high(); add A, [HL]; inc H; ld H, [HL]; res 7, H; ld L, A; jr NC, same_page; inc H;
        label same_page;
    }
    code
}

/// Code that shows a look of the cell at IX in window 1, and points HL at it, C bytes along and as many
/// lines down as the operand at `lines` says.
fn find_look(lines: Label, is_transposed: bool) -> Code {
    let mut code = Code::new();
    z80! { code;
        append map(Window::W1, MAP_BANK); ld L, [IX + 0];
        ld H, TILE_LOOKS.high(); ld A, [HL]; add A, C; ld C, A;
        inc H; ld A, [HL]; label lines; add A, 0; inc H; ld L, [HL];
    }
    code.extend(is_transposed.then_some(instr!(inc L)));
    z80! { code; ld H, PAGE_TABLE.high(); ld L, [HL]; ld H, A; ld A, L; out [Window::W1.port()], A; ld L, C; }
    code
}

/// The routines, in the pieces that are timed apart.
pub struct Background {
    once: Code,
    each_row: [Code; 2],
    each_cell: [Code; 2],
    each_line: Code,
    split: Code,
    one_cell: [Code; 2],
    columns: [Code; 2],
    scroll: Code,
    copy: Code,
}

impl Background {
    pub fn new(driver: Driver) -> Self {
        let [row, fits, cell, whole, lines_end, same_page] =
            ["next_row", "fits", "next_cell", "whole", "lines_end", "same_page"].map(Label::local);
        let [width, target, column, left_cut, top_cut, top, length, entry] =
            ["width", "target", "column", "left_cut", "top_cut", "top", "length", "entry"].map(Label::local);
        let [mut once, mut row_start, mut cell_start, mut each_line, mut cell_end, mut row_end]: [Code; 6] =
            Default::default();
        z80! { each_line; out [PORT_Y], A; }
        copy_row(&mut each_line);
        z80! { each_line; inc A; inc H; }
        assert_eq!(each_line.size(), 8, "the entry is found by shifting");
        z80! { once;
            label DRAW_AREA; ld [width + 1], BC; push DE;
            ex DE, HL; ld HL, [SCREEN]; add HL, DE; ld [target + 1], HL;
            ld HL, [CAMERA_X]; add HL, DE; call SPLIT; ld [left_cut + 1], A; ld A, H; ld [column + 1], A;
            pop DE; ld C, D; ld B, 0; ld HL, [CAMERA_Y]; add HL, BC; call SPLIT; dec E;
        }
        z80! { row_start;
            comment "H = the map's row, A = its lines above the area, D = the next line, E = one less than are left.";
            label row; ld [top_cut + 1], A; ld C, A; ld A, [TILE_SIDE]; sub C;
            dec A; cp E; jr C, fits; ld A, E;
            label fits; inc A; push AF; push DE; push HL; ld E, H;
            add A, A; add A, A; add A, A; ld C, A; ld B, 0; ld HL, lines_end; sbc HL, BC; ld [entry + 1], HL;
            ld A, D; ld [top + 1], A;
            ld L, E; label column; ld A, 0; append cell_address(); push HL; pop IX;
            label target; ld DE, 0; label width; ld HL, 0; label left_cut; ld C, 0;
        }
        z80! { cell_start;
            comment "IX = the cell, C = its columns left of the area, DE = its place, HL = the columns left.";
            label cell; ld A, [TILE_SIDE]; sub C; ld B, A;
            ld A, L; sub B; ld L, A; jr NC, whole; dec H; jp P, whole; add A, B; ld B, A; ld HL, 0;
            label whole; push HL; ld A, B; ld [length + 1], A;
            append find_look(top_cut, false); inc IX;
            label top; ld A, 0; emit LENGTH; label length; ld C, 0; emit OFF; label entry; jp 0;
        }
        z80! { cell_end;
            label lines_end; ld A, E; add A, B; ld E, A; jr NC, same_page; inc D;
            label same_page; pop HL; ld C, 0; ld A, H; or L; jp NZ, cell;
        }
        z80! { row_end;
            call POLL; pop HL; pop DE; pop BC;
            inc H; ld A, D; add A, B; ld D, A; ld A, E; sub B; ret C; ld E, A; xor A; jp row;
        }
        Self {
            once,
            each_row: [row_start, row_end],
            each_cell: [cell_start, cell_end],
            each_line,
            split: split(),
            one_cell: one_cell(),
            columns: columns(),
            scroll: scroll(),
            copy: driver.copy_screen(),
        }
    }

    pub fn module(&self) -> Module {
        let pieces = [&self.once, &self.each_row[0], &self.each_cell[0]]
            .into_iter()
            .chain([&self.each_line; TALLEST as usize])
            .chain([&self.each_cell[1], &self.each_row[1], &self.split, &self.scroll, &self.copy])
            .chain(&self.one_cell)
            .chain(&self.columns);
        let mut code: Code = pieces.flat_map(|code| code.items.clone()).collect();
        code.push(instr!(ret));
        always("draw the map", code)
    }

    /// Upper bounds for a level with tiles of this side.
    pub fn times(&self, side: u32, clocks: Clocks) -> Times {
        // The level's tables and variables are in fast RAM too.
        let with_blocks = |code: &Code, length: u16| cost::longest(code, Memory::Fast, Memory::Fast, length);
        let longest = |code: &Code| with_blocks(code, 1);
        let both = |pieces: &[Code; 2]| pieces.iter().map(longest).sum::<u32>();
        let line = |pixels: u16| with_blocks(&self.each_line, pixels) - PIXEL * u32::from(pixels);
        let copy = |loops| {
            let route =
                cost::Route { start: Some(COPY_SCREEN), loops, ..cost::Route::straight(Memory::Fast) };
            cost::clocks(&self.copy, route)
        };
        let copied_column = (copy(SCREEN_WIDTH) - copy(1)).div_ceil(u32::from(SCREEN_WIDTH) - 1);
        let pauses =
            u32::from(SCREEN_WIDTH / crate::blit::screen::STRETCH) * (clocks.poll + longest(&self.split) * 2);
        Times {
            side,
            once: longest(&self.once) + 2 * longest(&self.split),
            row: both(&self.each_row) + clocks.poll,
            cell: both(&self.each_cell) + PAGE_TABLE_WAITS,
            line: (1..=TALLEST.into()).map(line).max().unwrap_or_default(),
            placing_cell: longest(&self.one_cell[0]) + 2 * longest(&self.one_cell[1]),
            scroll: longest(&self.scroll) + copy(1) + pauses + clocks.leave,
            copied_column,
            drawn_column: longest(&self.columns[0])
                + 3 * longest(&self.split)
                + clocks.poll
                + (u32::from(SCREEN_HEIGHT) / side + 1)
                    * (with_blocks(&self.columns[1], side as u16) + PAGE_TABLE_WAITS),
        }
    }
}

/// The clocks in which the accelerator copies a pixel.
pub const PIXEL: u32 = 6;
/// The most that [`find_look`] waits for its two reads of the page table, which is in main RAM.
const PAGE_TABLE_WAITS: u32 = 2 * 8;

/// What drawing the map costs in one level, in clocks.
pub struct Times {
    side: u32,
    once: u32,
    row: u32,
    cell: u32,
    line: u32,
    placing_cell: u32,
    scroll: u32,
    copied_column: u32,
    drawn_column: u32,
}

impl Times {
    /// The most cells that so many pixels can touch along one axis.
    pub fn span(&self, pixels: u32) -> u32 {
        (pixels + self.side - 1).div_ceil(self.side)
    }

    fn cells(&self, (columns, rows): (u32, u32), width: u32, height: u32) -> u32 {
        self.once + rows * (self.row + columns * self.cell) + height * (columns * self.line + width * PIXEL)
    }

    pub fn area(&self, width: u32, height: u32) -> u32 {
        if width * height == 0 { 0 } else { self.cells((self.span(width), self.span(height)), width, height) }
    }

    pub fn one_cell(&self) -> u32 {
        self.placing_cell + self.cells((1, 1), self.side, self.side)
    }

    /// For a camera that moves up to so far across and down.
    pub fn scroll(&self, (across, down): (u32, u32)) -> u32 {
        let (width, height) = (u32::from(SCREEN_WIDTH), u32::from(SCREEN_HEIGHT));
        let strip = |moved: u32| {
            if moved < WIDE_STRIP { moved * self.drawn_column } else { self.area(moved, height) }
        };
        let columns = |moved: u32| (width - moved) * self.copied_column + strip(moved);
        self.scroll + (0..=across).map(columns).max().unwrap_or_default() + self.area(width, down)
    }
}

/// Code that doubles HL if the level has tiles of this size. Leaves their side in A.
fn double_for(size: TileSize) -> Code {
    let (mut code, other_size) = (Code::new(), Label::local("other_size"));
    z80! { code; ld A, [TILE_SIDE]; cp size as u8; jr NZ, other_size; add HL, HL; label other_size; }
    code
}

fn split() -> Code {
    let mut code = Code::new();
    z80! { code;
        label SPLIT; ld A, [TILE_SIDE]; dec A; and L; push AF; append double_for(TileSize::Small);
        add HL, HL; add HL, HL; add HL, HL; add HL, HL; pop AF; ret;
    }
    code
}

/// The routine, and what it calls for each axis.
fn one_cell() -> [Code; 2] {
    let [cut, is_after_start, is_whole] = ["cut_cell", "is_after_start", "is_whole"].map(Label::local);
    let (mut code, mut axis) = (Code::new(), Code::new());
    z80! { code;
        label DRAW_CELL; push DE; ld L, D; ld DE, [CAMERA_Y]; ld BC, SCREEN_HEIGHT; call cut; pop DE; ret C;
        ld H, L; ld L, A; push HL; ld L, E; ld DE, [CAMERA_X]; ld BC, SCREEN_WIDTH; call cut; pop DE; ret C;
        ld C, A; ld B, 0; jp DRAW_AREA;
    }
    z80! { axis;
        comment "Of cell L, a screen of BC pixels at DE shows A pixels from HL. Sets carry if it shows none.";
        label cut; ld H, 0; add HL, HL; add HL, HL; add HL, HL; append double_for(TileSize::Large);
        or A; sbc HL, DE; jr NC, is_after_start;
        inc H; scf; ret NZ; add A, L; ccf; ret C; scf; ret Z; ld L, H; or A; ret;
        label is_after_start; ex DE, HL; ld H, B; ld L, C; sbc HL, DE; ret C; scf; ret Z;
        inc H; dec H; jr NZ, is_whole; cp L; jr C, is_whole; ld A, L;
        label is_whole; ex DE, HL; or A; ret;
    }
    [code, axis]
}

/// The routine without its innermost loop, and that loop.
///
/// Rows wrap round, so a column is whole tiles from above the screen's top, and then the start of one more.
fn columns() -> [Code; 2] {
    let [column, left, cells, length, cell] =
        ["next_column", "left", "cells_down", "length", "next_cell"].map(Label::local);
    let (mut code, mut each_cell) = (Code::new(), Code::new());
    z80! { code;
        label DRAW_COLUMNS; ld B, C; ex DE, HL;
        label column; push BC; push DE;
        ld HL, [CAMERA_X]; add HL, DE; call SPLIT; ld [left + 1], A; ld C, H;
        ld HL, [SCREEN]; add HL, DE; ex DE, HL;
        ld HL, [CAMERA_Y]; call SPLIT; push AF; neg; out [PORT_Y], A;
        ld L, H; ld A, C; append cell_address(); push HL; pop IX;
        ld A, [TILES_DOWN]; ld B, A; ld A, [TILE_SIDE]; call cells;
        pop AF; inc B; or A; call NZ, cells;
        call POLL; pop DE; inc DE; pop BC; djnz column; ret;
        label cells; ld [length + 1], A; emit LENGTH; label length; ld C, 0; emit OFF;
    }
    z80! { each_cell;
        label cell; ld C, 0; append find_look(left, true);
        emit COPY; ld C, [HL]; emit COPY_DOWN; ld [DE], A; emit OFF;
        ld A, B; ld BC, [MAP_WIDTH]; add IX, BC; ld B, A; djnz cell;
    }
    [code, each_cell]
}

fn scroll() -> Code {
    let [leftward, columns, is_wide, rows, lines] =
        ["leftward", "new_columns", "is_wide", "rows", "new_rows"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label SCROLL; push BC; ld E, C; ld A, C; rla; sbc A, A; ld D, A; ld A, B; call COPY_SCREEN;
        pop BC; push BC; ld B, 0; ld A, C; or A; jr Z, rows; jp M, leftward;
        ld HL, SCREEN_WIDTH; sbc HL, BC; jr columns;
        label leftward; neg; ld C, A; ld HL, 0;
        label columns; ld A, C; cp WIDE_STRIP; jr NC, is_wide; call DRAW_COLUMNS; jr rows;
        label is_wide; ld DE, 0; call DRAW_AREA;
        label rows; pop AF; or A; ret Z; ld E, A; neg; ld D, A; jp M, lines; ld E, A; ld D, 0;
        label lines; ld HL, 0; ld BC, SCREEN_WIDTH; jp DRAW_AREA;
    }
    code
}
