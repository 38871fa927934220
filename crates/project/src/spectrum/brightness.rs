//! With `bright = "art"`: refusing art in which a bright pixel and a dim one could share a byte.
//!
//! Scrolling pairs each pixel with either neighbour in its row, so black must part the two wherever they meet.

use beamsmith_art::{Colour, Picture, Pixel};
use beamsmith_game_api::{Game, Gamut, Level, TileKind};
use beamsmith_spectrum::Hue;

use crate::error::ProjectError;
use crate::load::Project;

const ADVICE: &str =
    "side by side they would share one BRIGHT bit: put black between them, or give both one brightness";
/// Two animations side by side are followed for at most this many pictures.
const LONGEST_WATCH: u32 = 4096;

/// A pixel, and the one on its right that it cannot be shown beside.
struct Clash {
    x: u32,
    y: u32,
    pixels: [Pixel; 2],
}

impl Clash {
    /// The first among `columns` and `rows`.
    fn find(columns: u32, rows: u32, pair: impl Fn(u32, u32) -> [Pixel; 2]) -> Option<Self> {
        let all = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        all.map(|(x, y)| Self { x, y, pixels: pair(x, y) }).find(
            |clash| matches!(clash.pixels.map(Hue::is_bright), [Some(left), Some(right)] if left != right),
        )
    }

    fn within(picture: &Picture) -> Option<Self> {
        Self::find(picture.width() - 1, picture.height(), |x, y| {
            [picture.pixel(x, y), picture.pixel(x + 1, y)]
        })
    }

    fn between(left: &Picture, right: &Picture) -> Option<Self> {
        let x = left.width() - 1;
        Self::find(1, left.height(), |_, y| [left.pixel(x, y), right.pixel(0, y)])
            .map(|clash| Self { x, ..clash })
    }

    fn error(&self, place: &str) -> ProjectError {
        let [left, right] = self.pixels.map(|pixel| {
            let brightness = if Hue::is_bright(pixel) == Some(true) { "bright" } else { "dim" };
            format!("{brightness} {}", Hue::nearest(Colour::of(pixel)).name())
        });
        let (x, y) = (self.x, self.y);
        ProjectError::advised(
            format!("pixel ({x}, {y}) of {place} is {left}, and has {right} on its right"),
            ADVICE,
        )
    }
}

pub fn check(project: &Project) -> Result<(), ProjectError> {
    let Game { display, sprites, levels, .. } = &project.game;
    if !matches!(display.gamut, Gamut::Hues { has_both: true, .. }) {
        return Ok(());
    }
    for sprite in sprites {
        for (number, frame) in sprite.frames.iter().enumerate() {
            let place = || format!("frame {number} of the sprite `{}`", sprite.name);
            Clash::within(frame).map_or(Ok(()), |clash| Err(clash.error(&place())))?;
        }
    }
    levels.iter().try_for_each(check_level)
}

fn check_level(Level { name, map, backdrop, .. }: &Level) -> Result<(), ProjectError> {
    if let Some(picture) = backdrop.as_ref().map(|backdrop| &backdrop.picture)
        && let Some(clash) = Clash::within(picture).or_else(|| Clash::between(picture, picture))
    {
        return Err(clash.error(&format!("the backdrop of level `{name}`")));
    }
    // The first cell that has, or can come to have, these kinds in it and on its right.
    let place = |kinds: &[u16]| {
        let futures: Vec<_> = (0..map.kinds.len()).map(|kind| map.futures(kind as u16)).collect();
        let has_them = |cells: &[u16]| {
            cells.iter().zip(kinds).all(|(&now, kind)| futures[usize::from(now)].contains(kind))
        };
        let cell = (map.cells.chunks(map.width as usize).enumerate())
            .find_map(|(row, cells)| Some((cells.windows(kinds.len()).position(has_them)?, row)));
        let number = map.kinds[usize::from(kinds[0])].number;
        let tile = cell
            .map_or(format!("tile {number}"), |(column, row)| format!("the tile in cell ({column}, {row})"));
        format!("{tile} of level `{name}`")
    };
    for (kind, TileKind { frames, .. }) in (0..).zip(&map.kinds) {
        if let Some(clash) = frames.iter().find_map(|frame| Clash::within(&frame.picture)) {
            return Err(clash.error(&place(&[kind])));
        }
    }
    for pair in map.neighbour_pairs().into_iter().map(<[u16; 2]>::from) {
        let [left, right] = pair.map(|kind| &map.kinds[usize::from(kind)]);
        let mut times = 0..left.period().saturating_mul(right.period()).min(LONGEST_WATCH);
        if let Some(clash) =
            times.find_map(|time| Clash::between(left.picture_at(time), right.picture_at(time)))
        {
            return Err(clash.error(&place(&pair)));
        }
    }
    Ok(())
}
