//! Prince of Persia on the host: the game's data files, its pictures, and tools for its levels.
//!
//! [`GameData`] opens the user's own copy of the game: `.DAT` archives, unpacked resources or both.
//! [`paint::Painter`] draws a game, [`story`] what is around it, [`Mixer`] makes their sound, and
//! [`inspect`] checks and maps levels.
//!
//! ```
//! use beamsmith_pop::GameData;
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::create_dir(folder.path().join("levels"))?;
//! std::fs::write(folder.path().join("levels/RES2001.BIN"), [0; 2305])?;
//! let data = GameData::open(folder.path())?;
//! assert_eq!(data.level(1)?.len(), 2305);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod data;
pub mod inspect;
mod levels;
mod mixer;
pub mod paint;
mod session;
pub mod story;
pub mod trace;

pub use data::{DataError, GameData};
pub use levels::{LevelError, Levels, PLAYED_LEVELS, SaveError, read_save};
pub use mixer::Mixer;
pub use session::{Session, Start};
pub use trace::{Trace, TraceError};
