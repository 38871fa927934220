//! A level's data, which entering it writes afresh.
//!
//! ```text
//!   0        2        4         6       8                                 10      11
//!   hero x | hero y | pickups | doors | cells to a tile, across and down | still | the actions, from number 1
//! ```
//!
//! In a connected game, these come before the actions. An entrance is a place for the hero's box, as x and y.
//!
//! ```text
//!   11          13         15         17
//!   entrances | openings | memories | tune
//! ```
//!
//! A job is a count of tiles, then the column and row of each one's first cell. `doors` is the address of a
//! list that has, for each door, its sort of key and its job, and then [`NO_MORE_DOORS`]. A switch is the
//! address of its job.
//!
//! In a game that has plates or another way to scroll, these come just before the list of doors:
//!
//! ```text
//!   -7       -5               -3             -1
//!   plates | scroll, across | scroll, down | whether it is seen by screens
//! ```

use crate::grid::{Axis, Cell, X, Y};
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

/// Where its [plates](super::plates) start, or 0.
#[inline(always)]
pub(super) fn plates(world: &impl World) -> Address {
    world.word(doors(world) - 7)
}

#[inline(always)]
pub(crate) fn scroll_speeds(world: &impl World) -> [u16; 2] {
    [world.word(doors(world) - 5), world.word(doors(world) - 3)]
}

#[inline(always)]
pub(crate) fn is_by_screens(world: &impl World) -> bool {
    world.byte(doors(world) - 1) != 0
}

/// The first cell of the tile that a cell is a piece of.
#[inline(always)]
pub(super) fn first_cell(world: &impl World, cell: Cell) -> Cell {
    if !world.settings().has_large_tiles {
        return cell;
    }
    let first = |line: u8, axis| line - line.checked_rem(tile_size(world, axis)).unwrap_or(0);
    Cell { column: first(cell.column, X), row: first(cell.row, Y) }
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

/// Where the hero comes in by an entrance.
#[inline(always)]
pub(crate) fn entrance(world: &impl World, number: u8) -> (u16, u16) {
    let place = world.word(world.level_data() + 11) + 4 * u16::from(number);
    (world.word(place), world.word(place + 2))
}

#[inline(always)]
pub(crate) fn openings(world: &impl World) -> Address {
    world.word(world.level_data() + 13)
}

#[inline(always)]
pub(super) fn memories(world: &impl World) -> Address {
    world.word(world.level_data() + 15)
}

/// The number of its tune, which is the same for all levels that share one.
#[inline(always)]
pub(crate) fn tune(world: &impl World) -> u8 {
    if world.settings().is_connected { world.byte(world.level_data() + 17) } else { world.current_level + 1 }
}

#[inline(always)]
pub(super) fn actions(world: &impl World) -> Address {
    world.level_data() + if world.settings().is_connected { 18 } else { 11 }
}
