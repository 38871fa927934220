//! Filling the three fast banks: what stays, then each tile set, then each level's own sprites.

use beamsmith_game_api::Module;
use beamsmith_z80::prelude::*;

use super::art::{PlacedSprites, Stock};
use super::shelves::Shelves;
use super::tiles::{PlacedTiles, TileParts};
use crate::design::{Design, MapBank};
use crate::memory::FAST_BANKS;

/// Everything that has a place in them.
pub struct FastBanks {
    pub map_bank: MapBank,
    pub resident: PlacedSprites,
    pub levels: Vec<(PlacedTiles, PlacedSprites)>,
}

impl FastBanks {
    /// Fills them with the best [`MapBank`] that fits, or else the last. `map_code` gives a design's modules of `Home::Map`.
    ///
    /// Gives `None` if the design keeps its sprites in one bank and they need more.
    pub fn fill(
        stock: &Stock,
        shelves: Shelves,
        parts: TileParts,
        map_code: impl Fn(&Design) -> Vec<Module>,
    ) -> Option<Self> {
        let resident = stock.place_resident(shelves, parts.design);
        let with = |map_bank: MapBank, must_fit: bool| {
            let (design, mut resident) = (Design { map_bank, ..*parts.design }, resident.clone());
            for module in map_code(&design) {
                let Some(bank) = map_bank.bank() else { break };
                let address =
                    resident.shelves.take_from(bank, &module.name, module.code.size(), module.alignment);
                resident.sections.push(Section::fixed(module.name, bank, address, module.code));
            }
            let levels = Self::levels(stock, TileParts { design: &design, ..parts }, &resident, must_fit)?;
            Some(Self { map_bank, resident, levels })
        };
        let best = MapBank::ranks().into_iter().find_map(|rank| {
            let mut fitting = rank.into_iter().filter_map(|map_bank| with(map_bank, true));
            if parts.design.is_lean { fitting.min_by_key(Self::bytes) } else { fitting.next() }
        });
        best.or_else(|| with(MapBank::Alone, false))
    }

    /// What the levels take between them. Each bank keeps room for the level that has most there.
    ///
    /// A bank that is begun counts for more, since what is left of it is harder to fill.
    fn bytes(&self) -> usize {
        const BEGUN: usize = 512;
        let most = |shelf: usize| self.levels.iter().map(|(_, placed)| placed.shelves.used()[shelf]).max();
        (0..FAST_BANKS.len()).filter_map(most).map(|bytes| bytes + if bytes > 0 { BEGUN } else { 0 }).sum()
    }

    fn levels(
        stock: &Stock,
        parts: TileParts,
        resident: &PlacedSprites,
        must_fit: bool,
    ) -> Option<Vec<(PlacedTiles, PlacedSprites)>> {
        let mut levels = vec![None; parts.art.maps.len()];
        for set in &parts.art.sets {
            let mut start = resident.sealed();
            let tiles = parts.place(set, &mut start);
            for &level in &set.levels {
                let placed = stock.place_level(start.clone(), level);
                let spills = placed.spills() || tiles.cutouts.is_some_and(|(bank, _)| bank != FAST_BANKS[0]);
                if spills && !parts.design.is_banked || must_fit && placed.shelves.overflows() {
                    return None;
                }
                levels[level] = Some((tiles.clone(), placed));
            }
        }
        levels.into_iter().collect()
    }
}
