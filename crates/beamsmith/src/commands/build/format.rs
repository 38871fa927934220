//! The files that `--format` adds to a build.

use std::str::FromStr;

use beamsmith_game_api::input::Control;
use beamsmith_project::{Build, Packer, Project, ProjectError, spectrum};

use super::out_folder::File;

/// A way to ship a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A page, for either target.
    Web,
    Spectrum(spectrum::Format),
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.trim().eq_ignore_ascii_case("web") {
            true => Ok(Self::Web),
            false => name.parse().map(Self::Spectrum).map_err(|formats| format!("{formats} and web")),
        }
    }
}

impl Format {
    /// The file of a build whose program is called `program`, if its target has this format.
    pub fn file(
        self,
        project: &Project,
        build: &Build,
        program: &str,
        packer: &mut Packer,
    ) -> Result<Option<File>, ProjectError> {
        let name = project.name();
        Ok(match (self, build.spectrum()) {
            (Self::Web, _) => {
                let game = beamsmith_verify::playable(project, build);
                // The kit has no use of its own for that button.
                let is_named = project.manifest.keys.names(0, Control::Fire2).next().is_some();
                let page = beamsmith_web::page(&game, program, is_named || game.has_scripts());
                Some((format!("{name}.html"), page.into()))
            }
            (Self::Spectrum(format), Some(build)) => {
                Some((format.file_name(name), build.file(format, project, packer)?))
            }
            (Self::Spectrum(_), None) => None,
        })
    }
}
