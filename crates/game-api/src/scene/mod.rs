//! Scenes: looping scripts that place the camera and the sprites picture by picture.

mod effects;
mod launches;
mod read;
mod rows;
mod writing;

use std::path::PathBuf;

use crate::{Call, Pose};

/// A script of at least one picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// Its pictures, in order.
    pub pictures: Vec<ScenePicture>,
}

/// One picture of a scene.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScenePicture {
    /// The level that it shows.
    pub level: usize,
    /// Whether that level is entered afresh first.
    pub enters: bool,
    /// The map pixel at its top left.
    pub camera: (u32, u32),
    /// The tiles that change before it.
    pub tiles: Vec<TileChange>,
    /// The changes of still, of text and of screen effects before it.
    pub writing: Vec<Call>,
    /// The shots and particles that set off before it.
    pub launches: Vec<crate::Launch>,
    /// The sprites that are on screen, the lowest first.
    pub sprites: Vec<Placement>,
    /// How many rows of the file describe it.
    pub rows: usize,
}

/// A sprite on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// How it looks.
    pub pose: Pose,
    /// The column of its left edge.
    pub x: i32,
    /// The row of its top edge.
    pub y: i32,
}

/// A new tile for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileChange {
    /// The cell's column.
    pub column: u8,
    /// The cell's row.
    pub row: u8,
    /// The tile's number.
    pub number: u16,
}

/// A fault in a scene's file.
#[derive(Debug, thiserror::Error)]
#[error("{path}, line {line}: {problem}")]
pub struct SceneError {
    /// The file.
    pub path: PathBuf,
    /// The line, counting from 1.
    pub line: u64,
    /// What is wrong, and what would be right.
    pub problem: String,
}

impl Scene {
    /// A scene that shows the first level's top left corner, for a project with nothing else to show.
    pub fn still() -> Self {
        Self { pictures: vec![ScenePicture::default()] }
    }

    /// Whether it has text.
    pub fn prints(&self) -> bool {
        self.pictures
            .iter()
            .flat_map(|picture| &picture.writing)
            .any(|call| !matches!(call, Call::ShowStill(_) | Call::Effect(_)))
    }
}

impl ScenePicture {
    /// The calls that game code would make to show it.
    pub fn calls(&self) -> impl Iterator<Item = Call> {
        let change = |&TileChange { column, row, number }| Call::ChangeTile { column, row, number };
        let (x, y) = self.camera;
        (self.enters.then_some(Call::EnterLevel(self.level)).into_iter())
            .chain(self.tiles.iter().map(change))
            .chain(self.writing.iter().cloned())
            .chain(self.launches.iter().copied().map(Call::Launch))
            .chain([Call::StartPicture { x: x as i32, y: y as i32 }])
            .chain(self.sprites.iter().copied().map(Call::Draw))
            .chain([Call::ShowPicture])
    }
}
