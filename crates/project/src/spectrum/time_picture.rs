//! A chart of where each level's picture spends its time, on each model.

use beamsmith_art::{Colour, Picture};
use beamsmith_spectrum::report::{ModelTime, Phase, SpectrumCosts};

use crate::chart::{Chart, INK, MARGIN, ROW, WIDTH};
use crate::words::{counts, thousands};

const BARS_LEFT: u32 = 88;
const PHASES: [(Phase, &str, Colour); 5] = [
    (Phase::Copy, "copy to the screens", Colour::new(110, 160, 250)),
    (Phase::Tiles, "tiles", Colour::new(90, 200, 130)),
    (Phase::Sprites, "sprites", Colour::new(245, 150, 80)),
    (Phase::Spare, "spare", Colour::new(150, 150, 160)),
    (Phase::Game, "game and sound", Colour::new(240, 220, 100)),
];

/// One bar for each level and model, with every sprite at its dearest. Each frame starts after a gap.
pub fn draw(report: &SpectrumCosts) -> Picture {
    let rows: usize = report.levels.iter().map(|level| level.models.len() + 1).sum();
    let mut chart = Chart::new(rows as u32 + 1);
    let (mut x, mut y) = (MARGIN, MARGIN);
    x += chart.write(x, y, "T-states a picture:  ", INK);
    for (_, name, colour) in PHASES {
        x += chart.write(x, y, &format!("{name}   "), colour);
    }
    let total = |time: &ModelTime| {
        time.frames.iter().filter_map(|frame| frame.last()).map(|span| span.end).sum::<u32>()
    };
    let longest = report.levels.iter().flat_map(|level| &level.models).map(total).max().unwrap_or(1);
    for level in &report.levels {
        y += ROW;
        chart.write(
            MARGIN,
            y + 6,
            &format!("Level {}: {}", level.name, counts(level.sprites.iter().cloned())),
            INK,
        );
        for time in &level.models {
            y += ROW;
            chart.write(MARGIN, y + 4, time.model, INK);
            bar(&mut chart, y, time, longest);
        }
    }
    chart.picture
}

fn bar(chart: &mut Chart, top: u32, time: &ModelTime, longest: u32) {
    let mut frame_start = 0;
    for (gaps, frame) in (0..).zip(&time.frames) {
        let x =
            |t: u32| BARS_LEFT + 4 * gaps + (frame_start + t) * (WIDTH - BARS_LEFT - MARGIN - 4) / longest;
        let mut start = 0;
        for span in frame {
            let colour = PHASES.iter().find(|(phase, ..)| *phase == span.phase).map_or(INK, |phase| phase.2);
            chart.block(x(start)..x(span.end), top, colour, &[&thousands(span.end - start)]);
            start = span.end;
        }
        frame_start += start;
    }
}
