//! A level's doors and pickups, counting all that its tiles can become.

use std::collections::{BTreeSet, HashMap};

use beamsmith_kit_rules::tiles::Sort;

use super::LevelPlan;
use super::objects::{Object, Role};
use super::terrain::{Cell, Job, Terrain};
use crate::error::{Place, Result};
use crate::limits;

#[derive(Clone, Debug)]
pub struct LevelActions {
    /// Each door's sort of key, and its tiles.
    pub doors: Vec<(u8, Job)>,
    /// Where each door is, for messages.
    door_places: Vec<Place>,
    /// The pickups that `collect_all` asks for.
    pub pickups: usize,
    /// How many cells a tile covers, across and down.
    pub tile_size: (u32, u32),
}

impl LevelActions {
    pub fn new(terrain: &Terrain, objects: &[Object]) -> Result<Self> {
        let switched = times_switched(objects);
        let (mut pickups, mut door_cells) = (0, BTreeSet::new());
        for cell in terrain.cells() {
            let first = terrain.first_cell(cell);
            for action in terrain.futures(cell, switched.get(&first).copied().unwrap_or(0)) {
                pickups += usize::from(action.sort == Sort::Pickup && cell == first);
                door_cells.extend((action.sort == Sort::Door).then_some((cell, action.detail)));
            }
        }
        let pieces = terrain.map.pieces;
        let doors = doors(terrain, door_cells)?;
        let door_places = doors.iter().map(|(_, job)| terrain.place(job[0])).collect();
        Ok(Self {
            doors,
            door_places,
            pickups: pickups.min(u16::MAX.into()),
            tile_size: (pieces.across, pieces.down),
        })
    }
}

/// Gathers the cells that touch one another and take the same key.
fn doors(terrain: &Terrain, mut left: BTreeSet<(Cell, u8)>) -> Result<Vec<(u8, Job)>> {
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
        doors.push((key, cells));
    }
    Ok(doors)
}

/// How many switches change each tile, by its first cell.
pub fn times_switched(objects: &[Object]) -> HashMap<Cell, usize> {
    let mut switched = HashMap::new();
    for object in objects {
        if let Role::Switch(job) = &object.role {
            job.iter().for_each(|&cell| *switched.entry(cell).or_default() += 1);
        }
    }
    switched
}

/// Refuses a door whose key is in none of these levels. `keys` has the names of the sorts of key.
pub fn check_keys(levels: &[LevelPlan], keys: &[String]) -> Result<()> {
    let mut doors =
        levels.iter().flat_map(|level| level.actions.doors.iter().zip(&level.actions.door_places));
    let actions = || levels.iter().flat_map(|level| &level.rules.actions);
    let has_key = |key: u8| actions().any(|action| (action.sort, action.detail) == (Sort::Key, key));
    let Some(((key, _), place)) = doors.find(|((key, _), _)| !has_key(*key)) else { return Ok(()) };
    let name = &keys[usize::from(*key)];
    let advice = format!("add a tile whose `key` is {}", if name.is_empty() { "true" } else { name });
    Err(place.error(
        format!("the {} has no key for this door", if levels.len() == 1 { "level" } else { "game" }),
        advice,
    ))
}
