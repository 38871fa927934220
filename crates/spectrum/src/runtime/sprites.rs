//! Adding sprites to the list. [`roster`](super::roster) says what a handle is.
//!
//! | A sprite that is | Adds to the list |
//! |---|---|
//! | code | its bank's pager if sprites are paged, its routine, and an address in the buffer |
//! | data | the way to the resolver unless all are data, its x and y, and its handle |

use std::collections::BTreeSet;
use std::iter::repeat;

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{sheets_of, sprite_sheets};
use beamsmith_game_api::{Game, Level, Module};
use beamsmith_z80::prelude::*;

use super::always;
use super::records::*;
use crate::buffer::{self, PITCH, WIDTH};
use crate::design::Design;
use crate::memory::FAST_BANKS;
use crate::renderer::paging;
use crate::sprites::data::routines::TO_RESOLVER;

/// A word: where the list's next entry goes.
pub const LIST_NEXT: Label = Label::named("list_next");
const COLUMN_BIAS: Label = Label::named("column_bias");
const ROW_BIAS: Label = Label::named("row_bias");
/// Two bytes that lie apart: the low bytes of the camera's x and y.
const CAMERA: [Label; 2] = [Label::named("objects_camera_x"), Label::named("objects_camera_y")];
/// Lists the sprite of handle DE at screen pixel (B, C), with B in A too.
const LIST_SPRITE: Label = Label::named("list_sprite");

/// Makes `variable` the last so many bytes of the instruction just written, where it is quickest to read.
fn operand(variable: Label, bytes: usize) -> Code {
    let mut code = Code::new();
    let after = code.here("operand");
    code.equ(variable, after - bytes);
    code
}

/// Tells [`DRAW_OBJECT`] that the camera's low bytes are C and B. Changes A.
pub fn set_camera(design: &Design) -> Code {
    let mut code = Code::new();
    if design.requests.has_objects {
        z80! { code; ld A, C; ld [CAMERA[0]], A; ld A, B; ld [CAMERA[1]], A; }
    }
    code
}

/// Tells [`list_code`] that the screen's top left is at column C of row B in the buffer. Changes A.
///
/// That routine shifts a row and a doubled x right by two places together, which leaves an address and x's parity.
/// The spare bit below that x is set, and so becomes the address's highest.
pub fn set_origin(design: &Design) -> Code {
    const FIRST_ROW: u8 = ((buffer::START.0 - 0x8000) / PITCH) as u8;
    let mut code = Code::new();
    if design.requests.has_code {
        z80! { code;
            ld A, C; add A, A; add A, A; inc A; ld [COLUMN_BIAS], A;
            ld A, (design.buffer.height as u8 + FIRST_ROW).wrapping_neg(); sub B; ld [ROW_BIAS], A;
        }
    }
    code
}

/// [`DRAW_FRAME`], and [`DRAW_OBJECT`] if the game uses it.
pub fn draw_frame(design: &Design) -> Module {
    let (requests, mut code, has_seat) = (design.requests, Code::new(), Label::local("has_seat"));
    z80! { code; label DRAW_FRAME; ld A, E; }
    if requests.seats > 0 {
        z80! { code; ld B, A; }
    }
    z80! { code; ex DE, HL; }
    if requests.has_objects {
        z80! { code;
            jr LIST_SPRITE;
            label DRAW_OBJECT;
            ld A, C; sub 0; append operand(CAMERA[1], 1); ld C, A;
            ld A, B; sub 0; append operand(CAMERA[0], 1); ld B, A;
        }
    }
    code.label(LIST_SPRITE);
    match (requests.seats > 0, requests.has_code) {
        (false, false) => z80! { code; ret; label LIST_NEXT; dw 0; },
        (false, true) => code.append(list_code(design)),
        (true, false) => code.append(list_seated(design)),
        (true, true) => z80! { code;
            ld A, D; cp requests.seats; ld A, B; jr C, has_seat;
            append list_code(design);
            label has_seat; append list_seated(design);
        },
    }
    always("draw a frame", code)
}

/// Loads HL with [`LIST_NEXT`]. One routine `holds` that variable.
fn load_list_next(holds: bool) -> Code {
    let mut code = Code::new();
    match holds {
        true => z80! { code; ld HL, 0; append operand(LIST_NEXT, 2); },
        false => z80! { code; ld HL, [LIST_NEXT]; },
    }
    code
}

/// Lists the routine of the record at DE, for screen pixel (A, C).
fn list_code(design: &Design) -> Code {
    let [left_edge, across, top_edge, down, is_full, is_even] =
        ["left_edge", "across", "top_edge", "down", "is_full", "is_even"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        cp WIDTH; jr NC, left_edge;
        label across;
        add A, A; add A, 0; append operand(COLUMN_BIAS, 1); ld B, A;
        ld A, [DE]; ld L, A; ld H, ROOM_LEFT.high();  // The group's counter.
        ld A, C; sub design.buffer.height; jr NC, top_edge;
        label down;
        dec [HL]; jr Z, is_full;
        sub 0; append operand(ROW_BIAS, 1);
        rra; rr B; rra; rr B;                         // A and B are the address, and carry is x's parity.
        append load_list_next(true);
        ex DE, HL; inc L;
        ld C, H;                                      // So that `ldi` leaves B alone.
    }
    if design.is_banked {
        z80! { code; ldi; ex DE, HL; ld [HL], paging::pager(FAST_BANKS[0]).high(); inc HL; ex DE, HL; }
    }
    z80! { code;
        jr NC, is_even; inc L; inc L;
        label is_even;
        ldi; ldi; ex DE, HL;                          // The routine.
        ld [HL], B; inc L; ld [HL], A; inc HL;
        ld [LIST_NEXT], HL;
        ret;

        label left_edge;                              // Or past the right: then adding the width cannot carry.
        ld B, A; ld A, E; or SIZE_BYTE; ld L, A; ld H, D;
        ld A, B; add A, [HL]; ret NC;
        ld A, B; jr across;

        label top_edge;
        push HL; ld A, E; or SIZE_BYTE + 1; ld L, A; ld H, D;
        ld A, C; add A, [HL]; pop HL; ret NC;
        ld A, C; sub design.buffer.height; jr down;

        label is_full;
        inc [HL];
        ret;
    }
    code
}

/// Lists the seated sprite of handle DE at screen pixel (B, C), with B in A too.
fn list_seated(design: &Design) -> Code {
    let [left_edge, across, top_edge, down, is_full] =
        ["left_edge", "across", "top_edge", "down", "is_full"].map(Label::local);
    let (requests, mut code) = (design.requests, Code::new());
    z80! { code;
        cp WIDTH; jr NC, left_edge;
        label across;
        ld A, C; cp design.buffer.height; jr NC, top_edge;
        label down;
        ld L, D; ld H, ROSTER.high(); ld L, [HL];     // The group's counter.
        dec [HL]; jr Z, is_full;
    }
    if requests.has_data {
        code.append(load_list_next(!requests.has_code));
        if requests.has_code {
            z80! { code; ld [HL], TO_RESOLVER.low(); inc L; ld [HL], TO_RESOLVER.high(); inc HL; }
        }
        z80! { code;
            ld [HL], B; inc L; ld [HL], C; inc HL;
            ld [HL], E; inc L; ld [HL], D; inc HL;
            ld [LIST_NEXT], HL;
        }
    }
    let is_seen = |coordinate: Reg8, sizes: Label| {
        let mut code = Code::new();
        z80! { code;
            ld A, D; add A, sizes.low(); ld L, A; adc A, sizes.high(); sub L; ld H, A;
            ld A, coordinate; add A, [HL]; ret NC;    // Past the far edge, adding the size cannot carry either.
        }
        code
    };
    z80! { code;
        ret;
        label left_edge; append is_seen(Reg8::B, WIDTHS); jr across;
        label top_edge; append is_seen(Reg8::C, HEIGHTS); jr down;
        label is_full; inc [HL];
    }
    match requests.has_parts {
        true => z80! { code; ld A, L; cp IN_PARTS.low(); ret NZ; append list_parts(); },
        false => z80! { code; ret; },
    }
    code
}

/// Lists each part of the seated sprite of handle DE at screen pixel (B, C).
fn list_parts() -> Code {
    let (mut code, [has_room, next]) = (Code::new(), ["has_room", "next_part"].map(Label::local));
    z80! { code;
        ld L, D; ld H, 0; ld A, E; rrca; adc HL, HL; add HL, HL; // A word for each seat and each direction.
        push DE; ld DE, PART_LISTS; add HL, DE; pop DE;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        push HL; ld L, [HL]; ld H, ROOM_LEFT.high();             // The whole is counted once.
        dec [HL]; jr NZ, has_room;
        inc [HL]; pop HL;
        ret;

        label has_room; pop HL;
        res 0, E;                                                // E is the frame's place in a part's handle.
        label next;
        inc HL; ld A, [HL]; cp END_OF_PARTS; ret Z;
        push BC; push DE;
        add A, B; ld B, A; inc HL;
        ld A, [HL]; add A, C; ld C, A; inc HL;
        ld A, [HL]; add A, E; ld E, A; inc HL;
        ld A, [HL]; adc A, 0; ld D, A;
        ld A, counter(1); ld [ROOM_FOR_PART], A;
        push HL; ld A, B; call LIST_SPRITE; pop HL;
        pop DE; pop BC;
        jr next;
    }
    code
}

/// The numbers of the sprites in a level's table for [`DRAW_SPRITE`], the last first.
const SPRITE_NUMBERS: Label = Label::named("sprite_numbers");

fn sprites_in(level: &Level) -> BTreeSet<usize> {
    level.poses.iter().map(|pose| pose.sprite).collect()
}

/// The most sprites that a level has, if the game has so many more that its tables should hold only the level's.
fn searched_sprites(game: &Game) -> Option<usize> {
    /// So many take 100 bytes. Fewer are not worth the time of a search.
    const LEAST_LEFT_OUT: usize = 16;
    let most = game.levels.iter().map(|level| sprites_in(level).len().max(1)).max()?;
    (game.sprites.len() >= most + LEAST_LEFT_OUT).then_some(most)
}

/// A level's table for [`DRAW_SPRITE`]. Every level's is of one size.
pub fn sheets(game: &Game, level: usize) -> Code {
    let is_shown = |pose| game.levels[level].poses.contains(&pose);
    let Some(count) = searched_sprites(game) else { return sprite_sheets(game, is_shown) };
    let sprites: Vec<usize> =
        sprites_in(&game.levels[level]).into_iter().chain(repeat(0)).take(count).collect();
    let mut code = Code::new();
    z80! { code; label SPRITE_NUMBERS; bytes sprites.iter().rev().map(|&sprite| sprite as u8).collect::<Vec<_>>(); }
    code.append(sheets_of(game, sprites.into_iter(), is_shown));
    code
}

pub fn draw_sprite(game: &Game) -> Module {
    let mut keep_x = Code::new();
    if let Some(count) = searched_sprites(game) {
        z80! { keep_x;
            push HL; push BC;
            ld HL, SPRITE_NUMBERS; ld BC, count; cpir;
            ld A, C;                                  // Its place, since they are listed backwards.
            pop BC; pop HL; ret NZ;
            ld H, A;
        }
    }
    z80! { keep_x;
        comment "Both coordinates must fit signed bytes.";
        ld A, E; rla; ld A, D; adc A, 0; ret NZ;
        ld A, C; rla; ld A, B; adc A, 0; ret NZ;
        ld B, E;
    }
    beamsmith_game_api::runtime::draw_sprite(game, keep_x, instr!(ld E, B))
}
