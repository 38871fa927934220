//! Telling the owner of an unknown machine why the picture may be wrong.
//!
//! A snapshot has no system variables, so the words are drawn with the ROM's letters but not with its routines.

use beamsmith_z80::prelude::*;

use super::detect::{DOUBT, TOO_FAST};
use crate::buffer;
use crate::memory::{BITMAP_BYTES, LOW_SCREEN};

const UNKNOWN_TIMING: &str = "Not the timing of a 128K, +2,   +3, Pentagon or Scorpion.";
const TURBO: &str = "This machine is too fast. Switchturbo off, and load again.";
const GO_ON: &str = "The picture may be wrong.       Press a key to go on.";
/// Each message is padded to two lines.
const MESSAGE_CELLS: u8 = 64;
/// Where the letter of code 0 would be: the ROM's font starts with the space, at 0x3D00.
const ROM_FONT: Address = Address(0x3C00);
const BRIGHT_WHITE_ON_RED: u8 = 0x57;
/// The top third of the bitmap, which may hold some of the game.
const COVERED_BYTES: u16 = BITMAP_BYTES / 3;

/// If [`DOUBT`] is set, says why and waits for a key. Changes AF, BC, DE, HL and the start of the buffer.
pub fn if_in_doubt() -> Code {
    let [print, next_cell, is_letter, next_line, wait, done] =
        ["print", "next_cell", "is_letter", "next_line", "wait_for_key", "warned"].map(Label::local);
    let [unknown, turbo, go_on, chosen, restore] =
        ["unknown_timing", "turbo", "go_on", "message_chosen", "restore_screen"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld A, [DOUBT]; or A; jp Z, done;
        ld HL, LOW_SCREEN; ld DE, buffer::START; ld BC, COVERED_BYTES; ldir;
        ld HL, unknown; cp TOO_FAST; jr NZ, chosen; ld HL, turbo;
        label chosen; ld E, 0; call print;
        ld HL, go_on; call print;
        label wait; xor A; in_ A, [0xFE]; cpl; and 0x1F; jr Z, wait;   // Every half-row at once.
        jp restore;

        comment "Prints the message at HL from cell E on, and leaves E past its two lines.";
        label print; ld C, MESSAGE_CELLS;
        label next_cell; ld A, [HL]; inc HL;
        or A; jr NZ, is_letter; dec HL; ld A, b' ';                    // Spaces follow the message's end.
        label is_letter; push HL;
        ld L, A; ld H, 0; add HL, HL; add HL, HL; add HL, HL;
        ld A, H; add A, ROM_FONT.0 >> 8; ld H, A;
        ld D, LOW_SCREEN.0 >> 8; ld B, 8;
        label next_line; ld A, [HL]; ld [DE], A; inc HL; inc D; djnz next_line;
        ld D, (LOW_SCREEN.0 + BITMAP_BYTES) >> 8; ld A, BRIGHT_WHITE_ON_RED; ld [DE], A;
        pop HL; inc E; dec C; jr NZ, next_cell;
        ret;

        label unknown; bytes UNKNOWN_TIMING; db 0;
        label turbo; bytes TURBO; db 0;
        label go_on; bytes GO_ON; db 0;
        label restore; ld HL, buffer::START; ld DE, LOW_SCREEN; ld BC, COVERED_BYTES; ldir;
        label done;
    }
    code
}
