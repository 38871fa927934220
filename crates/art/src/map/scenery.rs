//! Tile objects that are drawn with a map's cells.

use beamsmith_files::limits;

use crate::{ArtError, Content, Map, Object, Placed, Region, error::check_limit};

/// Each piece of scenery is tested against each cell.
const MOST_PIECES: u64 = 4096;

/// A tile object, with every pixel that its box touches.
#[derive(Clone, Debug)]
pub(crate) struct Scenery {
    pub object: Object,
    pub region: Region,
}

impl Map {
    /// Takes the chosen tile objects out of their layers' lists. From now on [`Map::stack`] has those that show.
    pub fn fix_scenery(&mut self, is_scenery: impl Fn(&Object) -> bool) -> Result<(), ArtError> {
        for layer in &mut self.layers {
            let Content::Objects { objects, drawn_by_height } = &mut layer.content else { continue };
            let mut taken: Vec<Object> =
                objects.extract_if(.., |object| object.tile.is_some() && is_scenery(object)).collect();
            if *drawn_by_height {
                taken.sort_by(|a, b| a.y.total_cmp(&b.y));
            }
            let shown = taken.into_iter().filter(|object| object.visible && layer.visible);
            self.scenery.extend(shown.map(|object| Scenery { region: object.covered(), object }));
        }
        check_limit(&self.path, "tile objects as scenery", self.scenery.len() as u64, MOST_PIECES)?;
        let whole = self.bounds();
        let pixels = self.scenery.iter().map(|piece| piece.region.intersection(whole).area()).sum();
        check_limit(&self.path, "pixels of scenery", pixels, limits::MAP_PICTURE_PIXELS)
    }

    /// Gives, in drawing order, a layer's scenery in a region, measured from the region's top left.
    pub(crate) fn visit_scenery(&self, layer: usize, region: Region, mut found: impl FnMut(Placed)) {
        for (number, Scenery { object, region: own }) in self.scenery.iter().enumerate() {
            if let Some(cell) =
                object.tile.filter(|_| object.layer == layer && own.intersection(region).area() > 0)
            {
                let corner = (own.left - region.left, own.top - region.top);
                found(Placed { tile: cell.tile, flips: cell.flips, layer, corner, scenery: Some(number) });
            }
        }
    }
}
