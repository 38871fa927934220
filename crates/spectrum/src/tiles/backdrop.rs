//! A backdrop as the renderer reads it.
//!
//! For every x there is a **strip**: the four pixels from there on, a word to a row, from the top down. A cell at any
//! place is then eight words of one strip, and eight of the strip for x + 4, which comes next in memory.
//! Runs of rows that come again are kept once.
//!
//! | Table | Holds |
//! |---|---|
//! | columns | the addresses of the strips of nine cells side by side, for every x |
//! | rows | how far into a strip each of the cells in a column starts, for every y |
//! | by x, by y | for each place of the camera, where to start in those two |

use beamsmith_art::Pixel;
use beamsmith_game_api::Backdrop;
use beamsmith_z80::prelude::*;

use super::cutouts::COLUMNS;
use super::images::{IMAGE_BYTES, STRIP_BYTES};
use crate::buffer::{Buffer, TILE};
use crate::colour::{Tone, pair};

/// The pixels across a strip.
const STRIP: u32 = 4;
/// The most by which the cells start above the view.
const OVERHANG: u32 = TILE - 1;

/// A byte must reach the start of every cell in a strip.
pub const MOST_LINES: usize = 128 - OVERHANG as usize;

#[derive(Clone, Debug)]
pub struct Strips {
    /// The strips, one after another.
    pub bytes: Vec<u8>,
    /// The bytes from one strip to the next.
    pub stride: usize,
    /// The lines in a strip. The tables are right only up to [`MOST_LINES`].
    pub lines: usize,
    /// Offsets into `bytes`.
    columns: Vec<i32>,
    rows: Vec<u8>,
    /// For the even plane and the odd.
    by_x: [Vec<u8>; 2],
    by_y: Vec<u8>,
}

impl Strips {
    pub fn new(backdrop: &Backdrop, buffer: Buffer, bright: bool) -> Self {
        let (width, height) = (backdrop.picture.width(), backdrop.picture.height());
        // If the view never passes the bottom edge, what the cells have beyond either end is not seen.
        let wraps = backdrop.rows.iter().any(|top| top + buffer.height > height);
        let (period, lead) = if wraps { (height, 0) } else { (height + OVERHANG, OVERHANG) };
        let picture_rows: Vec<&[Pixel]> = backdrop.picture.rows().collect();
        let row = |y: u32| match wraps {
            true => Some(picture_rows[(y % height) as usize]),
            false => picture_rows.get(y.checked_sub(lead)? as usize).copied(),
        };
        let mut lines = Vec::new();
        let starts: Vec<usize> = (0..period)
            .map(|y| find_or_add(&mut lines, std::array::from_fn(|n| row(y + n as u32))))
            .collect();
        // Images lie between one another's strips, so a stride is an odd number of those.
        let stride = (2 * lines.len() + STRIP_BYTES).next_multiple_of(IMAGE_BYTES) - STRIP_BYTES;
        let (order, places) = order(width);
        let tone = |x: u32, line: u32| {
            Tone::of_pixel(lines[line as usize % lines.len()][(x % width) as usize]).expect("it is opaque")
        };
        let byte = |x: u32, n: u32| pair([0, 1].map(|side| tone(x + n % 2 * 2 + side, n / 2)), bright);
        let bytes = order.iter().flat_map(|&x| (0..stride as u32).map(move |n| byte(x, n))).collect();

        let across = Runs::new(width, COLUMNS as u32);
        let columns =
            across.table().map(|x| (places[x as usize] * stride) as i32 - 2 * OVERHANG as i32).collect();
        // The buffer starts with a whole cell, and a plane's pixels start at its own parity.
        let first_x =
            |camera: usize| (backdrop.columns[camera] + TILE * width - ((camera as u32 % TILE) & !1)) % width;
        let by_x = [0, 1].map(|side| {
            (side..backdrop.columns.len()).step_by(2).map(|x| across.start(first_x(x))).collect()
        });

        let down = Runs::new(period, buffer.rows_of_cells());
        let first_y = |(camera, top): (u32, &u32)| (top + lead + TILE * period - camera % TILE) % period;
        let by_y = (0..).zip(&backdrop.rows).map(|camera| down.start(first_y(camera))).collect();
        let rows = down.table().map(|y| (2 * starts[y as usize]) as u8).collect();
        Self { bytes, stride, lines: lines.len(), columns, rows, by_x, by_y }
    }

    /// Where the tables of rows, by y and by x start, from the start of that of columns.
    pub fn offsets(&self) -> [usize; 3] {
        let rows = 2 * self.columns.len();
        [rows, rows + self.rows.len(), rows + self.rows.len() + self.by_y.len()]
    }

    /// A plane's tables, for strips that start at `start`.
    pub fn tables(&self, side: usize, start: Label) -> Code {
        let mut code = Code::new();
        self.columns.iter().for_each(|&offset| code.dw(start + offset));
        z80! { code; bytes &self.rows; bytes &self.by_y; bytes &self.by_x[side]; }
        code
    }
}

/// Where a cell's rows start among `lines`, counting from [`OVERHANG`] before them. Those that are lacking are added.
///
/// A row that is never seen can be any. So a flat sky of any height takes eight lines.
fn find_or_add<'a>(lines: &mut Vec<&'a [Pixel]>, rows: [Option<&'a [Pixel]>; TILE as usize]) -> usize {
    let seen = || rows.into_iter().enumerate().filter_map(|(n, row)| Some((n, row?)));
    let place = |start: usize, n: usize| (start + n).checked_sub(OVERHANG as usize);
    let suits = |&start: &usize| {
        seen().all(|(n, row)| {
            place(start, n).is_some_and(|place| lines.get(place).is_none_or(|&line| line == row))
        })
    };
    let start = (0..).find(suits).expect("any start past the end suits");
    let known = lines.len();
    lines.extend(seen().filter(|&(n, _)| place(start, n) >= Some(known)).map(|(_, row)| row));
    start
}

/// The x of each strip in memory, and the place there of each x. Each round of every fourth x ends with its first again.
fn order(width: u32) -> (Vec<u32>, Vec<usize>) {
    let (mut order, mut places) = (Vec::new(), vec![None; width as usize]);
    while let Some(first) = places.iter().position(Option::is_none) {
        let mut x = first as u32;
        while places[x as usize].is_none() {
            places[x as usize] = Some(order.len());
            order.push(x);
            x = (x + STRIP) % width;
        }
        order.push(x);
    }
    (order, places.into_iter().flatten().collect())
}

/// A table in which, from any pixel of a period, those of the next few cells follow one another.
struct Runs {
    period: u32,
    /// The entries for each of the eight places within a cell.
    length: u32,
}

impl Runs {
    fn new(period: u32, cells: u32) -> Self {
        Self { period, length: period.div_ceil(TILE) + cells - 1 }
    }

    fn table(&self) -> impl Iterator<Item = u32> {
        (0..TILE).flat_map(move |phase| (0..self.length).map(move |cell| (phase + cell * TILE) % self.period))
    }

    fn start(&self, pixel: u32) -> u8 {
        (pixel % TILE * self.length + pixel / TILE) as u8
    }
}
