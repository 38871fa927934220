//! A Sprinter game's saves, which pass between its disk and a folder of the host's.

use std::path::{Path, PathBuf};

use beamsmith_files::{FileError, list, read};
use beamsmith_game_api::saves::SAVE_EXTENSION;
use beamsmith_machine::sprinter::Disk;

/// The folder, and the disk as it was when the two last had the same saves.
pub(crate) struct Saves {
    folder: PathBuf,
    known: Disk,
}

/// A name that the host would take for a path is none.
fn is_save(name: &str) -> bool {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "_-".contains(character);
    name.split_once('.').is_some_and(|(stem, end)| end == SAVE_EXTENSION && stem.chars().all(is_plain))
}

impl Saves {
    /// Puts the saves that a folder has, if it is there, on a disk.
    pub fn open(folder: &Path, disk: &mut Disk) -> Result<Self, FileError> {
        let searched = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        for path in list(searched).unwrap_or_default() {
            if let Some(name) = path.file_name().and_then(|name| name.to_str()).filter(|name| is_save(name)) {
                disk.insert(name, read(&path)?);
            }
        }
        Ok(Self { folder: folder.into(), known: disk.clone() })
    }

    /// The path and the contents of each save that has changed since the last call.
    pub fn take_changes(&mut self, disk: &Disk) -> Vec<(PathBuf, Vec<u8>)> {
        let mut changes = Vec::new();
        for name in disk.names().filter(|name| is_save(name)) {
            if let Some(contents) = disk.get(name).filter(|&contents| self.known.get(name) != Some(contents))
            {
                self.known.insert(name, contents.into());
                changes.push((self.folder.join(name), contents.into()));
            }
        }
        changes
    }
}
