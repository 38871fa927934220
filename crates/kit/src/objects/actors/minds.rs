//! What an actor attends to now and then: its floor, the hero, its leash, its wounds and going to sleep.
//!
//! Unless it is said otherwise, a routine here has the actor in IY, and may change AF, BC, DE and HL.

use beamsmith_game_api::Event;
use beamsmith_game_api::entry::{CAMERA_LIMITS, PAGE_GAME, PAGE_MAP};
use beamsmith_z80::prelude::*;

use super::bodies::{FEEL_FLOOR, SETTLE, turn};
use super::lives::{BANISH, PUT_TO_SLEEP};
use super::looks::{ADVANCE, DYING_TIME, LOOK_UP, MEET, POSE, SCORE, SHOW};
use super::registers::{ACTOR, add_a_to_hl, load, negate_hl, store};
use super::timers::WAIT_IS_OVER;
use crate::actor::*;
use crate::asm::when;
use crate::class::{Class, usual_animation};
use crate::level::census::MARGIN;
use crate::objects::combat::reeling_time;
use crate::objects::context::Context;
use crate::objects::slots::SLOT_BYTES;
use crate::settings::Moves;
use crate::setup::Setup;
use crate::stage::{Axis, Stage};
use crate::state::{ADD_SCORE, CAMERA_X, CAMERA_Y, HERO_X, HERO_Y};

/// Thinks, and then goes on as [`HEED_HALTS`].
pub const ATTEND: Label = Label::named("kit_attend");
/// Sees to the `HALTS` of actor BC. If it is to move as usual this returns, and keeps BC. Otherwise it
/// finishes the actor's picture, and returns to its caller's caller.
pub const HEED_HALTS: Label = Label::named("kit_heed_halts");
/// A byte that goes up by a slot in each picture. A slot thinks when their [`turn_bits`] are alike.
pub const TURN: Label = Label::named("kit_actors_turn");
const THINK: Label = Label::named("kit_think");
const CHASE: Label = Label::named("kit_chase");
const HEED_LEASH: Label = Label::named("kit_heed_leash");
const REEL: Label = Label::named("kit_reel_actor");
/// Calls the routine at HL with the game's bank paged in.
const IN_GAME_BANK: Label = Label::named("kit_end_actor");

/// An actor thinks about six times a second, or three if a script does most of that for it.
pub fn turn_bits(setup: Setup, class: &Class) -> u8 {
    let chases = class.kind.is_some_and(|kind| setup.kinds[kind].moves == Moves::Chase);
    let pictures = setup.stage.blink() * if class.has_run() && !chases { 4 } else { 2 };
    (pictures - 1) * SLOT_BYTES
}

pub fn routines(context: &Context) -> [Code; 6] {
    let in_game_bank = code! {
        label IN_GAME_BANK;
        ld DE, PAGE_MAP; push DE;                     // The routine returns through that.
        call PAGE_GAME;
        jp [HL];
    };
    [
        attend(context.setup),
        think(context.setup, context.levels.iter().any(|level| level.has_changing_tiles)),
        chase(context.setup),
        heed_leash(),
        reel(context),
        in_game_bank,
    ]
}

fn attend(setup: Setup) -> Code {
    locals!(has_record, goes_on, is_halted, is_done);
    code! {
        label TURN; db 0;

        label ATTEND;
        push BC; pop IY;
        call THINK;
        ld A, [IY + CLASS]; or A; jr NZ, has_record;
        label is_done;                                // It has gone to sleep.
        pop HL; ret;

        label HEED_HALTS;
        push BC; pop IY;
        label has_record;
        ld A, [IY + HALTS]; or A; jr Z, goes_on;
        and 1 << FROZEN | 1 << REELING; jr NZ, is_halted;
        append when(setup.is_platformer(), code! { bit UNSETTLED, [IY + HALTS]; call NZ, SETTLE; });
        bit LEASHED, [IY + HALTS]; call NZ, HEED_LEASH;
        label goes_on;
        ld BC, [ACTOR];
        ret;

        label is_halted;
        pop HL;
        and 1 << REELING; jp NZ, REEL;
        call POSE; ret NC;
        ld A, MEET; call LOOK_UP; inc HL; ld H, [HL]; ld L, A;
        jp [HL];
    }
}

fn think(setup: Setup, can_floors_go: bool) -> Code {
    locals!(is_out_of_view, has_health, is_unsure, is_held_up, has_fallen);
    let stage = setup.stage;
    let margin = (MARGIN * stage.unit()) as i32;
    let unless_in_view = |axis: Axis, camera: Label| {
        let along = axis.of(ALONG);
        code! {
            ld HL, [camera]; ld DE, stage.screen_along(axis) as i32 + margin; add HL, DE;
            append load(Pair::DE, along.position); or A; sbc HL, DE;      // From its start to the view's end.
            ex DE, HL;
            ld HL, stage.screen_along(axis) as i32 + 2 * margin; ld A, [IY + along.size]; append add_a_to_hl();
            or A; sbc HL, DE; jr C, is_out_of_view;
        }
    };
    // A walker looks at each cell as it comes to it, which is enough unless the one beneath it can go.
    let unless_walking = code! {
        ld A, [IY + BLOCKED_Y]; and Axis::X.mask(); jr Z, is_unsure;
        ld A, [IY + VX]; or [IY + VX + 1]; jr NZ, is_held_up;
        label is_unsure;
    };
    let mind_the_floor = code! {
        append when(!can_floors_go, unless_walking);
        call FEEL_FLOOR; jr Z, is_held_up;
        ld HL, [CAMERA_LIMITS + 2]; ld DE, stage.screen.1 + stage.tile; add HL, DE;
        append load(Pair::DE, Y); or A; sbc HL, DE;
        bit 7, H; jr NZ, has_fallen;
        label is_held_up;
    };
    code! {
        label THINK;
        append mind_the_camera(stage);
        ld A, [IY + HEALTH]; or A; jr NZ, has_health;
        push IY; pop HL; jp HURT;                     // A script has taken the last of it.
        label has_health;
        append when(setup.is_platformer(), mind_the_floor);
        ld A, [IY + FLAGS]; and 1 << CHASES; ld C, A;
        ld A, [IY + TRAITS]; and 1 << WATCHES | 1 << IS_HOME_IN_VIEW; or C;
        cp 1 << IS_HOME_IN_VIEW; ret Z;               // For most, it does not matter what is in view.
        append unless_in_view(Axis::X, CAMERA_X);
        append unless_in_view(Axis::Y, CAMERA_Y);
        jp CHASE;

        label is_out_of_view;
        ld HL, PUT_TO_SLEEP; bit IS_HOME_IN_VIEW, [IY + TRAITS]; jp Z, IN_GAME_BANK;
        ret;
        label has_fallen;
        ld HL, BANISH; jp IN_GAME_BANK;
    }
}

/// Has it stray, if the camera has crept 64 units away. Changes AF and C.
fn mind_the_camera(stage: Stage) -> Code {
    locals!(is_near);
    // Until it strays, a byte tells where it is. The top bit of A is left set if that is too far.
    let along = |axis: Axis, camera: Label| {
        code! { ld A, [camera]; sub [IY + axis.of(ALONG).position]; add A, 64 + stage.screen_along(axis) / 2; }
    };
    let unless_near = code! {
        append along(Axis::X, CAMERA_X); ld C, A;
        append along(Axis::Y, CAMERA_Y); or C; jp P, is_near;
    };
    code! { append when(!stage.is_wide(), unless_near); ld [IY + STRAYS], 1; label is_near; }
}

/// Faces the hero if it watches or chases, and if it chases sets its speeds.
fn chase(setup: Setup) -> Code {
    locals!(is_keen, across);
    let toward = |axis: Axis, hero: Label| {
        locals!(is_ahead, is_far, is_set);
        let along = axis.of(ALONG);
        let face = code! { ld [IY + FACING], C; };
        code! {
            append load(Pair::HL, along.position); ld A, [IY + along.size]; srl A; append add_a_to_hl();
            ex DE, HL;
            ld HL, [hero]; ld BC, setup.hero.body.size(axis) / 2; add HL, BC;
            or A; sbc HL, DE;
            append load(Pair::DE, SPEED); ld C, axis.forward().mask();
            bit 7, H; jr Z, is_ahead;
            append negate_hl(); ex DE, HL; append negate_hl(); ex DE, HL;
            ld C, axis.backward().mask();
            label is_ahead;                           // HL is how far, and DE and C lead there.
            ld A, H; or A; jr NZ, is_far;
            ld A, [IY + SPEED + 1]; inc A; add A, A;  // Nearer than that, it would tremble from side to side.
            cp L; jr C, is_far;
            ld DE, 0; jr is_set;
            label is_far;
            append when(axis == Axis::X || !setup.is_platformer(), face);
            label is_set;
            bit CHASES, [IY + FLAGS];
        }
    };
    code! {
        label CHASE;
        bit FROZEN, [IY + HALTS]; ret NZ;
        bit CHASES, [IY + FLAGS]; jr NZ, is_keen;
        bit WATCHES, [IY + TRAITS]; ret Z;
        label is_keen;
        bit HAS_WEIGHT, [IY + FLAGS]; jr NZ, across;
        append toward(Axis::Y, HERO_Y); jr Z, across;
        append store(VY, Pair::DE);
        label across;
        append toward(Axis::X, HERO_X); ret Z;
        append store(VX, Pair::DE);
        ret;
    }
}

/// Turns or stops an actor that is at the end of its leash, and still going outward.
fn heed_leash() -> Code {
    locals!(across);
    let along = |axis: Axis| {
        locals!(is_outward);
        let along = axis.of(ALONG);
        code! {
            ld A, [IY + along.speed]; or [IY + along.speed + 1]; ret Z;
            append load(Pair::HL, along.position); append load(Pair::DE, along.origin); sbc HL, DE;
            bit 7, [IY + along.speed + 1]; jr Z, is_outward;
            append negate_hl();
            label is_outward;                         // HL is how far past its origin it is, the way that it goes.
            ld E, [IY + RANGE]; ld D, 0; or A; sbc HL, DE; ret M;
            call turn(axis); ret NZ;
            ld [IY + along.speed], 0; ld [IY + along.speed + 1], 0;
            ret;
        }
    };
    code! {
        label HEED_LEASH;
        call across;
        bit HAS_WEIGHT, [IY + FLAGS]; ret NZ;
        append along(Axis::Y);
        label across;
        append along(Axis::X);
    }
}

fn reel(context: &Context) -> Code {
    locals!(has_begun, count, is_over, is_dead, show);
    code! {
        label REEL;
        ld A, [IY + REEL_TIME]; or A; jr NZ, has_begun;
        ld [IY + REEL_TIME], reeling_time(context.stage());
        append (context.announce)(Event::Hit);
        ld A, [IY + HEALTH]; or A; jr NZ, has_begun;
        ld A, SCORE; call LOOK_UP; ld E, A; inc HL; ld D, [HL];
        call ADD_SCORE;
        ld A, DYING_TIME; call LOOK_UP; or A; jr Z, has_begun;
        ld [IY + REEL_TIME], A; ld [IY + ANIMATION], usual_animation("die") | ONCE;

        label has_begun;
        ld A, [IY + HEALTH]; or A; jr NZ, count;
        bit LINGERS, [IY + TRAITS]; jr Z, count;
        push IY; pop BC;                              // The handler of its death can wait.
        ld H, B; ld L, C; inc HL; dec [HL]; call Z, WAIT_IS_OVER;
        label count;
        dec [IY + REEL_TIME]; jr Z, is_over;
        label show;
        call SHOW;
        ld A, [IY + HEALTH]; or [IY + HIDDEN]; ret NZ;
        or [IY + PLAYING]; jp NZ, ADVANCE;            // Only the dying go on with their animations.
        ret;

        label is_over;
        ld A, [IY + HEALTH]; or A; jr Z, is_dead;
        res REELING, [IY + HALTS];
        ld A, [IY + ANIMATION]; xor usual_animation("die") | ONCE; jr NZ, show;
        ld [IY + ANIMATION], A;                       // A script has brought it back.
        jr show;
        label is_dead;
        inc [IY + REEL_TIME];
        bit LINGERS, [IY + TRAITS]; jr NZ, show;
        ld HL, BANISH; jp IN_GAME_BANK;
    }
}
