//! The Spectrum's eight colours, and recognising them in art.

use serde::Deserialize;

use crate::{Colour, Pixel};

/// The dimmest that emulators and paint programs show a channel that is on.
const LEAST_ON: u8 = 144;
/// How far apart they show the channels of one colour that are on.
const UNEVENNESS: u8 = 24;
/// The lightest that they show black.
const MOST_BLACK: u8 = 32;

/// One of the eight colours. Its number is 1 for blue, plus 2 for red, plus 4 for green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "they are colours")]
pub enum Hue {
    Black,
    Blue,
    Red,
    Magenta,
    Green,
    Cyan,
    Yellow,
    White,
}

impl Hue {
    /// Palettes show BRIGHT colours at this level or above, and the others below it.
    pub const BRIGHT_LEVEL: u8 = 236;
    /// Their names, in the Spectrum's order.
    pub const NAMES: [&str; 8] = ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];

    /// The colour with this number; only the low three bits count.
    pub const fn new(number: u8) -> Self {
        use Hue::*;
        [Black, Blue, Red, Magenta, Green, Cyan, Yellow, White][number as usize & 7]
    }

    /// The colour with this name.
    pub fn named(name: &str) -> Option<Self> {
        (0..8).map(Self::new).find(|hue| hue.name() == name)
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// Its name.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The colour of which `colour` is a usual rendition, if there is one.
    pub fn of(colour: Colour) -> Option<Self> {
        let level = colour.r.max(colour.g).max(colour.b);
        // Palettes that were measured, or passed through a colour profile, leak into the channels that are off.
        let is_off = |channel: u8| channel <= level / 4 + 2;
        let is_pure =
            colour.channels().iter().all(|&channel| is_off(channel) || level - channel <= UNEVENNESS);
        (level <= MOST_BLACK || level >= LEAST_ON && is_pure).then(|| Self::nearest(colour))
    }

    /// The closest of the eight.
    pub fn nearest(colour: Colour) -> Self {
        // Half way to the normal level, so that art made in the normal palette keeps its colours.
        let is_on = |channel: u8| u8::from(channel >= 108);
        Self::new(is_on(colour.b) | is_on(colour.r) << 1 | is_on(colour.g) << 2)
    }

    /// How beamsmith draws it.
    pub fn colour(self, bright: bool) -> Colour {
        let channel = |bit: u8| (self.number() >> bit & 1) * if bright { 255 } else { 192 };
        Colour::new(channel(1), channel(2), channel(0))
    }

    /// Whether a pixel is BRIGHT, unless it is black or clear and so is neither.
    pub fn is_bright(pixel: Pixel) -> Option<bool> {
        let level = pixel[0].max(pixel[1]).max(pixel[2]);
        Self::of_pixel(pixel).filter(|&hue| hue != Self::Black).map(|_| level >= Self::BRIGHT_LEVEL)
    }

    /// The colour of a pixel of art that has been matched already, unless it is clear.
    pub fn of_pixel(pixel: Pixel) -> Option<Self> {
        (pixel[3] != 0).then(|| Self::nearest(Colour::of(pixel)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rendition_means_its_colour_and_nothing_else_does() {
        for level in [160, 170, 192, 200, 205, 215, 216, 238, 248, 255] {
            assert_eq!(Hue::of(Colour::new(level, level, 0)).map(Hue::name), Some("yellow"));
        }
        assert_eq!(Hue::of(Colour::BLACK), Some(Hue::new(0)));
        assert_eq!(Hue::of(Colour::new(0xFF, 0x40, 0xFC)), Some(Hue::Magenta));
        assert_eq!(Hue::of(Colour::new(0x00, 0xCF, 0x15)), Some(Hue::Green));
        assert_eq!(Hue::of(Colour::new(128, 128, 128)), None);
        assert_eq!(Hue::of(Colour::new(160, 82, 45)), None);
        assert_eq!(Hue::of(Colour::new(255, 215, 0)), None);
    }
}
