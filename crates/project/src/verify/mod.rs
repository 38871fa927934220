//! Running a tape on every model, and holding each frame against the plain reference drawing.
//!
//! Each model first plays the game as it is. Then the verifier takes the game's place and asks the same
//! tape's renderer for the worst that each level allows.

mod calls;
mod outcome;
mod puppet;
mod stopwatch;
mod stress;
mod witness;

use beamsmith_game_api::entry::GAME_MAIN;
use beamsmith_machine::spectrum::{Keys, Machine, Model};
use beamsmith_spectrum::Family;
use rayon::prelude::*;

use crate::load::Project;
use crate::spectrum::Build;
pub use outcome::{Failure, ModelOutcome, SlowestPicture, Verification};
use puppet::Puppet;
use stopwatch::Tally;
use witness::{Fault, Witness};

/// How long a game is played when there is no replay.
const IDLE_PICTURES: usize = 100;
/// A game with no replay gets fire in these pictures, to take it past its title.
const FIRE: std::ops::Range<usize> = 10..14;
/// Two seconds, less the frame in which the tape's last block arrives.
const START_FRAMES: u32 = 99;
/// The longest that a game may go without showing a picture.
const PATIENCE_FRAMES: u64 = 500;

/// Verifies a build. `replay` holds the keys that are down while each picture is being made.
pub fn verify(
    project: &Project,
    build: &crate::Build,
    replay: Option<&[Keys]>,
) -> Result<Verification, Box<Failure>> {
    match build {
        crate::Build::Spectrum(build) => on_every_model(project, build, replay),
    }
}

fn on_every_model(
    project: &Project,
    build: &Build,
    replay: Option<&[Keys]>,
) -> Result<Verification, Box<Failure>> {
    let on_model = |model: Model| {
        let trial = Trial { project, build, model };
        let (play, worst_cases) = rayon::join(|| trial.play(replay), || trial.worst_cases());
        Ok(ModelOutcome::of(model, play?, worst_cases?))
    };
    // Every model runs to its end, so that the failure reported does not depend on which was quickest.
    let models: Vec<Result<ModelOutcome, Box<Failure>>> = Model::ALL.into_par_iter().map(on_model).collect();
    Ok(Verification { name: project.name().into(), models: models.into_iter().collect::<Result<_, _>>()? })
}

/// One build on one model.
struct Trial<'a> {
    project: &'a Project,
    build: &'a Build,
    model: Model,
}

impl<'a> Trial<'a> {
    /// A machine that has loaded the tape and is about to run game code.
    fn start(&self) -> Result<(Machine, Witness<'a>), Fault> {
        let program = self.build.compiled.program(Family::of(self.model));
        let mut machine = Machine::from_tap(self.model, &self.build.tape)?;
        let main = program.address(GAME_MAIN).expect("every build has a main routine");
        let start = program.address(beamsmith_spectrum::labels::START).expect("every build has a start");
        machine.run_until(start, START_FRAMES)?;
        machine.run_until(main, START_FRAMES)?;
        Ok((machine, Witness::new(&self.project.game, &self.build.compiled, self.model)))
    }

    fn failure(&self, case: &str, fault: Fault) -> Box<Failure> {
        Box::new(Failure::new(self.model, case, fault))
    }

    /// The scene once round and into its second turn, or the game with its keys.
    fn play(&self, replay: Option<&[Keys]>) -> Result<Tally, Box<Failure>> {
        let fire = |picture: usize| {
            if FIRE.contains(&picture) { "FIRE".parse().expect("it is a key") } else { Keys::NONE }
        };
        let (case, keys): (&str, Vec<Keys>) = match (replay, &self.project.game.scene) {
            (Some(keys), _) => ("the replay", keys.into()),
            (None, Some(scene)) if !self.project.has_game_code() => {
                ("the scene", vec![Keys::NONE; scene.pictures.len() + 2])
            }
            (None, _) => ("the game", (0..IDLE_PICTURES).map(fire).collect()),
        };
        let run = || -> Result<Tally, Fault> {
            let (mut machine, mut witness) = self.start()?;
            machine.set_keys(keys.first().copied().unwrap_or(Keys::NONE));
            let mut waited = 0;
            while witness.tally.pictures < keys.len() {
                let before = witness.tally.pictures;
                let frame = machine.run_frame_with(|machine| {
                    if witness.observe(machine) {
                        machine.set_keys(keys.get(witness.tally.pictures).copied().unwrap_or(Keys::NONE));
                    }
                })?;
                witness.check(&frame)?;
                waited = if witness.tally.pictures == before { waited + 1 } else { 0 };
                if waited == PATIENCE_FRAMES {
                    return Err(
                        witness.fault(format!("the game showed no picture for {PATIENCE_FRAMES} frames"))
                    );
                }
            }
            let keeps_time = self.project.has_game_code()
                || self.model == Model::Pentagon
                || witness.tally.late_pictures == 0;
            keeps_time
                .then(|| witness.tally.clone())
                .ok_or_else(|| witness.fault("the scene does not keep its frame rate".into()))
        };
        run().map_err(|fault| self.failure(case, fault))
    }

    fn worst_cases(&self) -> Result<Tally, Box<Failure>> {
        let (machine, witness) = self.start().map_err(|fault| self.failure("loading", fault))?;
        let mut puppet = Puppet::new(machine, witness);
        let report = &self.build.compiled.report;
        for (number, level) in report.levels.iter().enumerate() {
            for (name, script) in stress::cases(&self.project.game, number, &report.sprites) {
                let case = format!("level {} with {name}", level.name);
                let least = puppet.perform(script).map_err(|fault| self.failure(&case, fault))?;
                let promised =
                    level.models[Family::of(self.model) as usize].game_tstates + level.upkeep_tstates;
                if least.0 < promised {
                    let problem =
                        format!("the game got {least} in a picture, and the build promised {promised} T");
                    return Err(self.failure(&case, puppet.witness.fault(problem)));
                }
            }
        }
        Ok(puppet.witness.tally)
    }
}
