//! The game's numbers: frames, sequences, picture sizes, levels, skills and sounds.
//!
//! They are facts of Prince of Persia (DOS 1.0) as established by SDLPoP, a reconstruction of the
//! game by Dávid Nagy and contributors.

pub(crate) mod assembler;
pub mod frame;
pub(crate) mod image_sizes;
pub(crate) mod levels;
pub(crate) mod poses;
pub(crate) mod sequences;
pub(crate) mod sounds;
