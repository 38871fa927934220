//! Shadows in the Spectrum's eight colours.

use std::collections::BTreeMap;

use beamsmith_art::Hue;
use serde::Deserialize;

use super::settings::{SettingError, Texts};

/// The colour that stands for this one in shadow, unless the user has chosen another.
fn usually_darker(hue: Hue) -> Hue {
    match hue {
        Hue::Black | Hue::Blue | Hue::Red => Hue::Black,
        Hue::Magenta | Hue::Green | Hue::Cyan => Hue::Blue,
        Hue::Yellow => Hue::Red,
        Hue::White => Hue::Cyan,
    }
}

/// What a shadow does to the Spectrum's pixels.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Texts")]
pub struct Pattern(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// The darker colour, and the darker of that where the shadow is deep.
    Fade,
    /// Rows that repeat from each tile's top left.
    Rows(Vec<Vec<Mark>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unchanged,
    Darker,
    TwiceDarker,
    Black,
}

impl Default for Pattern {
    fn default() -> Self {
        Self(Kind::Fade)
    }
}

impl TryFrom<Texts> for Pattern {
    type Error = SettingError;

    fn try_from(texts: Texts) -> Result<Self, SettingError> {
        match texts {
            Texts::Many(rows) => Self::from_rows(&rows),
            Texts::One(name) => match name.to_lowercase().as_str() {
                "fade" => Ok(Self(Kind::Fade)),
                "darker" => Self::from_rows(&["+"]),
                "black" => Self::from_rows(&["#"]),
                "chequer" | "checker" => Self::from_rows(&["#.", ".#"]),
                _ => Err(SettingError::Pattern),
            },
        }
    }
}

impl Pattern {
    fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, SettingError> {
        let mark = |symbol| match symbol {
            '.' => Ok(Mark::Unchanged),
            '+' => Ok(Mark::Darker),
            '#' => Ok(Mark::Black),
            _ => Err(SettingError::Pattern),
        };
        let rows: Vec<Vec<Mark>> =
            rows.iter().map(|row| row.as_ref().chars().map(mark).collect()).collect::<Result<_, _>>()?;
        match rows.first().map(Vec::len) {
            Some(width @ 1..) if rows.iter().all(|row| row.len() == width) => Ok(Self(Kind::Rows(rows))),
            _ => Err(SettingError::Pattern),
        }
    }

    /// What a colour number becomes at a tile's pixel (x, y), where the shadow takes `dim` of 255.
    pub(super) fn apply(&self, number: u8, dim: u8, (x, y): (u32, u32), darker: &BTreeMap<Hue, Hue>) -> u8 {
        const DEEP: u8 = 127;
        let mark = match &self.0 {
            _ if dim == 0 => Mark::Unchanged,
            Kind::Fade if dim >= DEEP => Mark::TwiceDarker,
            Kind::Fade => Mark::Darker,
            Kind::Rows(rows) => rows[y as usize % rows.len()][x as usize % rows[0].len()],
        };
        let colour = Hue::new(number);
        let step = |colour: Hue| darker.get(&colour).copied().unwrap_or(usually_darker(colour));
        match mark {
            Mark::Unchanged => number,
            Mark::Darker => step(colour) as u8,
            Mark::TwiceDarker => step(step(colour)) as u8,
            Mark::Black => Hue::Black as u8,
        }
    }
}
