//! An actor's two timers: the one that a waiting handler sets, and the one that repeats.
//!
//! The repeating one lies in the actor's slot, since only a class that hears it counts it down.

use beamsmith_z80::prelude::*;

use super::notices::POST;
use crate::actor::*;
use crate::objects::slots::TIMER;

/// The `WAIT` of actor BC, at HL, has run out. Changes AF and DE.
pub const WAIT_IS_OVER: Label = Label::named("kit_wait_is_over");
const TIMER_IS_UP: Label = Label::named("kit_timer_is_up");

/// Counts a picture for the repeating timer of actor BC, in slot L. Changes AF, H and IY.
pub fn tick() -> Code {
    code! { ld H, TIMER.page(); dec [HL]; call Z, TIMER_IS_UP; }
}

/// For a game with so many records.
pub fn routines(actors: usize) -> [Code; 4] {
    locals!(is_not_due, is_done);
    let list = code! { label DUE_END; dw DUE; label DUE; ds 2 * actors; };
    let wait_is_over = code! {
        label WAIT_IS_OVER;
        push HL;
        ld DE, LONG_WAIT - WAIT; add HL, DE;
        ld A, [HL]; or A; jr NZ, is_not_due;
        ld [HL], IS_DUE;                              // So it joins the list only once.
        ld HL, [DUE_END];
        ld [HL], C; inc HL; ld [HL], B; inc HL;
        ld [DUE_END], HL;
        pop HL;
        ret;
        label is_not_due;
        jp M, is_done;                                // It is off.
        dec [HL];
        label is_done;
        pop HL;
        ret;
    };
    let timer_is_up = code! {
        label TIMER_IS_UP;
        dec L; ld A, [HL]; inc L; ld [HL], A;         // It starts again.
        or A; ret Z;
        ld A, [BC]; and 1 << FROZEN; ret NZ;
        push BC; pop IY;
        or [IY + HEALTH]; ret Z;                      // It has died.
        ld A, Notice::Timer.mask(); jp POST;
    };
    let set_timer = code! {
        label SET_TIMER;
        push HL; pop IY;
        inc [IY + CLASS]; dec [IY + CLASS]; ret Z;
        ld L, [IY + SLOT]; ld H, TIMER.page();
        ld [HL], A; dec L; ld [HL], A;
        ret;
    };
    [list, wait_is_over, timer_is_up, set_timer]
}
