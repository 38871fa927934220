//! Moving an actor's box through the map.
//!
//! The box looks at the map only when one of its edges passes into another column or row. Unless it is said
//! otherwise, a routine here has the actor in IY, and may change AF, BC, DE and HL.

use beamsmith_game_api::entry::MAP_LAST;
use beamsmith_z80::prelude::*;

use super::registers::{ACTOR, add_a_to_hl, load, negate_hl, store};
use crate::actor::*;
use crate::asm::{repeated, when};
use crate::level::tiles::{HAZARD, LADDER, ONE_WAY, SOLID};
use crate::objects::map::{cell_register, read_meaning};
use crate::setup::Setup;
use crate::stage::{Axis, Direction, Stage};

/// Adds gravity to the current actor's `VY`, which is in DE and not zero, if it has weight. Changes AF and IY.
pub const PULL: Label = Label::named("kit_pull_actor");
/// Starts a fall, if the actor has weight and stands on nothing. Returns Z if it is standing.
pub const FEEL_FLOOR: Label = Label::named("kit_feel_floor");
/// Puts a walker that has just woken straight down on its floor, in case that has gone since the level began.
pub const SETTLE: Label = Label::named("kit_settle_actor");
/// The meaning of column E of row D, in A, or 0 outside the map. Changes HL.
const MEANING_AT: Label = Label::named("kit_meaning_for_actor");
/// Returns NZ if row A has a floor for the actor.
const IS_FLOOR: Label = Label::named("kit_is_actor_s_floor");
/// Returns NZ if column A is past a ledge, or has a hazard, for an actor on the ground.
const IS_UNSAFE: Label = Label::named("kit_is_unsafe_ahead");

/// The routine that moves the actor as far as the map allows. HL points at the low byte of its x or y, and E has
/// what that would become. It changes only AF and DE.
pub fn step(axis: Axis) -> Label {
    Label::named(axis.of(("kit_step_actor_across", "kit_step_actor_down")))
}

/// The routine that reverses the actor along an axis if it turns, and otherwise returns Z. It clears carry.
pub fn turn(axis: Axis) -> Label {
    Label::named(axis.of(("kit_turn_actor_across", "kit_turn_actor_down")))
}

/// The routine that joins in A the meanings of the cells that the actor would cover in column or row A.
fn look(across: Axis) -> Label {
    Label::named(across.of(("kit_actor_s_column", "kit_actor_s_row")))
}

pub fn routines(setup: Setup) -> Vec<Code> {
    let mut routines = vec![pull(setup), floors(setup), meaning_at(), is_unsafe(setup.stage)];
    for axis in Axis::BOTH {
        routines.extend([stepping(setup, axis), turning(axis), looking(setup.stage, axis)]);
    }
    routines
}

/// The column or row of the pixel in HL, in A.
pub fn cell_of_hl(stage: Stage) -> Code {
    code! {
        ld A, L; xor H; and !(stage.tile as u8 - 1); xor H;   // The high byte rides in the bits that go.
        append repeated(instr!(rrca), stage.tile.ilog2());
    }
}

/// Puts in HL the pixel just past the box's right edge or bottom. Changes AF.
fn far_edge(axis: Axis) -> Code {
    let along = axis.of(ALONG);
    code! { append load(Pair::HL, along.position); ld A, [IY + along.size]; append add_a_to_hl(); }
}

fn meaning_at() -> Code {
    locals!(is_outside);
    code! {
        label MEANING_AT;
        ld HL, [MAP_LAST];
        ld A, L; cp E; jr C, is_outside;
        ld A, H; cp D; jr C, is_outside;
        append read_meaning();
        ret;
        label is_outside;
        xor A; ret;
    }
}

fn looking(stage: Stage, across: Axis) -> Code {
    locals!(next_cell);
    let (side, shift) = (across.other(), stage.tile.ilog2());
    let along = side.of(ALONG);
    code! {
        label look(across);
        ld cell_register(across), A;
        append load(Pair::HL, along.position);
        append cell_of_hl(stage); ld cell_register(side), A;
        ld A, L; and stage.tile - 1; add A, [IY + along.size]; dec A;
        append repeated(instr!(rrca), shift); and u8::MAX >> shift;
        inc A; ld B, A;                               // So many cells lie along its edge.
        ld C, 0;
        label next_cell;
        call MEANING_AT; or C; ld C, A;
        inc cell_register(side); djnz next_cell;
        ret;
    }
}

fn stepping(setup: Setup, axis: Axis) -> Code {
    locals!(advance, backward, go, stop, is_signed, has_floor);
    let (stage, along) = (setup.stage, axis.of(ALONG));
    let (in_cell, is_walk) = (stage.tile as u8 - 1, setup.is_platformer() && axis == Axis::X);
    let is_fall = setup.is_platformer() && axis == Axis::Y;
    // With B pixels to go and the room in its cell in A: goes if that is enough, and else leaves the room in C.
    let unless_it_fits = |direction: Direction| {
        locals!(is_short);
        code! {
            and in_cell; ld C, A;
            ld A, B; cp stage.tile + 1; jr C, is_short;
            ld B, stage.tile;                         // A longer step could pass over a wall.
            label is_short;
            ld A, C; cp B;
            ld E, direction.mask(); ld D, 0; jp NC, go;
        }
    };
    // With the column or row ahead in A, goes on or stops. D is AT_LEDGE or 0.
    let enter = |direction: Direction| {
        locals!(is_ledge, is_known);
        let is_wall = match direction == Direction::Down && is_fall {
            true => code! { call IS_FLOOR; },
            false => code! { call look(axis); and SOLID; },
        };
        let mind_the_ledge = code! {
            ld A, H; push BC; call IS_UNSAFE; pop BC;
            ld D, AT_LEDGE; jr NZ, is_ledge;
            ld DE, direction.mask(); call go;
            ld A, [IY + BLOCKED_Y]; and Direction::Down.mask(); add A, u8::MAX;   // It has one if it is on the ground.
            ret;
            label is_ledge;
            bit IS_CAREFUL, [IY + FLAGS];
        };
        code! {
            push AF; push BC; append is_wall; pop BC; pop HL;
            ld D, 0;
            append when(is_walk, code! { jr NZ, is_known; append mind_the_ledge; label is_known; });
            ld E, direction.mask();
            jp Z, go;
            jp stop;
        }
    };
    let land = code! {
        bit HAS_WEIGHT, [IY + FLAGS]; jp Z, turn(axis);
        ld A, E; and Direction::Up.mask();            // A floor ends its fall, and a ceiling starts it.
        ld [IY + VY], A; ld [IY + VY + 1], 0; ld [IY + Y_FRACTION], 0;
        ret;
    };
    code! {
        label step(axis);
        append when(is_walk, code! { ld A, [IY + BLOCKED_Y]; and !Axis::X.mask(); ld [IY + BLOCKED_Y], A; });
        push HL; push BC;
        ld A, E; sub [HL]; call advance;
        append when(is_walk, code! { jr C, has_floor; call FEEL_FLOOR; label has_floor; });
        pop BC; pop HL;
        ret;

        label advance;                                // A is signed. Sets carry if it is sure to have a floor.
        ld B, A; or A; jp M, backward;
        ld DE, u16::from(axis.forward().mask()); bit MEETS_WALLS, [IY + FLAGS]; jp Z, go;
        append far_edge(axis); dec HL;
        ld A, L; cpl; append unless_it_fits(axis.forward());
        append cell_of_hl(stage);
        // The map's edge keeps it in but lets it in, and does not hold up what falls.
        append when(!is_fall, code! { ld HL, MAP_LAST + axis as u8; cp [HL]; jp Z, stop; });
        inc A; append enter(axis.forward());

        label backward;
        neg; ld B, A;
        ld DE, u16::from(axis.backward().mask()); bit MEETS_WALLS, [IY + FLAGS]; jr Z, go;
        append load(Pair::HL, along.position);
        ld A, L; append unless_it_fits(axis.backward());
        append cell_of_hl(stage); sub 1; jr C, stop;
        append enter(axis.backward());

        label go;                                     // B pixels in direction E, noting D.
        ld [IY + along.blocked], D;
        ld L, B; ld H, 0;
        bit axis.backward().bit(), E; jr Z, is_signed;
        append negate_hl();
        label is_signed;
        append load(Pair::BC, along.position); add HL, BC; append store(along.position, Pair::HL);
        or A; ret;

        label stop;                                   // Flush against what is in the way, C pixels on.
        ld A, D; or E; ld D, A;
        ld B, C; call go;
        append if is_fall { land } else { code! { jp turn(axis); } };
    }
}

fn turning(axis: Axis) -> Code {
    let along = axis.of(ALONG);
    locals!(faces);
    code! {
        label turn(axis);
        or A; bit TURNS, [IY + FLAGS]; ret Z;
        append load(Pair::HL, along.speed); append negate_hl(); append store(along.speed, Pair::HL);
        ld A, axis.forward().mask(); bit 7, H; jr Z, faces;
        ld A, axis.backward().mask();
        label faces;
        ld [IY + FACING], A;
        or A; ret;
    }
}

fn pull(setup: Setup) -> Code {
    locals!(is_slower, is_moving);
    let fastest = setup.hero.fall_speed.min(setup.stage.tile as u16 * 256 - 256);
    code! {
        label PULL;
        ld IY, [ACTOR];
        bit HAS_WEIGHT, [IY + FLAGS]; ret Z;
        ld [IY + BLOCKED_Y], 0;
        push HL;
        ld HL, i32::from(setup.hero.gravity) - i32::from(fastest); add HL, DE;
        bit 7, H; jr NZ, is_slower;
        ld HL, 0;
        label is_slower;
        ld DE, fastest; add HL, DE; ex DE, HL;
        pop HL;
        ld A, D; or E; jr NZ, is_moving; inc E;       // Only what is on the ground has no speed.
        label is_moving;
        append store(VY, Pair::DE);
        ret;
    }
}

fn floors(setup: Setup) -> Code {
    locals!(stands, falls, next_row);
    let stage = setup.stage;
    code! {
        label FEEL_FLOOR;
        bit HAS_WEIGHT, [IY + FLAGS]; ret Z;
        ld A, [IY + VY]; or [IY + VY + 1]; ret NZ;
        bit MEETS_WALLS, [IY + FLAGS]; jr Z, falls;
        append far_edge(Axis::Y);
        ld A, L; and stage.tile - 1; jr NZ, falls;
        append cell_of_hl(stage); ld D, A;
        append load(Pair::HL, X); append cell_of_hl(stage); ld E, A;
        call MEANING_AT;                              // Mostly the first cell beneath it is enough.
        and SOLID | ONE_WAY; jr NZ, stands;
        ld A, D; call IS_FLOOR; jr Z, falls;
        label stands;
        res Direction::Up.bit(), [IY + BLOCKED_Y]; set Direction::Down.bit(), [IY + BLOCKED_Y];
        xor A; ret;
        label falls;
        ld [IY + BLOCKED_Y], 0; inc [IY + VY];
        ret;

        label IS_FLOOR;
        call look(Axis::Y);
        and SOLID | ONE_WAY; ret NZ;
        ld A, C; and LADDER; ret Z;
        ld A, D; dec A; call look(Axis::Y);           // Of a ladder, only the top is a floor.
        cpl; and LADDER;
        ret;

        label SETTLE;
        res UNSETTLED, [IY + HALTS];
        ld A, [IY + VY]; and !1; or [IY + VY + 1]; ret NZ;    // A script has made it jump already.
        label next_row;
        ld [IY + VY], 0; call FEEL_FLOOR; ret Z;
        append load(Pair::HL, Y); ld DE, stage.tile; add HL, DE; append store(Y, Pair::HL);
        append cell_of_hl(stage); ld HL, MAP_LAST + 1; cp [HL]; jr C, next_row;
        ret;
    }
}

fn is_unsafe(stage: Stage) -> Code {
    locals!(is_ledge, is_safe);
    code! {
        label IS_UNSAFE;
        bit Direction::Down.bit(), [IY + BLOCKED_Y]; ret Z;
        ld E, A;
        append far_edge(Axis::Y); append cell_of_hl(stage); ld D, A;
        dec D; call MEANING_AT; ld C, A;              // The cell that its feet would be in,
        and HAZARD; ret NZ;
        inc D; call MEANING_AT; ld B, A;              // and the one beneath.
        and HAZARD; ret NZ;
        ld A, B; and SOLID | ONE_WAY; jr NZ, is_safe;
        ld A, C; cpl; and B; and LADDER; jr Z, is_ledge;
        label is_safe;
        xor A; ret;
        label is_ledge;
        inc A; ret;
    }
}
