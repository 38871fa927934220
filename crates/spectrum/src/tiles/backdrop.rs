//! A backdrop as the renderer reads it.
//!
//! For every x there is a **strip**: the four pixels from there on, a word to a row, from the top down. A cell at any
//! place is then eight words of one strip, and eight of the strip for x + 4, which comes next in memory.
//!
//! | Table | Holds |
//! |---|---|
//! | columns | the addresses of the strips of nine cells side by side, for every x |
//! | rows | how far into a strip each of the cells in a column starts, for every y |
//! | by x, by y | for each place of the camera, where to start in those two |

use beamsmith_game_api::Backdrop;
use beamsmith_z80::prelude::*;

use super::cutouts::COLUMNS;
use super::images::{IMAGE_BYTES, STRIP_BYTES};
use crate::buffer::{Buffer, TILE};
use crate::colour::{Hue, attribute};

/// The pixels across a strip.
const STRIP: u32 = 4;
/// The most by which the cells start above the view.
const OVERHANG: u32 = TILE - 1;

#[derive(Clone, Debug)]
pub struct Strips {
    /// The strips, one after another.
    pub bytes: Vec<u8>,
    /// The bytes from one strip to the next.
    pub stride: usize,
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
        let (lines, lead) = if wraps { (height + OVERHANG, 0) } else { (height, OVERHANG) };
        // Images lie between one another's strips, so a stride is an odd number of those.
        let stride = (2 * lines as usize + STRIP_BYTES).next_multiple_of(IMAGE_BYTES) - STRIP_BYTES;
        let (order, places) = order(width);
        let hue = |x: u32, y: u32| {
            Hue::of_pixel(backdrop.picture.pixel(x % width, y % height)).expect("it is opaque")
        };
        let byte =
            |x: u32, n: u32| attribute(hue(x + n % 2 * 2, n / 2), hue(x + n % 2 * 2 + 1, n / 2), bright);
        let bytes = order.iter().flat_map(|&x| (0..stride as u32).map(move |n| byte(x, n))).collect();

        let across = Runs::new(width, COLUMNS as u32);
        let columns =
            across.table().map(|x| (places[x as usize] * stride) as i32 - 2 * lead as i32).collect();
        // The buffer starts with a whole cell, and a plane's pixels start at its own parity.
        let first_x =
            |camera: usize| (backdrop.columns[camera] + TILE * width - (camera as u32 % TILE & !1)) % width;
        let by_x = [0, 1].map(|side| {
            (side..backdrop.columns.len()).step_by(2).map(|x| across.start(first_x(x))).collect()
        });

        let period = if wraps { height } else { height + lead };
        let down = Runs::new(period, buffer.rows_of_cells());
        let first_y = |(camera, top): (u32, &u32)| (top + lead + TILE * period - camera % TILE) % period;
        let by_y = (0..).zip(&backdrop.rows).map(|camera| down.start(first_y(camera))).collect();
        Self { bytes, stride, columns, rows: down.table().map(|y| 2 * y as u8).collect(), by_x, by_y }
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
