//! What a map means to the kit.

pub(crate) mod actions;
pub(crate) mod actors;
mod blocks;
pub(crate) mod census;
mod deeds;
mod edges;
pub(crate) mod ground;
pub(crate) mod memories;
pub(crate) mod objects;
mod plates;
pub(crate) mod properties;
mod read_actors;
mod read_figures;
mod scrolling;
pub(crate) mod terrain;
pub(crate) mod tiles;
pub(crate) mod vocabulary;
pub(crate) mod ways;

use std::path::PathBuf;

use beamsmith_art::{Map, TileId};
use beamsmith_game_api::Alphabet;

use crate::error::{Place, Result};
use crate::setup::Setup;
use crate::stage::Axis;
use actions::LevelActions;
use actors::Actor;
pub use blocks::Visitors;
use census::{Census, Views};
use edges::Passages;
use memories::Memories;
use objects::{Figure, Object, Objects, Reader, Role};
use scrolling::Scrolling;
use terrain::Terrain;
use tiles::{CellMeaning, TileRules};
use ways::Ways;

/// A level that has been read and checked.
#[derive(Clone, Debug)]
pub struct LevelPlan {
    path: PathBuf,
    pub(crate) rules: TileRules,
    pub(crate) objects: Objects,
    pub(crate) actions: LevelActions,
    pub(crate) views: Views,
    pub(crate) census: Census,
    passages: Passages,
    pub(crate) ways: Ways,
    pub(crate) memories: Memories,
    pub(crate) scrolling: Scrolling,
    visitors: Visitors,
    /// Whether the kit or any other code can change a tile.
    pub(crate) has_changing_tiles: bool,
}

impl LevelPlan {
    pub(crate) fn new(
        setup: Setup,
        map: &Map,
        rules: TileRules,
        alphabet: &Alphabet,
        other_changes: &[(TileId, Option<TileId>)],
    ) -> Result<Self> {
        let (terrain, stage) = (Terrain::new(map, &rules, setup.stage)?, setup.stage);
        let changes: Vec<_> = rules.changes().chain(other_changes.iter().copied()).collect();
        let objects = Reader { setup, alphabet, terrain: &terrain, changes: &changes }.read()?;
        let actions = LevelActions::new(&terrain, &objects.list)?;
        let last = |axis| (terrain.bounds.size(axis) - stage.screen_along(axis) as i32) / stage.tile as i32;
        let views = Views { stage, last: (last(Axis::X), last(Axis::Y)) };
        Ok(Self {
            has_changing_tiles: !changes.is_empty(),
            path: map.path.clone(),
            passages: Passages::new(&terrain, stage.tile),
            ways: Ways::default(),
            memories: Memories::new(setup, &terrain, &objects, &actions.doors),
            actions,
            census: Census::take(setup, &terrain, views, &objects.list)?,
            scrolling: Scrolling::of(map, setup.camera, stage)?,
            visitors: blocks::visitors(&terrain, setup.is_platformer(), stage.tile)?,
            objects,
            views,
            rules: rules.clone(),
        })
    }

    /// The meaning and the action of a cell that has these tiles, each with its layer, from the bottom up.
    /// `piece` is the cell's [`Map::piece`].
    pub fn meaning(&self, tiles: &[(usize, TileId)], piece: (u32, u32)) -> (u8, u16) {
        let CellMeaning { flags, action, touch } = self.rules.meaning(tiles.iter().copied(), piece);
        (flags, u16::from_le_bytes([action, touch]))
    }

    /// Each tile that changes in play, and what it becomes. `None` is no tile.
    pub fn changes(&self) -> impl Iterator<Item = (TileId, Option<TileId>)> {
        let shut_again = self.shutting().filter_map(|gate| Some((self.rules.successor(gate)?, Some(gate))));
        self.rules.changes().chain(shut_again)
    }

    /// The tiles of the gates that plates open and shut.
    fn shutting(&self) -> impl Iterator<Item = TileId> {
        self.objects.plates.iter().filter(|gate| !gate.stays).flat_map(|gate| gate.tiles.iter().copied())
    }

    /// The tiles that can come back to a cell which they have left empty.
    pub fn returning(&self) -> impl Iterator<Item = TileId> {
        self.rules.crumbling().chain(self.shutting())
    }

    /// The blocks that can be pushed to each cell.
    pub fn visitors(&self) -> &Visitors {
        &self.visitors
    }

    /// For each sprite, the most of it that can be on screen at once.
    pub fn sprites(&self) -> &[u8] {
        &self.census.sprites
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.objects.list.iter().filter_map(|object| match &object.role {
            Role::Figure(figure) => Some(figure),
            _ => None,
        })
    }

    /// Its actors, in the map's order.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.objects.list.iter().filter_map(Object::actor)
    }

    /// The Name of each object that the hero can be sent to, with the number of that entrance.
    pub fn places(&self) -> impl Iterator<Item = (&str, usize)> {
        let entrance = |spot| self.ways.entrances.iter().position(|known| known == spot);
        self.objects.places.iter().filter_map(move |(name, spot)| Some((name.trim(), entrance(spot)?)))
    }

    /// How many ways in it has, its start included.
    pub fn entrances(&self) -> usize {
        self.ways.entrances.len()
    }

    fn file(&self) -> Place {
        Place::File { path: self.path.clone(), part: String::new() }
    }
}

/// How many records of actors some levels need.
pub(crate) fn most_actors(levels: &[LevelPlan]) -> usize {
    levels.iter().map(|level| usize::from(level.census.most_actors)).max().unwrap_or(0)
}
