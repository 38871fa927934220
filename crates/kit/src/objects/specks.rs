//! The renderer's shots, which hurt the hero.

use beamsmith_game_api::entry::{AIM_SHOTS, HOLD_SHOTS, SHOTS_HIT};
use beamsmith_z80::prelude::*;

use crate::asm::when;
use crate::setup::Setup;
use crate::state::{CAMERA_X, CAMERA_Y, HERO_X, HERO_Y, HURT_HERO};

/// How their places are counted.
#[derive(Clone, Copy)]
pub struct Shots {
    /// In steps of so many pixels.
    pub unit: u32,
    /// Whether from the view's top left, as against the map's.
    pub keep_to_view: bool,
}

/// Lets the shots fly, hurts the hero if one has hit, and has them meet the hero where this picture shows it.
/// Changes AF, BC, DE and HL.
pub fn meet_hero(setup: Setup, Shots { unit, keep_to_view }: Shots) -> Code {
    let place = |hero: Label, camera: Label| {
        code! {
            ld HL, [hero];
            append when(keep_to_view, code! { ld BC, [camera]; or A; sbc HL, BC; });
            append (0..unit.ilog2()).flat_map(|_| [instr!(srl H), instr!(rr L)]).collect::<Code>();
        }
    };
    let size = [setup.hero.body.width, setup.hero.body.height].map(|side| (side as u32).div_ceil(unit) as u8);
    code! {
        xor A; call HOLD_SHOTS;
        call SHOTS_HIT; or A; call NZ, HURT_HERO;
        append place(HERO_X, CAMERA_X); ld E, L;
        append place(HERO_Y, CAMERA_Y); ld D, L;
        ld BC, u16::from_le_bytes(size); call AIM_SHOTS;
    }
}
