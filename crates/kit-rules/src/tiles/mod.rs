//! What pickups, keys, doors, switches, checkpoints and exits do.

mod action;
mod checkpoint;
mod jobs;
pub mod level;
pub mod memory;

pub use action::{Action, Sort};
pub(crate) use checkpoint::place_hero;
pub(crate) use jobs::change_next_cell;
pub use jobs::{open_gate, throw_switch};

use crate::grid::Cell;
use crate::text::{self, Field};
use crate::{Event, GameState, KEY_SORTS, MOST_LIVES, World};
use action::Stored;

/// Adds to the score.
#[inline(never)]
pub fn add_score(world: &mut impl World, points: u16) {
    world.score = world.score.saturating_add(points);
    text::mark(world, Field::Score);
}

/// Does what a cell does when the hero touches it.
pub fn act(world: &mut impl World, cell: Cell) {
    let facts = world.facts(cell);
    (world.touched_cell, world.touched_tile, world.touched_value) = (cell, facts.tile, facts.touch);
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
    let points = action.score(world);
    if points != 0 {
        add_score(world, points);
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
