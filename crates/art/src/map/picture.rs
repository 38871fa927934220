//! The picture of a whole map.

use beamsmith_files::limits;

use crate::{ArtError, Content, Map, Picture, Region, error::check_limit, png_file::png_from_bands};

impl Map {
    /// The pixels that Tiled's own export shows: the cells, in whole chunks if the map is infinite, and as
    /// far beyond them as any layer is offset.
    pub fn bounds(&self) -> Region {
        let span = |origin: i64, cells: u32, side: u32| {
            let unit = if self.infinite { Self::CHUNK_SIDE } else { 1 };
            let (start, end) = (-origin.rem_euclid(unit), i64::from(cells));
            (start * i64::from(side), (end + (-origin - end).rem_euclid(unit)) * i64::from(side))
        };
        let (left, right) = span(self.origin.0, self.width, self.tile_width);
        let (top, bottom) = span(self.origin.1, self.height, self.tile_height);
        let leaves = self.layers.iter().filter(|layer| !matches!(layer.content, Content::Group));
        leaves.fold(Region { left, top, right, bottom }, |bounds, layer| {
            let (dx, dy) = (i64::from(layer.offset.0), i64::from(layer.offset.1));
            bounds.union(Region { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy })
        })
    }

    /// Refuses a map whose picture would be past the limits on its size.
    pub fn check_picture_size(&self) -> Result<(), ArtError> {
        let bounds = self.bounds();
        let (width, height) = bounds.size();
        check_limit(&self.path, "pixels a side when drawn", width.max(height), limits::PICTURE_SIDE)?;
        check_limit(&self.path, "pixels when drawn", bounds.area(), limits::MAP_PICTURE_PIXELS)
    }

    /// The bytes of a PNG file of [`Map::bounds`], made without ever holding the whole picture. `draw` fills
    /// each clear band in turn, and is told the map's pixel at its top left.
    pub fn to_png(&self, mut draw: impl FnMut(&mut Picture, (i64, i64))) -> Result<Vec<u8>, ArtError> {
        self.check_picture_size()?;
        let bounds = self.bounds();
        let (width, height) = bounds.size();
        check_limit(&self.path, "pixels in all layers", self.layered_pixels(bounds), limits::LAYERED_PIXELS)?;
        Ok(png_from_bands(width.max(1) as u32, height.max(1) as u32, |band, top| {
            draw(band, (bounds.left, bounds.top + i64::from(top)));
        }))
    }

    /// About how many pixels a drawing of `bounds` takes.
    fn layered_pixels(&self, bounds: Region) -> u64 {
        let layers = self.layers.iter().enumerate().filter(|(_, layer)| layer.visible);
        let each = layers.map(|(number, layer)| match &layer.content {
            Content::Tiles(grid) => {
                grid.tiles().map(|cell| self.extent(cell).area().min(bounds.area())).sum()
            }
            Content::Image { .. } => bounds.area(),
            _ => {
                let objects = self.tile_objects(number, bounds).into_iter();
                objects.map(|(object, _)| object.covered().intersection(bounds).area()).sum()
            }
        });
        each.sum()
    }
}
