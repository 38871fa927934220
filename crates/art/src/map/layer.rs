//! Layers and their cells.

use crate::{Blend, Flips, Object, Pieces, Pixel, Properties, Region, TileId};

/// A layer or a group. Visibility, opacity, tint, offset and parallax include those of the groups around it.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// Its class, or nothing.
    pub class: String,
    /// Its own custom properties.
    pub properties: Properties,
    /// The place in [`Map::layers`](crate::Map::layers) of the group that holds it.
    pub parent: Option<usize>,
    /// Whether it is shown.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// What its pixels are multiplied by.
    pub tint: Pixel,
    /// How it combines with the layers beneath.
    pub blend: Blend,
    /// How far it is moved, in pixels.
    pub offset: (i32, i32),
    /// How far it moves across and down when the view moves by a pixel.
    pub parallax: (f64, f64),
    /// What it holds.
    pub content: Content,
}

/// What a layer holds.
#[derive(Clone, Debug)]
pub enum Content {
    /// A tile or nothing for each cell of the map.
    Tiles(Grid),
    /// Objects.
    Objects {
        /// The objects, in the file's order.
        objects: Vec<Object>,
        /// Whether those further down cover the others, whatever their order.
        drawn_by_height: bool,
    },
    /// One picture.
    Image {
        /// The picture, if one was chosen.
        tile: Option<TileId>,
        /// Whether it repeats across, and down.
        repeat: (bool, bool),
    },
    /// The layers that name it as their parent.
    Group,
}

impl Layer {
    /// The cells, if this is a tile layer.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.content {
            Content::Tiles(grid) => Some(grid),
            _ => None,
        }
    }

    /// The tile in a cell, if this is a tile layer and has one there.
    pub fn cell(&self, x: u32, y: u32) -> Option<Cell> {
        self.grid()?.get(x, y)
    }

    /// Whether it is visible and not a group.
    pub fn is_drawn(&self) -> bool {
        self.visible && !matches!(self.content, Content::Group)
    }
}

/// A tile as a cell or an object holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The tile.
    pub tile: TileId,
    /// How it is turned.
    pub flips: Flips,
}

impl Cell {
    /// The number and the flips in one of Tiled's global IDs. Bit 28 is for hexagonal maps.
    pub(crate) fn split_gid(gid: u32) -> (u32, Flips) {
        let [horizontal, vertical, diagonal] = [31, 30, 29].map(|bit| gid >> bit & 1 != 0);
        (gid & 0x0FFF_FFFF, Flips { horizontal, vertical, diagonal })
    }

    /// As a global ID, if the map's tiles were one tileset.
    fn packed(self) -> u32 {
        let Flips { horizontal, vertical, diagonal } = self.flips;
        u32::from(horizontal) << 31
            | u32::from(vertical) << 30
            | u32::from(diagonal) << 29
            | (self.tile.0 + 1)
    }
}

/// The cells of a tile layer.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    width: u32,
    height: u32,
    cells: Vec<u32>,
    /// How many of the map's cells each of those covers, across and down.
    pub(crate) pieces: Pieces,
    /// All the pixels that any of its tiles covers, measured from that tile's cell.
    pub(crate) reach: Option<Region>,
}

impl Grid {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        Self { width, height, cells: vec![0; width as usize * height as usize], ..Self::default() }
    }

    /// The tile in a cell. There is none outside the map.
    pub fn get(&self, x: u32, y: u32) -> Option<Cell> {
        self.uncut(x / self.pieces.across, y / self.pieces.down)
    }

    /// The tile in a cell of the grid as it was saved.
    pub(crate) fn uncut(&self, x: u32, y: u32) -> Option<Cell> {
        let (number, flips) = Cell::split_gid(self.cells[self.position(x, y)?]);
        Some(Cell { tile: TileId(number.checked_sub(1)?), flips })
    }

    /// Every tile that the layer holds, in rows from the top.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).filter_map(move |x| self.uncut(x, y)))
    }

    /// Fills a cell, if it is inside, with a tile that covers `extent`.
    pub(crate) fn put(&mut self, x: i64, y: i64, cell: Cell, extent: Region) {
        if let Some(position) =
            x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| self.position(x, y))
        {
            self.cells[position] = cell.packed();
            self.reach = Some(self.reach.map_or(extent, |reach| reach.union(extent)));
        }
    }

    fn position(&self, x: u32, y: u32) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }
}
