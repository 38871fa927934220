//! [`Timeline`](super::Timeline) in Z80 code, for either machine.
//!
//! A target adds [`module`] to its library, calls [`RESET`] as it enters a level, and calls [`STEP`] as it shows each
//! picture of one. The bytes [`TINT`], [`COLOUR`], [`STRENGTH`] and [`LIFT`] are then that picture's
//! [`Treatment`](super::Treatment).

use beamsmith_z80::prelude::*;

use super::{FULL_STRENGTH, MOST_LIFT};
use crate::entry::{FADE_IN, FADE_OUT, NO_TINT, SET_TINT, SHAKE};
use crate::runtime::always;
use crate::{Game, Module};

/// Ends all effects, and takes up the tint of level A. Changes F, BC and HL.
pub const RESET: Label = Label::named("reset_effects");
/// Works out the next picture's treatment. Changes AF, BC and HL.
pub const STEP: Label = Label::named("step_effects");
/// A byte, which [`COLOUR`] and [`STRENGTH`] follow. Only a game with filters has the three.
pub const TINT: Label = Label::named("picture_tint");
/// A byte.
pub const COLOUR: Label = Label::named("fade_colour");
/// A byte.
pub const STRENGTH: Label = Label::named("fade_strength");
/// A byte, which only a game with shake has.
pub const LIFT: Label = Label::named("picture_lift");
/// A byte, in a game with filters: the tint under which this level was entered.
pub const LEVEL_TINT: Label = Label::named("level_tint");

/// Four bytes: the fade's steps to come, whether it is a fade out, its pictures, and its credit towards a step.
const FADE: Label = Label::named("fade_state");
const SHAKES_LEFT: Label = Label::named("shakes_left");

/// The routines of the effects that a game uses.
pub fn module(game: &Game) -> Module {
    let (effects, [mut reset, mut step, mut rest]) = (&game.screen_effects, <[Code; 3]>::default());
    if effects.has_shake {
        z80! { reset; ld HL, SHAKES_LEFT; ld [HL], 0; }
        step.append(step_shake());
        z80! { rest; label SHAKE; ld [SHAKES_LEFT], A; ret; label SHAKES_LEFT; db 0; label LIFT; db 0; }
    }
    if effects.has_filters {
        let level_tints = Label::named("level_tints");
        z80! { reset;
            ld HL, 0; ld [FADE], HL;                       // A fade in that is over.
            ld C, A; ld B, H; ld HL, level_tints; add HL, BC; ld C, [HL];
            ld HL, TINT; ld [HL], C;
            ld HL, LEVEL_TINT; ld [HL], C;
        }
        step.append(step_fade());
        z80! { rest;
            append start_filters(effects.tints.len());
            label level_tints; bytes (0..game.levels.len()).map(|level| effects.tint_of(level)).collect::<Vec<_>>();
        }
    }
    let mut code = Code::new();
    z80! { code; label RESET; append reset; ret; label STEP; append step; ret; append rest; }
    always("screen effects", code)
}

fn start_filters(tints: usize) -> Code {
    let (mut code, [is_known, fade]) = (Code::new(), ["is_known", "start_fade"].map(Label::local));
    z80! { code;
        label SET_TINT; cp tints; jr C, is_known; ld A, NO_TINT;
        label is_known; ld [TINT], A; ret;

        label FADE_OUT; ld H, 1; jr fade;
        label FADE_IN; ld H, 0;
        label fade; ld C, A;
        cp 1; sbc A, A; cpl; and FULL_STRENGTH;            // A fade of no pictures is over at once.
        ld L, A; ld [FADE], HL;
        ld B, C; dec B; ld [FADE + 2], BC;
        ld A, E; and 7; ld [COLOUR], A; ret;

        label TINT; db NO_TINT; label COLOUR; db 0; label STRENGTH; db 0;
        label LEVEL_TINT; db NO_TINT;
        label FADE; ds 4;
    }
    code
}

/// Every other picture is lifted, by less as the shake dies away.
fn step_shake() -> Code {
    let (mut code, [lifted, counted]) = (Code::new(), ["lifted", "counted"].map(Label::local));
    z80! { code;
        ld HL, SHAKES_LEFT; ld A, [HL]; or A; jr Z, counted; dec [HL];
        label counted; ld C, A; and 1; jr Z, lifted;
        ld A, C; srl A; srl A; inc A;
        cp MOST_LIFT; jr C, lifted; ld A, MOST_LIFT;
        label lifted; ld [LIFT], A;
    }
    code
}

/// Each picture spends [`FULL_STRENGTH`] of the credit, and each step earns as much as the fade has pictures.
fn step_fade() -> Code {
    let (mut code, [is_in, earn, earned, done]) =
        (Code::new(), ["is_in", "earn", "earned", "faded"].map(Label::local));
    z80! { code;
        ld HL, [FADE]; ld A, L; dec H; jr NZ, is_in;
        ld A, FULL_STRENGTH; sub L;
        label is_in; ld [STRENGTH], A;
        inc L; dec L; jr Z, done;
        ld BC, [FADE + 2]; ld A, B; sub FULL_STRENGTH; jr NC, earned;
        label earn; dec L; add A, C; jr NC, earn;
        label earned; ld [FADE + 3], A; ld A, L; ld [FADE], A;
        label done;
    }
    code
}
