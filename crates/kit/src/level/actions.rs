//! A level's doors and pickups, counting all that its tiles can become.

use std::collections::{BTreeSet, HashMap};

use beamsmith_kit_rules::tiles::Sort;

use super::terrain::{Cell, Job, Terrain};
use crate::error::Result;
use crate::limits;

#[derive(Clone, Debug)]
pub struct LevelActions {
    /// Each door's sort of key, and its tiles.
    pub doors: Vec<(u8, Job)>,
    /// The pickups that `collect_all` asks for.
    pub pickups: usize,
    /// How many cells a tile covers, across and down.
    pub tile_size: (u32, u32),
}

impl LevelActions {
    /// `keys` has the names of the sorts of key.
    pub fn new<'a>(
        terrain: &Terrain,
        switches: impl Iterator<Item = &'a Job>,
        keys: &[String],
    ) -> Result<Self> {
        let mut switched: HashMap<Cell, usize> = HashMap::new();
        switches.flatten().for_each(|&cell| *switched.entry(cell).or_default() += 1);
        let (mut pickups, mut door_cells) = (0, BTreeSet::new());
        for cell in terrain.cells() {
            let first = terrain.first_cell(cell);
            for action in terrain.futures(cell, switched.get(&first).copied().unwrap_or(0)) {
                pickups += usize::from(action.sort == Sort::Pickup && cell == first);
                door_cells.extend((action.sort == Sort::Door).then_some((cell, action.detail)));
            }
        }
        let pieces = terrain.map.pieces;
        let doors = doors(terrain, door_cells, keys)?;
        Ok(Self { doors, pickups: pickups.min(u16::MAX.into()), tile_size: (pieces.across, pieces.down) })
    }
}

/// Gathers the cells that touch one another and take the same key.
fn doors(terrain: &Terrain, mut left: BTreeSet<(Cell, u8)>, keys: &[String]) -> Result<Vec<(u8, Job)>> {
    let mut doors = Vec::new();
    while let Some((first, key)) = left.pop_first() {
        let (mut cells, mut next) = (vec![first], 0);
        while let Some(&(x, y)) = cells.get(next) {
            let beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            cells.extend(beside.into_iter().filter(|&cell| left.remove(&(cell, key))));
            next += 1;
        }
        cells.retain(|&cell| terrain.first_cell(cell) == cell);
        let place = terrain.place(first);
        if cells.len() > limits::JOB_CELLS {
            return Err(place.error(format!("a door has at most {} cells", limits::JOB_CELLS), ""));
        }
        if !terrain.rules.actions.iter().any(|action| (action.sort, action.detail) == (Sort::Key, key)) {
            let name = &keys[usize::from(key)];
            let advice = format!("add a tile whose `key` is {}", if name.is_empty() { "true" } else { name });
            return Err(place.error("the level has no key for this door", advice));
        }
        doors.push((key, cells));
    }
    Ok(doors)
}
