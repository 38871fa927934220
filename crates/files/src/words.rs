//! Figures and suggestions, as reports and errors write them.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// The known word that `name` could be a misspelling of.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    let name: String = name.to_lowercase().chars().take(LONGEST_COMPARED).collect();
    let distances = known.iter().map(|&word| (strsim::osa_distance(&name, &word.to_lowercase()), word));
    let (distance, word) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= word.chars().count().div_ceil(4)).then_some(word)
}

/// Advice for a name that is none of the `known` ones.
pub fn suggest(name: &str, known: &[&str]) -> String {
    match (nearest(name, known), known) {
        (Some(meant), _) => format!("did you mean `{meant}`?"),
        (None, []) => "there are none".into(),
        (None, _) => format!("there are: {}", known.join(", ")),
    }
}
