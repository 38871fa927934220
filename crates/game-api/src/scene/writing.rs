//! A scene's `text` and `still` rows.

use beamsmith_art::Hue;

use super::rows::Row;
use crate::entry::NO_STILL;
use crate::{Alphabet, Call, Game};

pub struct Writer<'a> {
    game: &'a Game,
    alphabet: &'a Alphabet,
    pub is_on_still: bool,
}

impl<'a> Writer<'a> {
    pub const KEYWORDS: [&'static str; 2] = ["text", "still"];

    pub fn new(game: &'a Game, alphabet: &'a Alphabet) -> Self {
        Self { game, alphabet, is_on_still: false }
    }

    /// The calls that game code would make for a row.
    pub fn calls(&mut self, row: &Row) -> Result<Vec<Call>, String> {
        if row.what == "still" { self.still(&row.text).map(|call| vec![call]) } else { self.text(row) }
    }

    fn still(&mut self, name: &str) -> Result<Call, String> {
        let names = || self.game.cards.stills.iter().map(|still| still.name.as_str());
        let was_on_still = std::mem::replace(&mut self.is_on_still, !name.is_empty());
        match names().position(|known| known.to_lowercase() == name.to_lowercase()) {
            Some(number) => Ok(Call::ShowStill(number as u8)),
            None if name.is_empty() && was_on_still => Ok(Call::ShowStill(NO_STILL)),
            None if name.is_empty() => {
                Err("no still is on screen to take away: name one in the `text` column".into())
            }
            None => Err(format!(
                "the manifest's [stills] has no {name:?}, only: {}",
                names().collect::<Vec<_>>().join(", ")
            )),
        }
    }

    fn text(&self, row: &Row) -> Result<Vec<Call>, String> {
        let display = &self.game.display;
        let (columns, lines) = if self.is_on_still { display.still_grid() } else { display.text_grid() };
        let text = self
            .alphabet
            .encode(&self.alphabet.phrases.translate(&row.text))
            .map_err(|error| format!("{error}: {}", error.advice()))?;
        if !(0..lines as i32).contains(&row.y) || !(0..=columns as i32 - text.len() as i32).contains(&row.x) {
            let (length, x, y) = (text.len(), row.x, row.y);
            return Err(format!(
                "{length} letters from ({x}, {y}) do not fit in {columns} columns and {lines} lines"
            ));
        }
        let (column, line) = (row.x as u8, row.y as u8);
        if text.is_empty() {
            return Ok(vec![Call::HideLine(line)]);
        }
        let (ink, paper) = (colour(&row.colours[0], 7)?, colour(&row.colours[1], 0)?);
        Ok(vec![Call::TextColours { ink, paper }, Call::Print { column, line, text }])
    }
}

pub fn colour(written: &str, usual: u8) -> Result<u8, String> {
    let is_meant =
        |&number: &u8| written == Hue::new(number).name() || written.parse() == Ok(f64::from(number));
    let found = if written.is_empty() { Some(usual) } else { (0..8).find(is_meant) };
    found.ok_or_else(|| {
        format!("{written:?} is not a number from 0 to 7, nor one of: {}", Hue::NAMES.join(", "))
    })
}
