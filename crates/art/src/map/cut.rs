//! Cutting a map's tiles into smaller cells.

use crate::{Content, Map};

/// How many cells each tile of a map is cut into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Pieces {
    pub across: u32,
    pub down: u32,
}

impl Default for Pieces {
    fn default() -> Self {
        Self { across: 1, down: 1 }
    }
}

impl Map {
    /// Makes the cells squares of `side` pixels, which must divide their width and height. The map looks the
    /// same, and each tile stands in all the cells that its own is cut into.
    pub fn cut(&mut self, side: u32) {
        let (across, down) = (self.tile_width / side, self.tile_height / side);
        self.pieces = Pieces { across: self.pieces.across * across, down: self.pieces.down * down };
        (self.tile_width, self.tile_height) = (side, side);
        (self.width, self.height) = (self.width.saturating_mul(across), self.height.saturating_mul(down));
        self.origin = (self.origin.0 * i64::from(across), self.origin.1 * i64::from(down));
        for layer in &mut self.layers {
            if let Content::Tiles(grid) = &mut layer.content {
                grid.pieces = self.pieces;
            }
        }
    }

    /// A cell's column and row within the tile that it was cut from.
    pub fn piece(&self, x: u32, y: u32) -> (u32, u32) {
        (x % self.pieces.across, y % self.pieces.down)
    }

    /// The width and height of a cell as it was saved.
    pub(crate) fn uncut_size(&self) -> (i64, i64) {
        ((self.tile_width * self.pieces.across).into(), (self.tile_height * self.pieces.down).into())
    }
}
