//! What a game made with the kit does once in each picture: its hero, camera, tiles, text and flow.
//!
//! The rules are functions of a [`World`], which holds the [`State`] and the game's [`Settings`], and reaches
//! the map, the screen and the objects. `crates/kit/z80/rules.rs` is the world on a Z80, where the settings
//! become constants as the code is translated. `tests/rules/world.rs` is one on the host.
//!
//! Each module uses only those below it, or on its line:
//!
//! | Modules | What they do |
//! |---|---|
//! | [`flow`], [`directing`] | the title, levels, lives, the pause and the ending; what scripts ask for |
//! | [`play`] | one picture of play |
//! | `scrolling` | keeping the hero in a view that moves by itself |
//! | [`hero`], [`camera`] | running, jumping, climbing, fighting and riding; following that |
//! | [`travel`] | doors and edges that lead to other levels |
//! | [`tiles`] | pickups, doors, switches and checkpoints, and remembering them |
//! | [`text`] | pages, the status bar and signs |
//! | [`World`], [`State`], [`Settings`], [`mechanics`], [`Event`], [`grid`], [`controls`] | the terms that they share |
//!
//! Run `scripts/generate-ir` after any change. On the Z80 a byte is cheap and a word is not, and so is a
//! value that is read from the state where it is needed, against one that is kept across a call.
#![no_std]

pub mod camera;
pub mod controls;
pub mod directing;
pub mod flow;
pub mod grid;
pub mod hero;
pub mod mechanics;
pub mod play;
mod scrolling;
mod settings;
mod state;
pub mod text;
pub mod tiles;
pub mod travel;
mod world;

pub use beamsmith_events::{Event, with_events};
pub use settings::{Following, Role, Settings};
pub use state::{GameState, HeroState, KEY_SORTS, MOST_LIVES, Member, State};
pub use world::{Address, CellFacts, Page, Platform, World};
