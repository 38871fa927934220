//! The refusals that both machines make, in the manifest's terms.

use beamsmith_game_api::Overload;
use beamsmith_game_api::runtime::NoRoom;

use crate::error::ProjectError;
use crate::load::{DRAW_FLAT, Project};
use crate::words::{counts, thousands};

pub fn no_room(shortage: &NoRoom, advice: &str) -> ProjectError {
    let sizes: Vec<String> = shortage
        .largest
        .iter()
        .map(|(name, size)| format!("\n{:>7} bytes  {name}", thousands(*size)))
        .collect();
    ProjectError::advised(
        shortage.to_string(),
        format!("{advice}\nThe largest things there are:{}", sizes.concat()),
    )
}

/// `more` has the ways to more sprites that only this machine has.
pub fn overloaded(project: &Project, overload: &Overload, more: Vec<String>) -> ProjectError {
    let (game, manifest) = (&project.game, &project.manifest);
    let (level, table) = (&game.levels[overload.level], &manifest.levels.get_ref()[overload.level]);
    let (logic, fps) = (thousands(level.logic.0), game.display.fps());
    let load = |limits: &[u8]| counts(game.named_limits(limits));
    let mut ways: Vec<String> = overload
        .logic
        .iter()
        .map(|logic| format!("logic_tstates = {} with these sprites", logic.0))
        .collect();
    let too_many = format!("{} do not fit beside {logic} T for the game at {fps} fps", load(&level.limits));
    let (place, problem) = match &overload.limits {
        Some(limits) => {
            ways.insert(0, format!("{} with logic_tstates = {}", load(limits), level.logic.0));
            let excess = |group: &usize| level.limits[*group].saturating_sub(limits[*group]);
            let group = (0..limits.len()).max_by_key(excess).filter(|group| excess(group) > 0);
            let place = group
                .map_or(table.map.span(), |group| project.levels[overload.level].limits[group].place.clone());
            (place, too_many)
        }
        None if overload.most_logic >= Some(level.logic) => {
            ways.insert(0, "smaller sprites, or fewer kinds, since not even one of each fits".into());
            (table.map.span(), too_many)
        }
        None if overload.most_logic.is_none() => {
            let is_animated = level.map.kinds.iter().any(|kind| kind.frames.len() > 1);
            let plays_scene = manifest.scene.is_some() && !project.has_game_code();
            ways.extend(plays_scene.then(|| "fewer tiles and sprites in the scene's busiest picture".into()));
            ways.extend(is_animated.then(|| "fewer animated tiles, or fewer different timings".into()));
            let work = if plays_scene { "the map and the scene alone take" } else { "the map alone takes" };
            (table.map.span(), format!("{work} more than a picture's time at {fps} fps"))
        }
        None => {
            let alone = overload.most_logic.filter(|_| overload.logic.is_none());
            ways.extend(alone.map(|logic| format!("logic_tstates = {} with no sprites", logic.0)));
            let place = manifest.logic_key(table).map_or(table.map.span(), |key| key.span());
            (place, format!("the game cannot have {logic} T a picture at {fps} fps"))
        }
    };
    if let Some(pairs) = overload.unjoined_pairs {
        let tiles = level.map.kinds.len();
        ways.push(format!(
            "more, if the map's {tiles} tiles made at most 256 neighbour pairs instead of {pairs}"
        ));
    }
    ways.extend(
        (game.specks.any() && manifest.target == crate::manifest::Target::Zx128)
            .then(|| "more with fewer `shots` and `particles`, which take about 380 T each".into()),
    );
    ways.extend(more);
    if game.display.frames_per_picture == 1 {
        ways.push("more with fps = 25".into());
    }
    if overload.limits.is_some() && level.limits.iter().filter(|&&limit| limit > 1).count() > 1 {
        ways.push("more of each, if sprites that are never all on screen at once share a `group`".into());
    }
    if project.game.has_layers() {
        ways.push(format!("more with fewer partly clear or foreground cells in one view, {DRAW_FLAT}"));
    }
    let name = &level.name;
    project.text.error(
        place,
        format!("{problem}, in level `{name}`"),
        format!("what would fit: {}", ways.join(";\nor ")),
    )
}
