//! Keeping packed pieces in the lines of the two bitmaps that are never shown.
//!
//! The screens take turns, so each shows only four lines of every eight: bank 5's where bits 5 and 10 of the
//! address agree, and bank 7's where they differ. The rest is free, in **runs** of 32 bytes.
//!
//! The loader needs both screens, so those pieces are loaded into the room for levels, and moved at the start.

use beamsmith_game_api::Module;
use beamsmith_game_api::entry::PAGE_BANK;
use beamsmith_z80::prelude::*;

use super::always;
use crate::buffer;
use crate::design::Design;
use crate::memory::{LOW_BANK, LOW_SCREEN, SHADOW_BANK, WINDOW};

/// Moves the pieces from [`LOADED`] to their places.
pub const HIDE_PIECES: Label = Label::named("hide_pieces");
/// Copies A runs, from the one at HL, to the end of the buffer. Points HL at them there, and keeps DE.
pub const GATHER: Label = Label::named("gather_piece");
/// Where the loader puts each screen's pieces in turn.
pub const LOADED: Label = Label::named("hidden_pieces");
/// A number: how many runs each screen has there.
pub const RUNS: Label = Label::named("hidden_runs");
pub const RUN_BYTES: usize = 32;
/// The most runs that one piece takes. They are gathered clear of what it unpacks to.
pub const LONGEST_PIECE: usize = 22;
/// Each screen's bank and address.
pub const SCREENS: [(Bank, Address); 2] = [(LOW_BANK, LOW_SCREEN), (SHADOW_BANK, WINDOW)];

/// The addresses of the hidden runs of a screen. A third of it that a panel reaches into has none.
pub fn runs(design: &Design, screen: Address) -> impl Iterator<Item = Address> {
    const ROWS_PER_THIRD: u32 = 16;
    let end = (design.buffer.height / ROWS_PER_THIRD * 2_048) as u16;
    let is_hidden = move |offset: &u16| ((offset >> 5 ^ offset >> 10) & 1 == 1) == (screen == LOW_SCREEN);
    (0..end).step_by(RUN_BYTES).filter(is_hidden).map(move |offset| screen + offset)
}

/// What the hidden lines of both screens hold, if the design uses them.
pub fn bytes(design: &Design) -> usize {
    usize::from(design.hides_pieces()) * SCREENS.len() * runs(design, LOW_SCREEN).count() * RUN_BYTES
}

/// How much of the buffer is left for unpacking a hidden piece.
pub fn reach(design: &Design) -> usize {
    design.buffer.size() - LONGEST_PIECE * RUN_BYTES
}

pub fn module(design: &Design) -> Module {
    let [find_run, is_low, gather, hide, scatter] =
        ["find_run", "is_low", "gather", "hide", "scatter"].map(Label::local);
    let (mut code, gathered) = (Code::new(), buffer::START + reach(design) as u16);
    z80! { code;
        comment "Moves HL on to a hidden run, unless it is at one. Changes AF and BC.";
        label find_run;
        ld A, H; rlca; rlca; rlca; xor L;      // Bit 5 is set if the address's bits 5 and 10 differ.
        bit 7, H; jr Z, is_low; cpl;
        label is_low;
        and RUN_BYTES; ld BC, RUN_BYTES; ret NZ;
        add HL, BC; jr find_run;

        label GATHER;
        push DE; ld DE, gathered;
        label gather;
        push AF; call find_run; ldir; pop AF;
        dec A; jr NZ, gather;
        pop DE; ld HL, gathered;
        ret;

        label HIDE_PIECES;
        ld HL, LOADED; ld DE, LOW_SCREEN; call hide;
        ld DE, WINDOW;
        comment "Moves one screen's pieces from HL to the screen at DE, and leaves HL past them.";
        label hide;
        ld A, LOADED.bank(); call PAGE_BANK;
        push DE; push HL;
        ld HL, RUNS;
    }
    code.extend(vec![instr!(add HL, HL); RUN_BYTES.ilog2() as usize]);
    z80! { code;
        ld B, H; ld C, L; pop HL;
        ld DE, buffer::START; ldir;            // By way of the buffer, since both banks are paged.
        ex [SP], HL;
        ld A, SHADOW_BANK; call PAGE_BANK;
        ld DE, buffer::START; ld A, RUNS;
        label scatter;
        push AF; call find_run; ex DE, HL; ldir; ex DE, HL; pop AF;
        dec A; jr NZ, scatter;
        pop HL;
        ret;
    }
    always("the hidden lines", code)
}
