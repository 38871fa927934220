//! Reading and changing the map's cells.
//!
//! Each kind has a record: its tile's number; a count of changes, each a request, the new even index and
//! whether it recasts; a count of right neighbours, each its even index and the odd index to use beside it;
//! and the odd index to use beside any other.

use std::collections::BTreeMap;

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Change, Module, NO_TILE, TileMap};
use beamsmith_z80::prelude::*;

use super::{always, longest_time, paging};
use crate::labels::level;
use crate::tiles::CompiledMap;

/// For column E and row D: pages the map in and points HL at the cell, or sets carry. Keeps DE.
const FIND_CELL: Label = Label::named("find_cell");
/// For the even index in A: pages the tables in and points HL at its record. Keeps DE.
pub const FIND_RECORD: Label = Label::named("find_record");

pub fn look_ups() -> Module {
    let mut code = Code::new();
    z80! { code;
        label FIND_CELL;
        ld HL, [MAP_LAST]; ld A, L; cp E; ret C; ld A, H; cp D; ret C;
        call PAGE_MAP; ld L, D; ld H, MAP_ROWS.high(); ld A, [HL]; inc H; ld H, [HL]; ld L, A;
        ld C, E; ld B, 0; add HL, BC; ret;
        label FIND_RECORD;
        ld L, A; ld A, [level::TABLES_BANK]; call PAGE_BANK;
        ld A, [level::RECORD_PAGES]; ld H, A; ld A, [HL]; inc H; ld H, [HL]; ld L, A; ret;
    }
    always("find a cell", code)
}

pub fn get_tile() -> Module {
    let (mut code, [outside, done]) = (Code::new(), ["outside", "done"].map(Label::local));
    z80! { code;
        label GET_TILE; ld A, [PAGED_BANK]; push AF;
        call FIND_CELL; jr C, outside;
        ld A, [HL]; ld E, A; ld D, TILE_MEANINGS.high(); call FIND_RECORD;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A; ld A, [DE]; ld E, A;
        label done; pop AF; call PAGE_BANK; ld A, E; ret;
        label outside; ld HL, NO_TILE; ld E, 0; jr done;
    }
    always("read a tile", code)
}

pub fn change_tile(shadow_step: (i32, i32)) -> Module {
    let (mut code, [change_cell, done]) = (Code::new(), ["change_cell", "done"].map(Label::local));
    z80! { code;
        label CHANGE_TILE; ld A, [PAGED_BANK]; push AF;
        push DE; call change_cell; pop DE; jr C, done; jr Z, done;
    }
    for (request, (across, down)) in Change::SHADOWS {
        z80! { code;
            push DE; ld A, E; add A, across * shadow_step.0; ld E, A; ld A, D; add A, down * shadow_step.1; ld D, A;
            ld HL, request; call change_cell; pop DE;
        }
    }
    z80! { code;
        or A;
        label done; sbc A, A; ld E, A; pop AF; call PAGE_BANK; rr E; ret;
        label change_cell; append one_cell();
    }
    always("change a tile", code)
}

/// Sets carry if the change is refused, and otherwise NZ if the cell's casting changed.
fn one_cell() -> Code {
    let [request, next, found, refused, is_first, join, beside, joined] =
        ["request", "next_change", "found", "refused", "is_first", "join", "next_neighbour", "joined"]
            .map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld [request + 1], HL; call FIND_CELL; ret C;
        push HL; push DE; ld A, [HL]; call FIND_RECORD;
        inc HL; inc HL; ld B, [HL]; inc B; label request; ld DE, 0; dec HL; dec HL; dec HL;
        label next; inc HL; inc HL; inc HL; inc HL; dec B; jr Z, refused;
        ld A, [HL]; cp E; jr NZ, next; inc HL; ld A, [HL]; dec HL; cp D; jr NZ, next;
        label found; inc HL; inc HL; ld A, [HL]; inc HL; ld C, [HL];
        pop DE; pop HL; push BC; ld D, A; call PAGE_MAP; ld [HL], D;
        push HL; push DE; call join; pop DE; pop HL;
        ld A, E; or A; jr Z, is_first; dec HL; call PAGE_MAP; call join;
        label is_first; pop BC; ld A, C; or A; ret;
        label refused; pop DE; pop HL; scf; ret;

        comment "Makes the odd plane agree with the cell at HL and the one on its right.";
        label join; push HL; ld A, [HL]; inc HL; ld E, [HL]; call FIND_RECORD;
        inc HL; inc HL; ld C, [HL]; ld B, 0; inc HL; add HL, BC; add HL, BC; add HL, BC; add HL, BC;
        ld B, [HL]; inc B; ld A, E;
        label beside; inc HL; dec B; jr Z, joined; cp [HL]; inc HL; jr NZ, beside;
        label joined; ld A, [HL]; pop HL; ld DE, [level::TO_ODD_CELLS]; add HL, DE; ld E, A;
        ld A, [level::PLANE_BANKS + 1]; call PAGE_BANK; ld [HL], E; ret;
    }
    code
}

/// An upper bound for one call of [`CHANGE_TILE`] in a level.
pub fn change_time(map: &TileMap, compiled: &CompiledMap) -> TStates {
    /// A turn of either search.
    const TURN: TStates = TStates(90);
    const PAGINGS: u32 = 9;
    let searched = |(kind, beside): (&beamsmith_game_api::TileKind, &BTreeMap<u8, u8>)| {
        kind.changes.len() + neighbours(beside).0.len()
    };
    let longest_search = map.kinds.iter().zip(&compiled.beside).map(searched).max().unwrap_or(0) as u32;
    let recasts = map.kinds.iter().flat_map(|kind| &kind.changes).any(|change| change.recasts);
    let cell = longest_time(&one_cell())
        + longest_time(&look_ups().code) * 2
        + longest_time(&paging().code) * PAGINGS;
    (cell + TURN * longest_search) * if recasts { 1 + Change::SHADOWS.len() as u32 } else { 1 }
}

/// The right neighbours that need an entry, and the odd index that serves the rest.
fn neighbours(beside: &BTreeMap<u8, u8>) -> (Vec<(u8, u8)>, u8) {
    let uses = |index: &u8| beside.values().filter(|other| *other == index).count();
    let commonest = beside.values().copied().max_by_key(uses).expect("every kind has an odd image");
    (
        beside
            .iter()
            .map(|(&right, &index)| (right, index))
            .filter(|&(_, index)| index != commonest)
            .collect(),
        commonest,
    )
}

/// Two pages of addresses, then the records that they lead to.
pub fn records(map: &TileMap, compiled: &CompiledMap) -> Code {
    let even_index = |kind: u8| compiled.planes[0].images.indices[usize::from(kind)];
    let (mut records, mut addresses) = (Code::new(), [Value::number(0); 256]);
    for (number, (kind, beside)) in map.kinds.iter().zip(&compiled.beside).enumerate() {
        addresses[usize::from(even_index(number as u8))] = records.here("kind").into();
        z80! { records; dw kind.number; db kind.changes.len(); }
        for change in &kind.changes {
            z80! { records; dw change.request; db even_index(change.kind), u8::from(change.recasts); }
        }
        // A map that never changes is only read.
        if map.can_change() {
            let (listed, otherwise) = neighbours(beside);
            records.db(listed.len());
            listed.into_iter().for_each(|(right, index)| z80! { records; db even_index(right), index; });
            records.db(otherwise);
        }
    }
    let mut code = Code::new();
    addresses.iter().for_each(|address| code.db(address.low()));
    addresses.iter().for_each(|address| code.db(address.high()));
    code.append(records);
    code
}
