//! Signs and switches: areas that the hero sets off by being in them.
//!
//! A trigger's position is the least of a hero who touches it. The second page of its slot has how many
//! units that lasts, down and across, where the fractions would be, and then its text or its job.

use beamsmith_z80::prelude::*;

use super::camera::load_hero_units;
use super::chores::{JOB_BIT, SIGN_BIT};
use super::slots::{self, FRACTION, HEALTH, STOP_SLOT, coordinate};
use super::variables::{CHORES, JOB, SIGN_TOUCHED};
use super::{Context, Library};
use crate::Event;
use crate::stage::Axis;

pub const SIGN: Label = Label::named("kit_sign");
pub const SWITCH: Label = Label::named("kit_switch");

/// Returns unless the hero is in the area, and otherwise puts the trigger's word in DE.
fn when_touched() -> Code {
    let is_within = |axis| code! { append load_hero_units(axis); sub coordinate(axis); cp [HL]; ret NC; };
    code! {
        ld H, slots::page(FRACTION); append is_within(Axis::X); dec L; append is_within(Axis::Y);
        inc L; inc L; ld E, [HL]; inc L; ld D, [HL];
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! { label SIGN; append when_touched(); ld [SIGN_TOUCHED], DE; ld HL, CHORES; set SIGN_BIT, [HL]; ret; });
    library.hot(code! {
        label SWITCH; append when_touched();
        ld A, [CHORES]; bit JOB_BIT, A; ret NZ; set JOB_BIT, A; ld [CHORES], A; ld [JOB], DE;
        append context.announce(Event::Switch); append slots::point_at(HEALTH); ld [HL], 0; jp STOP_SLOT;
    });
}
