//! The machines, and the one place in which each says how it differs.

use beamsmith_game_api::Display;
use beamsmith_game_api::input::Joysticks;
use beamsmith_z80::Address;
use serde::Deserialize;

use crate::error::ManifestText;
use crate::manifest::Manifest;
use crate::{Build, Packer, Project, ProjectError, spectrum, sprinter};

/// The machine that a project is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Target {
    /// Every 128K model of the ZX Spectrum, and its clones.
    #[default]
    #[serde(rename = "zx128", alias = "ZX128")]
    Zx128,
    /// The Sprinter Sp2000.
    #[serde(rename = "sprinter", alias = "Sprinter")]
    Sprinter,
}

/// What loading and building need of a machine.
pub(crate) struct Platform {
    /// Its name, as it stands after "the".
    pub name: &'static str,
    /// The manifest's top-level keys that not every machine has.
    pub own_keys: &'static [&'static str],
    pub display: fn(&Manifest) -> Display,
    /// Refuses the values of its own keys that cannot make a display.
    pub check: fn(&ManifestText, &Manifest) -> Result<(), ProjectError>,
    /// The most different tiles in a level.
    pub most_tiles: usize,
    pub joysticks: Joysticks,
    pub sound: beamsmith_sound::Machine,
    /// Where own code finds the routines.
    pub vectors: Address,
    /// The last step of loading, for what can be settled only when the whole game is known.
    pub prepare: fn(&mut Project),
    pub build: fn(&Project, &mut Packer) -> Result<Build, ProjectError>,
}

impl Target {
    /// Every target.
    pub const ALL: [Self; 2] = [Self::Zx128, Self::Sprinter];

    pub(crate) fn platform(self) -> &'static Platform {
        match self {
            Self::Zx128 => &spectrum::PLATFORM,
            Self::Sprinter => &sprinter::PLATFORM,
        }
    }

    /// The machine's name, as it stands after "the".
    pub fn name(self) -> &'static str {
        self.platform().name
    }
}
