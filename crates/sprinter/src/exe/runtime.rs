//! The labels of the runtime, and its code for starting and stopping.
//!
//! The runtime stays in window 2 and runs in interrupt mode 2. The program may map what it likes in the
//! other windows. Unless a routine says otherwise it changes AF, BC, DE and HL, and keeps the windows.

pub use beamsmith_game_api::landmarks::PAGE_TABLE;
use beamsmith_z80::prelude::*;

use super::{
    Executable, STACK_TOP, interrupt,
    pages::{self, READ_PAGES, SECTOR_COUNTS},
};
use crate::{
    blit::{
        driver::{SELECT_SCREEN, SET_PALETTE},
        screen::FILL_SCREEN,
    },
    hardware::*,
    paged_file::HANDLE,
};

/// The program's own routine, called once its pages are loaded. It returns the exit code in A.
pub const MAIN: Label = Label::named("main");
/// Clears both screens to colour 0, makes that black, shows screen 0 in 320x256 and chooses screen 1 to draw on.
pub const ENTER_GRAPHICS: Label = Label::named("enter_graphics");
/// Waits until A frames have begun since the last wait ended and the beam is below the picture.
/// Returns the number that have in A, and with interrupts on.
pub const WAIT_FRAMES: Label = Label::named("wait_frames");
/// Does [`WAIT_FRAMES`], shows the other screen, and chooses the one that is now hidden to draw on.
pub const FLIP: Label = Label::named("flip");
/// A byte to read: the screen that is not shown.
pub const HIDDEN_SCREEN: Label = Label::named("hidden_screen");
/// A byte to read: the frames so far, modulo 256.
pub const FRAMES: Label = Label::named("frames_so_far");
/// Counts frames, reads the AT keyboard and calls the frame's hook. Interrupts must be off, and it turns
/// them on for a moment when samples are due.
///
/// The interrupt and the blit driver call it. The frame interrupt lasts only 9 us, so code that keeps
/// interrupts off must call it every 3 ms. Hooks are in window 2 or, if they never run during
/// [`SYSTEM`], in fast RAM. They may change AF, BC, DE and HL, and must put back anything else.
pub const POLL: Label = Label::named("poll");
/// A byte for each key of the AT keyboard, at a multiple of 256: see [`key_index`]. Bit 0 is set
/// while the key is held. Bit 7 is set when it goes down, for the program to clear.
pub const KEYS: Label = Label::named("keys");
/// Calls function C of DSS, whatever is in window 0. Changes IX and IY too, and turns interrupts on.
pub const SYSTEM: Label = Label::named("system");
/// Loads B pages from the overlay at HL:DE into the banks from C on. Changes IX and IY too.
pub const LOAD_OVERLAY: Label = Label::named("load_overlay");
/// Jump here to go back to DSS with the exit code in A.
pub const EXIT: Label = Label::named("exit");
/// Jump here to go back to DSS with exit code 1, printing the text at HL, which is in window 2 and ends in 0.
pub const FAIL: Label = Label::named("fail");

pub(super) const START: Label = Label::named("start");
pub(super) const FILE_SIZE: Label = Label::named("file_size");
pub(super) const PAGES_START: Label = Label::named("pages_start");
pub(super) const OVERLAYS_START: Label = Label::named("overlays_start");

const BLOCK: Label = Label::named("runtime_block");
const OLD_PAGES: Label = Label::named("runtime_old_pages");
const OLD_MODE: Label = Label::named("runtime_old_mode");
const CUT_SHORT: Label = Label::named("runtime_cut_short");
const CUT_SHORT_TEXT: Label = Label::named("runtime_cut_short_text");
const FIRST_HANDLE: Label = Label::named("runtime_handle");
const NO_MEMORY: Label = Label::named("runtime_no_memory");
/// Where [`KEYS`] is. DSS's command line lies there, and is not needed once the file's handle is taken from it.
pub const KEYS_ADDRESS: u16 = 0x8000;

/// A key's place in [`KEYS`], from its make code in set 2 with 0xE0 above it if it is extended.
pub const fn key_index(scan_code: u16) -> u8 {
    scan_code as u8 | if scan_code > 0xFF { 0x80 } else { 0 }
}

/// Code that shows `bank` in `window`. Changes A. For a label's bank, index [`PAGE_TABLE`] with L.
pub fn map(window: Window, bank: Bank) -> Code {
    let mut code = Code::new();
    z80! { code; ld A, [PAGE_TABLE + bank]; out [window.port()], A; }
    code
}

pub(super) fn code(exe: &Executable) -> Code {
    let mut code = Code::new();
    z80! { code;
        equ KEYS, KEYS_ADDRESS;
        label PAGE_TABLE; ds 255;
        label interrupt::VECTOR; dw interrupt::HANDLER;
    }
    check_size(&mut code);
    start(&mut code, exe);
    stop(&mut code);
    system(&mut code, exe);
    enter_graphics(&mut code);
    load_overlay(&mut code, exe);
    z80! { code;
        append interrupt::code(exe);
        append pages::reader(exe.banks.len() + exe.overlays.len(), SYSTEM);
        append exe.driver().fill_screen();
        label OVERLAYS_START; dw 0, 0;
        label BLOCK; db 0; label OLD_PAGES; db 0, 0, 0, 0; label OLD_MODE; db 0, 0;
    }
    let message = Label::local("no_memory_text");
    z80! { code;
        label CUT_SHORT; ld HL, CUT_SHORT_TEXT; jp FAIL;
        label NO_MEMORY; ld HL, message; jp FAIL;
        label message;
        bytes format!("Not enough memory: this program needs {} free pages of 16 KB.\r\n\0", exe.banks.len());
    }
    code
}

/// Comes first and needs nothing after it, since DSS starts a file that is cut anywhere.
fn check_size(code: &mut Code) {
    let [seek, short, whole] = ["seek", "too_short", "whole"].map(Label::local);
    z80! { code;
        label START;
        ld A, [IX - 3]; ld [FIRST_HANDLE], A;
        ld B, 2; ld HL, 0; ld IX, 0; call seek; jr C, short;
        push IX; ex [SP], HL; ld DE, [FILE_SIZE]; sbc HL, DE;
        pop HL; ld DE, [FILE_SIZE + 2]; sbc HL, DE; jr C, short;
        ld B, 0; ld HL, [PAGES_START + 2]; ld IX, [PAGES_START]; call seek; jr NC, whole;
        label short;
        ld A, [FIRST_HANDLE]; ld C, dss::CLOSE; rst dss::ENTRY;
        ld HL, CUT_SHORT_TEXT; ld C, dss::PRINT; rst dss::ENTRY;
        ld B, 1; ld C, dss::EXIT; rst dss::ENTRY;
        label seek; ld A, [FIRST_HANDLE]; ld C, dss::SEEK; rst dss::ENTRY; ret;
        label FIRST_HANDLE; db 0; label FILE_SIZE; dw 0, 0; label PAGES_START; dw 0, 0;
        label CUT_SHORT_TEXT; bytes b"This program's file is cut short.\r\n\0";
        label whole;
    }
}

fn start(code: &mut Code, exe: &Executable) {
    z80! { code; di; ld A, [FIRST_HANDLE]; ld [HANDLE], A; }
    for window in Window::ALL {
        z80! { code; in_ A, [window.port()]; ld [OLD_PAGES + window as u8], A; }
    }
    z80! { code;
        ld A, [OLD_PAGES + 2]; ld [PAGE_TABLE], A;
        ld HL, KEYS; ld DE, KEYS + 1; ld BC, 255; ld [HL], B; ldir;
        append interrupt::start();
    }
    if !exe.banks.is_empty() {
        let pages = exe.banks.len();
        z80! { code;
            ld B, pages; ld C, dss::ALLOCATE; rst dss::ENTRY; jp C, NO_MEMORY;
            ld [BLOCK], A; ld HL, PAGE_TABLE + 1; ld C, bios::LIST_PAGES; rst bios::ENTRY;
            ld HL, PAGE_TABLE + 1; ld DE, SECTOR_COUNTS; ld B, pages; call READ_PAGES; jp C, CUT_SHORT;
        }
    }
    if let Some(bank) = exe.fast_ram {
        z80! { code;
            append map(Window::W3, bank); in_ A, [FAST_RAM_ON];
            ld HL, Window::W3.base(); ld DE, 0; ld BC, Bank::SIZE; ldir;
        }
    }
    z80! { code; append interrupt::ready(); call MAIN; }
}

fn stop(code: &mut Code) {
    let [leave, in_text, no_block, silent] = ["leave", "in_text", "no_block", "silent"].map(Label::local);
    z80! { code;
        label EXIT; ld HL, 0; jr leave;
        label FAIL; ld A, 1;
        label leave; di; ld SP, STACK_TOP; push AF; push HL;
        append interrupt::stop();
        in_ A, [FAST_RAM_OFF];
        ld A, IDLE_ROW; out [PORT_Y], A;
    }
    for window in [Window::W0, Window::W1, Window::W3] {
        z80! { code; ld A, [OLD_PAGES + window as u8]; out [window.port()], A; }
    }
    z80! { code;
        ei;
        ld BC, [OLD_MODE]; ld A, C; or A; jr Z, in_text; ld C, dss::SET_VIDEO_MODE; rst dss::ENTRY;
        label in_text;
        ld A, [BLOCK]; or A; jr Z, no_block; ld C, dss::FREE; rst dss::ENTRY;
        label no_block;
        ld A, [HANDLE]; ld C, dss::CLOSE; rst dss::ENTRY;
        pop HL; ld A, H; or L; jr Z, silent; ld C, dss::PRINT; rst dss::ENTRY;
        label silent;
        pop BC; ld C, dss::EXIT; rst dss::ENTRY;
    }
}

fn system(code: &mut Code, exe: &Executable) {
    let (window, restore) = (Window::W0.port(), Label::local("system_page"));
    let fast_ram = |port: u8| exe.fast_ram.map(|_| instr!(in_ A, [port]));
    z80! { code; label SYSTEM; di; push AF; }
    code.extend(fast_ram(FAST_RAM_OFF));
    z80! { code;
        in_ A, [window]; ld [restore + 1], A; ld A, [OLD_PAGES]; out [window], A;
        pop AF; ei; rst dss::ENTRY; di; push AF;
        label restore; ld A, 0; out [window], A;
    }
    code.extend(fast_ram(FAST_RAM_ON));
    z80! { code; pop AF; im 2; ei; ret; }
}

fn enter_graphics(code: &mut Code) {
    let [black, known] = ["black", "mode_known"].map(Label::local);
    z80! { code;
        label ENTER_GRAPHICS;
        push IX; push IY;
        ld A, [OLD_MODE]; or A; jr NZ, known;
        ld C, dss::GET_VIDEO_MODE; call SYSTEM; ld C, A; ld [OLD_MODE], BC;
        label known;
        ld HL, black; ld DE, 1 << 8; call SET_PALETTE;
    }
    for screen in [0, 1] {
        z80! { code; ld A, screen; call SELECT_SCREEN; xor A; call FILL_SCREEN; }
    }
    for screen in [1, 0] {
        z80! { code; ld A, dss::GRAPHICS_MODE; ld B, screen; ld C, dss::SET_VIDEO_MODE; call SYSTEM; }
    }
    z80! { code;
        ld A, 1; ld [HIDDEN_SCREEN], A;
        pop IY; pop IX; ret;
        label black; db 0, 0, 0, 0;
    }
}

fn load_overlay(code: &mut Code, exe: &Executable) {
    z80! { code;
        label LOAD_OVERLAY;
        ld A, B; or A; ret Z;
        push BC; ld BC, SECTOR_COUNTS + exe.banks.len(); add HL, BC; push HL;
        comment "From sectors to bytes in HL:IX.";
        ld HL, [OVERLAYS_START]; add HL, DE; add HL, HL;
        ld D, L; ld E, 0; push DE; pop IX; ld L, H; ld H, E; rl H;
        ld BC, dss::SEEK; ld A, [HANDLE]; call SYSTEM;
        pop DE; pop BC; ld L, C; ld H, PAGE_TABLE.high();
        call NC, READ_PAGES; ret NC;
        jp CUT_SHORT;
    }
}
