//! The commonest steps that take an edge of an actor's box into another cell. [`bodies`](super::bodies) has the rest.

use beamsmith_game_api::entry::MAP_LAST;
use beamsmith_z80::prelude::*;

use super::bodies::{cell_of_hl, step};
use super::looks::STRAYING_UNITS;
use super::registers::{ACTOR, add_a_to_hl, load};
use crate::actor::*;
use crate::asm::{repeated, when};
use crate::level::tiles::{HAZARD, ONE_WAY, SOLID};
use crate::objects::map::read_meaning;
use crate::objects::slots::coordinate;
use crate::setup::Setup;
use crate::stage::{Axis, Direction};

/// The routine that moves the current actor as far as the map allows. HL points at the low byte of its x or y,
/// and E has what that would become. D has the bits that would change in its left or top edge, and B or C those
/// in its other edge. It changes AF, DE, IY and that register.
pub fn stride(axis: Axis) -> Label {
    Label::named(axis.of(("kit_stride_across", "kit_stride_down")))
}

pub fn routine(setup: Setup, axis: Axis) -> Code {
    locals!(is_near, has_direction, enters, moves);
    let (stage, own) = (setup.stage, coordinate(axis));
    let is_walk = setup.is_platformer() && axis == Axis::X;
    let unless_it_may_fall = code! {
        ld A, [IY + FLAGS];
        rra; jr NC, moves;                            // It has no weight.
        rra; jp NC, step(axis);                       // Floors do not stop it.
        ld A, [IY + BLOCKED_Y]; and own; jr NZ, moves;    // Its front is on a floor.
        ld A, [IY + VY]; or [IY + VY + 1]; jp Z, step(axis);
    };
    const { assert!(HAS_WEIGHT == 0 && MEETS_WALLS == 1) };
    code! {
        label stride(axis);
        ld IY, [ACTOR];
        ld A, E; xor [HL]; and !((STRAYING_UNITS * stage.unit()).min(128) as u8 - 1); jr Z, is_near;
        ld [IY + STRAYS], A;
        jp M, step(axis);                             // Its high byte may change.
        label is_near;
        ld A, E; cp [HL];
        ld A, own; ld own, axis.forward().mask(); jr NC, has_direction;
        ld A, D; ld own, axis.backward().mask();
        label has_direction;                          // A has the bits that change in its front edge.
        and !(stage.tile as u8 - 1); branch NZ, if is_walk { enters } else { step(axis) };
        append when(is_walk, unless_it_may_fall);
        label moves;
        ld [HL], E; ld [IY + axis.of(ALONG).blocked], 0;
        ret;
        append when(is_walk, code! { label enters; append walk_on(setup, moves); });
    }
}

/// Goes to `moves` if it is on the ground, and the next column in direction B is clear and has a plain floor.
fn walk_on(setup: Setup, moves: Label) -> Code {
    locals!(has_front, next_row, is_in_doubt);
    let (stage, shift) = (setup.stage, setup.stage.tile.ilog2());
    code! {
        bit Direction::Down.bit(), [IY + BLOCKED_Y]; jp Z, step(Axis::X);
        bit MEETS_WALLS, [IY + FLAGS]; jp Z, step(Axis::X);
        ld A, E; sub [HL]; add A, stage.tile; cp 2 * stage.tile + 1; jp NC, step(Axis::X);    // It would skip a column.
        push HL; push DE;
        inc HL; ld H, [HL]; ld L, E;
        bit Direction::Left.bit(), B; jr NZ, has_front;
        ld A, [IY + WIDTH]; dec A; append add_a_to_hl();
        label has_front;
        append cell_of_hl(stage); ld E, A;
        append load(Pair::HL, Y); ld C, [IY + HEIGHT]; ld A, C; append add_a_to_hl();
        ld A, L; and stage.tile - 1; jr NZ, is_in_doubt;      // Its feet are not on a cell's top.
        append cell_of_hl(stage); ld D, A;
        ld HL, [MAP_LAST];
        ld A, L; cp E; jr C, is_in_doubt;
        ld A, H; cp D; jr C, is_in_doubt;
        append read_meaning();
        bit HAZARD.ilog2(), A; jr NZ, is_in_doubt;
        and SOLID | ONE_WAY; jr Z, is_in_doubt;
        ld A, C; dec A; append repeated(instr!(rrca), shift); and u8::MAX >> shift;
        cp D; jr NC, is_in_doubt;                     // Its head is above the map.
        ld C, A;                                      // One less than the rows that it covers.
        label next_row;
        dec D; append read_meaning();
        and SOLID | HAZARD; jr NZ, is_in_doubt;
        dec C; jp P, next_row;
        pop DE; pop HL;
        ld A, B; or Direction::Down.mask(); ld [IY + BLOCKED_Y], A;
        jp moves;
        label is_in_doubt;
        pop DE; pop HL;
        jp step(Axis::X);
    }
}
