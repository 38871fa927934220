//! How a level is seen, from its map's own properties.

use beamsmith_art::{Map, Properties};

use super::properties::Known;
use crate::error::{Place, Result, folded};
use crate::hero::FASTEST;
use crate::powers::tables::CameraMode;
use crate::stage::Stage;

const PROPERTIES: [&str; 3] = ["camera", "scroll_x", "scroll_y"];

#[derive(Clone, Copy, Debug)]
pub struct Scrolling {
    /// Across and down, in 256ths of a pixel a picture. Along an axis that has 0, the camera follows the hero.
    pub speeds: [i16; 2],
    pub is_by_screens: bool,
}

impl Scrolling {
    /// A map's other properties are its author's own.
    pub fn of(map: &Map, usual: CameraMode, stage: Stage) -> Result<Self> {
        let ours = map
            .properties
            .0
            .clone()
            .into_iter()
            .filter(|(name, _)| PROPERTIES.contains(&folded(name).as_str()));
        let properties = Properties(ours.collect());
        let known = Known::new(
            Place::File { path: map.path.clone(), part: "the map".into() },
            &properties,
            &PROPERTIES,
        )?;
        let speed = |name| match known.number(name)? {
            None | Some(0.0) => Ok(0),
            Some(speed) => {
                let fastest = (FASTEST * stage.unit()).min(stage.tile);
                Ok(stage.speed(&known.place.key(name), speed.abs(), fastest)?.cast_signed()
                    * speed.signum() as i16)
            }
        };
        let speeds = [speed("scroll_x")?, speed("scroll_y")?];
        let is_by_screens = match known.choice("camera", &["follow", "screens"])? {
            Some(1) if speeds != [0, 0] => {
                return Err(known
                    .place
                    .error("it cannot both scroll by itself and be seen by screens", "remove one"));
            }
            Some(mode) => mode == 1,
            None => usual == CameraMode::Screens && speeds == [0, 0],
        };
        Ok(Self { speeds, is_by_screens })
    }
}
