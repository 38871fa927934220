//! The compiler's refusals in the manifest's terms.

use beamsmith_sprinter::game::{GameError, Scenery, Settings};

use crate::error::ProjectError;
use crate::load::Project;
use crate::refusal::{no_room, overloaded};
use crate::words::thousands;

pub fn explain(project: &Project, settings: Settings, error: GameError) -> ProjectError {
    match error {
        GameError::Overload(overload, scenery) => {
            let more =
                costs(scenery, settings).into_iter().map(|(cost, way)| format!("more with {way} ({cost})"));
            overloaded(project, &overload, more.collect())
        }
        GameError::Scenery(scenery) => {
            let (costs, mut ways): (Vec<_>, Vec<_>) = costs(scenery, settings).into_iter().unzip();
            if project.game.display.frames_per_picture == 1 {
                ways.insert(0, "fps = 25");
            }
            let (name, picture) = (&project.game.levels[scenery.level].name, thousands(scenery.picture));
            let problem =
                format!("a picture has {picture} T, and in level `{name}` {}", costs.join(", and "));
            let place = project.manifest.levels.get_ref()[scenery.level].map.span();
            project.text.error(place, problem, format!("what would help: {}", ways.join("; or ")))
        }
        GameError::NoRoom(shortage, advice) => no_room(&shortage, advice),
        _ => ProjectError::advised(error.to_string(), "see docs/sprinter.md"),
    }
}

/// Each cost of the scenery, and what would lower it.
fn costs(scenery: Scenery, settings: Settings) -> Vec<(String, &'static str)> {
    let Scenery { scrolling, backdrop, foreground, animation, animated_cells, specks, text, .. } = scenery;
    let mut costs = Vec::new();
    if let Some(time) = scrolling {
        let cost = format!("scrolling {} pixels takes {} T", settings.scroll, thousands(time));
        costs.push((cost, "scroll = 0, for a camera that stands still between cuts, or a smaller `view`"));
    }
    if let Some(time) = backdrop {
        let cost = format!("the backdrop and the tiles over it take {} T", thousands(time));
        costs.push((cost, "a smaller `view`, fewer tiles in one view, or parallax = false"));
    }
    if foreground > 0 {
        costs.push((
            format!("the foreground takes {} T", thousands(foreground)),
            "less foreground in one view",
        ));
    }
    if animated_cells > 0 {
        let cost = format!("{animated_cells} animated cells in one view take {} T", thousands(animation));
        costs.push((cost, "fewer animated cells close together"));
    }
    if specks > 0 {
        costs.push((
            format!("shots and particles take {} T", thousands(specks)),
            "fewer `shots` and `particles`",
        ));
    }
    if text > 0 {
        let cost = format!("{} lines of text take {} T", settings.text_lines, thousands(text));
        costs.push((cost, "fewer `text_lines`"));
    }
    costs
}
