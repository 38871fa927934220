//! Choosing which frames get code, and laying the table, the pixels and the code out in pages.

use std::{cmp::Reverse, collections::HashMap};

use beamsmith_bake::NO_PIXEL;
use beamsmith_files::limits;
use beamsmith_z80::assemble;

use super::{
    Anchor, Blit, BlitError, Blits, Direction, Options,
    driver::{Driver, Record, Times},
    shape::Shape,
};
use crate::{
    atlas::{Atlas, Frame, PAGE_BYTES},
    cost::{self, Memory, Route},
};

/// An empty frame is one transparent pixel, this far from wherever it is drawn.
const FAR_AWAY: u16 = limits::BLIT_FRAME_SIDE;

pub fn pack(atlas: &Atlas, options: &Options) -> Result<Blits, BlitError> {
    let (mut shapes, shape_of) = distinct_shapes(atlas, options)?;
    let table = vec![0; 2 * atlas.frames().len() * Record::BYTES];
    let mut pages: Vec<Vec<u8>> = table.chunks(PAGE_BYTES).map(<[u8]>::to_vec).collect();
    let base = options.windows.pages.base();
    let entries = atlas.palette().bios_entries();
    let palette_page = first_fit(&mut pages.iter().map(Vec::len).collect(), entries.len());
    let palette = (palette_page as u8, base + append(&mut pages, palette_page, &entries));

    let times = Driver { windows: options.windows, after: None }.times(options.driver);
    let taken: Vec<usize> = pages.iter().map(Vec::len).collect();
    let homes = choose_code(&mut shapes, &taken, options, &times)?;
    let placed: Vec<[(Record, Blit); 2]> =
        shapes.iter().zip(homes).map(|(shape, page)| place(shape, page, &mut pages, base, &times)).collect();

    let mut blits = Vec::new();
    for (frame, shape) in atlas.frames().iter().zip(shape_of) {
        for (mirrored, (record, blit)) in [false, true].into_iter().zip(&placed[shape]) {
            let (left, top) = corner(frame, mirrored, options.anchor);
            let at = blits.len() * Record::BYTES;
            let record = Record { left, top, ..*record }.bytes();
            pages[at / PAGE_BYTES][at % PAGE_BYTES..][..Record::BYTES].copy_from_slice(&record);
            let idle = Blit { draw_clocks: times.unseen(), ..Blit::default() };
            blits.push(if frame.is_empty() { idle } else { Blit { left, top, ..blit.clone() } });
        }
    }
    Ok(Blits { pages, blits, windows: options.windows, palette })
}

fn corner(frame: &Frame, mirrored: bool, anchor: Anchor) -> (u16, u16) {
    if frame.is_empty() {
        return (FAR_AWAY, FAR_AWAY);
    }
    let axis = if anchor == Anchor::Frame { frame.full_width } else { 0 };
    let left = if mirrored { axis.wrapping_sub(frame.origin_x + frame.width) } else { frame.origin_x };
    (left, frame.origin_y.wrapping_sub(if anchor == Anchor::BottomLeft { frame.full_height } else { 0 }))
}

/// The distinct pictures, and which of them each frame shows.
fn distinct_shapes(atlas: &Atlas, options: &Options) -> Result<(Vec<Shape>, Vec<usize>), BlitError> {
    if atlas.frames().len() > limits::BLIT_FRAMES {
        return Err(BlitError::TooManyFrames { frames: atlas.frames().len(), allowed: limits::BLIT_FRAMES });
    }
    let (mut shapes, mut known, mut shape_of) = (Vec::new(), HashMap::new(), Vec::new());
    for (number, frame) in atlas.frames().iter().enumerate() {
        let (width, height, allowed) = (frame.full_width, frame.full_height, limits::BLIT_FRAME_SIDE);
        if width.max(height) > allowed {
            return Err(BlitError::TooLong { frame: number, width, height, allowed });
        }
        let key @ (columns, width, height) = if frame.is_empty() {
            (&[NO_PIXEL][..], 1, 1)
        } else {
            (atlas.columns(number), frame.width, frame.height)
        };
        let shape = *known.entry(key).or_insert_with(|| {
            shapes.push(Shape::new(columns, width, height, options));
            shapes.len() - 1
        });
        if shapes[shape].pixels.len() > PAGE_BYTES {
            return Err(BlitError::MaskTooLarge { frame: number, width, height });
        }
        shape_of.push(shape);
    }
    Ok((shapes, shape_of))
}

/// Gives code to as many shapes as the pages allow, and returns each shape's page.
fn choose_code(
    shapes: &mut [Shape],
    taken: &[usize],
    options: &Options,
    times: &Times,
) -> Result<Vec<usize>, BlitError> {
    let bare: Vec<usize> = shapes.iter().map(|shape| shape.pixels.len()).collect();
    let (needed, _) = lay_out(&bare, taken);
    if needed > options.most_pages {
        return Err(BlitError::TooManyPages { needed, allowed: options.most_pages });
    }
    if options.compiled {
        shapes.iter_mut().for_each(|shape| compile(shape, options, times));
    }
    let full: Vec<usize> = shapes.iter().map(Shape::most_bytes).collect();
    let mut order: Vec<usize> = (0..shapes.len()).filter(|&shape| full[shape] > bare[shape]).collect();
    order.sort_by_cached_key(|&number| {
        let (shape, bytes) = (&shapes[number], (full[number] - bare[number]) as u64);
        let table = times.table_loop(shape.width, shape.height);
        let saved: u32 = shape.plans.iter().flatten().map(|plan| table.saturating_sub(plan.clocks())).sum();
        Reverse(u64::from(saved) * 256 / bytes)
    });
    let with_code = |count: usize| {
        let mut sizes = bare.clone();
        order[..count].iter().for_each(|&shape| sizes[shape] = full[shape]);
        lay_out(&sizes, taken)
    };
    // Halving finds a count that fits, though first-fit packing may let a slightly higher one fit too.
    let (mut fits, mut too_many, mut trial) = (0, order.len() + 1, order.len());
    while trial > fits {
        *if with_code(trial).0 <= options.most_pages { &mut fits } else { &mut too_many } = trial;
        trial = fits.midpoint(too_many);
    }
    order[fits..].iter().for_each(|&shape| shapes[shape].plans = [None, None]);
    Ok(with_code(fits).1)
}

/// Gives a shape the code that is faster than the table-driven blit and fits in its page.
fn compile(shape: &mut Shape, options: &Options, times: &Times) {
    // A mask makes the table-driven stamp at least twice as slow as the table-driven draw.
    let table = times.table_draw(shape.width, shape.height) << u32::from(shape.masked);
    for mirrored in [false, true].into_iter().take(1 + usize::from(options.mirrored)) {
        let side = usize::from(mirrored);
        shape.plans[side] = shape.compile(mirrored).filter(|plan| times.compiled_draw(plan.clocks()) < table);
        if shape.most_bytes() > PAGE_BYTES {
            shape.plans[side] = None;
        }
    }
}

/// Fits pieces into pages, the largest first. Returns the number of pages, and each piece's page.
fn lay_out(sizes: &[usize], taken: &[usize]) -> (usize, Vec<usize>) {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&piece| Reverse(sizes[piece]));
    let (mut used, mut homes) = (taken.to_vec(), vec![0; sizes.len()]);
    order.into_iter().for_each(|piece| homes[piece] = first_fit(&mut used, sizes[piece]));
    (used.len(), homes)
}

fn first_fit(used: &mut Vec<usize>, size: usize) -> usize {
    let page = used.iter().position(|used| used + size <= PAGE_BYTES).unwrap_or(used.len());
    used.resize(used.len().max(page + 1), 0);
    used[page] += size;
    page
}

/// Adds bytes to a page, and returns their offset.
fn append(pages: &mut Vec<Vec<u8>>, page: usize, bytes: &[u8]) -> u16 {
    pages.resize(pages.len().max(page + 1), Vec::new());
    pages[page].extend(bytes);
    ((pages[page].len() - bytes.len()) % PAGE_BYTES) as u16
}

/// Puts a shape and its code in a page.
fn place(
    shape: &Shape,
    page: usize,
    pages: &mut Vec<Vec<u8>>,
    base: u16,
    times: &Times,
) -> [(Record, Blit); 2] {
    let pixels = base + append(pages, page, &shape.pixels);
    let Shape { width, height, masked, .. } = *shape;
    [false, true].map(|mirrored| {
        let mut blit = Blit { page: page as u8, ..Blit::default() };
        if let Some(plan) = &shape.plans[usize::from(mirrored)] {
            let rows = base + append(pages, page, &plan.rows);
            let data = if plan.direction == Direction::Rows { rows } else { pixels };
            let code = plan.code(data);
            let program = assemble(&code, 0).expect("a blit has no labels, and its operands are in range");
            blit.entry = Some(base + append(pages, page, program.bytes()));
            blit.code_bytes = program.bytes().len() + plan.rows.len();
            blit.clocks = cost::clocks(&code, Route::straight(Memory::Main));
            blit.draw_clocks = times.compiled_draw(blit.clocks);
            (blit.direction, blit.plan) = (Some(plan.direction), Some((plan.clone(), data)));
        } else {
            (blit.clocks, blit.draw_clocks) =
                (times.table_loop(width, height), times.table_draw(width, height));
        }
        let stride = if mirrored { -(shape.stride() as i16) } else { shape.stride() as i16 };
        let pixels = pixels + shape.column_offset(0, mirrored) as u16;
        (
            Record {
                top: 0,
                height,
                left: 0,
                width,
                page: blit.page,
                masked,
                code: blit.entry,
                pixels,
                stride,
            },
            blit,
        )
    })
}
