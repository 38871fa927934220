//! What game code knows of a map's tiles: their numbers, their meanings, and how they may change.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_art::{Map, TileId};
use beamsmith_game_api::{Change, NO_TILE};
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};
use crate::manifest::{ChangingTiles, Named};

/// The numbers of a map's tiles: Tiled's IDs, with each later tileset numbered on from the one before.
pub struct TileNumbers(BTreeMap<TileId, u16>);

impl TileNumbers {
    pub fn of(map: &Map) -> Self {
        let (mut numbers, mut first) = (BTreeMap::new(), 0u32);
        for tileset in &map.tilesets {
            let number =
                |id: u32| u16::try_from(first.saturating_add(id)).ok().filter(|&n| n < Change::SHADOWS[0].0);
            numbers.extend(tileset.tiles.iter().filter_map(|(&id, &tile)| Some((tile, number(id)?))));
            first = first.saturating_add(tileset.count);
        }
        Self(numbers)
    }

    /// A tile's number. No tile, and one past what 16 bits can number, have [`NO_TILE`].
    pub fn number(&self, tile: Option<TileId>) -> u16 {
        tile.and_then(|tile| self.0.get(&tile).copied()).unwrap_or(NO_TILE)
    }

    /// Every tile that has a number, with it.
    pub fn tiles(&self) -> impl Iterator<Item = (u16, TileId)> {
        self.0.iter().map(|(&tile, &number)| (number, tile))
    }

    fn tile(&self, number: u32) -> Option<TileId> {
        self.0.iter().find(|&(_, &known)| u32::from(known) == number).map(|(&tile, _)| tile)
    }
}

/// How a map's tiles may change in play. `None` is no tile, which lets the layers beneath show.
#[derive(Clone, Debug, Default)]
pub struct TileChanges {
    /// What each tile can become.
    pub targets: BTreeMap<TileId, BTreeSet<Option<TileId>>>,
    /// What a cell that began as each tile can become once it is empty.
    pub returns: BTreeMap<TileId, BTreeSet<TileId>>,
    /// The blocks that can be pushed to each cell, once it is empty.
    pub visitors: beamsmith_kit::Visitors,
}

impl TileChanges {
    /// Lets one tile become another.
    pub fn allow(&mut self, from: TileId, to: Option<TileId>) {
        self.targets.entry(from).or_default().insert(to);
    }

    /// What the manifest lists. `is_own` says that the list is the level's, so that every tile must exist.
    pub fn read(
        text: &ManifestText,
        listed: &[Spanned<ChangingTiles>],
        map: &Map,
        is_own: bool,
    ) -> Result<Self, ProjectError> {
        let (numbers, mut changes) = (TileNumbers::of(map), Self::default());
        for entry in listed {
            let tile = |named: &Named| match named {
                Named::Word(word) if word.eq_ignore_ascii_case("none") => Ok(None),
                Named::Word(word) => {
                    Err(format!("{word:?} is not a tile: write its ID in Tiled, or \"none\""))
                }
                Named::Number(number) => numbers
                    .tile(*number)
                    .map(Some)
                    .ok_or(format!("{} has no tile {number}", map.path.display())),
            };
            let advice = if is_own {
                ""
            } else {
                "if levels have different tiles, give each its own `changing_tiles`"
            };
            let tile =
                |named: &Named| tile(named).map_err(|problem| text.error(entry.span(), problem, advice));
            match entry.get_ref() {
                ChangingTiles::OneWay { from, to } => {
                    let to = tile(to)?;
                    tile(&Named::Number(*from))?.into_iter().for_each(|from| changes.allow(from, to));
                }
                ChangingTiles::Among(members) => {
                    changes.allow_among(&members.iter().map(tile).collect::<Result<Vec<_>, _>>()?)
                }
            }
        }
        Ok(changes)
    }

    fn allow_among(&mut self, members: &[Option<TileId>]) {
        for &from in members.iter().flatten() {
            self.targets.entry(from).or_default().extend(members);
            if members.contains(&None) {
                self.returns.entry(from).or_default().extend(members.iter().flatten());
            }
        }
    }
}

/// A cell's meaning where no kit gives it one: the `meaning` properties of its tiles, joined bit by bit.
pub fn plain_meaning(map: &Map, tiles: &[(usize, TileId)]) -> Result<u8, ProjectError> {
    tiles.iter().map(|&(_, tile)| map.tile(tile)).try_fold(0, |meaning, tile| {
        let Some(value) = tile.properties.get("meaning") else { return Ok(meaning) };
        let byte = value.as_number().filter(|number| (0.0..=255.0).contains(number) && number.fract() == 0.0);
        let problem = || format!("{}: the `meaning` of tile {} is not a byte", map.path.display(), tile.id);
        Ok(meaning
            | byte.ok_or_else(|| ProjectError::advised(problem(), "make it an int from 0 to 255"))? as u8)
    })
}
