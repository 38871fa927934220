//! The compiler's refusals in the manifest's terms.

use beamsmith_spectrum::SpectrumError;

use crate::error::ProjectError;
use crate::load::{DRAW_FLAT, Project};
use crate::refusal::{no_room, overloaded};

pub fn explain(project: &Project, error: SpectrumError) -> ProjectError {
    match error {
        SpectrumError::Overload(overload) => {
            let is_tinted = project.manifest.levels.get_ref()[overload.level].tint.is_some();
            let more =
                is_tinted.then(|| "more without the level's `tint`, which takes most of a frame".into());
            overloaded(project, &overload, more.into_iter().collect())
        }
        SpectrumError::MapTooLarge { level, .. } | SpectrumError::Brightness { level, .. } => {
            project.text.error(project.manifest.levels.get_ref()[level].map.span(), error.to_string(), "")
        }
        SpectrumError::Layers { level, advice, .. } => {
            let advice = format!("{advice}, {DRAW_FLAT}");
            project.text.error(project.manifest.levels.get_ref()[level].map.span(), error.to_string(), advice)
        }
        SpectrumError::NoRoom(shortage, memory) if project.game.has_layers() => {
            no_room(&shortage, &format!("{} Use a smaller backdrop, {DRAW_FLAT}", memory.advice()))
        }
        SpectrumError::NoRoom(shortage, memory) => no_room(&shortage, memory.advice()),
        _ => ProjectError::advised(error.to_string(), "see docs/projects.md"),
    }
}
