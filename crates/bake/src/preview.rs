//! A contact sheet for judging a palette by eye.

use beamsmith_art::{Colour, Picture, Pixel};

use crate::{
    Quantised,
    quantise::{STRONG, VISIBLE, squared_distance},
    solid_colour,
};

const GAP: u32 = 2;
const LARGEST_ZOOM: u32 = 4;
/// The zoom falls, though not below 2, to keep the sheet within this many pixels.
const COMFORTABLE_PIXELS: u32 = 16 << 20;

const PAPER: Pixel = [32, 36, 44, 255];
const PANEL: Pixel = [88, 96, 112, 255];
const VISIBLE_MARK: Pixel = [255, 230, 0, 255];
const STRONG_MARK: Pixel = [255, 0, 0, 255];

/// Each frame three times, enlarged: exact, baked, and in grey with visible errors in yellow and
/// strong ones in red. `baked` must have come from `exact`.
pub fn preview(exact: &[Picture], baked: &Quantised) -> Picture {
    let (places, width, height) = lay_out(exact);
    let mut sheet = Picture::from_fn(width, height, |_, _| PAPER);
    for ((exact, frame), (left, top)) in exact.iter().zip(&baked.frames).zip(places) {
        for (at, (&pixel, &byte)) in (0..).zip(exact.pixels().iter().zip(&frame.bytes)) {
            let panels = match solid_colour(pixel).zip(baked.palette.colour(byte)) {
                Some((wanted, got)) => [wanted.opaque(), got.opaque(), mark(wanted, got)],
                None => [PANEL; 3],
            };
            for (panel, pixel) in (0..).zip(panels) {
                sheet.set(left + panel * (frame.width + 1) + at % frame.width, top + at / frame.width, pixel);
            }
        }
    }
    sheet.enlarged((COMFORTABLE_PIXELS / (width * height)).isqrt().clamp(2, LARGEST_ZOOM))
}

fn mark(wanted: Colour, got: Colour) -> Pixel {
    let grey = wanted.r / 8 + wanted.g / 4 + wanted.b / 8;
    match squared_distance(wanted, got) {
        STRONG.. => STRONG_MARK,
        VISIBLE.. => VISIBLE_MARK,
        _ => Colour::from([grey; 3]).opaque(),
    }
}

/// The top left of each frame's panels in rows of a roughly square sheet, and that sheet's size.
fn lay_out(frames: &[Picture]) -> (Vec<(u32, u32)>, u32, u32) {
    let sizes = frames.iter().map(|frame| (3 * (frame.width() + 1) + GAP, frame.height() + GAP));
    let area: u32 = sizes.clone().map(|(width, height)| width * height).sum();
    let (mut x, mut y, mut right, mut bottom) = (GAP, GAP, GAP, GAP);
    let places = sizes.map(|(width, height)| {
        if x > GAP && x + width > area.isqrt() * 3 / 2 {
            (x, y) = (GAP, bottom);
        }
        x += width;
        (right, bottom) = (right.max(x), bottom.max(y + height));
        (x - width, y)
    });
    (places.collect(), right, bottom)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, quantise};

    #[test]
    fn errors_are_marked_by_their_distance() {
        let reds = [0, 39, 40, 90, 91];
        let exact = [Picture::from_fn(5, 1, |x, _| [reds[x as usize], 0, 0, 255])];
        let sheet =
            preview(&exact, &quantise(&exact, &Options { colours: 1, ..Options::default() }).unwrap());
        let cells = |mark: Pixel| sheet.pixels().iter().filter(|&&pixel| pixel == mark).count() / 16;
        assert_eq!((cells([40, 0, 0, 255]), cells(VISIBLE_MARK), cells(STRONG_MARK)), (1, 2, 1));
    }
}
