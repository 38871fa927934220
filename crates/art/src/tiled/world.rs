//! Tiled's `.world` files, which lay maps side by side. The format is under "Working with Worlds" in its manual.

use std::path::{Path, PathBuf};

use beamsmith_files::{is_folder, limits, list, read_text_within, resolve};
use regex_lite::Regex;
use serde::Deserialize;

use crate::ArtError;

/// A map of a world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldMap {
    /// Its file.
    pub path: PathBuf,
    /// The world's pixel at which the map's origin lies.
    pub position: (i32, i32),
}

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<Listed>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// Places each file beside the world whose name it matches, by the two numbers that it captures.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

/// No position may be further than this from the world's origin, so that any two can be subtracted.
const FARTHEST: f64 = 1e9;

/// Reads a world: the maps that it lists, and then those that its patterns match, in rows from the top.
pub fn read_world(path: &Path) -> Result<Vec<WorldMap>, ArtError> {
    let damaged = |cause: String| ArtError::damaged(path, "Tiled world", cause);
    let text = read_text_within(path, limits::MANIFEST_BYTES)?;
    let file: WorldFile = serde_json::from_str(&text).map_err(|error| damaged(error.to_string()))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut found: Vec<_> =
        file.maps.iter().map(|map| (resolve(folder, &map.file_name), map.x, map.y)).collect();
    for pattern in &file.patterns {
        let beside = list(if is_folder(folder) { folder } else { Path::new(".") })?;
        let names = beside.iter().filter_map(|path| path.file_name()?.to_str());
        for (name, x, y) in pattern.matches(names).map_err(damaged)? {
            if found.iter().all(|known| known.0 != folder.join(name)) {
                found.push((folder.join(name), x, y));
            }
        }
    }
    if found.is_empty() {
        return Err(damaged("it lists no maps, and has no pattern that matches a file beside it".into()));
    }
    let placed = |(path, x, y): (PathBuf, f64, f64)| match x.abs().max(y.abs()) <= FARTHEST {
        true => Ok(WorldMap { path, position: (x.round() as i32, y.round() as i32) }),
        false => Err(damaged(format!("{} lies more than {FARTHEST} pixels from its origin", path.display()))),
    };
    found.into_iter().map(placed).collect()
}

impl Pattern {
    fn matches<'a>(&self, names: impl Iterator<Item = &'a str>) -> Result<Vec<(&'a str, f64, f64)>, String> {
        let fault = |cause: &dyn std::fmt::Display| format!("in the pattern `{}`, {cause}", self.regexp);
        let regex = Regex::new(&self.regexp).map_err(|error| fault(&error))?;
        if regex.captures_len() != 3 {
            return Err(fault(&"there must be two groups in brackets, for x and y"));
        }
        let place = |name: &'a str| {
            let groups = regex.captures(name)?;
            let number = |group| groups.get(group)?.as_str().parse::<i32>().ok().map(f64::from);
            let x = number(1)? * self.multiplier_x.unwrap_or(1.0) + self.offset_x;
            Some((name, x, number(2)? * self.multiplier_y.unwrap_or(1.0) + self.offset_y))
        };
        // A pattern need not reach the end of a name, and so also fits an editor's backup of a map.
        let is_a_map =
            |name: &&str| beamsmith_files::has_extension(Path::new(name), &["tmx", "tmj", "json", "xml"]);
        let mut found: Vec<_> = names.filter(is_a_map).filter_map(place).collect();
        found.sort_by(|a, b| a.2.total_cmp(&b.2).then(a.1.total_cmp(&b.1)));
        Ok(found)
    }
}
