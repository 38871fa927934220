//! The renderer's shots, which hurt the hero.

use beamsmith_game_api::entry::{AIM_SHOTS, HOLD_SHOTS, SHOTS_HIT};
use beamsmith_z80::prelude::*;

use crate::setup::Setup;
use crate::state::{HERO_X, HERO_Y, HURT_HERO};

/// Lets the shots fly, hurts the hero if one has hit, and has them meet the hero where this picture shows it.
/// They count in units of so many pixels. Changes AF, BC, DE and HL.
pub fn meet_hero(setup: Setup, unit: u32) -> Code {
    let to_units: Code = (0..unit.ilog2()).flat_map(|_| [instr!(srl H), instr!(rr L)]).collect();
    let size = [setup.hero.body.width, setup.hero.body.height].map(|side| (side as u32).div_ceil(unit) as u8);
    code! {
        xor A; call HOLD_SHOTS;
        call SHOTS_HIT; or A; call NZ, HURT_HERO;
        ld HL, [HERO_X]; append &to_units; ld E, L;
        ld HL, [HERO_Y]; append &to_units; ld D, L;
        ld BC, u16::from_le_bytes(size); call AIM_SHOTS;
    }
}
