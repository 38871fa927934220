//! The sizes past which input is refused. `docs/limits.md` lists them for users.

/// The largest file that is read, in bytes.
pub const FILE_BYTES: u64 = 256 << 20;

/// The largest scene, replay or other text, in bytes. Once parsed, it takes many times that.
pub const TEXT_BYTES: u64 = 16 << 20;

/// The largest manifest, in bytes.
pub const MANIFEST_BYTES: u64 = 1 << 20;

/// The largest map, tileset or template, in bytes.
pub const TILED_BYTES: u64 = 128 << 20;

/// The longest side of a picture, in pixels.
pub const PICTURE_SIDE: u64 = 65_535;

/// The most pixels in a picture, in all the frames of a sheet, or in all the tilesets of a map.
pub const PICTURE_PIXELS: u64 = 1 << 26;

/// The most pixels that are drawn to flatten an Aseprite file, or the picture of a map.
pub const LAYERED_PIXELS: u64 = 1 << 31;

/// The most pixels in the picture of a map, which is never held whole.
pub const MAP_PICTURE_PIXELS: u64 = 1 << 28;

/// The most frames in a sheet.
pub const SHEET_FRAMES: u64 = 1 << 16;

/// The most tiles in a map's tilesets, and the most elements and attributes in one of its files.
pub const MAP_ELEMENTS: u64 = 1 << 20;

/// The most cells in a map, counting every tile layer.
pub const MAP_CELLS: u64 = 1 << 25;

/// The deepest nesting of groups, elements or properties in a map or an Aseprite file.
pub const ART_NESTING: usize = 64;

/// The most bytes that the compressed parts of one Aseprite file may unpack to.
pub const ART_UNPACKED_BYTES: u64 = 256 << 20;

/// The widest and tallest image in Prince of Persia data, in pixels.
pub const POP_IMAGE_SIDE: u32 = 512;

/// The most ticks in a Prince of Persia trace: about a day of play.
pub const POP_TRACE_TICKS: usize = 1_000_000;

/// The most lines in a Prince of Persia trace, empty ones included.
pub const POP_TRACE_LINES: usize = 3 * POP_TRACE_TICKS;

/// The largest MIDI tune in Prince of Persia data, in bytes: the most that an archive's entry holds.
pub const POP_TUNE_BYTES: usize = 65_535;

/// The longest MIDI tune in Prince of Persia data, in seconds.
pub const POP_TUNE_SECONDS: u32 = 300;

/// The slowest sampled sound in Prince of Persia data, in samples a second. Resampling stretches slow ones.
pub const POP_LOWEST_SAMPLE_RATE: u16 = 1000;

/// The most frames in one atlas, and the most names for runs of them.
pub const ATLAS_FRAMES: usize = 65_535;

/// The most 16 KB pages in one atlas.
pub const ATLAS_PAGES: usize = 255;

/// The most pixels in all the frames of one atlas, before trimming.
pub const ATLAS_PIXELS: usize = 1 << 26;

/// The largest Spectrum tape, in bytes: over five hours of loading.
pub const TAPE_BYTES: usize = 4 << 20;

/// The most pictures in a scene.
pub const SCENE_PICTURES: usize = 10_000;

/// The most frames in an atlas that is compiled to blits.
pub const BLIT_FRAMES: usize = 32_768;

/// The longest side of a frame that is compiled to blits, before trimming.
pub const BLIT_FRAME_SIDE: u16 = 16_384;

/// The longest tune up to its jump back, in ticks: 20 minutes.
pub const TUNE_TICKS: usize = 60_000;

/// How many tunes can be numbered: the title's, one for each level and the user's own.
pub const TUNES: usize = 254;

/// The longest sound effect, in ticks: 10 seconds.
pub const EFFECT_TICKS: usize = 500;

/// How many sound effects a game may have, the kit's among them.
pub const SOUND_EFFECTS: usize = 63;

/// The most pages in a file of blits: what the loader has room to list.
pub const BLIT_FILE_PAGES: usize = 64;

/// The most levels in a project.
pub const LEVELS: usize = 100;

/// The most cells along a side of a level's map.
pub const LEVEL_SIDE: u32 = 256;

/// The most cells in a level's map: one bank of either machine.
pub const LEVEL_CELLS: u32 = 16_384;

/// The most pixels in all the frames of a project's sprites.
pub const SPRITE_PIXELS: usize = 1 << 24;

/// The most sprites in a project.
pub const SPRITES: usize = 127;

/// The most frames in a sprite.
pub const SPRITE_FRAMES: usize = 128;

/// The most pixels along a side of a sprite.
pub const SPRITE_SIDE: u32 = 128;

/// The most frames in the loop of one cell of a level.
pub const TILE_FRAMES: usize = 128;

/// The longest that such a loop can last.
pub const TILE_LOOP_SECONDS: u64 = 600;
