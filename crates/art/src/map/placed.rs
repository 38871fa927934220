//! Which tiles show in a part of a map.

use std::ops::Range;

use crate::{Cell, Content, Flips, Grid, Map, TileId};

/// A rectangle of a map's pixels, which may reach outside the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "right and bottom are just outside")]
pub struct Region {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Region {
    /// The region with this top left and size.
    pub fn new((left, top): (i64, i64), (width, height): (u32, u32)) -> Self {
        Self { left, top, right: left + i64::from(width), bottom: top + i64::from(height) }
    }

    /// Its width and height.
    pub fn size(self) -> (u64, u64) {
        ((self.right - self.left).max(0) as u64, (self.bottom - self.top).max(0) as u64)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self { left, top, right: self.right.min(other.right), bottom: self.bottom.min(other.bottom) }
    }

    pub(crate) fn area(self) -> u64 {
        self.size().0.saturating_mul(self.size().1)
    }
}

/// A tile as it shows in a cell. Equal stacks of these give equal pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placed {
    /// The tile.
    pub tile: TileId,
    /// How it is turned.
    pub flips: Flips,
    /// The place in [`Map::layers`] of the layer whose opacity and tint it takes.
    pub layer: usize,
    /// Its top left, from the cell's. This is (0, 0) unless it is offset or differs from a cell in size.
    pub corner: (i64, i64),
    /// Which piece of [scenery](Map::fix_scenery) it is, if it is one.
    pub scenery: Option<usize>,
}

impl Map {
    /// What the visible tile layers, image layers and scenery show in a cell, from the bottom up. That includes tiles which
    /// reach in from other cells.
    pub fn stack(&self, x: u32, y: u32) -> Vec<Placed> {
        self.shifted_stack(x, y, (0, 0))
    }

    /// The stack of a cell of a grid that is offset by some pixels.
    pub fn shifted_stack(&self, x: u32, y: u32, offset: (i32, i32)) -> Vec<Placed> {
        let start = |cell: u32, side: u32, offset: i32| i64::from(cell) * i64::from(side) + i64::from(offset);
        let corner = (start(x, self.tile_width, offset.0), start(y, self.tile_height, offset.1));
        let region = Region::new(corner, (self.tile_width, self.tile_height));
        let mut stack = Vec::new();
        for layer in 0..self.layers.len() {
            self.visit(layer, region, |placed| stack.push(placed));
        }
        stack
    }

    /// What one layer shows in a region, measured from the region's top left.
    pub fn shown_in(&self, layer: usize, region: Region) -> Vec<Placed> {
        let mut stack = Vec::new();
        self.visit(layer, region, |placed| stack.push(placed));
        stack
    }

    /// How a tile would show in a [`piece`](Map::piece) of its own cell on a layer, such as one that replaces
    /// another in play.
    pub fn placed(&self, layer: usize, cell: Cell, piece: (u32, u32)) -> Placed {
        let (extent, offset) = (self.extent(cell), self.layers[layer].offset);
        let (left, top) = (i64::from(piece.0 * self.tile_width), i64::from(piece.1 * self.tile_height));
        let corner = (extent.left + i64::from(offset.0) - left, extent.top + i64::from(offset.1) - top);
        Placed { tile: cell.tile, flips: cell.flips, layer, corner, scenery: None }
    }

    /// The pixels that a tile covers, measured from its cell. Tiles stand on the cell's bottom left.
    pub(crate) fn extent(&self, cell: Cell) -> Region {
        let tile = self.tile(cell.tile);
        let size = cell.flips.size(tile.size);
        let top = self.uncut_size().1 - i64::from(size.1) + i64::from(tile.offset.1);
        Region::new((tile.offset.0.into(), top), size)
    }

    pub(crate) fn covered(&self, placed: Placed) -> Region {
        Region::new(placed.corner, placed.flips.size(self.tile(placed.tile).size))
    }

    /// Gives, in drawing order, what a layer shows in a region, measured from the region's top left.
    pub(crate) fn visit(&self, layer: usize, region: Region, mut found: impl FnMut(Placed)) {
        match self.layers[layer].content {
            _ if !self.layers[layer].visible => {}
            Content::Tiles(ref grid) => self.visit_grid(layer, grid, region, found),
            Content::Image { tile: Some(tile), repeat } => {
                let (offset, origin) = (self.layers[layer].offset, self.origin_in_pixels());
                let size = self.tile(tile).size;
                let across =
                    copies(i64::from(offset.0) - origin.0, size.0, region.left..region.right, repeat.0);
                for y in copies(i64::from(offset.1) - origin.1, size.1, region.top..region.bottom, repeat.1) {
                    across.clone().for_each(|x| {
                        found(Placed { tile, flips: Flips::default(), layer, corner: (x, y), scenery: None })
                    });
                }
            }
            Content::Objects { .. } => self.visit_scenery(layer, region, found),
            _ => {}
        }
    }

    fn visit_grid(&self, layer: usize, grid: &Grid, region: Region, mut found: impl FnMut(Placed)) {
        let Some(reach) = grid.reach else { return };
        let (dx, dy) = (i64::from(self.layers[layer].offset.0), i64::from(self.layers[layer].offset.1));
        let (width, height) = self.uncut_size();
        let columns = touching(reach.left + dx..reach.right + dx, width, region.left..region.right);
        let rows = touching(reach.top + dy..reach.bottom + dy, height, region.top..region.bottom);
        let window =
            Region { left: 0, top: 0, right: region.right - region.left, bottom: region.bottom - region.top };
        for y in in_order(&rows, self.height / self.pieces.down, self.render_order.upward) {
            for x in in_order(&columns, self.width / self.pieces.across, self.render_order.leftward) {
                let Some(cell) = grid.uncut(x as u32, y as u32) else { continue };
                let mut placed = self.placed(layer, cell, (0, 0));
                placed.corner =
                    (placed.corner.0 + x * width - region.left, placed.corner.1 + y * height - region.top);
                if self.covered(placed).intersection(window).area() > 0 {
                    found(placed);
                }
            }
        }
    }
}

/// The numbers n for which `span`, moved by n steps, overlaps `window`.
fn touching(span: Range<i64>, step: i64, window: Range<i64>) -> Range<i64> {
    (window.start - span.end).div_euclid(step) + 1..(window.end - 1 - span.start).div_euclid(step) + 1
}

fn in_order(wanted: &Range<i64>, count: u32, backward: bool) -> impl Iterator<Item = i64> + use<> {
    let (start, end) = (wanted.start.max(0), wanted.end.min(count.into()));
    (start..end).map(move |n| if backward { start + end - 1 - n } else { n })
}

/// Where the copies of a picture start within a window, along one axis.
fn copies(start: i64, length: u32, window: Range<i64>, repeat: bool) -> impl Iterator<Item = i64> + Clone {
    let (length, origin) = (i64::from(length), window.start);
    let all = touching(start..start + length, length, window);
    let wanted = if repeat { all } else { all.start.max(0)..all.end.min(1) };
    wanted.map(move |n| start + n * length - origin)
}
