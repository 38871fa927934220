//! The name that an atlas's files and symbols start with.

use std::{fmt, str::FromStr};

use beamsmith_files::is_device_name;

use super::AtlasError;

const LONGEST: usize = 64;

/// A name that is safe in a file name and in source code.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

impl Name {
    /// Accepts ASCII letters, digits, `_` and `-`, starting with a letter or `_`, unless they name a device.
    pub fn new(name: &str) -> Result<Self, AtlasError> {
        let valid = name.len() <= LONGEST
            && name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
            && !names_a_device(name);
        valid.then(|| Self(name.into())).ok_or_else(|| AtlasError::BadName { name: name.into() })
    }

    /// A valid name in small letters that resembles `text`.
    pub fn resembling(text: &str) -> Self {
        let words = identifier(text).to_lowercase();
        let prefix =
            if words.starts_with(char::is_alphabetic) && !names_a_device(&words) { "" } else { "atlas" };
        Self(prefix.chars().chain(words.chars()).take(LONGEST).collect())
    }

    /// What the atlas's constants start with in source code.
    pub fn symbol(&self) -> String {
        self.0.to_uppercase().replace('-', "_")
    }

    /// The name of a page's file.
    pub fn page_file(&self, page: usize) -> String {
        format!("{self}{page}.atl")
    }

    /// Whether the files of so many pages have the 8.3 names that DSS can open.
    pub fn suits_dss(&self, pages: usize) -> bool {
        self.page_file(pages.saturating_sub(1)).len() <= "12345678.123".len()
    }

    /// The name of one of the other files.
    pub fn file(&self, extension: &str) -> String {
        format!("{self}.{extension}")
    }
}

impl FromStr for Name {
    type Err = AtlasError;

    fn from_str(name: &str) -> Result<Self, AtlasError> {
        Self::new(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// The number of a page makes a device of `com` too.
fn names_a_device(name: &str) -> bool {
    is_device_name(name) || is_device_name(&format!("{name}1"))
}

/// The ASCII words of `text` in capitals, joined by `_`.
pub(super) fn identifier(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_uppercase().chars().take(LONGEST).collect()
}
