//! Reading and changing the map's cells.
//!
//! Each kind has a record: its tile's number; a count of changes, each a request, the cell's new byte and
//! its flags. Its action lies just before it. A target that keeps them otherwise needs only [`whole_tile`].

use beamsmith_z80::prelude::*;

use super::always;
use crate::entry::*;
use crate::{Change, Game, Module, NO_TILE, TileKind, TileMap};

/// For column E and row D: pages the map in and points HL at the cell, or sets carry. Keeps DE.
const FIND_CELL: Label = Label::named("find_cell");
/// For the cell at HL, whose byte is in A: pages the tables in and points HL at its record. Keeps DE.
pub const FIND_RECORD: Label = Label::named("find_record");

/// What the routines here share, apart from [`FIND_RECORD`].
pub fn find_cell() -> Module {
    let mut code = Code::new();
    z80! { code;
        label FIND_CELL;
        ld HL, [MAP_LAST]; ld A, L; cp E; ret C; ld A, H; cp D; ret C;
        call PAGE_MAP; ld L, D; ld H, MAP_ROWS.high(); ld A, [HL]; inc H; ld H, [HL]; ld L, A;
        ld C, E; ld B, 0; add HL, BC; ret;
    }
    always("find a cell", code)
}

/// [`GET_TILE`].
pub fn get_tile() -> Module {
    let (mut code, [outside, done]) = (Code::new(), ["outside", "done"].map(Label::local));
    z80! { code;
        label GET_TILE; ld A, [PAGED_BANK]; push AF;
        call FIND_CELL; jr C, outside;
        ld A, [HL]; ld E, A; ld D, TILE_MEANINGS.high(); call FIND_RECORD;
        ld A, [DE];                                 // The meaning.
        dec HL; ld D, [HL]; dec HL; ld E, [HL];     // The action.
        inc HL; inc HL; ld C, [HL]; inc HL; ld H, [HL]; ld L, C;
        label done; pop BC; push AF; ld A, B; call PAGE_BANK; pop AF; ret;
        label outside; ld HL, NO_TILE; xor A; jr done;
    }
    always("read a tile", code)
}

/// [`CHANGE_TILE`], around a [`one_cell`].
pub fn change_tile(game: &Game, one_cell: Code) -> Module {
    let (mut code, change) = (Code::new(), Label::local("change"));
    z80! { code;
        label CHANGE_TILE; ld A, [PAGED_BANK]; push AF;
        call change;
        sbc A, A; ld E, A; pop AF; call PAGE_BANK; rr E; ret;
        label change; append whole_tile(game, one_cell);
    }
    always("change a tile", code)
}

/// [`CHANGE_TILE`] but for the paging, around a routine that does what [`one_cell`] does.
pub fn whole_tile(game: &Game, one_cell: Code) -> Code {
    if game.levels.iter().all(|level| cells_per_change(&level.map) == 1) {
        return one_cell;
    }
    let (mut code, change_cell) = (Code::new(), Label::local("change_cell"));
    let mut shadows = Code::new();
    let (step_x, step_y) = game.levels[0].map.shadow_step;
    for (request, (across, down)) in Change::SHADOWS {
        z80! { shadows;
            push DE; ld A, E; add A, across * step_x; ld E, A; ld A, D; add A, down * step_y; ld D, A;
            ld HL, request; call change_cell; pop DE;
        }
    }
    if game.levels.iter().any(|level| level.map.pieces() > 1) {
        code.append(each_piece(change_cell, shadows));
    } else {
        z80! { code; push DE; call change_cell; pop DE; ret C; ret Z; append shadows; or A; }
    }
    z80! { code; ret; label change_cell; append one_cell; }
    code
}

/// Asks for tile HL in each cell of the tile at column E of row D. Ends with carry clear, or returns with it set.
fn each_piece(change_cell: Label, shadows: Code) -> Code {
    let [piece, first, stepping] = ["piece", "first_piece", "step_to_next_piece"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld [piece + 1], HL;
        ld [first + 1], DE;
        label piece; ld HL, 0;
        push DE; call change_cell; pop DE;
        ret C;
        push AF;                                    // The change's flags.
        rra; jr NC, stepping;
        append shadows;
        label stepping; pop BC;
        ld A, B; add A, A; add A, A; add A, A; add A, A;
        sra A; sra A; sra A; sra A; sra A;          // Bits 1 to 3, with their sign.
        add A, E; ld E, A;
        ld A, B; sra A; sra A; sra A; sra A;        // Bits 4 to 7, likewise.
        add A, D; ld D, A;
        label first; ld HL, 0;
        or A; sbc HL, DE;                           // The ring ends where it began.
        jr NZ, piece;
    }
    code
}

/// Bit 0 says whether it recasts. Bits 1 to 3 and 4 to 7 are the step to the next piece, across and down.
pub fn flags(change: &Change) -> u8 {
    let (across, down) = change.next_piece;
    u8::from(change.recasts) | (across as u8 & 7) << 1 | (down as u8) << 4
}

/// Changes one cell. Sets carry if that is refused, and otherwise has its flags in A, with NZ if any is set.
///
/// `write` is given the cell's address in HL, its column and row in E and D, and its new byte in A.
/// B counts the changes in its record from this one to the last.
pub fn one_cell(write: Code) -> Code {
    let [request, next, refused] = ["request", "next_change", "refused"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld [request + 1], HL; call FIND_CELL; ret C;
        push HL; push DE; ld A, [HL]; call FIND_RECORD;
        inc HL; inc HL; ld B, [HL]; inc B; label request; ld DE, 0; dec HL; dec HL; dec HL;
        label next; inc HL; inc HL; inc HL; inc HL; dec B; jr Z, refused;
        ld A, [HL]; cp E; jr NZ, next; inc HL; ld A, [HL]; dec HL; cp D; jr NZ, next;
        inc HL; inc HL; ld A, [HL]; inc HL; ld C, [HL];
        pop DE; pop HL; push BC; append write; pop BC; ld A, C; or A; ret;
        label refused; pop DE; pop HL; scf; ret;
    }
    code
}

/// A kind's record. `byte` gives what a cell of a kind holds.
pub fn record(kind: &TileKind, byte: impl Fn(u16) -> u8) -> Code {
    let mut code = Code::new();
    z80! { code; dw kind.number; db kind.changes.len(); }
    for change in &kind.changes {
        z80! { code; dw change.request; db byte(change.kind), flags(change); }
    }
    code
}

/// How many cells one call of [`CHANGE_TILE`] can change in a map.
pub fn cells_per_change(map: &TileMap) -> u32 {
    let recasts = map.kinds.iter().flat_map(|kind| &kind.changes).any(|change| change.recasts);
    map.pieces() * if recasts { 1 + Change::SHADOWS.len() as u32 } else { 1 }
}
