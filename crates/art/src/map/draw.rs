//! Drawing a map's tiles, and tracing a pixel back to its file.

use std::ops::Range;

use super::scenery::Scenery;
use crate::{
    Blend, Cell, Content, Layer, Map, Object, Part, Picture, Pixel, Place, Placed, Region, Tile, TileId,
    blend::scale, over,
};

impl Map {
    /// The picture of one cell that shows `stack`, with animated tiles as they are at `time_ms`.
    pub fn compose(&self, stack: &[Placed], time_ms: u64) -> Picture {
        let mut picture = Picture::new(self.tile_width, self.tile_height);
        self.draw_stack(&mut picture, stack, time_ms);
        picture
    }

    /// Draws `stack` over a picture whose top left is the cell's.
    pub fn draw_stack(&self, canvas: &mut Picture, stack: &[Placed], time_ms: u64) {
        stack.iter().for_each(|&placed| self.draw_placed(canvas, placed, time_ms));
    }

    /// Where the topmost pixel at (x, y) of a composed stack came from, unless it is clear.
    pub fn source(&self, stack: &[Placed], time_ms: u64, x: u32, y: u32) -> Option<Place> {
        let point = Region::new((x.into(), y.into()), (1, 1));
        stack.iter().rev().find_map(|&placed| {
            let shown = self.shown(placed.tile, time_ms);
            let (x, y) = match self.scenery_of(placed) {
                Some((object, (left, top))) => object.texel(shown, (left + point.left, top + point.top))?,
                None if self.covered(placed).intersection(point).area() == 0 => return None,
                None => self.texel(placed, shown, x.into(), y.into()),
            };
            let image = &self.images[shown.image];
            let opaque = image.picture.pixel(x, y)[3] != 0;
            opaque.then(|| Place { path: image.path.clone(), part: Part::Tile(shown.id), x, y })
        })
    }

    /// The object that is placed, if it is scenery, and the map's pixel at the top left of its cell.
    fn scenery_of(&self, placed: Placed) -> Option<(&Object, (i64, i64))> {
        let Scenery { object, region } = &self.scenery[placed.scenery?];
        Some((object, (region.left - placed.corner.0, region.top - placed.corner.1)))
    }

    /// Draws some of the layers over a picture whose top left is the map's pixel `corner`. Of objects,
    /// only those that show a tile are drawn.
    pub fn draw(&self, canvas: &mut Picture, corner: (i64, i64), layers: Range<usize>, time_ms: u64) {
        let region = Region::new(corner, (canvas.width(), canvas.height()));
        for number in layers {
            self.visit(number, region, |placed| self.draw_placed(canvas, placed, time_ms));
            for (object, cell) in self.tile_objects(number, region) {
                self.draw_object(canvas, region, object, cell.tile, time_ms);
            }
        }
    }

    fn shown(&self, tile: TileId, time_ms: u64) -> &Tile {
        self.tile(self.tile(tile).frame_at(time_ms).unwrap_or(tile))
    }

    /// The pixel of `shown`'s picture that lands on (x, y), which `placed` must cover.
    fn texel(&self, placed: Placed, shown: &Tile, x: i64, y: i64) -> (u32, u32) {
        let size = self.tile(placed.tile).size;
        let (u, v) = placed.flips.source(((x - placed.corner.0) as u32, (y - placed.corner.1) as u32), size);
        let stretch = |n: u32, from: u32, to: u32| {
            if from == to {
                n
            } else {
                ((2 * u64::from(n) + 1) * u64::from(to) / (2 * u64::from(from))) as u32
            }
        };
        let area = shown.area;
        (area.x + stretch(u, size.0, area.width), area.y + stretch(v, size.1, area.height))
    }

    fn draw_placed(&self, canvas: &mut Picture, placed: Placed, time_ms: u64) {
        if let Some((object, corner)) = self.scenery_of(placed) {
            let region = Region::new(corner, (canvas.width(), canvas.height()));
            return self.draw_object(canvas, region, object, placed.tile, time_ms);
        }
        let (width, shown) = (canvas.width(), self.shown(placed.tile, time_ms));
        let part = self.covered(placed).intersection(Region::new((0, 0), (width, canvas.height())));
        if part.area() == 0 {
            return;
        }
        let (picture, ink) = (&self.images[shown.image].picture, Ink::of(&self.layers[placed.layer], 1.0));
        let unscaled = self.tile(placed.tile).size == (shown.area.width, shown.area.height);
        let rows_are_whole = unscaled && !placed.flips.horizontal && !placed.flips.diagonal;
        for y in part.top..part.bottom {
            let row = &mut canvas.pixels_mut()[y as usize * width as usize..]
                [part.left as usize..part.right as usize];
            if rows_are_whole {
                let (u, v) = self.texel(placed, shown, part.left, y);
                let start = v as usize * picture.width() as usize + u as usize;
                ink.lay_row(row, &picture.pixels()[start..][..row.len()]);
            } else {
                for (x, below) in (part.left..).zip(row) {
                    let (u, v) = self.texel(placed, shown, x, y);
                    *below = ink.lay(*below, picture.pixel(u, v));
                }
            }
        }
    }

    /// A layer's visible objects that show a tile in a region, in drawing order.
    pub(crate) fn tile_objects(&self, layer: usize, region: Region) -> Vec<(&Object, Cell)> {
        let Layer { visible: true, content: Content::Objects { objects, drawn_by_height }, .. } =
            &self.layers[layer]
        else {
            return Vec::new();
        };
        let with_tiles = objects.iter().filter(|object| object.visible).filter_map(|o| Some((o, o.tile?)));
        let mut found: Vec<_> =
            with_tiles.filter(|(object, _)| object.covered().intersection(region).area() > 0).collect();
        if *drawn_by_height {
            found.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        }
        found
    }

    fn draw_object(&self, canvas: &mut Picture, region: Region, object: &Object, tile: TileId, time_ms: u64) {
        let (ink, shown) = (Ink::of(&self.layers[object.layer], object.opacity), self.shown(tile, time_ms));
        let part = object.covered().intersection(region);
        for (x, y) in (part.top..part.bottom).flat_map(|y| (part.left..part.right).map(move |x| (x, y))) {
            let Some((u, v)) = object.texel(shown, (x, y)) else { continue };
            let (x, y) = ((x - region.left) as u32, (y - region.top) as u32);
            canvas.set(x, y, ink.lay(canvas.pixel(x, y), self.images[shown.image].picture.pixel(u, v)));
        }
    }
}

/// How a layer's pixels are laid on those beneath.
struct Ink {
    tint: Pixel,
    blend: Blend,
    plain: bool,
}

impl Ink {
    fn of(layer: &Layer, opacity: f32) -> Self {
        let [r, g, b, alpha] = layer.tint;
        let tint = [r, g, b, (f32::from(alpha) * layer.opacity * opacity + 0.5) as u8];
        Self { tint, blend: layer.blend, plain: tint == [u8::MAX; 4] && layer.blend == Blend::Normal }
    }

    #[inline]
    fn lay(&self, below: Pixel, above: Pixel) -> Pixel {
        if self.plain {
            return over(below, above);
        }
        self.blend.apply(below, std::array::from_fn(|c| scale(above[c], self.tint[c])), u8::MAX)
    }

    fn lay_row(&self, row: &mut [Pixel], above: &[Pixel]) {
        if self.plain && above.iter().fold(u8::MAX, |all, pixel| all & pixel[3]) == u8::MAX {
            return row.copy_from_slice(above);
        }
        row.iter_mut().zip(above).for_each(|(below, &above)| *below = self.lay(*below, above));
    }
}

impl Object {
    /// Every pixel that its box touches.
    pub(crate) fn covered(&self) -> Region {
        let [(left, top), (width, height)] = self.upright_box();
        let whole = |position: f64| i64::from(position.floor() as i32);
        Region {
            left: whole(left),
            top: whole(top),
            right: whole(left + width) + 1,
            bottom: whole(top + height) + 1,
        }
    }

    /// The pixel of `shown`'s picture that it lays on a pixel of the map.
    fn texel(&self, shown: &Tile, pixel: (i64, i64)) -> Option<(u32, u32)> {
        let (flips, size) = (self.tile?.flips, (shown.area.width, shown.area.height));
        let (u, v) = flips.source(self.sample(pixel, flips.size(size))?, size);
        Some((shown.area.x + u, shown.area.y + v))
    }

    /// The pixel of a picture of `size`, stretched over its box, that lies under the middle of (x, y).
    fn sample(&self, (x, y): (i64, i64), size: (u32, u32)) -> Option<(u32, u32)> {
        // Just short of the middle, so that a position halfway between two pixels rounds up as in Tiled.
        const MIDDLE: f64 = 0.499_999;
        let (sin, cos) = if self.rotation == 0.0 { (0.0, 1.0) } else { self.rotation.to_radians().sin_cos() };
        let (dx, dy) = (x as f64 + MIDDLE - self.x, y as f64 + MIDDLE - self.y);
        let across = (dx * cos + dy * sin - self.corner.0) / self.width;
        let down = (dy * cos - dx * sin - self.corner.1) / self.height;
        let pixel = |fraction: f64, side: u32| {
            (0.0..1.0).contains(&fraction).then(|| ((fraction * f64::from(side)) as u32).min(side - 1))
        };
        pixel(across, size.0).zip(pixel(down, size.1))
    }
}
