//! The eight shapes of a cell's shadow, made of strips.

use crate::{
    Canvas, Dim, Error, Light, Mask, Strip,
    strip::{Axis, Target},
};

/// A kind of shadow: how deep and dark it is, on tiles of one size, under one light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadows {
    tile: (u16, u16),
    depth: u16,
    dim: Dim,
    light: Light,
}

impl Shadows {
    /// Shadows that reach `depth` pixels into a tile, from `dim.first` at the wall to `dim.last` at their edge.
    pub fn new(tile: (u16, u16), depth: u16, dim: Dim, light: Light) -> Result<Self, Error> {
        if depth == 0 || depth > tile.0.min(tile.1) {
            return Err(Error::Depth { depth, tile });
        }
        if ![dim.first, dim.last].iter().all(|dim| (0.0..=1.0).contains(dim)) {
            return Err(Error::Dim);
        }
        let dim = if depth == 1 { Dim { last: dim.first, ..dim } } else { dim };
        Ok(Self { tile, depth, dim, light })
    }

    /// A tile's width and height.
    pub fn tile(&self) -> (u16, u16) {
        self.tile
    }

    /// Where the light comes from.
    pub fn light(&self) -> Light {
        self.light
    }

    /// Draws the shadow of a cell whose top left is at `position` on the canvas.
    pub fn draw_cell(&self, canvas: &mut Canvas, position: (i32, i32), mask: Mask) {
        self.draw(canvas, mask, canvas.whole((position.0.into(), position.1.into())));
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, mask: Mask, target: Target) {
        let (width, height, depth) = (self.tile.0.into(), self.tile.1.into(), self.depth.into());
        let plain = Strip { x: 0, y: 0, width, height, start_step: 0, end_step: 0, dim: self.dim };
        let (left, top) = (Strip { width: depth, ..plain }, Strip { height: depth, ..plain });
        let cut = |strip: Strip| Strip { start_step: 1, ..strip };
        // Where two strips meet, the diagonal is the vertical one's.
        let (vertical, horizontal) = match mask.bits() {
            0 => (None, None),
            1 => (Some(cut(left)), None),
            2 => {
                (Some(Strip { height: 1, end_step: 1, ..left }), Some(Strip { width: 0, end_step: 1, ..top }))
            }
            3 => (Some(left), None),
            4 => (None, Some(cut(top))),
            6 => (None, Some(top)),
            _ => (Some(cut(left)), Some(cut(Strip { x: 1, width: width - 1, ..top }))),
        };
        let (from_right, from_below) = (self.light.step().0 > 0, self.light.step().1 > 0);
        if let Some(strip) = horizontal {
            let lit = mirrored(strip, (width, height), (from_right, from_below));
            canvas.strip(Axis::Horizontal, &lit, target);
        }
        if let Some(strip) = vertical {
            let lit = transposed(mirrored(transposed(strip), (height, width), (from_below, from_right)));
            canvas.strip(Axis::Vertical, &lit, target);
        }
    }
}

/// The vertical strip that mirrors a horizontal one in the diagonal, or the reverse.
fn transposed(strip: Strip) -> Strip {
    Strip { x: strip.y, y: strip.x, width: strip.height, height: strip.width, ..strip }
}

/// A horizontal strip in a tile that is flipped across, or down, or both.
fn mirrored(mut strip: Strip, tile: (i32, i32), (across, down): (bool, bool)) -> Strip {
    if across {
        strip.x = tile.0 - strip.x - strip.width;
        (strip.start_step, strip.end_step) = (-strip.end_step, -strip.start_step);
    }
    if down {
        let last = strip.height - 1;
        strip.x += last * strip.start_step;
        strip.width += last * (strip.end_step - strip.start_step);
        strip.y = tile.1 - strip.y - strip.height;
        (strip.start_step, strip.end_step) = (-strip.start_step, -strip.end_step);
        strip.dim = Dim { first: strip.dim.last, last: strip.dim.first };
    }
    strip
}
