//! Blocks that the hero pushes, one at a time. A block is a tile at rest, and a sprite while it slides.

use super::NO_TILE;
use super::action::Stored;
use super::jobs::covers_tile;
use crate::controls::{DOWN, LEFT, RIGHT};
use crate::grid::{Cell, ONE_WAY, SOLID, X, Y};
use crate::tiles::Sort;
use crate::{Event, World};

/// The next cell in a direction, if the map has one.
#[inline(never)]
fn beside(world: &impl World, Cell { column, row }: Cell, way: u8) -> Option<Cell> {
    match way {
        RIGHT => (column != world.last_line(X)).then_some(Cell { column: column.wrapping_add(1), row }),
        LEFT => Some(Cell { column: column.checked_sub(1)?, row }),
        DOWN => (row != world.last_line(Y)).then_some(Cell { column, row: row.wrapping_add(1) }),
        _ => Some(Cell { column, row: row.checked_sub(1)? }),
    }
}

/// Sends the block on from a cell, if the next has none of some flags and no tile that could change. Says
/// whether it did.
#[inline(never)]
fn set_out(world: &mut impl World, from: Cell, way: u8, stops: u8) -> bool {
    let is_free = |cell: &Cell| world.far_meaning(*cell) & stops == 0 && world.facts(*cell).tile == NO_TILE;
    let Some(goal) = beside(world, from, way).filter(is_free) else { return false };
    (world.works_mut().block_goal, world.moves_mut().block_way) = (goal, way);
    world.works_mut().block_way_left = u16::from(world.settings().cell()) << 8;
    place_sprite(world);
    true
}

/// The hero pushes the touched cell.
#[inline(always)]
pub(super) fn push(world: &mut impl World, block: Stored) {
    let cell = world.touched_cell;
    // One that bears another would leave it in the air.
    if world.settings().is_platformer && cell.row != 0 {
        let above = Cell { row: cell.row - 1, ..cell };
        if Stored::numbered(world, world.facts(above).action).is_some_and(|it| it.is(world, Sort::Block)) {
            return;
        }
    }
    if set_out(world, cell, world.hero_facing, SOLID) {
        (world.works_mut().block_tile, world.works_mut().block_falls) = (world.touched_tile, false);
        (world.moves_mut().block_frame, world.moves_mut().has_tiles_to_tend) = (block.value(world), true);
        block.change(world, cell);
        world.announce(Event::Push);
    }
}

#[inline(never)]
fn place_sprite(world: &mut impl World) {
    let (settings, works) = (world.settings(), world.works());
    let (x, y) = (settings.pixel_of(works.block_goal.column), settings.pixel_of(works.block_goal.row));
    let short = (works.block_way_left + 255) >> 8;
    world.moves_mut().block_place = match world.moves().block_way {
        RIGHT => [x - short, y],
        LEFT => [x + short, y],
        DOWN => [x, y - short],
        _ => [x, y + short],
    };
}

/// Moves the block that is sliding for the next picture.
#[inline(always)]
pub(super) fn tend(world: &mut impl World) {
    let (is_platformer, goal) = (world.settings().is_platformer, world.works().block_goal);
    let falls = is_platformer && world.works().block_falls;
    let speed = if falls { world.mechanics().drop_speed } else { world.mechanics().push_speed };
    let left = { world.works().block_way_left }.saturating_sub(speed);
    world.works_mut().block_way_left = left;
    place_sprite(world);
    if left != 0 {
        return;
    }
    if is_platformer && goal.row == world.last_line(Y) {
        world.moves_mut().block_way = 0;
    } else if is_platformer && set_out(world, goal, DOWN, SOLID | ONE_WAY) {
        world.works_mut().block_falls = true;
    } else if !covers_tile(world, goal) {
        world.change_tile(goal, world.works().block_tile);
        world.moves_mut().block_way = 0;
    }
}
