//! Enemies being stomped on and shot.
//!
//! One that is struck reels: it stands still and harmless, and blinks. Then it goes on, or stops for good.

use beamsmith_z80::prelude::*;

use super::platformer::LEAP;
use super::slots::{
    self, HEALTH, ROUTINE, SET_ROUTINE, STOP_SLOT, STRUCK_POSE, STRUCK_ROUTINE, STRUCK_TIME, point_at,
};
use super::variables::IS_RECOILING;
use super::{Context, Library, when};
use crate::Event;
use crate::animation::Animation;
use crate::kind::Enemy;
use crate::state::*;

/// The hero touches an enemy, with carry set if only its top. Sets carry if that is a stomp, and bounces;
/// otherwise the hero may be hurt. Changes A.
pub const STOMP: Label = Label::named("kit_stomp");
/// Makes slot L, which looks like DE, reel. Returns Z if that was its last health.
const WOUND: Label = Label::named("kit_wound");
const REEL: Label = Label::named("kit_reel");
const REELING_SECONDS: f64 = 0.35;

/// The routine that strikes the enemy in slot L, which looks like DE. It keeps BC.
pub(super) fn strike(context: &Context, kind: usize) -> Label {
    context.kind_label(kind, "strike")
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(hurts, is_harmless, recover);
    library.hot(code! {
        label STOMP; jr NC, hurts; ld A, [HERO_STATE]; cp HeroState::Air as u8; jr NZ, hurts;
        ld A, [GAME_STATE]; cp GameState::Playing as u8; jr NZ, is_harmless;
        ld A, [HERO_VY + 1]; rla; jr C, is_harmless; ld A, [IS_RECOILING]; or A; ret NZ;
        push HL; ld HL, -i32::from(context.kit.hero.jump_speed); call LEAP; pop HL; scf; ret;
        label hurts; call HURT_HERO;
        label is_harmless; or A; ret;
    });
    library.hot(code! {
        label WOUND; append point_at(STRUCK_POSE); ld [HL], E; inc L; ld [HL], D;
        append point_at(ROUTINE); ld E, [HL]; ld [HL], REEL.low(); inc L; ld D, [HL]; ld [HL], REEL.high();
        append point_at(STRUCK_ROUTINE); ld [HL], E; inc L; ld [HL], D;
        append point_at(STRUCK_TIME); ld [HL], context.stage.pictures(REELING_SECONDS);
        append context.announce(Event::Hit); append point_at(HEALTH); dec [HL]; ret;

        label REEL; append context.note_fractions(); ld H, slots::page(STRUCK_TIME); dec [HL]; jr Z, recover;
        ld A, [HL]; and context.blink(); ret Z;
        append point_at(STRUCK_POSE); ld E, [HL]; inc L; ld D, [HL]; append context.draw_object((0, 0));
        label recover; append point_at(HEALTH); ld A, [HL]; or A; jp Z, STOP_SLOT;
        append point_at(STRUCK_ROUTINE); ld E, [HL]; inc L; ld D, [HL]; jp SET_ROUTINE;
    });
    for number in context.kinds_in_use() {
        if let Some(enemy) = &context.kit.kinds[number].enemy {
            library.hot(striking(context, number, enemy));
        }
    }
}

fn striking(context: &Context, number: usize, enemy: &Enemy) -> Code {
    locals!(die);
    let mut code = code! { label strike(context, number); call WOUND; ret NZ; };
    if let Some(animation) = &enemy.die {
        z80! { code; ld DE, die; call SET_ROUTINE; append point_at(STRUCK_TIME); ld [HL], duration(context, animation); }
    }
    z80! { code; append when(enemy.score > 0, code! { ld DE, enemy.score; call ADD_SCORE; }); ret; }
    if let Some(animation) = &enemy.die {
        z80! { code; label die; append dying(context, animation); }
    }
    code
}

/// The last frame stays for a moment, however brief the animation.
fn duration(context: &Context, animation: &Animation) -> u8 {
    let whole = animation.steps.iter().fold(0u8, |sum, &(_, pictures)| sum.saturating_add(pictures));
    whole.max(context.stage.pictures(REELING_SECONDS))
}

fn dying(context: &Context, animation: &Animation) -> Code {
    locals!(draw);
    let mut code = code! {
        append context.note_fractions(); ld H, slots::page(STRUCK_TIME); dec [HL]; jp Z, STOP_SLOT; ld A, [HL];
    };
    let mut left = duration(context, animation);
    for &(frame, pictures) in &animation.steps {
        left = left.saturating_sub(pictures);
        z80! { code; ld DE, context.handle(animation.sprite, frame, false); cp left; branch NC, draw; }
    }
    code! { append code; label draw; append context.draw_object((0, 0)); }
}
