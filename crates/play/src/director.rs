//! Following game code by its labels: feeding it keys picture by picture, and sending it to a level.

use beamsmith_game_api::entry::{ENTER_LEVEL, GAME_MAIN, SHOW_PICTURE};
use beamsmith_game_api::landmarks::{
    AT_ENDING, AT_TITLE, CURRENT_LEVEL, GAME_STATE, SCRIPT_IS_FINISHED, SCRIPT_LEVEL,
};
use beamsmith_z80::{Address, Label};

use crate::computer::Marks;
use crate::cpu::Cpu;
use crate::{Keys, MOST_PICTURES, Place, Progress, Replay, Start};

/// A title that has not taken fire by now is left to the player.
const TITLE_PICTURES: usize = 50;

/// Where the kit keeps its level and its state.
#[derive(Clone, Copy)]
struct Kit {
    level: Address,
    state: Address,
}

/// Decides a game's keys, and knows where it has been. Whoever runs the machine tells it of three things:
/// [`Director::game_starts`], [`Director::level_entered`] and [`Director::picture_shown`].
pub struct Director {
    pub(crate) marks: Marks,
    kit: Option<Kit>,
    /// Where a script without the kit keeps its level.
    script_level: Option<Address>,
    /// Where it says that it has reached its ending.
    script_is_finished: Option<Address>,
    /// The level that play starts from, unless that is the game's own start.
    first_level: Option<u8>,
    /// While the game is on its way there, how many pictures it has shown.
    seeking: Option<usize>,
    /// The keys of each picture from then on, replayed and then recorded.
    script: Vec<Keys>,
    replayed: usize,
    records: bool,
    /// What the player holds now, and what has been held at any time since the last picture.
    held: Keys,
    tapped: Keys,
    pictures: usize,
    /// The level that game code has last entered.
    pub(crate) entered: u8,
    progress: Progress,
    /// The progress when the replay's keys ran out.
    replay_progress: Option<Progress>,
}

impl Director {
    /// For a game whose labels have these addresses. Fails with what cannot be done for want of them.
    pub fn new(address: impl Fn(Label) -> Option<Address>, start: &Start) -> Result<Self, &'static str> {
        let knows = |wanted: &[Label]| wanted.iter().all(|&label| address(label).is_some());
        let first_level = start.first_level();
        if (start.replay.is_some() || start.records) && !knows(&[SHOW_PICTURE]) {
            return Err("a replay");
        } else if first_level.is_some() && !knows(&[SHOW_PICTURE, ENTER_LEVEL, GAME_MAIN]) {
            return Err("starting at a level");
        }
        let script = start.replay.clone().unwrap_or_default().pictures;
        Ok(Self {
            marks: Marks { show_picture: address(SHOW_PICTURE), enter_level: address(ENTER_LEVEL) },
            kit: address(CURRENT_LEVEL).zip(address(GAME_STATE)).map(|(level, state)| Kit { level, state }),
            script_level: address(SCRIPT_LEVEL),
            script_is_finished: address(SCRIPT_IS_FINISHED),
            first_level,
            seeking: first_level.map(|_| 0),
            replayed: script.len(),
            script,
            records: start.records,
            held: Keys::NONE,
            tapped: Keys::NONE,
            pictures: 0,
            entered: 0,
            progress: Progress::default(),
            replay_progress: None,
        })
    }

    /// Game code is about to start. Unless it is the kit, which has its own way, it finds its level entered.
    /// Returns the keys to hold.
    pub fn game_starts(&mut self, cpu: &mut dyn Cpu) -> Keys {
        if let (Some(level), Some(enter), None) = (self.first_level, self.marks.enter_level, self.kit) {
            cpu.set_a(level);
            cpu.call(enter, cpu.next_instruction());
        }
        if self.is_seeking_level() { Keys::NONE } else { self.keys_for_next_picture() }
    }

    /// The next instruction is the first of `ENTER_LEVEL`.
    pub fn level_entered(&mut self, cpu: &mut dyn Cpu) {
        if let (Some(level), Some(_), None) = (self.first_level, self.seeking, self.kit) {
            cpu.set_a(level);
            self.script_level.iter().for_each(|&address| cpu.write(address, &[level]));
        }
        self.entered = cpu.arguments().a;
    }

    /// The next instruction is the first of `SHOW_PICTURE`. Returns the keys to hold for the next picture.
    pub fn picture_shown(&mut self, cpu: &mut dyn Cpu) -> Keys {
        let place = self.place(cpu);
        self.progress.note(place);
        match (self.seeking.take(), self.kit.zip(self.first_level)) {
            // The title takes a fresh press of fire, and then starts whichever level is current.
            (Some(shown), Some((kit, level))) if place == Place::Start && shown < TITLE_PICTURES => {
                cpu.write(kit.level, &[level]);
                self.seeking = Some(shown + 1);
                return if shown % 2 == 1 { fire() } else { Keys::NONE };
            }
            (Some(_), _) => {}
            (None, _) => self.pictures += 1,
        }
        if self.pictures == self.replayed {
            self.replay_progress = Some(self.progress.clone());
        }
        self.keys_for_next_picture()
    }

    fn place(&self, cpu: &dyn Cpu) -> Place {
        if self.script_is_finished.is_some_and(|flag| cpu.read(flag) != 0) {
            return Place::Ending;
        }
        let Some(kit) = self.kit else { return Place::Level(self.entered) };
        match cpu.read(kit.state) {
            AT_TITLE => Place::Start,
            AT_ENDING => Place::Ending,
            _ => Place::Level(cpu.read(kit.level)),
        }
    }

    fn keys_for_next_picture(&mut self) -> Keys {
        let tapped = std::mem::take(&mut self.tapped) | self.held;
        if self.records && self.script.len() == self.pictures && self.pictures < MOST_PICTURES {
            self.script.push(tapped);
        }
        self.script.get(self.pictures).copied().unwrap_or(self.held)
    }

    /// Takes the player's keys for a frame, and returns them if they count at once.
    pub(crate) fn offer(&mut self, keys: Keys) -> Option<Keys> {
        self.held = keys;
        self.tapped |= keys;
        (!self.records && !self.waits_for_pictures()).then_some(keys)
    }

    /// Records `keys` for a picture that has only just begun.
    pub(crate) fn dictate(&mut self, keys: Keys) {
        self.script.resize(self.pictures, Keys::NONE);
        self.script.push(keys);
        self.held = keys;
    }

    pub(crate) fn is_seeking_level(&self) -> bool {
        self.seeking.is_some()
    }

    /// Whether the player's keys count for nothing until more pictures have been shown.
    pub fn waits_for_pictures(&self) -> bool {
        self.pictures < self.replayed || self.is_seeking_level()
    }

    /// The pictures shown since play started.
    pub fn pictures(&self) -> usize {
        self.pictures
    }

    /// Where the game has been.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Where it had been when the replay ran out, once it has.
    pub fn replay_progress(&self) -> Option<&Progress> {
        self.replay_progress.as_ref()
    }

    /// All the keys that were given or recorded, which may run ahead of the pictures.
    pub(crate) fn script(&self) -> Replay {
        let from = Some(self.first_level.map_or(Place::Start, Place::Level));
        Replay { from, pictures: self.script.clone(), reaches: Vec::new() }
    }
}

fn fire() -> Keys {
    "FIRE".parse().expect("it is the joystick's button")
}
