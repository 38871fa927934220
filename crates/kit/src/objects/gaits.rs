//! The routine that moves each enemy and platform.
//!
//! The build has already found how far each can go, so a patroller never reads the map. Which way it is going
//! is which routine its slot runs.

use std::collections::{BTreeSet, HashSet};

use beamsmith_z80::prelude::*;

use super::animators::load_pose;
use super::chasing::{chase, still_watching, watch, watching};
use super::context::Context;
use super::figures::{facing, meeting, standing};
use super::slots::{FRACTION, POSITION, ROUTINE, bound_byte, coordinate, coordinate_byte, shift};
use super::view::note_fractions;
use crate::asm::when;
use crate::level::objects::Gait;
use crate::settings::Moves;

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

/// Whether it patrols at the usual speed, a step in every other picture, where fractions cannot show. In place of
/// its fraction it then has an [`alternation`], whose rotation carries just as adding a half would, and is quicker.
pub fn alternates(context: &Context, gait: Gait) -> bool {
    gait.speed == 128 && !context.stage().is_wide() && context.kind(gait.kind).moves != Moves::Chase
}

/// Ones and zeros by turns, starting with a fraction's highest bit.
pub fn alternation(fraction: u8) -> u8 {
    if fraction < 128 { 0b0101_0101 } else { 0b1010_1010 }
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
    let (direction, axis, kind) = (gait.direction, gait.direction.axis(), context.kind(gait.kind));
    let (own, bound) = (coordinate_byte(axis), bound_byte(direction));
    let [fraction, whole] = direction.velocity(gait.speed).to_le_bytes();
    let (same_unit, has_room) = match direction.is_forward() {
        true => (Condition::NC, Condition::M),
        false => (Condition::C, Condition::P),
    };
    // An enemy with no gun goes straight to its meeting, for which L can be anywhere in its slot.
    let is_plain = kind.enemy.is_some() && kind.gun().is_none();
    let (animation, is_mirrored) = kind.look(direction);
    let mut ways_on = Code::new();
    let mut way_on = |from: u8| match (is_plain, from == POSITION.byte) {
        (true, _) => meeting(context, gait.kind),
        (false, true) => facing(context, gait.kind, direction),
        (false, false) => {
            let label = ways_on.here("goes_on");
            z80! { ways_on; append shift(from, POSITION.byte); jp facing(context, gait.kind, direction); }
            label
        }
    };
    let step = match gait.speed {
        // Most patrollers are slow, and in most pictures only their fractions change.
        ..256 => code! {
            jp same_unit, way_on(own);
            ld A, coordinate(axis); emit if direction.is_forward() { instr!(inc A) } else { instr!(dec A) };
        },
        _ => code! { ld A, coordinate(axis); adc A, whole; },
    };
    let (add_fraction, no_fraction) = match alternates(context, gait) {
        true => (code! { rlc [HL]; }, alternation(0)),
        false => (code! { ld A, [HL]; add A, fraction; ld [HL], A; }, 0),
    };
    let turned = routine(context, gait.turned());
    code! {
        append note_fractions(context.stage());
        append when(is_plain, load_pose(context, animation, is_mirrored));
        ld H, FRACTION.page(); append shift(POSITION.byte, own);
        append add_fraction;
        append step;
        dec H; ld [HL], A; inc H;
        append shift(own, bound); cp [HL]; jp has_room, way_on(bound);

        ld A, [HL]; append shift(bound, own); ld [HL], no_fraction;   // It stops exactly at the bound,
        dec H; ld [HL], A;
        append shift(own, ROUTINE.byte);
        ld [HL], turned.low(); inc L; ld [HL], turned.high(); // and goes the other way from its next turn.
        jp way_on(ROUTINE.byte + 1);
        append ways_on;
    }
}
