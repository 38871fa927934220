//! Verifying an `.EXE` file on our model of the Sprinter.

mod card;
mod timekeeper;
mod witness;

use beamsmith_game_api::entry::GAME_MAIN;
use beamsmith_sprinter::exe::Executable;
use beamsmith_sprinter::game::MOST_SCROLL;
use beamsmith_sprinter::game::report::SpriteCost;

use super::Play;
use super::outcome::{Failure, ModelOutcome, Violation};
use super::puppet::Puppet;
use super::stopwatch::Tally;
use super::stress::{self, Dearest, Renderer};
use beamsmith_play::Progress;
use beamsmith_project::Project;
use beamsmith_project::sprinter::SprinterBuild;
use witness::SprinterWitness;

const MODEL: &str = "sprinter";

pub fn verify(project: &Project, build: &SprinterBuild, play: &Play) -> Result<ModelOutcome, Box<Failure>> {
    let played = || self::play(project, build, play).map_err(|fault| failure(play.case, fault));
    let (play, worst_cases) = rayon::join(played, || worst_cases(project, build));
    Ok(ModelOutcome::of(MODEL, play?, worst_cases?))
}

fn failure(case: &str, fault: Violation) -> Box<Failure> {
    Box::new(Failure::new(MODEL, case, fault))
}

fn play(project: &Project, build: &SprinterBuild, play: &Play) -> Result<(Tally, Progress), Violation> {
    let mut director = play.director(&build.compiled.program);
    let mut witness = SprinterWitness::start(project, &build.compiled, Some(&mut director))?;
    let progress = play.run(&mut director, |director| witness.run(None, Some(director)).map(drop))?;
    let tally = witness.tally().clone();
    witness.leave().map(|()| (tally, progress))
}

fn worst_cases(project: &Project, build: &SprinterBuild) -> Result<Tally, Box<Failure>> {
    let compiled = &build.compiled;
    let witness =
        SprinterWitness::start(project, compiled, None).map_err(|fault| failure("loading", fault))?;
    let (home, resident) = (compiled.program.address(GAME_MAIN), Executable::resident_region());
    let mut puppet =
        Puppet::new(witness, home.expect("every build has it"), resident.start + resident.size as u16);
    let dearest =
        |cost: &SpriteCost| Dearest { tstates: cost.draw_tstates, pose: cost.dearest_pose, at_odd_x: false };
    for (number, level) in compiled.report.levels.iter().enumerate() {
        let renderer = Renderer {
            sprites: compiled.report.sprites.iter().map(dearest).collect(),
            scroll: Some(level.scroll.min(MOST_SCROLL)),
            busiest_camera: None,
        };
        for (name, script) in stress::cases(&project.game, number, &renderer) {
            puppet
                .perform(&script)
                .map_err(|fault| failure(&format!("level {} with {name}", level.name), fault))?;
        }
    }
    Ok(puppet.stage.tally().clone())
}
