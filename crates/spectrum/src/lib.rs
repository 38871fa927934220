//! Generates the 64x48 renderer for the ZX Spectrum 128, and the tape that carries it.
//!
//! Each attribute is two pixels, and showing the two screens by turns doubles the rows. That takes 24
//! switches a frame, each in the 100 T between two lines, while the same processor draws the next picture.
//! [`compile`] turns tiles into tables and sprites into code, computes where every switch goes on each
//! [`Family`] of machine, and says what does not fit. `docs/renderer.md` describes the design.
//!
//! ```
//! use beamsmith_art::Picture;
//! use beamsmith_game_api::{Game, Level, Scene, TileFrame, TileKind, TileMap};
//! use beamsmith_spectrum::{Hue, Look, Packer, Settings, compile, display};
//! use beamsmith_z80::TStates;
//!
//! let picture = Picture::from_fn(8, 8, |x, y| Hue::new((x ^ y) as u8).colour(true).opaque());
//! let kinds = vec![TileKind { frames: vec![TileFrame { picture, front: None, duration: 1 }], number: 0, meaning: 0, action: 0, changes: vec![] }];
//! let map = TileMap { width: 8, height: 6, tile_size: 8, cells: vec![0; 48], kinds, shadow_step: (1, 1) };
//! let level = Level { name: "one".into(), map, backdrop: None, sprites: vec![], poses: [].into(), limits: vec![], logic: TStates(24_000) };
//! let (sprites, groups, scene) = (vec![], vec![], Some(Scene::still()));
//! let game = Game { display: display(Look::default()), sprites, groups, levels: vec![level], font: None, cards: Default::default(), screen_effects: Default::default(), specks: Default::default(), scene };
//!
//! let mut packer = Packer::default();
//! let compiled = compile(&game, &[], Settings { bright: true, border: Hue::new(0), sound: None }, &mut packer)?;
//! assert!(compiled.tape("plaid", None, &mut packer)?.to_bytes().len() < 9_000);
//! # Ok::<(), beamsmith_spectrum::SpectrumError>(())
//! ```

mod art;
mod attempt;
mod beam;
mod budget;
mod buffer;
mod colour;
mod compile;
mod delay;
mod design;
mod display;
mod error;
pub mod labels;
mod layout;
mod loader;
mod memory;
mod pack;
mod plan;
mod renderer;
pub mod report;
mod runtime;
mod sprites;
mod tiles;

pub use beam::{MARGIN, switches};
pub use buffer::{PITCH as BUFFER_PITCH, TILE as TILE_SIZE};
pub use colour::Hue;
pub use compile::{Compiled, Settings, compile};
pub use display::{Look, display};
pub use error::{Memory, SpectrumError};
pub use memory::{Family, VECTORS};
pub use pack::Packer;
pub use runtime::STACK_BYTES;
pub use sprites::Form;
