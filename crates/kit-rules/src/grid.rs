//! The map's cells, what they mean, and places among them.
//!
//! A cell's meaning is a byte, so that a line of cells can be joined with `|` and passed at a glance:
//!
//! ```text
//!     7       6       5       4      3     2 1 0
//!   SOLID  ONE_WAY  LADDER  HAZARD  ACTS   GROUND
//! ```
//!
//! The ground is a number, so it counts only in a cell by itself. A cell that is both solid and one-way is a
//! slope, and there the number is its [shape](slope).

/// A wall or a floor.
pub const SOLID: u8 = 0x80;
/// A floor that can be jumped through.
pub const ONE_WAY: u8 = 0x40;
/// It can be climbed, and its top stood on.
pub const LADDER: u8 = 0x20;
/// It hurts a hero who is well inside it, or who touches it if it is solid too.
pub const HAZARD: u8 = 0x10;
/// Touching it does something, which its [`CellFacts`](crate::CellFacts) tell.
pub const ACTS: u8 = 0x08;
/// The bits that hold one of the next four, or 0.
pub const GROUND: u8 = 0x07;
/// It is slippery.
pub const ICE: u8 = 1;
/// Everything is slow in it.
pub const WATER: u8 = 2;
/// A [blow](crate::mechanics::blow) may break it or move it.
pub const YIELDS: u8 = 3;
/// A conveyor to the right. The next three numbers go left, down and up.
pub const BELT: u8 = 4;
/// What every slope has.
pub const SLOPE: u8 = SOLID | ONE_WAY;

/// A slope's shape is one of the first three of these, perhaps with the last.
pub mod slope {
    /// It goes from corner to corner.
    pub const STEEP: u8 = 2;
    /// It goes between the top of one side and the middle of the other.
    pub const HIGH_HALF: u8 = 4;
    /// It goes between the middle of one side and the bottom of the other.
    pub const LOW_HALF: u8 = 6;
    /// Its right side is the higher.
    pub const RISES: u8 = 1;
}

/// Whether a meaning is a slope's. Joined ones can seem to be.
#[inline(always)]
pub fn is_slope(meaning: u8) -> bool {
    meaning >= SLOPE
}

/// A place in the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

/// Across or down. It is a `bool` so that a function can be made for each, with the other's work left out.
pub type Axis = bool;
/// Across.
pub const X: Axis = false;
/// Down.
pub const Y: Axis = true;

/// The one of two values that belongs to an axis.
#[inline(always)]
pub(crate) fn along<T>(axis: Axis, x: T, y: T) -> T {
    if axis == X { x } else { y }
}

impl Cell {
    /// The cell that is at `line` along an axis, and at `place` along the other.
    #[inline(always)]
    pub(crate) fn on_line(axis: Axis, line: u8, place: u8) -> Self {
        along(axis, Self { column: line, row: place }, Self { column: place, row: line })
    }
}

/// Adds a speed to a fraction, and returns the whole pixels that are due.
#[inline(always)]
pub(crate) fn advance(fraction: &mut u8, speed: u16) -> u8 {
    let pixels;
    [*fraction, pixels] = speed.wrapping_add((*fraction).into()).to_le_bytes();
    pixels
}

/// The nearest place to a signed one that is from 0 to `limit`.
#[inline(always)]
pub(crate) fn nearest_within(place: u16, limit: u16) -> u16 {
    if place <= limit { place } else { outside(place, limit) }
}

/// A call keeps this work off the usual path.
#[inline(never)]
fn outside(place: u16, limit: u16) -> u16 {
    if place.cast_signed() < 0 { 0 } else { limit }
}
