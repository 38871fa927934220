//! Tiles that give way a while after they are stepped on, and later come back.
//!
//! All take the same time, so they wait in a ring in the order that they were trodden.

use super::NO_TILE;
use super::action::Stored;
use super::jobs::covers_tile;
use crate::mechanics::MOST_CRUMBLING;
use crate::{Event, World};

#[inline(always)]
fn slot(place: u8) -> usize {
    usize::from(place % MOST_CRUMBLING)
}

#[inline(always)]
fn is_full(world: &impl World) -> bool {
    world.works().ring_end.wrapping_sub(world.works().first_gone) == MOST_CRUMBLING
}

/// The hero steps on the touched cell.
#[inline(always)]
pub(super) fn tread(world: &mut impl World, action: Stored) {
    let (cell, tile) = (super::level::first_cell(world, world.touched_cell), world.touched_tile);
    let mut place = world.works().first_crumbling;
    while place != world.works().ring_end {
        if world.works().cells[slot(place)] == cell {
            return;
        }
        place = place.wrapping_add(1);
    }
    if is_full(world) {
        return;
    }
    let works = world.works_mut();
    (works.cells[slot(place)], works.tiles[slot(place)]) = (cell, tile);
    (works.trodden_at[slot(place)], works.ring_end) = (works.clock, place.wrapping_add(1));
    world.moves_mut().has_tiles_to_tend = true;
    action.change(world, cell);
}

#[inline(always)]
pub(super) fn is_busy(world: &impl World) -> bool {
    world.works().first_gone != world.works().ring_end
}

#[inline(never)]
fn age(world: &impl World, place: u8) -> u16 {
    world.works().clock.wrapping_sub(world.works().trodden_at[slot(place)])
}

/// Takes a tile away or brings one back, if that is due, and says whether it did.
#[inline(always)]
pub(super) fn tend(world: &mut impl World) -> bool {
    world.works_mut().clock = world.works().clock.wrapping_add(1);
    let (gone, crumbling) = (world.works().first_gone, world.works().first_crumbling);
    let (time, cycle) = (world.mechanics().crumble_time, world.mechanics().crumble_cycle);
    if crumbling != world.works().ring_end && age(world, crumbling) >= time {
        world.works_mut().first_crumbling = crumbling.wrapping_add(1);
        if cycle == 0 {
            world.works_mut().first_gone = crumbling.wrapping_add(1);
        }
        (world.touched_cell, world.touched_tile) =
            (world.works().cells[slot(crumbling)], world.works().tiles[slot(crumbling)]);
        world.change_tile(world.touched_cell, NO_TILE);
        world.is_clear_of_hazards = false;
        world.announce(Event::Break);
        return true;
    }
    // A full ring makes room by bringing its oldest back early.
    if cycle == 0 || gone == crumbling || age(world, gone) < cycle && !is_full(world) {
        return false;
    }
    let cell = world.works().cells[slot(gone)];
    if covers_tile(world, cell) {
        return false;
    }
    world.change_tile(cell, world.works().tiles[slot(gone)]);
    world.works_mut().first_gone = gone.wrapping_add(1);
    true
}
