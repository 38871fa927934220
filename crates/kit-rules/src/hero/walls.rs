//! What comes of being stopped by a cell: clinging to a wall, pushing a block, breaking a tile.

use super::animation;
use super::gliding::shove;
use super::motion::{line_at, span};
use super::powers::{has, has_run_out};
use crate::controls::{SIDEWAYS, UPRIGHT};
use crate::grid::{Axis, Cell, GROUND, X, Y, YIELDS};
use crate::mechanics::{Stance, blow, power};
use crate::{HeroState, World};

/// How long a wall counts, which leaves the player time to turn away before jumping.
#[inline(always)]
fn grace(world: &impl World) -> u8 {
    world.settings().edge_time.saturating_add(2)
}

/// Begins a picture.
#[inline(always)]
pub(super) fn forget(world: &mut impl World) {
    if has_run_out(&mut world.moves_mut().wall_grace) && world.mechanics().feels(blow::PUSH) {
        world.moves_mut().leant_for = 0;
    }
}

/// The hero makes for a cell in the line ahead, and it is in the way.
#[inline(never)]
pub(super) fn meet(world: &mut impl World, way: u8) {
    (world.moves_mut().wall_grace, world.moves_mut().wall_way) = (grace(world), way);
    // However slow the hero is, the next picture tries the wall again.
    world.fraction_x = u8::MAX;
    if world.mechanics().feels(blow::PUSH) {
        lean(world, way);
    }
}

#[inline(always)]
fn lean(world: &mut impl World, way: u8) {
    let (settings, line) = (world.settings(), world.line_ahead);
    let cell = if settings.is_platformer {
        Cell { column: line, row: line_at(world, Y, settings.height - 1) }
    } else if way & UPRIGHT == 0 {
        Cell { column: line, row: line_at(world, Y, settings.height / 2) }
    } else {
        Cell { column: line_at(world, X, settings.width / 2), row: line }
    };
    if world.hero_state != HeroState::Ground || world.hero_facing != way || !yields(world, cell) {
        world.moves_mut().leant_for = 0;
        return;
    }
    animation::take(world, Stance::Push);
    world.moves_mut().leant_for += 1;
    if world.moves().leant_for < world.mechanics().lean_time {
        return;
    }
    world.moves_mut().leant_for = 0;
    if world.moves().block_way == 0 {
        strike(world, cell, blow::PUSH);
        if world.moves().block_way != 0 {
            shove(world, way, world.mechanics().push_speed, world.mechanics().push_time);
        }
    }
}

/// Whether the hero has pressed against a wall in this picture, and can hold on to it.
#[inline(always)]
pub(super) fn is_clinging(world: &impl World) -> bool {
    has(world, power::WALL_JUMP) && world.moves().wall_grace == grace(world)
}

/// Turns the hero from a wall that is near enough to jump off, and says whether there is one.
#[inline(always)]
pub(super) fn kick_off(world: &mut impl World) -> bool {
    if !has(world, power::WALL_JUMP) || world.moves().wall_grace == 0 {
        return false;
    }
    world.moves_mut().wall_grace = 0;
    (world.hero_facing, world.hero_pace) = (world.moves().wall_way ^ SIDEWAYS, world.settings().run_up);
    shove(world, world.hero_facing, world.settings().speed, world.mechanics().wall_jump_time);
    true
}

/// Deals a blow to the cells that have just stopped the hero.
#[inline(always)]
pub(super) fn strike_ahead<const AXIS: Axis>(world: &mut impl World, blow: u8) {
    if world.mechanics().feels(blow) {
        let (line, (first, count)) = (world.line_ahead, span(world, !AXIS, 0));
        let last = first + (count - 1);
        strike_all(world, Cell::on_line(AXIS, line, first), Cell::on_line(AXIS, line, last), blow);
    }
}

/// Deals a blow to a rectangle of cells.
#[inline(never)]
pub(super) fn strike_all(world: &mut impl World, first: Cell, last: Cell, blow: u8) {
    let mut cell = first;
    loop {
        if yields(world, cell) {
            strike(world, cell, blow);
        }
        if cell.column != last.column {
            cell.column += 1;
        } else if cell.row != last.row {
            cell = Cell { column: first.column, row: cell.row + 1 };
        } else {
            return;
        }
    }
}

#[inline(always)]
fn yields(world: &impl World, cell: Cell) -> bool {
    world.meaning(cell) & GROUND == YIELDS
}

/// Deals a blow to a cell.
#[inline(never)]
pub(super) fn strike(world: &mut impl World, cell: Cell, blow: u8) {
    world.moves_mut().blow = blow;
    world.act(cell);
    world.moves_mut().blow = 0;
}
