//! The glyphs that a game has, by their codes.

use std::collections::BTreeMap;

use crate::{Alphabet, CodePage, Typeface};

/// Glyphs of one size, whose spacing is part of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// A glyph's width, at most 8.
    pub width: u32,
    /// A glyph's height.
    pub height: u32,
    /// Each code's rows from the top, with bit 7 on the left. A code that is missing shows as a space.
    pub glyphs: BTreeMap<u8, Vec<u8>>,
}

impl Font {
    /// The built-in font of 4x6 cells, in the codes of [`encode_text`](crate::encode_text).
    pub fn small() -> Self {
        Alphabet::new(Typeface::small(), CodePage::Cyrillic).font()
    }

    /// The same, of 8x8 cells.
    pub fn large() -> Self {
        Alphabet::new(Typeface::large(), CodePage::Cyrillic).font()
    }

    /// Whether pixel (x, y) of a code's glyph is ink.
    pub fn is_ink(&self, code: u8, x: u32, y: u32) -> bool {
        self.glyphs.get(&code).is_some_and(|rows| rows[y as usize] & (0x80 >> x) != 0)
    }
}
