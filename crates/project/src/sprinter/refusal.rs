//! The compiler's refusals in the manifest's terms.

use beamsmith_sprinter::game::{GameError, Settings};

use crate::error::ProjectError;
use crate::load::Project;
use crate::refusal::{no_room, overloaded};
use crate::words::thousands;

pub fn explain(project: &Project, settings: Settings, error: GameError) -> ProjectError {
    let at_map = |level: usize, problem: String, advice: String| {
        project.text.error(project.manifest.levels.get_ref()[level].map.span(), problem, advice)
    };
    match error {
        GameError::Overload(overload) => overloaded(project, &overload),
        GameError::Scenery { level, picture, scrolling, animation, animated_cells, text } => {
            let (mut costs, mut ways) = (Vec::new(), Vec::new());
            if project.game.frames_per_picture == 1 {
                ways.push("fps = 25".to_owned());
            }
            if let Some(time) = scrolling {
                costs.push(format!("scrolling {} pixels takes {} T", settings.scroll, thousands(time)));
                ways.push("scroll = 0, for a camera that stands still between cuts".into());
            }
            if animated_cells > 0 {
                costs.push(format!(
                    "{animated_cells} animated cells in one view take {} T",
                    thousands(animation)
                ));
                ways.push("fewer animated cells close together".into());
            }
            if text > 0 {
                costs.push(format!("{} lines of text take {} T", settings.text_lines, thousands(text)));
                ways.push("fewer `text_lines`".into());
            }
            let (name, picture, costs) =
                (&project.game.levels[level].name, thousands(picture), costs.join(", and "));
            let problem = format!("a picture has {picture} T, and in level {name} {costs}");
            at_map(level, problem, format!("what would help: {}", ways.join("; or ")))
        }
        GameError::MapTooLarge { level, .. } => {
            at_map(level, error.to_string(), "split it into several levels, or use tiles of 16 pixels".into())
        }
        GameError::NoRoom { what, size, room, largest, advice } => {
            no_room(&what, [size, room], advice, &largest)
        }
        _ => ProjectError::advised(error.to_string(), "see docs/sprinter.md"),
    }
}
