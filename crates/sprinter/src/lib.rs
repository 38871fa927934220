//! The Sprinter target.
//!
//! - [`atlas`] packs frames into 16 KB pages, and writes and reads them as files.
//! - [`blit`] compiles an atlas into accelerator code, and has the routines that draw.
//! - [`exe`] writes a program and its pages as one `.EXE` file.
//! - [`export`] gives blits to other people's engines, as a file and the source that draws it.
//! - [`game`] compiles maps, sprites and game code into such a program.
//! - [`hardware`] names the ports and system calls, and [`cost`] says how long code takes.
//!
//! From a picture to the code that draws it:
//!
//! ```
//! use beamsmith_art::Picture;
//! use beamsmith_sprinter::{atlas::Atlas, blit::{Blits, Options}};
//!
//! let ramp = Picture::from_fn(16, 16, |x, _| [x as u8 * 16, 0, 0, 255]);
//! let baked = beamsmith_bake::quantise(&[ramp], &Default::default())?;
//! let atlas = Atlas::pack(&baked.frames, baked.palette, Vec::new())?;
//! assert_eq!(Blits::compile(&atlas, &Options::default())?.pages().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod atlas;
pub mod blit;
pub mod cost;
pub mod exe;
pub mod export;
pub mod game;
pub mod hardware;
mod paged_file;
