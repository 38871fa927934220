//! Drawing the nine by seven tiles that the screen touches, less the halves that are wholly off it.
//!
//! DE walks the map, B and C look an index up, and SP walks its image. IX holds the camera's low bytes.

use beamsmith_z80::prelude::*;

use crate::beam::{Beam, Switching};
use crate::buffer::{Buffer, HEIGHT, TILE, TILE_BYTES, WIDTH};
use crate::design::Design;
use crate::labels::level::ROW_STEPS;
use crate::tiles::images::{QUARTER_ROWS, QUARTERS};

const LAST_COLUMN: u32 = WIDTH / TILE;
const LAST_ROW: u32 = HEIGHT / TILE;
const QUARTER_BYTES: usize = QUARTER_ROWS as usize * 2;

/// For a map of this width, the words of [`ROW_STEPS`].
pub fn row_steps(map_width: u32) -> [i32; 3] {
    [LAST_ROW as i32, 1 - LAST_ROW as i32, 1].map(|rows| rows * map_width as i32 - (LAST_COLUMN as i32 - 1))
}

/// Which half of a tile to draw on one axis: `Some(true)` is the right or bottom one, and `None` is both.
type Half = Option<bool>;

/// The halves of the first and the last tile on an axis, if the camera is past the middle of a tile or not.
fn edge_halves(is_past_middle: bool) -> [Half; 2] {
    if is_past_middle { [Some(true), None] } else { [None, Some(false)] }
}

pub fn schedule(beam: &mut Beam, design: &Design) {
    let mut test = Code::new();
    z80! { test; ld A, IXH; and TILE / 2; }
    beam.either(&test, |beam, is_past_middle| {
        let [top, bottom] = edge_halves(is_past_middle);
        tile_row(beam, design, 0, top);
        next_row(beam, 0);
        tile_row(beam, design, LAST_ROW, bottom);
    });
    for row in 1..LAST_ROW {
        next_row(beam, if row == 1 { 1 } else { 2 });
        tile_row(beam, design, row, None);
    }
}

fn next_row(beam: &mut Beam, row_step: usize) {
    let mut code = Code::new();
    z80! { code; ld HL, [ROW_STEPS + 2 * row_step]; add HL, DE; ex DE, HL; }
    beam.step(Switching::WithAlternates, &code);
}

/// Draws a row's two edge tiles, then those between, and leaves DE on the last of those.
fn tile_row(beam: &mut Beam, design: &Design, row: u32, down: Half) {
    beam.code.comment(format!("tile row {row}, at {}", beam.latest()));
    let [mut test, mut first, mut last, mut next]: [Code; 4] = Default::default();
    z80! { test; ld A, IXL; and TILE / 2; }
    z80! { first; ld A, [DE]; }
    z80! { last; ld HL, LAST_COLUMN; add HL, DE; ld A, [HL]; }
    z80! { next; inc DE; ld A, [DE]; }
    let edges = |beam: &mut Beam, [left, right]: [Half; 2]| {
        tile(beam, design.buffer, &first, (0, row), (left, down));
        tile(beam, design.buffer, &last, (LAST_COLUMN, row), (right, down));
    };
    match design.trims_columns {
        false => edges(beam, [None; 2]),
        true => beam.either(&test, |beam, is_past_middle| edges(beam, edge_halves(is_past_middle))),
    }
    for column in 1..LAST_COLUMN {
        tile(beam, design.buffer, &next, (column, row), (None, down));
    }
}

/// Draws the tile whose index `fetch` puts in A.
fn tile(
    beam: &mut Beam,
    buffer: Buffer,
    fetch: &Code,
    (column, row): (u32, u32),
    (across, down): (Half, Half),
) {
    let is_wanted = |&(_, (right, bottom)): &(usize, (bool, bool))| {
        across.is_none_or(|half| half == right) && down.is_none_or(|half| half == bottom)
    };
    let mut next_quarter = None;
    for (quarter, (right, bottom)) in QUARTERS.into_iter().enumerate().filter(is_wanted) {
        let mut aim = Code::new();
        match next_quarter {
            None => {
                z80! { aim; append fetch; ld L, A; ld H, B; ld H, [HL]; and C; }
                if quarter > 0 {
                    z80! { aim; or quarter * QUARTER_BYTES; }
                }
                z80! { aim; ld L, A; ld SP, HL; }
            }
            Some(next) if next == quarter => {}
            Some(next) => z80! { aim; ld HL, (quarter - next) * QUARTER_BYTES; add HL, SP; ld SP, HL; },
        }
        beam.step(Switching::WithAlternates, &aim);
        let byte = column * u32::from(TILE_BYTES) + u32::from(right) * 2;
        for line in 0..QUARTER_ROWS {
            let line = row * TILE + u32::from(bottom) * QUARTER_ROWS + line;
            let mut word = Code::new();
            z80! { word; pop HL; ld [buffer.at(byte as i32, line as i32)], HL; }
            beam.step(Switching::WithAlternates, &word);
        }
        next_quarter = Some(quarter + 1);
    }
}
