//! What a game costs. Every time is in clocks of 21 MHz.

use beamsmith_game_api::runtime::MemoryUse;
use serde::Serialize;

/// A game's time and memory.
#[derive(Clone, Debug, Serialize)]
pub struct SprinterCosts {
    /// The entries that are in use in the fullest palette.
    pub colours: usize,
    /// The 16 KB pages that the program asks DSS for.
    pub pages: usize,
    /// Those that hold tiles.
    pub tile_pages: usize,
    /// Those that hold backdrops.
    pub backdrop_pages: usize,
    /// Those that hold the panel and the stills.
    pub card_pages: usize,
    /// Those that hold sprites and their code.
    pub sprite_pages: usize,
    /// What fills each kind of memory.
    pub memory: Vec<MemoryUse>,
    /// Each level's costs.
    pub levels: Vec<LevelCost>,
    /// Each sprite's.
    pub sprites: Vec<SpriteCost>,
}

/// What a level's pictures cost at worst.
#[derive(Clone, Debug, Serialize)]
pub struct LevelCost {
    /// Its name.
    pub name: String,
    /// Its width and height in cells.
    pub cells: (u32, u32),
    /// A cell's side in pixels.
    pub tile_size: u32,
    /// How many kinds of cell it has.
    pub tiles: usize,
    /// How far the camera may move in a picture, on each axis, without delaying it.
    pub scroll: u32,
    /// What that costs, if it may move at all.
    pub scroll_tstates: Option<u32>,
    /// Drawing the backdrop and the map, in a level that has one. Its camera may move at any speed.
    pub backdrop_tstates: Option<u32>,
    /// Drawing the foreground over all the sprites, in a level that has one.
    pub foreground_tstates: Option<u32>,
    /// A picture that is drawn from nothing.
    pub cut_tstates: u32,
    /// The most animated cells that can be on screen at once.
    pub animated_cells: u32,
    /// Finding and redrawing them.
    pub animation_tstates: u32,
    /// One line of text, if there is a font.
    pub text_line_tstates: Option<u32>,
    /// Moving and drawing every shot and particle, if the game has any.
    pub speck_tstates: Option<u32>,
    /// Changing a tile and redrawing it, which comes out of the game's time.
    pub tile_change_tstates: Option<u32>,
    /// Each group's limit.
    pub sprites: Vec<(String, u8)>,
    /// The greatest limits in the same proportions that there is time for.
    pub most_that_fits: Vec<(String, u8)>,
    /// All of the renderer's work in a picture.
    pub drawing_tstates: u32,
    /// The time that was asked for game code and sound.
    pub logic_tstates: u32,
    /// The time that they get at least.
    pub game_tstates: u32,
}

/// What a sprite costs.
#[derive(Clone, Debug, Serialize)]
pub struct SpriteCost {
    /// Its name.
    pub name: String,
    /// How many frames it has.
    pub frames: usize,
    /// The blit of each frame, and then of each mirrored frame, when it is wholly on screen.
    pub blit_tstates: Vec<u32>,
    /// Listing and drawing its dearest pose at its dearest place, which is usually across an edge.
    pub draw_tstates: u32,
    /// Erasing it, which only a still camera needs.
    pub erase_tstates: u32,
    /// That pose's place among the sprite's.
    pub dearest_pose: usize,
}
