//! Trimming frames and fitting them into pages.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use beamsmith_art::Picture;
use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette, solid_colour};
use beamsmith_files::limits;

use super::{Atlas, AtlasError, Frame, Label, PAGE_BYTES};

impl Atlas {
    /// Packs `frames`, which keep their numbers. Their bytes are stored as they are.
    pub fn pack(frames: &[IndexedFrame], palette: Palette, labels: Vec<Label>) -> Result<Self, AtlasError> {
        if frames.len().max(labels.len()) > limits::ATLAS_FRAMES {
            return Err(AtlasError::TooManyFrames);
        }
        if frames.iter().map(|frame| frame.bytes.len()).sum::<usize>() > limits::ATLAS_PIXELS {
            return Err(AtlasError::TooManyPixels);
        }
        let unfit = |label: &&Label| {
            label.first.saturating_add(label.count) > frames.len() || label.name.len() > usize::from(u16::MAX)
        };
        if let Some(label) = labels.iter().find(unfit) {
            return Err(AtlasError::BadLabel { name: label.name.clone() });
        }
        let trimmed = frames.iter().enumerate().map(|(number, frame)| trim(number, frame, &palette));
        let (mut frames, columns): (Vec<Frame>, Vec<Vec<u8>>) = trimmed.collect::<Result<_, _>>()?;
        let pages = fill_pages(&mut frames, &columns)?;
        Ok(Self { frames, pages, palette, labels })
    }
}

/// Finds the first picture that takes an atlas past a limit, before time is spent on their colours.
/// Frames that would become equal only in fewer colours count as different.
pub fn first_past_limit(pictures: &[Picture]) -> Option<(usize, AtlasError)> {
    const ROOM: usize = limits::ATLAS_PAGES * PAGE_BYTES;
    let may_overflow = pictures.iter().map(|picture| picture.pixels().len()).sum::<usize>() > ROOM;
    let (mut untrimmed, mut stored, mut distinct) = (0, 0, HashSet::new());
    let mut add = |number: usize, picture: &Picture| {
        let (pixels, stride) = (picture.pixels(), picture.width() as usize);
        untrimmed += pixels.len();
        if (may_overflow || pixels.len() > PAGE_BYTES)
            && let Some([left, top, width, height]) =
                bounds(number, pixels, stride, |&pixel| solid_colour(pixel).is_some())?
            && distinct.insert(picture.crop(left as u32, top as u32, width as u32, height as u32))
        {
            stored += width * height;
        }
        match (untrimmed > limits::ATLAS_PIXELS, stored > ROOM) {
            (true, _) => Err(AtlasError::TooManyPixels),
            (_, true) => Err(AtlasError::TooManyPages),
            _ => Ok(()),
        }
    };
    pictures.iter().enumerate().find_map(|(number, picture)| Some((number, add(number, picture).err()?)))
}

/// A frame's box, not yet placed in a page, and the columns inside it.
fn trim(number: usize, source: &IndexedFrame, palette: &Palette) -> Result<(Frame, Vec<u8>), AtlasError> {
    let IndexedFrame { width, height, ref bytes } = *source;
    let stride = width as usize;
    let whole = match (u16::try_from(width), u16::try_from(height)) {
        (Ok(full_width), Ok(full_height)) if bytes.len() == stride * height as usize => {
            Frame { full_width, full_height, ..Frame::default() }
        }
        _ => return Err(AtlasError::FrameShape { frame: number, width, height, bytes: bytes.len() }),
    };
    if let Some(at) = palette.first_stray(bytes) {
        return Err(AtlasError::NotInPalette {
            frame: number,
            x: at % stride,
            y: at / stride,
            byte: bytes[at],
        });
    }
    let Some([left, top, width, height]) = bounds(number, bytes, stride, |&byte| byte != NO_PIXEL)? else {
        return Ok((whole, Vec::new()));
    };
    let mut columns = Vec::with_capacity(width * height);
    for x in left..left + width {
        columns.extend((top..top + height).map(|y| bytes[y * stride + x]));
    }
    let [width, height, origin_x, origin_y] = [width, height, left, top].map(|value| value as u16);
    Ok((Frame { width, height, origin_x, origin_y, ..whole }, columns))
}

/// The left, top, width and height of the opaque part of a frame, which must fit a page.
fn bounds<T>(
    frame: usize,
    cells: &[T],
    stride: usize,
    opaque: fn(&T) -> bool,
) -> Result<Option<[usize; 4]>, AtlasError> {
    let rows = cells.chunks(stride.max(1)).enumerate();
    let spans =
        rows.filter_map(|(y, row)| Some((row.iter().position(opaque)?, y, row.iter().rposition(opaque)?, y)));
    let edges = spans.reduce(|all, row| (all.0.min(row.0), all.1, all.2.max(row.2), row.3));
    match edges.map(|(left, top, right, bottom)| [left, top, right + 1 - left, bottom + 1 - top]) {
        Some([_, _, width, height]) if width * height > PAGE_BYTES => {
            Err(AtlasError::FrameTooLarge { frame, width, height })
        }
        bounds => Ok(bounds),
    }
}

/// Puts each distinct frame, the largest first, into the first page with room for it.
fn fill_pages(frames: &mut [Frame], columns: &[Vec<u8>]) -> Result<Vec<Vec<u8>>, AtlasError> {
    let mut order: Vec<usize> = (0..frames.len()).filter(|&number| !columns[number].is_empty()).collect();
    order.sort_by_key(|&number| Reverse(columns[number].len()));
    let mut pages: Vec<Vec<u8>> = Vec::new();
    let mut places: HashMap<&[u8], (u8, u16)> = HashMap::new();
    for number in order {
        let bytes = columns[number].as_slice();
        (frames[number].page, frames[number].offset) = *places.entry(bytes).or_insert_with(|| {
            let page = pages.iter().position(|page| page.len() + bytes.len() <= PAGE_BYTES);
            let page = page.unwrap_or_else(|| {
                pages.push(Vec::new());
                pages.len() - 1
            });
            let offset = pages[page].len();
            pages[page].extend(bytes);
            (page as u8, offset as u16)
        });
        if pages.len() > limits::ATLAS_PAGES {
            return Err(AtlasError::TooManyPages);
        }
    }
    Ok(pages)
}
