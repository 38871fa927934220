//! Colours, and how users write them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Red, green, blue and alpha. The colour is not multiplied by the alpha.
pub type Pixel = [u8; 4];

/// The only pixel with alpha 0 that a [`Picture`](crate::Picture) holds.
pub const CLEAR: Pixel = [0; 4];

/// A 24-bit colour, written `#rrggbb`, `#rgb` or `r,g,b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

/// Some text is not a colour.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a colour: write #rrggbb, or r,g,b with each from 0 to 255")]
pub struct ColourError(String);

impl Colour {
    /// Black, which is a colour and not transparency.
    pub const BLACK: Self = Self::new(0, 0, 0);

    /// The colour with these channels.
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b }
    }

    /// A pixel's colour, whatever its alpha.
    pub const fn of([r, g, b, _]: Pixel) -> Self {
        Self { r, g, b }
    }

    /// A fully opaque pixel of this colour.
    pub const fn opaque(self) -> Pixel {
        [self.r, self.g, self.b, u8::MAX]
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        [self.r, self.g, self.b]
    }

    fn from_hex(digits: &str) -> Option<Self> {
        let nibbles: Vec<u8> = digits.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
        match nibbles[..] {
            [r, g, b] => Some(Self::new(r * 17, g * 17, b * 17)),
            [r1, r0, g1, g0, b1, b0] => Some(Self::new(r1 << 4 | r0, g1 << 4 | g0, b1 << 4 | b0)),
            _ => None,
        }
    }

    fn from_decimals(text: &str) -> Option<Self> {
        let channels: Vec<u8> =
            text.split(',').map(|part| part.trim().parse().ok()).collect::<Option<_>>()?;
        <[u8; 3]>::try_from(channels).ok().map(Self::from)
    }
}

impl From<[u8; 3]> for Colour {
    fn from([r, g, b]: [u8; 3]) -> Self {
        Self { r, g, b }
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let text = text.trim();
        let colour = match text.strip_prefix('#') {
            Some(digits) => Self::from_hex(digits),
            // An unquoted # starts a comment in a shell, and Tiled leaves it out too.
            None if text.len() == 6 && !text.contains(',') => Self::from_hex(text),
            None => Self::from_decimals(text),
        };
        colour.ok_or_else(|| ColourError(text.into()))
    }
}

impl TryFrom<String> for Colour {
    type Error = ColourError;

    fn try_from(text: String) -> Result<Self, ColourError> {
        text.parse()
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_colour() {
        for text in ["#ff00AA", "FF00aa", "#f0a", " 255, 0,170 "] {
            assert_eq!(text.parse::<Colour>().unwrap(), Colour::new(255, 0, 170));
        }
        for text in ["", "#ff00a", "256,0,0", "1,2", "red", "#ффф"] {
            assert!(text.parse::<Colour>().is_err(), "{text}");
        }
    }
}
