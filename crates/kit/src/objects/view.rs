//! The camera and the hero as objects see them, and drawing an object.
//!
//! While the slots run, IXH holds the hero's right edge, and IXL the step from there to the [first probe](super::probes).
//!
//! All are in the units of objects. On a wide screen a unit is several pixels, and fractions hold the rest.

use beamsmith_game_api::entry::{DRAW_FRAME, DRAW_OBJECT};
use beamsmith_z80::prelude::*;

use super::context::Context;
use super::slots::{FRACTION, coordinate};
use crate::asm::{plus, repeated, when};
use crate::kind::Kind;
use crate::setup::Setup;
use crate::stage::{Area, Axis, Stage};
use crate::state::{CAMERA_X, CAMERA_Y, HERO_STOOP, HERO_X, HERO_Y};

/// The column and the row of the screen's top left.
pub const CAMERA_CELL: Label = Label::named("kit_camera_cell");
/// The hero's y and x, as they were when the camera last moved.
pub const HERO_UNITS: Label = Label::named("kit_hero_units");
/// The camera's y and x.
pub const CAMERA_UNITS: Label = Label::named("kit_camera_units");
/// On a wide screen: the fractions of the camera's y and x.
const CAMERA_FRACTIONS: Label = Label::named("kit_camera_fractions");
/// On a wide screen: the fractions of the current object's y and x.
const FRACTIONS: Label = Label::named("kit_fractions");
/// On a wide screen: draws the frame whose handle is on the stack, less DE across and HL down, in 256ths of a
/// unit, from the current object's position. Returns to the address beneath the handle.
const DRAW_WIDE: Label = Label::named("kit_draw_wide");

/// An axis's byte of a pair that is kept as a register pair is: y first.
fn byte_of(pair: Label, axis: Axis) -> Value {
    pair + axis.other() as u8
}

/// Where the fraction of the current object's x or y is noted, on a wide screen.
pub fn fraction(axis: Axis) -> Value {
    byte_of(FRACTIONS, axis)
}

/// Where the hero's x or y is noted.
pub fn hero_units(axis: Axis) -> Value {
    byte_of(HERO_UNITS, axis)
}

pub fn routines(stage: Stage) -> [Code; 3] {
    let variables = code! {
        label CAMERA_CELL; db 0, 0;
        label HERO_UNITS; db 0, 0;
        label CAMERA_UNITS; db 0, 0;
    };
    let fractions = code! {
        label CAMERA_FRACTIONS; db 0, 0;
        label FRACTIONS; db 0, 0;
    };
    [variables, fractions, draw_wide(stage)]
}

/// Notes the hero and the camera along an axis, and leaves the camera's column or row in A. Changes HL.
pub fn note_view(stage: Stage, axis: Axis) -> Code {
    let (hero, camera) = axis.of(((HERO_X, CAMERA_X), (HERO_Y, CAMERA_Y)));
    let mut code = match stage.is_wide() {
        true => code! {
            ld HL, [hero]; append to_units(stage); ld A, L; ld [hero_units(axis)], A;
            ld HL, [camera]; append to_units(stage); ld [byte_of(CAMERA_FRACTIONS, axis)], A;
            ld A, L; ld [byte_of(CAMERA_UNITS, axis)], A;
            ld HL, [camera]; ld A, L;
        },
        false => code! {
            ld A, [hero]; ld [hero_units(axis)], A;
            ld HL, [camera]; ld A, L; ld [byte_of(CAMERA_UNITS, axis)], A;
        },
    };
    z80! { code;
        and !(stage.tile as u8 - 1); or H;            // The high byte is small enough to ride in the bits that go.
        append repeated(instr!(rrca), stage.tile.ilog2());
        ld [CAMERA_CELL + axis as u8], A;
    }
    code
}

/// Turns the pixels in HL into units in HL, and their fraction in A.
pub fn to_units(stage: Stage) -> Code {
    let mut code = code! { xor A; };
    for _ in 0..stage.unit().ilog2() {
        z80! { code; srl H; rr L; rra; }
    }
    code
}

/// The units from the hero's x to the right edge.
pub fn to_hero_s_edge(setup: Setup) -> i32 {
    -setup.stage.units(1 - setup.hero.body.width)
}

/// Fills IXH for the slots. Changes AF.
pub fn load_registers(setup: Setup) -> Code {
    code! { append load_hero(Axis::X); append plus(to_hero_s_edge(setup)); ld IXH, A; }
}

/// Puts the hero's x or y in A.
pub fn load_hero(axis: Axis) -> Code {
    code! { ld A, [hero_units(axis)]; }
}

/// The hero's distance along an axis from the middle of the current object, in A and in the sign flag.
pub fn to_hero(context: &Context, kind: &Kind, axis: Axis) -> Code {
    let level_with = kind.outline.middle(axis) - context.setup.hero.body.size(axis) / 2;
    code! {
        append load_hero(axis); sub coordinate(axis);
        sub context.stage().units(level_with) as u8;
    }
}

/// Makes A positive. The sign flag must be A's.
pub fn magnitude() -> Code {
    locals!(is_positive);
    code! { jp P, is_positive; neg; label is_positive; }
}

/// With another thing's coordinate in A: sets carry if its box overlaps that of the current object along an
/// axis, and leaves in A by how much its far edge is in.
pub fn overlaps(stage: Stage, axis: Axis, own: Area, other: Area) -> Code {
    let least = stage.units(own.start(axis) - other.end(axis) + 1);
    let greatest = stage.units(own.end(axis) - other.start(axis) - 1);
    code! {
        sub coordinate(axis); append plus(-least);    // Whatever lies before the range wraps round past it.
        cp greatest - least + 1;
    }
}

/// [`overlaps`] for the hero's box.
pub fn overlaps_hero(context: &Context, axis: Axis, own: Area) -> Code {
    let hero = Area { x: 0, y: 0, ..context.setup.hero.body };
    let (stage, depth) = (context.stage(), context.setup.hero.powers.mechanics.crouch_depth);
    let mut code = code! { append load_hero(axis); append overlaps(stage, axis, own, hero); };
    if axis == Axis::Y && depth != 0 {
        locals!(is_known);
        let crouched = Area { height: hero.height - i32::from(depth), ..hero };
        z80! { code;
            jr NC, is_known;
            push HL; ld HL, HERO_STOOP; inc [HL]; dec [HL]; pop HL;     // That leaves carry alone.
            jr Z, is_known;
            cp stage.units(own.height - 1) + stage.units(crouched.height - 1) + 1;
            label is_known;
        }
    }
    code
}

/// Sets carry if the point `offset` pixels from the current object's position is on screen. Changes A.
pub fn is_on_screen(stage: Stage, offset: (i32, i32)) -> Code {
    locals!(is_known);
    let along = |axis: Axis| {
        let side = (stage.screen_along(axis) / stage.unit()) as i32;
        code! {
            ld A, [byte_of(CAMERA_UNITS, axis)]; sub coordinate(axis);
            append plus(side - 1 - stage.units(axis.of(offset)));     // How far it is from the far edge.
            cp side;
        }
    };
    code! {
        append along(Axis::X); jr NC, is_known;
        append along(Axis::Y);
        label is_known;
    }
}

/// On a wide screen, notes the fractions of slot L, which go with B and C. Changes H and DE.
pub fn note_fractions(stage: Stage) -> Code {
    let note = code! {
        ld H, FRACTION.page();
        ld D, [HL]; dec L; ld E, [HL]; inc L;
        ld [FRACTIONS], DE;
    };
    when(stage.is_wide(), note)
}

/// Puts in A the low byte of the map pixel that the current object's x or y is in. Changes H.
pub fn pixel(stage: Stage, axis: Axis) -> Code {
    let mut code = when(stage.is_wide(), code! { ld A, [fraction(axis)]; ld H, A; });
    z80! { code; ld A, coordinate(axis); }
    for _ in 0..stage.unit().ilog2() {
        z80! { code; rl H; rla; }
    }
    code
}

/// Draws frame DE so that its pixel `anchor` is at the current object's position, and returns.
pub fn draw(stage: Stage, anchor: (u32, u32)) -> Code {
    if stage.is_wide() {
        let units = |pixels: u32| pixels * 256 / stage.unit();
        return code! {
            push DE;
            ld DE, units(anchor.0); ld HL, units(anchor.1);
            jp DRAW_WIDE;
        };
    }
    code! { append back(Axis::X, anchor.0); append back(Axis::Y, anchor.1); jp DRAW_OBJECT; }
}

/// Takes some pixels from the current object's x or y. Changes AF.
pub fn back(axis: Axis, pixels: u32) -> Code {
    let register = coordinate(axis);
    match pixels {
        0..4 => repeated(instr!(dec register), pixels),
        _ => code! { ld A, register; sub pixels as u8; ld register, A; },
    }
}

fn draw_wide(stage: Stage) -> Code {
    // From the anchor in HL, leaves a signed screen coordinate with its high byte in A and its low in H.
    let on_screen = |axis: Axis| {
        let mut code = code! {
            ld A, [byte_of(CAMERA_FRACTIONS, axis)]; ld E, A;
            ld A, [byte_of(CAMERA_UNITS, axis)]; ld D, A;
            add HL, DE; ex DE, HL;
            ld A, [fraction(axis)]; ld L, A; ld H, coordinate(axis);
            or A; sbc HL, DE;
            add HL, HL; sbc A, A;                     // The first doubling gives the sign.
        };
        for _ in 1..stage.unit().ilog2() {
            z80! { code; add HL, HL; rla; }
        }
        code
    };
    code! {
        label DRAW_WIDE;
        push DE;
        append on_screen(Axis::Y); ld L, H; ld H, A;
        ex [SP], HL;                                  // The screen's y waits there, for the anchor's x.
        append on_screen(Axis::X); ld D, A; ld E, H;
        pop BC; pop HL;
        jp DRAW_FRAME;
    }
}
