//! Setting time aside for the kit, in the levels where the manifest has no `logic_tstates`.

use beamsmith_game_api::{Game, Overload};
use beamsmith_spectrum::{Compiled, SpectrumError};
use beamsmith_z80::TStates;

use crate::load::Project;

/// For each level, the time of the kit's busiest picture with its sound, if the game has the kit.
pub fn wishes(project: &Project, sound_tick: Option<TStates>) -> Vec<Option<TStates>> {
    let sound = sound_tick.unwrap_or_default() * u32::from(project.game.display.frames_per_picture);
    project.levels.iter().map(|level| Some(level.kit_time? + sound)).collect()
}

/// Compiles with as much of each level's wish as its sprites allow, and never less than the usual time.
///
/// A busiest picture may never come, so a game that lacks time for it is built all the same, and is told.
pub fn compile_reserving(
    project: &Project,
    wishes: &[Option<TStates>],
    mut compile: impl FnMut(&Game) -> Result<Compiled, SpectrumError>,
) -> Result<Compiled, SpectrumError> {
    let (usual, tables) = (project.game.display.usual_logic, project.manifest.levels.get_ref());
    let is_open = |level: usize| project.manifest.logic_key(&tables[level]).is_none();
    let mut wishes: Vec<(usize, TStates)> = (0..wishes.len())
        .filter(|&level| is_open(level))
        .filter_map(|level| Some((level, wishes[level]?)))
        .collect();
    loop {
        wishes.retain(|&(_, wish)| wish > usual);
        if wishes.is_empty() {
            return compile(&project.game);
        }
        let mut game = project.game.clone();
        wishes.iter().for_each(|&(level, wish)| game.levels[level].logic = wish);
        match compile(&game) {
            Ok(compiled) => return Ok(compiled),
            // Levels that wish for more are at least as busy, so they need not be tried one by one.
            Err(SpectrumError::Overload(Overload { level, logic: Some(fits), .. }))
                if is_open(level) && (usual..game.levels[level].logic).contains(&fits) =>
            {
                let heavier = wishes.iter_mut().filter(|(_, wish)| *wish >= game.levels[level].logic);
                heavier.for_each(|(_, wish)| *wish = fits);
            }
            Err(_) => wishes.clear(),
        }
    }
}
