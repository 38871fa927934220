//! The tree that a Tiled file of either syntax becomes.

use std::{path::Path, str::FromStr};

use beamsmith_files::{FileError, Wanted, foreign, limits, not_wanted};

use super::{json_in, xml};
use crate::ArtError;

/// What is wrong with a Tiled file, before the file's name is added.
#[derive(Debug)]
pub(crate) enum Fault {
    Invalid(String),
    PastLimit(&'static str, u64),
    /// A fault that already names its file.
    Named(ArtError),
}

impl Fault {
    pub fn in_file(self, path: &Path) -> ArtError {
        match self {
            Self::Invalid(cause) => ArtError::damaged(path, "Tiled", cause),
            Self::PastLimit(what, limit) => ArtError::PastLimit { path: path.into(), what, limit },
            Self::Named(error) => error,
        }
    }

    /// Says which part of the file is invalid.
    pub fn within(self, part: impl std::fmt::Display) -> Self {
        match self {
            Self::Invalid(cause) => Self::Invalid(format!("{part}: {cause}")),
            other => other,
        }
    }
}

impl From<ArtError> for Fault {
    fn from(error: ArtError) -> Self {
        Self::Named(error)
    }
}

pub(super) fn invalid(cause: impl ToString) -> Fault {
    Fault::Invalid(cause.to_string())
}

/// A count that may not pass its limit.
pub(super) struct Budget {
    what: &'static str,
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn new(what: &'static str, limit: u64) -> Self {
        Self { what, limit, spent: 0 }
    }

    pub fn elements() -> Self {
        Self::new("tiles, objects, attributes and other elements", limits::MAP_ELEMENTS)
    }

    pub fn spend(&mut self, count: u64) -> Result<(), Fault> {
        self.spent = self.spent.saturating_add(count);
        if self.spent > self.limit { Err(Fault::PastLimit(self.what, self.limit)) } else { Ok(()) }
    }
}

pub(super) fn check_depth(depth: usize) -> Result<(), Fault> {
    Budget::new("levels of nesting", limits::ART_NESTING as u64).spend(depth as u64)
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
    pub name: String,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Attribute {
    pub key: String,
    pub value: String,
    /// The value is JSON that was not a string, and goes back into JSON as it is.
    pub literal: bool,
}

/// The name under which an XML comment is kept.
pub(super) const COMMENT: &str = "!--";

impl Element {
    /// Reads a file whose root must be `root`.
    pub fn read(path: &Path, root: &str) -> Result<Self, ArtError> {
        let bytes = beamsmith_files::read_within(path, limits::TILED_BYTES)?;
        let text = match beamsmith_files::decode_text(path, &bytes) {
            Err(FileError::Foreign { .. }) => return Err(not_wanted(path, &bytes, Wanted::Map).into()),
            text => text?,
        };
        let parsed = match text.trim_start().as_bytes().first() {
            Some(b'<') => xml::parse(&text),
            Some(b'{') => json_in::parse(&text, root),
            _ => return Err(not_wanted(path, &bytes, Wanted::Map).into()),
        };
        // Other editors write XML and JSON too, but give no tile's size where Tiled does.
        let is_tiled = |element: &Self| {
            element.name == root && (element.get("tilewidth").is_some() || root == "template")
        };
        if let Some(refusal) =
            foreign(path, &bytes, Wanted::Map).filter(|_| !parsed.as_ref().is_ok_and(is_tiled))
        {
            return Err(refusal.into());
        }
        match parsed.map_err(|fault| fault.in_file(path))? {
            element if element.name == root => Ok(element),
            element => Err(invalid(format!("it holds a {}, not a {root}", element.name)).in_file(path)),
        }
    }

    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, value);
        self
    }

    pub fn with_child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        let attribute = Attribute { key: key.into(), value: value.to_string(), literal: false };
        match self.attributes.iter_mut().find(|old| old.key == key) {
            Some(old) => *old = attribute,
            None => self.attributes.push(attribute),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|attribute| attribute.key == key)
            .map(|attribute| attribute.value.as_str())
    }

    /// An attribute's text, or nothing.
    pub fn string(&self, key: &str) -> String {
        self.get(key).unwrap_or_default().into()
    }

    /// Tiled has called this both "class" and "type".
    pub fn class(&self) -> Option<&str> {
        [self.get("class"), self.get("type")].into_iter().flatten().find(|class| !class.is_empty())
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key).map(|value| !matches!(value.trim(), "0" | "false"))
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Fault> {
        let Some(text) = self.get(key).map(str::trim) else { return Ok(None) };
        // Other editors write whole numbers as 16.0.
        let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
        match number.and_then(|number| number.to_string().parse().ok()) {
            None => Err(invalid(format!("a {}'s {key} cannot be {text:?}", self.name))),
            number => Ok(number),
        }
    }

    pub fn required<T: FromStr>(&self, key: &str) -> Result<T, Fault> {
        self.number(key)?.ok_or_else(|| invalid(format!("a {} has no {key}", self.name)))
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn is_layer(&self) -> bool {
        matches!(self.name.as_str(), "layer" | "objectgroup" | "imagelayer" | "group")
    }

    /// The points of a polygon or a polyline.
    pub fn points(&self) -> Result<Vec<(f64, f64)>, Fault> {
        let point = |text: &str| {
            let (x, y) = text.split_once(',')?;
            Some((x.parse().ok()?, y.parse().ok()?))
        };
        let points = self.get("points").unwrap_or_default().split_whitespace().map(point);
        points.collect::<Option<_>>().ok_or_else(|| invalid(format!("a {}'s points are wrong", self.name)))
    }
}
