//! Which of the hero's shots the enemies look out for in this picture.
//!
//! Shots share a probe two by two and take turns in it, which halves what every enemy spends on them. Their
//! boxes are lengthened so that none can pass through an enemy between its turns. IXL holds the step from the
//! hero's right edge to that of the first probe, so that an enemy's test of the one leads into the other.

use beamsmith_z80::prelude::*;

use super::slots::{SLOT_BYTES, SLOTS, coordinate_byte};
use super::{Context, Library, plus, shots, when};
use crate::kind::Gun;
use crate::stage::{Area, Axis};

/// Gives each probe its next shot.
pub const TAKE_TURNS: Label = Label::named("kit_probe_shots");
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

pub(super) fn all(context: &Context) -> impl Iterator<Item = Probe> + use<> {
    (0..context.kit.hero.shots.div_ceil(2)).map(Probe)
}

/// What hits an enemy, from the shot's middle.
pub(super) fn body(context: &Context, gun: &Gun) -> Area {
    let (shot, turns) = (shots::body(gun), context.kit.hero.shots.min(2));
    let travel = (u32::from(gun.speed) * context.stage.unit() * u32::from(turns)).div_ceil(256) as i32;
    // With an enemy of two units, which is the least worth drawing, it then spans its travel.
    let growth = |size: i32| (travel - size - context.stage.unit() as i32 + 1).max(0) / 2;
    let (across, down) = (growth(shot.width), if context.is_platformer() { 0 } else { growth(shot.height) });
    Area { width: shot.width + 2 * across, height: shot.height + 2 * down, ..shot.moved((-across, -down)) }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    let (hero, mut code, mut data) =
        (&context.kit.hero, code! { label TAKE_TURNS; }, code! { label PROBES; });
    let Some(gun) = &hero.gun else { return };
    for probe in all(context) {
        let is_shared = 2 * probe.0 + 1 < hero.shots;
        z80! { data; dw SLOTS + 2 * SLOT_BYTES * probe.0, 0; }
        z80! { code;
            ld HL, [probe.slot()]; ld A, L; append when(is_shared, code! { xor SLOT_BYTES; ld [probe.slot()], A; });
            or coordinate_byte(Axis::Y); ld L, A; ld E, [HL]; inc L; ld D, [HL]; ld [probe.coordinate(Axis::Y)], DE;
        }
        if probe.is_first() {
            let reach = context.stage.units(body(context, gun).end(Axis::X) - hero.body.width);
            z80! { code; ld A, D; sub IXH; append plus(reach); ld IXL, A; }
        }
    }
    library.hot(code! { append code; ret; append data; });
}
