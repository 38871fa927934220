//! A backdrop as the renderer reads it.
//!
//! For every x there is a **strip**: the four pixels from there on, a word to a row, from the top down. A cell at any
//! place is then eight words of one strip, and eight of the strip for x + 4, which comes next in memory.
//! Runs of rows that come again are kept once.
//!
//! The strips for every fourth x make a **round**, and have every pixel between them. So only the first round is
//! stored, and entering the level makes each of the others from the one before.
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
use crate::buffer::{Buffer, TILE, WIDTH};
use crate::colour::{Tone, pair};

/// The pixels across a strip.
pub const STRIP: u32 = 4;
/// The most by which the cells start above the view.
const OVERHANG: u32 = TILE - 1;

/// A byte must reach the start of every cell in a strip.
pub const MOST_LINES: usize = 128 - OVERHANG as usize;

#[derive(Clone, Debug)]
pub struct Strips {
    /// The lines in a strip, each for every x. The tables are right only up to [`MOST_LINES`].
    pub lines: Vec<Vec<Tone>>,
    bright: bool,
    /// The x of each strip in memory.
    order: Vec<u32>,
    /// Places in `order`.
    columns: Vec<usize>,
    rows: Vec<u8>,
    /// For the even plane and the odd.
    by_x: [Vec<u8>; 2],
    by_y: Vec<u8>,
}

impl Strips {
    pub fn new(backdrop: &Backdrop, buffer: Buffer, bright: bool) -> Self {
        let (painted, height) = (backdrop.picture.width(), backdrop.picture.height());
        // If the view never passes the right edge, black can follow it, to make whole rounds.
        let repeats = backdrop.columns.iter().any(|left| left + WIDTH > painted);
        let width = if repeats { painted } else { (painted + 1).next_multiple_of(STRIP) };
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
        let tones = |line: &[Pixel]| {
            let own = line.iter().map(|&pixel| Tone::of_pixel(pixel).expect("it is opaque"));
            own.chain(std::iter::repeat(Tone::BLACK)).take(width as usize).collect()
        };
        let (order, places) = order(width);

        let across = Runs::new(width, COLUMNS as u32);
        let columns = across.table().map(|x| places[x as usize]).collect();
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
        Self { lines: lines.into_iter().map(tones).collect(), bright, order, columns, rows, by_x, by_y }
    }

    /// How many strips there are.
    pub fn count(&self) -> usize {
        self.order.len()
    }

    /// The fewest bytes from one strip to the next. Images lie between one another's strips, so it is an odd
    /// number of those.
    pub fn least_stride(&self) -> usize {
        (2 * self.lines.len() + STRIP_BYTES).next_multiple_of(IMAGE_BYTES) - STRIP_BYTES
    }

    /// The strips that are stored: the first round, or all if the others cannot be made from it.
    pub fn stored(&self, stride: usize) -> Vec<u8> {
        let width = self.lines[0].len();
        // Two neighbours that differ in brightness would lose it on the way.
        let clashes = |line: &Vec<Tone>| (0..width).any(|x| line[x].clashes_with(line[(x + 1) % width]));
        let has_rounds = width.is_multiple_of(STRIP as usize) && !self.lines.iter().any(clashes);
        let strips = &self.order[..self.count() / if has_rounds { STRIP as usize } else { 1 }];
        let byte = |x: usize, n: usize| {
            let tone = |x: usize| self.lines.get(n / 2).map_or(Tone::BLACK, |line| line[x % width]);
            pair([0, 1].map(|side| tone(x + n % 2 * 2 + side)), self.bright)
        };
        strips.iter().flat_map(|&x| (0..stride).map(move |n| byte(x as usize, n))).collect()
    }

    /// Where the tables of rows, by y and by x start, from the start of that of columns.
    pub fn offsets(&self) -> [usize; 3] {
        let rows = 2 * self.columns.len();
        [rows, rows + self.rows.len(), rows + self.rows.len() + self.by_y.len()]
    }

    /// The most that a plane's tables take.
    pub fn table_bytes(&self) -> usize {
        self.offsets()[2] + self.by_x[0].len()
    }

    /// A plane's tables, for strips that start at `start`.
    pub fn tables(&self, side: usize, start: Address, stride: usize) -> Code {
        let mut code = Code::new();
        self.columns.iter().for_each(|&place| {
            code.dw((start + (place * stride) as u16).0.wrapping_sub(2 * OVERHANG as u16))
        });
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
