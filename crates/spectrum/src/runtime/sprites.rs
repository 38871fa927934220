//! Adding sprites to the list, and the records that describe their frames.
//!
//! | Byte of a record | Holds |
//! |---|---|
//! | 0 | the low byte of its group's counter |
//! | 1 | the low byte of its bank's pager, or [`IN_PARTS`] |
//! | 2, 4 | its routines for an even and an odd x, or the list of its parts |
//! | 6, 7 | its width and its height, each less one |

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Game, Module};
use beamsmith_z80::prelude::*;

use super::always;
use crate::buffer::{self, HEIGHT, PITCH, WIDTH};
use crate::design::Design;
use crate::memory::FAST_BANKS;
use crate::renderer::slices;
use crate::sprites::{CompiledSprite, Part};

/// A word: where the list's next entry goes.
pub const LIST_NEXT: Label = Label::named("list_next");
/// A byte: the buffer's column of the screen's left edge.
pub const COLUMN_BIAS: Label = Label::named("column_bias");
/// A byte: the buffer's row of the screen's top edge.
pub const ROW_BIAS: Label = Label::named("row_bias");
/// For each group, how many more of its sprites this picture can take.
pub const ROOM_LEFT: Label = Label::named("room_left");
/// A counter that is filled for each part of a large sprite, since the whole has been counted already.
const ROOM_FOR_PART: Label = Label::named("room_for_part");
/// A counter that stays empty, for sprites that are not in the level.
const NO_ROOM: Label = Label::named("no_room");
const IN_PARTS: u8 = 0xFF;
const END_OF_PARTS: u8 = 0xFF;

/// Where a drawing's two routines are.
#[derive(Clone, Copy, Debug)]
pub struct Routines {
    pub bank: Bank,
    pub addresses: [Address; 2],
}

/// For each sprite in a level, where each of its drawings is.
pub type SpriteAddresses = Vec<Option<Vec<Routines>>>;

/// The counters share a page.
pub fn counters(groups: usize) -> Module {
    let mut code = Code::new();
    z80! { code; label ROOM_LEFT; bytes vec![0; groups]; label ROOM_FOR_PART; db 0; label NO_ROOM; db 0; }
    always("sprite counters", code).aligned((groups + 2).next_power_of_two())
}

pub fn draw_frame(design: &Design, has_parts: bool) -> Module {
    let [left_edge, across, top_edge, down, in_parts, is_even] =
        ["left_edge", "across", "top_edge", "down", "in_parts", "is_even"].map(Label::local);
    let mut code = Code::new();
    // The variable is the operand of the instruction just written, which is quicker to read.
    let operand = |code: &mut Code, variable: Label, bytes: usize| {
        let after = code.here("operand");
        code.equ(variable, after - bytes);
    };
    z80! { code;
        label DRAW_FRAME; ld A, E; cp WIDTH; jr NC, left_edge;
        label across; ld A, C; cp HEIGHT; jr NC, top_edge;
        label down; ld B, E;
        ld E, [HL]; ld D, ROOM_LEFT.high(); ld A, [DE]; sub 1; ret C; ld [DE], A; inc L;
    }
    if has_parts {
        z80! { code; ld A, [HL]; inc A; jr Z, in_parts; }
    }
    z80! { code; ld DE, 0; }
    operand(&mut code, LIST_NEXT, 2);
    if design.is_banked {
        z80! { code; ld A, [HL]; ld [DE], A; inc DE; ld A, slices::pager(FAST_BANKS[0]).high(); ld [DE], A; inc DE; }
    }
    z80! { code;
        inc L; sra B; jr NC, is_even; inc L; inc L;
        label is_even; ld A, C; ld C, H; note "so that ldi leaves B alone";
        ldi; ldi; ex DE, HL; add A, 0;
    }
    operand(&mut code, ROW_BIAS, 1);
    z80! { code; rrca; rrca; ld C, A; and !(PITCH as u8 - 1); add A, B; add A, 0; }
    operand(&mut code, COLUMN_BIAS, 1);
    z80! { code;
        ld [HL], A; inc HL; ld A, C; and PITCH - 1; add A, buffer::START.0 >> 8; ld [HL], A; inc HL;
        ld [LIST_NEXT], HL; ret;
    }
    for (edge, coordinate, size_byte, inside) in
        [(left_edge, Reg8::E, 6, across), (top_edge, Reg8::C, 7, down)]
    {
        z80! { code;
            label edge; ld B, L; ld A, L; or size_byte; ld L, A;
            ld A, coordinate; add A, [HL]; ld L, B; ret NC; jr inside;
        }
    }
    if has_parts {
        z80! { code; label in_parts; append draw_parts(); }
    }
    always("draw a frame", code)
}

/// Draws each part of the record at HL - 1, from (B, C).
fn draw_parts() -> Code {
    let (mut code, next) = (Code::new(), Label::local("next_part"));
    z80! { code;
        inc L; ld A, [HL]; inc L; ld H, [HL]; ld L, A;
        label next; ld A, [HL]; cp END_OF_PARTS; ret Z;
        push BC; add A, B; ld E, A; inc HL; ld A, [HL]; add A, C; ld C, A; inc HL;
        ld A, [HL]; inc HL; push HL; ld H, [HL]; ld L, A;
        ld A, 1; ld [ROOM_FOR_PART], A; call DRAW_FRAME;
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
            let pager =
                routines.filter(|_| design.is_banked).map(|routines| slices::pager(routines.bank).low());
            let [even, odd] = routines.map_or([Address(0); 2], |routines| routines.addresses);
            let mut code = Code::new();
            z80! { code;
                db counter.low(), pager.unwrap_or(0.into()); dw even, odd; db part.width - 1, part.height - 1;
            }
            code
        };
        let parts: Vec<_> = sprites[pose.sprite].parts_of(game, pose).collect();
        if let [whole] = parts[..] {
            records.append(record(counter, whole));
            continue;
        }
        let (list, (width, height)) = (part_lists.here("parts"), art.size());
        z80! { records; db counter.low(), IN_PARTS; dw list, 0; db width - 1, height - 1; }
        for (part, drawing) in parts {
            z80! { part_lists; db part.x, part.y; dw part_records.here("part"); }
            part_records.append(record(ROOM_FOR_PART.into(), (part, drawing)));
        }
        part_lists.db(END_OF_PARTS);
    }
    z80! { records; append part_records; append part_lists; }
    records
}
