//! Transparency that the user names, for art saved without alpha.

use std::{fmt, path::Path, str::FromStr};

use serde::{Deserialize, Deserializer, de};

use crate::{ArtError, CLEAR, Colour, ColourError, Picture};

/// One thing to treat as transparent. As text it is an index (`0`, `0xff`) or a [`Colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transparent {
    /// A palette index.
    Index(u8),
    /// A colour, wherever it is in the palette.
    Colour(Colour),
}

/// What is transparent besides the file's own alpha. A manifest gives an index, a colour or a list of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transparency(pub Vec<Transparent>);

impl Transparency {
    /// Clears the named pixels of `picture`. `path` is for errors.
    pub fn apply(&self, mut picture: Picture, path: &Path) -> Result<Picture, ArtError> {
        if self.0.is_empty() {
            return Ok(picture);
        }
        if let Some(mut indexed) = picture.indexed().cloned() {
            for (index, entry) in (0..=u8::MAX).zip(&mut indexed.palette) {
                let names = [Transparent::Index(index), Transparent::Colour(Colour::of(*entry))];
                if names.iter().any(|name| self.0.contains(name)) {
                    entry[3] = 0;
                }
            }
            return Ok(Picture::from_indexed(picture.width(), picture.height(), indexed));
        }
        for &key in &self.0 {
            match key {
                Transparent::Index(index) => return Err(ArtError::NotIndexed { path: path.into(), index }),
                Transparent::Colour(colour) => {
                    let keyed = picture.pixels_mut().iter_mut().filter(|pixel| Colour::of(**pixel) == colour);
                    keyed.for_each(|pixel| *pixel = CLEAR);
                }
            }
        }
        Ok(picture)
    }
}

impl FromStr for Transparent {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let text = text.trim();
        let index = match text.strip_prefix("0x") {
            Some(digits) if digits.len() <= 2 => u8::from_str_radix(digits, 16).ok(),
            // Six digits such as 000080 are a colour.
            None if text.len() <= 3 => text.parse().ok(),
            _ => None,
        };
        index.map(Self::Index).map_or_else(|| text.parse().map(Self::Colour), Ok)
    }
}

impl<'de> Deserialize<'de> for Transparency {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(KeyVisitor).map(Self)
    }
}

struct KeyVisitor;

impl<'de> de::Visitor<'de> for KeyVisitor {
    type Value = Vec<Transparent>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a palette index from 0 to 255, a colour such as \"#ff00ff\", or a list of them")
    }

    fn visit_i64<E: de::Error>(self, index: i64) -> Result<Self::Value, E> {
        let index =
            u8::try_from(index).map_err(|_| E::invalid_value(de::Unexpected::Signed(index), &self))?;
        Ok(vec![Transparent::Index(index)])
    }

    fn visit_u64<E: de::Error>(self, index: u64) -> Result<Self::Value, E> {
        self.visit_i64(index.try_into().unwrap_or(i64::MAX))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(vec![text.parse().map_err(E::custom)?])
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut keys = Vec::new();
        while let Some(Transparency(more)) = list.next_element()? {
            keys.extend(more);
        }
        Ok(keys)
    }
}
