//! Starting a picture and handing it to the renderer.
//!
//! There are two sprite lists: game code fills one while the renderer works through the other.

use beamsmith_game_api::Module;
use beamsmith_game_api::entry::*;
pub use beamsmith_game_api::runtime::{AIM_CAMERA, start_picture};
use beamsmith_z80::prelude::*;

use super::records::ROOM_LEFT;
use super::sprites::{LIST_NEXT, set_camera, set_origin};
use super::{always, cards, effects, text};
use crate::buffer::{self, PITCH, TILE, TILE_BYTES};
use crate::design::Design;
use crate::labels::*;
use crate::sprites::Form;
use crate::sprites::data::routines::{self, TO_RESOLVER};
use crate::tiles::images::SLOT_BITS;
use crate::tiles::seams;

/// A byte: not zero once this picture's list has been started.
pub const IS_STARTED: Label = Label::named("is_started");
const START_LIST: Label = Label::named("start_list");
/// A word: the list that the renderer has.
const OTHER_LIST: Label = Label::named("other_list");
const WAIT_FOR_RENDERER: Label = Label::named("wait_for_renderer");
/// No word of a list straddles two pages, so `inc l` reaches its second byte.
pub const LIST_ALIGNMENT: usize = 2;
const HALT_OPCODE: u8 = 0x76;

/// What the renderer reads, and so must be in fast memory: the offer, the gate and both lists.
pub fn shared(design: &Design, sprite_bytes: usize) -> Code {
    // Routines push onto the list what they have popped, and a little more.
    let pushed = [
        (true, 2),
        (design.has_seams, 2 + seams::PUSHED_BYTES),
        (design.requests.has_data, routines::PUSHED_BYTES),
        (design.layers.are_sorted(), 4 + design.layers.most_behind * design.cutout_entry_bytes()),
    ];
    let below =
        pushed.into_iter().filter(|&(is_used, _)| is_used).fold(0, |most, (_, bytes)| bytes.max(most));
    let below = below + usize::from(design.specks.any()) * crate::sprites::specks::PUSHED_BYTES;
    let head = usize::from(design.has_seams) * design.entry_bytes(Form::Code)
        + 2 * usize::from(design.requests.is_all_data());
    let list_bytes = below + head + sprite_bytes + last_entry_bytes(design);
    let (mut code, lists) = (Code::new(), Label::named("sprite_lists"));
    z80! { code;
        label offer::MODE; dw 0;
        label offer::ORIGIN; dw 0;
        label offer::CAMERA; dw 0;
        label offer::PORT; dw PORT_VALUES;
        label offer::LOOK_UP; db SLOT_BITS, 0;
        label offer::CELL; dw 0;
        label offer::LIST; dw lists + below;
        label OTHER_LIST; dw lists + (below + list_bytes);
    }
    if design.layers.has_backdrop {
        z80! { code; label offer::X; dw 0; label offer::Y; dw 0; }
    }
    z80! { code;
        label WAIT_FOR_RENDERER; ld A, HALT_OPCODE; ld [GATE], A;
        append waiting(); ret;
    }
    if design.specks.any() {
        // Were the interrupt to come between the test and a plain `halt`, the game would sleep through its next slot.
        z80! { code;
            label WAIT_AT_DRAWN_GATE; ld A, HALT_OPCODE; ld [DRAWN_GATE], A;
            ld A, [IS_HALF_DRAWN]; or A; ret Z;
            label DRAWN_GATE; halt; jr WAIT_AT_DRAWN_GATE;
        }
    }
    z80! { code; align LIST_ALIGNMENT; label lists; ds 2 * list_bytes; }
    code
}

/// The renderer turns the `halt` into a `nop`, so no interrupt can slip in between a test and the wait.
pub fn waiting() -> Code {
    let mut code = Code::new();
    z80! { code; label GATE; nop; ld A, [GATE]; or A; jr NZ, GATE; }
    code
}

/// The bytes of the entry that ends a list: a routine with no address, or a seat of its own among data.
fn last_entry_bytes(design: &Design) -> usize {
    if design.requests.is_all_data() {
        design.entry_bytes(Form::Data)
    } else {
        design.entry_bytes(Form::Code) - 2
    }
}

pub fn aim_camera(design: &Design) -> Module {
    let groups = design.requests.counters;
    let (mut code, is_even) = (Code::new(), Label::local("is_even"));
    let divide_by_tile = |low: Reg8, high: Reg8| {
        let mut code = Code::new();
        z80! { code; ld A, low; and !(TILE as u8 - 1); or high; rrca; rrca; rrca; }
        code
    };
    code.label(AIM_CAMERA);
    if design.layers.has_backdrop {
        z80! { code; ld [offer::X], HL; ld [offer::Y], DE; }
    }
    z80! { code;
        ld C, L; ld B, E; ld [offer::CAMERA], BC; append set_camera(design);
        append divide_by_tile(Reg8::L, Reg8::H); ld L, A; ld H, 0;
        append divide_by_tile(Reg8::E, Reg8::D); ld E, A; ld D, MAP_ROWS.high();
        ld A, [DE]; inc D; ex DE, HL; ld H, [HL]; ld L, A; add HL, DE;
        ld A, C; and 1; jr Z, is_even; ld DE, [level::TO_ODD_CELLS]; add HL, DE;
        label is_even; ld [offer::CELL], HL;
        ld E, A; add A, IMAGE_PAGES.high(); ld [offer::LOOK_UP + 1], A;
        ld D, 0; ld HL, level::PLANE_BANKS; add HL, DE; ld A, [HL]; add A, PORT_VALUES.low(); ld [offer::PORT], A;
        ld A, C; rrca; and TILE_BYTES - 1; add A, design.buffer.left; ld C, A;
        ld A, B; and TILE - 1; add A, design.buffer.top; ld B, A;
        rrca; rrca; ld H, A; and !(PITCH as u8 - 1); add A, C; ld L, A;
        ld A, H; and PITCH - 1; add A, buffer::START.0 >> 8; ld H, A; ld [offer::ORIGIN], HL;
        append set_origin(design);
    }
    if groups > 0 {
        z80! { code; ld HL, level::LIMITS; ld DE, ROOM_LEFT; }
        code.extend(vec![instr!(ldi); groups]);
    }
    z80! { code; label START_LIST; ld A, 1; ld [IS_STARTED], A; ld HL, [offer::LIST]; }
    if design.has_seams {
        code.append(list_seams(design));
    }
    if design.requests.is_all_data() {
        z80! { code; ld [HL], TO_RESOLVER.low(); inc L; ld [HL], TO_RESOLVER.high(); inc HL; }
    }
    z80! { code; ld [LIST_NEXT], HL; }
    z80! { code; ret; label IS_STARTED; db 0; }
    always("aim the camera", code)
}

/// Stands for the routines that every game carries, so that the verifier can drive its renderer.
pub fn essentials() -> Module {
    let mut code = Code::new();
    z80! { code; dw ENTER_LEVEL, START_PICTURE, DRAW_FRAME, SHOW_PICTURE; }
    always("essentials", code)
}

/// Copies so many bytes from HL to DE.
fn copy(bytes: usize) -> Code {
    vec![instr!(ldi); bytes].into_iter().collect()
}

/// Heads the list at HL with the seams, if the level has them and the camera's x is odd. Leaves HL past them.
fn list_seams(design: &Design) -> Code {
    let (mut code, listed) = (Code::new(), Label::local("listed"));
    z80! { code;
        ld A, [offer::CAMERA]; rrca; jr NC, listed;
        ld A, [level::SEAM_ENTRY + 1]; or A; jr Z, listed;
        ex DE, HL; ld HL, level::SEAM_ENTRY;
        append copy(design.entry_bytes(Form::Code) - 2);  // All of the entry but its address,
        ld HL, offer::ORIGIN; ld A, [HL];                 // which is that of the last seam in the screen's top row.
        and !(PITCH as u8 - 1); add A, design.buffer.left + seams::LAST_SEAM;
        ld [DE], A; inc DE; inc HL; ldi;
        ex DE, HL;
        label listed;
    }
    code
}

/// Goes to `target` while a still is up. Changes AF.
fn if_still(design: &Design, target: Label) -> Code {
    let mut code = Code::new();
    if design.has_stills {
        z80! { code; ld A, [cards::IS_STILL]; or A; jp NZ, target; }
    }
    code
}

pub fn show_picture(design: &Design) -> Module {
    let (mut code, on_still) = (Code::new(), Label::local("on_still"));
    z80! { code;
        label SHOW_PICTURE; append if_still(design, on_still);
    }
    if design.specks.any() {
        z80! { code; call super::specks::HAND_OVER; }
    }
    if design.effects.are_used() {
        z80! { code; call effects::OFFER_EFFECTS; }
    }
    z80! { code;
        ld A, [IS_STARTED]; or A; call Z, START_LIST;
        ld HL, level::LAST_ENTRY; ld DE, [LIST_NEXT]; append copy(last_entry_bytes(design));
        ld HL, COPY_FRAME; ld [FRAME_MODE], HL;
    }
    if design.has_text {
        let is_same = Label::local("is_same");
        z80! { code;
            comment "New text is drawn after the old picture's copy, and holds this one's back meanwhile.";
            ld A, [text::HAS_CHANGED]; or A; jr Z, is_same; ld HL, HOLD_FRAME; label is_same;
        }
    }
    z80! { code;
        ld [offer::MODE], HL; call WAIT_FOR_RENDERER;
        ld [IS_STARTED], A;
        ld HL, [OTHER_LIST]; ld DE, [offer::LIST]; ld [OTHER_LIST], DE; ld [offer::LIST], HL; ld [LIST_NEXT], HL;
    }
    if design.has_text {
        z80! { code; ld A, [text::HAS_CHANGED]; or A; call NZ, text::DRAW_CHANGES; }
    }
    z80! { code; ret; }
    if design.has_stills {
        code.label(on_still);
        code.extend(vec![instr!(halt); design.frames_per_picture.into()]);
        z80! { code; xor A; ld [IS_STARTED], A; ret; }
    }
    always("show a picture", code)
}

/// Waits until the picture in the buffer is whole.
pub const WAIT_UNTIL_DRAWN: Label = Label::named("wait_until_drawn");
/// The same without ever losing a frame, for a game with specks, which waits in every picture.
pub const WAIT_AT_DRAWN_GATE: Label = Label::named("wait_at_drawn_gate");

pub fn open_buffer(design: &Design) -> Module {
    let (mut code, held) = (Code::new(), Label::local("held"));
    z80! { code;
        label OPEN_BUFFER; append if_still(design, held);
        ld HL, HOLD_FRAME; ld [FRAME_MODE], HL;
        label held; ld HL, [COPY_ORIGIN];
        label WAIT_UNTIL_DRAWN; ld A, [IS_HALF_DRAWN]; or A; ret Z; halt; jr WAIT_UNTIL_DRAWN;
    }
    always("open the buffer", code)
}
