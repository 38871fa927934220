//! Enemies meeting the hero and the hero's shots.
//!
//! One that is struck reels: it stands still and harmless, and blinks. Then it goes on, or stops for good.

use beamsmith_game_api::Event;
use beamsmith_z80::prelude::*;

use super::context::{Context, call_rules};
use super::entry::STOMP;
use super::probes;
use super::slots::*;
use super::view::{self, note_fractions, overlaps, overlaps_hero};
use crate::animation::Animation;
use crate::asm::when;
use crate::kind::Enemy;
use crate::stage::{Axis, Stage};
use crate::state::{ADD_SCORE, HURT_HERO};

/// The hero touches an enemy, with carry set if only its top. Sets carry if that is a stomp; otherwise the
/// hero may be hurt. Changes A.
const TOUCH: Label = Label::named("kit_touch_enemy");
/// Makes the slot that L is in, which looks like DE, reel. Returns Z if that was its last health. Changes AF,
/// DE and HL.
const WOUND: Label = Label::named("kit_wound");
/// The routine of a slot that reels.
const REEL: Label = Label::named("kit_reel");
const REELING_SECONDS: f64 = 0.35;

pub fn reeling_time(stage: Stage) -> u8 {
    stage.pictures(REELING_SECONDS)
}

/// The last frame stays for a moment, however brief the animation.
pub fn dying_time(stage: Stage, animation: &Animation) -> u8 {
    let whole = animation.steps.iter().fold(0u8, |sum, &(_, pictures)| sum.saturating_add(pictures));
    whole.max(reeling_time(stage))
}

pub fn routines(context: &Context) -> [Code; 2] {
    locals!(is_top, recover);
    let stage = context.stage();
    let touch = code! {
        label TOUCH;
        jr C, is_top;
        call HURT_HERO;
        or A; ret;
        label is_top;
        push BC; push DE; push HL;
        append call_rules(STOMP);
        pop HL; pop DE; pop BC;
        rra; ret;
    };
    let wound = code! {
        label WOUND;
        append point_at(STRUCK_POSE); ld [HL], E; inc L; ld [HL], D;
        append point_at(ROUTINE);
        ld E, [HL]; ld [HL], REEL.low(); inc L;       // Its routine is exchanged for reeling,
        ld D, [HL]; ld [HL], REEL.high();
        append point_at(STRUCK_ROUTINE);
        ld [HL], E; inc L; ld [HL], D;                // and put by.
        append shift(STRUCK_ROUTINE.byte + 1, STRUCK_TIME.byte); ld [HL], reeling_time(stage);
        append (context.announce)(Event::Hit);
        append point_at(HEALTH); dec [HL];
        ret;

        label REEL;
        append note_fractions(stage);
        ld H, STRUCK_TIME.page(); dec [HL]; jr Z, recover;
        ld A, [HL]; and stage.blink(); ret Z;
        append point_at(STRUCK_POSE); ld E, [HL]; inc L; ld D, [HL];
        append view::draw(stage, (0, 0));
        label recover;
        append point_at(HEALTH); ld A, [HL]; or A; jp Z, STOP_SLOT;
        append point_at(STRUCK_ROUTINE); ld E, [HL]; inc L; ld D, [HL];
        jp SET_ROUTINE;
    };
    [touch, wound]
}

/// Ends an enemy's routine: meets the hero and each probe, and draws frame DE at B and C. L is its slot.
///
/// Most things miss along x, so the rest of each test lies out of the way.
pub fn meeting(context: &Context, number: usize, enemy: &Enemy) -> Code {
    locals!(near_hero, past_hero, touches_hero, draw, is_shot, is_struck);
    let (setup, stage, body) = (context.setup, context.stage(), context.kind(number).body);
    let gun = setup.hero.gun.as_ref().filter(|_| enemy.is_shootable);
    let touch = match enemy.is_stompable {
        true => code! {
            cp stage.units(setup.deepest_stomp(body)) + 1;
            call TOUCH; branch C, is_struck;
        },
        false => code! { call HURT_HERO; },
    };
    // The first probe's test goes on from what the hero's left in A.
    let rejoin = code! { append when(gun.is_some(), code! { ld A, H; }); jr past_hero; };
    let mut tests = code! {
        append overlaps_hero(context, Axis::X, body); jr C, near_hero;
        label past_hero;
    };
    let mut aside = code! {
        label near_hero;
        append when(gun.is_some(), code! { ld H, A; });
        append overlaps_hero(context, Axis::Y, body); jr C, touches_hero;
        append &rejoin;
        label touches_hero;
        append touch;
        append rejoin;
    };
    for (gun, probe) in gun.into_iter().flat_map(|gun| probes::all(setup).map(move |probe| (gun, probe))) {
        locals!(near_shot, past_shot);
        let shot = probes::body(setup, gun);
        let along =
            |axis| code! { ld A, [probe.coordinate(axis)]; append overlaps(stage, axis, body, shot); };
        let across = match probe.is_first() {
            true => code! { add A, IXL; cp stage.units(body.width + shot.width - 2) + 1; },
            false => along(Axis::X),
        };
        z80! { tests;
            append across; branch C, near_shot;
            label past_shot;
        }
        z80! { aside;
            label near_shot;
            append along(Axis::Y); branch NC, past_shot;
            push HL;
            ld HL, [probe.slot()]; ld A, [HL];
            cp running(); branch Z, is_shot;          // A shot that has ended leaves its position behind.
            pop HL;
            branch past_shot;
        }
    }
    let struck = code! {
        append when(gun.is_some(), code! { label is_shot; call STOP_SLOT; pop HL; });
        label is_struck;
        push DE; append striking(context, number, enemy); pop DE;
        jp draw;
    };
    code! {
        append tests;
        label draw; append view::draw(stage, (0, 0));
        append aside;
        append when(gun.is_some() || enemy.is_stompable, struck);
    }
}

/// Strikes the enemy in slot L, which looks like DE. Keeps BC.
fn striking(context: &Context, number: usize, enemy: &Enemy) -> Code {
    locals!(survives);
    let mut code = code! { call WOUND; jr NZ, survives; };
    if let Some(animation) = &enemy.die {
        z80! { code;
            ld DE, context.kind_label(number, "die"); call SET_ROUTINE;
            append point_at(STRUCK_TIME); ld [HL], dying_time(context.stage(), animation);
        }
    }
    code! {
        append code;
        append when(enemy.score > 0, code! { ld DE, enemy.score; call ADD_SCORE; });
        label survives;
    }
}

/// The routine of an enemy that has an animation to die with.
pub fn dying(context: &Context, number: usize, animation: &Animation) -> Code {
    locals!(draw);
    let stage = context.stage();
    let mut code = code! {
        label context.kind_label(number, "die");
        append note_fractions(stage);
        ld H, STRUCK_TIME.page(); dec [HL]; jp Z, STOP_SLOT;
        ld A, [HL];
    };
    let mut left = dying_time(stage, animation);
    for &(frame, pictures) in &animation.steps {
        left = left.saturating_sub(pictures);
        z80! { code;
            ld DE, context.handle(animation.sprite, frame, false);
            cp left; branch NC, draw;
        }
    }
    code! {
        append code;
        label draw; append view::draw(stage, (0, 0));
    }
}
