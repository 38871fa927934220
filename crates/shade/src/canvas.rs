//! The caller's pixels.

use crate::{
    Error,
    darken::{Factors, darken},
};

/// Borrowed pixels of four bytes each, with alpha last: RGBA and BGRA are shaded alike.
#[derive(Debug)]
pub struct Canvas<'a> {
    bytes: &'a mut [u8],
    width: u32,
    height: u32,
    stride: usize,
}

impl<'a> Canvas<'a> {
    /// A canvas whose rows start `stride` bytes apart. The last row needs no padding.
    pub fn new(bytes: &'a mut [u8], width: u32, height: u32, stride: usize) -> Result<Self, Error> {
        match Self::length(width, height, stride) {
            Some(length) if length <= bytes.len() => Ok(Self { bytes, width, height, stride }),
            _ => Err(Error::Buffer),
        }
    }

    /// How many bytes such a canvas spans, unless its rows would overlap or not fit in memory.
    pub fn length(width: u32, height: u32, stride: usize) -> Option<usize> {
        let row = (width as usize).checked_mul(4).filter(|&row| row <= stride)?;
        match height {
            0 => Some(0),
            _ => (height as usize - 1).checked_mul(stride)?.checked_add(row),
        }
    }

    pub(crate) fn size(&self) -> (i64, i64) {
        (self.width.into(), self.height.into())
    }

    /// The first byte of a pixel that is inside.
    pub(crate) fn offset(&self, x: i64, y: i64) -> usize {
        y as usize * self.stride + x as usize * 4
    }

    /// Darkens `count` pixels that start `start` bytes after each of `places`.
    pub(crate) fn darken(&mut self, places: &[usize], start: usize, count: usize, factors: &Factors) {
        darken(&mut self.bytes[start..], places, self.stride, count, factors);
    }
}
