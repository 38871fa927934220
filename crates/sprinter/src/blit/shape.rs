//! One distinct picture of an atlas: its data, and its compiled blits before they have an address.

use beamsmith_bake::NO_PIXEL;
use beamsmith_z80::prelude::*;

use super::{
    Options,
    search::Lines,
    step::{Direction, PRICES, Step},
};
use crate::hardware::{SCREEN_HEIGHT, SCREEN_WIDTH};

/// Rows need a copy of the pixels, so they must save this many hundredths of the time.
const ROWS_MUST_SAVE: u32 = 4;

/// A compiled blit.
#[derive(Debug, Clone)]
pub struct Plan {
    pub direction: Direction,
    steps: Vec<Step>,
    /// The strips of a blit by rows.
    pub rows: Vec<u8>,
}

impl Plan {
    pub fn clocks(&self) -> u32 {
        self.steps.iter().map(|&step| PRICES.of(step)).sum()
    }

    /// The code, given the address of the bytes that it copies.
    pub fn code(&self, data: u16) -> Code {
        let (mut code, mut source) = (Code::new(), None);
        self.steps.iter().for_each(|step| step.emit(&mut code, data, &mut source));
        z80! { code; ret; }
        code
    }

    /// The most bytes that the code and its rows take, wherever they are put.
    pub fn most_bytes(&self) -> usize {
        let mut code = Code::new();
        self.steps.iter().for_each(|step| step.emit(&mut code, 0, &mut None));
        code.size() + instr!(ret).size() + self.rows.len()
    }
}

pub struct Shape {
    pub width: u16,
    pub height: u16,
    /// The columns. If `masked`, each is followed by its mask: 0xFF for a pixel and 0 for none.
    pub pixels: Vec<u8>,
    pub masked: bool,
    /// The blit as drawn, and mirrored.
    pub plans: [Option<Plan>; 2],
}

impl Shape {
    pub fn new(columns: &[u8], width: u16, height: u16, options: &Options) -> Self {
        let masked = options.stamps && columns.contains(&NO_PIXEL);
        let mut pixels = Vec::new();
        for column in columns.chunks(height.into()) {
            pixels.extend(column);
            if masked {
                pixels.extend(column.iter().map(|&byte| if byte == NO_PIXEL { 0 } else { 0xFF }));
            }
        }
        Self { width, height, pixels, masked, plans: [None, None] }
    }

    /// The distance from one column to the next.
    pub fn stride(&self) -> usize {
        usize::from(self.height) << usize::from(self.masked)
    }

    /// Where the column that is drawn at `x` starts.
    pub fn column_offset(&self, x: usize, mirrored: bool) -> usize {
        self.stride() * if mirrored { usize::from(self.width) - 1 - x } else { x }
    }

    /// The faster of the best blits by columns and by rows. A frame that is always clipped has none.
    pub fn compile(&self, mirrored: bool) -> Option<Plan> {
        if self.width > SCREEN_WIDTH || self.height > SCREEN_HEIGHT {
            return None;
        }
        let offset = |x: usize| self.column_offset(x, mirrored);
        let columns: Vec<&[u8]> =
            (0..self.width.into()).map(|x| &self.pixels[offset(x)..][..self.height.into()]).collect();
        let by_rows = (self.width <= 256).then(|| self.compile_rows(&columns));
        let direction = Direction::Columns;
        let steps =
            Lines { direction, lines: columns, exact: self.masked }.search(|x, top, _| offset(x) + top);
        let by_columns = Plan { direction, steps, rows: Vec::new() };
        let to_beat = by_columns.clocks() * (100 - ROWS_MUST_SAVE);
        by_rows.filter(|plan| plan.clocks() * 100 < to_beat).or(Some(by_columns))
    }

    fn compile_rows(&self, columns: &[&[u8]]) -> Plan {
        let picture: Vec<u8> = (0..self.height.into())
            .flat_map(|y: usize| columns.iter().map(move |column| column[y]))
            .collect();
        let (direction, mut rows) = (Direction::Rows, Vec::new());
        let lines = Lines { direction, lines: picture.chunks(columns.len()).collect(), exact: self.masked };
        let steps = lines.search(|_, _, bytes| {
            rows.extend(bytes);
            rows.len() - bytes.len()
        });
        Plan { direction, steps, rows }
    }

    /// The most bytes that it takes in a page.
    pub fn most_bytes(&self) -> usize {
        self.pixels.len() + self.plans.iter().flatten().map(Plan::most_bytes).sum::<usize>()
    }
}
