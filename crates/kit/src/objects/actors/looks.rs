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

use super::registers::{ACTOR, add_a_to_hl, load, store};
use crate::actor::*;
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
/// Puts the current actor's frame in DE and moves its animation on, or returns NZ if it is hidden. Leaves it
/// in IY. Changes AF and HL.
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
/// Two words: the least x and y of an actor that is near enough for its position to be told from a byte.
const WINDOW: Label = Label::named("kit_window");

pub fn window(axis: Axis) -> Value {
    WINDOW + 2 * axis as u8
}

/// The bits of a distance's high byte that are all zero inside the window.
pub fn outside_window(stage: Stage) -> u8 {
    !(stage.unit() as u8 - 1)
}

/// Centres the window on the screen. Changes DE and HL.
pub fn note_window(stage: Stage) -> Code {
    let mut code = Code::new();
    for (axis, camera) in [(Axis::X, CAMERA_X), (Axis::Y, CAMERA_Y)] {
        let margin = (256 * stage.unit() - stage.screen_along(axis)) as i32 / 2;
        z80! { code; ld HL, [camera]; ld DE, -margin; add HL, DE; ld [window(axis)], HL; }
    }
    code
}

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

pub fn routines(context: &Context) -> [Code; 4] {
    let look_up = code! {
        label LOOK_UP;
        append load(Pair::HL, LOOKS); append add_a_to_hl();
        ld A, [HL];
        ret;
    };
    [code! { label WINDOW; dw 0, 0; }, look_up, place(context.stage()), posing(context.stage())]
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
    locals!(choose, is_chosen, restart, begin_step, frame, in_own_colours, in_colours);
    let return_unless_near = |axis: Axis| {
        code! {
            append load(Pair::HL, axis.of(ALONG).position);
            ld DE, [window(axis)]; or A; sbc HL, DE;
            ld A, H; and outside_window(stage); ret NZ;
        }
    };
    code! {
        label ANIMATE;
        ld IY, [ACTOR];
        ld A, [IY + HIDDEN]; or A; ret NZ;
        call choose;
        ld A, [IY + COLOURS]; call frame;
        call ADVANCE;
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
        ld A, STEP_BYTES; call LOOK_UP;
        append load(Pair::HL, STEP); append add_a_to_hl();
        ld A, [HL]; or A; jr NZ, begin_step;
        set HAS_PLAYED, [IY + TRAITS];
        bit ONCE.ilog2(), [IY + PLAYING]; jr Z, restart;
        inc [IY + STEP_TIME];                         // The last step lasts for ever.
        ret;

        label frame;                                  // Puts the step's handle for colours A in DE.
        add A, A; add A, A; ld E, A;
        ld A, [IY + FACING]; and Direction::Left.mask();      // That is the size of a handle.
        scf; adc A, E;
        append load(Pair::HL, STEP); append add_a_to_hl();
        ld E, [HL]; inc HL; ld D, [HL];
        ret;

        label POSE;
        ld A, [IY + HIDDEN]; or A; ret NZ;
        append return_unless_near(Axis::X);
        append return_unless_near(Axis::Y);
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
        call frame;
        scf; ret;

        label STILL;
        push BC; pop IY;
        label SHOW;
        call POSE; ret NC;
        append view::draw(stage, (0, 0));
    }
}
