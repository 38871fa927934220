//! The first part of a verification: the scene once round and into its second turn, or the game with its keys.

use beamsmith_game_api::entry::{ENTER_LEVEL, SHOW_PICTURE};
use beamsmith_play::cpu::Cpu;
use beamsmith_play::{Director, Keys, Progress, Replay, Start};
use beamsmith_project::Project;
use beamsmith_z80::{Label, Program};

use crate::outcome::Violation;

/// How long a game is played when there is no replay.
const IDLE_PICTURES: usize = 100;
/// A game with no replay gets fire in these pictures, to take it past its title.
const FIRE: std::ops::Range<usize> = 10..14;
/// The longest that a game may go without showing a picture.
const PATIENCE_FRAMES: u64 = 500;

/// Tells a director that game code has reached a label. Returns any new keys to hold.
pub fn direct(director: &mut Director, label: Label, cpu: &mut dyn Cpu) -> Option<Keys> {
    if label == ENTER_LEVEL {
        director.level_entered(cpu);
    }
    (label == SHOW_PICTURE).then(|| director.picture_shown(cpu))
}

pub struct Play {
    pub case: &'static str,
    replay: Replay,
}

impl Play {
    pub fn new(project: &Project, replay: Option<&Replay>) -> Self {
        let fire = |picture: usize| {
            if FIRE.contains(&picture) { "FIRE".parse().expect("it is a key") } else { Keys::NONE }
        };
        let (case, replay) = match (replay, &project.game.scene) {
            (Some(replay), _) => ("the replay", replay.clone()),
            (None, Some(scene)) if !project.has_game_code() => {
                ("the scene", vec![Keys::NONE; scene.pictures.len() + 2].into())
            }
            (None, _) => ("the game", Vec::from_iter((0..IDLE_PICTURES).map(fire)).into()),
        };
        Self { case, replay }
    }

    pub fn start(&self) -> Start {
        Start { replay: Some(self.replay.clone()), ..Start::default() }
    }

    /// What gives one machine its keys.
    pub fn director(&self, program: &Program) -> Director {
        Director::new(|label| program.address(label), &self.start()).expect("every build has its labels")
    }

    /// Calls `run_frame` until the director's keys have run out, and returns how far they got.
    pub fn run(
        &self,
        director: &mut Director,
        mut run_frame: impl FnMut(&mut Director) -> Result<(), Violation>,
    ) -> Result<Progress, Violation> {
        let (mut frame, mut last_seen) = (0, 0);
        while director.waits_for_pictures() {
            let pictures = director.pictures();
            run_frame(director)?;
            if director.pictures() != pictures {
                last_seen = frame;
            } else if frame - last_seen == PATIENCE_FRAMES {
                return Err(Violation::new(
                    format!("the game showed no picture for {PATIENCE_FRAMES} frames"),
                    frame,
                ));
            }
            frame += 1;
        }
        let progress = director.replay_progress().cloned().unwrap_or_default();
        match self.replay.check(&progress) {
            Ok(()) => Ok(progress),
            Err(shortfall) => Err(Violation {
                shortfall: Some(shortfall.clone().into()),
                ..Violation::new(shortfall, frame)
            }),
        }
    }
}
