//! Why a game cannot be compiled for the Sprinter.

use beamsmith_game_api::runtime::NoRoom;
use beamsmith_game_api::{Game, Overload};

use super::MOST_CELLS;
use super::runtime::text;
use crate::atlas::AtlasError;
use crate::blit::BlitError;
use crate::exe::ExeError;

/// What a level's picture spends on all but its sprites, in clocks.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Scenery {
    pub level: usize,
    /// The whole picture's time.
    pub picture: u32,
    pub scrolling: Option<u32>,
    /// Drawing the backdrop and the map afresh, which takes the place of scrolling and animation.
    pub backdrop: Option<u32>,
    /// Covering the sprites, as far as that does not depend on how many they are.
    pub foreground: u32,
    pub animation: u32,
    pub animated_cells: u32,
    /// Moving and drawing every shot and particle.
    pub specks: u32,
    pub text: u32,
}

/// Why a game cannot be compiled for the Sprinter.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum GameError {
    #[error("the sprites and the game's time of level {} do not fit in a picture", .0.level + 1)]
    Overload(Overload, Scenery),
    #[error("the map and the text of level {} do not fit in a picture, even with no sprites", .0.level + 1)]
    Scenery(Scenery),
    #[error("the map of level {name} has {cells} cells, past the Sprinter's limit of {MOST_CELLS}")]
    MapTooLarge { level: usize, name: String, cells: usize },
    /// With what would take less.
    #[error("{0}")]
    NoRoom(NoRoom, &'static str),
    #[error("the Sprinter's tiles are 8 or 16 pixels a side, and these are {0}")]
    TileSize(u32),
    #[error("the Sprinter's text needs a font of 8x8 pixels, and this one is {0}x{1}")]
    FontSize(u32, u32),
    #[error("the tiles of level `{0}` have over 256 different pairs of a meaning and a timing of animation")]
    TooManyClasses(String),
    #[error("the art has {0} colours, and the palette holds 255")]
    TooManyColours(usize),
    #[error(transparent)]
    Atlas(#[from] AtlasError),
    #[error(transparent)]
    Blit(#[from] BlitError),
    #[error(transparent)]
    Exe(#[from] ExeError),
}

/// Refuses sizes that the renderer does not have.
pub fn check(game: &Game) -> Result<(), GameError> {
    let side = u32::from(text::SIDE);
    if let Some(font) =
        game.font.as_ref().filter(|font| text::covers_view(game) && (font.width, font.height) != (side, side))
    {
        return Err(GameError::FontSize(font.width, font.height));
    }
    game.levels.iter().enumerate().try_for_each(|(number, level)| {
        match (level.map.tile_size, level.map.cells.len()) {
            (8 | 16, ..=MOST_CELLS) => Ok(()),
            (8 | 16, cells) => Err(GameError::MapTooLarge { level: number, name: level.name.clone(), cells }),
            (side, _) => Err(GameError::TileSize(side)),
        }
    })
}
