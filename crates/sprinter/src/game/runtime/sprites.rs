//! Listing a picture's sprites, and drawing and erasing a list.
//!
//! A frame's record holds its width and its height, each less one; its sprite's place in [`ROOM_LEFT`]; its
//! number of parts; and the first part's pose. A list holds the pose of each part, and its x and y on the screen. There are three
//! lists: one for each screen, and the one that game code is filling.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{self, always};
use beamsmith_game_api::{Game, Module, Window};
use beamsmith_z80::prelude::*;

use super::levels::{ROOM_LEFT, SPRITE_PLACES};
use crate::blit::driver::{DRAW, ERASE};
use crate::game::art::Sprites;

/// Forgets this picture's sprites.
pub const EMPTY_LIST: Label = Label::named("empty_list");
/// Draws them.
pub const DRAW_LIST: Label = Label::named("draw_list");
/// Erases those that the hidden screen has.
pub const ERASE_LIST: Label = Label::named("erase_list");
/// Takes the erased list for the next picture.
pub const NEXT_LIST: Label = Label::named("next_list");
/// A word: the address of this picture's list.
pub const THIS_LIST: Label = Label::named("this_list");
const LISTS: Label = Label::named("sprite_lists");
/// A word: where its next entry goes.
pub const LIST_NEXT: Label = Label::named("list_next");
const ENTRY_BYTES: usize = 6;
/// As the high byte of a pose.
const END_OF_LIST: u8 = 0xFF;

/// Code that returns if a sprite at `position` is outside so many pixels. HL points at its size less one.
fn return_if_outside(position: Pair, pixels: u32) -> Code {
    let (mut code, [ahead, inside]) = (Code::new(), ["not_before", "inside"].map(Label::local));
    z80! { code;
        ld A, position.high(); inc A; jr NZ, ahead;
        ld A, position.low(); add A, [HL]; ret NC; jr inside;
        label ahead; ld A, position.low(); sub pixels as u8;
        ld A, position.high(); sbc A, pixels >> 8; ret NC;
        label inside;
    }
    code
}

/// Code that adds a margin to a pair. Changes A.
fn add_margin(pair: Pair, margin: u32) -> Code {
    let mut code = Code::new();
    if margin > 0 {
        z80! { code;
            ld A, pair.low(); add A, margin; ld pair.low(), A;
            adc A, pair.high(); sub pair.low(); ld pair.high(), A;
        }
    }
    code
}

pub fn draw_frame(view: Window) -> Module {
    let [is_full, part] = ["is_full", "next_part"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label DRAW_FRAME; append return_if_outside(Pair::DE, view.width);
        inc L; append return_if_outside(Pair::BC, view.height);
        append add_margin(Pair::DE, view.left); append add_margin(Pair::BC, view.top);
        inc L; push DE;
        ld E, [HL]; ld D, ROOM_LEFT.high(); ld A, [DE]; ld E, A; ld A, [DE]; sub 1; jr C, is_full; ld [DE], A;
        inc L; ld A, [HL]; inc L; ld E, [HL]; inc L; ld D, [HL]; ld HL, [LIST_NEXT];
        label part; ld [HL], E; inc HL; ld [HL], D; inc HL; inc DE; inc DE;
        ex DE, HL; ex [SP], HL; ex DE, HL; ld [HL], E; inc HL; ld [HL], D; inc HL;
        ld [HL], C; inc HL; ld [HL], B; inc HL; ex DE, HL; ex [SP], HL; ex DE, HL;
        dec A; jr NZ, part; ld [LIST_NEXT], HL;
        label is_full; pop DE; ret;
    }
    always("draw a frame", code)
}

pub fn draw_sprite(game: &Game) -> Module {
    let mut module = runtime::draw_sprite(game, [instr!(push DE)].into_iter().collect(), instr!(pop DE));
    module.code.append(runtime::sprite_sheets(game, |_| true));
    module
}

/// Code that calls `routine` for each entry of the list at HL, and returns.
pub fn each_entry(routine: Label) -> Code {
    let mut code = Code::new();
    let next = code.here("next_entry");
    z80! { code;
        ld E, [HL]; inc HL; ld D, [HL]; ld A, D; cp END_OF_LIST; ret Z; inc HL; push DE;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        ex [SP], HL; call routine; pop HL; jr next;
    }
    code
}

/// The routines, and the lists, which hold so many parts each.
pub fn lists(parts: usize) -> [Module; 2] {
    let (this, [last, older]) = (THIS_LIST, ["last_list", "older_list"].map(Label::local));
    let (mut code, mut lists, size) = (Code::new(), Code::new(), parts * ENTRY_BYTES + 2);
    z80! { code;
        label DRAW_LIST; ld HL, [LIST_NEXT]; inc HL; ld [HL], END_OF_LIST; ld HL, [this]; append each_entry(DRAW);
        label ERASE_LIST; ld HL, [older]; append each_entry(ERASE);
        label NEXT_LIST; ld DE, [older]; ld HL, [last]; ld [older], HL; ld HL, [this]; ld [last], HL; ld [this], DE;
        label EMPTY_LIST; ld HL, [this]; ld [LIST_NEXT], HL; ret;
        label LIST_NEXT; dw LISTS; label this; dw LISTS; label last; dw LISTS + size; label older; dw LISTS + 2 * size;
    }
    z80! { lists; label LISTS; ds 3 * size; }
    [always("draw and erase sprites", code), always("sprite lists", lists)]
}

pub fn frame_table(game: &Game, sprites: &Sprites) -> Module {
    let mut code = Code::new();
    code.label(FRAME_TABLE);
    for pose in game.poses() {
        let ((width, height), parts) = (game.sprites[pose.sprite].size(), sprites.parts(pose));
        let first = crate::blit::driver::pose(parts.start, pose.mirrored);
        z80! { code; label game.handle_label(pose); db width - 1, height - 1, usize::from(SPRITE_PLACES) + pose.sprite, parts.len(); dw first, 0; }
    }
    always("sprite frame records", code).aligned(FRAME_RECORD)
}
