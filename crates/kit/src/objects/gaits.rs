//! The routine that moves each enemy and platform.
//!
//! The build has already found how far each can go, so a patroller never reads the map. Which way it is going
//! is which routine its slot runs.

use std::collections::{BTreeSet, HashSet};

use beamsmith_z80::prelude::*;

use super::chasing::{chase, still_watching, watch, watching};
use super::context::Context;
use super::figures::{facing, standing};
use super::slots::{FRACTION, POSITION, SET_ROUTINE, bound_byte, coordinate, coordinate_byte, shift};
use super::view::note_fractions;
use crate::asm::when;
use crate::level::objects::Gait;
use crate::settings::Moves;
use crate::stage::Axis;

/// Gives the slot that L is in routine DE. Keeps AF and HL.
const TURN: Label = Label::named("kit_turn");

/// The routine that an object with this gait starts in.
pub fn routine(context: &Context, gait: Gait) -> Label {
    let (kind, speed, way) = (context.kind(gait.kind), gait.speed, gait.direction.name());
    let name = match (kind.moves, speed) {
        (Moves::Chase, 1..) => format!("chase_{speed}"),
        (_, 1..) => format!("go_{way}_{speed}"),
        _ if kind.watches() => return watching(context, gait.kind),
        _ => format!("stay_{way}"),
    };
    context.kind_label(gait.kind, &name)
}

pub fn turn() -> Code {
    code! {
        label TURN;
        push AF; push HL; call SET_ROUTINE; pop HL; pop AF;
        ret;
    }
}

/// The routines of the level's gaits, each way that they can go.
pub fn routines(context: &Context) -> Vec<Code> {
    let mut routines: Vec<Code> = context.kinds().into_iter().flat_map(|kind| watch(context, kind)).collect();
    let mut written: HashSet<Label> = context.kinds().iter().map(|&kind| watching(context, kind)).collect();
    let gaits: BTreeSet<Gait> = context.gaits().into_iter().flat_map(|gait| [gait, gait.turned()]).collect();
    for gait in gaits.into_iter().filter(|&gait| written.insert(routine(context, gait))) {
        let body = match (context.kind(gait.kind).moves, gait.speed) {
            (_, 0) => code! {
                append note_fractions(context.stage());
                jp facing(context, gait.kind, gait.direction);
            },
            (Moves::Chase, _) => chase(context, gait),
            _ => patrol(context, gait),
        };
        let still = match context.kind(gait.kind).moves {
            Moves::Chase => still_watching(context, gait.kind),
            _ => standing(context, gait.kind, gait.direction),
        };
        routines.push(code! { append context.slot_routine(routine(context, gait), still); append body; });
    }
    routines
}

/// Moves for the next picture, and turns at its bound. B and C stay where they were.
fn patrol(context: &Context, gait: Gait) -> Code {
    locals!(store, has_moved, turn);
    let (direction, axis) = (gait.direction, gait.direction.axis());
    let (own, bound) = (coordinate_byte(axis), bound_byte(direction));
    let face = facing(context, gait.kind, direction);
    let [fraction, whole] = direction.velocity(gait.speed).to_le_bytes();
    let (same_unit, has_arrived) = match direction.is_forward() {
        true => (Condition::NC, Condition::P),
        false => (Condition::C, Condition::M),
    };
    // Most patrollers are slow, and in most pictures only their fractions change.
    let skip_the_step = code! { jp same_unit, if axis == Axis::X { face } else { has_moved }; };
    code! {
        append note_fractions(context.stage());
        ld H, FRACTION.page(); append shift(POSITION.byte, own);
        ld A, [HL]; add A, fraction; ld [HL], A;
        append when(gait.speed < 256, skip_the_step);
        ld A, coordinate(axis); adc A, whole;
        append shift(own, bound); cp [HL]; jp has_arrived, turn;
        append shift(bound, own);
        label store;
        dec H; ld [HL], A;
        label has_moved;
        append shift(own, POSITION.byte);
        jp face;

        label turn;
        ld A, [HL]; append shift(bound, own); ld [HL], 0;   // It stops exactly at the bound.
        ld DE, routine(context, gait.turned()); call TURN;
        jr store;
    }
}
