//! Pictures as screen bytes.

use beamsmith_art::{CLEAR, Colour, Picture, Pixel};

use crate::Palette;

/// The colour of a pixel that is at least half opaque. Baking drops the other pixels.
#[inline]
pub fn solid_colour(pixel: Pixel) -> Option<Colour> {
    (pixel[3] >= 128).then_some(Colour::of(pixel))
}

/// A picture whose pixels are palette entries, or [`NO_PIXEL`](crate::NO_PIXEL).
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct IndexedFrame {
    /// The width in pixels.
    pub width: u32,
    /// The height in pixels.
    pub height: u32,
    /// One byte a pixel, in rows from the top.
    pub bytes: Vec<u8>,
}

impl IndexedFrame {
    /// The frame in colour. Bytes outside the palette are transparent.
    pub fn to_picture(&self, palette: &Palette) -> Picture {
        let pixels = self.bytes.iter().map(|&byte| palette.colour(byte).map_or(CLEAR, Colour::opaque));
        Picture::from_pixels(self.width, self.height, pixels.collect())
    }
}
