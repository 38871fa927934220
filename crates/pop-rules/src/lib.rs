//! The rules of Prince of Persia (DOS 1.0), exact to the tick.
#![no_std]

mod character;
pub mod display;
mod effects;
pub mod geometry;
mod input;
mod level;
mod list;
mod rules;
pub mod save;
mod state;
mod stored;
mod tables;
mod tile;

pub use character::{ALIVE, Activity, Character, Facing, Health, Kind};
pub use effects::{Flash, Message, Sounds, Text};
pub use input::{Command, Input, Keys, Latch, Latches};
pub use level::{LEVEL_BYTES, Level, LevelFile, Link, ParkedGuard, Side, level_offset};
pub use list::List;
pub use state::{
    Animation, Item, Options, Outcome, Overrides, STATE_BYTES, Setup, Sight, Slab, StartSword, State,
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
