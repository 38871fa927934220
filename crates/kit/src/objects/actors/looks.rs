//! An actor's own animation, and drawing it from its record.
//!
//! An actor that only walks uses its kind's [animator](crate::objects::animators). Otherwise it steps through
//! its class's table, which lies with the map:
//!
//! ```text
//! table      | meet: 2 | score: 2 | bytes in a step | flash's colours | time to die | each animation: 2 | ...
//! animation  | step | step | ... | 0 |
//! step       | pictures | for each of its colours: handle facing right, handle facing left |
//! ```
//!
//! A routine here has the actor in IY.

use beamsmith_z80::prelude::*;

use super::lives::Pool;
use super::registers::{ACTOR, add_a_to_hl, load, store};
use crate::actor::*;
use crate::asm::when;
use crate::class::{self, usual_animation};
use crate::kind::Kind;
use crate::objects::combat::dying_time;
use crate::objects::context::Context;
use crate::objects::view::{self, to_units};
use crate::stage::{Axis, Direction, Stage};
use crate::state::{CAMERA_X, CAMERA_Y};

/// Where a table has the routine that meets the hero and draws frame DE, at B and C.
pub const MEET: u8 = 0;
pub const SCORE: u8 = 2;
const STEP_BYTES: u8 = 4;
/// Zero if it blinks instead.
const FLASH: u8 = 5;
/// Zero if it has no animation to die with.
pub const DYING_TIME: u8 = 6;
const ANIMATIONS: u8 = 7;

/// Points HL at byte A of the class's table, and reads it into A.
pub const LOOK_UP: Label = Label::named("kit_look_up_class");
/// With HL at the current actor's `STRAYS`: returns NZ if it cannot be seen, or carry and HL at its `FACING` if it
/// only walks. Otherwise puts its frame in DE and moves its animation on. Leaves it in IY. Changes AF, DE and HL.
pub const ANIMATE: Label = Label::named("kit_animate_actor");
/// Moves its animation on. Changes AF and HL.
pub const ADVANCE: Label = Label::named("kit_advance_actor");
/// Puts its frame's position in B and C, and notes the fractions. Changes AF, DE and HL.
pub const PLACE: Label = Label::named("kit_place_actor");
/// Sets carry if it can be seen, with its frame in DE and that frame's position in B and C. Changes A and HL.
pub const POSE: Label = Label::named("kit_pose_actor");
/// Draws it as it is. Changes AF, BC, DE and HL.
pub const SHOW: Label = Label::named("kit_show_actor");
/// [`SHOW`] as a slot's routine.
pub const STILL: Label = Label::named("kit_still_actor");
/// Has every actor stray if the camera has leapt. Changes AF, B, DE and HL.
pub const HEED_CAMERA: Label = Label::named("kit_heed_camera");
/// Returns Z if it is within 128 units of the screen's middle, so that a byte tells its position. Within 64 it
/// no longer strays. Changes A, DE and HL, and clears carry.
const IS_NEAR: Label = Label::named("kit_is_actor_near");
/// An actor strays again when it passes a multiple of this, and so long before its byte could mislead.
pub const STRAYING_UNITS: u32 = 32;

/// A class's table. One with no kind has no sprite.
pub fn table(context: &Context, kind: Option<&Kind>, meet: Value) -> Code {
    let Some(kind) = kind else { return code! { dw meet, 0; db 0, 0, 0; } };
    let enemy = kind.enemy.as_ref().expect("a platform is never an actor");
    let sprites: Vec<usize> = kind.costumes().chain(enemy.flash).collect();
    let mut code = code! {
        dw meet, enemy.score;
        db 1 + 4 * sprites.len();
        db enemy.flash.map_or(0, |_| sprites.len() - 1);
        db enemy.die.as_ref().map_or(0, |die| dying_time(context.stage(), die));
    };
    let (mut steps, mut written) = (Code::new(), Vec::new());
    for animation in class::animations(kind) {
        if let Some(&(_, first)) = written.iter().find(|&&(same, _)| same == animation) {
            code.dw(first);
            continue;
        }
        let first = steps.here("animation");
        written.push((animation, first));
        code.dw(first);
        for &(frame, pictures) in &animation.steps {
            steps.db(pictures);
            for &sprite in &sprites {
                z80! { steps; dw context.handle(sprite, frame, false), context.handle(sprite, frame, true); }
            }
        }
        steps.db(0);
    }
    code! { append code; append steps; }
}

pub fn routines(stage: Stage, pool: Pool) -> [Code; 5] {
    let look_up = code! {
        label LOOK_UP;
        append load(Pair::HL, LOOKS); append add_a_to_hl();
        ld A, [HL];
        ret;
    };
    [look_up, heed_camera(pool), is_near(stage), place(stage), posing(stage)]
}

fn heed_camera(pool: Pool) -> Code {
    locals!(last_cell, has_leapt, next_record);
    code! {
        label last_cell; db 0, 0;

        label HEED_CAMERA;
        ld DE, [last_cell]; ld HL, [view::CAMERA_CELL]; ld [last_cell], HL;
        ld A, L; sub E; inc A; cp 3; jr NC, has_leapt;
        ld A, H; sub D; inc A; cp 3; ret C;           // It has gone at most a cell each way.
        label has_leapt;
        ld HL, ACTORS + STRAYS; ld DE, pool.stride(); ld B, pool.count;
        label next_record;
        ld [HL], B; add HL, DE;
        djnz next_record;
        ret;
    }
}

fn is_near(stage: Stage) -> Code {
    // Leaves in A a byte whose top bit is set unless it is within 64 units.
    let return_unless_near = |axis: Axis, camera: Label| {
        code! {
            append load(Pair::HL, axis.of(ALONG).position);
            ld DE, [camera]; or A; sbc HL, DE;
            ld DE, (256 * stage.unit() - stage.screen_along(axis)) / 2; add HL, DE;
            append when(stage.is_wide(), to_units(stage));
            ld A, H; or A; ret NZ;
            ld A, L; sub 64;
        }
    };
    code! {
        label IS_NEAR;
        ld [IY + STRAYS], 1;
        append return_unless_near(Axis::X, CAMERA_X); and 0x80; or 1; ld [IY + STRAYS], A;
        append return_unless_near(Axis::Y, CAMERA_Y); or [IY + STRAYS]; and 0x80; ld [IY + STRAYS], A;
        xor A; ret;
    }
}

fn place(stage: Stage) -> Code {
    let mut code = code! { label PLACE; };
    for axis in Axis::BOTH {
        let (position, anchor, register) =
            (axis.of(ALONG).position, ANCHOR + axis as u8, axis.of((Reg8::B, Reg8::C)));
        match stage.is_wide() {
            true => z80! { code;
                append load(Pair::HL, position);
                ld E, [IY + anchor]; ld D, 0; or A; sbc HL, DE;
                append to_units(stage); ld [view::fraction(axis)], A; ld register, L;
            },
            false => z80! { code; ld A, [IY + position]; sub [IY + anchor]; ld register, A; },
        }
    }
    code! { append code; ret; }
}

fn posing(stage: Stage) -> Code {
    locals!(is_unusual, is_seen, only_walks, must_choose, has_step, next_step);
    locals!(choose, is_chosen, restart, begin_step, in_own_colours, in_colours);
    // Puts the step's handle for colours E in DE.
    let frame = code! {
        ld A, [IY + FACING]; and Direction::Left.mask(); rrca;
        add A, E; add A, E;
        scf; rla;                                     // Two bytes for each handle, after the step's own.
        add A, [IY + STEP]; ld L, A;
        adc A, [IY + STEP + 1]; sub L; ld H, A;
        ld E, [HL]; inc HL; ld D, [HL];
    };
    code! {
        label is_unusual;
        ld A, [HL]; or A; ret NZ;                     // It is hidden.
        push HL; call IS_NEAR; pop HL;
        jr Z, is_seen;
        ret;
        label only_walks;
        or E; jr NZ, must_choose;                     // It wears other colours.
        ld DE, FACING - ANIMATION; add HL, DE;
        scf; ret;
        label must_choose;
        call choose; jr has_step;

        label ANIMATE;
        ld IY, [ACTOR];
        ld A, [HL]; dec HL; or [HL]; jr NZ, is_unusual;
        label is_seen;
        dec HL; ld E, [HL];
        dec HL; ld A, [HL]; or A; jr Z, only_walks;
        cp [IY + PLAYING]; jr NZ, must_choose;
        label has_step;
        append &frame;
        dec [IY + STEP_TIME]; call Z, next_step;
        xor A; ret;

        label choose;                                 // Starts the animation that is wanted, unless it is playing.
        ld A, [IY + ANIMATION]; or A; jr NZ, is_chosen;
        ld A, usual_animation("walk_up"); bit Direction::Up.bit(), [IY + FACING]; jr NZ, is_chosen;
        ld A, usual_animation("walk_down"); bit Direction::Down.bit(), [IY + FACING]; jr NZ, is_chosen;
        ld A, usual_animation("walk");
        label is_chosen;
        cp [IY + PLAYING]; ret Z;
        ld [IY + PLAYING], A; res HAS_PLAYED, [IY + TRAITS];
        label restart;
        ld A, [IY + PLAYING]; add A, A;               // That drops ONCE.
        add A, ANIMATIONS - 2; call LOOK_UP;
        inc HL; ld H, [HL]; ld L, A;
        label begin_step;
        append store(STEP, Pair::HL);
        ld A, [HL]; ld [IY + STEP_TIME], A;
        ret;

        label ADVANCE;
        dec [IY + STEP_TIME]; ret NZ;
        label next_step;
        ld A, STEP_BYTES; call LOOK_UP;
        append load(Pair::HL, STEP); append add_a_to_hl();
        ld A, [HL]; or A; jr NZ, begin_step;
        set HAS_PLAYED, [IY + TRAITS];
        bit ONCE.ilog2(), [IY + PLAYING]; jr Z, restart;
        inc [IY + STEP_TIME];                         // The last step lasts for ever.
        ret;

        label POSE;
        ld A, [IY + HIDDEN]; or A; ret NZ;
        call IS_NEAR; ret NZ;
        call PLACE; call choose;
        bit REELING, [IY + HALTS]; jr Z, in_own_colours;
        ld A, [IY + ANIMATION]; cp usual_animation("die") | ONCE; jr Z, in_own_colours;
        ld A, [IY + REEL_TIME]; cp 2; jr C, in_own_colours;   // It has not begun to reel, or lingers.
        and stage.blink(); jr NZ, in_own_colours;
        ld A, FLASH; call LOOK_UP; or A; ret Z;
        jr in_colours;
        label in_own_colours;
        ld A, [IY + COLOURS];
        label in_colours;
        ld E, A; append frame;
        scf; ret;

        label STILL;
        push BC; pop IY;
        label SHOW;
        call POSE; ret NC;
        append view::draw(stage, (0, 0));
    }
}
