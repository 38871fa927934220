//! The Z80 routines that `z80/game/system.rs` declares: pages, keys and files.

use beamsmith_sprinter::{
    exe::runtime::{KEYS_ADDRESS, PAGE_TABLE, SYSTEM},
    hardware::{JOYSTICK, MATRIX, Window, dss},
};
use beamsmith_z80::prelude::*;

use super::protocol::{BUFFER_BYTES, File, MATRIX_KEYS, NO_FILE};
use crate::program::Program;

/// The file that F6 writes and F9 reads, in the current folder.
pub const SAVE_NAME: &str = "PRINCE.SAV";
/// The file of the hall of fame, in the current folder.
pub const HALL_NAME: &str = "PRINCE.HOF";
/// A file is written here first, so that a failure leaves the old one whole.
const DRAFT_NAME: &str = "PRINCE.TMP";
/// The old one waits here until the new one has its name.
const BACKUP_NAME: &str = "PRINCE.OLD";

/// Called with the program's next phase in A.
pub(super) const MARK: Label = Label::named("mark");
const SCAN_MATRIX: Label = Label::named("scan_matrix");
const KEYS_IN_A_ROW: usize = 5;

pub(crate) fn add(program: &mut Program) {
    let buffer = program.add_static("BUFFER", [0; BUFFER_BYTES]);
    let key_states = program.add_static("MATRIX_KEY_STATES", [0; MATRIX_KEYS]);
    program.name_address("AT_KEYS", Address(KEYS_ADDRESS));
    program.add_failure(Label::named("lack_level"), "The game's data lacks the next level.");
    program.exe.add_resident("small routines", small_routines());
    program.exe.add_resident("matrix", scan_matrix(key_states));
    program.exe.add_resident("files", files(buffer));
    program.exe.on_frame = Some(SCAN_MATRIX);
}

fn small_routines() -> Code {
    let (mut code, phase, window) = (Code::new(), Label::named("phase"), Window::W1);
    z80! { code;
        label MARK; ld [phase], A; ret;
        label phase; db 0;

        comment "One instruction, so that an interrupt cannot come between the read and the write.";
        label Label::named("forget_press"); res 7, [HL]; ret;

        comment "HL = offset, DE = destination, BC = length, A = bank";
        label Label::named("copy_from_bank");
        push HL; ld L, A; ld H, PAGE_TABLE.high();
        in_ A, [window.port()]; ex AF, AF; ld A, [HL]; out [window.port()], A;
        pop HL; set window.base().ilog2() - 8, H; ldir;
        ex AF, AF; out [window.port()], A;
        ret;
    }
    code
}

/// Keeps the states of the matrix's keys and the joystick's switches as the runtime keeps the AT keyboard's.
fn scan_matrix(key_states: Label) -> Code {
    let [rows, changed, key, up, next] = ["rows", "changed", "key", "up", "next"].map(Label::local);
    let (mut code, held) = (Code::new(), (1 << KEYS_IN_A_ROW) - 1);
    z80! { code; label SCAN_MATRIX; ld HL, rows; }
    for row in 0..MATRIX_KEYS / KEYS_IN_A_ROW {
        match 1_u8.checked_shl(row as u32) {
            Some(line) => z80! { code; ld A, !line; in_ A, [MATRIX]; cpl; },
            None => z80! { code; in_ A, [JOYSTICK]; },
        }
        z80! { code; and held; cp [HL]; ld DE, key_states + row * KEYS_IN_A_ROW; call NZ, changed; inc HL; }
    }
    z80! { code;
        ret;
        label changed; ld [HL], A; ex DE, HL; ld B, KEYS_IN_A_ROW;
        label key; rra; jr NC, up;
        bit 0, [HL]; jr NZ, next; ld [HL], 0x81; jr next;
        label up; res 0, [HL];
        label next; inc HL; djnz key;
        ex DE, HL; ret;
        label rows; bytes [0; MATRIX_KEYS / KEYS_IN_A_ROW];
    }
    code
}

fn files(buffer: Label) -> Code {
    let [save, hall, draft, backup, name] = ["save", "hall", "draft", "backup", "name"].map(Label::local);
    let [choose, close, delete, rename, failed, missing] =
        ["choose", "close", "delete", "rename", "failed", "missing"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        comment "HL = length, A = which file; gives A = 1 if it is written";
        label Label::named("write_file");
        push HL; call choose;
        ld HL, draft; xor A; ld C, dss::CREATE; call SYSTEM; pop DE; jr C, failed;
        push AF; ld HL, buffer; ld C, dss::WRITE; call SYSTEM; pop BC; call close; jr C, failed;
        ld HL, backup; call delete;
        ld HL, [name]; ld DE, backup; call rename;    // This fails harmlessly if there is no old one.
        ld HL, draft; ld DE, [name]; call rename;
        push AF;
        ld HL, backup; ld DE, [name]; call C, rename; // The old one comes back.
        pop AF; jr C, failed;
        ld HL, backup; call delete;
        ld A, 1; ret;
        label failed; ld HL, draft; call delete;
        xor A; ret;

        comment "A = which file; gives HL = its length";
        label Label::named("read_file");
        call choose; ld A, 1; ld C, dss::OPEN; call SYSTEM; jr C, missing;
        push AF; ld HL, buffer; ld DE, BUFFER_BYTES; ld C, dss::READ; call SYSTEM; pop BC;
        push DE; call close; pop HL; ret NC;
        ld HL, 0; note "unreadable, and so damaged";
        ret;
        label missing; ld HL, NO_FILE;
        ret;

        comment "Puts the name of file A in HL, and keeps it.";
        label choose; cp File::Save as u8;
        ld HL, save; ld [name], HL; ret Z;
        ld HL, hall; ld [name], HL; ret;

        comment "Closes handle B. Carry is set if it was already, or if this fails.";
        label close; push AF; ld A, B; ld C, dss::CLOSE; call SYSTEM; pop BC; ret C; rr C;
        ret;

        label delete; xor A; note "DSS 1.62 refuses to delete if bit 0 is set";
        ld C, dss::DELETE; jp SYSTEM;
        label rename; xor A; ld C, dss::RENAME; jp SYSTEM;
        label name; dw 0;
    }
    for (label, name) in [(save, SAVE_NAME), (hall, HALL_NAME), (draft, DRAFT_NAME), (backup, BACKUP_NAME)] {
        z80! { code; label label; bytes name; db 0; }
    }
    code
}
