//! The input that a game's code asks for.

use beamsmith_game_api::input::{self, CHIEF_KEYS, KeyMap, Needs, READ_INPUT, SECOND_CONTROLS};
use beamsmith_game_api::{Module, refers_to};

use crate::error::ProjectError;
use crate::manifest::Manifest;

/// Adds the module of input, if any of `modules` reads the controls. Returns all of the game's keys.
pub fn add(manifest: &Manifest, modules: &mut Vec<Module>) -> Result<KeyMap, ProjectError> {
    let needs = Needs {
        joysticks: manifest.target.platform().joysticks,
        // A binary may have been written for a bit that is always clear.
        has_second_button: manifest.code.is_none(),
        has_second_player: refers_to(modules, SECOND_CONTROLS),
        can_change: refers_to(modules, CHIEF_KEYS),
    };
    let keys = (manifest.keys.complete(needs)).map_err(|problem| {
        ProjectError::advised(problem, "the second player's keys go under [keys.player2]")
    })?;
    if refers_to(modules, READ_INPUT) {
        modules.push(input::module(&keys, needs));
    }
    Ok(keys)
}
