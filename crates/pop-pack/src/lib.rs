//! Prince of Persia for the Sprinter.
//!
//! The programs are the Rust in `z80/`, which uses the same rules and display list as the host does.
//! Its LLVM IR is checked in beside it, and is translated to Z80 code each time a program is packed.

pub mod artwork;
mod error;
pub mod game;
mod painter;
mod program;
mod rooms;

pub use artwork::Artwork;
pub use error::PackError;
pub use painter::PICTURE_TOP;
pub use program::Packed;
pub use rooms::pack_rooms;
