//! Flattening an Aseprite file's cels into frames.

use std::{collections::BTreeMap, ops::Range};

use beamsmith_files::limits;

use super::document::{Cel, CelImage, Document, Layer, RawFrame, Tilemap, Tileset};
use crate::{ArtError, CLEAR, Flips, Frame, Indexed, Picture, Pixel, blend::scale, error::check_limit};

/// For the top level and each group, its layers that have something to draw, from the bottom.
type Plan = BTreeMap<Option<usize>, Vec<usize>>;

pub(super) fn frames(document: &Document) -> Result<Vec<Frame>, ArtError> {
    let plans: Vec<Plan> = document.frames.iter().map(|frame| plan(document, frame)).collect();
    let canvas = u64::from(document.header.width) * u64::from(document.header.height);
    let depth =
        |layer| std::iter::successors(Some(layer), |&layer: &usize| document.layers[layer].parent).count();
    // Each group around a layer has a canvas of its own while that layer is drawn.
    let canvases = (0..document.layers.len()).map(depth).max().unwrap_or(1) as u64;
    check_limit(document.path, "pixels in nested groups", canvases * canvas, limits::PICTURE_PIXELS)?;
    let mut drawn = 0;
    for (frame, plan) in document.frames.iter().zip(&plans) {
        drawn += plan.len() as u64 * canvas;
        for cel in frame.cels.values() {
            let (columns, rows) = visible_part(document, cel)?;
            drawn += columns.len() as u64 * rows.len() as u64;
        }
    }
    check_limit(document.path, "pixels in all layers of all frames", drawn, limits::LAYERED_PIXELS)?;
    let flatten = |(frame, plan): (&RawFrame, &Plan)| {
        let picture = flatten(document, frame, plan)?;
        Ok(Frame { picture, duration_ms: Some(frame.duration_ms.into()), corner: (0, 0) })
    };
    document.frames.iter().zip(&plans).map(flatten).collect()
}

fn plan(document: &Document, frame: &RawFrame) -> Plan {
    let mut plan = Plan::new();
    for &number in frame.cels.keys() {
        for layer in std::iter::successors(Some(number), |&layer| document.layers[layer].parent) {
            plan.entry(document.layers[layer].parent).or_default().push(layer);
        }
    }
    for layers in plan.values_mut() {
        layers.sort_by_key(|&number| {
            let (layer, z_index) =
                (&document.layers[number], frame.cels.get(&number).map_or(0, |cel| cel.z_index));
            // No z-index takes a cel behind the background.
            (!layer.background, layer.place as i64 + i64::from(z_index), z_index)
        });
        layers.dedup();
    }
    plan
}

/// Draws a frame. An indexed one keeps its indices unless blending has made new colours.
fn flatten(document: &Document, frame: &RawFrame, plan: &Plan) -> Result<Picture, ArtError> {
    let (width, height) = (document.header.width.into(), document.header.height.into());
    let paint = |palette: &[Pixel; 256]| Painter { document, frame, plan, palette }.group(None);
    let picture = Picture::from_pixels(width, height, paint(&frame.palette)?);
    if document.bytes_per_pixel != 1 {
        return Ok(picture);
    }
    let clear = document.header.transparent_index;
    let index_as_red = std::array::from_fn(|index| [index as u8, 0, 0, frame.palette[index][3]]);
    let indices =
        paint(&index_as_red)?.iter().map(|pixel| if pixel[3] == 0 { clear } else { pixel[0] }).collect();
    let mut palette = frame.palette.to_vec();
    if !document.shows_background() {
        palette[usize::from(clear)][3] = 0;
    }
    let indexed = Picture::from_indexed(width, height, Indexed { palette, indices });
    Ok(if indexed == picture { indexed } else { picture })
}

fn tiles<'a>(document: &'a Document, cel: &'a Cel) -> Result<Option<(&'a Tilemap, &'a Tileset)>, ArtError> {
    let Some(tilemap) = &cel.image.tilemap else { return Ok(None) };
    let tileset = document.tilesets.get(&tilemap.tileset);
    Ok(Some((tilemap, tileset.ok_or_else(|| document.damaged("a tileset is missing or in another file"))?)))
}

/// The columns and rows of the canvas that a cel covers.
fn visible_part(document: &Document, cel: &Cel) -> Result<(Range<u32>, Range<u32>), ArtError> {
    let unit = tiles(document, cel)?.map_or((1, 1), |(_, tileset)| tileset.tile_size);
    let clip = |start: i16, length: u32, side: u16| {
        let inside = |position: i64| position.clamp(0, side.into()) as u32;
        inside(start.into())..inside(i64::from(start) + i64::from(length))
    };
    let (header, size) = (&document.header, cel.image.size);
    Ok((clip(cel.x, size.0 * unit.0, header.width), clip(cel.y, size.1 * unit.1, header.height)))
}

struct Painter<'a> {
    document: &'a Document<'a>,
    frame: &'a RawFrame,
    plan: &'a Plan,
    palette: &'a [Pixel; 256],
}

impl Painter<'_> {
    fn group(&self, group: Option<usize>) -> Result<Vec<Pixel>, ArtError> {
        let header = &self.document.header;
        // With a background, the transparent index is a colour, and lies under everything.
        let is_filled =
            group.is_none() && self.document.bytes_per_pixel == 1 && self.document.shows_background();
        let fill = if is_filled { self.palette[usize::from(header.transparent_index)] } else { CLEAR };
        let mut canvas = vec![fill; usize::from(header.width) * usize::from(header.height)];
        for &number in self.plan.get(&group).into_iter().flatten() {
            let layer = &self.document.layers[number];
            match self.frame.cels.get(&number) {
                Some(cel) => self.cel(layer, cel, &mut canvas)?,
                None => {
                    for (below, above) in canvas.iter_mut().zip(self.group(Some(number))?) {
                        *below = layer.blend.apply(*below, above, layer.opacity);
                    }
                }
            }
        }
        Ok(canvas)
    }

    fn cel(&self, layer: &Layer, cel: &Cel, canvas: &mut [Pixel]) -> Result<(), ArtError> {
        let (columns, rows) = visible_part(self.document, cel)?;
        let tiles = tiles(self.document, cel)?;
        let (image, opacity) = (&cel.image, scale(layer.opacity, cel.opacity));
        for y in rows {
            let row = &mut canvas[y as usize * usize::from(self.document.header.width)..];
            for x in columns.clone() {
                let (u, v) = ((x as i32 - i32::from(cel.x)) as u32, (y as i32 - i32::from(cel.y)) as u32);
                let above = match tiles {
                    None => self.pixel(&image.data, v as usize * image.size.0 as usize + u as usize),
                    Some((tilemap, tileset)) => tile_pixel(image, tilemap, tileset, u, v)
                        .map_or(CLEAR, |position| self.pixel(&tileset.data, position)),
                };
                row[x as usize] = layer.blend.apply(row[x as usize], above, opacity);
            }
        }
        Ok(())
    }

    fn pixel(&self, data: &[u8], position: usize) -> Pixel {
        let size = self.document.bytes_per_pixel;
        match data.get(position * size..(position + 1) * size) {
            Some(&[r, g, b, alpha]) => [r, g, b, alpha],
            Some(&[grey, alpha]) => [grey, grey, grey, alpha],
            Some(&[index]) if index != self.document.header.transparent_index => {
                self.palette[usize::from(index)]
            }
            _ => CLEAR,
        }
    }
}

/// Which pixel of the tileset shows at (x, y) of a tilemap cel.
fn tile_pixel(image: &CelImage, tilemap: &Tilemap, tileset: &Tileset, x: u32, y: u32) -> Option<usize> {
    let (width, height) = tileset.tile_size;
    let cell = (y / height) as usize * image.size.0 as usize + (x / width) as usize;
    let bytes = &image.data[cell * tilemap.bytes_per_tile..][..tilemap.bytes_per_tile];
    let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    let [number, horizontal, vertical, diagonal] = tilemap.masks.map(|mask| word & mask);
    let flips = Flips { horizontal: horizontal != 0, vertical: vertical != 0, diagonal: diagonal != 0 };
    // A turned tile keeps its cell's shape, and loses whatever then lies outside.
    let (u, v) = flips.source((x % width, y % height), flips.size(tileset.tile_size));
    let area = width as usize * height as usize;
    let start = (number as usize).checked_mul(area).filter(|&start| start < tileset.data.len())?;
    (u < width && v < height).then(|| start + v as usize * width as usize + u as usize)
}
