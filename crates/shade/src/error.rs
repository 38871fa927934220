//! The arguments that are refused.

use core::fmt;

/// A canvas or a kind of shadow cannot be as it was described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The stride is shorter than a row, or the buffer than all the rows.
    Buffer,
    /// The depth is 0, or greater than a side of the tile.
    Depth {
        /// The depth asked for.
        depth: u16,
        /// The tile's width and height.
        tile: (u16, u16),
    },
    /// A dim is not between 0 and 1.
    Dim,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Buffer => f.write_str("the buffer or its stride is too short for the width and height"),
            Self::Depth { depth, tile: (width, height) } => write!(
                f,
                "a depth of {depth} does not fit a tile of {width}x{height} pixels: use 1 to {}",
                width.min(height)
            ),
            Self::Dim => f.write_str("a dim must be from 0 (no shadow) to 1 (black)"),
        }
    }
}

impl core::error::Error for Error {}
