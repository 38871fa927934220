//! Levels with a backdrop, whose every picture is drawn afresh, and foregrounds, which are drawn after the sprites.

use std::ops::Range;

use beamsmith_art::Pixel;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Level, Module, TileMap, Window};
use beamsmith_z80::prelude::*;

use super::backdrop::{BACKDROP_RUN, Painter};
use super::cells::{FRONTS, LOOKS};
use super::columns::{self, SET_AREA, TILE_BAND, TILE_RUN, USE_DIRECTORY, bands};
use super::runs::{Census, Runs, Walk, WalkTimes};
use super::sprites::{THIS_LIST, each_entry};
use crate::game::art::Sprites;
use crate::game::budget::{PIXEL, longest, span};
use crate::hardware::{self, VIDEO_SPRITE, VIDEO_STAMP};

/// Draws the backdrop and the map in the whole view. Changes IX and window 3 too.
pub const DRAW_LAYERS: Label = Label::named("draw_layers");
/// Draws the foreground over this picture's sprites. Changes IX and window 3 too.
pub const COVER_SPRITES: Label = Label::named("cover_sprites");
/// A byte: the level's [`Covering`].
const COVERING: Label = Label::named("covering");
const BACKDROP_RUNS: Label = Label::named("backdrop_runs");
const TILE_RUNS: Label = Label::named("tile_runs");
const FRONT_RUNS: Label = Label::named("front_runs");
/// For each of the blits' poses: the left and width, and the top and height, of its box. Sizes are less one.
const BOXES: Label = Label::named("sprite_boxes");

/// How a level's foreground is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Covering {
    Never,
    /// All that is in view.
    View,
    /// What lies in each sprite's box.
    Sprites,
}

/// What a level draws in each of its layers.
pub struct LevelLayers<'a> {
    map: &'a TileMap,
    backdrop: Runs,
    tiles: Runs,
    fronts: Runs,
}

impl<'a> LevelLayers<'a> {
    pub fn of(level: &'a Level) -> Self {
        let (map, has_backdrop) = (&level.map, level.backdrop.is_some());
        let is_clear = |pixel: &Pixel| pixel[3] == 0;
        // It is quicker to draw behind two small tiles than to start another run.
        let gap = if map.tile_size == 8 { 2 } else { 0 };
        Self {
            map,
            backdrop: Runs::of(map, gap, |frame| has_backdrop && frame.picture.pixels().iter().any(is_clear)),
            tiles: Runs::of(map, 0, |frame| has_backdrop && !frame.picture.pixels().iter().all(is_clear)),
            fronts: Runs::of(map, 0, |frame| frame.front.is_some()),
        }
    }

    /// Its variables, and its paged data.
    pub fn data(&self, covering: Covering, name: &str) -> (Code, Vec<Module>) {
        let mut variables = Code::new();
        z80! { variables; label COVERING; db covering as u8; }
        let all = [(BACKDROP_RUNS, &self.backdrop), (TILE_RUNS, &self.tiles), (FRONT_RUNS, &self.fronts)];
        let modules = all.map(|(variable, runs)| {
            let (pointer, module) = runs.data(variable, format!("layers of {name}"));
            variables.append(pointer);
            module
        });
        (variables, modules.into())
    }

    /// The most that the columns of an area of so many pixels can cost together, wherever it is.
    fn worst(&self, (width, height): (u32, u32), cost: impl Fn(usize, &Range<u32>) -> u32) -> u32 {
        let map = self.map;
        let columns = span(width, map.tile_size).min(map.width) as usize;
        let rows = span(height, map.tile_size).min(map.height);
        let from_row = |top: u32| {
            let costs: Vec<u32> =
                (0..map.width as usize).map(|column| cost(column, &(top..top + rows))).collect();
            costs.windows(columns).map(|costs| costs.iter().sum()).max()
        };
        (0..=map.height - rows).filter_map(from_row).max().unwrap_or_default()
    }
}

/// The routines, in the pieces that are timed apart.
pub struct Layers {
    view: Window,
    painter: Painter,
    walks: [Walk; 3],
    starts: [Code; 2],
    each_sprite: [Code; 2],
}

/// Draws the backdrop in the whole view.
const BACKDROP_PASS: Label = Label::named("draw_backdrop");
/// Draws the foreground in an area, given as for [`SET_AREA`].
const FRONT_PASS: Label = Label::named("draw_fronts");

impl Layers {
    pub fn new(view: Window) -> Self {
        let walks = [(BACKDROP_RUNS, BACKDROP_RUN), (TILE_RUNS, TILE_RUN), (FRONT_RUNS, TILE_RUN)]
            .map(|(runs, paint)| Walk::new(runs, paint));
        let [mut layers, mut fronts]: [Code; 2] = Default::default();
        let (video, by_sprites, cover) =
            (hardware::Window::W3.port(), Label::local("by_sprites"), Label::local("cover"));
        z80! { layers;
            label DRAW_LAYERS; ld A, VIDEO_STAMP; out [video], A;
            call BACKDROP_PASS;
            ld HL, LOOKS; call USE_DIRECTORY;
            append whole_view(view); call SET_AREA;
        }
        z80! { fronts;
            label by_sprites; ld HL, [THIS_LIST]; append each_entry(cover);
            label COVER_SPRITES; ld A, [COVERING]; cp Covering::View as u8; ret C;
            ld A, VIDEO_SPRITE; out [video], A;
            ld HL, FRONTS; call USE_DIRECTORY;
            jr NZ, by_sprites;
            append whole_view(view);
            label FRONT_PASS; call SET_AREA;
        }
        Self {
            view,
            painter: Painter::new(),
            walks,
            starts: [layers, fronts],
            each_sprite: cover_sprite(view, cover),
        }
    }

    /// What `game` needs of them.
    pub fn modules(&self, game: &Game) -> Vec<Module> {
        let ([backdrop, tiles, fronts], painter) = (&self.walks, &self.painter);
        let tile_pass = |start: &Code, walk: &Walk| {
            let (mut code, mut band) = (start.clone(), Code::new());
            z80! { band; call TILE_BAND; append walk.band(); }
            z80! { code; append walk.start(); append bands(&band); }
            code
        };
        let mut modules = Vec::new();
        if has_backdrops(game) {
            let (mut code, mut band) = (tile_pass(&self.starts[0], tiles), Code::new());
            z80! { band; append &painter.each_band[0]; append backdrop.band(); append &painter.each_band[1]; }
            z80! { code;
                label BACKDROP_PASS; append whole_view(self.view); call SET_AREA;
                append backdrop.start(); append &painter.once; append bands(&band);
                append &painter.each_run[0]; append painter.lines.blocks(); append &painter.each_run[1];
            }
            modules.push(always("draw the backdrop", code));
        }
        if has_foregrounds(game) {
            let mut code = tile_pass(&self.starts[1], fronts);
            self.each_sprite.iter().for_each(|piece| code.append(piece));
            modules.push(always("draw the foreground", code));
        }
        modules
    }

    /// An upper bound for [`DRAW_LAYERS`] with still tiles, where a slab has so many columns.
    pub fn time(&self, level: &LevelLayers, slab_columns: u32, tiles: &columns::Times) -> u32 {
        let (painter, walk, side, view) =
            (&self.painter, self.walks[0].times(), tiles.side, self.view.size());
        let both = |pieces: &[Code; 2]| pieces.iter().map(longest).sum::<u32>();
        let (band, run) =
            (tiles.band + walk.band + both(&painter.each_band), walk.run + both(&painter.each_run));
        let (step, line) = (longest(&painter.each_column), painter.lines.overhead());
        let walking = |census: Census| band + census.passed * walk.passed + census.runs * run;
        let column = |column: usize, rows: &Range<u32>| {
            let (behind, own) = (level.backdrop.census(column, rows), level.tiles.census(column, rows));
            let drawn_twice = behind.cells + own.cells - rows.len() as u32;
            walking(behind)
                + side * (step + behind.runs * line)
                + tile_column(own, tiles, walk)
                + side * (own.cells * tiles.line + drawn_twice * side * PIXEL)
        };
        // The end of each slab can cut a band in two.
        let cut_band = level.worst((1, view.1), |column, rows| walking(level.backdrop.census(column, rows)));
        let once = longest(&self.starts[0]) + longest(&painter.once) + 2 * (tiles.once + walk.once);
        once + view.0 * view.1 * PIXEL + level.worst(view, column) + view.0.div_ceil(slab_columns) * cut_band
    }

    /// An upper bound for covering an area of so many pixels with still tiles.
    pub fn cover_time(
        &self,
        level: &LevelLayers,
        (width, height): (u32, u32),
        tiles: &columns::Times,
    ) -> u32 {
        let (walk, side) = (self.walks[2].times(), tiles.side);
        let worst = |cost: &dyn Fn(Census) -> u32| {
            level.worst((width, height), |column, rows| cost(level.fronts.census(column, rows)))
        };
        let cells = worst(&|census| census.cells);
        let setting_up =
            longest(&self.starts[1]) + longest(&self.each_sprite[0]) + 2 * longest(&self.each_sprite[1]);
        (setting_up + tiles.once + walk.once + worst(&|census| tile_column(census, tiles, walk)))
            + (cells * side).min(width * span(height, side)) * tiles.line
            + (cells * side * side).min(width * height) * PIXEL
    }
}

/// The time of a band of tiles, without its blocks.
fn tile_column(census: Census, tiles: &columns::Times, walk: WalkTimes) -> u32 {
    tiles.band
        + walk.band
        + census.passed * walk.passed
        + census.runs * (walk.run + tiles.run)
        + census.cells * tiles.cell
}

pub fn has_backdrops(game: &Game) -> bool {
    game.levels.iter().any(|level| level.backdrop.is_some())
}

pub fn has_foregrounds(game: &Game) -> bool {
    game.levels.iter().any(|level| level.map.has_foreground())
}

/// Code that gives [`SET_AREA`] the view.
fn whole_view(view: Window) -> Code {
    let mut code = Code::new();
    z80! { code; ld HL, 0; ld BC, view.width; ld DE, view.height as u8; }
    code
}

/// The routine `cover`, for the blits' pose HL at (DE, BC) on the screen; and what it calls for each axis.
fn cover_sprite(view: Window, cover: Label) -> [Code; 2] {
    let [cut, x, top, ends_inside] = ["cut_box", "box_x", "box_rows", "ends_inside"].map(Label::local);
    let starts_inside = Label::local("starts_inside");
    let (mut code, mut axis) = (Code::new(), Code::new());
    z80! { code;
        label cover; ld [x + 1], DE;
        add HL, HL; add HL, HL; ld DE, BOXES; add HL, DE; push HL; pop IX;
        ld HL, -(view.top as i32); add HL, BC;
        ld E, [IX + 2]; ld A, [IX + 3]; ld BC, view.height; call cut; ret C;
        ld H, L; ld L, C; ld [top + 1], HL;
        label x; ld BC, 0; ld HL, -(view.left as i32); add HL, BC;
        ld E, [IX + 0]; ld A, [IX + 1]; ld BC, view.width; call cut; ret C;
        label top; ld DE, 0; jp FRONT_PASS;
    }
    z80! { axis;
        comment "Of A + 1 pixels from HL + E, a view of BC shows BC from HL. Sets carry if it shows none.";
        label cut; ld D, 0; add HL, DE; push HL;
        ld E, A; inc DE; add HL, DE;                                // The end.
        pop DE; dec HL; ld A, H; rla; ret C; inc HL;                // It is not past the view's start.
        sbc HL, BC; add HL, BC; jr C, ends_inside; ld H, B; ld L, C;
        label ends_inside; bit 7, D; jr Z, starts_inside; ld DE, 0;
        label starts_inside; scf; sbc HL, DE; ret C;
        inc HL; ld B, H; ld C, L; ex DE, HL; ret;
    }
    [code, axis]
}

/// The table of the sprites' boxes, in a game that has a foreground.
pub fn boxes(sprites: &Sprites) -> Module {
    let mut code = Code::new();
    code.label(BOXES);
    for (number, frame) in sprites.atlas.frames().iter().enumerate() {
        for blit in [false, true].map(|mirrored| sprites.blits.blit(number, mirrored)) {
            z80! { code; db blit.left, frame.width.max(1) - 1, blit.top, frame.height.max(1) - 1; }
        }
    }
    always("sprites' boxes", code)
}
