//! The game's save file.
//!
//! ```text
//! "BSV", 1     the format and its version
//! a byte       how many bytes the game saved
//! those bytes
//! two bytes    the sum of all before them, and the sum of its running values
//! ```
//!
//! A save is written to a draft, which is read back before it takes the old one's place. If the machine stops between
//! the old one's going and the draft's renaming, the next save or load finishes that.

use beamsmith_game_api::Module;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::saves::*;
use beamsmith_z80::prelude::*;

use super::EACH_FRAME;
use crate::exe::runtime::SYSTEM;
use crate::hardware::{Window, dss};

const SIGNATURE: &[u8] = b"BSV\x01";
const HEAD_BYTES: usize = SIGNATURE.len() + 1;
const CHECK_BYTES: usize = 2;
const RET_OPCODE: u8 = 0xC9;
/// The file as it should be, whose bytes follow its head.
const IMAGE: Label = Label::named("save_image");
const SAVE_NAME: Label = Label::named("save_name");
const DRAFT_NAME: Label = Label::named("save_draft_name");
/// Reads the file named at HL into [`IMAGE`]. Sets carry unless it is whole, and of the length that was asked for.
const READ_FILE: Label = Label::named("read_save_file");
/// A byte: the length that was asked for.
const LENGTH: Label = Label::named("save_length");
/// Puts the right head on [`IMAGE`]. Gives its check in BC, the check's place in HL, and the file's size in DE.
const SEAL: Label = Label::named("seal_save");
/// Calls function C of DSS on handle B, and closes that. Sets carry if either fails, and keeps the function's DE.
const USE_AND_CLOSE: Label = Label::named("use_and_close");

/// The routines, for the program of this file name. DSS must be able to reach them.
pub fn module(program: &str) -> Module {
    let (mut code, [save, load, guarded, work, rename]) =
        (Code::new(), ["save", "load", "guarded", "work", "rename_draft"].map(Label::local));
    z80! { code;
        label SAVE_BYTES; ld HL, save; jr guarded;
        label LOAD_BYTES; ld HL, load;
        label guarded;
        ld [LENGTH], A; ld [work + 1], HL;
        ld A, RET_OPCODE; ld [EACH_FRAME], A;               // It needs fast RAM, which DSS takes away.
        in_ A, [Window::W1.port()]; ld C, A;
        in_ A, [Window::W3.port()]; ld B, A; push BC;
        ld HL, SAVE_NAME; ld A, 1; ld C, dss::OPEN; call SYSTEM;
        push AF; ld C, dss::CLOSE; call NC, SYSTEM; pop AF;
        call C, rename;
        label work; call 0;
        pop BC;
        ld A, C; out [Window::W1.port()], A;
        ld A, B; out [Window::W3.port()], A;
        ld A, super::NOP_OPCODE; ld [EACH_FRAME], A;
        ret;

        label save;
        call SEAL; ld [HL], C; inc HL; ld [HL], B;
        push DE; ld HL, DRAFT_NAME; xor A; ld C, dss::CREATE; call SYSTEM; pop DE; ret C;
        ld B, A; ld C, dss::WRITE; call USE_AND_CLOSE; ret C;
        ld HL, DRAFT_NAME; call READ_FILE; ret C;
        xor A; ld HL, SAVE_NAME; ld C, dss::DELETE; call SYSTEM;    // DSS 1.62 refuses if bit 0 of A is set.
        label rename;
        ld HL, DRAFT_NAME; ld DE, SAVE_NAME; ld C, dss::RENAME; jp SYSTEM;

        label load;
        ld HL, SAVE_NAME;
        append read_file();
        append seal();
        append use_and_close();
        label LENGTH; db 0;
    }
    let stem = program.split('.').next().unwrap_or(program);
    z80! { code;
        label SAVE_NAME; bytes format!("{stem}.{SAVE_EXTENSION}\0");
        label DRAFT_NAME; bytes format!("{stem}.TMP\0");
        label IMAGE; ds HEAD_BYTES;
        label SAVED_BYTES; ds MOST_SAVED + CHECK_BYTES + 1;
    }
    always("saving", code)
}

/// [`READ_FILE`]. A wrong head fails the check, since the sums are made over the right one.
fn read_file() -> Code {
    let mut code = Code::new();
    z80! { code;
        label READ_FILE;
        ld A, 1; ld C, dss::OPEN; call SYSTEM; ret C;
        ld B, A; ld DE, HEAD_BYTES + MOST_SAVED + CHECK_BYTES + 1;
        ld C, dss::READ; call USE_AND_CLOSE; ret C;
        push DE; call SEAL;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        or A; sbc HL, BC;
        pop HL; scf; ret NZ;
        or A; sbc HL, DE; ret Z;
        scf; ret;
    }
    code
}

fn seal() -> Code {
    let (mut code, next) = (Code::new(), Label::local("next_byte"));
    z80! { code; label SEAL; ld HL, IMAGE; }
    SIGNATURE.iter().for_each(|&byte| z80! { code; ld [HL], byte; inc HL; });
    z80! { code;
        ld A, [LENGTH]; ld [HL], A;
        ld L, A; ld H, 0; ld DE, HEAD_BYTES; add HL, DE; push HL;
        ex DE, HL; ld HL, IMAGE; ld BC, 0;
        label next;
        ld A, C; add A, [HL]; ld C, A;
        add A, B; ld B, A;
        inc HL; dec DE; ld A, D; or E; jr NZ, next;
        pop DE; inc DE; inc DE;
        ret;
    }
    code
}

fn use_and_close() -> Code {
    let mut code = Code::new();
    z80! { code;
        label USE_AND_CLOSE;
        push BC; ld A, B; ld HL, IMAGE; call SYSTEM; pop BC;
        push DE; push AF; ld A, B; ld C, dss::CLOSE; call SYSTEM;
        pop BC; pop DE; ret C;
        rr C;                                               // The function's carry.
        ret;
    }
    code
}
