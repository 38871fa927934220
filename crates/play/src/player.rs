//! A game that is running.

use std::time::Duration;

use beamsmith_art::{Colour, Picture};

use crate::director::Director;
use crate::{Image, Keys, Model, PlayError, Playable, Replay, ScanCode, Timeline, spectrum, sprinter};

/// The longest that a game may go without showing a picture, when something waits for one.
const PATIENCE_FRAMES: u32 = 1500;

/// What the player needs of a machine.
pub trait Computer {
    /// Runs a frame, showing `director` the instructions that it has marked. Returns any exit code.
    fn run_frame(&mut self, director: &mut Director) -> Result<Option<u8>, String>;
    fn set_keys(&mut self, keys: Keys);
    fn send_key(&mut self, _key: ScanCode, _down: bool) {}
    /// The last frame.
    fn picture(&self) -> Picture;
    /// The last frame's border, if the machine has one worth showing.
    fn border(&self) -> Option<Colour>;
    /// The sound since this was last called.
    fn sound(&mut self) -> Vec<i16>;
    fn frame_period(&self) -> Duration;
    /// What the program has printed.
    fn console(&self) -> &str {
        ""
    }
}

/// How a game starts.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// Which Spectrum. A Sprinter program ignores it.
    pub model: Model,
    /// The level to go straight to, from 0.
    pub level: Option<u8>,
    /// Keys that stand in for the player's until they run out.
    pub replay: Option<Replay>,
    /// Whether to keep the player's keys for [`Player::replay`]. They then change only between pictures.
    pub records: bool,
    /// Whether [`Player::sound`] is wanted.
    pub has_sound: bool,
}

/// A game that is running.
pub struct Player {
    computer: Box<dyn Computer>,
    director: Director,
    name: String,
    frames: u64,
    frames_without_picture: u32,
    exit_code: Option<u8>,
    has_sound: bool,
    sound: Vec<i16>,
}

impl Player {
    /// Loads a game. Its first frame is the one in which game code starts or, if that is unknown, loading ends.
    pub fn start(game: &Playable, start: Start) -> Result<Self, PlayError> {
        let labels = game.labels(start.model);
        let director = Director::new(labels, &start).map_err(|need| {
            PlayError::advised(
                format!("{need} needs the symbols of {}", game.name),
                "run its project, or keep the .sym file that `build` wrote beside it",
            )
        })?;
        let computer = match &game.image {
            Image::Tape(tape) => spectrum::load(tape, labels, &start),
            Image::Exe { bytes, disk } => sprinter::load(bytes, disk, labels, &start),
        };
        let mut player = Self {
            computer: computer.map_err(|fault| stopped(&game.name, "while loading", &fault))?,
            director,
            name: game.name.clone(),
            frames: 0,
            frames_without_picture: 0,
            exit_code: None,
            has_sound: start.has_sound,
            sound: Vec::new(),
        };
        player.computer.set_keys(player.director.keys_for_next_picture());
        while player.director.is_seeking_level() && player.exit_code.is_none() {
            player.run_frame(Keys::NONE)?;
        }
        player.frames = 0;
        Ok(player)
    }

    /// Runs one frame with `keys` held.
    pub fn run_frame(&mut self, keys: Keys) -> Result<(), PlayError> {
        if let Some(keys) = self.director.offer(keys) {
            self.computer.set_keys(keys);
        }
        let pictures = self.pictures();
        let fault = |fault: &str| stopped(&self.name, &format!("in frame {}", self.frames), fault);
        self.exit_code = self.computer.run_frame(&mut self.director).map_err(|error| fault(&error))?;
        let is_waiting = self.pictures() == pictures && self.director.waits_for_pictures();
        self.frames_without_picture = if is_waiting { self.frames_without_picture + 1 } else { 0 };
        if self.frames_without_picture >= PATIENCE_FRAMES {
            return Err(fault(&format!("it showed no picture for {PATIENCE_FRAMES} frames")));
        }
        if self.has_sound {
            self.sound = self.computer.sound();
        }
        self.frames += 1;
        Ok(())
    }

    /// Presses or releases a key that only the Sprinter's AT keyboard has. Replays do not hold these.
    pub fn send_key(&mut self, key: ScanCode, down: bool) {
        self.computer.send_key(key, down);
    }

    /// What the beam drew in the last frame, without the border.
    pub fn picture(&self) -> Picture {
        self.computer.picture()
    }

    /// The Spectrum's border.
    pub fn border(&self) -> Option<Colour> {
        self.computer.border()
    }

    /// The last frame's sound, in one channel at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn sound(&self) -> &[i16] {
        &self.sound
    }

    /// Where the time went between the last two pictures, or in the last frame if there are none.
    pub fn timeline(&self) -> &Timeline {
        self.director.stopwatch.finished()
    }

    /// How long a frame lasts.
    pub fn frame_period(&self) -> Duration {
        self.computer.frame_period()
    }

    /// The frames that have run.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// The pictures that game code has handed over, or 0 if its symbols are unknown.
    pub fn pictures(&self) -> usize {
        self.director.pictures()
    }

    /// The level that is being played, from 0, if game code has started one.
    pub fn level(&self) -> Option<u8> {
        self.director.level()
    }

    /// That level, if `game` can be sent to it.
    pub fn level_in(&self, game: &Playable) -> Option<u8> {
        self.level().filter(|&level| game.levels.is_none_or(|levels| usize::from(level) < levels))
    }

    /// Whether a game made with the kit is showing its ending.
    pub fn is_at_ending(&self) -> bool {
        self.director.is_at_ending
    }

    /// Whether a replay still has the keys.
    pub fn is_replaying(&self) -> bool {
        self.director.is_replaying()
    }

    /// The keys of every picture so far that was replayed or recorded.
    pub fn replay(&self) -> Replay {
        Replay {
            pictures: self.director.script()[..self.pictures().min(self.director.script().len())].into(),
        }
    }

    /// The same game at the same point on another model: by its keys if it has them all, or else by its level.
    pub fn on_model(&self, game: &Playable, start: Start) -> Result<Self, PlayError> {
        let script = self.director.script();
        if script.len() <= self.pictures() {
            return Self::start(game, Start { level: self.level_in(game), replay: None, ..start });
        }
        let mut other =
            Self::start(game, Start { replay: Some(Replay { pictures: script.into() }), ..start })?;
        while other.pictures() < self.pictures() {
            other.run_frame(Keys::NONE)?;
        }
        Ok(other)
    }

    /// The code with which a Sprinter program has gone back to the system.
    pub fn exit_code(&self) -> Option<u8> {
        self.exit_code
    }

    /// What a Sprinter program has printed.
    pub fn console(&self) -> &str {
        self.computer.console()
    }
}

fn stopped(name: &str, when: &str, fault: &str) -> PlayError {
    PlayError::advised(
        format!("{name} stopped {when}: {fault}"),
        "the machines have no ROM, and run only what beamsmith's programs need: see docs/run.md",
    )
}
