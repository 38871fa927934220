//! Reading the meanings of cells, with the map paged in. Each routine takes a column in E and a row in D.

use beamsmith_game_api::entry::{MAP_ROWS, TILE_MEANINGS};
use beamsmith_z80::prelude::*;

/// Returns a cell's meaning in A. Changes HL.
pub const MEANING: Label = Label::named("kit_meaning");
/// Returns in A the joined meanings of B cells, going right. Changes BC, DE and HL.
pub const MEANINGS_ACROSS: Label = Label::named("kit_meanings_across");
/// The same, going down. Changes BC, D and HL.
pub const MEANINGS_DOWN: Label = Label::named("kit_meanings_down");

/// Points HL at the cell. Changes A.
fn find_cell() -> Code {
    locals!(same_page);
    code! {
        ld L, D; ld H, MAP_ROWS.high();
        ld A, [HL]; inc H; ld H, [HL];      // The row starts at H and A.
        add A, E; ld L, A;
        jr NC, same_page; inc H;
        label same_page;
    }
}

/// Points HL at the cell's meaning. Changes A.
fn find_meaning() -> Code {
    code! { append find_cell(); ld L, [HL]; ld H, TILE_MEANINGS.high(); }
}

pub fn routines() -> [Code; 3] {
    locals!(next_column, next_row);
    [
        code! { label MEANING; append find_meaning(); ld A, [HL]; ret; },
        code! {
            label MEANINGS_ACROSS; append find_cell();
            ex DE, HL; ld H, TILE_MEANINGS.high();
            ld C, 0;
            label next_column;
            ld A, [DE]; inc DE; ld L, A;
            ld A, C; or [HL]; ld C, A;
            djnz next_column;
            ret;
        },
        code! {
            label MEANINGS_DOWN; ld C, 0;
            label next_row;
            append find_meaning(); inc D;
            ld A, C; or [HL]; ld C, A;
            djnz next_row;
            ret;
        },
    ]
}
