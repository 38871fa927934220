//! The slots that hold whatever is awake.
//!
//! A slot is the same eight bytes of three pages, so L says which slot and which byte, and H which page.
//!
//! ```text
//!  byte     0        1        2        3        4        5        6        7
//!        +--------+--------+--------+--------+--------+--------+--------+--------+
//! page 0 | ld l,  |  slot  | ld bc, |   y    |   x    |  call  |     routine     |
//!        +--------+--------+--------+--------+--------+--------+--------+--------+
//! page 1 | health | lowest | highest| y's    | x's    | left-  | right- | reload |
//!        |        |   y    |   y    |fraction|fraction| most x | most x |        |
//!        +--------+--------+--------+--------+--------+--------+--------+--------+
//! page 2 |   struck pose   | struck routine  | struck |   flash pose    |        |
//!        |                 |                 |  time  |                 |        |
//!        +--------+--------+--------+--------+--------+--------+--------+--------+
//! ```
//!
//! The first page is itself code, so running every object needs no loop and no look-up. An empty slot starts
//! with a jump to the next, and a `ret` follows the last. A slot is named by the low address of its x, which
//! is never zero. A free slot has the next free one there.
//!
//! An object's routine starts with its slot in L, its x in B and its y in C. It may change AF, BC, DE, HL and IY.
//! It moves the object for the next picture, and draws it where it was.
//!
//! A position is the low byte of a count of [units](crate::Stage::unit), which is enough to tell apart what is
//! near the camera.

use beamsmith_z80::prelude::*;

use crate::asm::{repeated, when};
use crate::stage::{Axis, Direction};

/// Runs every slot.
pub const SLOTS: Label = Label::named("kit_slots");
pub const SLOT_BYTES: u8 = 8;

/// One of a slot's bytes.
#[derive(Clone, Copy)]
pub struct Field {
    page: u8,
    pub byte: u8,
}

pub const OPCODE: Field = Field { page: 0, byte: 0 };
/// Its x. Its y is the byte before.
pub const POSITION: Field = Field { page: 0, byte: 4 };
pub const ROUTINE: Field = Field { page: 0, byte: 6 };
/// Zero once it is dead or used.
pub const HEALTH: Field = Field { page: 1, byte: 0 };
/// The fraction of its x. That of its y is the byte before, and their bounds lie outward from them.
pub const FRACTION: Field = Field { page: 1, byte: 4 };
/// For an actor, which has no use for those: the pictures until its timer's notice. Its period is the byte before.
pub const TIMER: Field = FRACTION;
/// The pictures until it shoots.
pub const RELOAD: Field = Field { page: 1, byte: 7 };
/// While it reels from a hit: its look, the routine to go back to, the pictures left, and its flash's look.
pub const STRUCK_POSE: Field = Field { page: 2, byte: 0 };
pub const STRUCK_ROUTINE: Field = Field { page: 2, byte: 2 };
pub const STRUCK_TIME: Field = Field { page: 2, byte: 4 };
pub const FLASH_POSE: Field = Field { page: 2, byte: 5 };

/// In place of a slot, for an object that has none.
pub const ASLEEP: u8 = 0;
pub const DEAD: u8 = beamsmith_kit_rules::tiles::memory::GONE;

/// A byte: the first free slot, or 0.
pub const FREE_SLOTS: Label = Label::named("kit_free_slots");
/// Puts a free slot in L, or returns Z. Changes AF and H.
pub const TAKE_SLOT: Label = Label::named("kit_take_slot");
/// Has slot L run routine DE, at x B and y C. Changes AF and HL.
pub const OCCUPY: Label = Label::named("kit_occupy_slot");
/// Has the slot that L is in run routine DE from its next turn. Changes AF and HL.
pub const SET_ROUTINE: Label = Label::named("kit_set_routine");
/// Stops the slot that L is in, and gives it back. Changes AF and HL.
pub const FREE_SLOT: Label = Label::named("kit_free_slot");
/// Stops the slot that L is in, which stays taken. Changes AF and HL.
pub const STOP_SLOT: Label = Label::named("kit_stop_slot");
/// Frees every slot in the A bytes that the level uses. Changes AF and HL.
pub const RESET_SLOTS: Label = Label::named("kit_reset_slots");

impl Field {
    /// The high byte of its address.
    pub fn page(self) -> Value {
        SLOTS.high() + self.page
    }
}

/// The first byte of an instruction.
pub fn opcode(instr: Instr) -> u8 {
    assemble(&[instr].into_iter().collect(), 0).expect("it has no labels").bytes()[0]
}

/// What a slot's first byte is while it runs.
pub fn running() -> u8 {
    opcode(instr!(ld L, 0))
}

/// Points HL at a field of the slot that L is in. Changes AF.
pub fn point_at(field: Field) -> Code {
    code! {
        ld A, L; and !(SLOT_BYTES - 1);
        append when(field.byte != 0, code! { or field.byte; });
        ld L, A; ld H, field.page();
    }
}

/// Moves L between two bytes of a slot. Keeps A and carry.
pub fn shift(from: u8, to: u8) -> Code {
    repeated(if to > from { instr!(inc L) } else { instr!(dec L) }, from.abs_diff(to).into())
}

/// The byte of a slot that has a coordinate in the first page, and its fraction in the second.
pub fn coordinate_byte(axis: Axis) -> u8 {
    POSITION.byte - axis as u8
}

/// The byte in the second page that has the farthest that an object goes in a direction.
pub fn bound_byte(direction: Direction) -> u8 {
    let (axis, outward) = (direction.axis(), 1 + u8::from(direction.is_forward()));
    axis.of((coordinate_byte(axis) + outward, coordinate_byte(axis) - outward))
}

/// The register that holds the current object's x or y.
pub fn coordinate(axis: Axis) -> Reg8 {
    axis.of((Reg8::B, Reg8::C))
}

/// The three pages, for so many slots. They must start a page.
pub fn pages(slots: usize) -> Code {
    let mut code = code! { label SLOTS; };
    for _ in 0..slots {
        z80! { code; ld L, 0; ld BC, 0; call 0; }
    }
    z80! { code; ret; }
    if slots > 0 {
        z80! { code; align 256; ds 256 + slots * usize::from(SLOT_BYTES); }
    }
    code
}

pub fn routines() -> [Code; 4] {
    let free_slots = code! { label FREE_SLOTS; db 0; };
    let take = code! {
        label TAKE_SLOT;
        ld A, [FREE_SLOTS]; or A; ret Z;
        ld L, A; ld H, POSITION.page();
        ld A, [HL]; ld [FREE_SLOTS], A;               // The slot that it names is now the first.
        ret;
    };
    let occupy = code! {
        label OCCUPY;
        ld H, POSITION.page(); ld A, L;
        ld [HL], B; dec L; ld [HL], C;
        append shift(coordinate_byte(Axis::Y), OPCODE.byte + 1);
        ld [HL], A; dec L; ld [HL], running();        // `ld l,slot` takes the place of the jump.
        label SET_ROUTINE;
        append point_at(ROUTINE);
        ld [HL], E; inc L; ld [HL], D;
        ret;
    };
    let free = code! {
        label FREE_SLOT;
        append point_at(POSITION);
        ld A, [FREE_SLOTS]; ld [HL], A;               // It names the slot that was first,
        ld A, L; ld [FREE_SLOTS], A;                  // and is now the first itself.
        label STOP_SLOT;
        append point_at(OPCODE);
        ld [HL], opcode(instr!(jr 0)); inc L; ld [HL], SLOT_BYTES - 2;
        ret;
    };
    [free_slots, take, occupy, free]
}

/// [`RESET_SLOTS`]. The first `reserved` are never free: enemies look there for the hero's shots.
pub fn reset(reserved: u8) -> Code {
    locals!(next_slot);
    code! {
        label RESET_SLOTS;
        ld L, A; ld H, OPCODE.page(); ld [HL], opcode(instr!(ret));
        xor A; ld [FREE_SLOTS], A;
        label next_slot;                              // Backward, so that the lowest is taken first.
        ld A, L; and !(SLOT_BYTES - 1); ret Z;
        dec A; ld L, A;
        cp reserved * SLOT_BYTES; call NC, FREE_SLOT;
        call STOP_SLOT;
        jr next_slot;
    }
}
