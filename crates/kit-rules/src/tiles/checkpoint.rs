//! Where a life starts.

use super::action::{Sort, Stored};
use super::level;
use crate::grid::{Axis, Cell, SOLID, X, Y};
use crate::{Event, World};

/// Makes the touched cell the checkpoint: the hero will stand in the middle of its bottom edge.
#[inline(always)]
pub(super) fn reach(world: &mut impl World, action: Stored) {
    let (settings, cell) = (world.settings(), world.touched_cell);
    let spare = |axis| i16::from(settings.cell()) - i16::from(settings.size(axis));
    let x = settings.pixel_of(cell.column).wrapping_add_signed(spare(X) / 2);
    let y = settings.pixel_of(cell.row).wrapping_add_signed(spare(Y));
    if (x, y) != (world.checkpoint_x, world.checkpoint_y) {
        (world.checkpoint_x, world.checkpoint_y) = (x, y);
        (world.reached_x, world.reached_y) = (world.hero_x, world.hero_y);
        action.change(world, cell);
        world.announce(Event::Checkpoint);
    }
}

/// Puts the hero's box at the checkpoint. If it does not fit there, it goes as near as it can from where the
/// hero reached it, so that it is never on the far side of a wall.
pub(crate) fn place_hero(world: &mut impl World) {
    (world.hero_x, world.hero_y) = (world.checkpoint_x, world.checkpoint_y);
    if fits(world) {
        return;
    }
    (world.hero_x, world.hero_y) = (world.reached_x, world.reached_y);
    if world.settings().sorts & Sort::Checkpoint.bit() != 0 && fits(world) {
        while approach(world, X, world.checkpoint_x) || approach(world, Y, world.checkpoint_y) {}
        return;
    }
    // Tiles have turned solid since. Failing the level's start too, the hero is put on top of them.
    (world.hero_x, world.hero_y) = level::start(world);
    while !fits(world) && world.hero_y != 0 {
        world.hero_y -= 1;
    }
}

/// Moves the box a pixel toward a place, which may be outside the map, and says whether it could.
#[inline(always)]
fn approach(world: &mut impl World, axis: Axis, goal: u16) -> bool {
    let from = world.hero(axis);
    if from == goal {
        return false;
    }
    let is_before = from.cast_signed() < goal.cast_signed();
    world.set_hero(axis, if is_before { from + 1 } else { from.wrapping_sub(1) });
    let has_moved = fits(world);
    if !has_moved {
        world.set_hero(axis, from);
    }
    has_moved
}

/// Whether the box is inside the map and clear of everything solid.
#[inline(never)]
fn fits(world: &impl World) -> bool {
    let (Some((first_column, last_column)), Some((mut row, last_row))) = (lines(world, X), lines(world, Y))
    else {
        return false;
    };
    let mut column = first_column;
    while world.far_meaning(Cell { column, row }) & SOLID == 0 {
        if column != last_column {
            column += 1;
        } else if row != last_row {
            (column, row) = (first_column, row + 1);
        } else {
            return true;
        }
    }
    false
}

/// The first and last columns or rows of the box, if it is inside the map.
#[inline(always)]
fn lines(world: &impl World, axis: Axis) -> Option<(u8, u8)> {
    let (settings, first) = (world.settings(), world.hero(axis));
    let last = first.checked_add((settings.size(axis) - 1).into())?;
    let end = settings.pixel_of(world.last_line(axis)) + u16::from(settings.cell());
    (last < end).then(|| (settings.cell_of(first), settings.cell_of(last)))
}
