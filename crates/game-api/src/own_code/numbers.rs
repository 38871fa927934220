//! The numbers that a binary was made against, and how they have changed since.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Names in the headers, and their values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers(pub BTreeMap<String, u32>);

impl Numbers {
    /// Reads the text of `beamsmith.inc`.
    pub fn parse(include: &str) -> Self {
        let definition = |line: &str| {
            let (name, value) = line.split(';').next()?.trim_end().split_once(" equ ")?;
            let value = value.strip_prefix('$').map_or(value.parse(), |hex| u32::from_str_radix(hex, 16));
            Some((name.to_owned(), value.ok()?))
        };
        Self(include.lines().filter_map(definition).collect())
    }

    /// Each name that has another value `now`, with the old value and the new.
    pub fn changes<'a>(&'a self, now: &'a Self) -> impl Iterator<Item = (&'a str, u32, u32)> {
        let both = self.0.iter().filter_map(|(name, &old)| Some((name.as_str(), old, *now.0.get(name)?)));
        both.filter(|(_, old, new)| old != new)
    }

    /// Whether a name has gone, as it does when a thing is renamed.
    pub fn has_names_missing_from(&self, now: &Self) -> bool {
        self.0.keys().any(|name| !now.0.contains_key(name))
    }
}
