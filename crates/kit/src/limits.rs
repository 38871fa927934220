//! The sizes past which the kit refuses a game. `docs/limits.md` lists them for users.

/// The most objects in a level of a game that uses the kit.
pub const OBJECTS: usize = 400;

/// The most objects and shots that the kit has awake at once.
pub const AWAKE: usize = 31;

/// The most sorts of pickup, key, door, checkpoint and exit in a level.
pub const TILE_ACTIONS: usize = 14;

/// The most sorts of key in a game.
pub const KEYS: usize = 4;

/// The most cells that one door or one switch changes.
pub const JOB_CELLS: usize = 255;

/// The longest line of any text before it is broken, in bytes: more than fills the largest screen.
pub const TEXT_BYTES: usize = 4096;
