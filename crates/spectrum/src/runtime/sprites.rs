//! Adding sprites to the list, and the records that describe their frames.
//!
//! | Bytes of a record | Hold |
//! |---|---|
//! | 1 | the low byte of its group's counter |
//! | 1, if sprites are banked | the low byte of its bank's pager |
//! | 4 | its routines for an even and an odd x |
//! | the last 2 of 8 | its width and its height, each less one |
//!
//! A sprite in several parts names [`IN_PARTS`] instead, and then its group's counter and the list of its parts.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Game, Module};
use beamsmith_z80::prelude::*;

use super::always;
use crate::buffer::{self, HEIGHT, PITCH, WIDTH};
use crate::design::Design;
use crate::memory::FAST_BANKS;
use crate::renderer::paging;
use crate::sprites::{CompiledSprite, Part};

/// A word: where the list's next entry goes.
pub const LIST_NEXT: Label = Label::named("list_next");
const COLUMN_BIAS: Label = Label::named("column_bias");
const ROW_BIAS: Label = Label::named("row_bias");
/// For each group, the [`counter`] of how many more of its sprites this picture can take.
pub const ROOM_LEFT: Label = Label::named("room_left");
/// A counter that is filled for each part of a large sprite, since the whole has been counted already.
const ROOM_FOR_PART: Label = Label::named("room_for_part");
/// A counter that stays empty, for sprites that are not in the level.
const NO_ROOM: Label = Label::named("no_room");
/// Another, so that ordinary sprites need no test for parts.
const IN_PARTS: Label = Label::named("in_parts");
const END_OF_PARTS: u8 = 0xFF;
const SIZE_BYTE: usize = FRAME_RECORD - 2;

/// Where a drawing's two routines are.
#[derive(Clone, Copy, Debug)]
pub struct Routines {
    pub bank: Bank,
    pub addresses: [Address; 2],
}

/// For each sprite in a level, where each of its drawings is.
pub type SpriteAddresses = Vec<Option<Vec<Routines>>>;

/// A counter's byte when it has room for so many. It runs out by reaching zero.
pub fn counter(room: u8) -> u8 {
    room.wrapping_add(1)
}

/// The counters share a page.
pub fn counters(groups: usize) -> Module {
    let mut code = Code::new();
    z80! { code; label ROOM_LEFT; bytes vec![counter(0); groups]; }
    for label in [ROOM_FOR_PART, NO_ROOM, IN_PARTS] {
        z80! { code; label label; db counter(0); }
    }
    let size = code.size();
    always("sprite counters", code).aligned(size.next_power_of_two())
}

/// Tells [`DRAW_FRAME`] that the screen's top left is at column C of row B in the buffer. Changes A.
///
/// That routine shifts a row and a doubled x right by two places together, which leaves an address and x's parity.
/// The spare bit below that x is set, and so becomes the address's highest.
pub fn set_origin() -> Code {
    const FIRST_ROW: u8 = ((buffer::START.0 - 0x8000) / PITCH) as u8;
    let mut code = Code::new();
    z80! { code;
        ld A, C; add A, A; add A, A; inc A; ld [COLUMN_BIAS], A;
        ld A, (HEIGHT as u8 + FIRST_ROW).wrapping_neg(); sub B; ld [ROW_BIAS], A;
    }
    code
}

/// Takes one from the counter of the record at HL, and leaves that record in DE. Keeps A and carry.
fn count(is_full: Label) -> Code {
    let mut code = Code::new();
    z80! { code; ld E, [HL]; ld D, ROOM_LEFT.high(); ex DE, HL; dec [HL]; jr Z, is_full; }
    code
}

pub fn draw_frame(design: &Design, has_parts: bool) -> Module {
    let [left_edge, across, top_edge, down, is_full, is_even, whole_x] =
        ["left_edge", "across", "top_edge", "down", "is_full", "is_even", "whole_x"].map(Label::local);
    let mut code = Code::new();
    // The variable is the operand of the instruction just written, which is quicker to read.
    let operand = |code: &mut Code, variable: Label, bytes: usize| {
        let after = code.here("operand");
        code.equ(variable, after - bytes);
    };
    z80! { code; label DRAW_FRAME; ld A, E; }
    if has_parts {
        z80! { code; ld [whole_x], A; }
    }
    z80! { code; cp WIDTH; jr NC, left_edge; label across; add A, A; add A, 0; }
    operand(&mut code, COLUMN_BIAS, 1);
    z80! { code; ld B, A; ld A, C; sub HEIGHT; jr NC, top_edge; label down; append count(is_full); ld HL, 0; }
    operand(&mut code, LIST_NEXT, 2);
    z80! { code; sub 0; }
    operand(&mut code, ROW_BIAS, 1);
    z80! { code; rra; rr B; rra; rr B; ex DE, HL; inc L; ld C, H; note "so that ldi leaves B alone"; }
    if design.is_banked {
        z80! { code; ldi; ex DE, HL; ld [HL], paging::pager(FAST_BANKS[0]).high(); inc HL; ex DE, HL; }
    }
    z80! { code;
        jr NC, is_even; inc L; inc L;
        label is_even; ldi; ldi; ex DE, HL; ld [HL], B; inc L; ld [HL], A; inc HL; ld [LIST_NEXT], HL; ret;
    }
    let is_seen = |coordinate: Reg8, size_byte: usize| {
        let mut code = Code::new();
        z80! { code;
            ld D, L; ld A, L; or size_byte; ld L, A; ld A, coordinate; add A, [HL]; ld L, D; ret NC; ld A, coordinate;
        }
        code
    };
    z80! { code;
        label left_edge; append is_seen(Reg8::E, SIZE_BYTE); jr across;
        label top_edge; append is_seen(Reg8::C, SIZE_BYTE + 1); sub HEIGHT; jr down;
        label is_full; inc [HL];
    }
    if has_parts {
        z80! { code;
            ld A, L; cp IN_PARTS.low(); ret NZ; ex DE, HL; inc L; append count(is_full); ex DE, HL; ld B, 0;
        }
        operand(&mut code, whole_x, 1);
        code.append(draw_parts());
    } else {
        z80! { code; ret; }
    }
    always("draw a frame", code)
}

/// Draws each part of the list whose address is at HL + 1, from (B, C).
fn draw_parts() -> Code {
    let (mut code, next) = (Code::new(), Label::local("next_part"));
    z80! { code;
        inc L; ld A, [HL]; inc L; ld H, [HL]; ld L, A;
        label next; ld A, [HL]; cp END_OF_PARTS; ret Z;
        push BC; add A, B; ld E, A; inc HL; ld A, [HL]; add A, C; ld C, A; inc HL;
        ld A, [HL]; inc HL; push HL; ld H, [HL]; ld L, A;
        ld A, counter(1); ld [ROOM_FOR_PART], A; call DRAW_FRAME;
        pop HL; inc HL; pop BC; jr next;
    }
    code
}

pub fn draw_sprite(game: &Game) -> Module {
    let mut keep_x = Code::new();
    z80! { keep_x;
        comment "Both coordinates must fit signed bytes.";
        ld A, E; rla; ld A, D; adc A, 0; ret NZ;
        ld A, C; rla; ld A, B; adc A, 0; ret NZ;
        ld B, E;
    }
    beamsmith_game_api::runtime::draw_sprite(game, keep_x, instr!(ld E, B))
}

/// A level's records. The table is of one size in every level.
pub fn frame_table(
    game: &Game,
    design: &Design,
    sprites: &[CompiledSprite],
    addresses: &SpriteAddresses,
) -> Code {
    let [mut records, mut part_records, mut part_lists]: [Code; 3] = Default::default();
    records.label(FRAME_TABLE);
    for pose in game.poses() {
        let (art, placed) = (&game.sprites[pose.sprite], addresses.get(pose.sprite).and_then(Option::as_ref));
        let counter = if placed.is_some() { ROOM_LEFT + art.group } else { NO_ROOM.into() };
        let record = |counter: Value, (part, drawing): (Part, usize)| {
            let routines = placed.map(|placed| placed[drawing]);
            let [even, odd] = routines.map_or([Address(0); 2], |routines| routines.addresses);
            let mut code = Code::new();
            code.db(counter.low());
            if design.is_banked {
                code.db(routines.map_or(0.into(), |routines| paging::pager(routines.bank).low()));
            }
            z80! { code; dw even, odd; }
            with_size(code, (part.width, part.height))
        };
        let parts: Vec<_> = sprites[pose.sprite].parts_of(game, pose).collect();
        if let [whole] = parts[..] {
            records.append(record(counter, whole));
            continue;
        }
        let mut whole = Code::new();
        z80! { whole; db IN_PARTS.low(), counter.low(); dw part_lists.here("parts"); }
        records.append(with_size(whole, art.size()));
        for (part, drawing) in parts {
            z80! { part_lists; db part.x, part.y; dw part_records.here("part"); }
            part_records.append(record(ROOM_FOR_PART.into(), (part, drawing)));
        }
        part_lists.db(END_OF_PARTS);
    }
    z80! { records; append part_records; append part_lists; }
    records
}

/// Ends a record.
fn with_size(mut record: Code, (width, height): (u32, u32)) -> Code {
    let padding = vec![0; SIZE_BYTE - record.size()];
    z80! { record; bytes padding; db width - 1, height - 1; }
    record
}
