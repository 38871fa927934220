//! Verifying a tape on every model of the Spectrum.

mod card;
mod witness;

use beamsmith_game_api::entry::GAME_MAIN;
use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_spectrum::labels::{STACK, START};
use beamsmith_spectrum::report::DearestPose;
use beamsmith_spectrum::{Family, STACK_BYTES};
use beamsmith_z80::{Address, Label};
use rayon::prelude::*;

use super::calls::Convention;
use super::outcome::{Failure, ModelOutcome, Violation};
use super::puppet::{Puppet, Watched};
use super::stopwatch::Tally;
use super::stress::{self, Dearest, Renderer};
use super::{Play, SCENE_IS_LATE};
use beamsmith_play::Progress;
use beamsmith_play::cpu::Cpu;
use beamsmith_project::Project;
use beamsmith_project::spectrum::SpectrumBuild;
use witness::SpectrumWitness;

/// Two seconds, less the frame in which the tape's last block arrives.
const START_FRAMES: u32 = 99;

/// The outcomes on the models that are promised their time, and on the others.
pub fn verify(
    project: &Project,
    build: &SpectrumBuild,
    play: &Play,
) -> Result<(Vec<ModelOutcome>, Vec<ModelOutcome>), Box<Failure>> {
    let on_model = |model: Model| {
        let trial = Trial { project, build, model };
        let played = || trial.play(play).map_err(|fault| trial.failure(play.case, fault));
        let (play, worst_cases) = rayon::join(played, || trial.worst_cases());
        Ok(ModelOutcome::of(model.name(), play?, worst_cases?))
    };
    // Every model runs to its end, so that the failure reported does not depend on which was quickest.
    let models: Vec<Result<ModelOutcome, Box<Failure>>> = Model::ALL.into_par_iter().map(on_model).collect();
    let mut promised = models.into_iter().collect::<Result<Vec<_>, _>>()?;
    let others = promised.split_off(Family::PROMISED.into_iter().flat_map(Family::models).count());
    Ok((promised, others))
}

/// One build on one model.
struct Trial<'a> {
    project: &'a Project,
    build: &'a SpectrumBuild,
    model: Model,
}

impl<'a> Trial<'a> {
    fn address(&self, label: Label) -> Address {
        self.build.compiled.program(Family::of(self.model)).address(label).expect("every build has it")
    }

    /// A machine that has loaded the tape and is about to run game code.
    fn start(&self) -> Result<WatchedSpectrum<'a>, Violation> {
        let mut machine = Machine::from_tap(self.model, &self.build.tape)?;
        machine.run_until(self.address(START), START_FRAMES)?;
        machine.run_until(self.address(GAME_MAIN), START_FRAMES)?;
        Ok(WatchedSpectrum {
            machine,
            witness: SpectrumWitness::new(&self.project.game, &self.build.compiled, self.model),
        })
    }

    fn failure(&self, case: &str, fault: Violation) -> Box<Failure> {
        Box::new(Failure::new(self.model.name(), case, fault))
    }

    fn play(&self, play: &Play) -> Result<(Tally, Progress), Violation> {
        let WatchedSpectrum { mut machine, mut witness } = self.start()?;
        let mut director = play.director(witness.program);
        let keys = director.game_starts(&mut machine);
        machine.set_keys(keys);
        let progress = play.run(&mut director, |director| {
            let frame = machine.run_frame_with(|machine| witness.observe(machine, Some(director)))?;
            witness.check(&frame)
        })?;
        let may_be_late = ![Family::Sinclair, Family::Amstrad].contains(&Family::of(self.model));
        let keeps_time = self.project.has_game_code() || may_be_late || witness.tally.late_pictures == 0;
        if keeps_time { Ok((witness.tally, progress)) } else { Err(witness.fault(SCENE_IS_LATE.into())) }
    }

    fn worst_cases(&self) -> Result<Tally, Box<Failure>> {
        let stage = self.start().map_err(|fault| self.failure("loading", fault))?;
        let spare = Address(self.address(STACK).0 - STACK_BYTES as u16);
        let mut puppet = Puppet::new(stage, self.address(GAME_MAIN), spare);
        let report = &self.build.compiled.report;
        let dearest = |&DearestPose { tstates, pose, at_odd_x }| Dearest { tstates, pose, at_odd_x };
        for (number, level) in report.levels.iter().enumerate() {
            let renderer = Renderer {
                sprites: level.dearest.iter().map(dearest).collect(),
                scroll: None,
                busiest_camera: level.cutouts.map(|cost| cost.camera),
            };
            for (name, script) in stress::cases(&self.project.game, number, &renderer) {
                let case = format!("level {} with {name}", level.name);
                let earlier = puppet.stage.witness.tally.least_given.take();
                puppet.perform(&script).map_err(|fault| self.failure(&case, fault))?;
                let witness = &mut puppet.stage.witness;
                let least = witness.tally.least_given.expect("a script shows several pictures");
                witness.tally.least_given = earlier.into_iter().chain([least]).min();
                let model = level.models.get(Family::of(self.model) as usize);
                let promised = model.map_or(0, |model| model.game_tstates + level.upkeep_tstates);
                if least.0 < promised {
                    let problem =
                        format!("the game got {least} in a picture, and the build promised {promised} T");
                    return Err(self.failure(&case, witness.fault(problem)));
                }
            }
        }
        Ok(puppet.stage.witness.tally)
    }
}

struct WatchedSpectrum<'a> {
    machine: Machine,
    witness: SpectrumWitness<'a>,
}

impl Watched for WatchedSpectrum<'_> {
    fn parts(&mut self) -> (&mut impl Cpu, &Convention<'_>) {
        (&mut self.machine, &self.witness.follower.convention)
    }

    fn run_home(&mut self, home: Address, stack: Address) -> Result<bool, Violation> {
        while self.machine.pc() != home || self.machine.stack() != stack {
            self.witness.observe(&mut self.machine, None);
            if self.machine.step()? {
                return self.witness.check(self.machine.last_frame()).map(|()| false);
            }
        }
        Ok(true)
    }

    fn fault(&self, problem: String) -> Violation {
        self.witness.fault(problem)
    }
}
