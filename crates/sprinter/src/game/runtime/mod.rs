//! The routines that game code calls, and the renderer behind them.
//!
//! They run from fast RAM in window 0. Window 3 is game code's own, and shows video memory during drawing.
//! Window 1 is borrowed for tiles, blits and cells.

pub mod backdrop;
pub mod background;
pub mod cards;
pub mod cells;
pub mod changes;
pub mod columns;
pub mod foreground;
pub mod layers;
pub mod levels;
pub mod palette;
pub mod picture;
pub mod runs;
pub mod saves;
pub mod scene;
pub mod scrolling;
pub mod shake;
pub mod specks;
pub mod sprites;
pub mod text;

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Module};
use beamsmith_z80::prelude::*;

use super::labels::PICTURE_SHOWN;
use crate::blit::driver::{ATLAS, CLIP_COLUMNS, CLIP_ROWS};
use crate::exe::runtime::{ENTER_GRAPHICS, EXIT, HIDDEN_SCREEN, KEYS, MAIN, PAGE_TABLE, key_index, map};
use crate::hardware::{MATRIX, RGMOD, Window};

/// The banks that every game has. The first is loaded into fast RAM.
pub const FAST_BANK: Bank = Bank(1);
pub const GAME_BANK: Bank = Bank(2);
pub const SOUND_BANK: Bank = Bank(3);
/// The current level's [`cells`]: their classes, and the low and high bytes of their kinds.
pub const MAP_BANK: Bank = Bank(4);
pub const KIND_BANKS: [Bank; 2] = [Bank(5), Bank(6)];

/// Runs once a frame, below the picture.
pub const EACH_FRAME: Label = Label::named("each_frame");
/// A byte. Bit 0: the hidden screen has a picture to show. Bit 1: game code is keeping it back.
pub const OFFER: Label = Label::named("picture_on_offer");
const ESCAPE: u16 = 0x76;
const NOP_OPCODE: u8 = 0;

/// Code that shows the bank in A in a window. Changes AF and `scratch`.
fn map_bank_in_a(window: Window, scratch: Pair) -> Code {
    let mut code = Code::new();
    z80! { code; ld scratch.low(), A; ld scratch.high(), PAGE_TABLE.high(); ld A, [scratch]; out [window.port()], A; }
    code
}

/// Sets the machine up, enters level 0 and starts the game.
pub fn start(game: &Game, blits: Bank, text_layer: Option<Bank>) -> Module {
    let mut code = Code::new();
    z80! { code; label MAIN; ld HL, PAGE_TABLE + blits; ld [ATLAS], HL; }
    let view = game.display.view;
    z80! { code;
        ld DE, view.left; ld HL, view.left + view.width; call CLIP_COLUMNS;
        ld DE, view.top; ld HL, view.top + view.height; call CLIP_ROWS;
    }
    text_layer.into_iter().for_each(|layer| code.append(text::clear_layer(layer)));
    z80! { code;
        call PAGE_GAME; xor A; call levels::UNPACK_LEVEL;
        call ENTER_GRAPHICS; xor A; call cards::PAINT_SCREEN; ld A, 1; call cards::PAINT_SCREEN;
        ld A, NOP_OPCODE; ld [EACH_FRAME], A; jp GAME_MAIN;
    }
    always("start", code)
}

pub fn paging() -> Module {
    let mut code = Code::new();
    z80! { code;
        label PAGE_GAME; ld A, GAME_BANK; jr PAGE_BANK;
        label PAGE_MAP; ld A, MAP_BANK;
        label PAGE_BANK; ld [PAGED_BANK], A; append map_bank_in_a(Window::W3, Pair::BC); ret;
        label PAGED_BANK; db GAME_BANK;
    }
    always("paging", code)
}

/// Shows the picture on offer when it is due, plays the sound, and leaves on Esc. It lies in window 2.
pub fn each_frame(game: &Game, has_sound: bool) -> Code {
    let [is_old, age, not_due, leave] = ["is_old", "picture_age", "not_due", "leave"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label EACH_FRAME; ret; note "a nop once the game has started";
        ld HL, age; ld A, [HL]; cp game.display.frames_per_picture; jr NC, is_old; inc [HL];
        label is_old; ld A, [HL]; cp game.display.frames_per_picture; jr C, not_due;
        ld A, [OFFER]; dec A; jr NZ, not_due;
        label PICTURE_SHOWN; ld [HL], A; ld [OFFER], A;
        ld HL, HIDDEN_SCREEN; ld A, [HL]; out [RGMOD], A; xor 1; ld [HL], A;
        label not_due; ld HL, FRAME_COUNT; inc [HL];
    }
    if has_sound {
        let window = Window::W3;
        z80! { code;
            in_ A, [window.port()]; push AF; append map(window, SOUND_BANK); call SOUND_TICK;
            pop AF; out [window.port()], A;
        }
    }
    let [caps_row, space_row, digit_rows] = [0xFEu8, 0x7F, 0xE7];
    z80! { code;
        ld A, [KEYS + key_index(ESCAPE)]; rla; jr C, leave;
        comment "On the matrix Esc is Caps Shift and Space. The arrows are Caps Shift and a digit.";
        ld A, caps_row; in_ A, [MATRIX]; rra; ret C;
        ld A, space_row; in_ A, [MATRIX]; rra; ret C;
        ld A, digit_rows; in_ A, [MATRIX]; cpl; and 0x1F; ret NZ;
        label leave; xor A; jp EXIT;
        label age; db 0; label OFFER; db 0; label FRAME_COUNT; db 0;
    }
    code
}
