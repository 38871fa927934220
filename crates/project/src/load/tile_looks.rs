//! A cell's layers, shadow and animation as frames in the machine's colours.

use std::collections::BTreeSet;

use beamsmith_art::{CLEAR, Colour, Map, Picture, Placed};
use beamsmith_bake::shadows::{Mask, Shading};
use beamsmith_files::limits;
use beamsmith_game_api::{Gamut, TileFrame};
use beamsmith_spectrum::Hue;

use super::colours::Palette;
use super::foreground;
use crate::error::ProjectError;

/// Draws the cells of one map.
pub struct Painter<'a> {
    pub map: &'a Map,
    pub shading: Option<&'a Shading>,
    /// From a cell to the one diagonally in its shadow.
    pub shadow_step: (i32, i32),
    pub palette: &'a mut Palette,
    pub pictures_per_second: f64,
    /// Whether pixels that no layer has stay clear.
    pub has_backdrop: bool,
}

impl Painter<'_> {
    /// One loop of a cell that shows `stack` under the shadow of `mask`.
    pub fn frames(&mut self, stack: &[Placed], mask: Mask) -> Result<Vec<TileFrame>, ProjectError> {
        stack.iter().try_for_each(|placed| self.map.check_tile(placed.tile))?;
        let (mut frames, mut pictures) = (Vec::new(), 0);
        let mut start = 0;
        for end in self.frame_ends(stack)? {
            // Rounding the ends, not the lengths, keeps the tempo.
            let last = ((end as f64 * self.pictures_per_second / 1000.0).round() as u32).max(pictures + 1);
            let picture = self.picture(stack, start, mask)?;
            let front = foreground::front_of(self.map, stack, start, &picture).map_err(|layer| {
                let (path, name) = (self.map.path.display(), self.map.layer_path(layer));
                let problem = format!(
                    "{path}: the foreground {name:?} is partly transparent, and sprites cannot be blended"
                );
                ProjectError::advised(problem, "make each of its pixels opaque or clear, and its opacity 1")
            })?;
            frames.push(TileFrame { picture, front, duration: last - pictures });
            (start, pictures) = (end, last);
        }
        Ok(frames)
    }

    /// The milliseconds at which the stack's look changes, up to where all its animations begin again.
    fn frame_ends(&self, stack: &[Placed]) -> Result<Vec<u64>, ProjectError> {
        let durations = |placed: &Placed| -> Vec<u64> {
            let frames = self.map.tile(placed.tile).animation.iter();
            frames.map(|frame| frame.duration_ms.into()).filter(|&duration| duration > 0).collect()
        };
        let animations: Vec<Vec<u64>> =
            stack.iter().map(durations).filter(|frames| !frames.is_empty()).collect();
        let mut ends = BTreeSet::new();
        for frames in &animations {
            let times = frames.iter().cycle().scan(0, |time, duration| {
                *time += duration;
                Some(*time)
            });
            ends.extend(times.take(limits::TILE_FRAMES));
        }
        let is_whole = |end: &u64| animations.iter().all(|frames| end.is_multiple_of(frames.iter().sum()));
        let ends: Vec<u64> = ends.into_iter().take(limits::TILE_FRAMES).collect();
        match ends.iter().position(is_whole).filter(|&last| ends[last] <= limits::TILE_LOOP_SECONDS * 1000) {
            Some(last) => Ok(ends[..=last].to_vec()),
            None if animations.is_empty() => Ok(vec![0]),
            None => {
                let ids: Vec<String> =
                    stack.iter().map(|placed| self.map.tile(placed.tile).id.to_string()).collect();
                let (path, frames, seconds) =
                    (self.map.path.display(), limits::TILE_FRAMES, limits::TILE_LOOP_SECONDS);
                let problem = format!(
                    "{path}: a cell with tiles {} takes over {frames} frames or {seconds} s to repeat",
                    ids.join(", ")
                );
                Err(ProjectError::advised(
                    problem,
                    "shorten its animation, or give the animations in one cell one length",
                ))
            }
        }
    }

    fn picture(&mut self, stack: &[Placed], time_ms: u64, mask: Mask) -> Result<Picture, ProjectError> {
        match self.palette.gamut {
            Gamut::Hues { .. } => self.in_eight_colours(stack, time_ms, mask),
            Gamut::Any => self.in_full_colour(stack, time_ms, mask),
        }
    }

    fn in_full_colour(
        &mut self,
        stack: &[Placed],
        time_ms: u64,
        mask: Mask,
    ) -> Result<Picture, ProjectError> {
        let background = self.map.background.map_or(Colour::BLACK, Colour::of).opaque();
        let mut picture = match self.shading {
            Some(shading) => shading.picture_over(background, self.map, stack, time_ms, mask),
            None => {
                let mut picture =
                    Picture::from_fn(self.map.tile_width, self.map.tile_height, |_, _| background);
                self.map.draw_stack(&mut picture, stack, time_ms);
                picture
            }
        };
        if self.has_backdrop {
            let mut own = self.map.compose(stack, time_ms);
            self.palette.fit(&mut own, |x, y| self.map.source(stack, time_ms, x, y))?;
            let pixels = picture.pixels_mut().iter_mut().zip(own.pixels());
            pixels.filter(|(_, own)| **own == CLEAR).for_each(|(pixel, _)| *pixel = CLEAR);
        }
        Ok(picture)
    }

    fn in_eight_colours(
        &mut self,
        stack: &[Placed],
        time_ms: u64,
        mask: Mask,
    ) -> Result<Picture, ProjectError> {
        let mut picture = self.map.compose(stack, time_ms);
        self.palette.fit(&mut picture, |x, y| self.map.source(stack, time_ms, x, y))?;
        if !self.has_backdrop {
            self.palette.fill_background(&mut picture, self.map)?;
        }
        if let Some(shading) = self.shading.filter(|_| mask != Mask::NONE) {
            let mut hues: Vec<u8> =
                picture.pixels().iter().map(|&pixel| Hue::nearest(Colour::of(pixel)).number()).collect();
            shading.shade_spectrum(self.map, stack, time_ms, mask, &mut hues);
            for (pixel, hue) in
                picture.pixels_mut().iter_mut().zip(hues).filter(|(pixel, _)| **pixel != CLEAR)
            {
                *pixel = self.palette.as_bright_as(Hue::new(hue), Colour::of(*pixel)).opaque();
            }
        }
        Ok(picture)
    }
}
