//! Frames packed into 16 KB pages, with their palette. `docs/atlas-format.md` describes the files.
//!
//! [`Atlas::pack`] trims frames and stores each by columns, equal ones once. [`Atlas::write`] and
//! [`Atlas::read`] keep an atlas in a folder.
//!
//! ```
//! use beamsmith_art::Colour;
//! use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette, Slot};
//! use beamsmith_sprinter::atlas::Atlas;
//!
//! let palette = Palette::new(Slot::new(0xA0)?, vec![Colour::BLACK, Colour::new(255, 0, 0)])?;
//! let frame = IndexedFrame { width: 3, height: 2, bytes: vec![NO_PIXEL, 0xA0, 0xA0, NO_PIXEL, 0xA1, NO_PIXEL] };
//! let atlas = Atlas::pack(&[frame.clone()], palette, Vec::new())?;
//! assert_eq!(atlas.frames()[0].origin_x, 1);
//! assert_eq!(atlas.columns(0), [0xA0, 0xA1, 0xA0, NO_PIXEL]);
//! assert_eq!(atlas.untrimmed(0), frame);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod folder;
mod frame;
mod index;
mod name;
mod pack;
pub(crate) mod source;
#[cfg(test)]
mod tests;

use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette};
pub use error::AtlasError;
pub use folder::names_in;
pub use frame::{Frame, Layout};
pub use name::Name;
pub use pack::first_past_limit;
use serde::Serialize;

/// The size of one of the Sprinter's memory pages.
pub const PAGE_BYTES: usize = 16 << 10;

/// A named run of frames: one input, or one animation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Label {
    /// Any text. Source files get an identifier made from it.
    pub name: String,
    /// The number of the first frame.
    pub first: usize,
    /// How many frames belong to it.
    pub count: usize,
}

/// Numbered frames in pages. Every stored byte is [`NO_PIXEL`] or a colour of the palette.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Atlas {
    frames: Vec<Frame>,
    pages: Vec<Vec<u8>>,
    palette: Palette,
    labels: Vec<Label>,
}

impl Atlas {
    /// Where each frame is, in order of number.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The pages as they are loaded: pixels only, and at most [`PAGE_BYTES`] each.
    pub fn pages(&self) -> &[Vec<u8>] {
        &self.pages
    }

    /// The colours that the bytes stand for.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The named runs of frames.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The stored bytes of a frame: its columns from the left, each from the top.
    ///
    /// # Panics
    /// If there is no such frame.
    pub fn columns(&self, number: usize) -> &[u8] {
        let frame = &self.frames[number];
        match frame.is_empty() {
            true => &[],
            false => &self.pages[usize::from(frame.page)][frame.extent()],
        }
    }

    /// A frame as it was before packing.
    ///
    /// # Panics
    /// If there is no such frame.
    pub fn untrimmed(&self, number: usize) -> IndexedFrame {
        let frame = &self.frames[number];
        let stride = usize::from(frame.full_width);
        let corner = usize::from(frame.origin_y) * stride + usize::from(frame.origin_x);
        let mut bytes = vec![NO_PIXEL; stride * usize::from(frame.full_height)];
        for (x, column) in self.columns(number).chunks(frame.height.max(1).into()).enumerate() {
            for (y, &byte) in column.iter().enumerate() {
                bytes[corner + y * stride + x] = byte;
            }
        }
        IndexedFrame { width: frame.full_width.into(), height: frame.full_height.into(), bytes }
    }
}
