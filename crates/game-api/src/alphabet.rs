//! The one-byte codes in which a game holds its text.
//!
//! No code page has every letter that a game may want, so a game starts from one, and each letter beyond it
//! takes a spare code when it is first used.

use std::cell::RefCell;
use std::collections::BTreeMap;

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::{Font, Typeface};

/// The signs that take the codes from 1, which the code pages spend on control characters.
const SIGNS: [char; 5] = ['♥', '♡', '⚷', '★', '☺'];

/// The codes that a game's own code can count on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum CodePage {
    /// Polish, Czech and German.
    #[serde(rename = "windows-1250", alias = "Windows-1250")]
    CentralEuropean,
    /// Russian and its neighbours.
    #[default]
    #[serde(rename = "windows-1251", alias = "Windows-1251")]
    Cyrillic,
    /// Spanish, Portuguese, French and German.
    #[serde(rename = "windows-1252", alias = "Windows-1252")]
    Western,
}

impl CodePage {
    fn code(self, character: char) -> Option<u8> {
        let encoding: &Encoding = match self {
            Self::CentralEuropean => WINDOWS_1250,
            Self::Cyrillic => WINDOWS_1251,
            Self::Western => WINDOWS_1252,
        };
        match encoding.encode(character.encode_utf8(&mut [0; 4])) {
            (bytes, _, false) if character != '\0' => Some(bytes[0]),
            _ => SIGNS.iter().position(|&sign| sign == character).map(|place| place as u8 + 1),
        }
    }
}

/// Text in the codes of [`Font::small`] and [`Font::large`]: Windows-1251, and `♥♡⚷★☺` as 1 to 5.
///
/// Fails with a character that has no such code. A game's text goes through its [`Alphabet`] instead.
pub fn encode_text(text: &str) -> Result<Vec<u8>, char> {
    text.chars().map(|character| CodePage::Cyrillic.code(character).ok_or(character)).collect()
}

/// A character cannot be part of a game's text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum TextError {
    #[error("the font has no {0:?}")]
    NoGlyph(char),
    #[error("{0:?} is one character too many for the game's 255 codes")]
    NoCode(char),
}

impl TextError {
    /// A way out.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::NoGlyph(_) => "draw it in a [font] picture, and list it in that table's `characters`",
            Self::NoCode(_) => "use fewer different characters, such as capitals alone",
        }
    }
}

/// A typeface, and the codes that a game's text has taken so far.
#[derive(Clone, Debug)]
pub struct Alphabet {
    typeface: Typeface,
    page: CodePage,
    taken: RefCell<BTreeMap<char, u8>>,
    /// Whoever encodes one of the game's texts translates it first.
    pub phrases: crate::Phrasebook,
}

impl Alphabet {
    /// One in which no text has been written yet.
    pub fn new(typeface: Typeface, page: CodePage) -> Self {
        Self { typeface, page, taken: RefCell::default(), phrases: Default::default() }
    }

    /// Whether the typeface has a character.
    pub fn has(&self, character: char) -> bool {
        self.typeface.glyphs.contains_key(&character)
    }

    /// The codes of a text. An accent may be typed apart from its letter.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, TextError> {
        text.nfc().map(|character| self.code(character)).collect()
    }

    fn code(&self, character: char) -> Result<u8, TextError> {
        let mut taken = self.taken.borrow_mut();
        if let Some(&code) = taken.get(&character) {
            return Ok(code);
        }
        if !self.has(character) {
            return Err(TextError::NoGlyph(character));
        }
        // The control characters' codes go first, so that the page stays whole for as long as it can.
        let spare = (SIGNS.len() as u8 + 1..b' ').chain(0x7F..=u8::MAX);
        let mut codes = self.page.code(character).into_iter().chain(spare);
        let code = codes
            .find(|code| !taken.values().any(|other| other == code))
            .ok_or(TextError::NoCode(character))?;
        taken.insert(character, code);
        Ok(code)
    }

    /// The glyphs of the code page, and of all the text that has been encoded.
    pub fn font(&self) -> Font {
        let Typeface { width, height, glyphs } = &self.typeface;
        let paged =
            glyphs.iter().filter_map(|(&character, rows)| Some((self.page.code(character)?, rows.clone())));
        let mut coded: BTreeMap<u8, Vec<u8>> = paged.collect();
        coded.extend(self.taken.borrow().iter().map(|(character, &code)| (code, glyphs[character].clone())));
        Font { width: *width, height: *height, glyphs: coded }
    }

    /// The same codes in a typeface of cells no lower. A character that it lacks keeps its own glyph, centred.
    pub fn font_in(&self, typeface: &Typeface) -> Font {
        let (left, top) = (
            typeface.width.saturating_sub(self.typeface.width) / 2,
            (typeface.height - self.typeface.height) / 2,
        );
        let centred = |rows: &Vec<u8>| {
            let row =
                |y: u32| y.checked_sub(top).and_then(|y| rows.get(y as usize)).map_or(0, |row| row >> left);
            (0..typeface.height).map(row).collect()
        };
        let mut glyphs: BTreeMap<_, _> =
            self.typeface.glyphs.iter().map(|(&character, rows)| (character, centred(rows))).collect();
        glyphs.extend(typeface.glyphs.clone());
        Self { typeface: Typeface { glyphs, ..*typeface }, ..self.clone() }.font()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ACCENTED: &str = "áéíóúüñãõâêôàçèëîïùûÿœæäöąćęłńśźżčďěňřšťůýž";

    #[test]
    fn six_languages_and_russian_fit_one_game() {
        let text = format!("{ACCENTED}{}ß¿¡„“ Привет, мир! ♥", ACCENTED.to_uppercase());
        for typeface in [Typeface::small(), Typeface::narrow(), Typeface::large()] {
            let alphabet = Alphabet::new(typeface.clone(), CodePage::default());
            let (codes, font) = (alphabet.encode(&text).unwrap(), alphabet.font());
            for (code, character) in codes.into_iter().zip(text.chars()) {
                assert_eq!(font.glyphs[&code], typeface.glyphs[&character], "{character}");
            }
            let mut looks: Vec<_> =
                ACCENTED.chars().chain('a'..='z').map(|letter| &typeface.glyphs[&letter]).collect();
            looks.sort();
            assert!(looks.windows(2).all(|pair| pair[0] != pair[1]), "two letters look alike");
        }
    }

    #[test]
    fn the_page_gives_its_codes_and_other_letters_take_spare_ones() {
        let encode = |page, text| Alphabet::new(Typeface::small(), page).encode(text);
        assert_eq!(encode(CodePage::Cyrillic, "AЯёÑN\u{303}♥"), Ok(vec![0x41, 0xDF, 0xB8, 6, 6, 1]));
        assert_eq!(encode(CodePage::Western, "ÑЯ"), Ok(vec![0xD1, 6]));
        assert_eq!(encode(CodePage::CentralEuropean, "Ł"), Ok(vec![0xA3]));
        assert_eq!(encode(CodePage::Cyrillic, "5€"), Err(TextError::NoGlyph('€')));
    }
}
