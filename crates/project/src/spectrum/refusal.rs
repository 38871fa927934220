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
        SpectrumError::Layers { level, advice, .. } => {
            let advice = format!("{advice}, {}", crate::load::DRAW_FLAT);
            project.text.error(project.manifest.levels.get_ref()[level].map.span(), error.to_string(), advice)
        }
        SpectrumError::NoRoom(shortage, memory) => no_room(&shortage, memory.advice()),
        _ => ProjectError::advised(error.to_string(), "see docs/projects.md"),
    }
}
