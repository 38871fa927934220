//! Entering a level: blanking the screen, and unpacking the level's pieces into their places.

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
/// For each level the address of its [`Step`]s, and then those.
const DIRECTORY: Label = Label::named("level_directory");
/// In place of a source's bank.
const END_OF_STEPS: u8 = 0xFF;
/// In place of a destination's bank: what was unpacked is only a model for the next piece.
const IS_MODEL: u8 = 0xFF;

/// Where a packed piece is.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub bank: Value,
    pub address: Value,
    /// The [`hidden`] runs that it takes, or 0 if it lies in one place.
    pub runs: usize,
}

/// A piece to unpack, after its model if it has one, and where it goes.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub model: Option<Source>,
    pub piece: Source,
    pub bank: Bank,
    pub address: Address,
}

pub fn directory(levels: &[Vec<Step>]) -> Code {
    let (mut code, mut lists) = (Code::new(), Code::new());
    code.label(DIRECTORY);
    for steps in levels {
        code.dw(lists.here("steps"));
        for Step { model, piece, bank, address } in steps {
            if let Some(model) = model {
                z80! { lists; db model.bank + 8 * model.runs; dw model.address; db IS_MODEL; }
            }
            z80! { lists; db piece.bank + 8 * piece.runs; dw piece.address; db *bank; dw *address; }
        }
        lists.db(END_OF_STEPS);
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
    let next_row = Label::local("next_row");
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
        append take_steps(design);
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
        label UNPACK; append zx0::unpacker();
    }
    always("unpack a level", code)
}

/// Takes the steps whose address is at HL in the directory. Each piece goes by way of the buffer, since it and
/// its place may both be paged.
fn take_steps(design: &Design) -> Code {
    let [next, source, deliver, done] = ["next_step", "source", "deliver", "unpacked"].map(Label::local);
    let [mut page_directory, mut gather, mut code]: [Code; 3] = Default::default();
    z80! { page_directory; ld A, DIRECTORY.bank(); call PAGE_BANK; }
    if design.hides_pieces {
        z80! { gather; rrca; rrca; rrca; and 0x1F; call NZ, hidden::GATHER; }
    }
    z80! { code;
        append &page_directory;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        label next;
        append &page_directory;
        ld DE, buffer::START;
        label source;
        ld A, [HL]; cp END_OF_STEPS; jr Z, done;
        inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        push DE; push HL;                          // Where the piece will start, and the rest of the step.
        ld H, B; ld L, C;
        push AF; call PAGE_BANK; pop AF;
        append gather;
        call UNPACK;
        append page_directory;
        pop HL; ld A, [HL]; inc HL;
        cp IS_MODEL; jr NZ, deliver;
        pop BC; jr source;                         // DE stays just past the model.

        label deliver;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        ex [SP], HL; push BC;                      // The next step waits on the stack.
        call PAGE_BANK;
        ex DE, HL; or A; sbc HL, DE;
        ld B, H; ld C, L; ex DE, HL;               // The piece's size, and its start.
        pop DE; ldir;
        pop HL; jr next;
        label done;
    }
    code
}
