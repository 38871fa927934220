//! Reading GIF. Each frame of an animation is what a viewer shows at that time.

use std::path::Path;

use beamsmith_files::limits;
use gif::DisposalMethod;

use crate::{ArtError, CLEAR, Frame, Indexed, Picture, Pixel, error::check_limit};

/// What is on show: each pixel's colour, and its index in the palette that drew it.
type Canvas = Vec<(Pixel, u8)>;

pub(crate) fn decode(bytes: &[u8], path: &Path) -> Result<Vec<Frame>, ArtError> {
    let damaged = |cause: gif::DecodingError| ArtError::damaged(path, "GIF", cause);
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (width, height) = (u32::from(decoder.width()), u32::from(decoder.height()));
    Picture::check_size(path, width.into(), height.into())?;
    if width.min(height) == 0 {
        return Err(ArtError::damaged(path, "GIF", "it has no pixels"));
    }
    let shared_colours = decoder.global_palette().unwrap_or_default().to_vec();
    let (mut canvas, mut frames): (Canvas, _) = (vec![(CLEAR, 0); (width * height) as usize], Vec::new());
    while let Some(part) = decoder.read_next_frame().map_err(damaged)? {
        let count = frames.len() as u64 + 1;
        check_limit(path, "frames", count, limits::SHEET_FRAMES)?;
        check_limit(path, "pixels in all frames", count * canvas.len() as u64, limits::PICTURE_PIXELS)?;
        let palette = palette(part.palette.as_deref().unwrap_or(&shared_colours), part.transparent);
        let places = (0..usize::from(part.height)).flat_map(|y| {
            let start = (usize::from(part.top) + y) * width as usize + usize::from(part.left);
            start..start + usize::from(part.width)
        });
        let before = (part.dispose == DisposalMethod::Previous).then(|| canvas.clone());
        for (place, &index) in
            places.clone().zip(part.buffer.iter()).filter(|(_, index)| Some(**index) != part.transparent)
        {
            canvas[place] = (palette[usize::from(index)], index);
        }
        let picture = picture(&canvas, (width, height), palette, part.transparent);
        // Viewers give a frame of no delay a usual one, and so do we.
        frames.push(Frame {
            picture,
            duration_ms: (part.delay > 0).then_some(10 * u32::from(part.delay)),
            corner: (0, 0),
        });
        match before {
            Some(before) => canvas = before,
            None if part.dispose == DisposalMethod::Background => {
                places.for_each(|place| canvas[place] = (CLEAR, 0))
            }
            None => {}
        }
    }
    // The delay of a still picture says nothing about the frames that it is cut into.
    match &mut frames[..] {
        [] => return Err(ArtError::damaged(path, "GIF", "it has no picture")),
        [only] => only.duration_ms = None,
        _ => {}
    }
    Ok(frames)
}

/// All 256 entries, of which those past the file's are black.
fn palette(colours: &[u8], transparent: Option<u8>) -> Vec<Pixel> {
    let colours = colours.as_chunks().0.iter().copied().chain(std::iter::repeat([0; 3]));
    let entry =
        |(index, [r, g, b]): (u8, [u8; 3])| [r, g, b, if Some(index) == transparent { 0 } else { u8::MAX }];
    (0..=u8::MAX).zip(colours).map(entry).collect()
}

/// It keeps its indices if the one palette accounts for all of it.
fn picture(
    canvas: &Canvas,
    (width, height): (u32, u32),
    palette: Vec<Pixel>,
    transparent: Option<u8>,
) -> Picture {
    let index = |&(pixel, index): &(Pixel, u8)| match pixel {
        CLEAR => transparent,
        _ => (palette[usize::from(index)] == pixel).then_some(index),
    };
    match canvas.iter().map(index).collect() {
        Some(indices) => Picture::from_indexed(width, height, Indexed { palette, indices }),
        None => Picture::from_pixels(width, height, canvas.iter().map(|&(pixel, _)| pixel).collect()),
    }
}
