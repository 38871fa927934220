//! Figures as reports and errors write them.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// Counts of things, as `24 big + 48 small`.
pub fn counts(things: impl IntoIterator<Item = (impl Display, u8)>) -> String {
    let counted: Vec<String> = things.into_iter().map(|(name, count)| format!("{count} {name}")).collect();
    if counted.is_empty() { "no sprites".into() } else { counted.join(" + ") }
}
