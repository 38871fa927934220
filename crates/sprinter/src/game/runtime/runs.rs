//! Runs: the stretches of each row, or each column, of the map in which a layer can ever have something to draw.
//!
//! Such a row or column is a lane. Its list has each run's end and then its start, in pixels of the map. An index
//! leads into it for every 256 pixels along, so that a large map costs no more than a small one.

use std::ops::Range;

use beamsmith_game_api::{Home, Module, TileFrame, TileMap};
use beamsmith_z80::prelude::*;

use super::cells::in_window_1;
use super::map_bank_in_a;
use crate::game::budget::{longest, span};
use crate::hardware::Window;

const ZONE: u32 = 256;
/// Starts beyond every map.
const LAST_RUN: u16 = 0x7FFF;

/// For each lane of a map, ranges of cells.
pub struct Runs {
    lanes: Vec<Vec<Range<u32>>>,
    /// The cells in a lane.
    length: u32,
    side: u32,
}

#[derive(Clone, Copy)]
pub enum Lanes {
    Rows,
    Columns,
}

/// What one lane has in some of its cells.
#[derive(Clone, Copy, Default)]
pub struct Census {
    /// The runs before them that are read and passed over.
    pub passed: u32,
    pub runs: u32,
    pub cells: u32,
    /// The runs that may be longer than a block.
    pub long_runs: u32,
}

impl Runs {
    /// The cells that can ever have such a frame. Runs with up to `gap` cells between them are joined.
    pub fn of(map: &TileMap, lanes: Lanes, gap: u32, counts: impl Fn(&TileFrame) -> bool) -> Self {
        let has: Vec<bool> = map.kinds.iter().map(|kind| kind.frames.iter().any(&counts)).collect();
        let can_have = map.can_become(|kind| has[kind]);
        let ((count, length), (across, along)) = match lanes {
            Lanes::Rows => ((map.height, map.width), (map.width, 1)),
            Lanes::Columns => ((map.width, map.height), (1, map.width)),
        };
        let lane = |lane: u32| {
            let mut runs: Vec<Range<u32>> = Vec::new();
            let kind = |cell: u32| usize::from(map.cells[(lane * across + cell * along) as usize]);
            for cell in (0..length).filter(|&cell| can_have[kind(cell)]) {
                match runs.last_mut() {
                    Some(last) if cell - last.end <= gap => last.end = cell + 1,
                    _ => runs.push(cell..cell + 1),
                }
            }
            runs
        };
        Self { lanes: (0..count).map(lane).collect(), length, side: map.tile_size }
    }

    pub fn census(&self, lane: usize, cells: &Range<u32>) -> Census {
        let (runs, zone_start) = (&self.lanes[lane], cells.start - cells.start % (ZONE / self.side));
        let mut census = Census::default();
        let read = &runs[runs.partition_point(|run| run.end <= zone_start)..];
        for run in read.iter().take_while(|run| run.start < cells.end) {
            let inside = run.end.min(cells.end).saturating_sub(run.start.max(cells.start));
            *if inside == 0 { &mut census.passed } else { &mut census.runs } += 1;
            census.cells += inside;
            census.long_runs += u32::from(inside * self.side > 256);
        }
        census
    }

    /// The most that the lanes of an area can cost together, wherever it is. It is so many pixels across them and
    /// along them.
    pub fn worst(&self, (across, along): (u32, u32), cost: impl Fn(usize, &Range<u32>) -> u32) -> u32 {
        let lanes = (span(across, self.side) as usize).min(self.lanes.len());
        let cells = span(along, self.side).min(self.length);
        let from = |start: u32| {
            let costs: Vec<u32> =
                (0..self.lanes.len()).map(|lane| cost(lane, &(start..start + cells))).collect();
            costs.windows(lanes).map(|costs| costs.iter().sum()).max()
        };
        (0..=self.length - cells).filter_map(from).max().unwrap_or_default()
    }

    /// The variable that leads to them, which is a bank, an address in window 1 and a count of lanes; and their data.
    pub fn data(&self, variable: Label, name: String) -> (Code, Module) {
        let [mut pointer, mut index, mut lists]: [Code; 3] = Default::default();
        let (start, zones) = (index.here("runs"), (self.length * self.side).div_ceil(ZONE));
        let offsets: Vec<usize> = (self.lanes.iter())
            .scan(0, |next, runs| Some(std::mem::replace(next, *next + 4 * (runs.len() + 1))))
            .collect();
        let first = lists.here("lists");
        for zone in 0..zones {
            for (runs, offset) in self.lanes.iter().zip(&offsets) {
                let above = runs.partition_point(|run| run.end * self.side <= zone * ZONE);
                index.dw(in_window_1(first) + (offset + 4 * above));
            }
        }
        for runs in &self.lanes {
            runs.iter().for_each(|run| z80! { lists; dw run.end * self.side, run.start * self.side; });
            z80! { lists; dw LAST_RUN, LAST_RUN; }
        }
        index.append(lists);
        z80! { pointer; label variable; db start.bank(); dw in_window_1(start), self.lanes.len(); }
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
    /// Goes along the lane in the byte at `lane`, between the map's pixels in the words at `from` and `to`.
    ///
    /// `paint` is called with a run's first pixel in BC, its end in DE, and the low byte of its length in A.
    pub fn new(variable: Label, [lane, from, to]: [Label; 3], paint: Label) -> Self {
        let [zone, next_zone, index, run, next, ends_inside, starts_inside, done] =
            ["zone", "next_zone", "index", "run", "next_run", "ends_inside", "starts_inside", "band_done"]
                .map(Label::local);
        let [mut once, mut each_band, mut reading, mut painting]: [Code; 4] = Default::default();
        let mut show_runs = Code::new();
        z80! { show_runs; ld A, [variable]; append map_bank_in_a(Window::W1, Pair::HL); }
        z80! { once;
            ld HL, [variable + 1]; ld DE, [variable + 3];
            ld A, [from + 1]; ld B, A; inc B; jr zone;
            label next_zone; add HL, DE; add HL, DE;
            label zone; djnz next_zone;
            ld [index + 1], HL;
        }
        z80! { each_band;
            append &show_runs;
            ld A, [lane]; ld C, A; ld B, 0;
            label index; ld HL, 0; add HL, BC; add HL, BC;
            ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
            jr run;
        }
        z80! { reading;
            label next; ld HL, 0;
            label run; ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
            ld [next + 1], HL;
            ld HL, [from]; or A; sbc HL, DE; jr NC, next;       // It ends before the area.
            ld HL, [to]; sbc HL, BC; jr C, done;           // With that carry: it starts after it.
        }
        z80! { painting;
            ld HL, [to]; sbc HL, DE; jr NC, ends_inside; ld DE, [to];
            label ends_inside;
            ld HL, [from]; or A; sbc HL, BC; jr C, starts_inside; ld BC, [from];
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

impl WalkTimes {
    /// For one lane, where painting a run takes `paint` to start.
    pub fn lane(&self, census: Census, paint: u32) -> u32 {
        self.band + census.passed * self.passed + census.runs * (self.run + paint)
    }
}
