//! Enemies meeting the hero, and the hero's shots and blade.
//!
//! One that is struck reels: it stands still and harmless, and blinks or flashes. Then it goes on, or stops for good.

use std::collections::BTreeSet;

use beamsmith_game_api::Event;
use beamsmith_z80::prelude::*;

use super::blade;
use super::context::{Context, call_rules};
use super::damage;
use super::entry::STOMP;
use super::probes;
use super::slots::*;
use super::view::{self, note_fractions, overlaps, overlaps_hero, to_hero_s_edge};
use crate::animation::Animation;
use crate::asm::when;
use crate::kind::{Enemy, Kind};
use crate::stage::{Axis, Direction, Stage};
use crate::state::{ADD_SCORE, HURT_HERO};

/// The hero touches an enemy, with carry set if only its top. Sets carry if that is a stomp; otherwise the
/// hero may be hurt. Changes A.
pub const TOUCH: Label = Label::named("kit_touch_enemy");
/// Makes the slot that L is in, which looks like DE, reel. Returns Z if that was its last health. Changes AF,
/// DE and HL.
const WOUND: Label = Label::named("kit_wound");
/// Gives the slot that L is in its flash pose. The stack has its pose, and DE the address of pairs of a pose and
/// its flash, among which that must be. Keeps BC and the stack.
const FIND_FLASH: Label = Label::named("kit_find_flash");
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

pub fn routines(context: &Context) -> [Code; 3] {
    locals!(is_top, still, is_seen, draw, recover);
    let stage = context.stage();
    let touch = code! {
        label TOUCH;
        jr C, is_top;
        call HURT_HERO;
        or A; ret;
        label is_top;
        append damage::set(context.setup, 1);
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
        append point_at(HEALTH); append damage::take(context.setup);
        ret;

        append context.slot_routine(REEL, still);
        ld H, STRUCK_TIME.page(); dec [HL]; jr Z, recover;
        label still;
        append note_fractions(stage);
        ld H, STRUCK_TIME.page(); ld A, [HL]; and stage.blink(); jr NZ, is_seen;
        inc L; ld E, [HL]; inc L; ld D, [HL];
        ld A, D; or A; jr NZ, draw;                   // One with no flash is not drawn at all.
        ret;
        label is_seen;
        append point_at(STRUCK_POSE); ld E, [HL]; inc L; ld D, [HL];
        label draw; append view::draw(stage, (0, 0));
        label recover;
        append point_at(HEALTH); ld A, [HL]; or A; jp Z, STOP_SLOT;
        append point_at(STRUCK_ROUTINE); ld E, [HL]; inc L; ld D, [HL];
        jp SET_ROUTINE;
    };
    [touch, wound, find_flash()]
}

fn find_flash() -> Code {
    locals!(next_pair, differs, is_found);
    code! {
        label FIND_FLASH;
        push BC; push HL;
        ld HL, 6; add HL, SP; ld C, [HL]; inc HL; ld B, [HL];
        ex DE, HL;
        label next_pair;
        ld A, [HL]; inc HL; cp C; jr NZ, differs;
        ld A, [HL]; cp B; jr Z, is_found;
        label differs;
        inc HL; inc HL; inc HL; jr next_pair;
        label is_found;
        inc HL; ld E, [HL]; inc HL; ld D, [HL];
        pop HL; append point_at(FLASH_POSE); ld [HL], E; inc L; ld [HL], D;
        pop BC;
        ret;
    }
}

/// What an object does when it meets things. Each piece keeps BC.
pub struct Reactions {
    /// The hero touches it, with feet A units deep. Sets carry if that strikes it. Keeps DE and HL.
    pub touch: Code,
    /// Nothing, if shots never hit it. Otherwise what sets Z if one is to pass through this time, if any can.
    pub is_shootable: Option<Code>,
    /// It is struck, while it looks like DE, which is also on the stack. Nothing, if that cannot be.
    pub strike: Option<Code>,
}

/// Those of an enemy that is no actor.
pub fn reactions(context: &Context, number: usize, enemy: &Enemy) -> Reactions {
    let setup = context.setup;
    let is_stompable = enemy.is_harmful && enemy.is_stompable;
    let is_shootable = enemy.is_shootable && (setup.hero.has_gun() || setup.blade().is_some());
    let deepest = setup.stage.units(setup.deepest_stomp(context.kind(number).body));
    let touch = match is_stompable {
        true => code! { cp deepest + 1; call TOUCH; },
        false => code! { append when(enemy.is_harmful, code! { call HURT_HERO; }); or A; },
    };
    Reactions {
        touch,
        is_shootable: is_shootable.then(Code::new),
        strike: (is_stompable || is_shootable).then(|| striking(context, number, enemy)),
    }
}

/// Ends an enemy's routine: meets the hero and each probe, and draws frame DE at B and C.
///
/// Most things miss along x, so the rest of each test lies out of the way.
pub fn meeting(context: &Context, kind: &Kind, reactions: Reactions) -> Code {
    locals!(near_hero, past_hero, touches_hero, draw, is_shot, is_struck);
    let (setup, stage, body) = (context.setup, context.stage(), kind.body);
    let [gun, blade] =
        [probes::body(setup), setup.blade()].map(|it| it.filter(|_| reactions.is_shootable.is_some()));
    let may_pass = reactions.is_shootable.unwrap_or_default();
    // The quick tests count from the frame's edge, and so take in the margin before the box too.
    let margin = stage.units(body.x - setup.hero.body.width + 1) + to_hero_s_edge(setup);
    let unless_in_margin = |past: Label| when(margin > 0, code! { cp margin; branch C, past; });
    // The first probe's test goes on from what the hero's left in A.
    let rejoin = code! { append when(gun.is_some(), code! { ld A, H; }); jr past_hero; };
    let mut tests = code! {
        ld A, IXH; sub B;
        cp stage.units(body.end(Axis::X) - 1) + to_hero_s_edge(setup) + 1; jr C, near_hero;
        label past_hero;
    };
    let mut aside = code! {
        label near_hero;
        append unless_in_margin(past_hero);
        append when(gun.is_some(), code! { ld H, A; });
        append overlaps_hero(context, Axis::Y, body); jr C, touches_hero;
        append &rejoin;
        label touches_hero;
        append reactions.touch;
        append when(reactions.strike.is_some(), code! { branch C, is_struck; });
        append rejoin;
    };
    for (shot, probe) in gun.into_iter().flat_map(|shot| probes::all(setup).map(move |probe| (shot, probe))) {
        locals!(near_shot, past_shot);
        let along =
            |axis| code! { ld A, [probe.coordinate(axis)]; append overlaps(stage, axis, body, shot); };
        let across = match probe.is_first() {
            true => code! { add A, IXL; cp stage.units(body.width + shot.width - 2) + 1 + margin; },
            false => along(Axis::X),
        };
        z80! { tests;
            append across; branch C, near_shot;
            label past_shot;
        }
        z80! { aside;
            label near_shot;
            append when(probe.is_first(), unless_in_margin(past_shot));
            append along(Axis::Y); branch NC, past_shot;
            append when(may_pass.size() > 0, code! { append &may_pass; branch Z, past_shot; });
            push HL;
            ld HL, [probe.slot()]; ld A, [HL];
            cp running(); branch Z, is_shot;          // A shot that has ended leaves its position behind.
            pop HL;
            branch past_shot;
        }
    }
    if let Some(blade) = blade {
        locals!(is_keen);
        tests.append(blade::when_keen(is_keen));
        z80! { aside;
            label is_keen;
            append blade::unless_it_meets(setup, blade, body, draw);
            append when(may_pass.size() > 0, code! { append &may_pass; branch Z, draw; });
            append blade::note_strike(setup);
            branch is_struck;
        }
    }
    let struck = |strike: Code| {
        code! {
            append when(gun.is_some(), code! { label is_shot; append damage::set_from_shot(setup); call STOP_SLOT; pop HL; });
            label is_struck;
            push DE; append strike; pop DE;
            jp draw;
        }
    };
    code! {
        append tests;
        label draw; append view::draw(stage, (0, 0));
        append aside;
        append reactions.strike.map(struck).unwrap_or_default();
    }
}

/// Strikes the enemy in slot L, which looks like DE. Keeps BC.
fn striking(context: &Context, number: usize, enemy: &Enemy) -> Code {
    locals!(survives);
    let mut code = match enemy.flash {
        Some(_) => code! {
            ld DE, context.kind_label(number, "flashes"); call FIND_FLASH;
            pop DE; push DE; call WOUND;
        },
        None => code! { append point_at(FLASH_POSE); inc L; ld [HL], 0; call WOUND; },
    };
    z80! { code; jr NZ, survives; }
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

/// Each pose in which a kind can be struck, followed by the same in its flash's sprite.
pub fn flashes(context: &Context, number: usize, flash: usize) -> Code {
    let looks = Direction::ALL.map(|direction| context.kind(number).look(direction));
    let frames: BTreeSet<_> = looks
        .iter()
        .flat_map(|&(walk, left)| walk.steps.iter().map(move |&(frame, _)| (walk.sprite, frame, left)))
        .collect();
    let mut code = code! { label context.kind_label(number, "flashes"); };
    for (sprite, frame, left) in frames {
        z80! { code; dw context.handle(sprite, frame, left), context.handle(flash, frame, left); }
    }
    code
}

/// The routine of an enemy that has an animation to die with.
pub fn dying(context: &Context, number: usize, animation: &Animation) -> Code {
    locals!(still, draw);
    let stage = context.stage();
    let mut code = code! {
        append context.slot_routine(context.kind_label(number, "die"), still);
        ld H, STRUCK_TIME.page(); dec [HL]; jp Z, STOP_SLOT;
        label still;
        append note_fractions(stage);
        ld H, STRUCK_TIME.page(); ld A, [HL];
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
