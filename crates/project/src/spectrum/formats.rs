//! The other files in which a Spectrum game can be shipped.

use std::str::FromStr;

use super::{SpectrumBuild, refusal};
use crate::{Packer, Project, ProjectError};

/// A kind of file that players load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    /// The tape that every build has.
    Tap,
    /// The same tape with its pauses and its title.
    Tzx,
    /// A `.tzx` file that loads in little over half the time.
    Turbo,
    /// A TR-DOS disk that starts by itself.
    Trd,
    /// That disk's files.
    Scl,
    /// A 128K snapshot.
    Sna,
    /// The same in the other common format.
    Z80,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 7] =
        [Self::Tap, Self::Tzx, Self::Turbo, Self::Trd, Self::Scl, Self::Sna, Self::Z80];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["tap", "tzx", "turbo", "trd", "scl", "sna", "z80"][self as usize]
    }

    /// The name of a game's file.
    pub fn file_name(self, game: &str) -> String {
        if self == Self::Turbo { format!("{game}-turbo.tzx") } else { format!("{game}.{}", self.name()) }
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| format!("the formats are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

impl SpectrumBuild {
    /// The game as a file of this format.
    pub fn file(
        &self,
        format: Format,
        project: &Project,
        packer: &mut Packer,
    ) -> Result<Vec<u8>, ProjectError> {
        let (compiled, name, screen) = (&self.compiled, project.name(), project.loading_screen.as_deref());
        let file = match format {
            Format::Tap => Ok(self.tape.clone()),
            Format::Tzx => compiled.tape(name, screen, packer).map(|tape| tape.to_tzx(name)),
            Format::Turbo => compiled.turbo_tape(name, screen, packer).map(|tape| tape.to_tzx(name)),
            Format::Trd => compiled.disk(name, screen, packer).map(|disk| disk.to_trd()),
            Format::Scl => compiled.disk(name, screen, packer).map(|disk| disk.to_scl()),
            Format::Sna => compiled.snapshot(screen, packer).map(|snapshot| snapshot.to_sna()),
            Format::Z80 => compiled.snapshot(screen, packer).map(|snapshot| snapshot.to_z80()),
        };
        file.map_err(|error| refusal::explain(project, error))
    }
}
