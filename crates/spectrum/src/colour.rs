//! Two of the Spectrum's colours as one attribute byte.

pub use beamsmith_art::Hue;
use beamsmith_art::Pixel;

/// The bit of an attribute that makes both pixels bright.
pub(crate) const BRIGHT: u8 = 0x40;
/// The bits of an attribute that hold the left pixel.
pub(crate) const INK: u8 = 0x07;
/// The bits of an attribute that hold the right pixel.
pub(crate) const PAPER: u8 = 0x38;

/// The byte that shows two pixels.
pub(crate) fn attribute(left: Hue, right: Hue, bright: bool) -> u8 {
    left.number() | right.number() << 3 | if bright { BRIGHT } else { 0 }
}

/// One of the fifteen colours: a hue's number, and 8 more if it is BRIGHT. Black never is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tone(pub u8);

impl Tone {
    pub const BLACK: Self = Self(0);
    /// One more than the greatest.
    pub const COUNT: usize = 16;

    /// That of a pixel of art, unless it is clear.
    pub fn of_pixel(pixel: Pixel) -> Option<Self> {
        Hue::of_pixel(pixel)
            .map(|hue| Self(hue.number() | u8::from(Hue::is_bright(pixel) == Some(true)) << 3))
    }

    fn hue(self) -> Hue {
        Hue::new(self.0)
    }

    /// Whether the two cannot share a byte.
    pub fn clashes_with(self, other: Self) -> bool {
        ![self, other].contains(&Self::BLACK) && self.is_bright() != other.is_bright()
    }

    fn is_bright(self) -> bool {
        self.0 >= 8
    }
}

/// The byte that shows two pixels of art. `bright` says whether the game has anything BRIGHT, and decides for two blacks.
pub(crate) fn pair([left, right]: [Tone; 2], bright: bool) -> u8 {
    let is_black = [left, right] == [Tone::BLACK; 2];
    attribute(left.hue(), right.hue(), left.is_bright() || right.is_bright() || is_black && bright)
}

/// The bits of a byte that drawing these pixels over it keeps, and those that it sets.
///
/// A colour brings its brightness to both pixels, and black leaves that as it is.
pub(crate) fn kept_and_set(pixels: [Option<Tone>; 2], bright: bool) -> [u8; 2] {
    let (tone, bits) = match pixels {
        [None, None] => return [u8::MAX, 0],
        [Some(left), Some(right)] => return [0, pair([left, right], bright)],
        [Some(left), None] => (left, INK),
        [None, Some(right)] => (right, PAPER),
    };
    let dims = bright && tone != Tone::BLACK && !tone.is_bright();
    [!(bits | if dims { BRIGHT } else { 0 }), pair(pixels.map(|tone| tone.unwrap_or(Tone::BLACK)), false)]
}
