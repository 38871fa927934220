//! Sprites, in their two forms: [`code`], which is quick, and [`data`], which is small.

pub mod code;
pub mod data;
mod reel;
pub mod routine;
pub mod specks;

pub use reel::{Part, Reel, buffer_for};
pub use routine::{Routine, Slicing};

/// How a sprite is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// A routine for each pose and each parity of x.
    Code,
    /// One byte for two pixels, which serves every pose of a frame.
    Data,
}

/// A reel at its most costly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dearest {
    pub cost: u32,
    /// Its place in [`Reel::poses`].
    pub pose: usize,
    pub at_odd_x: bool,
}
