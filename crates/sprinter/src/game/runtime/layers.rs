//! Levels with a backdrop, whose every picture is drawn afresh.
//!
//! In each row of cells, the backdrop is drawn only where it can show, and tiles only where there can be any.

use std::ops::Range;

use beamsmith_art::Pixel;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Level, Module, Window};
use beamsmith_z80::prelude::*;

use super::backdrop::{BACKDROP_RUN, Painter};
use super::background::{self, DRAW_AREA, DRAW_CELLS, DRAW_ROW, ROW_PAINTER, SPLIT, split};
use super::cells::cell_address;
use super::levels::CAMERA_X;
use super::picture::VIEW;
use super::runs::{Lanes, Runs, Walk};
use crate::exe::runtime::POLL;
use crate::game::budget::{Clocks, PIXEL, block_overhead, longest};
use crate::hardware::{self, VIDEO_STAMP};

/// Draws the backdrop and the map in the whole view. Changes IX and window 3 too.
pub const DRAW_LAYERS: Label = Label::named("draw_layers");
/// A word: what turns a column of map pixels into its address in the video window.
pub const COLUMN_OFFSET: Label = Label::named("column_offset");
const BACKDROP_RUNS: Label = Label::named("backdrop_runs");
const TILE_RUNS: Label = Label::named("tile_runs");

pub fn has_backdrops(game: &Game) -> bool {
    game.levels.iter().any(|level| level.backdrop.is_some())
}

/// What a level draws of its backdrop and of its tiles, if it has a backdrop.
pub struct LevelLayers {
    backdrop: Runs,
    tiles: Runs,
}

impl LevelLayers {
    pub fn of(level: &Level) -> Self {
        let (map, has_backdrop) = (&level.map, level.backdrop.is_some());
        let is_clear = |pixel: &Pixel| pixel[3] == 0;
        // It is quicker to draw behind so many tiles than to start another run.
        let gap = if map.tile_size == 8 { 2 } else { 0 };
        Self {
            backdrop: Runs::of(map, Lanes::Rows, gap, |frame| {
                has_backdrop && frame.picture.pixels().iter().any(is_clear)
            }),
            tiles: Runs::of(map, Lanes::Rows, 0, |frame| {
                has_backdrop && !frame.picture.pixels().iter().all(is_clear)
            }),
        }
    }

    /// Its variables, and its paged data.
    pub fn data(&self, name: &str) -> [(Code, Module); 2] {
        [(BACKDROP_RUNS, &self.backdrop), (TILE_RUNS, &self.tiles)]
            .map(|(variable, runs)| runs.data(variable, format!("layers of {name}")))
    }
}

/// The routines, in the pieces that are timed apart.
pub struct Layers {
    view: Window,
    painter: Painter,
    walks: [Walk; 2],
    once: Code,
    row_start: Code,
    tile_run: Code,
}

impl Layers {
    pub fn new(view: Window) -> Self {
        let [row, end, paint_row, paint_tiles] =
            ["map_row", "view_end", "paint_row", "paint_tiles"].map(Label::local);
        let walks = [(BACKDROP_RUNS, BACKDROP_RUN), (TILE_RUNS, paint_tiles)]
            .map(|(runs, paint)| Walk::new(runs, [row, CAMERA_X, end], paint));
        let (painter, [mut once, mut row_start, mut tile_run]) = (Painter::new(), <[Code; 3]>::default());
        z80! { once;
            label DRAW_LAYERS; ld A, VIDEO_STAMP; out [hardware::Window::W3.port()], A;
            ld DE, [CAMERA_X]; ld HL, view.width; add HL, DE; ld [end], HL;
            ld HL, [VIEW]; sbc HL, DE; ld [COLUMN_OFFSET], HL;
            append walks[0].start(); append walks[1].start(); append &painter.once;
            ld HL, paint_row; ld [ROW_PAINTER + 1], HL;
            ld HL, 0; ld BC, view.width; ld DE, view.height as u8; call DRAW_AREA;
            ld HL, DRAW_ROW; ld [ROW_PAINTER + 1], HL;
            ret;
            label row; db 0; label end; dw 0; label COLUMN_OFFSET; dw 0;
        }
        z80! { row_start; label paint_row; ld A, E; ld [row], A; }
        let [width, cut] = ["width", "cut"].map(Label::local);
        z80! { tile_run;
            label paint_tiles; ex DE, HL; or A; sbc HL, BC; ld [width + 1], HL;
            ld HL, [COLUMN_OFFSET]; add HL, BC; ex DE, HL;
            ld H, B; ld L, C; call SPLIT; ld [cut + 1], A;
            ld A, [row]; ld L, A; ld A, H; append cell_address(); push HL; pop IX;
            label width; ld HL, 0; label cut; ld A, 0; jp DRAW_CELLS;
        }
        Self { view, painter, walks, once, row_start, tile_run }
    }

    pub fn module(&self) -> Module {
        let ([backdrop, tiles], painter, mut code) = (&self.walks, &self.painter, self.once.clone());
        z80! { code;
            append &self.row_start;
            append &painter.each_slab[0]; append backdrop.band(); append &painter.each_slab[1];
            call POLL; append tiles.band(); ret;
            append &self.tile_run; append painter.run();
        }
        always("draw the backdrop", code)
    }

    /// An upper bound for [`DRAW_LAYERS`] with still tiles, where a slab has so many rows.
    pub fn time(
        &self,
        level: &LevelLayers,
        slab_rows: u32,
        tiles: &background::Times,
        clocks: Clocks,
    ) -> u32 {
        let (painter, walk, side, (width, height)) =
            (&self.painter, self.walks[0].times(), tiles.side, self.view.size());
        let both = |pieces: &[Code; 2]| pieces.iter().map(longest).sum::<u32>();
        let (slab, run, line) =
            (both(&painter.each_slab), both(&painter.each_run), block_overhead(&painter.each_line));
        let tile_run = longest(&self.tile_run) + longest(&split());
        let starting = |row: usize, cells: &Range<u32>| {
            let behind = level.backdrop.census(row, cells);
            slab + walk.lane(behind, run) + behind.long_runs * (run + longest(&painter.long_run))
        };
        let step = longest(&painter.step);
        let row = |row: usize, cells: &Range<u32>| {
            let (behind, own) = (level.backdrop.census(row, cells), level.tiles.census(row, cells));
            let drawn_twice = behind.cells + own.cells - cells.len() as u32;
            (tiles.row
                + clocks.poll
                + starting(row, cells)
                + walk.lane(own, tile_run)
                + own.cells * tiles.cell)
                + side * (step + (behind.runs + behind.long_runs) * line + own.cells * tiles.line)
                + drawn_twice * side * side * PIXEL
        };
        // The end of each slab can cut a row of cells in two.
        let cuts = height.div_ceil(slab_rows) * level.backdrop.worst((1, width), starting);
        let once = longest(&self.once) + tiles.once + 2 * walk.once;
        once + width * height * PIXEL + level.backdrop.worst((height, width), row) + cuts
    }
}
