//! A chart of where each level's picture spends its time, on each model.

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::{Font, encode_text};
use beamsmith_spectrum::report::{ModelTime, Phase, SpectrumCosts};

use crate::words::{counts, thousands};

const WIDTH: u32 = 880;
const MARGIN: u32 = 12;
const BARS_LEFT: u32 = 88;
const ROW: u32 = 20;
const PAPER: Colour = Colour::new(24, 24, 32);
const INK: Colour = Colour::new(232, 232, 232);
const PHASES: [(Phase, &str, Colour); 5] = [
    (Phase::Copy, "copy to the screens", Colour::new(110, 160, 250)),
    (Phase::Tiles, "tiles", Colour::new(90, 200, 130)),
    (Phase::Sprites, "sprites", Colour::new(245, 150, 80)),
    (Phase::Spare, "spare", Colour::new(150, 150, 160)),
    (Phase::Game, "game and sound", Colour::new(240, 220, 100)),
];

struct Chart {
    picture: Picture,
    font: Font,
}

/// One bar for each level and model, with every sprite at its dearest. Each frame starts after a gap.
pub fn draw(report: &SpectrumCosts) -> Picture {
    let rows: usize = report.levels.iter().map(|level| level.models.len() + 1).sum();
    let height = 2 * MARGIN + (rows as u32 + 1) * ROW;
    let mut chart =
        Chart { picture: Picture::from_fn(WIDTH, height, |_, _| PAPER.opaque()), font: Font::large() };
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
            chart.bar(y, time, longest);
        }
    }
    chart.picture
}

impl Chart {
    fn bar(&mut self, top: u32, time: &ModelTime, longest: u32) {
        let mut frame_start = 0;
        for (gaps, frame) in (0..).zip(&time.frames) {
            let x = |t: u32| {
                BARS_LEFT + 4 * gaps + (frame_start + t) * (WIDTH - BARS_LEFT - MARGIN - 4) / longest
            };
            let mut start = 0;
            for span in frame {
                let colour =
                    PHASES.iter().find(|(phase, ..)| *phase == span.phase).map_or(INK, |phase| phase.2);
                let (left, right, figure) = (x(start), x(span.end), thousands(span.end - start));
                for (x, y) in (left..right).flat_map(|x| (top..top + ROW - 4).map(move |y| (x, y))) {
                    self.picture.set(x, y, colour.opaque());
                }
                if let Some(room) = (right - left).checked_sub(figure.len() as u32 * self.font.width) {
                    self.write(left + room / 2, top + 4, &figure, PAPER);
                }
                start = span.end;
            }
            frame_start += start;
        }
    }

    /// Writes as much of `text` as fits, and returns its width.
    fn write(&mut self, left: u32, top: u32, text: &str, colour: Colour) -> u32 {
        let code = |character: char| encode_text(&character.to_string()).map_or(b'?', |codes| codes[0]);
        let (width, height) = (self.font.width, self.font.height);
        for (glyph_left, code) in (left..WIDTH - width).step_by(width as usize).zip(text.chars().map(code)) {
            for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                if self.font.is_ink(code, x, y) {
                    self.picture.set(glyph_left + x, top + y, colour.opaque());
                }
            }
        }
        text.chars().count() as u32 * width
    }
}
