//! What signs, switches and stomps do.

use beamsmith_z80::prelude::*;

use super::chores::{JOB_BIT, SIGN_BIT};
use super::platformer::LEAP;
use super::variables::{CHORES, IS_RECOILING, JOB, SIGN_TOUCHED};
use super::{Context, Library};
use crate::Event;
use crate::objects::entry::{STOMP, TOUCH_SIGN, TOUCH_SWITCH};
use crate::state::*;

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(hurts, is_harmless);
    library.hot(code! { label TOUCH_SIGN; ld [SIGN_TOUCHED], HL; ld HL, CHORES; set SIGN_BIT, [HL]; ret; });
    library.hot(code! {
        label TOUCH_SWITCH; ex DE, HL; xor A; ld HL, CHORES; bit JOB_BIT, [HL]; ret NZ;
        set JOB_BIT, [HL]; ld [JOB], DE; append context.announce(Event::Switch); inc A; ret;
    });
    library.hot(code! {
        label STOMP; ld A, [HERO_STATE]; cp HeroState::Air as u8; jr NZ, hurts;
        ld A, [GAME_STATE]; cp GameState::Playing as u8; jr NZ, is_harmless;
        ld A, [HERO_VY + 1]; rla; jr C, is_harmless; ld A, [IS_RECOILING]; or A; jr NZ, is_harmless;
        ld HL, -i32::from(context.kit.hero.jump_speed); call LEAP; ld A, 1; ret;
        label hurts; call HURT_HERO;
        label is_harmless; xor A; ret;
    });
}
