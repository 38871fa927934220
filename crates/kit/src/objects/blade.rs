//! The hero's blade, as objects meet it. The rules swing it, and say where it is.

use beamsmith_z80::prelude::*;

use super::damage;
use super::view::overlaps;
use crate::setup::Setup;
use crate::stage::{Area, Axis};
use crate::state::{BLADE_HAS_STRUCK, BLADE_IS_KEEN, BLADE_UNITS};

/// Where its x or y is.
pub fn coordinate(axis: Axis) -> Value {
    BLADE_UNITS + axis as u8
}

/// Jumps unless the blade is out and has yet to strike. Changes AF.
pub fn when_keen(then: Label) -> Code {
    code! { ld A, [BLADE_IS_KEEN]; or A; branch NZ, then; }
}

/// Notes that it has struck. Changes A.
pub fn note_strike(setup: Setup) -> Code {
    let damage = setup.hero.powers.blade.as_ref().map_or(1, |blade| blade.damage);
    code! { ld A, 1; ld [BLADE_HAS_STRUCK], A; append damage::set(setup, damage); }
}

/// Jumps unless the blade overlaps a box of the current object. Changes AF.
pub fn unless_it_meets(setup: Setup, blade: Area, body: Area, misses: Label) -> Code {
    let mut code = Code::new();
    for axis in Axis::BOTH {
        z80! { code; ld A, [coordinate(axis)]; append overlaps(setup.stage, axis, body, blade); branch NC, misses; }
    }
    code
}
