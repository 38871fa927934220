//! A level's data, which entering it writes afresh.
//!
//! ```text
//!   0        2        4         6       8                                 10      11
//!   hero x | hero y | pickups | doors | cells to a tile, across and down | still | the actions, from number 1
//! ```
//!
//! A job is a count of tiles, then the column and row of each one's first cell. `doors` is the address of a
//! list that has, for each door, its sort of key and its job, and then [`NO_MORE_DOORS`]. A switch is the
//! address of its job.

use crate::grid::Axis;
use crate::{Address, World};

/// Ends the list of doors.
pub const NO_MORE_DOORS: u8 = u8::MAX;

/// Where the hero starts.
#[inline(always)]
pub(crate) fn start(world: &impl World) -> (u16, u16) {
    (world.word(world.level_data()), world.word(world.level_data() + 2))
}

/// How many plain pickups it has, or can come to have.
#[inline(always)]
pub(crate) fn pickups(world: &impl World) -> u16 {
    world.word(world.level_data() + 4)
}

#[inline(always)]
pub(super) fn doors(world: &impl World) -> Address {
    world.word(world.level_data() + 6)
}

/// How many cells a tile covers. It changes as a whole.
#[inline(always)]
pub(super) fn tile_size(world: &impl World, axis: Axis) -> u8 {
    if world.settings().has_large_tiles { world.byte(world.level_data() + 8 + u16::from(axis)) } else { 1 }
}

/// The still that comes before it.
#[inline(always)]
pub(crate) fn still(world: &impl World) -> u8 {
    world.byte(world.level_data() + 10)
}

#[inline(always)]
pub(super) fn actions(world: &impl World) -> Address {
    world.level_data() + 11
}
