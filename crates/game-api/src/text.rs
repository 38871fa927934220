//! Fonts, and the one-byte codes in which game code holds its text.

use std::collections::BTreeMap;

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
    /// Whether pixel (x, y) of a code's glyph is ink.
    pub fn is_ink(&self, code: u8, x: u32, y: u32) -> bool {
        self.glyphs.get(&code).is_some_and(|rows| rows[y as usize] & (0x80 >> x) != 0)
    }
}

/// The signs that take the codes from 1, which Windows-1251 spends on control characters.
const SIGNS: [char; 5] = ['♥', '♡', '⚷', '★', '☺'];

/// Text as game code holds it: Windows-1251, which has ASCII and Cyrillic, and the signs `♥♡⚷★☺` as codes 1 to 5.
///
/// Fails with a character that it lacks.
pub fn encode_text(text: &str) -> Result<Vec<u8>, char> {
    let code = |character: char| match encoding_rs::WINDOWS_1251.encode(character.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) if character != '\0' => Ok(bytes[0]),
        _ => SIGNS.iter().position(|&sign| sign == character).map(|place| place as u8 + 1).ok_or(character),
    };
    text.chars().map(code).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn latin_and_cyrillic_take_one_byte_a_letter() {
        assert_eq!(super::encode_text("AЯё"), Ok(vec![0x41, 0xDF, 0xB8]));
        assert_eq!(super::encode_text("né"), Err('é'));
    }
}
