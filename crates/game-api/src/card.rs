//! Cards: the panel and the stills. Each is a fixed picture with text written straight onto it.

use beamsmith_art::{Colour, Hue, Picture, Pixel};

use crate::entry::ALL_LINES;
use crate::{Call, Font, Game, Window};

/// A game's panel and stills, in the colours that its machine will show.
#[derive(Clone, Debug, Default)]
pub struct Cards {
    /// The picture in the panel, of its size, if the display has one.
    pub panel: Option<Picture>,
    /// The stills, in the order that numbers them.
    pub stills: Vec<Still>,
    /// The font of both, if the game has either and shows text.
    pub font: Option<Font>,
}

/// A picture that fills the screen.
#[derive(Clone, Debug)]
pub struct Still {
    /// Its name in the manifest.
    pub name: String,
    /// Its pixels, all opaque.
    pub picture: Picture,
}

impl Cards {
    /// Whether there is neither a panel nor a still.
    pub fn is_empty(&self) -> bool {
        self.panel.is_none() && self.stills.is_empty()
    }
}

/// The paper and the ink of a cell that has at most two colours. The ink is the later [`Hue`].
pub fn paper_and_ink(cell: &Picture) -> [Pixel; 2] {
    let (pixels, hue) = (cell.pixels().iter().copied(), |pixel: &Pixel| Hue::nearest(Colour::of(*pixel)));
    [pixels.clone().min_by_key(hue), pixels.max_by_key(hue)].map(|pixel| pixel.expect("a cell has pixels"))
}

/// The reference drawing of the card that is on screen.
#[derive(Clone, Debug)]
pub(crate) struct Card<'a> {
    pub window: Window,
    /// Where its text goes, on the screen.
    text: Window,
    blank: &'a Picture,
    pub picture: Picture,
    font: Option<&'a Font>,
    /// The side of the squares whose letters share two colours.
    colour_cell: u32,
    /// Which pixels take a square's ink.
    inks: Vec<bool>,
}

impl<'a> Card<'a> {
    pub fn panel(game: &'a Game) -> Option<Self> {
        Some(Self::new(game, game.display.panel?, game.display.text, game.cards.panel.as_ref()?))
    }

    pub fn still(game: &'a Game, still: &'a Still) -> Self {
        let whole = Window::filling(game.display.screen, 1);
        Self::new(game, whole, whole, &still.picture)
    }

    fn new(game: &'a Game, window: Window, text: Window, blank: &'a Picture) -> Self {
        let (picture, inks) = (blank.clone(), vec![false; blank.pixels().len()]);
        let (font, colour_cell) = (game.cards.font.as_ref(), game.display.colour_cell);
        let mut card = Self { window, text, blank, picture, font, colour_cell, inks };
        card.restore(0..window.height);
        card
    }

    /// Carries out a call with this paper and ink, if it is one that writes or erases.
    pub fn write(&mut self, call: &Call, colours: [Pixel; 2]) -> bool {
        let Some(font) = self.font else { return false };
        match *call {
            Call::Print { column, line, ref text } => {
                self.print(font, (column.into(), line.into()), colours, text.iter().copied().map(Some))
            }
            Call::ClearLine(line) => self.print(font, (0, line.into()), colours, std::iter::repeat(None)),
            Call::HideLine(ALL_LINES) => self.restore(0..self.window.height),
            Call::HideLine(line) => {
                self.rows_of(font, line.into()).into_iter().for_each(|rows| self.restore(rows))
            }
            _ => return false,
        }
        true
    }

    /// Writes codes from a column of a line. `None` is a cell of plain paper.
    fn print(
        &mut self,
        font: &Font,
        (column, line): (u32, u32),
        colours: [Pixel; 2],
        codes: impl Iterator<Item = Option<u8>>,
    ) {
        let Some(rows) = self.rows_of(font, line) else { return };
        for (column, code) in (column..self.text.width / font.width).zip(codes) {
            let left = self.text.left - self.window.left + column * font.width;
            let [paper, ink] = colours.map(|colour| self.as_bright_as_picture(colour, left, rows.start));
            let coloured =
                left - left % self.colour_cell..(left + font.width).next_multiple_of(self.colour_cell);
            for (x, y) in rows.clone().flat_map(|y| coloured.clone().map(move |x| (x, y))) {
                let is_ink = &mut self.inks[(y * self.window.width + x) as usize];
                if (left..left + font.width).contains(&x) {
                    *is_ink = code.is_some_and(|code| font.is_ink(code, x - left, y - rows.start));
                }
                self.picture.set(x, y, if *is_ink { ink } else { paper });
            }
        }
    }

    /// Where a square has one brightness, text keeps the picture's, unless that is black there.
    fn as_bright_as_picture(&self, colour: Pixel, x: u32, top: u32) -> Pixel {
        let (side, hue) = (self.colour_cell, |pixel: Pixel| Hue::nearest(Colour::of(pixel)));
        let [_, ink] = paper_and_ink(&self.blank.crop(x - x % side, top, side, side));
        match side > 1 && hue(ink) != Hue::Black {
            true => hue(colour).colour(ink == hue(ink).colour(true).opaque()).opaque(),
            false => colour,
        }
    }

    fn rows_of(&self, font: &Font, line: u32) -> Option<std::ops::Range<u32>> {
        let top = self.text.top - self.window.top + line * font.height;
        (line < self.text.height / font.height).then_some(top..top + font.height)
    }

    fn restore(&mut self, rows: std::ops::Range<u32>) {
        let (side, width) = (self.colour_cell, self.window.width);
        for top in rows.step_by(side as usize) {
            for left in (0..width).step_by(side as usize) {
                // Where each pixel has a colour of its own, no letter ever changes its neighbour's.
                let paper = (side > 1).then(|| paper_and_ink(&self.blank.crop(left, top, side, side))[0]);
                for (x, y) in (top..top + side).flat_map(|y| (left..left + side).map(move |x| (x, y))) {
                    self.picture.set(x, y, self.blank.pixel(x, y));
                    self.inks[(y * width + x) as usize] = paper != Some(self.blank.pixel(x, y));
                }
            }
        }
    }
}
