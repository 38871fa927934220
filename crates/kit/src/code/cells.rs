//! Moving the hero's box through the map.
//!
//! The box looks only at the line of cells that its leading edge is about to enter, and that is also when
//! the cells' actions happen. It never leaves the map, so no look needs a check of its own.

use beamsmith_game_api::entry::{MAP_LAST, MAP_ROWS, TILE_MEANINGS};
use beamsmith_z80::prelude::*;

use super::variables::{IS_CLEAR_OF_HAZARDS, LINE_AHEAD, hero_position};
use super::{Context, Library, actions, far, platformer, plus, repeated, when};
use crate::level::tiles::{ACTION, HAZARD, HURTS, SOLID};
use crate::stage::{Axis, Direction};
use crate::state::HURT_HERO;

/// The meaning of column E of row D, in A. Changes HL.
pub const MEANING_AT: Label = Label::named("kit_meaning_at");
/// Hurts the hero if the middle of the box is in a hazard's cell.
pub const FEEL_HAZARDS: Label = Label::named("kit_feel_hazards");
const TOUCH_CELL: Label = Label::named("kit_touch_cell");

/// Moves the hero A pixels, at least one. If something stops that it sets carry, and Z too if that is the
/// map's edge.
pub fn step(direction: Direction) -> Label {
    Label::global(format!("kit_step_{}", direction.name()))
}

/// After a tile has stopped a step: eases the hero round it if only a corner caught, or else sets carry.
pub fn slide(direction: Direction) -> Label {
    Label::global(format!("kit_slide_{}", direction.name()))
}

/// Touches the cells beside the hero in the column or row A, and returns their flags in A.
pub fn look(across: Axis) -> Label {
    Label::named(across.of(("kit_look_at_column", "kit_look_at_row")))
}

/// The register that holds a cell's column or row.
pub fn cell_register(axis: Axis) -> Reg8 {
    axis.of((Reg8::E, Reg8::D))
}

/// Points HL at column E of row D.
fn find_cell() -> Code {
    locals!(same_page);
    code! {
        ld L, D; ld H, MAP_ROWS.high(); ld A, [HL]; inc H; ld H, [HL]; add A, E; ld L, A; jr NC, same_page; inc H;
        label same_page;
    }
}

/// [`MEANING_AT`] without the call.
pub fn read_meaning() -> Code {
    code! { append find_cell(); ld L, [HL]; ld H, TILE_MEANINGS.high(); ld A, [HL]; }
}

/// Joins to C the meanings of B cells, from column E of row D rightward.
fn read_row() -> Code {
    locals!(next_cell);
    code! {
        append find_cell(); ld D, TILE_MEANINGS.high();
        label next_cell; ld E, [HL]; ld A, [DE]; or C; ld C, A; inc HL; djnz next_cell;
    }
}

impl Context<'_> {
    /// The mask of a pixel's place in its cell.
    pub(super) fn in_cell(&self) -> u8 {
        self.stage.tile as u8 - 1
    }

    /// The column or row of the pixel in HL, in A. The high byte is small enough to ride in the bits that go.
    pub(super) fn cell_of_hl(&self) -> Code {
        code! { ld A, L; and !self.in_cell(); or H; append repeated(instr!(rrca), self.stage.tile.ilog2()); }
    }

    /// The pixel `offset` into the hero's box, in HL. Changes BC.
    fn hero_pixel(&self, axis: Axis, offset: i32) -> Code {
        code! { ld HL, [hero_position(axis)]; append when(offset != 0, code! { ld BC, offset; add HL, BC; }); }
    }

    /// The column or row that is `offset` into the hero's box, in A and its own register. Changes BC.
    pub(super) fn hero_cell(&self, axis: Axis, offset: i32) -> Code {
        code! { append self.hero_pixel(axis, offset); append self.cell_of_hl(); ld cell_register(axis), A; }
    }

    /// The first column or row of the box less `inset` at each end, and in B how many it covers.
    fn hero_span(&self, axis: Axis, inset: i32) -> Code {
        let (size, shift) = (self.kit.hero.body.size(axis) - 2 * inset, self.stage.tile.ilog2());
        code! {
            append self.hero_cell(axis, inset);
            ld A, L; and self.in_cell(); add A, size - 1 + self.stage.tile as i32;
            append repeated(instr!(rrca), shift); and u8::MAX >> shift; ld B, A;
        }
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! { label MEANING_AT; append read_meaning(); ret; });
    for direction in Direction::ALL {
        library.hot(stepping(context, direction));
        library.hot(sliding(context, direction));
    }
    Axis::BOTH.into_iter().for_each(|axis| library.hot(looking(context, axis)));
    library.hot(touch_cell());
    library.hot(feel_hazards(context));
}

fn stepping(context: &Context, direction: Direction) -> Code {
    locals!(within_cell, go, crossing, stop, at_edge);
    let (axis, tile) = (direction.axis(), context.stage.tile);
    let (position, last_pixel) = (hero_position(axis), context.kit.hero.body.size(axis) - 1);
    let mut code = code! { label step(direction); };
    if context.kit.hero.longest_step() + 2 * context.stage.unit() > tile {
        z80! { code;
            cp tile + 1; jr C, within_cell;
            sub tile; push AF; ld A, tile; call within_cell; pop BC; ret C; ld A, B; jr step(direction);
        }
    }
    let (room, go_on, line_ahead) = match direction.is_forward() {
        true => (
            code! { append plus(last_pixel); cpl; },
            instr!(add HL, BC),
            code! {
                ld BC, last_pixel; add HL, BC; append context.cell_of_hl();
                ld HL, MAP_LAST + axis as u8; cp [HL]; jr NC, at_edge; inc A;
            },
        ),
        false => {
            (Code::new(), instr!(sbc HL, BC), code! { append context.cell_of_hl(); sub 1; jr C, at_edge; })
        }
    };
    let is_blocked = match direction == Direction::Down && context.is_platformer() {
        true => code! { call platformer::IS_FLOOR; },
        false => code! { call look(axis); and SOLID; },
    };
    z80! { code;
        label within_cell; ld C, A; ld HL, [position]; ld A, L; append room; and context.in_cell();
        note "the pixels left in this cell";
        cp C; jr C, crossing;
        label go; ld B, 0; emit go_on; ld [position], HL; ret;
        label crossing; ld B, A; push BC; append line_ahead; append is_blocked; pop BC; ld HL, [position]; jr Z, go;
        label stop; ld C, B; push AF; or A; call go; pop AF; scf; ret;
        label at_edge; pop BC; ld HL, [position]; xor A; jr stop;
    }
    code
}

fn sliding(context: &Context, direction: Direction) -> Code {
    let (axis, stage) = (direction.axis(), context.stage);
    let (side, size) = (axis.other(), context.kit.hero.body.size(axis.other()));
    // A longer shift could step over a gap that the box only just fits.
    let shift = (stage.tile as i32 - size + 1).clamp(1, stage.unit().div_ceil(2) as i32);
    let is_solid = |offset: i32| code! { append context.hero_cell(side, offset); call MEANING_AT; rla; };
    locals!(first_is_solid);
    code! {
        label slide(direction); ld A, [LINE_AHEAD]; ld cell_register(axis), A;
        append is_solid(size / 2); ret C;
        append is_solid(0); jr C, first_is_solid; ld A, shift; jp step(side.backward());
        label first_is_solid; append when(size > stage.tile as i32, code! { append is_solid(size - 1); ret C; });
        ld A, shift; jp step(side.forward());
    }
}

fn looking(context: &Context, across: Axis) -> Code {
    locals!(next_cell, touch_next);
    let (line, along) = (cell_register(across), cell_register(across.other()));
    let read_line = match across {
        Axis::Y => read_row(),
        Axis::X => code! { label next_cell; append read_meaning(); or C; ld C, A; inc D; djnz next_cell; },
    };
    let mut code = code! {
        label look(across); ld [LINE_AHEAD], A; ld line, A; append context.hero_span(across.other(), 0);
        ld C, 0; append read_line;
    };
    if context.has_tiles(HAZARD) || context.kit.levels.iter().any(|level| !level.rules.actions.is_empty()) {
        z80! { code;
            and ACTION | HAZARD; ld A, C; ret Z;
            push AF; ld A, [LINE_AHEAD]; ld line, A; append context.hero_span(across.other(), 0);
            label touch_next; call TOUCH_CELL; inc along; djnz touch_next; pop AF;
        }
    }
    z80! { code; ret; }
    code
}

/// Keeps BC and DE.
fn touch_cell() -> Code {
    locals!(is_harmless);
    code! {
        label TOUCH_CELL; call MEANING_AT;
        bit HAZARD.ilog2(), A; jr Z, is_harmless; ld HL, IS_CLEAR_OF_HAZARDS; ld [HL], 0;
        label is_harmless; and ACTION; ret Z; cp HURTS; jp Z, HURT_HERO;
        push BC; ld C, A; append far(actions::ACT); pop BC; ret;
    }
}

fn feel_hazards(context: &Context) -> Code {
    locals!(read_area, next_row);
    let hazards_within = |margin: i32| {
        let inset = |axis| margin.min((context.kit.hero.body.size(axis) - 1) / 2);
        code! {
            append context.hero_span(Axis::Y, inset(Axis::Y)); push BC;
            append context.hero_span(Axis::X, inset(Axis::X)); pop AF; call read_area;
        }
    };
    code! {
        label FEEL_HAZARDS;
        append hazards_within(context.stage.tile as i32 / 4); jp NZ, HURT_HERO;
        append hazards_within(0); xor HAZARD; ld [IS_CLEAR_OF_HAZARDS], A; ret;
        comment "The hazard flag of A rows of B cells.";
        label read_area; ld C, 0;
        label next_row; push AF; push DE; push BC; append read_row(); pop AF; ld B, A; pop DE; inc D;
        pop AF; dec A; jr NZ, next_row;
        ld A, C; and HAZARD; ret;
    }
}
