//! The rules of Prince of Persia (DOS 1.0), exact to the tick, and the [`display`] list that draws them.
//!
//! A game is one plain [`State`]. [`State::new_game`] sets it up, [`State::start_level`] hands it a
//! level's file, and [`State::tick`] plays one tick. What is to be heard and shown is then in its fields.
//! [`control`] is the loop around that on every machine, with the [`story`] between the levels.
//!
//! ```
//! use beamsmith_pop_rules::{Keys, LEVEL_BYTES, Setup, State, Tile, level_offset};
//!
//! // One room with a floor along its top row, and no guards.
//! let mut file = [0; LEVEL_BYTES];
//! file[..10].fill(Tile::Floor as u8);
//! file[level_offset::GUARD_POSITIONS..][..24].fill(255);
//! file[level_offset::ROOMS_IN_USE] = 1;
//! file[level_offset::START_ROOM] = 1;
//!
//! let mut state = State::BLANK;
//! state.new_game(&Setup { level: 2, ..Setup::USUAL });
//! state.start_level(&file);
//! for _ in 0..20 {
//!     if state.tick(Keys::RIGHT.into()).needs_level() {
//!         state.start_level(&file);
//!     }
//! }
//! assert!(state.hero.column > 2);
//! ```
//!
//! The crate is also compiled for the Z80. So it has no allocation, recursion, `dyn`, function pointers,
//! floats or formatting, it uses 32 bits only for the random generator, and no level or state can make
//! it panic or hang. The quiz is not here.
//!
//! The rules and their numbers are facts established by SDLPoP, a reconstruction of the game by
//! Dávid Nagy and contributors.
#![no_std]

mod character;
pub mod control;
pub mod display;
mod effects;
pub mod geometry;
mod input;
mod jukebox;
mod level;
mod list;
mod random;
mod rules;
pub mod save;
mod state;
mod stored;
pub mod story;
mod tables;
mod tile;

pub use character::{ALIVE, Activity, Character, Facing, Health, Kind};
pub use effects::{Flash, Message, Sounds, Text};
pub use input::{Command, Input, Keys, Latch, Latches};
pub use jukebox::Jukebox;
pub use level::{LEVEL_BYTES, Level, LevelFile, Link, ParkedGuard, Side, level_offset};
pub use list::List;
pub use state::{
    Animation, Item, Options, Outcome, Overrides, STATE_BYTES, Setup, Sight, Slab, StartSword, State, Telling,
};
pub use tables::{
    frame,
    image_sizes::{hero_image_size, opponent_image_size},
    levels::{Arrival, DEFAULT_SKILL, LEVEL_COUNT, LevelFacts, OpponentArt, SKILL_COUNT, Skill, Tileset},
    poses::{BLANK_POSE, FIGHTER_POSES, FIRST_FIGHTER_FRAME, HERO_POSES, Pose},
    sequences::Sequence,
    sounds::Sound,
};
pub use tile::{COLUMNS, POSITIONS, Place, ROOMS, ROWS, Tile, chomper, door, gate, loose_floor, spikes};
