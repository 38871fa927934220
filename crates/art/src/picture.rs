//! A rectangle of pixels.

use std::{
    hash::{Hash, Hasher},
    path::Path,
};

use beamsmith_files::limits;

use crate::{ArtError, CLEAR, Pixel};

/// RGBA pixels in rows from the top. Every pixel with alpha 0 is [`CLEAR`].
///
/// Pictures are equal when their pixels are, whatever palettes they came with.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<Pixel>,
    indexed: Option<Indexed>,
}

/// The palette form of a picture that was saved with one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Indexed {
    /// The file's palette. Entries keep their colour even where their alpha is 0.
    pub palette: Vec<Pixel>,
    /// One index a pixel.
    pub indices: Vec<u8>,
}

fn normalised(pixel: Pixel) -> Pixel {
    if pixel[3] == 0 { CLEAR } else { pixel }
}

impl Picture {
    /// A transparent picture.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![CLEAR; width as usize * height as usize], indexed: None }
    }

    /// A picture of `pixels`, which must number `width * height`.
    pub fn from_pixels(width: u32, height: u32, mut pixels: Vec<Pixel>) -> Self {
        assert_eq!(pixels.len(), width as usize * height as usize, "pixels in a {width}x{height} picture");
        pixels.iter_mut().for_each(|pixel| *pixel = normalised(*pixel));
        Self { width, height, pixels, indexed: None }
    }

    /// A picture whose pixel at (x, y) is `pixel(x, y)`.
    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> Pixel) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| normalised(pixel(x, y))));
        }
        Self { width, height, pixels, indexed: None }
    }

    /// A picture that keeps its palette. An index past the palette's end is opaque black.
    pub fn from_indexed(width: u32, height: u32, indexed: Indexed) -> Self {
        assert_eq!(indexed.indices.len(), width as usize * height as usize, "indices of {width}x{height}");
        let mut table = [[0, 0, 0, u8::MAX]; 256];
        table.iter_mut().zip(&indexed.palette).for_each(|(entry, &pixel)| *entry = normalised(pixel));
        let pixels = indexed.indices.iter().map(|&index| table[usize::from(index)]).collect();
        Self { width, height, pixels, indexed: Some(indexed) }
    }

    /// Refuses a size past the limits, before any memory is spent on it. `path` is for the error.
    pub fn check_size(path: &Path, width: u64, height: u64) -> Result<(), ArtError> {
        if width.max(height) > limits::PICTURE_SIDE || width * height > limits::PICTURE_PIXELS {
            return Err(ArtError::PictureTooLarge { path: path.into(), width, height });
        }
        Ok(())
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Every pixel, in rows from the top.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// Every pixel, to draw on. This drops the palette; write [`CLEAR`] for transparency.
    pub fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.indexed = None;
        &mut self.pixels
    }

    /// Gives up the pixels.
    pub fn into_pixels(self) -> Vec<Pixel> {
        self.pixels
    }

    /// The rows, from the top.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, Pixel> {
        self.pixels.chunks_exact(self.width.max(1) as usize)
    }

    /// The pixel at (x, y), which must be inside.
    pub fn pixel(&self, x: u32, y: u32) -> Pixel {
        self.pixels[self.offset(x, y)]
    }

    /// Replaces the pixel at (x, y), which must be inside.
    pub fn set(&mut self, x: u32, y: u32, pixel: Pixel) {
        let offset = self.offset(x, y);
        self.pixels_mut()[offset] = normalised(pixel);
    }

    /// The palette and indices, if the picture was saved with them.
    pub fn indexed(&self) -> Option<&Indexed> {
        self.indexed.as_ref()
    }

    /// Whether any pixel is less than opaque.
    pub fn has_transparency(&self) -> bool {
        self.pixels.iter().any(|pixel| pixel[3] != u8::MAX)
    }

    /// A copy of a rectangle that lies inside, with the palette if there is one.
    pub fn crop(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        assert!(x + width <= self.width && y + height <= self.height, "a crop must lie inside its picture");
        let spans = (y..y + height).map(|row| {
            let start = row as usize * self.width as usize + x as usize;
            start..start + width as usize
        });
        let indexed = self.indexed.as_ref().map(|whole| Indexed {
            palette: whole.palette.clone(),
            indices: spans.clone().map(|span| &whole.indices[span]).collect::<Vec<_>>().concat(),
        });
        let pixels = spans.map(|span| &self.pixels[span]).collect::<Vec<_>>().concat();
        Self { width, height, pixels, indexed }
    }

    /// The picture with left and right exchanged.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.pixel(self.width - 1 - x, y))
    }

    /// The picture with each pixel made a square of `factor` a side.
    pub fn enlarged(&self, factor: u32) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| self.pixel(x / factor, y / factor))
    }

    fn offset(&self, x: u32, y: u32) -> usize {
        assert!(x < self.width && y < self.height, "({x}, {y}) is outside {}x{}", self.width, self.height);
        y as usize * self.width as usize + x as usize
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height) && self.pixels == other.pixels
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width, self.pixels.as_flattened()).hash(state);
    }
}
