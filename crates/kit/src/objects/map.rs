//! Reading the map from an object's position.

use beamsmith_game_api::entry::{MAP_ROWS, TILE_MEANINGS};
use beamsmith_z80::prelude::*;

use super::view::CAMERA_CELL;
use crate::asm::{plus, repeated};
use crate::stage::{Axis, Stage};

/// Sets carry if the point at x E and y D, which is near the screen, is solid. Changes A and DE.
pub const IS_SOLID_AT: Label = Label::named("kit_is_solid_at");
/// How many cells before the screen such a point can be.
const MARGIN: u8 = 8;

/// The register that holds a point's x or y, or a cell's column or row.
pub fn cell_register(axis: Axis) -> Reg8 {
    axis.of((Reg8::E, Reg8::D))
}

/// The units in a cell's side.
pub fn cell_units(stage: Stage) -> u32 {
    stage.tile / stage.unit()
}

/// Puts in A the meaning of column E of row D. Changes HL.
pub fn read_meaning() -> Code {
    locals!(same_page);
    code! {
        ld L, D; ld H, MAP_ROWS.high();
        ld A, [HL]; inc H; ld H, [HL];                // The row's address,
        add A, E; ld L, A; jr NC, same_page; inc H;   // and the cell's.
        label same_page;
        ld L, [HL]; ld H, TILE_MEANINGS.high();
        ld A, [HL];
    }
}

/// Puts in A the meaning of the cell that has the point at x E and y D, which is at most `margin` cells before
/// the screen. Changes DE and HL.
pub fn meaning_of_point(stage: Stage, margin: u8) -> Code {
    let bits = cell_units(stage).ilog2();
    // A position gives the low bits of its cell, and the camera's cell the rest.
    let to_cell = |axis, camera: Reg8| {
        code! {
            ld A, cell_register(axis); append repeated(instr!(rrca), bits);
            append plus(margin.into()); sub camera; and u8::MAX >> bits;  // How far it is past the margin's start.
            add A, camera; append plus(-i32::from(margin));
            ld cell_register(axis), A;
        }
    };
    code! {
        ld HL, [CAMERA_CELL];
        append to_cell(Axis::X, Reg8::L);
        append to_cell(Axis::Y, Reg8::H);
        append read_meaning();
    }
}

pub fn is_solid_at(stage: Stage) -> Code {
    code! {
        label IS_SOLID_AT;
        push HL; append meaning_of_point(stage, MARGIN); pop HL;
        rla;                                          // Solid is the highest bit.
        ret;
    }
}
