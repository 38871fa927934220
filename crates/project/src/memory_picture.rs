//! A chart of what fills each part of a machine's memory.

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::runtime::MemoryUse;

use crate::chart::{Chart, INK, MARGIN, ROW, WIDTH};
use crate::words::thousands;

const BARS_LEFT: u32 = 84;
const FREE: Colour = Colour::new(120, 120, 132);
/// Neighbours in a bar differ, and each has its colour in the list below it.
const COLOURS: [Colour; 6] = [
    Colour::new(110, 160, 250),
    Colour::new(90, 200, 130),
    Colour::new(245, 150, 80),
    Colour::new(240, 220, 100),
    Colour::new(220, 130, 220),
    Colour::new(100, 210, 220),
];
/// The list under a bar has so many columns, and names at most so many things.
const COLUMNS: usize = 2;
const MOST_NAMED: usize = 6;

/// One bar for each part, with its largest contents named below it.
pub fn draw(title: &str, banks: &[MemoryUse]) -> Picture {
    let list_rows = |bank: &MemoryUse| bank.contents.len().min(MOST_NAMED).div_ceil(COLUMNS) as u32;
    let mut chart = Chart::new(1 + banks.iter().map(|bank| 1 + list_rows(bank)).sum::<u32>());
    chart.write(MARGIN, MARGIN, title, INK);
    let (mut top, length) = (MARGIN + ROW, WIDTH - BARS_LEFT - MARGIN);
    for bank in banks {
        chart.write(MARGIN, top + 4, &bank.name, INK);
        let whole = bank.free + bank.contents.iter().map(|(_, size)| size).sum::<usize>();
        let (x, mut start) = (|bytes: usize| BARS_LEFT + (bytes * length as usize / whole) as u32, 0);
        for (place, (name, size)) in bank.contents.iter().enumerate() {
            let (colour, label) = (COLOURS[place % COLOURS.len()], format!("{name} {}", thousands(size)));
            chart.block(x(start)..x(start + size), top, colour, &[&label, name]);
            start += size;
            if place < MOST_NAMED {
                let left = BARS_LEFT + (place % COLUMNS) as u32 * length / COLUMNS as u32;
                chart.write(left, top + ROW * (1 + place / COLUMNS) as u32, &label, colour);
            }
        }
        chart.block(x(start)..x(whole), top, FREE, &[&format!("free {}", thousands(bank.free))]);
        top += ROW * (1 + list_rows(bank));
    }
    chart.picture
}
