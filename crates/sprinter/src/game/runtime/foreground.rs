//! The foreground, which is drawn after the sprites: in all of the view, or in each sprite's box.

use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Module, TileMap, Window};
use beamsmith_z80::prelude::*;

use super::cells::FRONTS;
use super::columns::{self, *};
use super::runs::{Census, Lanes, Runs, Walk};
use super::sprites::{THIS_LIST, each_entry};
use crate::game::art::Sprites;
use crate::game::budget::{PIXEL, longest, span};
use crate::hardware::{self, VIDEO_SPRITE};

/// Draws the foreground over this picture's sprites. Changes IX and window 3 too.
pub const COVER_SPRITES: Label = Label::named("cover_sprites");
/// Draws it in an area, given as for [`SET_AREA`].
const FRONT_PASS: Label = Label::named("draw_fronts");
/// A byte: the level's [`Covering`].
const COVERING: Label = Label::named("covering");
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

pub fn has_foregrounds(game: &Game) -> bool {
    game.levels.iter().any(|level| level.map.has_foreground())
}

pub fn runs(map: &TileMap) -> Runs {
    Runs::of(map, Lanes::Columns, 0, |frame| frame.front.is_some())
}

/// A level's variables, and its paged data.
pub fn data(runs: &Runs, covering: Covering, name: &str) -> (Code, Module) {
    let (mut variables, module) = runs.data(FRONT_RUNS, format!("foreground of {name}"));
    z80! { variables; label COVERING; db covering as u8; }
    (variables, module)
}

/// The routines, in the pieces that are timed apart.
pub struct Foreground {
    start: Code,
    walk: Walk,
    each_sprite: [Code; 2],
}

impl Foreground {
    pub fn new(view: Window) -> Self {
        let (mut start, [by_sprites, cover]) = (Code::new(), ["by_sprites", "cover"].map(Label::local));
        z80! { start;
            label by_sprites; ld HL, [THIS_LIST]; append each_entry(cover);
            label COVER_SPRITES; ld A, [COVERING]; cp Covering::View as u8; ret C;
            ld A, VIDEO_SPRITE; out [hardware::Window::W3.port()], A;
            ld HL, FRONTS; call USE_DIRECTORY;
            jr NZ, by_sprites;
            ld HL, 0; ld BC, view.width; ld DE, view.height as u8;
            label FRONT_PASS; call SET_AREA;
        }
        let walk = Walk::new(FRONT_RUNS, [BAND_COLUMN, AREA_TOP, AREA_BOTTOM], TILE_RUN);
        Self { start, walk, each_sprite: cover_sprite(view, cover) }
    }

    pub fn module(&self) -> Module {
        let (mut code, mut band) = (self.start.clone(), Code::new());
        z80! { band; call TILE_BAND; append self.walk.band(); }
        z80! { code; append self.walk.start(); append bands(&band); }
        self.each_sprite.iter().for_each(|piece| code.append(piece));
        always("draw the foreground", code)
    }

    /// An upper bound for covering an area of so many pixels with still tiles.
    pub fn time(&self, runs: &Runs, (width, height): (u32, u32), tiles: &columns::Times) -> u32 {
        let (walk, side) = (self.walk.times(), tiles.side);
        let worst = |cost: &dyn Fn(Census) -> u32| {
            runs.worst((width, height), |lane, rows| cost(runs.census(lane, rows)))
        };
        let cells = worst(&|census| census.cells);
        let once = longest(&self.start) + longest(&self.each_sprite[0]) + 2 * longest(&self.each_sprite[1]);
        (once + tiles.once + walk.once)
            + worst(&|census| tiles.band + walk.lane(census, tiles.run) + census.cells * tiles.cell)
            + (cells * side).min(width * span(height, side)) * tiles.line
            + (cells * side * side).min(width * height) * PIXEL
    }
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
