//! Reading and changing the map's cells.
//!
//! Each kind's record ends with a count of right neighbours, each its even index and the odd index to use
//! beside it, and the odd index to use beside any other.

use std::collections::BTreeMap;

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::tiles;
pub use beamsmith_game_api::runtime::tiles::{FIND_RECORD, get_tile, look_ups};
use beamsmith_game_api::{Game, Module, TileMap};
use beamsmith_z80::prelude::*;

use super::{longest_time, paging};
use crate::labels::level;
use crate::tiles::CompiledMap;

pub fn change_tile(game: &Game) -> Module {
    tiles::change_tile(game, one_cell())
}

fn one_cell() -> Code {
    let [is_first, join, beside, joined] = ["is_first", "join", "next_neighbour", "joined"].map(Label::local);
    let mut write = Code::new();
    z80! { write;
        ld D, A; call PAGE_MAP; ld [HL], D;
        push HL; push DE; call join; pop DE; pop HL;
        ld A, E; or A; jr Z, is_first; dec HL; call PAGE_MAP; call join;
        label is_first;
    }
    let mut code = tiles::one_cell(write);
    z80! { code;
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
    let searched = |(kind, beside): (&beamsmith_game_api::TileKind, &BTreeMap<u16, u8>)| {
        kind.changes.len() + neighbours(beside).0.len()
    };
    let longest_search = map.kinds.iter().zip(&compiled.beside).map(searched).max().unwrap_or(0) as u32;
    let cell = longest_time(&one_cell())
        + longest_time(&look_ups().code) * 2
        + longest_time(&paging().code) * PAGINGS;
    (cell + TURN * longest_search) * tiles::cells_per_change(map)
}

/// The right neighbours that need an entry, and the odd index that serves the rest.
fn neighbours(beside: &BTreeMap<u16, u8>) -> (Vec<(u16, u8)>, u8) {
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
    let even_index = |kind: u16| compiled.planes[0].images.indices[usize::from(kind)];
    tiles::records(map, even_index, |kind| {
        let mut code = Code::new();
        // A map that never changes is only read.
        if map.can_change() {
            let (listed, otherwise) = neighbours(&compiled.beside[kind]);
            code.db(listed.len());
            listed.into_iter().for_each(|(right, index)| z80! { code; db even_index(right), index; });
            code.db(otherwise);
        }
        code
    })
}
