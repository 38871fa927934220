//! The built-in typefaces, and those cut from a picture.
//!
//! A line of a built-in typeface's file is the characters that share a glyph, then its rows from the top. Its
//! file of accents has each mark after a dotted circle, and the letters that must be shorter under one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use beamsmith_art::{Picture, Pixel, Sheet};
use unicode_normalization::UnicodeNormalization;

type Glyphs = BTreeMap<char, Vec<u8>>;

const SMALL: &str = include_str!("../fonts/4x6.txt");

/// Glyphs of one size, by their characters. An [`Alphabet`](crate::Alphabet) gives them codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typeface {
    /// A glyph's width, at most 8.
    pub width: u32,
    /// A glyph's height.
    pub height: u32,
    /// Each character's rows from the top, with bit 7 on the left.
    pub glyphs: Glyphs,
}

/// A sheet could not be used as a font.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum FontError {
    #[error("{path} has {cells} cells, but the font lists {characters} characters")]
    TooFewCells { path: PathBuf, cells: usize, characters: usize },
    #[error("the font {path} is all one colour: draw its letters on a clear or plain background")]
    Blank { path: PathBuf },
}

impl Typeface {
    /// The built-in typeface of 4x6 cells, which has capitals only.
    pub fn small() -> Self {
        Self::built_in(4, 6, SMALL, include_str!("../fonts/4x6-accents.txt"))
    }

    /// The built-in typeface of 8x8 cells.
    pub fn large() -> Self {
        Self::built_in(8, 8, include_str!("../fonts/8x8.txt"), include_str!("../fonts/8x8-accents.txt"))
    }

    /// The built-in typeface of 4x8 cells. What its own file lacks comes from the small one.
    pub fn narrow() -> Self {
        let small = drawn(SMALL, 6);
        let lowered = |rows: &Vec<u8>| [&[0, 0], &rows[..]].concat();
        let mut short: Glyphs = small.iter().map(|(&character, rows)| (character, lowered(rows))).collect();
        let mut glyphs = short.clone();
        // Capitals and digits grow by a row, which leaves the short ones for small letters and for under a mark.
        let tall =
            small.iter().filter(|(character, _)| character.is_uppercase() || character.is_ascii_digit());
        glyphs.extend(tall.map(|(&character, rows)| (character, [&[0], &rows[..4], &rows[3..]].concat())));
        glyphs.extend(drawn(include_str!("../fonts/4x8.txt"), 8));
        short.extend(drawn(include_str!("../fonts/4x8-accents.txt"), 8));
        Self::with_accents(4, 8, glyphs, &short)
    }

    fn built_in(width: u32, height: u32, letters: &str, accents: &str) -> Self {
        Self::with_accents(width, height, drawn(letters, height), &drawn(accents, height))
    }

    fn with_accents(width: u32, height: u32, mut glyphs: Glyphs, accents: &Glyphs) -> Self {
        glyphs.insert(' ', vec![0; height as usize]);
        for letter in 'À'..='ž' {
            if let Some(rows) = accented(letter, &glyphs, accents) {
                glyphs.entry(letter).or_insert(rows);
            }
        }
        Self { width, height, glyphs }
    }

    /// This typeface with the glyphs of a sheet in place of its own. The frames must be of the typeface's size.
    ///
    /// They stand for `characters` in order, or for ASCII from the space. A letter that the sheet has in
    /// one case only serves for both. Paper is clear if any pixel is, and otherwise the commonest colour.
    pub fn with_sheet(mut self, sheet: &Sheet, characters: Option<&str>) -> Result<Self, FontError> {
        let (path, cells) = (sheet.path.clone(), sheet.frames.len());
        let characters: Vec<char> = match characters {
            Some(listed) => listed.nfc().filter(|character| !character.is_control()).collect(),
            None => (' '..='~').take(cells).collect(),
        };
        if characters.len() > cells {
            return Err(FontError::TooFewCells { path, cells, characters: characters.len() });
        }
        let Some(paper) = paper(sheet) else { return Err(FontError::Blank { path }) };
        let mut own = BTreeMap::new();
        for (&character, frame) in characters.iter().zip(&sheet.frames) {
            let rows = ink_rows(&frame.picture, paper);
            // A blank cell is one that the artist has not drawn.
            if rows.iter().any(|&row| row != 0) {
                // The capital of ß is SS, which is no glyph of its own.
                let cases =
                    [character.to_lowercase().collect::<Vec<_>>(), character.to_uppercase().collect()];
                self.glyphs
                    .extend(cases.iter().filter(|case| case.len() == 1).map(|case| (case[0], rows.clone())));
                own.insert(character, rows);
            }
        }
        self.glyphs.extend(own);
        Ok(self)
    }
}

fn drawn(drawing: &str, height: u32) -> Glyphs {
    let mut glyphs = Glyphs::new();
    for (characters, rows) in drawing.lines().filter_map(|line| line.split_once(' ')) {
        let mut rows: Vec<u8> = rows.split(' ').map(drawn_row).collect();
        rows.resize(height as usize, 0);
        glyphs.extend(characters.chars().map(|character| (character, rows.clone())));
    }
    glyphs
}

/// A letter with its mark, if it has one and there is room for it.
fn accented(letter: char, plain: &Glyphs, accents: &Glyphs) -> Option<Vec<u8>> {
    let [base, mark] = letter.nfd().collect::<Vec<_>>()[..] else { return None };
    let mark = accents.get(&mark)?;
    let has_room = |rows: &&Vec<u8>| rows.iter().zip(mark).all(|(&row, &marked)| row == 0 || marked == 0);
    let rows = [plain, accents].into_iter().filter_map(|glyphs| glyphs.get(&base)).find(has_room)?;
    Some(rows.iter().zip(mark).map(|(row, marked)| row | marked).collect())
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
    fn all_fonts_have_all_of_ascii_and_russian() {
        let text: String = ('!'..='~').chain('А'..='я').chain("Ёё♥♡⚷★☺".chars()).collect();
        for font in [Typeface::small(), Typeface::narrow(), Typeface::large()] {
            for character in text.chars() {
                let rows = font.glyphs.get(&character).unwrap_or_else(|| panic!("no {character}"));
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
            let font = Typeface::small().with_sheet(&sheet, Some("ЯB")).unwrap();
            for letter in ['Я', 'я'] {
                assert_eq!(font.glyphs[&letter], [0x40, 0x40, 0, 0, 0, 0]);
            }
            assert_eq!(font.glyphs[&'B'], Typeface::small().glyphs[&'B']);
            let error = Typeface::small().with_sheet(&sheet, Some("ABC")).unwrap_err();
            assert_eq!(error.to_string(), "font.png has 2 cells, but the font lists 3 characters");
        }
    }
}
