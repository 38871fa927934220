//! Entering a level: blanking the screen, and unpacking the level's pieces into their places.

use beamsmith_game_api::Module;
use beamsmith_game_api::entry::*;
use beamsmith_z80::{prelude::*, zx0};

use super::picture::{AIM_CAMERA, IS_STARTED, WAIT_UNTIL_DRAWN};
use super::{always, cards, text};
use crate::buffer::{self, PITCH};
use crate::design::Design;
use crate::labels::*;
use crate::memory::SHADOW_BANK;

/// [`ENTER_LEVEL`] for a screen that is blank already.
pub const UNPACK_LEVEL: Label = Label::named("unpack_level");
/// Lets the last picture be seen, and then makes the screen black and hides the text that covers it.
pub const BLANK_SCREEN: Label = Label::named("blank_screen");
/// Unpacks from HL to DE.
pub const UNPACK: Label = Label::named("unpack");
/// In bank 7: for each level the address of its pieces, each a bank and address to unpack from and to.
const DIRECTORY: Label = Label::named("level_directory");
const END_OF_PIECES: u8 = 0xFF;

/// A packed piece, and where it goes.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub packed: Label,
    pub bank: Bank,
    pub address: Address,
}

pub fn directory(levels: &[Vec<Piece>]) -> Code {
    let (mut code, mut lists) = (Code::new(), Code::new());
    code.label(DIRECTORY);
    for pieces in levels {
        code.dw(lists.here("pieces"));
        for piece in pieces {
            z80! { lists; db piece.packed.bank(); dw piece.packed; db piece.bank; dw piece.address; }
        }
        lists.db(END_OF_PIECES);
    }
    code.append(lists);
    code
}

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
    let [next, done, next_row] = ["next_piece", "unpacked", "next_row"].map(Label::local);
    let mut page_directory = Code::new();
    z80! { page_directory; ld A, SHADOW_BANK; call PAGE_BANK; }
    let mut page_and_address = Code::new();
    z80! { page_and_address; ld A, [HL]; inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL; call PAGE_BANK; }
    let mut code = Code::new();
    code.label(UNPACK_LEVEL);
    if design.has_panel || design.has_stills {
        z80! { code; push AF; call cards::READY_SCREEN; pop AF; }
    }
    z80! { code;
        ld L, A; ld H, 0; add HL, HL; ld DE, DIRECTORY; add HL, DE;
        ld A, [PAGED_BANK]; push AF; append &page_directory; ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        label next; append &page_directory; ld A, [HL]; cp END_OF_PIECES; jr Z, done;
        append &page_and_address; push HL; ex DE, HL; ld DE, buffer::START; call UNPACK;
        ld HL, buffer::START.0.wrapping_neg(); add HL, DE; ex [SP], HL; note "the size";
        append &page_directory; append &page_and_address;
        pop BC; push HL; ld HL, buffer::START; ldir; pop HL; jr next;

        label done; ld DE, [level::CELLS]; ld BC, [level::MAP_WIDTH]; ld HL, MAP_ROWS;
        label next_row; ld [HL], E; inc H; ld [HL], D; dec H; ex DE, HL; add HL, BC; ex DE, HL; inc L; jr NZ, next_row;
        comment "The first picture's frame copies the buffer before it draws there.";
        ld HL, buffer::START; ld [COPY_ORIGIN], HL; ld DE, buffer::START + 1; ld BC, design.buffer.height as u16 * PITCH;
        ld [HL], 0; ldir;
        ld H, B; ld L, C; ld D, B; ld E, C; call AIM_CAMERA; xor A; ld [IS_STARTED], A;
        pop AF; jp PAGE_BANK;
        label UNPACK; append zx0::unpacker();
    }
    always("unpack a level", code)
}
