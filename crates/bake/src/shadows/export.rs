//! A shaded map for other engines: as a picture, a Tiled copy or a table.

use std::path::{Path, PathBuf};

use beamsmith_art::{ArtError, Map, NewLayer, Picture, Syntax};
use rustc_hash::FxHashMap;

use super::{LAYER_NAME, Mask, Shading, canvas};

/// The two files of a map with a shadow layer.
#[derive(Clone, Debug)]
pub struct TiledCopy {
    /// The map's text.
    pub text: String,
    /// Where the map expects the picture of its shadow tileset.
    pub tileset_path: PathBuf,
    /// That picture, in which tile n is mask n.
    pub tileset: Picture,
}

impl Shading {
    /// The bytes of a PNG file of the shaded map.
    pub fn to_png(&self, map: &Map) -> Result<Vec<u8>, ArtError> {
        let offset = self.offset(map);
        map.to_png(|band, corner| {
            map.draw(band, corner, 0..self.under, 0);
            // A map that can be drawn is far smaller than an i32.
            let camera = (corner.0 as i32 - offset.0, corner.1 as i32 - offset.1);
            self.shadows.draw_view(&mut canvas(band), camera, self.casters.size, |x, y| self.casts(x, y));
            map.draw(band, corner, self.under..map.layers.len(), 0);
        })
    }

    /// The masks, with a line for each row of cells.
    pub fn to_csv(&self) -> String {
        let mut text = String::new();
        for (n, mask) in (1..).zip(self.masks()) {
            text.extend([
                char::from(b'0' + mask.bits()),
                if n % self.casters.size.0 == 0 { '\n' } else { ',' },
            ]);
        }
        text
    }

    /// A copy of the map, to be saved as `destination`, with a shadow layer in place of any earlier one.
    pub fn to_tiled(&self, map: &Map, destination: &Path, syntax: Syntax) -> Result<TiledCopy, ArtError> {
        let tile_count = Mask::ALL.len() as u32;
        Picture::check_size(destination, (map.tile_width * tile_count).into(), map.tile_height.into())?;
        let image = format!("{}.{LAYER_NAME}.png", destination.file_name().unwrap_or_default().display());
        let (under, offset, cells) = (self.under, self.offset(map), &self.layer_cells(map));
        let layer = NewLayer { name: LAYER_NAME, under, offset, cells, image: &image, tile_count };
        let text = map.copy_with_layer(&layer, destination, syntax);
        Ok(TiledCopy { text, tileset_path: destination.with_file_name(image), tileset: self.tileset(map) })
    }

    /// The shadows keep to the cells of the ground.
    fn offset(&self, map: &Map) -> (i32, i32) {
        map.layers[self.casters.bottom].offset
    }

    /// Each cell's mask, except where the shadow would hang over nothing.
    fn layer_cells(&self, map: &Map) -> Vec<Option<u8>> {
        let mut known = FxHashMap::default();
        let mut has_floor = |x: u32, y: u32| {
            *known.entry(map.shifted_stack(x, y, self.offset(map))).or_insert_with_key(|stack| {
                map.compose(self.split(stack).0, 0).pixels().iter().any(|pixel| pixel[3] != 0)
            })
        };
        let shown = |(n, mask): (u32, Mask)| {
            (mask == Mask::NONE || has_floor(n % map.width, n / map.width)).then_some(mask.bits())
        };
        (0..).zip(self.masks()).map(shown).collect()
    }

    /// Black with the dim as its alpha, made stronger if a group will fade it.
    fn tileset(&self, map: &Map) -> Picture {
        let group = map.group_around(self.under);
        let opacity = group.map_or(1.0, |group| group.opacity * f32::from(group.tint[3]) / 255.0);
        let tiles = Mask::ALL.map(|mask| self.on_white(mask));
        Picture::from_fn(map.tile_width * tiles.len() as u32, map.tile_height, |x, y| {
            let dim = u8::MAX - tiles[(x / map.tile_width) as usize].pixel(x % map.tile_width, y)[0];
            [0, 0, 0, (f32::from(dim) / opacity).round() as u8]
        })
    }
}
