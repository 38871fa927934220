//! How far a game has got.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A part of a game, in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The game's start, and the kit's title.
    #[default]
    Start,
    /// A level, from 0.
    Level(u8),
    /// The kit's ending.
    Ending,
}

impl Place {
    /// The level, if it is one.
    pub fn level(self) -> Option<u8> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

/// As people count: levels are from 1.
impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => write!(f, "the start"),
            Self::Level(level) => write!(f, "level {}", usize::from(*level) + 1),
            Self::Ending => write!(f, "the ending"),
        }
    }
}

/// Where a game has shown pictures. It prints as what follows "reaches".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The place of the last picture.
    pub now: Place,
    visited: BTreeSet<Place>,
}

impl Progress {
    pub(crate) fn note(&mut self, place: Place) {
        self.now = place;
        self.visited.insert(place);
    }

    /// Whether it has been there.
    pub fn has_reached(&self, place: Place) -> bool {
        place == Place::Start || self.visited.contains(&place)
    }

    /// The last of its places in the order of play.
    pub fn furthest(&self) -> Place {
        self.visited.last().copied().unwrap_or_default()
    }

    /// The highest level that it has been in, from 0.
    pub fn furthest_level(&self) -> Option<u8> {
        self.visited.iter().filter_map(|place| place.level()).next_back()
    }
}

impl Display for Progress {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.furthest(), self.now) {
            (Place::Start, _) => write!(f, "no level"),
            (furthest, now) if furthest == now => write!(f, "{furthest}"),
            (furthest, Place::Start) => write!(f, "{furthest}, and ends back at the title"),
            (furthest, now) => write!(f, "{furthest}, and ends in {now}"),
        }
    }
}

/// The furthest `level` and the `last_level`, both from 1, and whether it has been `at_ending`.
impl Serialize for Progress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let from_one = |level: Option<u8>| level.map(|level| u16::from(level) + 1);
        let mut fields = serializer.serialize_struct("Progress", 3)?;
        fields.serialize_field("level", &from_one(self.furthest_level()))?;
        fields.serialize_field("last_level", &from_one(self.now.level()))?;
        fields.serialize_field("at_ending", &self.has_reached(Place::Ending))?;
        fields.end()
    }
}
