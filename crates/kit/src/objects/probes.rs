//! Which of the hero's shots the enemies look out for in this picture.
//!
//! Shots share a probe two by two and take turns in it, which halves what every enemy spends on them. Their
//! boxes are lengthened so that none can pass through an enemy between its turns. IXL holds the step from the
//! hero's right edge to that of the first probe, so that an enemy's test of the one leads into the other.

use beamsmith_z80::prelude::*;

use super::slots::{SLOT_BYTES, SLOTS, coordinate_byte};
use super::view::to_hero_s_edge;
use crate::asm::{plus, when};
use crate::kind::Gun;
use crate::setup::Setup;
use crate::stage::{Area, Axis};

/// Each probe is the address of a shot's slot, then that shot's y and x.
const PROBES: Label = Label::named("kit_probes");
const PROBE_BYTES: u8 = 4;

#[derive(Clone, Copy)]
pub struct Probe(u8);

impl Probe {
    pub fn is_first(self) -> bool {
        self.0 == 0
    }

    pub fn slot(self) -> Value {
        PROBES + PROBE_BYTES * self.0
    }

    pub fn coordinate(self, axis: Axis) -> Value {
        self.slot() + axis.of((3, 2))
    }
}

pub fn all(setup: Setup) -> impl Iterator<Item = Probe> + use<> {
    (0..setup.hero.shots.div_ceil(2)).map(Probe)
}

/// What hits an enemy, from the shot's middle, if the hero has a gun. It is large enough for every gun's shots.
pub fn body(setup: Setup) -> Option<Area> {
    let (turns, unit) = (setup.hero.shots.min(2), setup.stage.unit());
    let of_gun = |gun: &Gun| {
        let (shot, travel) =
            (gun.body(), (u32::from(gun.speed) * unit * u32::from(turns)).div_ceil(256) as i32);
        // With an enemy of two units, which is the least worth drawing, it then spans its travel.
        let growth = |size: i32| (travel - size - unit as i32 + 1).max(0) / 2;
        shot.grown((growth(shot.width), if setup.is_platformer() { 0 } else { growth(shot.height) }))
    };
    setup.hero.guns().map(of_gun).reduce(|one, other| {
        let (x, y) = (one.x.min(other.x), one.y.min(other.y));
        Area { x, y, width: one.width.max(other.width), height: one.height.max(other.height) }
    })
}

pub fn variables(setup: Setup) -> Code {
    let mut code = code! { label PROBES; };
    for probe in all(setup) {
        z80! { code; dw SLOTS + 2 * SLOT_BYTES * probe.0, 0; }
    }
    code
}

/// Gives each probe its next shot, and sets IXL. Changes AF, DE and HL.
pub fn take_turns(setup: Setup) -> Code {
    let (hero, mut code) = (setup.hero, Code::new());
    let Some(shot) = body(setup) else { return code };
    for probe in all(setup) {
        let is_shared = 2 * probe.0 + 1 < hero.shots;
        z80! { code;
            ld HL, [probe.slot()]; ld A, L;
            append when(is_shared, code! { xor SLOT_BYTES; ld [probe.slot()], A; });
            or coordinate_byte(Axis::Y); ld L, A;
            ld E, [HL]; inc L; ld D, [HL];
            ld [probe.coordinate(Axis::Y)], DE;
        }
        if probe.is_first() {
            let reach = setup.stage.units(shot.end(Axis::X) - hero.body.width) + to_hero_s_edge(setup);
            z80! { code; ld A, D; sub IXH; append plus(reach); ld IXL, A; }
        }
    }
    code
}
