//! A contact sheet for judging a palette by eye.

use beamsmith_art::{Colour, Picture, Pixel};
use beamsmith_files::limits;

use crate::{
    Quantised,
    quantise::{STRONG, VISIBLE, squared_distance},
    solid_colour,
};

type Corner = (u32, u32);

const GAP: u32 = 2;
const LARGEST_ZOOM: u32 = 4;

const PAPER: Pixel = [32, 36, 44, 255];
const PANEL: Pixel = [88, 96, 112, 255];
const VISIBLE_MARK: Pixel = [255, 230, 0, 255];
const STRONG_MARK: Pixel = [255, 0, 0, 255];

/// There are too many pixels to show.
#[derive(Debug, thiserror::Error)]
#[error(
    "the preview would pass the limit of {} pixels in a picture: preview fewer frames",
    limits::PICTURE_PIXELS
)]
pub struct PreviewTooLarge;

/// Each frame three times, enlarged: exact, baked, and in grey with visible errors in yellow and
/// strong ones in red. `baked` must have come from `exact`.
pub fn preview(exact: &[Picture], baked: &Quantised) -> Result<Picture, PreviewTooLarge> {
    let (places, width, height) = lay_out(exact)?;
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
    let room = limits::PICTURE_PIXELS as usize / sheet.pixels().len();
    Ok(sheet.enlarged(LARGEST_ZOOM.min(room.isqrt() as u32)))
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
fn lay_out(frames: &[Picture]) -> Result<(Vec<Corner>, u32, u32), PreviewTooLarge> {
    let within_limit =
        |area: u64| (area <= limits::PICTURE_PIXELS).then_some(area as u32).ok_or(PreviewTooLarge);
    let sizes = frames.iter().map(|frame| (3 * (frame.width() + 1) + GAP, frame.height() + GAP));
    let area = within_limit(sizes.clone().map(|(width, height)| u64::from(width) * u64::from(height)).sum())?;
    let (mut x, mut y, mut right, mut bottom) = (GAP, GAP, GAP, GAP);
    let places = sizes.map(|(width, height)| {
        if x > GAP && x + width > area.isqrt() * 3 / 2 {
            (x, y) = (GAP, bottom);
        }
        x += width;
        (right, bottom) = (right.max(x), bottom.max(y + height));
        (x - width, y)
    });
    let places = places.collect();
    within_limit(u64::from(right) * u64::from(bottom))?;
    Ok((places, right, bottom))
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
            preview(&exact, &quantise(&exact, &Options { colours: 1, ..Options::default() }).unwrap())
                .unwrap();
        let cells = |mark: Pixel| sheet.pixels().iter().filter(|&&pixel| pixel == mark).count() / 16;
        assert_eq!((cells([40, 0, 0, 255]), cells(VISIBLE_MARK), cells(STRONG_MARK)), (1, 2, 1));
    }
}
