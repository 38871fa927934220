//! What the build's charts are drawn with.

use std::ops::Range;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::{Font, encode_text};

pub const WIDTH: u32 = 880;
pub const MARGIN: u32 = 12;
/// The height of a row. A bar leaves a gap below it.
pub const ROW: u32 = 20;
pub const PAPER: Colour = Colour::new(24, 24, 32);
pub const INK: Colour = Colour::new(232, 232, 232);

pub struct Chart {
    pub picture: Picture,
    font: Font,
}

impl Chart {
    /// An empty chart of so many rows.
    pub fn new(rows: u32) -> Self {
        let picture = Picture::from_fn(WIDTH, 2 * MARGIN + rows * ROW, |_, _| PAPER.opaque());
        Self { picture, font: Font::large() }
    }

    /// Draws a piece of a bar, with the first of `labels` that it is wide enough for.
    pub fn block(&mut self, columns: Range<u32>, top: u32, colour: Colour, labels: &[&str]) {
        for (x, y) in columns.clone().flat_map(|x| (top..top + ROW - 4).map(move |y| (x, y))) {
            self.picture.set(x, y, colour.opaque());
        }
        let room =
            |label: &str| (columns.len() as u32).checked_sub(label.chars().count() as u32 * self.font.width);
        if let Some((label, room)) = labels.iter().find_map(|label| Some((label, room(label)?))) {
            self.write(columns.start + room / 2, top + 4, label, PAPER);
        }
    }

    /// Writes as much of `text` as fits, and returns its width.
    pub fn write(&mut self, left: u32, top: u32, text: &str, colour: Colour) -> u32 {
        let code = |character: char| encode_text(&character.to_string()).map_or(b'?', |codes| codes[0]);
        let (width, height) = (self.font.width, self.font.height);
        for (glyph_left, code) in (left..WIDTH - width).step_by(width as usize).zip(text.chars().map(code)) {
            for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                if self.font.is_ink(code, x, y) {
                    self.picture.set(glyph_left + x, top + y, colour.opaque());
                }
            }
        }
        text.chars().count() as u32 * width
    }
}
