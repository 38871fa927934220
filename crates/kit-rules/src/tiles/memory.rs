//! What has been taken, opened and beaten in the levels that the hero has left.
//!
//! Each such thing has a bit of the game's [memory](World::memory). A level lists its things in runs, whose bits
//! follow one another:
//!
//! ```text
//! a run     | 0 | the first bit's mask | its byte's offset, 2 bytes | thing | thing ...
//! a thing   | count | part | part ...
//! a part    | column | row | the action of its tile |    or    | an object's record, 2 bytes | 0 |
//! ```
//!
//! A thing has gone when its first part has. A run whose mask is 0 ends the list.

use super::action::{Sort, Stored};
use super::{change_next_cell, level};
use crate::grid::Cell;
use crate::{Address, Settings, World};

/// Starts a run, in place of a thing's count.
pub const RUN: u8 = 0;
/// Stands in place of an action, in the part that is an object.
pub const OBJECT: u8 = 0;
/// The first byte of the record of an object that never wakes again.
pub const GONE: u8 = u8::MAX;
const PART_BYTES: u16 = 3;

impl Settings {
    #[inline(always)]
    pub(crate) fn remembers(&self) -> bool {
        self.memory_bytes != 0
    }
}

/// For a new game.
#[inline(always)]
pub(crate) fn forget(world: &mut impl World) {
    for offset in 0..world.settings().memory_bytes {
        world.set_byte(world.memory() + offset, 0);
    }
}

/// Notes what has gone from the level that the hero is leaving.
#[inline(always)]
pub(crate) fn note(world: &mut impl World) {
    // The hero is no longer in the way of a tile that turns solid.
    world.hero_x = u16::MAX / 2;
    // The record of an enemy with no script learns of its death when it goes to sleep.
    world.reset_objects();
    note_so_far(world);
}

/// Notes all that a password needs, in a level that goes on.
pub fn note_so_far(world: &mut impl World) {
    if world.settings().remembers() {
        // A door's key has been spent, so all of it must open.
        while change_next_cell(world) {}
        world.is_noting = true;
        go_through(world);
    }
}

/// Takes from the level that has been entered all that had gone.
#[inline(always)]
pub(crate) fn recall(world: &mut impl World) {
    world.is_noting = false;
    go_through(world);
}

#[inline(never)]
fn go_through(world: &mut impl World) {
    let (mut next, mut byte, mut mask) = (level::memories(world), 0, 0_u8);
    loop {
        let count = world.byte(next);
        if count == RUN {
            mask = world.byte(next + 1);
            if mask == 0 {
                return;
            }
            byte = world.memory() + world.word(next + 2);
            next += 4;
            continue;
        }
        next += 1;
        if world.is_noting {
            let bit = if has_gone(world, next) { mask } else { 0 };
            world.set_byte(byte, world.byte(byte) & !mask | bit);
        }
        for _ in 0..count {
            if !world.is_noting && world.byte(byte) & mask != 0 {
                take_away(world, next);
            }
            next += PART_BYTES;
        }
        mask <<= 1;
        if mask == 0 {
            (byte, mask) = (byte + 1, 1);
        }
    }
}

#[inline(always)]
fn cell_of(world: &impl World, part: Address) -> Cell {
    Cell { column: world.byte(part), row: world.byte(part + 1) }
}

#[inline(never)]
fn has_gone(world: &impl World, part: Address) -> bool {
    match world.byte(part + 2) {
        OBJECT => world.byte(world.word(part)) == GONE,
        action => world.facts(cell_of(world, part)).action != action,
    }
}

/// A tile that is yet to appear counts as gone too, so only one that is there is changed.
#[inline(never)]
fn take_away(world: &mut impl World, part: Address) {
    match Stored::numbered(world, world.byte(part + 2)) {
        None => world.set_byte(world.word(part), GONE),
        Some(_) if has_gone(world, part) => {}
        Some(action) => {
            action.change(world, cell_of(world, part));
            if action.is(world, Sort::Pickup) {
                world.pickups_left = world.pickups_left.saturating_sub(1);
            }
        }
    }
}
