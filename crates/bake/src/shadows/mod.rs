//! Shadows on a whole map: which cells cast, where the shadows lie, and what the shaded cells look like.
//!
//! [`Shading::new`] applies [`Settings`] to a map. The result gives each cell's [`Mask`], the picture of a
//! shaded cell in full colour or in the Spectrum's, and the whole map as a picture, a Tiled copy or a table.

mod casters;
mod export;
mod pattern;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use beamsmith_art::{Map, Picture, Pixel, Placed, TileId};
use beamsmith_shade::{Canvas, Shadows};
pub use beamsmith_shade::{Dim, Light, Mask};
use casters::Casters;
pub use casters::PROPERTY;
pub use export::TiledCopy;
pub use pattern::Pattern;
pub use settings::{SettingError, Settings, parse_dim, parse_light};

/// The name of the layer and the tileset that a shaded copy gains.
const LAYER_NAME: &str = "shadows";

/// The settings do not suit the map.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum ShadowError {
    #[error("{path} has no layer {name:?}; its layers are {layers}")]
    UnknownLayer { path: PathBuf, name: String, layers: String },
    #[error(
        "nothing in {path} casts a shadow: name a caster layer that has tiles, or give tiles the property \
         casts_shadow; its layers are {layers}"
    )]
    NoCaster { path: PathBuf, layers: String },
    #[error("{path}: the casts_shadow of {owner} must be true or false")]
    NotAFlag { path: PathBuf, owner: String },
    #[error("shadows cannot lie both under one layer and over another: give only one")]
    TwoPlaces,
    #[error("{path}: {cause}")]
    Style { path: PathBuf, cause: beamsmith_shade::Error },
}

/// The shadows of one map. Every method that takes a map must be given that one.
#[derive(Clone, Debug)]
pub struct Shading {
    shadows: Shadows,
    casters: Casters,
    /// The first layer that stays lit.
    under: usize,
    settings: Settings,
}

impl Shading {
    /// Finds the casters and the shadows' place. A shadow layer from an earlier shading is hidden, so that
    /// nothing is darkened twice.
    pub fn new(map: &mut Map, settings: &Settings) -> Result<Self, ShadowError> {
        for layer in &mut map.layers {
            layer.visible &= !layer.properties.is_generated(LAYER_NAME);
        }
        let tile = (map.tile_width as u16, map.tile_height as u16);
        let shadows = Shadows::new(tile, settings.depth_for(tile), settings.dim, settings.light)
            .map_err(|cause| ShadowError::Style { path: map.path.clone(), cause })?;
        let casters = Casters::find(map, &settings.caster_layers)?;
        let under = casters.first_lit_layer(map, settings)?;
        Ok(Self { shadows, casters, under, settings: settings.clone() })
    }

    /// The place in [`Map::layers`] of the first layer that stays lit. It may be past the last.
    pub fn first_lit_layer(&self) -> usize {
        self.under
    }

    /// Whether a cell casts, in the map as it was saved.
    pub fn casts(&self, x: u32, y: u32) -> bool {
        self.casters.cell_casts(x, y)
    }

    /// Whether a tile would cast on a layer, such as one that replaces another in play.
    pub fn tile_casts(&self, layer: usize, tile: TileId) -> bool {
        self.casters.tile_casts(layer, tile)
    }

    /// A cell's mask, in the map as it was saved.
    pub fn mask(&self, x: u32, y: u32) -> Mask {
        self.shadows.light().mask((x, y), self.casters.size, |x, y| self.casts(x, y))
    }

    /// Every cell's mask, in rows from the top.
    pub fn masks(&self) -> impl Iterator<Item = Mask> {
        let (width, height) = self.casters.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| self.mask(x, y)))
    }

    /// The full-colour picture of a cell that shows `stack`, with the shadow of `mask`. The backdrop takes the
    /// shadow too.
    pub fn picture_over(
        &self,
        backdrop: Pixel,
        map: &Map,
        stack: &[Placed],
        time_ms: u64,
        mask: Mask,
    ) -> Picture {
        let (shaded, lit) = self.split(stack);
        let mut picture = Picture::from_fn(map.tile_width, map.tile_height, |_, _| backdrop);
        map.draw_stack(&mut picture, shaded, time_ms);
        self.shadows.draw_cell(&mut canvas(&mut picture), (0, 0), mask);
        map.draw_stack(&mut picture, lit, time_ms);
        picture
    }

    /// Shades a cell for the Spectrum. `colours` is the cell's unshaded picture, in rows, as colour numbers
    /// from 0 to 7.
    pub fn shade_spectrum(&self, map: &Map, stack: &[Placed], time_ms: u64, mask: Mask, colours: &mut [u8]) {
        let (shadow, lit) = (self.on_white(mask), map.compose(self.split(stack).1, time_ms));
        for (n, colour) in (0..).zip(colours) {
            let (x, y) = (n % map.tile_width, n / map.tile_width);
            if lit.pixel(x, y)[3] == 0 {
                let dim = u8::MAX - shadow.pixel(x, y)[0];
                *colour = self.settings.pattern.apply(*colour, dim, (x, y), &self.settings.darker);
            }
        }
    }

    /// The tiles that take the shadow, and those that stay lit.
    fn split<'a>(&self, stack: &'a [Placed]) -> (&'a [Placed], &'a [Placed]) {
        stack.split_at(stack.partition_point(|placed| placed.layer < self.under))
    }

    /// A white tile with a shadow on it.
    fn on_white(&self, mask: Mask) -> Picture {
        let (width, height) = self.shadows.tile();
        let mut picture = Picture::from_fn(width.into(), height.into(), |_, _| [u8::MAX; 4]);
        self.shadows.draw_cell(&mut canvas(&mut picture), (0, 0), mask);
        picture
    }
}

fn canvas(picture: &mut Picture) -> Canvas<'_> {
    let (width, height) = (picture.width(), picture.height());
    let bytes = picture.pixels_mut().as_flattened_mut();
    Canvas::new(bytes, width, height, width as usize * 4).expect("a picture's rows are packed")
}
