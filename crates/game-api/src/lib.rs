//! What game code sees of a renderer, on either machine.
//!
//! A [`Game`] is the art and maps, ready for a target to compile for its [`Display`].
//! Game code comes as [`Module`]s and
//! reaches the renderer through the labels in [`entry`]. A [`Scene`] is a script that stands in for game
//! code. [`Reference`] answers the same calls on the host, plainly, and every renderer must draw what it
//! draws.
//!
//! ```
//! use beamsmith_game_api::{Module, Home, entry};
//! use beamsmith_z80::prelude::*;
//!
//! let mut code = Code::new();
//! z80! { code;
//!     label entry::GAME_MAIN;
//!     xor A; call entry::ENTER_LEVEL;
//!     ld DE, 16; ld HL, 8; call entry::START_PICTURE;
//!     call entry::SHOW_PICTURE;
//! }
//! let game_code = [Module::new("main", Home::Game, code)];
//! assert!(beamsmith_game_api::refers_to(&game_code, entry::SHOW_PICTURE));
//! ```

mod alphabet;
mod backdrop;
mod card;
mod cues;
mod display;
pub mod effects;
pub mod entry;
mod fonts;
mod game;
pub mod input;
pub mod landmarks;
mod module;
pub mod own_code;
mod phrases;
pub mod probe;
mod reference;
pub mod runtime;
pub mod saves;
mod scene;
mod screenful;
mod specks;
mod table;
mod text;
mod tiles;

pub use alphabet::{Alphabet, CodePage, TextError, encode_text};
pub use backdrop::Backdrop;
pub use beamsmith_events::Event;
pub use card::{Cards, Still, paper_and_ink};
pub use cues::{Cue, Cues};
pub use display::{Display, Gamut, Window};
pub use fonts::{FontError, Typeface};
pub use game::{Game, Level, Pose, Sprite};
pub use module::{Home, Module, defines, needed, refers_to};
pub use phrases::{PhraseFile, Phrasebook};
pub use reference::{Call, Reference};
pub use runtime::Overload;
pub use scene::{Placement, Scene, SceneError, ScenePicture, TileChange};
pub use screenful::Screenful;
pub use specks::{Launch, Specks};
pub use text::Font;
pub use tiles::{Change, NO_TILE, TileFrame, TileKind, TileMap};
