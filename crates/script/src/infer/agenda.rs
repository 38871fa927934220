//! Which blocks must be gone through again, because something that they read has grown.

use std::collections::{BTreeSet, HashMap};

/// A function and one of its blocks.
pub(super) type Place = (usize, usize);

/// Something that more than one function can see.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    Results(usize),
    Cell(usize),
    /// By its root when it was read.
    Shape(usize),
}

#[derive(Default)]
pub(super) struct Agenda {
    stale: BTreeSet<Place>,
    /// The blocks that have read each since it last grew.
    readers: HashMap<Topic, Vec<Place>>,
    current: Option<Place>,
}

impl Agenda {
    /// It stays in a function until that stops growing, and then takes the others in turn.
    pub fn next(&mut self) -> Option<Place> {
        let (function, _) = self.current.unwrap_or_default();
        self.current = self.stale.range((function, 0)..).next().or(self.stale.first()).copied();
        self.stale.take(&self.current?)
    }

    pub fn add(&mut self, place: Place) {
        self.stale.insert(place);
    }

    /// The current block depends on a topic.
    pub fn read(&mut self, topic: Topic) {
        let readers = self.readers.entry(topic).or_default();
        if readers.last().copied() != self.current {
            readers.extend(self.current);
        }
    }

    pub fn tell(&mut self, topic: Topic, has_grown: bool) {
        if has_grown {
            self.stale.extend(self.readers.remove(&topic).unwrap_or_default());
        }
    }
}
