//! The Spectrum's eight colours: recognising them in art, and two of them as one attribute byte.

use beamsmith_art::{Colour, Pixel};

/// The levels at which emulators and paint programs show a channel that is on.
const RENDITIONS: [u8; 5] = [192, 205, 215, 252, 255];
const BRIGHT: u8 = 0x40;
/// The bits of an attribute that hold the left pixel.
pub(crate) const INK: u8 = 0x07;
/// The bits of an attribute that hold the right pixel.
pub(crate) const PAPER: u8 = 0x38;

/// One of the eight colours: 1 for blue, 2 for red and 4 for green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hue(u8);

impl Hue {
    /// Their names, in the Spectrum's order.
    pub const NAMES: [&str; 8] = ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];

    /// The colour with this number; only the low three bits count.
    pub const fn new(number: u8) -> Self {
        Self(number & 7)
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its name.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self.0 as usize]
    }

    /// The colour of which `colour` is a usual rendition, if there is one.
    pub fn of(colour: Colour) -> Option<Self> {
        let level = colour.r.max(colour.g).max(colour.b);
        let is_even = colour.channels().iter().all(|&channel| channel == 0 || channel == level);
        (is_even && (level == 0 || RENDITIONS.contains(&level))).then(|| Self::nearest(colour))
    }

    /// The closest of the eight.
    pub fn nearest(colour: Colour) -> Self {
        // Half way to the normal level, so that art made in the normal palette keeps its colours.
        let is_on = |channel: u8| u8::from(channel >= 108);
        Self(is_on(colour.b) | is_on(colour.r) << 1 | is_on(colour.g) << 2)
    }

    /// How beamsmith draws it.
    pub fn colour(self, bright: bool) -> Colour {
        let channel = |bit: u8| (self.0 >> bit & 1) * if bright { 255 } else { 192 };
        Colour::new(channel(1), channel(2), channel(0))
    }

    /// The colour of a pixel of art that has been matched already, unless it is clear.
    pub(crate) fn of_pixel(pixel: Pixel) -> Option<Self> {
        (pixel[3] != 0).then(|| Self::nearest(Colour::of(pixel)))
    }
}

/// The byte that shows two pixels.
pub(crate) fn attribute(left: Hue, right: Hue, bright: bool) -> u8 {
    left.0 | right.0 << 3 | if bright { BRIGHT } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rendition_means_its_colour_and_nothing_else_does() {
        for level in RENDITIONS {
            assert_eq!(Hue::of(Colour::new(level, level, 0)).map(Hue::name), Some("yellow"));
        }
        assert_eq!(Hue::of(Colour::BLACK), Some(Hue::new(0)));
        assert_eq!(Hue::of(Colour::new(195, 195, 195)), None);
        assert_eq!(Hue::of(Colour::new(255, 215, 0)), None);
    }
}
