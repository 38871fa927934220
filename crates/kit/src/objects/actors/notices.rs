//! The queue of actors to which something has happened, and the things that can.
//!
//! An actor is in the queue, once, for as long as its `NOTICES` are not zero.

use beamsmith_game_api::input::Control;
use beamsmith_z80::prelude::*;

use super::registers::{ACTOR, load, store};
use crate::actor::*;
use crate::objects::animators::CLOCK;
use crate::objects::entry::TALK;
use crate::objects::shots::RELOADING;
use crate::setup::Setup;
use crate::state::CONTROLS_PRESSED;

/// Gives actor IY the notices in A. Changes AF.
pub const POST: Label = Label::named("kit_post_notice");
/// Empties the queue. Changes HL.
pub const EMPTY_QUEUE: Label = Label::named("kit_empty_queue");
/// The hero touches the current actor, which is left in IY. Changes AF.
pub const FEEL_HERO: Label = Label::named("kit_feel_hero");
/// A word: an actor that the hero could talk to in the last picture, or 0.
pub const TALKER: Label = Label::named("kit_talker");
/// A word: the first actor in the queue, or 0.
const FIRST: Label = Label::named("kit_first_in_queue");
/// A word: the address of the link that ends the queue.
const LAST_LINK: Label = Label::named("kit_last_in_queue");
/// Takes the place of the notices of an actor that ends while it is in the queue.
pub const WITHDRAWN: u8 = 0x80;
/// The press that starts a talk must not shoot too.
const HOLSTERED_SECONDS: f64 = 0.3;

pub fn routines(setup: Setup) -> Vec<Code> {
    let variables = code! {
        label FIRST; dw 0;
        label LAST_LINK; dw FIRST;
        label TALKER; dw 0;
    };
    vec![variables, post(), next_notice(), feel_hero(), hurt(), talk(setup)]
}

fn post() -> Code {
    locals!(is_queued);
    code! {
        label POST;
        inc [IY + NOTICES]; dec [IY + NOTICES]; jr NZ, is_queued;
        push HL; push DE;
        push IY; pop DE;
        ld HL, [LAST_LINK]; ld [HL], E; inc HL; ld [HL], D;   // It joins the queue,
        ld HL, NEXT_IN_QUEUE; add HL, DE; ld [LAST_LINK], HL;
        inc HL; ld [HL], 0;                                   // which its own link now ends.
        pop DE; pop HL;
        label is_queued;
        or [IY + NOTICES]; ld [IY + NOTICES], A;
        ret;
    }
}

fn next_notice() -> Code {
    locals!(has_more);
    code! {
        label NEXT_NOTICE;
        ld HL, [FIRST]; ld A, H; or A; ld L, A; ret Z;        // No record is in the first page.
        ld DE, [FIRST]; ld HL, NOTICES; add HL, DE;
        ld C, [HL]; ld [HL], 0;
        inc HL; ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        ld [FIRST], HL;
        ld A, H; or A; jr NZ, has_more;
        call EMPTY_QUEUE;
        label has_more;
        ld A, C; and !WITHDRAWN; jr Z, NEXT_NOTICE;
        ex DE, HL;
        ret;

        label EMPTY_QUEUE;
        ld HL, 0; ld [FIRST], HL;
        ld HL, FIRST; ld [LAST_LINK], HL;
        ret;
    }
}

/// A touch is noticed as it begins.
fn feel_hero() -> Code {
    code! {
        label FEEL_HERO;
        ld IY, [ACTOR];
        push HL; push DE;
        append load(Pair::DE, TOUCHED_AT);
        ld HL, [CLOCK]; append store(TOUCHED_AT, Pair::HL);
        scf; sbc HL, DE;                                      // Zero, if that was the last picture.
        pop DE; pop HL;
        ret Z;
        ld A, Notice::Touch.mask(); jp POST;
    }
}

/// [`HURT`], which changes only AF and IY. The reeling starts in the actor's next turn.
fn hurt() -> Code {
    locals!(is_alive, has_health, tell);
    code! {
        label HURT;
        push HL; pop IY;
        inc [IY + CLASS]; dec [IY + CLASS]; ret Z;
        bit IS_IMMORTAL, [IY + TRAITS]; jr NZ, tell;
        bit REELING, [IY + HALTS]; jr Z, is_alive;
        inc [IY + HEALTH]; dec [IY + HEALTH]; ret Z;          // It dies only once.
        label is_alive;
        set REELING, [IY + HALTS]; ld [IY + REEL_TIME], 0;
        sub [IY + HEALTH]; jr C, has_health;
        ld [IY + HEALTH], 0;
        ld A, Notice::Hit.mask() | Notice::Death.mask(); jp POST;
        label has_health;
        neg; ld [IY + HEALTH], A;
        label tell;
        ld A, Notice::Hit.mask(); jp POST;
    }
}

fn talk(setup: Setup) -> Code {
    let controls = Control::Fire.mask() | if setup.is_platformer() { Control::Up.mask() } else { 0 };
    code! {
        label TALK;
        ld A, [TALKER + 1]; or A; ret Z;
        ld HL, CONTROLS_PRESSED; ld A, [HL]; and controls; ret Z;
        xor [HL]; ld [HL], A;                                 // The hero does not get that press.
        ld A, setup.stage.pictures(HOLSTERED_SECONDS); ld [RELOADING], A;
        push IY;
        ld IY, [TALKER]; ld A, Notice::Talk.mask(); call POST;
        pop IY;
        ret;
    }
}
