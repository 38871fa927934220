//! The slots that hold whatever is awake.
//!
//! The first of their three pages is itself code. Each slot there is `ld l,n : ld bc,xy : call routine`, or
//! a jump to the next, so an object's routine starts with its x in B, its y in C and its slot in L. A
//! position is the low byte of a count of units, which is enough to tell apart what is near the camera.
//! The routine ends by drawing the frame whose handle is in DE.

use beamsmith_game_api::entry::DRAW_FRAME;
use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;

use super::camera::camera_units;
use super::variables::{CAMERA_CELL, CAMERA_UNITS, FRACTIONS, FREE_SLOTS};
use super::{Context, Library, cells, plus, repeated, when};
use crate::stage::{Axis, Direction};

/// Runs every slot.
pub const SLOTS: Label = Label::named("kit_slots");
pub const SLOT_BYTES: u8 = 8;

/// A page, and a byte of each slot in it.
#[derive(Clone, Copy)]
pub struct Field(u8, pub u8);

const OPCODE: Field = Field(0, 0);
/// Its x. Its y is the byte before.
pub const POSITION: Field = Field(0, 4);
pub const ROUTINE: Field = Field(0, 6);
/// Zero once it is dead or used.
pub const HEALTH: Field = Field(1, 0);
/// The fraction of its x. That of its y is the byte before, and their bounds lie outward from them.
pub const FRACTION: Field = Field(1, 4);
/// The pictures until it shoots.
pub const RELOAD: Field = Field(1, 7);
/// While it reels from a hit: its look, the routine to go back to, and the pictures left.
pub const STRUCK_POSE: Field = Field(2, 0);
pub const STRUCK_ROUTINE: Field = Field(2, 2);
pub const STRUCK_TIME: Field = Field(2, 4);

/// Puts a free slot in L, or returns Z. Changes H.
pub const TAKE_SLOT: Label = Label::named("kit_take_slot");
/// Has slot L run routine DE, at B and C.
pub const OCCUPY: Label = Label::named("kit_occupy_slot");
/// Has slot L run routine DE. Changes AF and HL.
pub const SET_ROUTINE: Label = Label::named("kit_set_routine");
/// Stops slot L, and gives it back. Changes AF and HL.
pub const FREE_SLOT: Label = Label::named("kit_free_slot");
/// Stops slot L. Changes AF and HL.
pub const STOP_SLOT: Label = Label::named("kit_stop_slot");
/// Frees every slot of the A bytes that the level uses.
pub const RESET_SLOTS: Label = Label::named("kit_reset_slots");
/// Sets carry if the point at x E and y D, which is near the screen, is solid. Changes A and DE.
pub const IS_SOLID_AT: Label = Label::named("kit_is_solid_at");
const DRAW_WIDE: Label = Label::named("kit_draw_wide");

/// The first byte of an instruction.
fn opcode(instr: Instr) -> u8 {
    assemble(&[instr].into_iter().collect(), 0).expect("it has no labels").bytes()[0]
}

/// What a slot's first byte is while it runs.
pub fn running() -> u8 {
    opcode(instr!(ld L, 0))
}

pub fn page(field: Field) -> Value {
    SLOTS.high() + field.0
}

/// Points HL at a field of the slot that L is in. Changes AF.
pub fn point_at(field: Field) -> Code {
    code! { ld A, L; and !(SLOT_BYTES - 1); append when(field.1 != 0, code! { or field.1; }); ld L, A; ld H, page(field); }
}

/// Moves L between two bytes of a slot, keeping A and carry.
pub fn shift(from: u8, to: u8) -> Code {
    repeated(if to > from { instr!(inc L) } else { instr!(dec L) }, from.abs_diff(to).into())
}

/// The byte of a slot that has a coordinate in the first page, and its fraction in the second.
pub fn coordinate_byte(axis: Axis) -> u8 {
    POSITION.1 - axis as u8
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

impl Context<'_> {
    /// The units in a cell's side.
    pub(super) fn cell_units(&self) -> u32 {
        self.stage.tile / self.stage.unit()
    }

    /// On a wide screen, notes the fractions that go with B and C. Changes H and DE.
    pub(super) fn note_fractions(&self) -> Code {
        let note = code! { ld H, page(FRACTION); ld D, [HL]; dec L; ld E, [HL]; inc L; ld [FRACTIONS], DE; };
        when(self.stage.is_wide(), note)
    }

    /// Draws frame DE so that its pixel `anchor` is at the current object's position, and returns.
    pub(super) fn draw_object(&self, anchor: (u32, u32)) -> Code {
        if self.stage.is_wide() {
            let corner = |pixels: u32| pixels * 256 / self.stage.unit();
            return code! { push DE; ld DE, corner(anchor.0); ld HL, corner(anchor.1); jp DRAW_WIDE; };
        }
        code! {
            ex DE, HL; ld A, B; sub camera_units(Axis::X); append plus(-(anchor.0 as i32)); ld E, A;
            ld A, C; sub camera_units(Axis::Y); append plus(-(anchor.1 as i32)); ld C, A; jp DRAW_FRAME;
        }
    }

    /// Sets carry if the point `offset` pixels from the position in two registers is on screen. Changes A.
    pub(super) fn is_on_screen(&self, registers: (Reg8, Reg8), offset: (i32, i32)) -> Code {
        locals!(is_known);
        let along = |axis: Axis| {
            code! {
                ld A, axis.of(registers); sub camera_units(axis); append plus(self.stage.units(axis.of(offset)));
                cp self.stage.screen_along(axis) / self.stage.unit();
            }
        };
        code! { append along(Axis::X); jr NC, is_known; append along(Axis::Y); label is_known; }
    }
}

pub(super) fn pages(context: &Context) -> Module {
    let slots = context.kit.levels.iter().map(|level| level.slots).max().unwrap_or(0);
    let (mut code, bytes) = (code! { label SLOTS; }, slots * usize::from(SLOT_BYTES));
    (0..slots).for_each(|_| z80! { code; ld L, 0; ld BC, 0; call 0; });
    z80! { code; ret; }
    if slots > 0 {
        z80! { code; align 256; ds 256 + bytes; }
    }
    Module::new("kit: objects", Home::Always, code).aligned(256)
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! {
        label TAKE_SLOT; ld A, [FREE_SLOTS]; or A; ret Z;
        ld L, A; ld H, page(POSITION); ld A, [HL]; ld [FREE_SLOTS], A; ret;
    });
    library.hot(code! {
        label OCCUPY; ld H, page(POSITION); ld A, L; ld [HL], B; dec L; ld [HL], C;
        append shift(coordinate_byte(Axis::Y), OPCODE.1 + 1); ld [HL], A; dec L; ld [HL], running();
        label SET_ROUTINE; append point_at(ROUTINE); ld [HL], E; inc L; ld [HL], D; ret;
    });
    library.hot(code! {
        label FREE_SLOT; append point_at(POSITION); ld A, [FREE_SLOTS]; ld [HL], A; ld A, L; ld [FREE_SLOTS], A;
        label STOP_SLOT; append point_at(OPCODE); ld [HL], opcode(instr!(jr 0)); inc L; ld [HL], SLOT_BYTES - 2; ret;
    });
    library.cold(reset_slots(context));
    library.hot(is_solid_at(context));
    library.hot(draw_wide(context));
}

/// The hero's shots have the first slots to themselves, so that enemies know where to look for them.
fn reset_slots(context: &Context) -> Code {
    locals!(next_slot);
    code! {
        label RESET_SLOTS; ld L, A; ld H, page(OPCODE); ld [HL], opcode(instr!(ret)); xor A; ld [FREE_SLOTS], A;
        label next_slot; ld A, L; and !(SLOT_BYTES - 1); ret Z; dec A; ld L, A;
        cp context.kit.hero.shots * SLOT_BYTES; call NC, FREE_SLOT; call STOP_SLOT; jr next_slot;
    }
}

fn is_solid_at(context: &Context) -> Code {
    /// How many cells before the screen a point can be.
    const MARGIN: u8 = 8;
    let bits = context.cell_units().ilog2();
    // A position gives the low bits of its cell, and the camera the rest.
    let cell = |axis| {
        code! {
            ld A, cells::cell_register(axis); append repeated(instr!(rrca), bits);
            add A, MARGIN; sub [HL]; and u8::MAX >> bits; add A, [HL]; sub MARGIN; ld cells::cell_register(axis), A;
        }
    };
    code! {
        label IS_SOLID_AT; push HL; ld HL, CAMERA_CELL; append cell(Axis::X); inc HL; append cell(Axis::Y);
        append cells::read_meaning(); pop HL; rla; ret;
    }
}

/// DE and HL hold the anchor's x and y in 256ths of a unit, and the stack the frame's handle.
fn draw_wide(context: &Context) -> Code {
    // Leaves a screen coordinate in A and H, from the anchor's in HL.
    let on_screen = |axis: Axis| {
        let mut code = code! {
            ld DE, [CAMERA_UNITS + 2 * axis as u8]; add HL, DE; ex DE, HL;
            ld A, [FRACTIONS + axis.other() as u8]; ld L, A; ld H, coordinate(axis); or A; sbc HL, DE;
            add HL, HL; sbc A, A;
        };
        (1..context.stage.unit().ilog2()).for_each(|_| z80! { code; add HL, HL; rla; });
        code
    };
    code! {
        label DRAW_WIDE; push DE; append on_screen(Axis::Y); ld L, H; ld H, A; ex [SP], HL;
        append on_screen(Axis::X); ld D, A; ld E, H; pop BC; pop HL; jp DRAW_FRAME;
    }
}
