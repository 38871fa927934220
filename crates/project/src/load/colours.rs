//! Fitting the art's colours to the machine's.

use std::collections::HashMap;
use std::path::PathBuf;

use beamsmith_art::{CLEAR, Colour, Map, Picture, Place};
use beamsmith_bake::solid_colour;
use beamsmith_game_api::{Display, Gamut};
use beamsmith_spectrum::Hue;

use crate::error::ProjectError;
use crate::manifest::{Colours, Manifest};

const ASK_FOR_NEAREST: &str = "or put colours = \"nearest\" at the top of beamsmith.toml";

/// Turns pictures into the machine's colours, and remembers how each file writes them.
///
/// The Sprinter's palette is chosen when the whole game is known, so here it has every colour.
pub struct Palette {
    machine: &'static str,
    pub gamut: Gamut,
    takes_nearest: bool,
    renditions: HashMap<(PathBuf, Colour), (Colour, Place)>,
}

impl Palette {
    pub fn new(manifest: &Manifest, display: &Display) -> Self {
        Self {
            machine: display.machine,
            gamut: display.gamut,
            takes_nearest: manifest.colours == Colours::Nearest,
            renditions: HashMap::new(),
        }
    }

    /// A hue as the game shows it where the art has `colour`.
    pub fn as_bright_as(&self, hue: Hue, colour: Colour) -> Colour {
        hue.colour(match self.gamut {
            Gamut::Hues { bright, has_both: false } => bright,
            _ => Hue::is_bright(colour.opaque()) == Some(true),
        })
    }

    /// Makes each pixel clear or one of the machine's colours. `source` says where a pixel came from.
    pub fn fit(
        &mut self,
        picture: &mut Picture,
        source: impl Fn(u32, u32) -> Option<Place>,
    ) -> Result<(), ProjectError> {
        let (width, mut checked) = (picture.width(), Vec::new());
        for (index, pixel) in (0..).zip(picture.pixels_mut()).filter(|(_, pixel)| **pixel != CLEAR) {
            if self.gamut == Gamut::Any && pixel[3] == u8::MAX {
                continue;
            }
            if !self.takes_nearest && !checked.contains(pixel) {
                checked.push(*pixel);
                source(index % width, index / width).map_or(Ok(()), |place| self.check(*pixel, place))?;
            }
            *pixel = match (solid_colour(*pixel), self.gamut) {
                (None, _) => CLEAR,
                (Some(colour), Gamut::Hues { .. }) => {
                    self.as_bright_as(Hue::nearest(colour), colour).opaque()
                }
                (Some(colour), Gamut::Any) => colour.opaque(),
            };
        }
        Ok(())
    }

    /// Gives a picture's clear pixels what shows where no layer has one: the map's background colour, or black.
    pub fn fill_background(&self, picture: &mut Picture, map: &Map) -> Result<(), ProjectError> {
        if !picture.has_transparency() {
            return Ok(());
        }
        let colour = map.background.map_or(Colour::BLACK, Colour::of);
        let hue = if self.takes_nearest { Some(Hue::nearest(colour)) } else { Hue::of(colour) };
        let shown = if self.gamut == Gamut::Any {
            Some(colour)
        } else {
            hue.map(|hue| self.as_bright_as(hue, colour))
        };
        let shown = shown.ok_or_else(|| {
            let path = map.path.display();
            let problem = format!(
                "{path}: its background colour, {colour}, shows, and is none of the Spectrum's eight"
            );
            ProjectError::advised(
                problem,
                "change it in Tiled's Map Properties, or cover it with a layer of tiles",
            )
        })?;
        picture
            .pixels_mut()
            .iter_mut()
            .filter(|pixel| **pixel == CLEAR)
            .for_each(|pixel| *pixel = shown.opaque());
        Ok(())
    }

    fn check(&mut self, pixel: [u8; 4], place: Place) -> Result<(), ProjectError> {
        let colour = Colour::of(pixel);
        if pixel[3] != u8::MAX {
            let (alpha, machine) = (pixel[3], self.machine);
            let problem =
                format!("{place} is partly transparent (alpha {alpha}), and the {machine} cannot blend");
            return Err(ProjectError::advised(
                problem,
                format!("make it opaque or clear, {ASK_FOR_NEAREST}"),
            ));
        }
        if self.gamut == Gamut::Any {
            return Ok(());
        }
        let Some(hue) = Hue::of(colour) else {
            let problem = format!(
                "{place} is {colour} ({},{},{}), which is none of the Spectrum's eight colours: each channel must be \
                 near 0, or else as bright as the others and at least 144",
                colour.r, colour.g, colour.b
            );
            let nearest = Hue::nearest(colour);
            let advice = format!(
                "paint it {} ({}), name it in a sprite's `transparent` key, {ASK_FOR_NEAREST}",
                nearest.name(),
                nearest.colour(true)
            );
            return Err(ProjectError::advised(problem, advice));
        };
        let shown = self.as_bright_as(hue, colour);
        match self.renditions.entry((place.path.clone(), shown)).or_insert((colour, place.clone())) {
            (first, _) if *first == colour => Ok(()),
            (first, elsewhere) => Err(ProjectError::advised(
                format!(
                    "{place} is {} as {colour}, but {elsewhere} has it as {first}: both would look the same, since {}",
                    hue.name(),
                    match self.gamut {
                        Gamut::Hues { has_both: true, .. } =>
                            format!("BRIGHT starts at a level of {}", Hue::BRIGHT_LEVEL),
                        _ => "BRIGHT is set for the whole screen unless the manifest has bright = \"art\""
                            .into(),
                    }
                ),
                format!("use one of the two throughout the picture, {ASK_FOR_NEAREST}"),
            )),
        }
    }
}
