//! The Z80 routines that compiled scripts call.

use beamsmith_game_api::entry::{PAGE_BANK, PAGE_GAME};
use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;

/// Reads the word at HL in bank A into HL.
pub(crate) const READ_PAGED_WORD: Label = Label::named("read_paged_word");
/// Leaves the last picture on the screen for ever, after a mistake on a real machine.
pub(crate) const STOP: Label = Label::named("script_stop");
/// A byte: the level of a game without the kit, from 0.
const SCRIPT_LEVEL: Label = Label::named("script_level");
/// Finds a table that nothing holds. Takes a pool's record in HL, and gives the table in HL.
pub(crate) const NEW_TABLE: Label = Label::named("new_table");

/// Each of a pool's tables has a mark in the byte before it, and one more mark follows the last.
const FREE: u8 = 0;
const HELD: u8 = 1;
pub(crate) const END_OF_POOL: u8 = 2;

pub(crate) fn modules() -> Vec<Module> {
    let mut level = Code::new();
    z80! { level; label SCRIPT_LEVEL; db 0; label beamsmith_game_api::landmarks::SCRIPT_IS_FINISHED; db 0; }
    vec![
        Module::new("script stop", Home::Game, stop()),
        Module::new("new table", Home::Game, new_table()),
        Module::new("read a paged word", Home::Always, read_paged_word()),
        Module::new("script level", Home::Always, level),
    ]
}

/// The landmark, for a game that has no kit to define it.
pub(crate) fn cut() -> Module {
    let mut code = Code::new();
    z80! { code; label beamsmith_game_api::landmarks::CUT; ret; }
    Module::new("script cut", Home::Always, code)
}

fn read_paged_word() -> Code {
    let mut code = Code::new();
    z80! { code;
        label READ_PAGED_WORD;
        call PAGE_BANK;
        ld A, [HL];
        inc HL;
        ld H, [HL];
        ld L, A;
        jp PAGE_GAME;
    }
    code
}

fn stop() -> Code {
    let mut code = Code::new();
    z80! { code;
        label STOP;
        halt;
        jr STOP;
    }
    code
}

/// A pool's record is words:
///
/// ```text
/// next mark to try | bytes from mark to mark | first mark | (count, first address, stride)... | 0
/// ```
///
/// Each run in brackets is places that can hold one of its tables.
fn new_table() -> Code {
    let [start, search, found, sweep, clear, runs, holders, empty] =
        ["start", "search", "found", "sweep", "clear", "runs", "holders", "empty"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label NEW_TABLE;
        push HL;
        ex [SP], IX;
        label start;
        ld L, [IX + 0];
        ld H, [IX + 1];
        ld E, [IX + 2];
        ld D, [IX + 3];
        label search;
        ld A, [HL];
        cp HELD;
        jr C, found;
        jr NZ, sweep;
        add HL, DE;
        jr search;

        label found;
        ld [HL], HELD;
        ld [IX + 0], L;
        ld [IX + 1], H;
        inc HL; note "the table follows its mark";
        pop IX;
        ret;

        comment "None is known to be free: free them all, and take back those that are held.";
        label sweep;
        ld L, [IX + 4];
        ld H, [IX + 5];
        ld [IX + 0], L;
        ld [IX + 1], H;
        label clear;
        ld [HL], FREE;
        add HL, DE;
        bit 1, [HL]; note "only the end's mark has it";
        jr Z, clear;
        push IX;
        label runs;
        ld DE, 6; note "the head is as long as a run";
        add IX, DE;
        ld C, [IX + 0];
        ld B, [IX + 1];
        ld L, [IX + 2];
        ld H, [IX + 3];
        ld A, B;
        or C;
        jr NZ, holders;
        pop IX;
        jr start;

        label holders;
        ld E, [HL];
        inc HL;
        ld A, [HL];
        dec HL;
        or A; note "no table is in the first page";
        jr Z, empty;
        ld D, A;
        dec DE;
        ld A, HELD;
        ld [DE], A;
        label empty;
        ld E, [IX + 4];
        ld D, [IX + 5];
        add HL, DE;
        dec BC;
        ld A, B;
        or C;
        jr NZ, holders;
        jr runs;
    }
    code
}
