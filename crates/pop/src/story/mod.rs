//! The story on the host: its images, its screen, and a stage that films it.

mod film;
mod screen;

use std::path::Path;

use beamsmith_art::Colour;
use beamsmith_files::FileError;
use beamsmith_pop_rules::{
    display::FIXED_COLOURS,
    story::{Act, HALL_BYTES, Hall, Reel, ink},
};

pub use self::{
    film::{Camera, Shot},
    screen::Screen,
};
use crate::{
    DataError, GameData,
    data::{Art, ImageSet},
    paint::font,
};

/// The images of the story.
#[derive(Debug, Clone, Default)]
pub struct StoryArt {
    /// In the order of [`Reel`].
    reels: [ImageSet; Reel::ALL.len()],
}

impl StoryArt {
    /// Reads them. [`DataError::Missing`] says that the data has no story.
    pub fn load(data: &GameData) -> Result<Self, DataError> {
        let load = |reel| match reel {
            Reel::Prince => data.images(Art::Prince),
            Reel::Princess => data.images(Art::Princess),
            Reel::Pining => data.images(Art::Pining),
            Reel::Vizier => data.images(Art::VizierInScenes),
            Reel::Room => data.images(Art::Chamber),
            Reel::Bed => data.images(Art::Bed),
            Reel::Flames => data.images(Art::Items),
            Reel::Palace => data.images(Art::Palace),
            Reel::Panel => data.images(Art::Panel),
            Reel::Font => font::of(data),
        };
        let mut art = Self::default();
        for reel in Reel::ALL {
            art.reels[reel as usize] = load(reel)?;
        }
        art.colour_panel(Act::Opening);
        Ok(art)
    }

    /// The same, or `None` if the data lacks the title or the scene pictures.
    pub fn find(data: &GameData) -> Result<Option<Self>, DataError> {
        match Self::load(data) {
            Err(DataError::Missing { .. }) => Ok(None),
            loaded => loaded.map(Some),
        }
    }

    /// The images of one set.
    pub fn reel(&self, reel: Reel) -> &ImageSet {
        &self.reels[reel as usize]
    }

    /// Gives the panel the background of an act.
    fn colour_panel(&mut self, act: Act) {
        let (set, [r, g, b]) = (&mut self.reels[Reel::Panel as usize], act.panel_colour());
        let own = set.images.iter_mut().flatten().filter(|image| !image.true_colour);
        for colours in own.map(|image| &mut image.colours[..]).chain([&mut set.palette[..]]) {
            if let Some(colour) = colours.get_mut(usize::from(ink::PANEL - ink::PANEL_SET)) {
                *colour = Colour { r, g, b };
            }
        }
    }

    fn colour(&self, ink: u8) -> Colour {
        let [r, g, b] = FIXED_COLOURS[usize::from(ink % 16)];
        if ink < ink::PANEL_SET {
            Colour { r, g, b }
        } else {
            self.reel(Reel::Panel).palette[usize::from(ink % 16)]
        }
    }
}

/// A hall of fame cannot be read.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum HallError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path} has {bytes} bytes, so it is not a hall of fame, which has {HALL_BYTES}")]
    OtherFile { path: String, bytes: usize },
}

/// Reads a hall of fame's file.
pub fn read_hall(path: &Path) -> Result<Hall, HallError> {
    let file = beamsmith_files::read(path)?.try_into();
    file.map(Hall)
        .map_err(|file: Vec<u8>| HallError::OtherFile { path: path.display().to_string(), bytes: file.len() })
}
