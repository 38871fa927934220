//! The sizes past which the kit refuses a game. `docs/limits.md` lists them for users.

/// The most objects in a level of a game that uses the kit.
pub const OBJECTS: usize = 400;

/// The most objects and shots that the kit has awake at once.
pub const AWAKE: usize = 31;

/// The most sorts of pickup, key, door, gate, checkpoint and exit in a level.
pub const TILE_ACTIONS: usize = 255;

/// The most sorts of key in a game.
pub const KEYS: usize = beamsmith_kit_rules::KEY_SORTS;

/// The most cells that one door or one switch changes.
pub const JOB_CELLS: usize = 255;

/// The longest line of any text before it is broken, in bytes: more than fills the largest screen.
pub const TEXT_BYTES: usize = 4096;

/// The most classes of object that a game's manifest and script have between them.
pub const CLASSES: usize = 250;

/// The longest side, in pixels, of an actor's box.
pub const ACTOR_SIDE: i32 = 240;

/// The most places at which doors, edges and scripts can bring the hero into one level.
pub const ENTRANCES: usize = 256;
/// The pressure plates of one gate, all of which one picture may look at.
pub const PLATES: usize = 8;
