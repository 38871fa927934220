//! How error is measured: as distance in 8-bit RGB.

use beamsmith_art::Colour;
use serde::Serialize;

/// The least squared distance that counts as visible: a distance of 40.
pub(crate) const VISIBLE: u32 = 40 * 40;
/// The least squared distance that counts as strong: a distance over 90.
pub(crate) const STRONG: u32 = 90 * 90 + 1;

#[inline]
pub(crate) fn squared_distance(a: Colour, b: Colour) -> u32 {
    let square = |a: u8, b: u8| (i32::from(a) - i32::from(b)).pow(2) as u32;
    square(a.r, b.r) + square(a.g, b.g) + square(a.b, b.b)
}

/// How far baked pixels are from exact ones. Transparent pixels are not counted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Errors {
    /// All the pixels.
    pub pixels: u64,
    /// Those that are not exact.
    pub changed: u64,
    /// Those at a distance of 40 or more.
    pub visible: u64,
    /// Those at a distance over 90.
    pub strong: u64,
    /// The greatest distance.
    pub worst: f64,
    /// The mean distance.
    pub mean: f64,
    /// The mean of the squared distances.
    pub mean_squared: f64,
}

/// Errors while they are being counted.
#[derive(Debug, Default)]
pub(super) struct Tally {
    counts: Errors,
    worst_squared: u32,
    sum: f64,
    sum_of_squares: u64,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, squared_distance: u32, pixels: u64) {
        self.counts.pixels += pixels;
        self.counts.changed += pixels * u64::from(squared_distance > 0);
        self.counts.visible += pixels * u64::from(squared_distance >= VISIBLE);
        self.counts.strong += pixels * u64::from(squared_distance >= STRONG);
        self.worst_squared = self.worst_squared.max(squared_distance);
        self.sum += pixels as f64 * f64::from(squared_distance).sqrt();
        self.sum_of_squares += pixels * u64::from(squared_distance);
    }

    pub fn errors(&self) -> Errors {
        let pixels = self.counts.pixels.max(1) as f64;
        Errors {
            worst: f64::from(self.worst_squared).sqrt(),
            mean: self.sum / pixels,
            mean_squared: self.sum_of_squares as f64 / pixels,
            ..self.counts
        }
    }
}
