//! The resident part for other engines: the driver, a loader, and entries for assembly and for C.

use beamsmith_files::limits::BLIT_FILE_PAGES;
use beamsmith_z80::prelude::*;

use super::signature;
use crate::{
    blit::{Windows, driver::*},
    hardware::{Window, bios, dss},
    paged_file::{self, HANDLE, READ, READ_PAGES},
};

const LOAD: Label = Label::named("bs_load");
const FREE: Label = Label::named("bs_free");
const PALETTE: Label = Label::named("bs_set_palette");
const COLUMNS: Label = Label::named("bs_clip_columns");
const ROWS: Label = Label::named("bs_clip_rows");
const FRAME_ENTRIES: [(Label, Label); 3] =
    [(Label::named("bs_draw"), DRAW), (Label::named("bs_erase"), ERASE), (Label::named("bs_stamp"), STAMP)];
const CLIP: Label = Label::named("bs_clip");

/// The address of the handle in use.
const CURRENT: Label = Label::named("blit_current");
const ROUTINE: Label = Label::named("blit_routine");
const WITH_FRAME: Label = Label::named("blit_with_frame");
/// Makes the handle at HL hold nothing.
const FORGET: Label = Label::named("blit_forget");
const SYSTEM: Label = Label::named("blit_system");

/// A handle is a block, a count of frames (a word), the palette's first colour, count, address (a word)
/// and page, and then the list of pages. The file has the same fields, with a count of pages for the block.
const FIELDS: usize = 8;

/// What [`LOAD`] returns.
enum Outcome {
    Loaded,
    CannotOpen,
    WrongFile,
    NoMemory,
    CutShort,
}

fn for_c(label: Label) -> Label {
    Label::global(format!("_{label}"))
}

/// The labels that C calls.
pub fn entries_for_c() -> impl Iterator<Item = Label> {
    [LOAD, FREE, PALETTE, CLIP].into_iter().chain(FRAME_ENTRIES.map(|(entry, _)| entry)).map(for_c)
}

pub fn code(windows: Windows, with_c: bool) -> Code {
    let driver = Driver { windows, after: None };
    let mut code = driver.frame_routines();
    if with_c {
        c_entries(&mut code);
    } else {
        assembly_entries(&mut code);
    }
    with_frame(&mut code);
    palette(&mut code, &driver);
    load(&mut code, windows);
    // DSS needs window 0 for itself while it reads.
    let window = if windows.pages == Window::W0 { windows.video } else { windows.pages };
    z80! { code;
        append paged_file::reader(window, SYSTEM);
        comment "HL = handle.";
        label FREE; ld A, [HL]; or A; ret Z; call FORGET; ld C, dss::FREE;
        label SYSTEM; push IX; push IY; rst dss::ENTRY; pop IY; pop IX; ret;
        label FORGET; ld B, 0; ld [HL], B; inc HL; ld [HL], B; inc HL; ld [HL], B; ret;
    }
    code
}

/// Runs on into [`with_frame`].
fn assembly_entries(code: &mut Code) {
    let chosen = Label::local("blit_chosen_routine");
    z80! { code;
        equ Label::named("BS_ATLAS_BYTES"), FIELDS + BLIT_FILE_PAGES + 1;
        equ Label::named("BS_SCREEN_1"), 1;
        equ Label::named("BS_MIRRORED"), 2;
        comment "DE = the first column or row to draw in, HL = the first past it.";
        equ COLUMNS, CLIP_COLUMNS; equ ROWS, CLIP_ROWS;
        comment "IX = handle, HL = frame, DE = x, BC = y, A = BS_SCREEN_1 and BS_MIRRORED as wanted.";
    }
    for (entry, routine) in FRAME_ENTRIES {
        z80! { code; label entry; push HL; ld HL, routine; jr chosen; }
    }
    code.items.pop(); // the last entry needs no jump
    z80! { code; label chosen; ld [ROUTINE + 1], HL; ld [CURRENT], IX; pop HL; }
}

/// SDCC's register convention suits the routines that take a handle in HL. The others' arguments are on
/// the stack, the first on top, and are taken off here.
fn c_entries(code: &mut Code) {
    let [frame, back] = ["blit_frame_for_c", "blit_back_to_c"].map(Label::local);
    for routine in [LOAD, FREE, PALETTE] {
        z80! { code; equ for_c(routine), routine; }
    }
    for (entry, routine) in FRAME_ENTRIES {
        z80! { code; label for_c(entry); ld HL, routine; jr frame; }
    }
    code.items.pop(); // the last entry needs no jump
    z80! { code;
        label frame;
        ld [ROUTINE + 1], HL; pop HL; ld [back + 1], HL; pop HL; ld [CURRENT], HL;
        pop HL; pop DE; pop BC; dec SP; pop AF; call WITH_FRAME;
        label back; jp 0;

        label for_c(CLIP);
        pop HL; ld [back + 1], HL;
        pop DE; pop HL; ex [SP], HL; call CLIP_COLUMNS;
        pop DE; pop HL; call CLIP_ROWS; jr back;
    }
}

fn with_frame(code: &mut Code) {
    let handle = Label::local("blit_handle");
    z80! { code;
        label WITH_FRAME;
        push BC; push HL; call SELECT_SCREEN;
        note "which also shifts A right";
        label handle; equ CURRENT, handle + 1; ld HL, 0;
        inc HL; ld C, [HL]; inc HL; ld B, [HL]; push BC;
        ld BC, FIELDS - 2; add HL, BC; ld [ATLAS], HL;
        pop BC; pop HL; or A; sbc HL, BC; add HL, BC; pop BC; ret NC;
        note "there is no such frame";
        rra; adc HL, HL;
        label ROUTINE; jp 0;
    }
}

fn palette(code: &mut Code, driver: &Driver) {
    z80! { code;
        comment "HL = handle.";
        label PALETTE;
        ld A, [HL]; or A; ret Z;
        append driver.enter();
        inc HL; inc HL; inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL; push BC;
        ld C, [HL]; inc HL; ld B, 0; add HL, BC; ld A, [HL]; out [driver.windows.pages.port()], A;
        pop HL; inc D; dec D; jp Z, LEAVE;
        append driver.write_palette();
    }
}

fn load(code: &mut Code, windows: Windows) {
    let [expected, compare, close] = ["blit_signature", "blit_compare", "blit_close"].map(Label::local);
    let signature = signature(windows);
    z80! { code;
        comment "HL = handle, DE = the file's name. Returns A = 0, or the error that bsblit.h lists.";
        label LOAD;
        ld [CURRENT], HL; call FORGET; ex DE, HL;
        ld A, 1; ld C, dss::OPEN; call SYSTEM; ld [HANDLE], A; ld A, Outcome::CannotOpen as u8; ret C;
        comment "The header waits where the list of pages will go.";
        ld HL, [CURRENT]; ld DE, FIELDS; add HL, DE; push HL; ld E, signature.len() + FIELDS; call READ; pop HL;
        ld E, Outcome::WrongFile as u8; jr C, close;
        ld BC, expected; ld D, signature.len();
        label compare; ld A, [BC]; cp [HL]; jr NZ, close; inc BC; inc HL; dec D; jr NZ, compare;
        ld B, [HL]; ld A, B; dec A; cp BLIT_FILE_PAGES; jr NC, close;
        push HL; ld C, dss::ALLOCATE; call SYSTEM; pop HL; ld E, Outcome::NoMemory as u8; jr C, close;
        ld B, [HL]; push BC; ld [HL], A; ld DE, [CURRENT]; ld BC, FIELDS; ldir; ex DE, HL;
        push HL; push IX; push IY; ld C, bios::LIST_PAGES; rst bios::ENTRY; pop IY; pop IX; pop HL; pop BC;
        call READ_PAGES; ld E, Outcome::Loaded as u8; jr NC, close;
        ld HL, [CURRENT]; call FREE; ld E, Outcome::CutShort as u8;
        label close; push DE; ld A, [HANDLE]; ld C, dss::CLOSE; call SYSTEM; pop DE; ld A, E; ret;
        label expected; bytes &signature;
    }
}
