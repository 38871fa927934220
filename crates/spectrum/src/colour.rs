//! Two of the Spectrum's colours as one attribute byte.

pub use beamsmith_art::Hue;

const BRIGHT: u8 = 0x40;
/// The bits of an attribute that hold the left pixel.
pub(crate) const INK: u8 = 0x07;
/// The bits of an attribute that hold the right pixel.
pub(crate) const PAPER: u8 = 0x38;

/// The byte that shows two pixels.
pub(crate) fn attribute(left: Hue, right: Hue, bright: bool) -> u8 {
    left.number() | right.number() << 3 | if bright { BRIGHT } else { 0 }
}
