//! Listing a picture's sprites, and drawing and erasing a list.
//!
//! A frame's record holds its width and its height, each less one; its sprite's place in [`ROOM_LEFT`]; its
//! number of parts; and the first part's pose. A list holds the pose, x and y of each part. There are three
//! lists: one for each screen, and the one that game code is filling.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{self, always};
use beamsmith_game_api::{Game, Module};
use beamsmith_z80::prelude::*;

use super::levels::{ROOM_LEFT, SPRITE_PLACES};
use crate::blit::driver::{DRAW, ERASE};
use crate::game::art::Sprites;
use crate::hardware::SCREEN_WIDTH;

/// Forgets this picture's sprites.
pub const EMPTY_LIST: Label = Label::named("empty_list");
/// Draws them.
pub const DRAW_LIST: Label = Label::named("draw_list");
/// Erases those that the hidden screen has.
pub const ERASE_LIST: Label = Label::named("erase_list");
/// Takes the erased list for the next picture.
pub const NEXT_LIST: Label = Label::named("next_list");
const LISTS: Label = Label::named("sprite_lists");
const LIST_NEXT: Label = Label::named("list_next");
const ENTRY_BYTES: usize = 6;
/// As the high byte of a pose.
const END_OF_LIST: u8 = 0xFF;

pub fn draw_frame() -> Module {
    let [left_edge, across, down, is_full, part] =
        ["left_edge", "across", "down", "is_full", "next_part"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label DRAW_FRAME; ld A, D; or A; jr Z, across;
        dec A; jr NZ, left_edge; ld A, E; cp SCREEN_WIDTH - 256; ret NC; jr across;
        label left_edge; add A, 2; ret NZ; ld A, E; add A, [HL]; ret NC;
        label across; inc L; ld A, B; or A; jr Z, down; inc A; ret NZ; ld A, C; add A, [HL]; ret NC;
        label down; inc L; push DE;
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
    let [this, last, older] = ["this_list", "last_list", "older_list"].map(Label::local);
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
