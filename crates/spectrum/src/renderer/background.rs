//! Drawing the nine by seven tiles that the screen touches, less most of what is off it.
//!
//! DE walks the map, B and C look an index up, and SP walks its image. IX holds the camera's low bytes.

use std::ops::Range;

use beamsmith_z80::prelude::*;

use crate::beam::{Beam, Switching};
use crate::buffer::{Buffer, HEIGHT, TILE, TILE_BYTES, WIDTH};
use crate::design::Design;
use crate::labels::level::ROW_STEPS;

const LAST_COLUMN: u32 = WIDTH / TILE;
const LAST_ROW: u32 = HEIGHT / TILE;
/// The words in a line of a tile.
const WORDS: u32 = TILE_BYTES as u32 / 2;

/// For a map of this width, the words of [`ROW_STEPS`].
pub fn row_steps(map_width: u32) -> [i32; 3] {
    [LAST_ROW as i32, 1 - LAST_ROW as i32, 1].map(|rows| rows * map_width as i32 - (LAST_COLUMN as i32 - 1))
}

pub fn schedule(beam: &mut Beam, design: &Design) {
    edge_rows(beam, design, 0..TILE);
    for row in 1..LAST_ROW {
        next_row(beam, if row == 1 { 1 } else { 2 });
        tile_row(beam, design, row, 0..TILE);
    }
}

/// The top and the bottom row, for a camera whose y is one of `offsets` into a tile.
///
/// Each halving of the offsets saves lines, and doubles this code.
fn edge_rows(beam: &mut Beam, design: &Design, offsets: Range<u32>) {
    let (count, mut test) = (offsets.len() as u32, Code::new());
    if count == design.offsets_per_track {
        tile_row(beam, design, 0, offsets.start..TILE);
        next_row(beam, 0);
        return tile_row(beam, design, LAST_ROW, 0..offsets.end - 1);
    }
    z80! { test; ld A, IXH; and count / 2; }
    beam.either(&test, |beam, is_later| {
        let start = offsets.start + u32::from(is_later) * count / 2;
        edge_rows(beam, design, start..start + count / 2);
    });
}

fn next_row(beam: &mut Beam, row_step: usize) {
    let mut code = Code::new();
    z80! { code; ld HL, [ROW_STEPS + 2 * row_step]; add HL, DE; ex DE, HL; }
    beam.step(Switching::WithAlternates, &code);
}

/// Draws some lines of a row's two edge tiles, then of those between, and leaves DE on the last of those.
fn tile_row(beam: &mut Beam, design: &Design, row: u32, lines: Range<u32>) {
    beam.code.comment(format!("tile row {row}"));
    let [mut test, mut first, mut last, mut next]: [Code; 4] = Default::default();
    z80! { test; ld A, IXL; and TILE / 2; }
    z80! { first; ld A, [DE]; }
    z80! { last; ld HL, LAST_COLUMN; add HL, DE; ld A, [HL]; }
    z80! { next; inc DE; ld A, [DE]; }
    let draw = |beam: &mut Beam, fetch: &Code, column: u32, words: Range<u32>| {
        tile(beam, design.buffer, fetch, (column, row), words, lines.clone());
    };
    let edges = |beam: &mut Beam, left: Range<u32>, right: Range<u32>| {
        draw(beam, &first, 0, left);
        draw(beam, &last, LAST_COLUMN, right);
    };
    match design.trims_columns {
        false => edges(beam, 0..WORDS, 0..WORDS),
        true => beam.either(&test, |beam, is_past_middle| {
            let skipped = u32::from(is_past_middle);
            edges(beam, skipped..WORDS, 0..1 + skipped);
        }),
    }
    (1..LAST_COLUMN).for_each(|column| draw(beam, &next, column, 0..WORDS));
}

/// Draws some words of some lines of the tile whose index `fetch` puts in A.
fn tile(
    beam: &mut Beam,
    buffer: Buffer,
    fetch: &Code,
    (column, row): (u32, u32),
    words: Range<u32>,
    lines: Range<u32>,
) {
    let (first, last) = (lines.start * WORDS + words.start, (lines.end - 1) * WORDS + words.end - 1);
    let mut look_up = Code::new();
    z80! { look_up; append fetch; ld L, A; ld H, B; ld H, [HL]; and C; }
    if first > 0 {
        z80! { look_up; or 2 * first; }
    }
    z80! { look_up; ld L, A; ld SP, HL; }
    beam.step(Switching::WithAlternates, &look_up);
    for (line, word) in (first..=last).map(|place| (place / WORDS, place % WORDS)) {
        let mut code = Code::new();
        z80! { code; pop HL; }
        if words.contains(&word) {
            z80! { code; ld [buffer.at(2 * (column * WORDS + word) as i32, (row * TILE + line) as i32)], HL; }
        }
        beam.step(Switching::WithAlternates, &code);
    }
}
