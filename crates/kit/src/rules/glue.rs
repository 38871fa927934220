//! The Z80 code around the rules: paging for their calls, announcing events, and the ways in for users' code.

use beamsmith_game_api::Event;
use beamsmith_game_api::entry::{HOLD_SHOTS, PAGE_BANK, PAGE_GAME, PAGE_MAP, PAGED_BANK};
use beamsmith_z80::prelude::*;

use super::context::Links;
use crate::asm::when;
use crate::state::*;

/// One of the rules' functions that runs beside something else than its caller does.
pub struct Crossing {
    /// What the rules call.
    pub from: Label,
    /// The function. It gets DE.
    pub to: Label,
}

const fn crossing(from: &'static str, to: &'static str) -> Crossing {
    Crossing { from: Label::named(from), to: Label::named(to) }
}

/// From beside the game's data to beside the map.
pub const TO_THE_MAP: [Crossing; 2] =
    [crossing("kit_far_play", "kit_play"), crossing("kit_far_look_on", "kit_look_on")];
/// From beside the map to beside the game's data.
pub const TO_THE_DATA: [Crossing; 4] = [
    crossing("kit_far_act", "kit_act"),
    crossing("kit_far_do_chore", "kit_do_chore"),
    crossing("kit_far_travel", "kit_travel"),
    crossing("kit_far_tend_tiles", "kit_tend_tiles"),
];

/// The rules' own forms of the routines that other code calls. These keep no register.
pub const TAKE_HIT: Label = Label::named("kit_take_hit");
pub const SCORE_POINTS: Label = Label::named("kit_add_score");
pub const STAND_STILL: Label = Label::named("kit_stand_still");
pub const DISMISS_SIGN: Label = Label::named("kit_dismiss_sign");
pub const PRINT_OWN_TEXT: Label = Label::named("kit_print_own_text");
const TOUCHED_CELL: Label = Label::named("touched_cell");
/// Calls the hook at HL with the game's bank paged in, and the touched cell in E, D and C. Changes AF and HL.
const CALL_HOOK: Label = Label::named("kit_call_hook");

/// The routine that plays an event's sound and calls its hook. It keeps every register.
pub fn announcer(event: Event) -> Label {
    Label::global(format!("kit_on_{}", event.name()))
}

/// Announces an event, if anything listens. It keeps every register.
pub fn announce(links: &Links, event: Event) -> Code {
    when(links.hears(event), code! { call announcer(event); })
}

/// Calls one of the rules' functions, and returns. Changes AF and HL.
fn keeping_registers(function: Label) -> Code {
    code! {
        push BC; push DE; push IX; push IY;
        ex AF, AF; push AF;
        call function;
        pop AF; ex AF, AF;
        pop IY; pop IX; pop DE; pop BC;
        ret;
    }
}

pub fn routines(links: &Links, has_shots: bool) -> Vec<Code> {
    locals!(jump, hurt, hold);
    let cross = |Crossing { from, to }, there, back| code! { label from; call there; call to; jp back; };
    // The renderer's shots then stand still until the objects next move.
    let hold_shots = when(has_shots, code! { push AF; push BC; ld A, 1; call HOLD_SHOTS; pop BC; pop AF; });
    let mut routines = vec![
        code! { label CUT; append &hold_shots; ret; },
        code! { label ADD_SCORE; append keeping_registers(SCORE_POINTS); },
        code! { label RESTORE_TEXT; append keeping_registers(PRINT_OWN_TEXT); },
        code! {
            label HOLD_PICTURE; append keeping_registers(hold);
            label hold;
            append &hold_shots;
            ld A, [PAGED_BANK]; push AF;
            call PAGE_GAME; call DISMISS_SIGN;
            call PAGE_MAP; call STAND_STILL;
            pop AF; jp PAGE_BANK;
        },
        code! {
            label HURT_HERO;
            ld A, [HERO_SAFE]; or A; ret NZ;        // A crowd can call this many times a picture.
            push HL; call hurt; pop HL;
            ret;
            label hurt; append keeping_registers(TAKE_HIT);
        },
        code! {
            label CALL_HOOK;
            push BC; push DE; push IX; push IY;
            ld A, [PAGED_BANK]; push AF;
            call PAGE_GAME;
            ld DE, [TOUCHED_CELL]; ld A, [TOUCHED_VALUE]; ld C, A;
            call jump;
            pop AF; call PAGE_BANK;
            pop IY; pop IX; pop DE; pop BC;
            ret;
            label jump; jp [HL];
        },
    ];
    routines.extend(TO_THE_MAP.map(|crossing| cross(crossing, PAGE_MAP, PAGE_GAME)));
    routines.extend(TO_THE_DATA.map(|crossing| cross(crossing, PAGE_GAME, PAGE_MAP)));
    routines.extend(Event::ALL.iter().map(|&event| announcing(links, event)));
    routines
}

fn announcing(links: &Links, event: Event) -> Code {
    code! {
        label announcer(event);
        push AF; push HL;
        append links.effect(event).map_or_else(Code::new, |(play, effect)| code! { ld A, effect; call play; });
        append links.start_screen_effects(event);
        append when(links.has_hook(event), code! { ld HL, Label::named(event.hook()); call CALL_HOOK; });
        pop HL; pop AF;
        ret;
    }
}
