//! What each level needs of the artwork.

use beamsmith_art::Colour;
use beamsmith_bake::Palette;
use beamsmith_pop::paint::flame_tint;
use beamsmith_pop_rules::{Level, LevelFile, POSITIONS, Place, ROOMS, Tile};

use super::sheets::Compiled;
use crate::painter::protocol::{Sheet, TINT_ROW};

/// The mirror, the theft, the ledge and the duel.
const SHADOW_LEVELS: [u8; 4] = [4, 5, 6, 12];
const UPSIDE_DOWN_POTION: u8 = 4;

/// One level's part of the artwork.
#[derive(Debug, Clone)]
pub struct LevelNeeds {
    pub number: u8,
    /// Its tile set's place among the atlases.
    pub tiles: usize,
    /// The 32 entries of its scenery and masonry.
    pub tile_colours: Palette,
    /// Its opponent's place among the atlases.
    pub opponent: Option<usize>,
    /// Whether it has a potion that turns the screen over.
    pub turns_over: bool,
    /// The tint of each cell's flame, or nothing if none is tinted.
    pub tints: Vec<u8>,
}

impl LevelNeeds {
    pub fn has_shadow(&self) -> bool {
        SHADOW_LEVELS.contains(&self.number)
    }

    /// Whether a sheet is the level's own, if only through a cheat.
    pub fn may_draw(&self, sheet: &Compiled) -> bool {
        sheet.source.is_none_or(|atlas| atlas == self.tiles || Some(atlas) == self.opponent)
    }

    /// Whether a sheet is loaded as the level starts.
    pub fn loads(&self, sheet: &Compiled) -> bool {
        self.may_draw(sheet)
            && (self.turns_over || !sheet.upside_down)
            && (self.has_shadow() || sheet.kind != Sheet::Shadow)
    }
}

fn places() -> impl Iterator<Item = Place> {
    (1..=ROOMS).flat_map(|room| (0..POSITIONS).map(move |position| Place { room, position }))
}

pub fn turns_over(level: &Level) -> bool {
    // Rooms that are not in use hold leftovers.
    places()
        .filter(|place| place.room <= level.rooms_in_use)
        .any(|place| level.tile(place) == Tile::Potion && level.value(place) / 8 == UPSIDE_DOWN_POTION)
}

/// The cells that show a tinted flame.
pub fn tinted_flames(level: &Level, file: &LevelFile) -> Vec<(Place, Colour)> {
    let has_flame = |&place: &Place| {
        matches!(level.tile(level.beside(place, -1, 0)), Tile::Torch | Tile::TorchWithRubble)
    };
    places().filter(has_flame).filter_map(|place| Some((place, flame_tint(level, file, place)?))).collect()
}

/// For each cell, its flame's place among `tints`, from 1.
pub fn tint_table(flames: &[(Place, Colour)], tints: &[Colour]) -> Vec<u8> {
    let row = usize::from(TINT_ROW);
    let mut table = vec![0; if flames.is_empty() { 0 } else { row * (usize::from(ROOMS) + 1) }];
    for (place, colour) in flames {
        let number = tints.iter().position(|tint| tint == colour).map_or(0, |index| index + 1);
        table[row * usize::from(place.room) + usize::from(place.position)] = number as u8;
    }
    table
}
