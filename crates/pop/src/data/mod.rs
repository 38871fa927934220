//! The user's copy of the game: levels, pictures, palettes, sampled sounds and tunes.

mod archive;
mod image;
mod music;
mod packing;
mod sound;
mod source;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use beamsmith_files::{FileError, Outputs};
use beamsmith_pop_rules::{LEVEL_BYTES, LevelFile};

use self::source::{Folder, Source};
pub use self::{
    image::{Art, Image, ImageSet, Palette},
    music::{Instrument, Music, Note, Operator, Tune},
    sound::Sound,
};

const FIRST_LEVEL: u16 = 2000;
const FIRST_SOUND: u16 = 10000;
const INSTRUMENTS: u16 = 1;
const GUARD_PALETTES: u16 = 10;
const VARIANT_PALETTES: u16 = 20;

/// Every archive or folder that is read.
#[rustfmt::skip]
const SOURCES: [&str; 20] = [
    "LEVELS", "PRINCE", "KID", "VDUNGEON", "VPALACE", "GUARD", "GUARD1", "GUARD2", "FAT", "SKEL", "VIZIER",
    "SHADOW", "DIGISND1", "DIGISND2", "DIGISND3", "MIDISND1", "MIDISND2", "TITLE", "PV", "font",
];

/// The game's data is absent or damaged.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum DataError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Art(#[from] beamsmith_art::ArtError),
    #[error(
        "{folder} holds no Prince of Persia data: it needs LEVELS.DAT, KID.DAT and the game's other \
         archives, or folders of unpacked resources with those names"
    )]
    NotTheGame { folder: PathBuf },
    #[error(
        "{folder} holds none of the game's archives or folders, such as LEVELS.DAT or KID, so it is no mod"
    )]
    NotAMod { folder: PathBuf },
    #[error("{folder} lacks {what}: it should be resource {number} of {name}.DAT or of a folder {name}")]
    Missing { folder: PathBuf, what: String, name: &'static str, number: u16 },
    #[error("{place} is damaged: {problem}")]
    Damaged { place: String, problem: String },
    #[error("{first} and {second} differ only in letter case: remove one")]
    Ambiguous { first: PathBuf, second: PathBuf },
}

/// A copy of the game. Resources are read when they are asked for.
#[derive(Debug, Clone)]
pub struct GameData {
    game: PathBuf,
    /// The mod's places to look in, best first.
    mod_folders: Vec<Folder>,
    /// The same for the game.
    folders: Vec<Folder>,
}

impl GameData {
    /// Opens the game in `folder`, or in `folder/data`.
    pub fn open(folder: &Path) -> Result<Self, DataError> {
        Self::open_with_mod(folder, None)
    }

    /// Opens the game, taking whatever `modification` holds in place of the game's own.
    pub fn open_with_mod(game: &Path, modification: Option<&Path>) -> Result<Self, DataError> {
        let mod_folders = modification.map(Folder::with_data).transpose()?.unwrap_or_default();
        let has_data = |folder: &Folder| SOURCES.iter().any(|name| folder.holds(name));
        if let Some(folder) = modification.filter(|_| !mod_folders.iter().any(has_data)) {
            return Err(DataError::NotAMod { folder: folder.into() });
        }
        let data = Self { game: game.into(), mod_folders, folders: Folder::with_data(game)? };
        match data.source("LEVELS")?.is_empty() {
            true => Err(DataError::NotTheGame { folder: game.into() }),
            false => Ok(data),
        }
    }

    /// The file of level `number` (0 to 15).
    pub fn level(&self, number: u8) -> Result<LevelFile, DataError> {
        let id = FIRST_LEVEL + u16::from(number);
        let missing = || self.missing(format!("level {number}"), "LEVELS", id);
        let resource = self.source("LEVELS")?.resource(id, "bin")?.ok_or_else(missing)?;
        // The game's own level 15 lacks the last byte, which nothing reads.
        if !(LEVEL_BYTES - 1..=LEVEL_BYTES).contains(&resource.bytes.len()) {
            let length = resource.bytes.len();
            return Err(resource.damaged(format!("a level has {LEVEL_BYTES} bytes, but this has {length}")));
        }
        let mut file = [0; LEVEL_BYTES];
        file[..resource.bytes.len()].copy_from_slice(&resource.bytes);
        Ok(file)
    }

    /// The seven colour schemes of ordinary guards. Guard colour 1 is the first.
    pub fn guard_palettes(&self) -> Result<Vec<Palette>, DataError> {
        self.palettes(GUARD_PALETTES)
    }

    /// The levels' colour variants, from variant 1. Only version 1.3 and later have any.
    pub fn variant_palettes(&self) -> Result<Vec<Palette>, DataError> {
        self.palettes(VARIANT_PALETTES)
    }

    /// Every sampled sound, with its number. A copy without the `DIGISND` archives has none.
    pub fn sounds(&self) -> Result<Vec<(u8, Sound)>, DataError> {
        Ok(self
            .numbered_sounds(&["DIGISND1", "DIGISND2", "DIGISND3"], |_, bytes| Sound::parse(bytes))?
            .into_iter()
            .collect())
    }

    /// The MIDI tunes and their instruments. A copy without the `MIDISND` archives has no tunes.
    pub fn music(&self) -> Result<Music, DataError> {
        let bank = self.source("PRINCE")?.resource(INSTRUMENTS, "bin")?;
        let bank = Instrument::bank(bank.as_ref().map_or(&[], |resource| &resource.bytes));
        self.numbered_sounds(&["MIDISND1", "MIDISND2"], |number, bytes| Tune::parse(number, bytes, &bank))
    }

    /// Each sound that `parse` takes, from the first of the sources that has it.
    fn numbered_sounds<T>(
        &self,
        names: &[&str],
        parse: impl Fn(u8, &[u8]) -> Result<Option<T>, String>,
    ) -> Result<BTreeMap<u8, T>, DataError> {
        let mut sounds = BTreeMap::new();
        for name in names {
            let source = self.source(name)?;
            for number in 0..=u8::MAX {
                if let Some(resource) = source.resource(FIRST_SOUND + u16::from(number), "bin")?
                    && let Some(sound) =
                        parse(number, &resource.bytes).map_err(|problem| resource.damaged(problem))?
                {
                    sounds.entry(number).or_insert(sound);
                }
            }
        }
        Ok(sounds)
    }

    /// Whether `path` is one of the folders in which the game's or the mod's sources are looked for.
    pub fn is_own_folder(&self, path: &Path) -> bool {
        let Ok(real) = path.canonicalize() else { return false };
        let mut folders = self.mod_folders.iter().chain(&self.folders);
        folders.any(|folder| folder.path().canonicalize().is_ok_and(|own| own == real))
    }

    /// Makes `outputs` refuse to write `path` if that is one of the game's archives or resources.
    pub fn protect(&self, path: &Path, outputs: &mut Outputs) {
        let Ok(real) = path.canonicalize() else { return };
        let name = real.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let numbered = name.strip_prefix("res").is_some_and(|rest| rest.starts_with(char::is_numeric));
        let inside = |folder: &Folder| folder.path().canonicalize().is_ok_and(|root| real.starts_with(root));
        if (numbered || name.ends_with(".dat")) && self.mod_folders.iter().chain(&self.folders).any(inside) {
            outputs.protect(path);
        }
    }

    fn palettes(&self, number: u16) -> Result<Vec<Palette>, DataError> {
        let resource = self.source("PRINCE")?.resource(number, "bin")?;
        let bytes = resource.map(|resource| resource.bytes).unwrap_or_default();
        Ok(bytes.as_chunks().0.iter().map(image::palette).collect())
    }

    fn source(&self, name: &str) -> Result<Source, DataError> {
        Source::open(&self.mod_folders, &self.folders, name)
    }

    fn missing(&self, what: String, name: &'static str, number: u16) -> DataError {
        DataError::Missing { folder: self.game.clone(), what, name, number }
    }
}
