//! Drawing the tiles that the screen touches, nine across, less most of what is off it.
//!
//! | Register | Holds |
//! |---|---|
//! | DE | the map's cell |
//! | B | the page of [`IMAGE_PAGES`](crate::labels::IMAGE_PAGES) for this plane |
//! | C | the bits of a cell that place its image in its page |
//! | IXL, IXH | the low bytes of the camera's x and y |
//! | SP | the image being drawn |
//! | BC', D', H' | what [`Switching::WithAlternates`] needs |

use std::ops::Range;

use beamsmith_z80::prelude::*;

use super::sorted::{self, Relay};
use crate::beam::{Beam, Switching};
use crate::buffer::{Buffer, TILE, TILE_BYTES, WIDTH};
use crate::design::Design;
use crate::labels::level::ROW_STEPS;

const LAST_COLUMN: u32 = WIDTH / TILE;
/// The words in a line of a tile.
const WORDS: u32 = TILE_BYTES as u32 / 2;

/// The words of [`ROW_STEPS`].
#[derive(Clone, Copy)]
enum RowStep {
    ToBottom,
    BackToSecond,
    ToNext,
}

/// The rows of tiles that the screen's bottom edge can be in: two, unless its height is whole tiles.
fn bottom_rows(buffer: Buffer) -> Range<u32> {
    buffer.height / TILE..buffer.rows_of_cells()
}

/// For a map of this width, the words of [`ROW_STEPS`].
pub fn row_steps(map_width: u32, buffer: Buffer) -> [i32; 3] {
    let bottom = bottom_rows(buffer);
    [bottom.start as i32, 2 - bottom.end as i32, 1]
        .map(|rows| rows * map_width as i32 - (LAST_COLUMN as i32 - 1))
}

/// More than the edge rows, a row's two edge tiles and one tile can take, with their switches.
const MOST_TIMES: [TStates; 3] = [TStates(8_500), TStates(1_400), TStates(700)];

pub fn schedule(beam: &mut Beam, design: &Design, relay: &mut Relay) {
    relay.make_time(beam, MOST_TIMES[0]);
    edge_rows(beam, design, 0..TILE);
    for row in 1..bottom_rows(design.buffer).start {
        next_row(beam, design, if row == 1 { RowStep::BackToSecond } else { RowStep::ToNext });
        tile_row(beam, design, relay, row, 0..TILE);
    }
    // So much again starts the sprites.
    relay.make_time(beam, MOST_TIMES[2]);
}

/// The top and the bottom rows, for a camera whose y is one of `offsets` into a tile.
///
/// Each halving of the offsets saves lines, and doubles this code.
fn edge_rows(beam: &mut Beam, design: &Design, offsets: Range<u32>) {
    let (count, mut test) = (offsets.len() as u32, Code::new());
    if count > design.offsets_per_track {
        z80! { test; ld A, IXH; and count / 2; }
        return beam.either(&test, |beam, is_later| {
            let start = offsets.start + u32::from(is_later) * count / 2;
            edge_rows(beam, design, start..start + count / 2);
        });
    }
    tile_row(beam, design, &mut Relay::none(), 0, offsets.start..TILE);
    let (bottom, lines_needed) = (bottom_rows(design.buffer), offsets.end - 1 + design.buffer.height);
    for row in bottom.clone() {
        next_row(beam, design, if row == bottom.start { RowStep::ToBottom } else { RowStep::ToNext });
        match lines_needed.saturating_sub(row * TILE).min(TILE) {
            0 => (1..LAST_COLUMN)
                .for_each(|_| beam.step(Switching::WithAlternates, &[instr!(inc DE)].into_iter().collect())),
            lines => tile_row(beam, design, &mut Relay::none(), row, 0..lines),
        }
    }
}

fn next_row(beam: &mut Beam, design: &Design, step: RowStep) {
    if design.layers.are_sorted() {
        return;
    }
    let mut code = Code::new();
    z80! { code; ld HL, [ROW_STEPS + 2 * step as usize]; add HL, DE; ex DE, HL; }
    beam.step(Switching::WithAlternates, &code);
}

/// Draws some lines of a row's two edge tiles, then of those between, and leaves DE on the last of those.
fn tile_row(beam: &mut Beam, design: &Design, relay: &mut Relay, row: u32, lines: Range<u32>) {
    beam.code.comment(format!("tile row {row}"));
    let [mut test, mut first, mut last, mut next]: [Code; 4] = Default::default();
    // Past a tile's middle, the left tile's first word is off screen. Before it, the right tile's second is.
    z80! { test; ld A, IXL; and TILE / 2; }
    z80! { first; ld A, [DE]; }
    z80! { last; ld HL, LAST_COLUMN; add HL, DE; ld A, [HL]; }
    z80! { next; inc DE; ld A, [DE]; }
    let draw =
        |beam: &mut Beam, fetch: &Code, column: u32, words: Range<u32>| match design.layers.are_sorted() {
            true => sorted::tile(beam, design.buffer, (column, row), words, lines.clone()),
            false => tile(beam, design.buffer, fetch, (column, row), words, lines.clone()),
        };
    let edges = |beam: &mut Beam, left: Range<u32>, right: Range<u32>| {
        draw(beam, &first, 0, left);
        draw(beam, &last, LAST_COLUMN, right);
    };
    relay.make_time(beam, MOST_TIMES[1]);
    // The rows between the edge rows are all drawn whole.
    if design.layers.are_sorted() && !(2..bottom_rows(design.buffer).start).contains(&row) {
        beam.step(Switching::WithAlternates, &sorted::strip_step(lines.len() as u32));
    }
    match design.trims_columns {
        false => edges(beam, 0..WORDS, 0..WORDS),
        true => beam.either(&test, |beam, is_past_middle| {
            let skipped = u32::from(is_past_middle);
            edges(beam, skipped..WORDS, 0..1 + skipped);
        }),
    }
    for column in 1..LAST_COLUMN {
        relay.make_time(beam, MOST_TIMES[2]);
        draw(beam, &next, column, 0..WORDS);
    }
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
    z80! { look_up;
        append fetch;
        ld L, A; ld H, B; ld H, [HL];  // The image's page, from the table that animations rewrite,
        and C;                         // and its place there.
    }
    if first > 0 {
        // An image is aligned to its size, so this skips the words that are not drawn.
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
