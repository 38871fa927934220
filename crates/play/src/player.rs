//! A game that is running.

use std::time::Duration;

use beamsmith_art::{Colour, Picture};

use crate::computer::{Computer, Stop};
use crate::cpu::Cpu;
use crate::director::Director;
use crate::saves::Saves;
use crate::script::Tracer;
use crate::timeline::Stopwatch;
use crate::{
    Image, Keys, Lateness, Model, Place, PlayError, Playable, Printed, Profile, Progress, Replay, ScanCode,
    Timeline, spectrum, sprinter,
};

/// The longest that a game may go without showing a picture, when something waits for one.
const PATIENCE_FRAMES: u32 = 1500;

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

impl Start {
    /// Refuses a start that the game called `name` cannot make, if it has so many levels to be sent to.
    pub fn check(&self, name: &str, levels: Option<usize>) -> Result<(), PlayError> {
        let recorded = self.replay.as_ref().and_then(|replay| replay.from);
        if let Some((asked, recorded)) = self.level.map(Place::Level).zip(recorded).filter(|(a, b)| a != b) {
            let problem =
                format!("the replay was recorded from {recorded}, so it cannot be played from {asked}");
            return Err(PlayError::advised(
                problem,
                "leave out --level: a replay starts where it was recorded",
            ));
        }
        match self.first_level().zip(levels) {
            Some((_, 0)) => Err(PlayError::advised(
                format!("{name} has no game code, so it cannot start at a level"),
                "a scene always plays from its first picture",
            )),
            Some((level, levels)) if usize::from(level) >= levels => Err(PlayError::advised(
                format!("{name} has no {}: its last is {levels}", Place::Level(level)),
                "levels count from 1, in --level and in a replay's line `from`",
            )),
            _ => Ok(()),
        }
    }

    /// The level that play starts from: the one asked for, or else the one where the replay was recorded.
    pub fn first_level(&self) -> Option<u8> {
        self.level.or_else(|| self.replay.as_ref()?.from?.level())
    }
}

/// A game that is running.
pub struct Player {
    computer: Box<dyn Computer>,
    director: Director,
    saves: Option<Saves>,
    stopwatch: Stopwatch,
    tracer: Option<Tracer>,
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
        start.check(&game.name, game.levels)?;
        let labels = game.labels(start.model);
        let director = Director::new(|label| labels.address(label), &start).map_err(|need| {
            PlayError::advised(
                format!("{need} needs the symbols of {}", game.name),
                "run its project, or keep the .sym file that `build` wrote beside it",
            )
        })?;
        let way_in = game.way_in(start.model);
        let mut saves = None;
        let computer = match &game.image {
            Image::Tape(tape) => spectrum::load(tape, &way_in, labels, &start),
            Image::Exe { bytes, disk } => {
                let (mut disk, is_live) = (disk.clone(), start.replay.is_none() && !start.records);
                let folder = game.save_folder.as_ref().filter(|_| is_live);
                saves = folder.map(|folder| Saves::open(folder, &mut disk)).transpose()?;
                sprinter::load(bytes, &disk, &way_in, labels, &start)
            }
        };
        let mut player = Self {
            computer: computer.map_err(|fault| stopped(&game.name, "while loading", &fault))?,
            director,
            saves,
            stopwatch: Stopwatch::default(),
            tracer: game.scripts.clone().map(|map| Tracer::new(map, labels)),
            name: game.name.clone(),
            frames: 0,
            frames_without_picture: 0,
            exit_code: None,
            has_sound: start.has_sound,
            sound: Vec::new(),
        };
        let keys = player.director.game_starts(player.computer.cpu_mut());
        player.computer.set_keys(keys);
        while player.director.is_seeking_level() && player.exit_code.is_none() {
            match player.run_to_stop() {
                // The first frame reports it again, and by then the caller can have what was printed.
                Err(PlayError::Script(_)) => break,
                other => other?,
            };
        }
        player.frames = 0;
        Ok(player)
    }

    /// Runs to the end of the frame with `keys` held.
    pub fn run_frame(&mut self, keys: Keys) -> Result<(), PlayError> {
        if let Some(keys) = self.director.offer(keys) {
            self.computer.set_keys(keys);
        }
        while self.run_to_stop()? == Stop::Mark {}
        Ok(())
    }

    /// Holds `keys` while the game makes a picture, and stops as it hands that over. [`Player::replay`] has them.
    pub fn run_picture(&mut self, keys: Keys) -> Result<(), PlayError> {
        self.director.dictate(keys);
        self.computer.set_keys(keys);
        let (pictures, deadline) = (self.pictures(), self.frames + u64::from(PATIENCE_FRAMES));
        while self.pictures() == pictures && self.exit_code.is_none() {
            self.run_to_stop()?;
            if self.frames >= deadline {
                return Err(self.no_picture());
            }
        }
        Ok(())
    }

    fn run_to_stop(&mut self) -> Result<Stop, PlayError> {
        let marks = self.director.marks;
        let stop = self.computer.run(marks, &mut self.stopwatch, self.tracer.as_mut());
        let stop = stop.map_err(|fault| self.stopped(&fault))?;
        let cpu = self.computer.cpu_mut();
        match stop {
            Stop::Mark if Some(cpu.next_instruction()) == marks.show_picture => {
                let keys = self.director.picture_shown(cpu);
                self.computer.set_keys(keys);
                self.stopwatch.picture_shown();
                self.frames_without_picture = 0;
            }
            Stop::Mark => {
                self.director.level_entered(cpu);
                self.tracer.iter_mut().for_each(|tracer| tracer.level = self.director.entered);
            }
            Stop::Mistake => {
                let mistake = self.tracer.as_ref().and_then(|tracer| tracer.mistake.clone());
                return Err(Box::new(mistake.expect("only a tracer finds one")).into());
            }
            Stop::Frame => self.end_frame()?,
            Stop::Exit(code) => {
                self.exit_code = Some(code);
                self.end_frame()?;
            }
        }
        Ok(stop)
    }

    fn end_frame(&mut self) -> Result<(), PlayError> {
        self.frames_without_picture += u32::from(self.director.waits_for_pictures());
        if self.frames_without_picture >= PATIENCE_FRAMES {
            return Err(self.no_picture());
        }
        if self.has_sound {
            self.sound = self.computer.sound();
        }
        self.frames += 1;
        Ok(())
    }

    fn no_picture(&self) -> PlayError {
        self.stopped(&format!("it showed no picture for {PATIENCE_FRAMES} frames"))
    }

    fn stopped(&self, fault: &str) -> PlayError {
        stopped(&self.name, &format!("in frame {}", self.frames), fault)
    }

    /// The path and the contents of each save that the game has made since the last call, for the caller to write.
    pub fn take_saves(&mut self) -> Vec<(std::path::PathBuf, Vec<u8>)> {
        self.saves
            .as_mut()
            .zip(self.computer.disk())
            .map_or(Vec::new(), |(saves, disk)| saves.take_changes(disk))
    }

    /// The machine's processor and the memory that it sees.
    pub fn cpu(&self) -> &dyn Cpu {
        self.computer.cpu()
    }

    /// The same, to change.
    pub fn cpu_mut(&mut self) -> &mut dyn Cpu {
        self.computer.cpu_mut()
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
        self.stopwatch.finished()
    }

    /// How long a frame lasts.
    pub fn frame_period(&self) -> Duration {
        self.computer.frame_period()
    }

    /// The frames that have run.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// The pictures that game code has handed over since play started, or 0 if its symbols are unknown.
    pub fn pictures(&self) -> usize {
        self.director.pictures()
    }

    /// Where the game has been, if its symbols are known.
    pub fn progress(&self) -> &Progress {
        self.director.progress()
    }

    /// Where it had been when the replay ran out, once it has.
    pub fn replay_progress(&self) -> Option<&Progress> {
        self.director.replay_progress()
    }

    /// The level that is being played, from 0.
    pub fn level(&self) -> Option<u8> {
        self.progress().now.level()
    }

    /// That level, if `game` can be sent to it.
    pub fn level_in(&self, game: &Playable) -> Option<u8> {
        self.level().filter(|&level| game.levels.is_none_or(|levels| usize::from(level) < levels))
    }

    /// Whether a game made with the kit is showing its ending.
    pub fn is_at_ending(&self) -> bool {
        self.progress().now == Place::Ending
    }

    /// Whether a replay still has the keys.
    pub fn is_replaying(&self) -> bool {
        self.director.waits_for_pictures()
    }

    /// The keys of every picture so far that was replayed or recorded, and where they led.
    pub fn replay(&self) -> Replay {
        let mut replay = self.director.script();
        replay.pictures.truncate(self.pictures());
        replay.reaches = vec![self.progress().furthest(), self.progress().now];
        replay.reaches.retain(|&place| place != Place::Start);
        replay.reaches.dedup();
        replay
    }

    /// The same game at the same point on another model: by its keys if it has them all, or else by its level.
    pub fn on_model(&self, game: &Playable, start: Start) -> Result<Self, PlayError> {
        let script = self.director.script();
        if script.pictures.len() <= self.pictures() {
            return Self::start(game, Start { level: self.level_in(game), replay: None, ..start });
        }
        let mut other = Self::start(game, Start { level: None, replay: Some(script), ..start })?;
        while other.pictures() < self.pictures() {
            other.run_frame(Keys::NONE)?;
        }
        other.take_printed();
        Ok(other)
    }

    /// The code with which a Sprinter program has gone back to the system.
    pub fn exit_code(&self) -> Option<u8> {
        self.exit_code
    }

    /// The lines that scripts have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<Printed> {
        self.tracer.as_mut().map(|tracer| std::mem::take(&mut tracer.printed)).unwrap_or_default()
    }

    /// Where game code's time has gone, if the game has scripts.
    pub fn profile(&self) -> Option<Profile> {
        Some(self.tracer.as_ref()?.ledger.profile())
    }

    /// The late pictures of a game with scripts, if it has had any.
    pub fn lateness(&self) -> Option<&Lateness> {
        self.tracer.as_ref()?.ledger.lateness.as_ref()
    }

    /// Leaves what has run so far out of [`Player::profile`] and [`Player::lateness`].
    pub fn restart_profile(&mut self) {
        self.tracer.iter_mut().for_each(|tracer| tracer.ledger.reopen());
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
