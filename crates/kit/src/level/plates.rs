//! A level's pressure plates, gathered by the gate that they open.

use beamsmith_art::TileId;

use super::objects::Reader;
use super::properties::Known;
use super::terrain::{Cell, Job};
use super::tiles::SOLID;
use crate::error::Result;
use crate::limits;
use crate::stage::Area;

/// The class of a plate, unless the game has one of that name.
pub const CLASS: &str = "plate";
pub const PROPERTIES: &[&str] = &["target", "stays"];

/// A gate, and all the plates that must be pressed to open it.
#[derive(Clone, Debug)]
pub struct PlatedGate {
    pub plates: Vec<Cell>,
    /// Whether it stays open.
    pub stays: bool,
    pub cells: Job,
    /// The tile in each of those cells while it is shut.
    pub tiles: Vec<TileId>,
}

impl Reader<'_> {
    /// Adds the plate whose middle is at a point.
    pub(super) fn add_plate(
        &self,
        gates: &mut Vec<PlatedGate>,
        known: &Known,
        middle: (i32, i32),
    ) -> Result<()> {
        let (terrain, tile) = (self.terrain, self.setup.stage.tile as i32);
        let cell =
            (middle.0.min(terrain.bounds.width - 1) / tile, middle.1.min(terrain.bounds.height - 1) / tile);
        if !terrain.is_clear(Area::at(middle, (1, 1)), SOLID) && terrain.changing_tile(cell).is_none() {
            let advice = "move it to the cell that the hero or a block would be in";
            return Err(known.place.error("the plate is in a solid cell", advice));
        }
        let (cells, stays) = (self.targets(known, Job::new(), CLASS)?, known.flag("stays")?);
        match gates.iter_mut().find(|gate| gate.cells.iter().any(|shared| cells.contains(shared))) {
            Some(gate) if gate.cells != cells => {
                let advice = "give both plates the same target";
                return Err(known
                    .place
                    .error("its gate shares only some cells with another plate's", advice));
            }
            Some(gate) if gate.plates.len() == limits::PLATES => {
                return Err(known.place.error(format!("a gate has at most {} plates", limits::PLATES), ""));
            }
            Some(gate) => {
                gate.plates.push(cell);
                gate.stays |= stays;
            }
            None => {
                let tiles = cells.iter().filter_map(|&cell| Some(terrain.changing_tile(cell)?.1)).collect();
                gates.push(PlatedGate { plates: vec![cell], stays, cells, tiles });
            }
        }
        Ok(())
    }
}
