//! Colours at their place in the 256 entries of a screen palette.

use std::{fmt, str::FromStr};

use beamsmith_art::Colour;
use serde::Serialize;

/// The byte that the blitter does not store.
pub const NO_PIXEL: u8 = 0xFF;

/// Colours do not fit where they were asked to go.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum PaletteError {
    #[error("{0} is not a slot: palettes take blocks of 16, so write one of 0x00, 0x10, 0x20 ... 0xF0")]
    BadSlot(String),
    #[error(
        "{colours} colours from slot {slot} would use entry 0xFF, which means \"no pixel\": \
         choose a lower slot, or at most {} colours",
        slot.room()
    )]
    ReachesNoPixel { slot: Slot, colours: usize },
    #[error(
        "{colours} colours from slot 0x00 would use entry 0, which programs rewrite: \
         choose a higher slot, or at most {room} colours"
    )]
    NeedsEntryZero { colours: usize, room: usize },
    #[error(
        "{colours} colours would use entry 0 or 0xFF from any slot: ask for at most 239, or for 241 to 254 \
         from slot 0x00, which takes all 16 blocks"
    )]
    FitsNoSlot { colours: usize },
    #[error("a palette needs at least one colour")]
    NoColours,
}

/// The first entry of a block of 16.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Slot(u8);

impl Slot {
    /// The entries in a block.
    pub const BLOCK: usize = 16;

    /// The slot at `entry`, which must be a multiple of 16.
    pub fn new(entry: u8) -> Result<Self, PaletteError> {
        let aligned = usize::from(entry).is_multiple_of(Self::BLOCK);
        aligned.then_some(Self(entry)).ok_or_else(|| PaletteError::BadSlot(Self(entry).to_string()))
    }

    /// The byte of colour 0.
    pub fn byte(self) -> u8 {
        self.0
    }

    /// The entries from here up to, but without, [`NO_PIXEL`].
    pub fn room(self) -> usize {
        (NO_PIXEL - self.0).into()
    }
}

impl Default for Slot {
    /// The first block without entry 0.
    fn default() -> Self {
        Self(0x10)
    }
}

impl FromStr for Slot {
    type Err = PaletteError;

    /// Reads `160`, `0xA0`, `$A0`, `#A0` or `A0h`.
    fn from_str(text: &str) -> Result<Self, PaletteError> {
        let lower = text.trim().to_lowercase();
        let hex = lower.strip_prefix("0x").or(lower.strip_prefix(['$', '#'])).or(lower.strip_suffix('h'));
        let entry = hex.map_or_else(|| lower.parse(), |digits| u8::from_str_radix(digits, 16));
        Self::new(entry.map_err(|_| PaletteError::BadSlot(text.into()))?)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:#04X}", self.0)
    }
}

/// A run of entries: colour k is byte `slot + k`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Palette {
    slot: Slot,
    colours: Vec<Colour>,
}

impl Palette {
    /// These colours in this order. They must end before [`NO_PIXEL`].
    pub fn new(slot: Slot, colours: Vec<Colour>) -> Result<Self, PaletteError> {
        if colours.len() > slot.room() {
            return Err(PaletteError::ReachesNoPixel { slot, colours: colours.len() });
        }
        Ok(Self { slot, colours })
    }

    /// The inverse of [`Palette::bios_entries`].
    pub fn from_bios_entries(slot: Slot, entries: &[u8]) -> Result<Self, PaletteError> {
        Self::new(slot, entries.as_chunks().0.iter().map(|&[b, g, r, _]| Colour { r, g, b }).collect())
    }

    /// Where the colours start.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The colours, in order of entry.
    pub fn colours(&self) -> &[Colour] {
        &self.colours
    }

    /// The colour of a screen byte, if it is one of these entries.
    #[inline]
    pub fn colour(&self, byte: u8) -> Option<Colour> {
        self.colours.get(usize::from(byte.wrapping_sub(self.slot.0))).copied()
    }

    /// The place of the first byte that is neither one of these entries nor [`NO_PIXEL`].
    pub fn first_stray(&self, bytes: &[u8]) -> Option<usize> {
        let count = self.colours.len() as u8;
        let is_stray = |&byte: &u8| (byte != NO_PIXEL) & (byte.wrapping_sub(self.slot.0) >= count);
        // A pass that never stops early is vectorised, and strays are rare.
        let any = bytes.iter().fold(false, |any, byte| any | is_stray(byte));
        any.then(|| bytes.iter().position(is_stray))?
    }

    /// Blue, green, red and 0 for each colour, as the Sprinter's BIOS takes them.
    pub fn bios_entries(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| [colour.b, colour.g, colour.r, 0]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_aligned_however_it_is_spelled() {
        for text in ["160", "0xA0", "0Xa0", "$A0", "#a0", "0A0h"] {
            assert_eq!(text.parse(), Ok(Slot(0xA0)), "{text}");
        }
        for text in ["0xA1", "256", "-16", "", "A0"] {
            assert!(text.parse::<Slot>().is_err(), "{text}");
        }
    }

    #[test]
    fn entries_are_blue_first_and_end_before_no_pixel() {
        let palette = Palette::new(Slot(0xF0), vec![Colour::new(1, 2, 3); 15]).unwrap();
        assert_eq!(palette.bios_entries()[..4], [3, 2, 1, 0]);
        assert_eq!(palette.first_stray(&[0xF0, 0xFE, NO_PIXEL, 0x00]), Some(3));
        assert!(Palette::new(Slot(0xF0), vec![Colour::BLACK; 16]).is_err());
    }
}
