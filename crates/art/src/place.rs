//! Where a pixel came from, for errors.

use std::{fmt, path::PathBuf};

/// A pixel of a user's file. It prints as `hero.png, frame 2, pixel (25, 3)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The picture's file.
    pub path: PathBuf,
    /// The frame or tile that the pixel belongs to.
    pub part: Part,
    /// The column in the whole picture, as a paint program shows it.
    pub x: u32,
    /// The row in the whole picture.
    pub y: u32,
}

/// A numbered piece of a picture, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A frame of a sheet.
    Frame(usize),
    /// A tile, by the ID that Tiled shows.
    Tile(u32),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.part {
            Part::Frame(number) => write!(f, "{}, frame {number}", self.path.display())?,
            Part::Tile(number) => write!(f, "{}, tile {number}", self.path.display())?,
        }
        write!(f, ", pixel ({}, {})", self.x, self.y)
    }
}
