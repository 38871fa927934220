//! What the effects do to one picture.

use beamsmith_art::{Colour, Hue, Picture};

use super::Tint;
use crate::entry::NO_TINT;
use crate::{Game, Gamut};

/// The strength of a fade that leaves nothing but its colour.
pub const FULL_STRENGTH: u8 = 8;
/// The greatest [`Treatment::lift`].
pub const MOST_LIFT: u8 = 3;

/// What the effects do to one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treatment {
    /// The tint's number, or [`NO_TINT`].
    pub tint: u8,
    /// The number of the colour of text towards which it fades.
    pub colour: u8,
    /// How far it fades, from 0 to [`FULL_STRENGTH`].
    pub strength: u8,
    /// How far it moves up, in 64ths of its width. The rows that this bares are black before they are filtered.
    /// A display of [`Gamut::Any`] is [`jolted`](Self::jolted) instead.
    pub lift: u8,
}

impl Tint {
    /// Whether a picture of [`Hue`]s is BRIGHT under it.
    pub fn is_bright(&self) -> bool {
        self.corners.iter().any(|corner| Hue::is_bright(corner.opaque()) == Some(true))
    }

    /// What any colour becomes: a blend of the corners, each weighed by how near it is.
    pub fn blend(&self, colour: Colour) -> Colour {
        const ALL_WEIGHTS: u64 = 255 * 255 * 255;
        let weight = |hue: u8| -> u64 {
            let corner = Hue::new(hue).colour(true).channels();
            corner.into_iter().zip(colour.channels()).map(|(a, b)| u64::from(255 - a.abs_diff(b))).product()
        };
        let part = |channel: usize| {
            let parts =
                (0..).zip(self.corners).map(|(hue, to)| weight(hue) * u64::from(to.channels()[channel]));
            (parts.sum::<u64>() / ALL_WEIGHTS) as u8
        };
        [0, 1, 2].map(part).into()
    }
}

impl Treatment {
    /// Whether it changes colours.
    pub fn filters(self) -> bool {
        self.tint != NO_TINT || self.strength > 0
    }

    /// What it makes of one of a game's colours.
    pub fn filter(self, colour: Colour, game: &Game) -> Colour {
        let tint = game.screen_effects.tints.get(usize::from(self.tint));
        match game.display.gamut {
            _ if !self.filters() => colour,
            Gamut::Any => {
                let from = tint.map_or(colour, |tint| tint.blend(colour)).channels();
                let to = game.display.text_colours[usize::from(self.colour)].channels();
                let (all, part) = (u16::from(FULL_STRENGTH), u16::from(self.strength));
                [0, 1, 2]
                    .map(|c| ((u16::from(from[c]) * (all - part) + u16::from(to[c]) * part) / all) as u8)
                    .into()
            }
            // Hues are numbered from dark to light. A fade's first step sets the brightness, and each other moves by one.
            Gamut::Hues { .. } => {
                let own = Hue::nearest(colour);
                let hue = tint.map_or(own, |tint| Hue::nearest(tint.corners[own as usize]));
                let Some(reach) = self.strength.checked_sub(1) else {
                    return hue.colour(tint.is_some_and(Tint::is_bright));
                };
                let (least, most) = (hue.number().saturating_sub(reach), hue.number() + reach);
                Hue::new(self.colour.clamp(least, most)).colour(self.colour != 0)
            }
        }
    }

    /// Where a level's camera is for this picture: along each axis twice the lift on, or else back, if the map allows.
    pub fn jolted(self, camera: (u32, u32), game: &Game, level: usize) -> (u32, u32) {
        let jolt = if game.display.gamut == Gamut::Any { 2 * u32::from(self.lift) } else { 0 };
        let along = |at: u32, last: u32| {
            if at + jolt <= last { at + jolt } else { at.checked_sub(jolt).unwrap_or(at) }
        };
        let (last_x, last_y) = game.camera_limits(level);
        (along(camera.0, last_x), along(camera.1, last_y))
    }

    /// The view as it is shown.
    pub fn apply(self, view: Picture, game: &Game) -> Picture {
        let rows =
            if game.display.gamut == Gamut::Any { 0 } else { u32::from(self.lift) * view.width() / 64 };
        if !self.filters() && rows == 0 {
            return view;
        }
        Picture::from_fn(view.width(), view.height(), |x, y| {
            let colour =
                if y + rows < view.height() { Colour::of(view.pixel(x, y + rows)) } else { Colour::BLACK };
            self.filter(colour, game).opaque()
        })
    }
}
