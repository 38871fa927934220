//! Shading all that a camera sees.
//!
//! Masks are found for 64 cells of a row at once, as bits. Cells of one mask are then gathered and drawn
//! together, line by line, so the innermost loop has no branch to mispredict and its loads overlap.

use core::ops::Range;

use crate::{
    Canvas, Mask, Shadows,
    strip::{Target, overlap, pieces},
};

const BAND: usize = u64::BITS as usize;

/// How many cells of one mask are drawn together.
const BATCH: usize = 64;

impl Shadows {
    /// Draws the shadows of a map of `size` cells, whose pixel `camera` is at the canvas's top left.
    /// `casts` is asked only about cells that are inside the map, and in or next to the view.
    pub fn draw_view(
        &self,
        canvas: &mut Canvas,
        camera: (i32, i32),
        size: (u32, u32),
        mut casts: impl FnMut(u32, u32) -> bool,
    ) {
        let across = Span::new(camera.0, canvas.size().0, self.tile().0, size.0);
        let down = Span::new(camera.1, canvas.size().1, self.tile().1, size.1);
        let (dx, dy) = self.light().step();
        let mut painter = Painter { shadows: self, canvas, batches: [Batch::EMPTY; 7] };
        for columns in pieces(across.seen.clone(), BAND) {
            let mut read = |y: i64| Row::read(columns.clone(), y, dx, size, &mut casts);
            // Rows are taken from the light onward, so each is read once.
            let first = if dy < 0 { down.seen.start } else { down.seen.end - 1 };
            let mut nearer = read(first + i64::from(dy));
            for y in (0..down.seen.end - down.seen.start).map(|n| first - n * i64::from(dy)) {
                let row = read(y);
                let uncut = if down.whole.contains(&y) { bits(&across.whole, &columns) } else { 0 };
                let corner = (across.position(columns.start), down.position(y));
                for (mask, cells) in row.masks(&nearer) {
                    painter.add(mask, cells & bits(&columns, &columns), uncut, corner);
                }
                nearer = row;
            }
        }
        Mask::ALL[..7].iter().for_each(|&mask| painter.flush(mask));
    }
}

/// The cells that a view takes in along one axis.
struct Span {
    seen: Range<i64>,
    /// Those that the view's edges do not cut.
    whole: Range<i64>,
    camera: i64,
    side: i64,
}

impl Span {
    fn new(camera: i32, length: i64, side: u16, cells: u32) -> Self {
        let (camera, side) = (i64::from(camera), i64::from(side));
        let (floor, ceiling) = (|n: i64| n.div_euclid(side), |n: i64| (n + side - 1).div_euclid(side));
        let seen = overlap(floor(camera)..ceiling(camera + length), 0..cells.into());
        Self { seen, whole: ceiling(camera)..floor(camera + length), camera, side }
    }

    fn position(&self, cell: i64) -> i64 {
        cell * self.side - self.camera
    }
}

/// A bit for each of a band's cells that is `wanted`.
fn bits(wanted: &Range<i64>, band: &Range<i64>) -> u64 {
    let cells = overlap(wanted.clone(), band.clone());
    if cells.is_empty() {
        0
    } else {
        u64::MAX >> (BAND as i64 - (cells.end - cells.start)) << (cells.start - band.start)
    }
}

/// One row of a band of cells, as bits.
struct Row {
    casting: u64,
    /// The cells whose neighbour toward the light, in this row, casts.
    beside: u64,
}

impl Row {
    fn read(
        columns: Range<i64>,
        y: i64,
        dx: i32,
        size: (u32, u32),
        casts: &mut impl FnMut(u32, u32) -> bool,
    ) -> Self {
        if !(0..size.1.into()).contains(&y) {
            return Self { casting: 0, beside: 0 };
        }
        let mut bit = |x: i64| u64::from(casts(x as u32, y as u32));
        let casting = columns.clone().rev().fold(0, |bits, x| bits << 1 | bit(x));
        let mut edge = |x: i64| if (0..size.0.into()).contains(&x) { bit(x) } else { 0 };
        let beside = match dx {
            ..0 => casting << 1 | edge(columns.start - 1),
            _ => casting >> 1 | edge(columns.end) << (columns.end - columns.start - 1),
        };
        Self { casting, beside }
    }

    /// The cells of each shape, given the row that is nearer the light. Mask 7 looks like mask 5.
    fn masks(&self, nearer: &Self) -> [(Mask, u64); 6] {
        let (one, two, four) = (self.beside, nearer.beside, nearer.casting);
        let shapes = [
            (1, one & !two & !four),
            (2, !one & two & !four),
            (3, one & two & !four),
            (4, !one & !two & four),
            (5, one & four),
            (6, !one & two & four),
        ];
        shapes.map(|(mask, cells)| (Mask::from_bits(mask), cells & !self.casting))
    }
}

#[derive(Clone, Copy)]
struct Batch {
    places: [usize; BATCH],
    count: usize,
}

impl Batch {
    const EMPTY: Self = Self { places: [0; BATCH], count: 0 };
}

struct Painter<'a, 'b> {
    shadows: &'a Shadows,
    canvas: &'a mut Canvas<'b>,
    batches: [Batch; 7],
}

impl Painter<'_, '_> {
    /// Takes some cells of a row whose first is at `corner`. Those that need clipping are drawn at once.
    fn add(&mut self, mask: Mask, cells: u64, uncut: u64, corner: (i64, i64)) {
        let width = i64::from(self.shadows.tile().0);
        for cell in ones(cells & !uncut) {
            self.shadows.draw(self.canvas, mask, self.canvas.whole((corner.0 + cell * width, corner.1)));
        }
        for cell in ones(cells & uncut) {
            let batch = &mut self.batches[usize::from(mask.bits())];
            batch.places[batch.count] = self.canvas.offset(corner.0 + cell * width, corner.1);
            batch.count += 1;
            if batch.count == BATCH {
                self.flush(mask);
            }
        }
    }

    fn flush(&mut self, mask: Mask) {
        let (batch, (width, height)) = (&mut self.batches[usize::from(mask.bits())], self.shadows.tile());
        let places = &batch.places[..core::mem::take(&mut batch.count)];
        if !places.is_empty() {
            self.shadows.draw(
                self.canvas,
                mask,
                Target { places, size: (width.into(), height.into()), shift: (0, 0) },
            );
        }
    }
}

/// The positions of the set bits.
fn ones(mut bits: u64) -> impl Iterator<Item = i64> {
    core::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros().into());
        bits &= bits.wrapping_sub(1);
        position
    })
}
