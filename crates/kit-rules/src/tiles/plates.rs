//! Pressure plates, which hold a gate open while the hero or a block is on each of them.
//!
//! One gate is looked at in each picture. The map itself tells whether it is open.
//!
//! ```text
//! a gate       | plates | stays open | tiles | a plate ... | a tile ...
//! a plate      | column | row |
//! a tile       | column | row | its number while the gate is shut, 2 bytes |
//! ```
//!
//! A level's list of gates ends with [`NO_MORE_PLATES`].

use super::action::Stored;
use super::jobs::{cell_at, covers_tile};
use super::level;
use crate::grid::{Cell, SOLID};
use crate::{Address, Event, World};

/// Stands in place of a count of plates, after the last gate.
pub const NO_MORE_PLATES: u8 = 0;

#[inline(always)]
pub(super) fn tend(world: &mut impl World) {
    let gate = world.works().next_plates;
    let tiles = gate + 3 + 2 * u16::from(world.byte(gate));
    let end = tiles + 4 * u16::from(world.byte(gate + 2));
    let (first, last) = (tiles, end - 4);
    let opens = are_pressed(world, gate + 3, tiles) || world.byte(gate + 1) != 0 && is_open(world, last);
    // It opens from its last tile and shuts from its first, so one tile tells whether it has finished.
    let (from, to, step) = if opens { (last, first, -4) } else { (first, last, 4) };
    if is_open(world, to) != opens {
        let mut tile = from;
        while is_open(world, tile) == opens {
            tile = tile.wrapping_add_signed(step);
        }
        if change(world, tile, opens) {
            if tile == from {
                world.announce(Event::Switch);
            }
            return;
        }
    }
    world.works_mut().next_plates =
        if world.byte(end) == NO_MORE_PLATES { level::plates(world) } else { end };
}

#[inline(never)]
fn is_open(world: &impl World, tile: Address) -> bool {
    world.facts(cell_at(world, tile)).tile != world.word(tile + 2)
}

#[inline(always)]
fn are_pressed(world: &impl World, mut plate: Address, end: Address) -> bool {
    let settings = world.settings();
    let foot = if settings.is_platformer { settings.height - 1 } else { settings.height / 2 };
    let hero = Cell {
        column: settings.cell_of(world.hero_x + u16::from(settings.width / 2)),
        row: settings.cell_of(world.hero_y.wrapping_add(foot.into())),
    };
    while plate != end {
        let cell = cell_at(world, plate);
        if cell != hero && world.far_meaning(cell) & SOLID == 0 {
            return false;
        }
        plate += 2;
    }
    true
}

/// A tile waits until the hero is out of it. Says whether it has changed.
#[inline(always)]
fn change(world: &mut impl World, tile: Address, opens: bool) -> bool {
    let cell = cell_at(world, tile);
    if covers_tile(world, cell) {
        return false;
    }
    match Stored::numbered(world, world.facts(cell).action) {
        Some(action) if opens => action.change(world, cell),
        _ => {
            world.is_clear_of_hazards = false;
            world.change_tile(cell, world.word(tile + 2))
        }
    }
}
