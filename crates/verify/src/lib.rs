//! Running a program on each of its machines, and holding each frame against the plain reference drawing.
//!
//! Each model first plays the game as it is. Then the verifier takes the game's place and asks the same
//! program's renderer for the worst that each level allows.

mod calls;
mod outcome;
mod puppet;
mod spectrum;
mod sprinter;
mod stopwatch;
mod stress;

use beamsmith_machine::sprinter::Disk;
use beamsmith_play::{Image, Keys, Playable};
use beamsmith_project::{Build, Project};
pub use outcome::{Failure, ModelOutcome, SlowestPicture, Verification};

/// How long a game is played when there is no replay.
const IDLE_PICTURES: usize = 100;
/// A game with no replay gets fire in these pictures, to take it past its title.
const FIRE: std::ops::Range<usize> = 10..14;
/// The longest that a game may go without showing a picture.
const PATIENCE_FRAMES: u64 = 500;
const SCENE_IS_LATE: &str = "the scene does not keep its frame rate";

/// Verifies a build. `replay` holds the keys that are down while each picture is being made.
pub fn verify(
    project: &Project,
    build: &Build,
    replay: Option<&[Keys]>,
) -> Result<Verification, Box<Failure>> {
    let play = Play::new(project, replay);
    let (models, unpromised) = match build {
        Build::Spectrum(build) => spectrum::verify(project, build, &play)?,
        Build::Sprinter(build) => (vec![sprinter::verify(project, build, &play)?], vec![]),
    };
    let levels = project.game.levels.iter().map(|level| level.name.clone()).collect();
    Ok(Verification { name: project.name().into(), levels, models, unpromised })
}

/// A build as the player takes it.
pub fn playable(project: &Project, build: &Build) -> Playable {
    let levels = if project.has_game_code() { project.levels.len() } else { 0 };
    let image = match build {
        Build::Spectrum(build) => Image::Tape(build.tape.clone()),
        Build::Sprinter(build) => Image::Exe { bytes: build.compiled.exe.clone(), disk: Disk::default() },
    };
    Playable::built(project.name(), image, levels, |model| build.program(model))
}

/// The scene once round and into its second turn, or the game with its keys.
struct Play {
    case: &'static str,
    keys: Vec<Keys>,
}

impl Play {
    fn new(project: &Project, replay: Option<&[Keys]>) -> Self {
        let fire = |picture: usize| {
            if FIRE.contains(&picture) { "FIRE".parse().expect("it is a key") } else { Keys::NONE }
        };
        let (case, keys) = match (replay, &project.game.scene) {
            (Some(keys), _) => ("the replay", keys.into()),
            (None, Some(scene)) if !project.has_game_code() => {
                ("the scene", vec![Keys::NONE; scene.pictures.len() + 2])
            }
            (None, _) => ("the game", (0..IDLE_PICTURES).map(fire).collect()),
        };
        Self { case, keys }
    }

    /// What is held once so many pictures have been handed over.
    fn keys(&self, pictures: usize) -> Keys {
        self.keys.get(pictures).copied().unwrap_or(Keys::NONE)
    }

    /// Calls `run_frame`, which returns the pictures so far, until the play is over.
    fn run(
        &self,
        mut run_frame: impl FnMut() -> Result<usize, outcome::Fault>,
    ) -> Result<(), outcome::Fault> {
        let (mut pictures, mut last_seen) = (0, 0);
        for frame in 0.. {
            if pictures >= self.keys.len() {
                break;
            }
            if std::mem::replace(&mut pictures, run_frame()?) != pictures {
                last_seen = frame;
            } else if frame - last_seen == PATIENCE_FRAMES {
                let problem = format!("the game showed no picture for {PATIENCE_FRAMES} frames");
                return Err(outcome::Fault::new(problem, frame));
            }
        }
        Ok(())
    }
}
