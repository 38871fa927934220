//! The routine that an actor's slot runs, with its class's sizes as constants.

use beamsmith_z80::prelude::*;

use super::bodies::PULL;
use super::looks::{self, ANIMATE, PLACE, STILL};
use super::minds::{ATTEND, HEED_HALTS, TURN, turn_bits};
use super::notices::{FEEL_HERO, TALKER};
use super::registers::{ACTOR, load};
use super::strides::stride;
use super::timers::{self, WAIT_IS_OVER};
use crate::actor::*;
use crate::asm::{plus, repeated, when};
use crate::class::Class;
use crate::kind::{Enemy, Kind};
use crate::objects::animators::load_pose;
use crate::objects::combat::{self, Reactions, TOUCH};
use crate::objects::context::Context;
use crate::objects::slots::{STOP_SLOT, coordinate, running};
use crate::objects::view::{back, overlaps_hero};
use crate::objects::{blade, damage, figures, probes, shots};
use crate::setup::Setup;
use crate::stage::{Area, Axis, Direction};
use crate::state::{HERO_X, HERO_Y};

/// [`TOUCH`] for the current actor.
const TOUCH_ACTOR: Label = Label::named("kit_touch_actor");
/// Hits the current actor. Changes AF, HL and IY.
const STRIKE_ACTOR: Label = Label::named("kit_strike_actor");

/// The routine of a class's actors.
pub fn routine(class: usize) -> Label {
    Label::global(format!("kit_class_{}", class + 1))
}

/// Its [table](looks).
pub fn table(class: usize) -> Label {
    Label::global(format!("kit_class_{}_looks", class + 1))
}

pub fn shared_routines(setup: Setup) -> [Code; 2] {
    locals!(is_harmless);
    let touch = code! {
        label TOUCH_ACTOR;
        push AF; call FEEL_HERO; pop AF;
        bit IS_HARMFUL, [IY + FLAGS]; jr Z, is_harmless;
        bit IS_STOMPABLE, [IY + FLAGS]; jp NZ, TOUCH;
        or A; jp TOUCH;                               // Its top is like the rest of it.
        label is_harmless;
        or A; ret;
    };
    let strike = code! {
        label STRIKE_ACTOR;
        ld HL, [ACTOR]; append damage::get(setup); jp HURT;
    };
    [touch, strike]
}

/// A class's [`routine`] and its [`table`].
pub fn code(context: &Context, number: usize) -> Code {
    locals!(meet);
    let class = &context.setup.classes[number];
    let (body, meet): (Code, Value) = match class.kind {
        Some(kind) => (figure(context, class, kind, meet), meet.into()),
        None => (unseen(context.setup, class), 0.into()),
    };
    code! {
        append context.slot_routine(routine(number), STILL);
        append when(class.hears(Notice::Timer), timers::tick());
        append body;
        label table(number); append looks::table(context, class.kind.map(|kind| context.kind(kind)), meet);
    }
}

/// An actor with a sprite moves, and is then drawn where it has gone.
fn figure(context: &Context, class: &Class, number: usize, meet: Label) -> Code {
    locals!(thinks, go_on, has_own_look, walks, is_posed);
    let (setup, stage, kind) = (context.setup, context.stage(), context.kind(number));
    let enemy = kind.enemy.as_ref().expect("a platform is never an actor");
    let to_frame = match stage.is_wide() {
        true => code! { push HL; ld IY, [ACTOR]; call PLACE; pop HL; },
        false => {
            code! { append back(Axis::X, kind.body.x as u32); append back(Axis::Y, kind.body.y as u32); }
        }
    };
    let [(across, rarely_across), (down, rarely_down)] = Axis::BOTH.map(|axis| advance(setup, kind, axis));
    code! {
        ld [ACTOR], BC;
        ld A, [TURN]; xor L; and turn_bits(setup, class); jp Z, thinks;
        ld A, [BC]; or A; call NZ, HEED_HALTS;
        label go_on;
        ld H, B; ld L, C;
        inc HL; dec [HL]; call Z, WAIT_IS_OVER;
        append across;
        append down;
        append to_frame;

        inc HL; ld A, [HL];                           // Its animation,
        inc HL; or [HL];                              // its colours,
        inc HL; or [HL];                              // being hidden,
        inc HL; or [HL];                              // and straying.
        jp NZ, has_own_look;
        inc HL;
        label walks;
        append walking_pose(context, kind, is_posed);
        label is_posed;
        append when(enemy.gun.is_some(), shoot(context, number, enemy));
        label meet;
        append figures::bob(context, kind);
        append when(class.hears(Notice::Talk), offer_talk(context, kind));
        append combat::meeting(context, kind, reactions(context, kind));
        label has_own_look;
        call ANIMATE; ret NZ;
        jp NC, is_posed;
        jp walks;
        label thinks;
        call ATTEND; jp go_on;
        append rarely_across;
        append rarely_down;
    }
}

/// With HL just before an axis's fields: moves along it, and leaves HL at the last of them, and the position's
/// low byte in B or C. Changes AF and DE. The second piece lies out of the way.
fn advance(setup: Setup, kind: &Kind, axis: Axis) -> (Code, Code) {
    locals!(is_moving, crosses, is_placed, is_done);
    let (own, last_pixel) = (coordinate(axis), kind.body.size(axis) - 1);
    let moving = code! {
        ld A, [HL]; add A, E; ld [HL], A;
        inc HL; ld own, [HL];
        ld A, own; adc A, D; cp own; jp Z, is_placed;
        ld E, A; xor own; ld D, A;                    // The bits that change in its near edge,
        ld A, own; append plus(last_pixel); ld own, A;
        ld A, E; append plus(last_pixel); xor own; ld own, A;     // and in its far one.
        or D; and !(setup.stage.tile as u8 - 1); jp NZ, crosses;
        ld [HL], E; ld own, E;
        inc HL; inc HL; ld [HL], A;                   // Nothing blocks it.
        jp is_done;
    };
    let (usual, rare) = match axis {
        Axis::X => (code! { inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL; append moving; }, Code::new()),
        Axis::Y => (
            code! { inc HL; ld A, [HL]; inc HL; or [HL]; jp NZ, is_moving; inc HL; inc HL; ld own, [HL]; },
            code! {
                label is_moving;
                ld D, [HL]; dec HL; ld E, [HL]; inc HL; inc HL;
                append when(setup.is_platformer(), code! { call PULL; });
                append moving;
            },
        ),
    };
    (
        code! { append usual; label is_placed; inc HL; inc HL; label is_done; },
        code! { append rare; label crosses; call stride(axis); ld own, [HL]; jp is_placed; },
    )
}

/// With HL at its facing: puts in DE its frame from its kind's animators, and goes on or jumps to `then`.
fn walking_pose(context: &Context, kind: &Kind, then: Label) -> Code {
    let pose = |direction| {
        let (animation, is_mirrored) = kind.look(direction);
        load_pose(context, animation, is_mirrored)
    };
    let mut code = Code::new();
    for (direction, own) in [(Direction::Up, &kind.walk_up), (Direction::Down, &kind.walk_down)] {
        code.append(when(
            own.is_some(),
            code! { append pose(direction); bit direction.bit(), [HL]; jr NZ, then; },
        ));
    }
    code! {
        append code;
        append pose(Direction::Right); bit Direction::Left.bit(), [HL]; jr Z, then;
        append pose(Direction::Left);
    }
}

/// Shoots, if that is due. Keeps BC and DE.
fn shoot(context: &Context, kind: usize, enemy: &Enemy) -> Code {
    locals!(has_direction, is_done);
    code! {
        push DE;
        ld HL, [ACTOR]; ld DE, FACING; add HL, DE; ld A, [HL];
        ld E, RELOAD - FACING; add HL, DE;
        inc [HL]; dec [HL]; jr Z, is_done;
        dec [HL]; jr NZ, is_done;
        ld E, A; neg; and E; and Axis::X.mask() | Axis::Y.mask();     // Just one direction, whatever a script wrote.
        jr NZ, has_direction;
        inc A;
        label has_direction;
        call shots::enemy_shoots(context, kind);
        append when(!enemy.shoots_by_itself, code! { ld [HL], 0; });
        label is_done;
        pop DE;
    }
}

/// Becomes the talker, if the hero is beside it. Changes AF and HL.
fn offer_talk(context: &Context, kind: &Kind) -> Code {
    locals!(is_too_far);
    let reach = context.setup.talking_reach();
    let near = kind.body.grown((reach, reach));
    code! {
        append overlaps_hero(context, Axis::X, near); jr NC, is_too_far;
        append overlaps_hero(context, Axis::Y, near); jr NC, is_too_far;
        ld HL, [ACTOR]; ld [TALKER], HL;
        label is_too_far;
    }
}

/// A script can change how an actor meets things, so its flags are read whenever it does.
fn reactions(context: &Context, kind: &Kind) -> Reactions {
    let setup = context.setup;
    let is_top = match setup.is_platformer() {
        true => code! { cp setup.stage.units(setup.deepest_stomp(kind.body)) + 1; },
        false => code! { or A; },
    };
    Reactions {
        touch: code! { append is_top; call TOUCH_ACTOR; },
        is_shootable: Some(code! { ld IY, [ACTOR]; bit IS_SHOOTABLE, [IY + FLAGS]; }),
        strike: Some(code! { call STRIKE_ACTOR; }),
    }
}

/// An actor with no sprite stays where a script puts it, and looks out only for what its class hears.
fn unseen(setup: Setup, class: &Class) -> Code {
    locals!(is_halted, go_on);
    let is_shootable = class.hears(Notice::Hit) || class.hears(Notice::Death);
    if !(is_shootable || class.hears(Notice::Touch) || class.hears(Notice::Talk)) {
        return code! {
            ld A, [BC]; or A; jr NZ, is_halted;
            label go_on;
            ld H, B; ld L, C; inc HL; dec [HL]; ret NZ;
            jp WAIT_IS_OVER;
            label is_halted;
            ld [ACTOR], BC; call HEED_HALTS; jr go_on;
        };
    }
    let when_hero_is_within = |margin: i32, then: Code| {
        locals!(is_apart);
        let mut code = Code::new();
        for (axis, hero) in [(Axis::X, HERO_X), (Axis::Y, HERO_Y)] {
            locals!(is_in);
            let (along, reach) = (axis.of(ALONG), setup.hero.body.size(axis) - 1 + margin);
            z80! { code;
                ld HL, [hero]; ld DE, reach; add HL, DE;
                append load(Pair::DE, along.position); sbc HL, DE;    // How far the hero's far edge is in.
                ld A, H; or A; jr NZ, is_apart;
                ld A, L; sub (reach + margin).min(u8::MAX.into()); jr C, is_in;
                cp [IY + along.size]; jr NC, is_apart;
                label is_in;
            }
        }
        code! { append code; append then; label is_apart; }
    };
    let talk = when_hero_is_within(setup.talking_reach(), code! { ld [TALKER], IY; });
    code! {
        ld [ACTOR], BC; call HEED_HALTS;
        ld H, B; ld L, C; inc HL; dec [HL]; call Z, WAIT_IS_OVER;
        append when(class.hears(Notice::Touch), when_hero_is_within(0, code! { call FEEL_HERO; }));
        append when(class.hears(Notice::Talk), talk);
        append when(is_shootable, catch_shots(setup));
        ret;
    }
}

/// Is hit by any probe's shot that is in its box, or by the blade, with the actor in IY.
fn catch_shots(setup: Setup) -> Code {
    let (stage, shot, blade) = (setup.stage, probes::body(setup), setup.blade());
    let unless_it_is_in = |body: Area, place: &dyn Fn(Axis) -> Value, misses: Label| {
        let mut code = Code::new();
        for axis in Axis::BOTH {
            z80! { code;
                ld A, [IY + axis.of(ALONG).size]; append repeated(instr!(srl A), stage.unit().ilog2());
                append plus(stage.units(body.size(axis) - 1)); ld E, A;
                ld A, [place(axis)]; sub coordinate(axis); append plus(stage.units(body.end(axis) - 1));
                cp E; jr NC, misses;
            }
        }
        code
    };
    let mut code = when(
        shot.or(blade).is_some(),
        code! {
            bit IS_SHOOTABLE, [IY + FLAGS]; ret Z;
            call PLACE;
        },
    );
    for (shot, probe) in shot.into_iter().flat_map(|shot| probes::all(setup).map(move |probe| (shot, probe)))
    {
        locals!(misses);
        z80! { code;
            append unless_it_is_in(shot, &|axis| probe.coordinate(axis), misses);
            ld HL, [probe.slot()]; ld A, [HL]; cp running(); jr NZ, misses;
            append damage::set_from_shot(setup); call STOP_SLOT; jp STRIKE_ACTOR;
            label misses;
        }
    }
    if let Some(body) = blade {
        locals!(is_keen, misses);
        z80! { code;
            append blade::when_keen(is_keen); ret;
            label is_keen;
            append unless_it_is_in(body, &blade::coordinate, misses);
            append blade::note_strike(setup); jp STRIKE_ACTOR;
            label misses;
        }
    }
    code
}
