//! Entering a level: blanking the screen, and unpacking the level's pieces into their places.
//!
//! A level has three lists of steps: for its tile set, for its backdrop and for itself. Nothing changes what the
//! first two unpack, so either is left out if the last level had it too.

use beamsmith_game_api::Module;
use beamsmith_game_api::effects;
use beamsmith_game_api::entry::*;
use beamsmith_z80::{prelude::*, zx0};

use super::directory::{self, DIRECTORY, PAGE_DIRECTORY, TAKE_STEPS};
use super::picture::{AIM_CAMERA, IS_STARTED, WAIT_UNTIL_DRAWN};
use super::{always, cards, text};
use crate::buffer::{self, PITCH};
use crate::design::Design;
use crate::labels::*;

/// [`ENTER_LEVEL`] for a screen that is blank already.
pub const UNPACK_LEVEL: Label = Label::named("unpack_level");
/// Lets the last picture be seen, and then makes the screen black and hides the text that covers it.
pub const BLANK_SCREEN: Label = Label::named("blank_screen");
/// Unpacks from HL to DE.
pub const UNPACK: Label = Label::named("unpack");

pub fn enter_level(design: &Design, levels: usize) -> Module {
    let (mut code, wipe) = (Code::new(), Label::local("wipe"));
    z80! { code;
        label ENTER_LEVEL; cp levels; ret NC;
        push AF; call BLANK_SCREEN; pop AF;
        jp UNPACK_LEVEL;
        label BLANK_SCREEN;
    }
    if design.has_stills {
        z80! { code; ld A, [cards::IS_STILL]; or A; jr NZ, wipe; }
    }
    z80! { code;
        comment "The last picture has its turn on screen first.";
        ld HL, COPY_FRAME; ld [FRAME_MODE], HL; call WAIT_UNTIL_DRAWN;
    }
    code.extend(vec![instr!(halt); design.frames_per_picture.into()]);
    z80! { code; label wipe; ld HL, WIPE_FRAME; ld [FRAME_MODE], HL; halt; }
    match design.has_text {
        true => z80! { code; call text::HIDE_ALL; jp text::APPLY_LINES; },
        false => z80! { code; ret; },
    }
    always("enter a level", code)
}

pub fn unpack_level(design: &Design) -> Module {
    let [next_row, shared, in_place] = ["next_row", "take_shared", "in_place"].map(Label::local);
    let mut code = Code::new();
    code.label(UNPACK_LEVEL);
    if design.effects.are_used() {
        z80! { code; call effects::runtime::RESET; }
    }
    if design.has_panel || design.has_stills {
        z80! { code; push AF; call cards::READY_SCREEN; pop AF; }
    }
    z80! { code;
        ld L, A; ld H, 0; add HL, HL; ld DE, DIRECTORY; add HL, DE;
        ld A, [PAGED_BANK]; push AF;
        call PAGE_DIRECTORY;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        ld DE, in_place; call shared;
        ld DE, in_place + 2; call shared;
        call TAKE_STEPS;
        append design.specks.any().then_some(instr!(call super::specks::RESET)).into_iter().collect::<Code>();

        ld DE, [level::CELLS]; ld BC, [level::MAP_WIDTH]; ld HL, MAP_ROWS;
        label next_row;
        ld [HL], E; inc H; ld [HL], D; dec H;
        ex DE, HL; add HL, BC; ex DE, HL;
        inc L; jr NZ, next_row;
        comment "The first picture's frame copies the buffer before it draws there.";
        ld HL, buffer::START; ld [COPY_ORIGIN], HL; ld DE, buffer::START + 1; ld BC, design.buffer.height as u16 * PITCH;
        ld [HL], 0; ldir;
        ld H, B; ld L, C; ld D, B; ld E, C; call AIM_CAMERA; xor A; ld [IS_STARTED], A;
        pop AF; jp PAGE_BANK;

        comment "Takes the list whose address is at HL, unless the word at DE says that it was the last. Moves HL on.";
        label shared; call PAGE_DIRECTORY;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL; push HL;
        ex DE, HL; ld E, [HL]; ld [HL], C; inc HL; ld D, [HL]; ld [HL], B;
        ex DE, HL; or A; sbc HL, BC;
        ld H, B; ld L, C; call NZ, TAKE_STEPS;
        pop HL; ret;
        label in_place; dw 0, 0;
        append directory::routines(design);
        label UNPACK; append zx0::unpacker();
    }
    always("unpack a level", code)
}
