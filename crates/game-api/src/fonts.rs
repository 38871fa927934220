//! The built-in fonts, and fonts cut from a picture.
//!
//! A line of a built-in font's file is the characters that share a glyph, then its rows from the top.

use std::collections::BTreeMap;
use std::path::PathBuf;

use beamsmith_art::{Picture, Pixel, Sheet};

use crate::{Font, encode_text};

/// A sheet could not be used as a font.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum FontError {
    #[error("{path} has {cells} cells, but the font lists {characters} characters")]
    TooFewCells { path: PathBuf, cells: usize, characters: usize },
    #[error("the font {path} lists {character:?}, but text can only be Latin, Cyrillic or one of ♥♡⚷★☺")]
    Character { path: PathBuf, character: char },
    #[error("the font {path} is all one colour: draw its letters on a clear or plain background")]
    Blank { path: PathBuf },
}

impl Font {
    /// The built-in font of 4x6 cells, which has capitals only.
    pub fn small() -> Self {
        Self::drawn(4, 6, include_str!("../fonts/4x6.txt"))
    }

    /// The built-in font of 8x8 cells.
    pub fn large() -> Self {
        Self::drawn(8, 8, include_str!("../fonts/8x8.txt"))
    }

    fn drawn(width: u32, height: u32, drawing: &str) -> Self {
        let mut glyphs = BTreeMap::from([(b' ', vec![0; height as usize])]);
        for line in drawing.lines() {
            let mut words = line.split(' ');
            let codes = words.next().and_then(|word| encode_text(word).ok()).expect("characters with codes");
            let mut rows: Vec<u8> = words.map(drawn_row).collect();
            rows.resize(height as usize, 0);
            glyphs.extend(codes.into_iter().map(|code| (code, rows.clone())));
        }
        Self { width, height, glyphs }
    }

    /// This font with the glyphs of a sheet in place of its own. The frames must be of the font's size.
    ///
    /// They stand for `characters` in order, or for ASCII from the space. A letter that the sheet has in
    /// one case only serves for both. Paper is clear if any pixel is, and otherwise the commonest colour.
    pub fn with_sheet(mut self, sheet: &Sheet, characters: Option<&str>) -> Result<Self, FontError> {
        let (path, cells) = (sheet.path.clone(), sheet.frames.len());
        let characters: Vec<char> = match characters {
            Some(listed) => listed.chars().filter(|character| !character.is_control()).collect(),
            None => (' '..='~').take(cells).collect(),
        };
        if characters.len() > cells {
            return Err(FontError::TooFewCells { path, cells, characters: characters.len() });
        }
        let Some(paper) = paper(sheet) else { return Err(FontError::Blank { path }) };
        let mut own = BTreeMap::new();
        for (&character, frame) in characters.iter().zip(&sheet.frames) {
            let codes = encode_text(&character.to_string())
                .map_err(|character| FontError::Character { path: path.clone(), character })?;
            let rows = ink_rows(&frame.picture, paper);
            // A blank cell is one that the artist has not drawn.
            if rows.iter().any(|&row| row != 0) {
                let cases: String = character.to_lowercase().chain(character.to_uppercase()).collect();
                let cases = encode_text(&cases).unwrap_or_default();
                self.glyphs.extend(cases.into_iter().map(|code| (code, rows.clone())));
                own.insert(codes[0], rows);
            }
        }
        self.glyphs.extend(own);
        Ok(self)
    }
}

/// A row of five is widened to seven by doubling its ends, which gives the large font its bold sides.
fn drawn_row(row: &str) -> u8 {
    let mut inks: Vec<bool> = row.chars().map(|mark| mark == '#').collect();
    if let [first, .., last] = inks[..]
        && inks.len() == 5
    {
        inks.insert(0, first);
        inks.push(last);
    }
    packed(inks)
}

fn packed(inks: impl IntoIterator<Item = bool>) -> u8 {
    inks.into_iter().zip((0..8).rev()).map(|(ink, bit)| u8::from(ink) << bit).sum()
}

fn ink_rows(picture: &Picture, paper: Pixel) -> Vec<u8> {
    picture.rows().map(|row| packed(row.iter().map(|&pixel| pixel != paper))).collect()
}

/// Nothing, if there is no ink.
fn paper(sheet: &Sheet) -> Option<Pixel> {
    let mut counts: BTreeMap<Pixel, usize> = BTreeMap::new();
    for &pixel in sheet.frames.iter().flat_map(|frame| frame.picture.pixels()) {
        *counts.entry(pixel).or_default() += 1;
    }
    let commonest = counts.iter().max_by_key(|&(pixel, &count)| (pixel[3] == 0, count));
    commonest.filter(|_| counts.len() > 1).map(|(&pixel, _)| pixel)
}

#[cfg(test)]
mod tests {
    use beamsmith_art::SheetOptions;

    use super::*;

    #[test]
    fn both_fonts_have_all_of_ascii_and_russian() {
        let text: String = ('!'..='~').chain('А'..='я').chain("Ёё♥♡⚷★☺".chars()).collect();
        for font in [Font::small(), Font::large()] {
            for (code, character) in encode_text(&text).unwrap().into_iter().zip(text.chars()) {
                let rows = font.glyphs.get(&code).unwrap_or_else(|| panic!("no {character}"));
                assert!(rows.iter().any(|&row| row != 0), "{character} is blank");
                assert!(rows.iter().all(|row| row.trailing_zeros() >= 8 - font.width), "{character} is wide");
            }
        }
    }

    #[test]
    fn a_sheet_replaces_its_letters_in_both_cases_whatever_its_colours() {
        let [black, white, clear] = [[0, 0, 0, 255], [255; 4], [0; 4]];
        for (ink, paper) in [(black, white), (white, black), (black, clear)] {
            let picture = Picture::from_fn(8, 6, |x, y| if x == 1 && y < 2 { ink } else { paper });
            let options = SheetOptions { frame_size: Some((4, 6)), ..Default::default() };
            let sheet = Sheet::from_bytes(&picture.to_png(), "font.png".as_ref(), &options).unwrap();
            let font = Font::small().with_sheet(&sheet, Some("ЯB")).unwrap();
            for code in encode_text("Яя").unwrap() {
                assert_eq!(font.glyphs[&code], [0x40, 0x40, 0, 0, 0, 0]);
            }
            assert_eq!(font.glyphs[&b'B'], Font::small().glyphs[&b'B']);
            let error = Font::small().with_sheet(&sheet, Some("ABC")).unwrap_err();
            assert_eq!(error.to_string(), "font.png has 2 cells, but the font lists 3 characters");
        }
    }
}
