//! What can be wrong with the kit's settings or a map's meanings.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use beamsmith_files::suggest;

/// A fault, with a way out if one is known.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct KitError {
    /// Where it is.
    pub place: Place,
    /// What is wrong.
    pub problem: String,
    /// What would be right, or nothing.
    pub advice: String,
}

/// Where a fault is.
#[derive(Clone, Debug)]
pub enum Place {
    /// At a key of the manifest, such as `kit.hero.speed`.
    Key(String),
    /// In a map or a tileset.
    File {
        /// The file.
        path: PathBuf,
        /// The tile, object or cell.
        part: String,
    },
}

impl Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Key(key) => write!(f, "`{key}`"),
            Self::File { path, part } if part.is_empty() => write!(f, "{}", path.display()),
            Self::File { path, part } => write!(f, "{}, {part}", path.display()),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, KitError>;

impl Place {
    /// The manifest's `[kit]` table.
    pub(crate) fn kit() -> Self {
        Self::Key("kit".into())
    }

    /// A key of this table, or a property of this tile or object.
    pub(crate) fn key(&self, name: &str) -> Self {
        match self {
            Self::Key(table) => Self::Key(format!("{table}.{name}")),
            Self::File { path, part } => Self::File { path: path.clone(), part: format!("{part}, `{name}`") },
        }
    }

    pub(crate) fn error(&self, problem: impl Into<String>, advice: impl Into<String>) -> KitError {
        KitError { place: self.clone(), problem: problem.into(), advice: advice.into() }
    }

    /// A name that is none of the `known` ones.
    pub(crate) fn unknown(&self, what: &str, name: &str, known: &[&str]) -> KitError {
        self.error(format!("there is no {what} `{}`", name.escape_debug()), suggest(name, known))
    }

    /// The value, if it is in range.
    pub(crate) fn within<T: PartialOrd + Display>(&self, value: T, range: RangeInclusive<T>) -> Result<T> {
        match range.contains(&value) {
            true => Ok(value),
            false => Err(self.error(format!("{value} is not from {} to {}", range.start(), range.end()), "")),
        }
    }
}

/// A name in the form in which names are compared: `One Way`, `one-way` and `one_way` are the same.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}
