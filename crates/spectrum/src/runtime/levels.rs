//! Entering a level: blanking the screen, and unpacking the level's pieces into their places.
//!
//! A level has three lists of steps: for its tile set, for its backdrop and for itself. Nothing changes what the
//! first two unpack, so either is left out if the last level had it too.

use std::collections::HashMap;

use beamsmith_game_api::Module;
use beamsmith_game_api::effects;
use beamsmith_game_api::entry::*;
use beamsmith_z80::{prelude::*, zx0};

use super::picture::{AIM_CAMERA, IS_STARTED, WAIT_UNTIL_DRAWN};
use super::{always, cards, hidden, text};
use crate::buffer::{self, PITCH};
use crate::design::Design;
use crate::labels::*;

/// [`ENTER_LEVEL`] for a screen that is blank already.
pub const UNPACK_LEVEL: Label = Label::named("unpack_level");
/// Lets the last picture be seen, and then makes the screen black and hides the text that covers it.
pub const BLANK_SCREEN: Label = Label::named("blank_screen");
/// Unpacks from HL to DE.
pub const UNPACK: Label = Label::named("unpack");
/// For each level the address of its entry: the addresses of its two shared lists, and then its own.
const DIRECTORY: Label = Label::named("level_directory");
const PAGE_DIRECTORY: Label = Label::named("page_directory");
/// In place of a source's bank.
const END_OF_STEPS: u8 = 0xFF;
/// In place of a destination's bank: what was unpacked is only a model for the next piece.
const IS_MODEL: u8 = 0xFF;

/// Added to a destination's bank: the piece is a routine, to be called once it is there.
const IS_ROUTINE: u8 = 0x80;

/// Where a packed piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub bank: Value,
    pub address: Value,
    /// The [`hidden`] runs that it takes, or 0 if it lies in one place.
    pub runs: usize,
}

/// A piece to unpack, after any models, and where it goes. One that goes into the buffer is a
/// [routine](super::deriving).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub models: Vec<Source>,
    pub piece: Source,
    pub bank: Bank,
    pub address: Address,
}

pub fn directory(levels: &[[Vec<Step>; 3]]) -> Code {
    let ([mut code, mut entries, mut lists], mut known): ([Code; 3], _) =
        (Default::default(), HashMap::new());
    code.label(DIRECTORY);
    for [shared @ .., own] in levels {
        code.dw(entries.here("entry"));
        for steps in shared {
            entries.dw(*known.entry(steps).or_insert_with(|| {
                let start = lists.here("shared_steps");
                lists.append(list(steps));
                start
            }));
        }
        entries.append(list(own));
    }
    z80! { code; append entries; append lists; }
    code
}

fn list(steps: &[Step]) -> Code {
    let mut code = Code::new();
    for &Step { ref models, piece, bank, address } in steps {
        for model in models {
            z80! { code; db model.bank + 8 * model.runs; dw model.address; db IS_MODEL; }
        }
        let is_routine = (buffer::START..buffer::START + buffer::LEAST_SIZE as u16).contains(&address);
        z80! { code;
            db piece.bank + 8 * piece.runs; dw piece.address;
            db bank.0 | if is_routine { IS_ROUTINE } else { 0 }; dw address;
        }
    }
    code.db(END_OF_STEPS);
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
    let [next_row, shared, take, in_place] =
        ["next_row", "take_shared", "take_steps", "in_place"].map(Label::local);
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
        call take;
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
        ld H, B; ld L, C; call NZ, take;
        pop HL; ret;
        label in_place; dw 0, 0;
        label take; append take_steps(design);
        label PAGE_DIRECTORY; ld A, DIRECTORY.bank(); jp PAGE_BANK;
        label UNPACK; append zx0::unpacker();
    }
    always("unpack a level", code)
}

/// A routine that takes the steps at HL in the directory. Each piece goes by way of the buffer, since it and its
/// place may both be paged.
fn take_steps(design: &Design) -> Code {
    let [next, source, deliver, jump] = ["next_step", "source", "deliver", "jump"].map(Label::local);
    let [mut gather, mut code]: [Code; 2] = Default::default();
    if design.hides_pieces() {
        z80! { gather; rrca; rrca; rrca; and 0x1F; call NZ, hidden::GATHER; }
    }
    z80! { code;
        label next;
        call PAGE_DIRECTORY;
        ld DE, buffer::START;
        label source;
        ld A, [HL]; cp END_OF_STEPS; ret Z;
        inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        push DE; push HL;                          // Where the piece will start, and the rest of the step.
        ld H, B; ld L, C;
        push AF; call PAGE_BANK; pop AF;
        append gather;
        call UNPACK;
        call PAGE_DIRECTORY;
        pop HL; ld A, [HL]; inc HL;
        cp IS_MODEL; jr NZ, deliver;
        pop BC; jr source;                         // DE stays just past the model.

        label deliver;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        ex [SP], HL; push BC;                      // The next step waits on the stack.
        push AF; call PAGE_BANK; pop AF;
        ex DE, HL; or A; sbc HL, DE;
        ld B, H; ld C, L; ex DE, HL;               // The piece's size, and its start.
        pop DE; push DE; ldir;
        pop HL; add A, A; call C, jump;            // It is a routine.
        pop HL; jr next;
        label jump; jp [HL];
    }
    code
}
