//! A map's layers with a parallax factor, as one backdrop.
//!
//! Tiled moves such a layer by (1 - factor) times the distance from the map's parallax origin to the middle of the
//! view. See "Parallax Reference Point" in its manual.

use std::collections::HashMap;
use std::ops::Range;

use beamsmith_art::{Content, Map, Picture, Pixel, Placed, Region};
use beamsmith_game_api::{Backdrop, Display};

use super::colours::Palette;
use super::foreground;
use crate::error::ProjectError;

const STILL: (f64, f64) = (1.0, 1.0);
/// The most pixels of a backdrop that can ever come into view.
const MOST_PIXELS: u64 = 1 << 22;
/// Past this, a layer is too far away to show anything.
const FARTHEST: f64 = 1e15;
/// The way out of any refusal of a backdrop or a foreground.
pub const DRAW_FLAT: &str =
    "or draw every layer flat, with this line at the top of beamsmith.toml:\nparallax = false";

/// Takes the layers that make the backdrop out of the map, if it has any.
pub fn take(
    map: &mut Map,
    display: &Display,
    palette: &mut Palette,
) -> Result<Option<Backdrop>, ProjectError> {
    let moves = |&layer: &usize| map.layers[layer].parallax != STILL;
    if let Some(object) =
        map.objects().find(|object| map.layers[object.layer].visible && moves(&object.layer))
    {
        let problem =
            format!("has a parallax factor, and so object {} would not be where it is seen", object.id);
        return Err(refusal(map, object.layer, &problem, "move it to another layer"));
    }
    let drawn: Vec<usize> = (0..map.layers.len()).filter(|&layer| map.shows_anything(layer)).collect();
    let Some(count) = drawn.iter().rposition(moves).map(|last| last + 1) else { return Ok(None) };
    let backdrop = Layers::new(map, &drawn[..count], display)?.backdrop(display, palette)?;
    drawn[..count].iter().for_each(|&layer| map.clear_layer(layer));
    Ok(Some(backdrop))
}

fn refusal(map: &Map, layer: usize, problem: &str, advice: &str) -> ProjectError {
    let problem = format!("{}: the layer {:?} {problem}", map.path.display(), map.layer_path(layer));
    ProjectError::advised(problem, format!("{advice}, {DRAW_FLAT}"))
}

/// For each place of the camera along one axis, a layer's pixel at the view's edge.
#[derive(Clone)]
struct Track {
    starts: Vec<i64>,
    /// All the pixels that come into view.
    seen: Range<i64>,
}

impl Track {
    fn new(map_pixels: u32, view: u32, factor: f64, origin: f64) -> Self {
        let start = |camera: u32| {
            let moved = (1.0 - factor) * (f64::from(camera) + f64::from(view) / 2.0 - origin);
            // A little over a half, so that halves round up however the factor was stored.
            i64::from(camera) - (moved + 0.500_001).floor().clamp(-FARTHEST, FARTHEST) as i64
        };
        let starts: Vec<i64> = (0..=map_pixels.saturating_sub(view)).map(start).collect();
        let (first, last) = (starts[0], starts[starts.len() - 1]);
        Self { seen: first.min(last)..first.max(last) + i64::from(view), starts }
    }

    /// Those of a layer across and down.
    fn both(map: &Map, layer: usize, display: &Display) -> [Self; 2] {
        let (factor, origin, view) = (map.layers[layer].parallax, map.parallax_origin, display.view);
        let side = |cells: u32, view: u32| cells.max(view.div_ceil(map.tile_width)) * map.tile_width;
        [
            Self::new(side(map.width, view.width), view.width, factor.0, origin.0),
            Self::new(side(map.height, view.height), view.height, factor.1, origin.1),
        ]
    }
}

fn region([across, down]: &[Track; 2]) -> Region {
    Region { left: across.seen.start, top: down.seen.start, right: across.seen.end, bottom: down.seen.end }
}

/// The layers of a backdrop, from the bottom up.
struct Layers<'a> {
    map: &'a Map,
    numbers: &'a [usize],
    top: usize,
    tracks: [Track; 2],
}

impl<'a> Layers<'a> {
    fn new(map: &'a Map, numbers: &'a [usize], display: &Display) -> Result<Self, ProjectError> {
        let top = numbers[numbers.len() - 1];
        if let Some(&layer) = numbers.iter().find(|&&layer| foreground::covers_sprites(map, layer)) {
            let problem = "is a foreground, and yet is part of the backdrop or lies under it";
            return Err(refusal(
                map,
                layer,
                problem,
                "give a foreground, and all above it, a parallax factor of 1",
            ));
        }
        Ok(Self { map, numbers, top, tracks: Track::both(map, top, display) })
    }

    fn backdrop(&self, display: &Display, palette: &mut Palette) -> Result<Backdrop, ProjectError> {
        let (map, whole) = (self.map, region(&self.tracks));
        let (mut picture, stacks) = self.draw(display)?;
        palette.fit(&mut picture, |x, y| map.source(&stacks, 0, x, y))?;
        palette.fill_background(&mut picture, map)?;
        let (width, height) = (picture.width(), picture.height());
        let column = |x| (0..height).map(|y| picture.pixel(x, y)).collect();
        let lines = [numbered((0..width).map(column)), numbered(picture.rows().map(<[Pixel]>::to_vec))];
        let painted = self.painted();
        let [across, down] = [0, 1].map(|axis| {
            let seen = &self.tracks[axis].seen;
            let within = |pixel: i64| (pixel.clamp(seen.start, seen.end) - seen.start) as usize;
            repeated_part(&lines[axis], within(painted[axis].start)..within(painted[axis].end), display)
        });
        for (part, way) in [(&across, "across"), (&down, "down")] {
            if let Some(period) =
                display.backdrop_period.filter(|period| part.len() as u32 > longest_part(*period))
            {
                let problem = format!(
                    "shows {} pixels {way} without repeating, and the {}'s backdrop repeats every {period}",
                    part.len(),
                    display.machine
                );
                let advice = format!(
                    "paint one pattern of {period}x{period} pixels over the whole layer, or make that a repeating image layer"
                );
                return Err(refusal(map, self.top, &problem, &advice));
            }
        }
        let places = |axis: usize, from: i64, part: &Range<usize>| {
            let place = |start: &i64| (start - from - part.start as i64).rem_euclid(part.len() as i64) as u32;
            self.tracks[axis].starts.iter().map(place).collect()
        };
        Ok(Backdrop {
            picture: picture.crop(
                across.start as u32,
                down.start as u32,
                across.len() as u32,
                down.len() as u32,
            ),
            columns: places(0, whole.left, &across),
            rows: places(1, whole.top, &down),
        })
    }

    /// All that can come into view, and the tiles that it is made of.
    fn draw(&self, display: &Display) -> Result<(Picture, Vec<Placed>), ProjectError> {
        let (map, factor) = (self.map, self.map.layers[self.top].parallax);
        let (mut picture, mut tiles) = (self.canvas(self.top, &self.tracks)?, Vec::new());
        for &layer in self.numbers {
            let tracks = Track::both(map, layer, display);
            let stack = map.shown_in(layer, region(&tracks));
            stack.iter().try_for_each(|placed| map.check_tile(placed.tile))?;
            if let Some(tile) =
                stack.iter().map(|placed| map.tile(placed.tile)).find(|tile| tile.animation.len() > 1)
            {
                let problem =
                    format!("is part of the backdrop, which is still, and has the animated tile {}", tile.id);
                return Err(refusal(map, layer, &problem, "use a still tile there"));
            }
            if map.layers[layer].parallax == factor {
                map.draw_stack(&mut picture, &stack, 0);
                tiles.extend(stack);
                continue;
            }
            // One flat colour looks the same at any rate.
            let mut own = self.canvas(layer, &tracks)?;
            map.draw_stack(&mut own, &stack, 0);
            let colour = own.pixel(0, 0);
            if own.pixels().iter().any(|&pixel| pixel != colour) {
                let problem = format!(
                    "lies under {:?} and moves at another rate, but a level has one backdrop",
                    map.layer_path(self.top)
                );
                return Err(refusal(
                    map,
                    layer,
                    &problem,
                    "give both one parallax factor, or put the backdrop lowest",
                ));
            }
            picture.pixels_mut().iter_mut().for_each(|pixel| *pixel = beamsmith_art::over(*pixel, colour));
        }
        Ok((picture, tiles))
    }

    fn canvas(&self, layer: usize, tracks: &[Track; 2]) -> Result<Picture, ProjectError> {
        let (width, height) = region(tracks).size();
        if width.saturating_mul(height) > MOST_PIXELS {
            let problem =
                format!("brings {width}x{height} pixels into view, past the limit of {MOST_PIXELS}");
            return Err(refusal(self.map, layer, &problem, "give it a parallax factor nearer to 0"));
        }
        Ok(Picture::new(width as u32, height as u32))
    }

    /// Along each axis, the pixels that all the tile layers reach. A tile layer ends where the map does.
    fn painted(&self) -> [Range<i64>; 2] {
        let map = self.map;
        let layers = self.numbers.iter().map(|&layer| &map.layers[layer]);
        let offsets =
            layers.filter(|layer| matches!(layer.content, Content::Tiles(_))).map(|layer| layer.offset);
        offsets.fold([i64::MIN..i64::MAX, i64::MIN..i64::MAX], |[across, down], (x, y)| {
            let within = |span: Range<i64>, start: i32, pixels: u32| {
                span.start.max(start.into())..span.end.min(i64::from(start) + i64::from(pixels))
            };
            [within(across, x, map.width * map.tile_width), within(down, y, map.height * map.tile_height)]
        })
    }
}

/// The most pixels that a renderer's tables can reach, where a backdrop should repeat sooner.
fn longest_part(period: u32) -> u32 {
    3 * period - 8
}

/// A number for each line of pixels, which lines that are alike share.
fn numbered(lines: impl Iterator<Item = Vec<Pixel>>) -> Vec<usize> {
    let mut known = HashMap::new();
    lines.zip(0..).map(|(line, place)| *known.entry(line).or_insert(place)).collect()
}

/// The fewest lines that give them all when repeated.
///
/// Where the backdrop must repeat, a pattern that fills the `painted` lines goes on past them.
fn repeated_part(lines: &[usize], painted: Range<usize>, display: &Display) -> Range<usize> {
    /// So many lines that come again are no accident.
    const EVIDENCE: usize = 8;
    let has_period = |lines: &[usize], period: usize| lines[period..] == lines[..lines.len() - period];
    let exact = (1..lines.len()).find(|&period| has_period(lines, period)).unwrap_or(lines.len());
    let longest = display.backdrop_period.map_or(0, |period| period as usize);
    let is_pattern = |&period: &usize| {
        let needed = period + if longest.is_multiple_of(period) { EVIDENCE } else { period };
        painted.len() >= needed && has_period(&lines[painted.clone()], period)
    };
    let pattern = (1..=longest).filter(|_| exact > longest).find(is_pattern);
    pattern.map_or(0..exact, |period| painted.start..painted.start + period)
}
