//! The Z80 routines that `z80/painter/video.rs` declares.

use beamsmith_sprinter::{
    blit::{
        Windows,
        driver::{ATLAS, DRAW, Driver, ERASE, LEAVE, SCREEN, STAMP},
    },
    exe::runtime::{ENTER_GRAPHICS, PAGE_TABLE, map},
    hardware::{
        IDLE_ROW, PALETTE_COLUMN, PORT_Y, SCREEN_WIDTH, VIDEO_BACKGROUND,
        accelerator::{COPY, FILL, FILL_DOWN, LENGTH, OFF},
    },
};
use beamsmith_z80::prelude::*;

use super::protocol::PLAYFIELD_BLACK;
use crate::program::Program;

/// The game flashes for two sixtieths of a second.
const FLASH_FRAMES: u8 = 2;
const FLASH_HOOK: Label = Label::named("flash_hook");

/// Adds the routines, and puts the flash's timer before whatever else is done once a frame.
pub(super) fn add(program: &mut Program, art_bank: Bank) {
    let (driver, then) = (program.exe.driver(), program.exe.on_frame.replace(FLASH_HOOK));
    let (mut busy, mut others) = (frames(), copy_block(&driver));
    z80! { busy; append fill_block(&driver); }
    z80! { others; append dim_colours(&driver, art_bank); append flash(&driver, then); }
    program.add_fast("blocks and frames", busy);
    program.exe.add_resident("painter", others);
    program.hasten_driver();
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

/// A transfer costs as much as 15 pixels, so it takes whichever are fewer: columns or rows.
fn fill_block(driver: &Driver) -> Code {
    let (mut code, [chosen, length, column, by_rows]) =
        (Code::new(), ["chosen", "length", "column", "by_rows"].map(Label::local));
    z80! { code;
        comment "HL = left, A = top, C = height, B = width, E = colour, D = video page";
        label Label::named("fill_block");
        ex AF, AF; append driver.enter();
        ld A, D; out [driver.windows.video.port()], A;
        push DE; ld DE, [SCREEN]; add HL, DE; pop DE;
        ld A, C; cp B; jr NC, chosen;
        ld A, B; ld B, C;                               // By rows: the width is the length, and the height the count.
        label chosen; ld [length + 1], A;
        emit LENGTH; label length; ld A, 0; emit OFF;
        jr C, by_rows;
        ex AF, AF;
        label column; out [PORT_Y], A; emit FILL_DOWN; ld [HL], E; emit OFF; inc HL; djnz column;
        jp LEAVE;
        label by_rows; ex AF, AF;
    }
    let next = code.here("next_row");
    z80! { code; out [PORT_Y], A; emit FILL; ld [HL], E; emit OFF; inc A; djnz next; jp LEAVE; }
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

/// The hook may run while DSS has window 0, so it cannot use the driver.
fn flash(driver: &Driver, then: Option<Label>) -> Code {
    let (mut code, [frames_left, done]) = (Code::new(), ["frames_left", "done"].map(Label::local));
    let video = driver.windows.video;
    z80! { code;
        label Label::named("time_flash"); ld A, FLASH_FRAMES; ld [frames_left], A;
        ret;

        label FLASH_HOOK;
        ld HL, frames_left; ld A, [HL]; or A; jr Z, done;
        dec [HL]; jr NZ, done;
        in_ A, [video.port()]; ld C, A;
        ld A, VIDEO_BACKGROUND; out [video.port()], A;
        ld A, PLAYFIELD_BLACK; out [PORT_Y], A;
        ld HL, video.base() + PALETTE_COLUMN; ld B, 7;  // Red, green and blue for each screen, with a gap between.
    }
    let black = code.here("black");
    z80! { code;
        ld [HL], 0; inc L; djnz black;
        ld A, IDLE_ROW; out [PORT_Y], A;
        ld A, C; out [video.port()], A;
        label done; emit then.map_or(instr!(ret), |hook| instr!(jp hook));
        label frames_left; db 0;
    }
    code
}
