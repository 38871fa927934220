//! The two primitives.

use core::ops::Range;

use crate::{
    Canvas,
    darken::{Factors, RUN, UNCHANGED},
};

/// How much light the first and last lines of a strip lose, from 0 (none) to 1 (all).
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Dim {
    /// The dim of the first line, or of the only one.
    pub first: f32,
    /// The dim of the last line. Those between run linearly.
    pub last: f32,
}

/// Parallel lines, each of one dim: the rows of a horizontal strip, or the columns of a vertical one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Strip {
    /// The column of the first line's start.
    pub x: i32,
    /// The row of the first line's start.
    pub y: i32,
    /// The first row's length in a horizontal strip, and the number of columns in a vertical one.
    pub width: i32,
    /// The number of rows in a horizontal strip, and the first column's length in a vertical one.
    pub height: i32,
    /// What is added to the start of each successive line. 1 cuts it diagonally.
    pub start_step: i32,
    /// What is added to the end of each successive line.
    pub end_step: i32,
    /// The gradient across the lines.
    pub dim: Dim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

/// Where a strip is drawn. Drawing many copies together shares the work of each line among them.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    /// The byte at which each copy's window starts.
    pub places: &'a [usize],
    /// The size of the window, which clips the strip.
    pub size: (i64, i64),
    /// What is added to the strip's position.
    pub shift: (i64, i64),
}

impl Canvas<'_> {
    /// Darkens rows, with a gradient from the top down.
    pub fn horizontal_strip(&mut self, strip: &Strip) {
        self.strip(Axis::Horizontal, strip, self.whole((0, 0)));
    }

    /// Darkens columns, with a gradient from left to right.
    pub fn vertical_strip(&mut self, strip: &Strip) {
        self.strip(Axis::Vertical, strip, self.whole((0, 0)));
    }

    pub(crate) fn whole(&self, shift: (i64, i64)) -> Target<'static> {
        Target { places: &[0], size: self.size(), shift }
    }

    pub(crate) fn strip(&mut self, axis: Axis, strip: &Strip, target: Target) {
        match axis {
            Axis::Horizontal => self.rows(strip, target),
            Axis::Vertical => self.columns(strip, target),
        }
    }

    fn rows(&mut self, strip: &Strip, target: Target) {
        let (x, y) = (i64::from(strip.x) + target.shift.0, i64::from(strip.y) + target.shift.1);
        let ramp = Ramp::new(strip.dim, strip.height);
        for line in overlap(0..strip.height.into(), -y..target.size.1 - y) {
            let start = x + line * i64::from(strip.start_step);
            let end = x + i64::from(strip.width) + line * i64::from(strip.end_step);
            let factors = [ramp.factor(line); RUN];
            for run in runs(overlap(start..end, 0..target.size.0)) {
                self.darken_run(target, run, y + line, &factors);
            }
        }
    }

    /// Draws row by row, as memory is laid out.
    fn columns(&mut self, strip: &Strip, target: Target) {
        let (x, y) = (i64::from(strip.x) + target.shift.0, i64::from(strip.y) + target.shift.1);
        let [height, start_step, end_step] = [strip.height, strip.start_step, strip.end_step].map(i64::from);
        let ramp = Ramp::new(strip.dim, strip.width);
        for lines in runs(overlap(0..strip.width.into(), -x..target.size.0 - x)) {
            let mut factors = [0; 2 * RUN];
            factors.iter_mut().zip(lines.clone()).for_each(|(slot, line)| *slot = ramp.factor(line));
            let top = (lines.start * start_step).min((lines.end - 1) * start_step);
            let bottom = height + (lines.start * end_step).max((lines.end - 1) * end_step);
            for row in overlap(top..bottom, -y..target.size.1 - y) {
                let started = lines_within(lines.clone(), start_step, row);
                let crossed = lines_within(started, -end_step, height - row - 1);
                let skipped =
                    factors.get((crossed.start - lines.start) as usize..).and_then(<[_]>::first_chunk);
                if let Some(factors) = skipped.filter(|_| !crossed.is_empty()) {
                    self.darken_run(target, x + crossed.start..x + crossed.end, y + row, factors);
                }
            }
        }
    }

    fn darken_run(&mut self, target: Target, columns: Range<i64>, row: i64, factors: &Factors) {
        self.darken(
            target.places,
            self.offset(columns.start, row),
            (columns.end - columns.start) as usize,
            factors,
        );
    }
}

pub(crate) fn overlap(a: Range<i64>, b: Range<i64>) -> Range<i64> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// A range in pieces of at most `length`.
pub(crate) fn pieces(range: Range<i64>, length: usize) -> impl Iterator<Item = Range<i64>> {
    let end = range.end;
    range.step_by(length).map(move |start| start..end.min(start + length as i64))
}

fn runs(range: Range<i64>) -> impl Iterator<Item = Range<i64>> {
    pieces(range, RUN)
}

/// Those of `lines` for which `line * step <= most`.
fn lines_within(lines: Range<i64>, step: i64, most: i64) -> Range<i64> {
    match step {
        0 if most < 0 => lines.start..lines.start,
        0 => lines,
        1 => lines.start..lines.end.min(most + 1),
        -1 => lines.start.max(-most)..lines.end,
        2.. => lines.start..lines.end.min(most.div_euclid(step) + 1),
        _ => lines.start.max(-most.div_euclid(-step))..lines.end,
    }
}

/// The factor of each line, with 32 bits of fraction.
struct Ramp {
    first: i64,
    step: i64,
}

impl Ramp {
    fn new(dim: Dim, lines: i32) -> Self {
        let lost = |dim: f32| (dim.clamp(0.0, 1.0) * (i64::from(UNCHANGED) << 32) as f32) as i64;
        let first = (i64::from(UNCHANGED) << 32) - lost(dim.first) + (1 << 31);
        Self { first, step: (lost(dim.first) - lost(dim.last)) / (i64::from(lines) - 1).max(1) }
    }

    fn factor(&self, line: i64) -> u16 {
        ((self.first + self.step * line) >> 32) as u16
    }
}
