//! The hall of fame, in the form of the original's `PRINCE.HOF`.
//!
//! The file is a count, and then six entries of a name that ends in a zero, the minutes and the minute's ticks.
//! Its numbers are little-endian, signed and two bytes long.

use super::{Cutout, Easel, Reel, ink};
use crate::display::{Area, GlyphWidths, Line, advance};

/// The length of the file.
pub const HALL_BYTES: usize = COUNT_BYTES + PLACES as usize * ENTRY_BYTES;

const PLACES: u8 = 6;
const COUNT_BYTES: usize = 2;
const LONGEST_NAME: usize = 24;
const MINUTES: usize = LONGEST_NAME + 1;
const TICKS: usize = MINUTES + 2;
const ENTRY_BYTES: usize = TICKS + 2;

const NAME_LEFT: i16 = 72;
const BOX_RIGHT: i16 = 208;
const TIME_RIGHT: i16 = 248;
const CURSOR: u8 = b'_';

type Entry = [u8; ENTRY_BYTES];

/// The best times, as the bytes of their file. Any bytes can be shown and added to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hall(pub [u8; HALL_BYTES]);

fn clock(entry: &Entry) -> (i16, i16) {
    let number = |at: usize| i16::from_le_bytes([entry[at], entry[at + 1]]);
    (number(MINUTES), number(TICKS))
}

fn row(place: u8) -> u8 {
    85 + 14 * place
}

#[inline(never)]
fn width(text: &[u8], widths: &GlyphWidths) -> i16 {
    text.iter().map(|&code| advance(widths, code)).sum()
}

/// Gives the x after the text.
#[inline(never)]
fn write(easel: &mut impl Easel, text: &[u8], mut x: i16, y: u8, ink: u8) -> i16 {
    for &code in text {
        easel.paint(&Cutout { x, y, reel: Reel::Font, image: code, ink, mirrored: false });
        x += advance(easel.glyph_widths(), code);
    }
    x
}

#[inline(never)]
fn write_in_gold(easel: &mut impl Easel, text: &[u8], x: i16, y: u8) {
    write(easel, text, x + 1, y + 1, ink::BLACK);
    write(easel, text, x, y, ink::GOLD);
}

impl Hall {
    /// With no entries.
    pub const EMPTY: Self = Self([0; HALL_BYTES]);

    /// How many entries it has.
    pub fn count(&self) -> u8 {
        i16::from_le_bytes([self.0[0], self.0[1]]).clamp(0, PLACES.into()) as u8
    }

    #[inline(never)]
    fn entry(&self, place: u8) -> &Entry {
        &self.0[COUNT_BYTES..].as_chunks().0[usize::from(place)]
    }

    #[inline(never)]
    fn entry_mut(&mut self, place: u8) -> &mut Entry {
        &mut self.0[COUNT_BYTES..].as_chunks_mut().0[usize::from(place)]
    }

    /// The name in a place, counted from 0.
    #[inline(never)]
    pub fn name(&self, place: u8) -> &[u8] {
        let name = &self.entry(place)[..LONGEST_NAME];
        &name[..name.iter().take_while(|&&code| code != 0).count()]
    }

    /// Adds an entry with no name yet, and gives its place. A time that is not among the best gets none.
    #[inline(never)]
    pub fn admit(&mut self, minutes: u16, ticks: u16) -> Option<u8> {
        let [minutes, ticks] = [minutes, ticks].map(|number| number.min(i16::MAX as u16) as i16);
        let count = self.count();
        let place =
            (0..PLACES).find(|&place| place == count || clock(self.entry(place)) < (minutes, ticks))?;
        for later in (place + 1..PLACES).rev() {
            *self.entry_mut(later) = *self.entry(later - 1);
        }
        let entry = self.entry_mut(place);
        *entry = [0; _];
        [entry[MINUTES], entry[MINUTES + 1]] = minutes.to_le_bytes();
        [entry[TICKS], entry[TICKS + 1]] = ticks.to_le_bytes();
        [self.0[0], self.0[1]] = [(count + 1).min(PLACES), 0];
        Some(place)
    }

    /// Adds a character to the name in a place, if the font has it and the box has room.
    #[inline(never)]
    pub fn append(&mut self, place: u8, code: u8, widths: &GlyphWidths) {
        let name = self.name(place);
        let (length, added) = (name.len(), advance(widths, code));
        let end = NAME_LEFT + width(name, widths) + added + advance(widths, CURSOR);
        if length < LONGEST_NAME && added != 0 && end < BOX_RIGHT {
            self.entry_mut(place)[length] = code;
        }
    }

    /// Takes the last character off the name in a place, and says whether there was one.
    #[inline(never)]
    pub fn erase(&mut self, place: u8) -> bool {
        let last = self.name(place).len().checked_sub(1);
        last.map(|last| self.entry_mut(place)[last] = 0).is_some()
    }

    /// Paints the entries over [`Page::Hall`](super::Page::Hall).
    #[inline(never)]
    pub fn list(&self, easel: &mut impl Easel) {
        for place in 0..self.count() {
            let (minutes, seconds) = match clock(self.entry(place)) {
                (minutes @ 1.., ticks) => (minutes as u16 - 1, ticks.max(0) as u16 / 12),
                _ => (0, 0),
            };
            let mut time = Line::EMPTY;
            time.push_number(b"", minutes, b":");
            time.push_number(if seconds < 10 { b"0" } else { b"" }, seconds, b"");
            write_in_gold(easel, self.name(place), NAME_LEFT, row(place));
            let left = TIME_RIGHT - width(time.as_bytes(), easel.glyph_widths());
            write_in_gold(easel, time.as_bytes(), left, row(place));
        }
    }

    /// Paints the news that the file could not be written.
    pub fn list_failure(easel: &mut impl Easel) {
        write_in_gold(easel, b"UNABLE TO SAVE", NAME_LEFT, row(PLACES));
    }

    /// Paints the box in which the name in a place is being typed.
    #[inline(never)]
    pub fn list_box(&self, place: u8, shows_cursor: bool, easel: &mut impl Easel) {
        let y = row(place);
        easel.fill(&Area { left: NAME_LEFT - 4, right: BOX_RIGHT, top: y - 2, bottom: y + 10 }, ink::GOLD);
        let x = write(easel, self.name(place), NAME_LEFT, y, ink::PANEL);
        if shows_cursor {
            write(easel, &[CURSOR], x, y, ink::PANEL);
        }
    }
}
