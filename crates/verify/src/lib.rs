//! Running a program on each of its machines, and holding each frame against the plain reference drawing.
//!
//! Each model first plays the game as it is. Then the verifier takes the game's place and asks the same
//! program's renderer for the worst that each level allows.

mod calls;
mod outcome;
mod play;
mod puppet;
mod scripts;
mod spectrum;
mod sprinter;
mod stopwatch;
mod stress;

use beamsmith_machine::sprinter::Disk;
use beamsmith_play::{Image, Model, Playable, Replay, ScriptMap};
use beamsmith_project::{Build, Project};
pub use outcome::{Failure, ModelOutcome, SlowestPicture, Verification};
use play::Play;

const SCENE_IS_LATE: &str = "the scene does not keep its frame rate";

/// Verifies a build. A replay must get where it says that it does, on every model.
pub fn verify(
    project: &Project,
    build: &Build,
    replay: Option<&Replay>,
) -> Result<Verification, Box<Failure>> {
    let play = Play::new(project, replay);
    let rehearsals = scripts::rehearse(&playable(project, build), &play)?;
    let printed = rehearsals.first().map(|first| first.printed.clone()).unwrap_or_default();
    let verified = match build {
        Build::Spectrum(build) => spectrum::verify(project, build, &play),
        Build::Sprinter(build) => sprinter::verify(project, build, &play).map(|model| (vec![model], vec![])),
    };
    let (mut models, mut unpromised) =
        verified.map_err(|failure| Box::new(Failure { printed: printed.clone(), ..*failure }))?;
    for (outcome, rehearsal) in models.iter_mut().chain(&mut unpromised).zip(rehearsals) {
        outcome.lateness = rehearsal.lateness;
    }
    let levels = project.game.levels.iter().map(|level| level.name.clone()).collect();
    // Code that counts frames can get further on one model than on another.
    let least = models.iter().map(|model| &model.progress).min_by_key(|progress| progress.furthest());
    let replay = replay.and(least).cloned();
    Ok(Verification { name: project.name().into(), levels, replay, printed, models, unpromised })
}

/// A build as the player takes it.
pub fn playable(project: &Project, build: &Build) -> Playable {
    let image = match build {
        Build::Spectrum(build) => Image::Tape(build.tape.clone()),
        Build::Sprinter(build) => Image::Exe { bytes: build.compiled.exe.clone(), disk: Disk::default() },
    };
    let (main, frames) = (build.program(Model::default()), project.game.display.frames_per_picture);
    let scripts =
        project.probes().map(|probes| ScriptMap::new(&probes, main, build.level_programs(), frames));
    let mut game =
        Playable::built(project.name(), image, project.playable_levels(), |model| build.program(model));
    game.keys = project.keys.clone();
    game.with_scripts(scripts)
}
