//! A map of tiles, whatever file it came from.

mod cut;
mod draw;
mod layer;
mod object;
mod picture;
mod placed;
mod properties;
mod scenery;
mod tile;

use std::{collections::BTreeMap, path::PathBuf};

pub use cut::Pieces;
pub use layer::{Cell, Content, Grid, Layer};
pub use object::{Object, Shape};
pub use placed::{Placed, Region};
pub use properties::{Properties, Value};
pub use tile::{AnimationFrame, Image, Rectangle, Tile, TileId, Tileset};

use crate::{ArtError, Blend, Flips, Pixel, enlargement::gcd, tiled::Element};

/// An orthogonal map. Cell (0, 0) and pixel (0, 0) are its top left.
#[derive(Clone, Debug, Default)]
pub struct Map {
    /// The file that it was read from.
    pub path: PathBuf,
    /// Every file that was read for it, its own included.
    pub files: Vec<PathBuf>,
    /// Its width in cells. An infinite map is the smallest rectangle that holds its tiles.
    pub width: u32,
    /// Its height in cells.
    pub height: u32,
    /// A cell's width in pixels.
    pub tile_width: u32,
    /// A cell's height in pixels.
    pub tile_height: u32,
    /// How many cells each of the saved ones has been [`cut`](Map::cut) into.
    pub pieces: Pieces,
    /// Whether it was saved as an infinite map.
    pub infinite: bool,
    /// Tiled's coordinates for cell (0, 0), which differ only in an infinite map.
    pub origin: (i64, i64),
    /// The pixel that is in the middle of the view when no parallax factor moves any layer.
    pub parallax_origin: (f64, f64),
    /// The order in which a layer's cells are drawn.
    pub render_order: RenderOrder,
    /// The colour that Tiled shows behind it. Nothing here draws it.
    pub background: Option<Pixel>,
    /// Its class, or nothing.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Its layers from the bottom up, each group just before its members.
    pub layers: Vec<Layer>,
    /// Its tilesets, and those of its templates.
    pub tilesets: Vec<Tileset>,
    /// Every tile, by [`TileId`].
    pub tiles: Vec<Tile>,
    /// The pictures that the tiles are cut from.
    pub images: Vec<Image>,
    /// The classes to which Tiled's project gives properties.
    pub class_defaults: BTreeMap<String, Properties>,
    /// The tile objects that are drawn with the cells, in drawing order.
    pub(crate) scenery: Vec<scenery::Scenery>,
    /// The first global ID and the tileset of each `tileset` element of the document.
    pub(crate) first_gids: Vec<(u32, usize)>,
    /// The file as it was parsed, for making copies.
    pub(crate) document: Element,
}

/// The order in which cells are drawn, which matters where tiles overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RenderOrder {
    /// Each row is drawn from the right.
    pub leftward: bool,
    /// The rows are drawn from the bottom.
    pub upward: bool,
}

impl Map {
    /// The side of the chunks that Tiled keeps an infinite map in.
    pub(crate) const CHUNK_SIDE: i64 = 16;

    /// A tile of this map.
    pub fn tile(&self, id: TileId) -> &Tile {
        &self.tiles[id.index()]
    }

    /// Fails if a tile cannot be drawn, because a picture that it shows could not be read.
    pub fn check_tile(&self, id: TileId) -> Result<(), ArtError> {
        let mut shown = self.tile(id).animation.iter().map(|frame| frame.tile).chain([id]);
        let fault = shown.find_map(|tile| self.images[self.tile(tile).image].fault.clone());
        fault.map_or(Ok(()), |fault| Err(ArtError::Deferred(fault)))
    }

    /// Fails if anything on a visible layer cannot be drawn.
    pub(crate) fn check_shown(&self) -> Result<(), ArtError> {
        if self.images.iter().all(|image| image.fault.is_none()) {
            return Ok(());
        }
        self.layers.iter().filter(|layer| layer.visible).try_for_each(|layer| match &layer.content {
            Content::Tiles(grid) => grid.tiles().try_for_each(|cell| self.check_tile(cell.tile)),
            Content::Objects { objects, .. } => {
                let shown = objects.iter().filter(|object| object.visible);
                shown.filter_map(|object| object.tile).try_for_each(|cell| self.check_tile(cell.tile))
            }
            Content::Image { tile, .. } => tile.iter().try_for_each(|&tile| self.check_tile(tile)),
            Content::Group => Ok(()),
        })
    }

    /// The tiles that stand in a cell, each with its layer, from the bottom up. Hidden layers are
    /// included, since they often hold a game's meanings. For what is seen there, use [`Map::stack`].
    pub fn cells(&self, x: u32, y: u32) -> impl Iterator<Item = (usize, Cell)> {
        self.layers.iter().enumerate().filter_map(move |(number, layer)| Some((number, layer.cell(x, y)?)))
    }

    /// The objects of every layer, hidden ones included, from the bottom layer up.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(|layer| match &layer.content {
            Content::Objects { objects, .. } => objects.as_slice(),
            _ => &[],
        })
    }

    /// Adds a hidden layer of a class, with a tile of no tileset and no picture in each of these cells.
    pub fn add_marks(&mut self, class: &str, cells: impl IntoIterator<Item = (u32, u32)>) {
        let mark = Cell { tile: TileId(self.tiles.len() as u32), flips: Flips::default() };
        self.tiles.push(Tile::default());
        let mut grid = Grid::new(self.width, self.height);
        cells.into_iter().for_each(|(x, y)| grid.put(x.into(), y.into(), mark, self.extent(mark)));
        self.layers.push(Layer {
            name: class.into(),
            class: class.into(),
            properties: Properties::default(),
            parent: None,
            visible: false,
            opacity: 1.0,
            tint: [u8::MAX; 4],
            blend: Blend::Normal,
            offset: (0, 0),
            parallax: (1.0, 1.0),
            content: Content::Tiles(grid),
        });
    }

    /// Removes the objects that are not wanted.
    pub fn retain_objects(&mut self, is_wanted: impl Fn(&Object) -> bool) {
        for layer in &mut self.layers {
            if let Content::Objects { objects, .. } = &mut layer.content {
                objects.retain(&is_wanted);
            }
        }
    }

    /// Whether a layer is visible, and has a tile, a picture or scenery.
    pub fn shows_anything(&self, layer: usize) -> bool {
        self.layers[layer].visible
            && match &self.layers[layer].content {
                Content::Tiles(grid) => grid.reach.is_some(),
                Content::Objects { .. } => self.scenery.iter().any(|piece| piece.object.layer == layer),
                Content::Image { tile, .. } => tile.is_some(),
                Content::Group => false,
            }
    }

    /// Takes away a layer's tiles, picture or scenery. Its other objects stay.
    pub fn clear_layer(&mut self, layer: usize) {
        self.scenery.retain(|piece| piece.object.layer != layer);
        if !matches!(self.layers[layer].content, Content::Objects { .. }) {
            self.layers[layer].content = Content::Group;
        }
    }

    /// A layer's name after those of the groups around it, as `house/walls`.
    pub fn layer_path(&self, layer: usize) -> String {
        let Layer { name, parent, .. } = &self.layers[layer];
        parent.map_or_else(|| name.clone(), |group| format!("{}/{name}", self.layer_path(group)))
    }

    /// The factor by which the cells and all the tiles' pictures are enlarged, or 1.
    pub fn enlargement(&self) -> u32 {
        let cell = gcd(self.tile_width, self.tile_height);
        let side = self.images.iter().fold(cell, |side, image| gcd(side, image.picture.block_side()));
        if side == cell { 1 } else { side }
    }

    /// Tiled's coordinates for pixel (0, 0).
    pub fn origin_in_pixels(&self) -> (i64, i64) {
        (self.origin.0 * i64::from(self.tile_width), self.origin.1 * i64::from(self.tile_height))
    }
}
