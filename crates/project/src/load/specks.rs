//! How many shots and particles a game has.

use beamsmith_game_api::entry::{AIM_SHOTS, END_SHOTS, LAUNCH_PARTICLE, LAUNCH_SHOT, SHOTS_HIT};
use beamsmith_game_api::{Game, Module, Specks, refers_to};
use beamsmith_z80::{Label, TStates};

use super::LevelFacts;
use crate::error::ProjectError;
use crate::manifest::Manifest;

/// The shots and the particles of a script that launches some, for each frame that a picture lasts.
const USUAL: (u8, u8) = (16, 8);
/// What handing them to the Spectrum's renderer adds to the kit's picture, with two launches.
const HANDING_OVER: TStates = TStates(4_000);

/// Gives a game room for what its scripts' `modules` launch, where the manifest has no number.
pub fn choose(
    manifest: &Manifest,
    modules: &[Module],
    game: &mut Game,
    levels: &mut [LevelFacts],
) -> Result<(), ProjectError> {
    let uses =
        |entries: &[Label]| manifest.code.is_none() && entries.iter().any(|&entry| refers_to(modules, entry));
    let count = |key: &str, given: Option<u8>, is_used: bool, usual: u8| match (given, is_used) {
        (Some(0), true) => Err(ProjectError::advised(
            format!("a script uses {key}, and the manifest has `{key} = 0`"),
            "remove that line, or give how many can be in flight",
        )),
        _ => Ok(given.unwrap_or(u8::from(is_used) * usual * game.display.frames_per_picture)),
    };
    let particles = count("particles", manifest.particles, uses(&[LAUNCH_PARTICLE]), USUAL.1)?;
    let has_shots = uses(&[LAUNCH_SHOT]) || particles == 0 && uses(&[AIM_SHOTS, SHOTS_HIT, END_SHOTS]);
    game.specks =
        Specks { shots: count("shots", manifest.shots, has_shots, USUAL.0)?, particles, ..game.specks };
    let kit_times = levels.iter_mut().filter_map(|level| level.kit_time.as_mut());
    kit_times.filter(|_| game.specks.any()).for_each(|time| *time += HANDING_OVER);
    Ok(())
}
