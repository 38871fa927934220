//! A map's cells as they are when its level starts.

use beamsmith_art::{Map, TileId};
use beamsmith_kit_rules::tiles::{Action, Sort};

use super::tiles::{HAZARD, LADDER, ONE_WAY, SOLID, TileRules};
use crate::error::{Place, Result};
use crate::stage::{Area, Axis, Stage};

/// A cell's column and row.
pub type Cell = (i32, i32);

/// Tiles that change together, each by its first cell.
pub type Job = Vec<Cell>;

pub struct Terrain<'a> {
    pub map: &'a Map,
    pub rules: &'a TileRules,
    /// The whole of it, in pixels. It covers the screen at least.
    pub bounds: Area,
    tile: u32,
    meanings: Vec<u8>,
}

impl<'a> Terrain<'a> {
    pub fn new(map: &'a Map, rules: &'a TileRules, stage: Stage) -> Result<Self> {
        let tile = stage.tile;
        let side = |cells: u32, screen: u32| cells.max(screen.div_ceil(tile)) * tile;
        let bounds = Area::at((0, 0), (side(map.width, stage.screen.0), side(map.height, stage.screen.1)));
        let mut terrain = Self { map, rules, bounds, tile, meanings: Vec::new() };
        for cell in bounds.cells(tile) {
            if terrain.tiles(cell).filter(|&(_, tile)| rules.can_change(tile)).count() > 1 {
                return Err(terrain
                    .place(cell)
                    .error("it has two tiles that change in play", "keep one of them"));
            }
            terrain
                .meanings
                .push(rules.meaning(terrain.tiles(cell), map.piece(cell.0 as u32, cell.1 as u32)).flags);
        }
        Ok(terrain)
    }

    pub fn place(&self, (column, row): Cell) -> Place {
        let (column, row) = (i64::from(column) + self.map.origin.0, i64::from(row) + self.map.origin.1);
        Place::File { path: self.map.path.clone(), part: format!("cell ({column}, {row})") }
    }

    fn tiles(&self, (column, row): Cell) -> impl Iterator<Item = (usize, TileId)> + use<'a> {
        let is_inside =
            (0..self.map.width as i32).contains(&column) && (0..self.map.height as i32).contains(&row);
        is_inside
            .then(|| self.map.cells(column as u32, row as u32))
            .into_iter()
            .flatten()
            .map(|(layer, cell)| (layer, cell.tile))
    }

    /// Nothing, outside the map.
    fn meaning(&self, (column, row): Cell) -> Option<u8> {
        let (columns, rows) = (self.bounds.width / self.tile as i32, self.bounds.height / self.tile as i32);
        let is_inside = (0..columns).contains(&column) && (0..rows).contains(&row);
        is_inside.then(|| self.meanings[(row * columns + column) as usize])
    }

    pub fn holds(&self, area: Area) -> bool {
        Axis::BOTH.iter().all(|&axis| area.start(axis) >= 0 && area.end(axis) <= self.bounds.end(axis))
    }

    /// Whether an area is inside the map, and overlaps no cell that has any of the flags.
    pub fn is_clear(&self, area: Area, flags: u8) -> bool {
        area.cells(self.tile).all(|cell| self.meaning(cell).is_some_and(|meaning| meaning & flags == 0))
    }

    fn is_floor(&self, (column, row): Cell) -> bool {
        let has = |cell, flags| self.meaning(cell).is_some_and(|meaning| meaning & flags != 0);
        has((column, row), SOLID | ONE_WAY) || has((column, row), LADDER) && !has((column, row - 1), LADDER)
    }

    /// Whether a walker can be here: clear of walls and hazards, with harmless floor all along its feet.
    pub fn bears(&self, body: Area) -> bool {
        let is_safe = |cell| {
            self.is_floor(cell)
                && self.meaning(cell).is_some_and(|meaning| meaning & (SOLID | HAZARD) != SOLID | HAZARD)
        };
        self.is_clear(body, SOLID | HAZARD)
            && Area { y: body.end(Axis::Y), height: 1, ..body }.cells(self.tile).all(is_safe)
    }

    /// The y of the first floor under a point.
    pub fn floor_below(&self, (x, y): (i32, i32)) -> Option<i32> {
        let tile = self.tile as i32;
        // A point that was put on the floor's very edge, or just in it, is on it.
        let mut rows = (y - tile / 2 + tile - 1).div_euclid(tile).max(0)..self.bounds.height / tile;
        rows.find(|&row| self.is_floor((x.div_euclid(tile), row))).map(|row| row * tile)
    }

    /// Every cell, in rows from the top.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.bounds.cells(self.tile)
    }

    /// The first cell of the tile that a cell is a piece of.
    pub fn first_cell(&self, (column, row): Cell) -> Cell {
        let (across, down) = self.map.piece(column as u32, row as u32);
        (column - across as i32, row - down as i32)
    }

    /// The tile of a cell that changes in play, with its layer.
    pub fn changing_tile(&self, cell: Cell) -> Option<(usize, TileId)> {
        self.tiles(cell).find(|&(_, tile)| self.rules.can_change(tile))
    }

    /// What the tile that changes in a cell does, and then each tile that it becomes, with so many switches.
    pub fn futures(&self, cell: Cell, switches: usize) -> impl Iterator<Item = Action> + use<'a> {
        let (rules, changing) = (self.rules, self.changing_tile(cell));
        changing.into_iter().flat_map(move |(_, tile)| rules.futures(tile, switches))
    }

    /// The tiles of an area that a switch can change. Pickups and their like are left to the hero.
    pub fn changes_in(&self, area: Area) -> Job {
        let is_gate = |&cell: &Cell| self.futures(cell, 0).any(|action| action.sort == Sort::Gate);
        let mut seen = std::collections::HashSet::new();
        let tiles = area.cells(self.tile).filter(is_gate).map(|cell| self.first_cell(cell));
        tiles.filter(|&cell| seen.insert(cell)).collect()
    }
}
