//! Figures as reports and errors write them.

use std::fmt::Display;

pub use beamsmith_files::thousands;

/// Counts of things, as `24 big + 48 small`.
pub fn counts(things: impl IntoIterator<Item = (impl Display, u8)>) -> String {
    let counted: Vec<String> = things.into_iter().map(|(name, count)| format!("{count} {name}")).collect();
    if counted.is_empty() { "no sprites".into() } else { counted.join(" + ") }
}
