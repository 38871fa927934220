//! What builds have left in an output folder. Each project has a small hidden file there.
//!
//! These are outputs, so they are read straight from the disk and never count as a project's sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use beamsmith_game_api::own_code::Numbers;
use beamsmith_project::manifest::Target;
use serde::{Deserialize, Serialize};

use super::own_code::Binding;

const FORMAT: u32 = 1;
const EXTENSION: &str = "beamsmith";

/// One project's outputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ledger {
    format: u32,
    pub name: String,
    pub machine: String,
    /// Each file but the headers, with its CRC-32.
    pub files: BTreeMap<String, u32>,
    /// What the headers said when they were last written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub headers: Option<Numbers>,
    /// The project's own binary, if that was made against earlier headers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub binary: Option<Binding>,
}

impl Ledger {
    pub fn new(name: &str, target: Target) -> Self {
        let (name, machine) = (name.into(), target.name().into());
        Self { format: FORMAT, name, machine, files: BTreeMap::new(), headers: None, binary: None }
    }

    /// Every ledger in a folder. One that is damaged, or of a later format, vouches for nothing.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let read = |path: PathBuf| {
            let ledger: Self = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
            let is_inside = |name: &String| Path::new(name).file_name() == Some(name.as_ref());
            let is_sound = ledger.format == FORMAT && path == ledger.path(folder);
            (is_sound && ledger.files.keys().all(is_inside)).then_some(ledger)
        };
        paths
            .filter(|path| path.extension() == Some(EXTENSION.as_ref()) && path.is_file())
            .filter_map(read)
            .collect()
    }

    /// Its own file, which some systems could not tell from one in another letter case.
    pub fn path(&self, folder: &Path) -> PathBuf {
        folder.join(format!(".{}-{}.{EXTENSION}", self.name, self.machine).to_lowercase())
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }

    /// Whether one of its files is still as the build wrote it.
    pub fn vouches_for(&self, folder: &Path, name: &str) -> bool {
        let path = folder.join(name);
        let is_as_written = |&crc: &u32| fs::read(&path).is_ok_and(|bytes| crc32fast::hash(&bytes) == crc);
        path.is_file() && self.files.get(name).is_some_and(is_as_written)
    }
}
