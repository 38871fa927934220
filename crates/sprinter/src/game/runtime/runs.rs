//! Runs: the stretches of each column of the map in which a layer can ever have something to draw.
//!
//! A column's list has each run's end and then its start, in pixels from the map's top. An index leads into
//! it for every 256 pixels down, so that a tall map costs no more than a low one.

use std::ops::Range;

use beamsmith_game_api::{Home, Module, TileFrame, TileMap};
use beamsmith_z80::prelude::*;

use super::cells::in_window_1;
use super::columns::{AREA_BOTTOM, AREA_TOP, BAND_COLUMN};
use super::levels::MAP_WIDTH;
use super::map_bank_in_a;
use crate::game::budget::longest;
use crate::hardware::Window;

const ZONE: u32 = 256;
/// Starts below every map.
const LAST_RUN: u16 = 0x7FFF;

/// For each column of a map, ranges of rows.
pub struct Runs {
    columns: Vec<Vec<Range<u32>>>,
    height: u32,
    side: u32,
}

/// What one column has in some rows.
#[derive(Clone, Copy, Default)]
pub struct Census {
    /// The runs above them that are read and passed over.
    pub passed: u32,
    pub runs: u32,
    pub cells: u32,
}

impl Runs {
    /// The cells that can ever have such a frame. Runs with up to `gap` cells between them are joined.
    pub fn of(map: &TileMap, gap: u32, counts: impl Fn(&TileFrame) -> bool) -> Self {
        let has: Vec<bool> = map.kinds.iter().map(|kind| kind.frames.iter().any(&counts)).collect();
        let can_have = map.can_become(|kind| has[kind]);
        let column = |column: u32| {
            let mut runs: Vec<Range<u32>> = Vec::new();
            let kind = |row: u32| usize::from(map.cells[(row * map.width + column) as usize]);
            for row in (0..map.height).filter(|&row| can_have[kind(row)]) {
                match runs.last_mut() {
                    Some(last) if row - last.end <= gap => last.end = row + 1,
                    _ => runs.push(row..row + 1),
                }
            }
            runs
        };
        Self { columns: (0..map.width).map(column).collect(), height: map.height, side: map.tile_size }
    }

    pub fn census(&self, column: usize, rows: &Range<u32>) -> Census {
        let (runs, zone_top) = (&self.columns[column], rows.start - rows.start % (ZONE / self.side));
        let mut census = Census::default();
        let read = &runs[runs.partition_point(|run| run.end <= zone_top)..];
        for run in read.iter().take_while(|run| run.start < rows.end) {
            match run.end.min(rows.end).saturating_sub(run.start.max(rows.start)) {
                0 => census.passed += 1,
                cells => (census.runs, census.cells) = (census.runs + 1, census.cells + cells),
            }
        }
        census
    }

    /// The variable that leads to them, which is a bank and an address in window 1; and their data.
    pub fn data(&self, variable: Label, name: String) -> (Code, Module) {
        let [mut pointer, mut index, mut lists]: [Code; 3] = Default::default();
        let (start, zones) = (index.here("runs"), (self.height * self.side).div_ceil(ZONE));
        let offsets: Vec<usize> = (self.columns.iter())
            .scan(0, |next, runs| Some(std::mem::replace(next, *next + 4 * (runs.len() + 1))))
            .collect();
        let first = lists.here("lists");
        for zone in 0..zones {
            for (runs, offset) in self.columns.iter().zip(&offsets) {
                let above = runs.partition_point(|run| run.end * self.side <= zone * ZONE);
                index.dw(in_window_1(first) + (offset + 4 * above));
            }
        }
        for runs in &self.columns {
            runs.iter().for_each(|run| z80! { lists; dw run.end * self.side, run.start * self.side; });
            z80! { lists; dw LAST_RUN, LAST_RUN; }
        }
        index.append(lists);
        z80! { pointer; label variable; db start.bank(); dw in_window_1(start); }
        (pointer, Module::new(name, Home::Paged, index))
    }
}

/// The code that goes through one layer's runs, in the pieces that are timed apart.
pub struct Walk {
    once: Code,
    each_band: Code,
    each_run: [Code; 2],
}

impl Walk {
    /// `paint` is called with a run's first row of map pixels in BC, and its rows in A (0 is 256).
    pub fn new(variable: Label, paint: Label) -> Self {
        let [zone, next_zone, index, run, next, ends_inside, starts_inside, done] =
            ["zone", "next_zone", "index", "run", "next_run", "ends_inside", "starts_inside", "band_done"]
                .map(Label::local);
        let [mut once, mut each_band, mut reading, mut painting]: [Code; 4] = Default::default();
        let mut show_runs = Code::new();
        z80! { show_runs; ld A, [variable]; append map_bank_in_a(Window::W1, Pair::HL); }
        z80! { once;
            ld HL, [variable + 1]; ld DE, [MAP_WIDTH];
            ld A, [AREA_TOP + 1]; ld B, A; inc B; jr zone;
            label next_zone; add HL, DE; add HL, DE;
            label zone; djnz next_zone;
            ld [index + 1], HL;
        }
        z80! { each_band;
            append &show_runs;
            ld A, [BAND_COLUMN]; ld C, A; ld B, 0;
            label index; ld HL, 0; add HL, BC; add HL, BC;
            ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
            jr run;
        }
        z80! { reading;
            label next; ld HL, 0;
            label run; ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
            ld [next + 1], HL;
            ld HL, [AREA_TOP]; or A; sbc HL, DE; jr NC, next;       // It ends above the area.
            ld HL, [AREA_BOTTOM]; sbc HL, BC; jr C, done;           // With that carry: it starts below.
        }
        z80! { painting;
            ld HL, [AREA_BOTTOM]; sbc HL, DE; jr NC, ends_inside; ld DE, [AREA_BOTTOM];
            label ends_inside;
            ld HL, [AREA_TOP]; or A; sbc HL, BC; jr C, starts_inside; ld BC, [AREA_TOP];
            label starts_inside; ld A, E; sub C; call paint;
            append &show_runs; jr next;
            label done;
        }
        Self { once, each_band, each_run: [reading, painting] }
    }

    /// Code for the start of an area.
    pub fn start(&self) -> Code {
        self.once.clone()
    }

    /// Code for each band.
    pub fn band(&self) -> Code {
        [&self.each_band].into_iter().chain(&self.each_run).flat_map(|code| code.items.clone()).collect()
    }

    pub fn times(&self) -> WalkTimes {
        /// The clocks of each further turn of the loop that finds the zone.
        const ZONE_STEP: u32 = 35;
        let [reading, painting] = self.each_run.each_ref().map(longest);
        WalkTimes {
            once: longest(&self.once) + ZONE_STEP * 16,
            band: longest(&self.each_band) + reading,
            passed: reading,
            run: reading + painting,
        }
    }
}

/// Upper bounds for a [`Walk`], without its painting.
#[derive(Clone, Copy)]
pub struct WalkTimes {
    pub once: u32,
    pub band: u32,
    pub passed: u32,
    pub run: u32,
}
