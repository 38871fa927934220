//! What the window shows: the picture in its border, with messages and a timeline on top.

use beamsmith_art::{Colour, Picture, Pixel};
use beamsmith_game_api::{Font, encode_text};
use beamsmith_play::{Activity, Player, Timeline};

/// The Spectrum's border, left and right and then above and below.
const BORDER: (u32, u32) = (32, 24);
const INK: Pixel = [255, 255, 255, 255];
const PAPER: Pixel = [16, 16, 32, 255];
const PADDING: u32 = 2;
/// The height of all of a timeline's bars together.
const BARS_HEIGHT: u32 = 12;

/// The player's last frame, in its border if it has one.
pub fn framed(player: &Player) -> Picture {
    let picture = player.picture();
    let Some(border) = player.border().map(Colour::opaque) else { return picture };
    let (width, height) = (picture.width(), picture.height());
    Picture::from_fn(width + 2 * BORDER.0, height + 2 * BORDER.1, |x, y| {
        let (x, y) = (x.wrapping_sub(BORDER.0), y.wrapping_sub(BORDER.1));
        if x < width && y < height { picture.pixel(x, y) } else { border }
    })
}

fn look(activity: Activity) -> (&'static str, Pixel) {
    match activity {
        Activity::Renderer => ("renderer", [86, 180, 233, 255]),
        Activity::Sound => ("sound", [204, 121, 167, 255]),
        Activity::Game => ("game", [240, 200, 66, 255]),
        Activity::Idle => ("idle", [130, 130, 130, 255]),
    }
}

/// Draws over pictures.
pub struct Overlay(Font);

impl Overlay {
    pub fn new() -> Self {
        Self(Font::small())
    }

    /// Lines of text at the top left.
    pub fn message(&self, canvas: &mut Picture, text: &str) {
        let pitch = self.0.height + PADDING;
        for (top, line) in (0..).step_by(pitch as usize).zip(text.lines()) {
            fill(canvas, [0, top, line.len() as u32 * self.0.width + 2 * PADDING, pitch + 1], PAPER);
            self.print(canvas, (PADDING, top + PADDING), line, INK);
        }
    }

    /// A bar for each frame along the bottom, and the totals in clocks below them.
    pub fn timeline(&self, canvas: &mut Picture, timeline: &Timeline) {
        let height = BARS_HEIGHT + self.0.height + 3 * PADDING;
        let (top, width) = (canvas.height() - height, canvas.width());
        fill(canvas, [0, top, width, height], PAPER);
        let pitch = BARS_HEIGHT / timeline.frames.len().max(1) as u32;
        for (y, spans) in (top + PADDING..).step_by(pitch as usize).zip(&timeline.frames) {
            let length: u64 = spans.iter().map(|&(_, clocks)| u64::from(clocks)).sum();
            let x = |time: u64| PADDING + (time * u64::from(width - 2 * PADDING) / length) as u32;
            let mut time = 0;
            for &(activity, clocks) in spans {
                let left = x(time);
                time += u64::from(clocks);
                fill(canvas, [left, y, x(time) - left, pitch - 1], look(activity).1);
            }
        }
        let mut x = PADDING;
        for activity in Activity::ALL.into_iter().filter(|&activity| timeline.total(activity) > 0) {
            let (name, colour) = look(activity);
            let text = format!("{name} {} T   ", timeline.total(activity));
            self.print(canvas, (x, top + BARS_HEIGHT + 2 * PADDING), &text, colour);
            x += text.len() as u32 * self.0.width;
        }
    }

    fn print(&self, canvas: &mut Picture, (left, top): (u32, u32), text: &str, ink: Pixel) {
        let Self(font) = self;
        let codes = encode_text(&text.to_uppercase()).unwrap_or_default();
        for (left, code) in (left..).step_by(font.width as usize).zip(codes) {
            let cell = (0..font.height).flat_map(|y| (0..font.width).map(move |x| (x, y)));
            for (x, y) in cell.filter(|&(x, y)| font.is_ink(code, x, y)) {
                fill(canvas, [left + x, top + y, 1, 1], ink);
            }
        }
    }
}

fn fill(canvas: &mut Picture, [left, top, width, height]: [u32; 4], colour: Pixel) {
    for y in top..canvas.height().min(top + height) {
        for x in left..canvas.width().min(left + width) {
            canvas.set(x, y, colour);
        }
    }
}
