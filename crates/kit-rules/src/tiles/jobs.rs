//! Doors and gates, which change one tile to a picture.
//!
//! A job lists every tile that can ever be part of it. Each changes only if it is, by then, what the job opens.

use super::action::{Sort, Stored};
use super::level::{self, NO_MORE_DOORS};
use crate::grid::{Axis, Cell, X, Y};
use crate::text::{self, Field, JOB_CHORE};
use crate::{Address, Event, KEY_SORTS, World};

/// The opener of a switch's job. That of a door's is its sort of key.
const SWITCH: u8 = u8::MAX;

#[inline(always)]
fn is_busy(world: &impl World) -> bool {
    world.chores & JOB_CHORE != 0
}

#[inline(always)]
pub(super) fn cell_at(world: &impl World, address: Address) -> Cell {
    Cell { column: world.byte(address), row: world.byte(address + 1) }
}

#[inline(always)]
fn begin(world: &mut impl World, job: Address, opener: u8) {
    (world.job, world.job_opener) = (job, opener);
    world.job_cells = 0;
    world.chores |= JOB_CHORE;
}

/// The hero touches a switch. Returns whether it is thrown, which it is not while another job goes on.
pub fn throw_switch(world: &mut impl World, job: Address) -> bool {
    if is_busy(world) {
        return false;
    }
    begin(world, job, SWITCH);
    world.announce(Event::Switch);
    true
}

/// Changes one cell as a switch would, for other code. Says whether it did.
pub fn open_gate(world: &mut impl World, cell: Cell) -> bool {
    // Only a cell that is in the map has facts.
    let is_inside = cell.column <= world.last_line(X) && cell.row <= world.last_line(Y);
    is_inside
        && world.settings().opens_gates
        && Stored::numbered(world, world.facts(cell).action)
            .is_some_and(|action| action.is(world, Sort::Gate) && action.change(world, cell))
}

/// Opens the door that the hero touches, if the hero has its key.
#[inline(always)]
pub(super) fn unlock(world: &mut impl World, door: Stored) {
    let key = door.detail(world);
    if world.keys_held[usize::from(key) % KEY_SORTS] == 0 || is_busy(world) {
        return;
    }
    world.keys_held[usize::from(key) % KEY_SORTS] -= 1;
    match find_door(world, key) {
        Some(job) => begin(world, job, key),
        // Other code has put this cell here, so it is a door by itself.
        None => _ = door.change(world, world.touched_cell),
    }
    text::mark(world, Field::Keys);
    world.announce(Event::Door);
}

/// The job of the door that has the touched cell.
#[inline(never)]
fn find_door(world: &impl World, key: u8) -> Option<Address> {
    let mut door = level::doors(world);
    while world.byte(door) != NO_MORE_DOORS {
        let (mut cell, mut left) = (door + 2, world.byte(door + 1));
        while left != 0 {
            if is_touched(world, cell_at(world, cell)) && world.byte(door) == key {
                return Some(door + 1);
            }
            (cell, left) = (cell + 2, left - 1);
        }
        door = cell;
    }
    None
}

/// Whether the touched cell is in the tile that starts at a cell.
#[inline(always)]
fn is_touched(world: &impl World, first: Cell) -> bool {
    world.touched_cell.column.wrapping_sub(first.column) < level::tile_size(world, X)
        && world.touched_cell.row.wrapping_sub(first.row) < level::tile_size(world, Y)
}

/// Goes on with the job, if there is one, and says whether it did.
#[inline(always)]
pub(crate) fn change_next_cell(world: &mut impl World) -> bool {
    if world.settings().sorts & (Sort::Door.bit() | Sort::Gate.bit()) == 0 || !is_busy(world) {
        return false;
    }
    // A switch is thrown beside the map, where its count cannot be read.
    if world.job_cells == 0 {
        world.job_cells = world.byte(world.job);
        world.job += 1;
    }
    let cell = cell_at(world, world.job);
    if let Some(action) = Stored::numbered(world, world.facts(cell).action)
        && is_opened(world, action)
    {
        // A tile waits to turn solid until the hero has left it.
        if action.hardens(world) && covers_tile(world, cell) {
            return false;
        }
        action.change(world, cell);
    }
    world.job += 2;
    world.job_cells -= 1;
    if world.job_cells == 0 {
        world.chores &= !JOB_CHORE;
    }
    true
}

#[inline(always)]
fn is_opened(world: &impl World, action: Stored) -> bool {
    match world.job_opener {
        SWITCH => action.is(world, Sort::Gate),
        key => action.is(world, Sort::Door) && action.detail(world) == key,
    }
}

/// Whether the hero's box reaches into the tile that starts at a cell.
#[inline(never)]
pub(super) fn covers_tile(world: &impl World, cell: Cell) -> bool {
    covers(world, X, cell.column) && covers(world, Y, cell.row)
}

/// Whether it reaches into one that starts at this column or row.
#[inline(always)]
fn covers(world: &impl World, axis: Axis, line: u8) -> bool {
    let (settings, start) = (world.settings(), world.hero(axis));
    let end = start.wrapping_add((settings.size(axis) - 1).into());
    settings.cell_of(start) <= line + (level::tile_size(world, axis) - 1) && line <= settings.cell_of(end)
}
