//! What pickups, keys, doors, switches, checkpoints and exits do.

mod action;
mod blocks;
mod checkpoint;
mod crumbling;
mod jobs;
pub mod level;
pub mod memory;
pub mod plates;

pub use action::{Action, Sort};
pub(crate) use checkpoint::place_hero;
pub(crate) use jobs::change_next_cell;
pub use jobs::{open_gate, throw_switch};

use crate::grid::Cell;
use crate::mechanics::{blow, ground};
use crate::text::{self, Field};
use crate::{Event, GameState, KEY_SORTS, MOST_LIVES, World};
use action::Stored;

/// The number of no tile.
pub const NO_TILE: u16 = u16::MAX;

/// Adds to the score.
#[inline(never)]
pub fn add_score(world: &mut impl World, points: u16) {
    world.score = world.score.saturating_add(points);
    text::mark(world, Field::Score);
}

/// Does what a cell does when the hero touches it, or deals it a blow.
pub fn act(world: &mut impl World, cell: Cell) {
    let facts = world.facts(cell);
    (world.touched_cell, world.touched_tile, world.touched_value) = (cell, facts.tile, facts.touch);
    if world.mechanics().blows != 0 && world.moves().blow != 0 {
        return take_blow(world, facts.action);
    }
    if facts.touch != 0 {
        world.announce(Event::Touch);
    }
    let Some(action) = Stored::numbered(world, facts.action) else { return };
    if action.is(world, Sort::Door) {
        jobs::unlock(world, action);
    } else if action.is(world, Sort::Checkpoint) {
        checkpoint::reach(world, action);
    } else if action.is(world, Sort::Exit) {
        leave(world, action);
    } else if action.is(world, Sort::Key) {
        take_key(world, action);
    } else if action.is_pickup(world) {
        take_pickup(world, action);
    } else if action.is(world, Sort::Spring) && is_trodden(world, action) {
        world.moves_mut().launch_speed = action.value(world);
    } else if action.is(world, Sort::Crumbling) && is_trodden(world, action) {
        crumbling::tread(world, action);
    }
}

/// Whether the touched cell is under the hero's feet, or is of a sort that can be met from any side.
#[inline(never)]
fn is_trodden(world: &impl World, action: Stored) -> bool {
    let feet = world.hero_y + u16::from(world.settings().height - 1);
    action.detail(world) != 0 || world.touched_cell.row > world.settings().cell_of(feet)
}

#[inline(always)]
fn take_blow(world: &mut impl World, action: u8) {
    let Some(action) = Stored::numbered(world, action) else { return };
    if action.is(world, Sort::Block) && world.moves().blow == blow::PUSH {
        blocks::push(world, action);
    } else if action.is(world, Sort::Breakable)
        && action.detail(world) & world.moves().blow != 0
        && action.change(world, world.touched_cell)
    {
        earn(world, action);
        world.announce(Event::Break);
    }
}

#[inline(always)]
fn earn(world: &mut impl World, action: Stored) {
    let points = action.value(world);
    if points != 0 {
        add_score(world, points);
    }
}

/// A weapon that fire uses is put in the hero's hand.
#[inline(always)]
fn grant_power(world: &mut impl World, detail: u8) {
    let (bit, is_weapon) = (detail & !Action::WEAPON, detail & Action::WEAPON != 0);
    world.moves_mut().hero_powers[usize::from(is_weapon)] |= bit;
    if is_weapon && bit & world.mechanics().fire_weapons != 0 {
        world.moves_mut().hero_weapon = bit;
    }
}

#[inline(always)]
fn can_need_tending(world: &impl World) -> bool {
    let settings = world.settings();
    settings.has_tiles(Sort::Crumbling)
        || settings.has_tiles(Sort::Block)
        || world.mechanics().has(ground::PLATES)
}

/// Forgets what the last level's tiles were doing.
#[inline(always)]
pub(crate) fn set_out(world: &mut impl World) {
    if can_need_tending(world) {
        let works = world.works_mut();
        (works.first_gone, works.first_crumbling, works.ring_end) = (0, 0, 0);
        (world.moves_mut().block_way, world.moves_mut().has_tiles_to_tend) = (0, true);
    }
    if world.mechanics().has(ground::PLATES) {
        world.works_mut().next_plates = level::plates(world);
    }
    if world.mechanics().feels(blow::SHOT) {
        world.moves_mut().has_shot_cell = false;
    }
}

/// Whether this picture must end with [`tend`].
#[inline(always)]
pub(crate) fn need_tending(world: &impl World) -> bool {
    can_need_tending(world) && world.moves().has_tiles_to_tend
}

/// One picture of the tiles that go on by themselves: a sliding block, crumbling tiles and plates.
pub fn tend(world: &mut impl World) {
    let is_sliding = world.settings().has_tiles(Sort::Block) && world.moves().block_way != 0;
    let is_crumbling = world.settings().has_tiles(Sort::Crumbling) && crumbling::is_busy(world);
    let has_plates = world.mechanics().has(ground::PLATES) && world.works().next_plates != 0;
    world.moves_mut().has_tiles_to_tend = is_sliding || is_crumbling || has_plates;
    if is_sliding {
        blocks::tend(world);
    }
    // A change of tile is slow, so plates wait for a picture that has none.
    if !(is_crumbling && crumbling::tend(world)) && has_plates && !is_sliding {
        plates::tend(world);
    }
}

#[inline(always)]
fn take_key(world: &mut impl World, action: Stored) {
    if action.change(world, world.touched_cell) {
        let key = usize::from(action.detail(world)) % KEY_SORTS;
        world.keys_held[key] = world.keys_held[key].saturating_add(1);
        text::mark(world, Field::Keys);
        world.announce(Event::Key);
    }
}

#[inline(always)]
fn take_pickup(world: &mut impl World, action: Stored) {
    if !action.change(world, world.touched_cell) {
        return;
    }
    earn(world, action);
    if action.is(world, Sort::Power) {
        grant_power(world, action.detail(world));
        return world.announce(Event::Power);
    }
    if action.is(world, Sort::Life) {
        world.lives += u8::from(world.lives < MOST_LIVES);
        text::mark(world, Field::Lives);
    } else if action.is(world, Sort::Health) {
        world.hero_health += u8::from(world.hero_health < world.settings().health);
        text::mark(world, Field::Health);
    } else if action.is(world, Sort::Pickup) {
        // Other code may have put it there, and then it was never counted.
        world.pickups_left = world.pickups_left.saturating_sub(1);
        text::mark(world, Field::Pickups);
    }
    world.announce(Event::Pickup);
}

#[inline(always)]
fn leave(world: &mut impl World, action: Stored) {
    if world.settings().collects_all && world.pickups_left != 0 || !world.is_playing() {
        return;
    }
    world.game_state = GameState::LevelDone;
    if action.detail(world) != Action::NEXT_LEVEL {
        world.next_level = action.detail(world);
    }
    world.announce(Event::Exit);
}
