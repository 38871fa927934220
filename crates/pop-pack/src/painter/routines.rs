//! The Z80 routines that `z80/painter/video.rs` declares.

use beamsmith_sprinter::{
    blit::{
        Windows,
        driver::{ATLAS, DRAW, Driver, ERASE, LEAVE, SCREEN, SET_PALETTE, STAMP},
    },
    exe::{
        Executable,
        runtime::{ENTER_GRAPHICS, PAGE_TABLE, map},
    },
    hardware::{
        PALETTE_COLUMN, PORT_Y, SCREEN_WIDTH, VIDEO_BACKGROUND,
        accelerator::{COPY, FILL_DOWN, LENGTH, OFF},
    },
};
use beamsmith_z80::prelude::*;

use super::protocol::PLAYFIELD_BLACK;

/// The game flashes for two sixtieths of a second.
const FLASH_FRAMES: u8 = 2;
const FLASH_HOOK: Label = Label::named("flash_hook");

/// Adds the routines, and puts the flash's timer before whatever else is done once a frame.
pub(super) fn add(exe: &mut Executable, art_bank: Bank) {
    let (driver, then) = (exe.driver(), exe.on_frame.replace(FLASH_HOOK));
    let mut code = frames();
    z80! { code;
        append fill_block(&driver); append copy_block(&driver);
        append dim_colours(&driver, art_bank); append flash(then);
    }
    exe.add_resident("painter", code);
}

fn frames() -> Code {
    let mut code = Code::new();
    z80! { code; label Label::named("start_painting"); ld HL, PAGE_TABLE; ld [ATLAS], HL; jp ENTER_GRAPHICS; }
    // The table is at a multiple of 256, so a bank's number is the low byte of its address there.
    for (name, routine) in [("stamp_frame", STAMP), ("draw_frame", DRAW), ("erase_frame", ERASE)] {
        z80! { code; label Label::named(name); ld [ATLAS], A; jp routine; }
    }
    code
}

fn fill_block(driver: &Driver) -> Code {
    let (mut code, [length, column]) = (Code::new(), ["length", "column"].map(Label::local));
    z80! { code;
        comment "HL = left, A = top, C = height, B = width, E = colour, D = video page";
        label Label::named("fill_block");
        ex AF, AF; append driver.enter();
        ld A, D; out [driver.windows.video.port()], A;
        ld A, C; ld [length + 1], A; emit LENGTH; label length; ld A, 0; emit OFF;
        ld C, E; ld DE, [SCREEN]; add HL, DE; ex AF, AF;
        label column; out [PORT_Y], A; emit FILL_DOWN; ld [HL], C; emit OFF; inc HL; djnz column;
        jp LEAVE;
    }
    code
}

fn copy_block(driver: &Driver) -> Code {
    let (mut code, [length, chosen, row]) = (Code::new(), ["length", "chosen", "row"].map(Label::local));
    z80! { code;
        comment "HL = left, A = top, C = height, B = width, E = 1 to read the other screen's shadow";
        label Label::named("copy_block");
        ex AF, AF; append driver.enter();
        ld A, VIDEO_BACKGROUND; out [driver.windows.video.port()], A;
        ld A, B; ld [length + 1], A; emit LENGTH; label length; ld A, 0; emit OFF;
        ld B, C; ld C, E;
        ld DE, [SCREEN]; push HL; add HL, DE; ex [SP], HL;
        dec C; jr NZ, chosen;
        ld A, E; xor SCREEN_WIDTH as u8; ld E, A; ld A, D; xor SCREEN_WIDTH >> 8; ld D, A;
        label chosen; add HL, DE; pop DE; ex AF, AF;
        label row; out [PORT_Y], A; emit COPY; ld C, [HL]; ld [DE], A; emit OFF; inc A; djnz row;
        jp LEAVE;
    }
    code
}

fn dim_colours(driver: &Driver, art_bank: Bank) -> Code {
    let (mut code, Windows { pages, video }) = (Code::new(), driver.windows);
    z80! { code;
        comment "HL = offset, A = first entry, C = count, B = what each red, green and blue loses";
        label Label::named("dim_colours");
        ld DE, pages.base(); add HL, DE; ld E, A;
        append driver.enter(); append map(pages, art_bank);
        ld A, VIDEO_BACKGROUND; out [video.port()], A;
    }
    let entry = code.here("entry");
    z80! { code; ld A, E; out [PORT_Y], A; }
    // An entry is stored as blue, green and red, and each screen has a palette of its own.
    for (name, part) in [("blue", 2), ("green", 1), ("red", 0)] {
        let (dimmed, column) = (Label::local(name), video.base() + PALETTE_COLUMN + part);
        z80! { code;
            ld A, [HL]; inc HL;
            sub B; jr NC, dimmed; xor A;
            label dimmed; ld [column], A; ld [column + 4], A;
        }
    }
    z80! { code; inc HL; inc E; dec C; jr NZ, entry; jp LEAVE; }
    code
}

fn flash(then: Option<Label>) -> Code {
    let (mut code, [frames_left, black, done]) =
        (Code::new(), ["frames_left", "black", "done"].map(Label::local));
    z80! { code;
        label Label::named("time_flash"); ld A, FLASH_FRAMES; ld [frames_left], A;
        ret;

        label FLASH_HOOK;
        ld HL, frames_left; ld A, [HL]; or A; jr Z, done;
        dec [HL]; ld HL, black; ld DE, u16::from_le_bytes([PLAYFIELD_BLACK, 1]); call Z, SET_PALETTE;
        label done; emit then.map_or(instr!(ret), |hook| instr!(jp hook));
        label frames_left; db 0;
        label black; db 0, 0, 0;
    }
    code
}
