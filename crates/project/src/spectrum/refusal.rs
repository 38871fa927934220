//! The compiler's refusals in the manifest's terms.

use beamsmith_spectrum::SpectrumError;

use crate::error::ProjectError;
use crate::load::Project;
use crate::refusal::{no_room, overloaded};

pub fn explain(project: &Project, error: SpectrumError) -> ProjectError {
    match error {
        SpectrumError::Overload(overload) => overloaded(project, &overload, Vec::new()),
        SpectrumError::MapTooLarge { level, .. } => {
            project.text.error(project.manifest.levels.get_ref()[level].map.span(), error.to_string(), "")
        }
        SpectrumError::NoRoom { what, size, room, largest, memory } => {
            no_room(&what, [size, room], memory.advice(), &largest)
        }
        _ => ProjectError::advised(error.to_string(), "see docs/projects.md"),
    }
}
