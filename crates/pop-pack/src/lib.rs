//! Prince of Persia for the Sprinter.
//!
//! The programs are the Rust in `z80/`, which uses the same rules and display list as the host does.
//! Its LLVM IR is checked in beside it, and is translated to Z80 code each time a program is packed.
//! [`Artwork`] is the game's pictures: atlases for any port, and compiled blits for these programs.
//!
//! ```no_run
//! use beamsmith_pop::{GameData, Levels};
//! use beamsmith_pop_pack::{Artwork, artwork::ShadowColours, game::Game, pack_rooms};
//!
//! let data = GameData::open("prince".as_ref())?;
//! let levels = Levels::read(&data)?;
//! let artwork = Artwork::bake(&data, &levels, ShadowColours::Sixteen)?;
//! std::fs::write("ROOMS.EXE", pack_rooms(&artwork, &levels)?.linked.bytes)?;
//! std::fs::write("PRINCE.EXE", Game::default().pack(&artwork, &data, &levels)?.linked.bytes)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod artwork;
mod error;
pub mod game;
mod page_packing;
mod painter;
mod program;
mod rooms;

pub use artwork::Artwork;
pub use error::PackError;
pub use painter::PICTURE_TOP;
pub use program::Packed;
pub use rooms::pack_rooms;
