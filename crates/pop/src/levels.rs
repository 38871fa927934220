//! A game's levels held in memory, and the saves that belong to them.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use beamsmith_files::FileError;
use beamsmith_pop_rules::{
    Input, LEVEL_COUNT, LevelFile, Outcome, State,
    save::{DataId, SAVE_BYTES, SaveFault, VERSION},
};

use crate::{DataError, GameData};

/// The levels that a game goes through. Level 0 is the demo's, and 15 the potion quiz's.
pub const PLAYED_LEVELS: RangeInclusive<u8> = 1..=14;

/// Play has reached a level that the data lacks.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct LevelError(String);

/// A saved game cannot be loaded.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum SaveError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path} is not a saved game")]
    NotASave { path: PathBuf },
    #[error("the game saved in {path} has format {found}, and this beamsmith reads formats up to {VERSION}")]
    OtherVersion { path: PathBuf, found: u8 },
    #[error("the game saved in {path} is damaged or cut short")]
    Damaged { path: PathBuf },
    #[error(
        "the game saved in {path} belongs to the levels {}, but these are the levels {}: use the \
         data that it was played with",
        hex::encode(saved),
        hex::encode(present)
    )]
    OtherData { path: PathBuf, saved: DataId, present: DataId },
}

/// The files of all the levels. One that is missing or damaged is an error only once play reaches it.
#[derive(Debug, Clone)]
pub struct Levels {
    files: Vec<Result<LevelFile, LevelError>>,
}

impl Levels {
    /// Reads the levels of a copy of the game.
    pub fn read(data: &GameData) -> Result<Self, DataError> {
        let file = |number| match data.level(number) {
            Ok(file) => Ok(Ok(file)),
            Err(error @ (DataError::Missing { .. } | DataError::Damaged { .. })) => {
                Ok(Err(LevelError(error.to_string())))
            }
            Err(error) => Err(error),
        };
        Ok(Self { files: (0..LEVEL_COUNT).map(file).collect::<Result<_, _>>()? })
    }

    /// Takes each level from a function of its number.
    pub fn from_fn(file: impl FnMut(u8) -> LevelFile) -> Self {
        Self { files: (0..LEVEL_COUNT).map(file).map(Ok).collect() }
    }

    /// The file of a level from 0 to 15.
    pub fn file(&self, number: u8) -> Result<&LevelFile, LevelError> {
        self.files[usize::from(number % LEVEL_COUNT)].as_ref().map_err(Clone::clone)
    }

    /// The name by which saves know these levels: the CRC-32 of levels 1 to 14, high byte first.
    pub fn id(&self) -> DataId {
        let mut crc = flate2::Crc::new();
        PLAYED_LEVELS.flat_map(|number| self.file(number)).for_each(|file| crc.update(file));
        crc.sum().to_be_bytes()
    }

    /// Plays one tick, and starts any level that it calls for.
    #[inline]
    pub fn tick(&self, state: &mut State, input: Input) -> Result<Outcome, LevelError> {
        if state.tick(input).needs_level() {
            state.start_level(self.file(state.level_number)?);
        }
        Ok(state.outcome)
    }

    /// The contents of a save file for a game on these levels.
    pub fn save(&self, state: &State) -> Vec<u8> {
        let mut file = [0; SAVE_BYTES];
        state.save(self.id(), &mut file);
        file.into()
    }

    /// The state in a save file's contents. `path` names it in errors.
    pub fn restore(&self, path: &Path, file: &[u8]) -> Result<Box<State>, SaveError> {
        let mut state = Box::new(State::BLANK);
        let (path, present) = (path.into(), self.id());
        state.restore(present, file).map_err(|fault| match fault {
            SaveFault::NotASave => SaveError::NotASave { path },
            SaveFault::OtherVersion(found) => SaveError::OtherVersion { path, found },
            SaveFault::Damaged => SaveError::Damaged { path },
            SaveFault::OtherData(saved) => SaveError::OtherData { path, saved, present },
        })?;
        Ok(state)
    }
}

/// Reads a game that was saved on these levels.
pub fn read_save(path: &Path, levels: &Levels) -> Result<Box<State>, SaveError> {
    levels.restore(path, &beamsmith_files::read(path)?)
}
