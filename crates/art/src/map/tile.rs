//! Tiles and tilesets.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use crate::{ArtError, Picture, Properties};

/// One of a map's tiles, from any of its tilesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(pub u32);

impl TileId {
    /// Its place in [`Map::tiles`](crate::Map::tiles).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A picture that tiles are cut from.
#[derive(Clone, Debug)]
pub struct Image {
    /// Its file.
    pub path: PathBuf,
    /// Its pixels, with the tileset's transparent colour cleared.
    pub picture: Picture,
    /// Its width and height. If it could not be read, they are what its tileset states.
    pub size: (u32, u32),
    /// Why it has no pixels, if it could not be read.
    pub fault: Option<Arc<ArtError>>,
}

impl Image {
    pub(crate) fn whole(&self) -> Rectangle {
        Rectangle { x: 0, y: 0, width: self.size.0, height: self.size.1 }
    }
}

/// A part of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the top left and the size, in pixels")]
pub struct Rectangle {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// A set of tiles, cut from one picture or collected from many.
#[derive(Clone, Debug, Default)]
pub struct Tileset {
    /// Its name.
    pub name: String,
    /// Its class, or nothing.
    pub class: String,
    /// The file that describes it: its own, or the map's.
    pub path: PathBuf,
    /// Its custom properties.
    pub properties: Properties,
    /// Its tiles, by the IDs that Tiled shows.
    pub tiles: BTreeMap<u32, TileId>,
    /// One more than its highest ID. If it could not be read, this is the room that the map leaves for it.
    pub count: u32,
    /// Why it, or its picture, could not be read.
    pub fault: Option<Arc<ArtError>>,
    /// The point by which objects that show its tiles are placed, in fractions of their size.
    pub object_anchor: (f64, f64),
    /// How far its tiles are drawn from their places, in their own pixels.
    pub offset: (i32, i32),
    /// Whether a tile keeps its proportions, in the middle of a box of another shape.
    pub keeps_shape: bool,
}

impl Tileset {
    /// Where one of its tiles is drawn in a box of `size`: its top left from the box's, and its size.
    pub(crate) fn fit(&self, tile: Rectangle, size: (f64, f64)) -> [(f64, f64); 2] {
        let natural = (f64::from(tile.width), f64::from(tile.height));
        let (across, down) = (size.0 / natural.0, size.1 / natural.1);
        let drawn = match self.keeps_shape {
            true if across < down => (size.0, natural.1 * across),
            true => (natural.0 * down, size.1),
            false => size,
        };
        let left = (size.0 - drawn.0) / 2.0 + f64::from(self.offset.0) * drawn.0 / natural.0;
        let top = (size.1 - drawn.1) / 2.0 + f64::from(self.offset.1) * drawn.1 / natural.1;
        [(left, top), drawn]
    }
}

/// A tile, or the picture of an image layer.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// Its place in [`Map::tilesets`](crate::Map::tilesets). An image layer's picture has none.
    pub tileset: Option<usize>,
    /// The ID that Tiled shows.
    pub id: u32,
    /// Its class or type, or nothing.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The tiles that show in its place, in a loop. Empty if it is still.
    pub animation: Vec<AnimationFrame>,
    /// Its picture's place in [`Map::images`](crate::Map::images).
    pub image: usize,
    /// Its part of that picture.
    pub area: Rectangle,
    /// The width and height at which it is drawn.
    pub size: (u32, u32),
    /// How far it is drawn from its cell's bottom left.
    pub offset: (i32, i32),
}

/// One step of a tile's animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnimationFrame {
    /// The tile whose picture shows.
    pub tile: TileId,
    /// For how long.
    pub duration_ms: u32,
}

impl Tile {
    /// The tile whose picture shows at a time, if this one is animated.
    pub fn frame_at(&self, time_ms: u64) -> Option<TileId> {
        let period: u64 = self.animation.iter().map(|frame| u64::from(frame.duration_ms)).sum();
        let (time, mut end) = (time_ms % period.max(1), 0);
        let current = self.animation.iter().find(|frame| {
            end += u64::from(frame.duration_ms);
            time < end
        });
        current.or(self.animation.first()).map(|frame| frame.tile)
    }
}
