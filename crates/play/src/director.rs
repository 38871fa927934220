//! Following game code by its labels: feeding it keys picture by picture, and sending it to a level.

use beamsmith_game_api::entry::{ENTER_LEVEL, GAME_MAIN, SHOW_PICTURE};
use beamsmith_game_api::landmarks::{AT_ENDING, AT_TITLE, CURRENT_LEVEL, GAME_STATE};
use beamsmith_machine::spectrum::Keys;
use beamsmith_z80::{Address, Label};

use crate::Start;
use crate::cpu::Cpu;
use crate::playable::Labels;
use crate::replay::MOST_PICTURES;
use crate::timeline::Stopwatch;

/// A title that has not taken fire by now is left to the player.
const TITLE_PICTURES: usize = 50;

/// The machine at a marked instruction.
pub trait Paused {
    fn cpu(&mut self) -> &mut impl Cpu;
    fn hold(&mut self, keys: Keys);
}

/// Where the kit keeps its level and its state.
#[derive(Clone, Copy)]
struct Kit {
    level: Address,
    state: Address,
}

pub struct Director {
    pub stopwatch: Stopwatch,
    show_picture: Option<Address>,
    enter_level: Option<Address>,
    kit: Option<Kit>,
    /// The keys of each picture, replayed and then recorded.
    script: Vec<Keys>,
    replayed: usize,
    records: bool,
    /// What the player holds now, and what has been held at any time since the last picture.
    held: Keys,
    tapped: Keys,
    pictures: usize,
    level: Option<u8>,
    pub is_at_ending: bool,
    wanted_level: Option<u8>,
}

impl Director {
    /// Fails with what cannot be done for want of labels.
    pub fn new(labels: &Labels, start: &Start) -> Result<Self, &'static str> {
        let knows = |wanted: &[Label]| wanted.iter().all(|&label| labels.address(label).is_some());
        if (start.replay.is_some() || start.records) && !knows(&[SHOW_PICTURE]) {
            return Err("a replay");
        } else if start.level.is_some() && !knows(&[SHOW_PICTURE, ENTER_LEVEL, GAME_MAIN]) {
            return Err("starting at a level");
        }
        let script = start.replay.clone().unwrap_or_default().pictures;
        let kit = labels.address(CURRENT_LEVEL).zip(labels.address(GAME_STATE));
        Ok(Self {
            stopwatch: Stopwatch::default(),
            show_picture: labels.address(SHOW_PICTURE),
            enter_level: labels.address(ENTER_LEVEL),
            kit: kit.map(|(level, state)| Kit { level, state }),
            replayed: script.len(),
            script,
            records: start.records,
            held: Keys::NONE,
            tapped: Keys::NONE,
            pictures: 0,
            level: None,
            is_at_ending: false,
            wanted_level: start.level,
        })
    }

    /// Takes the player's keys for a frame, and returns them if they count at once.
    pub fn offer(&mut self, keys: Keys) -> Option<Keys> {
        self.held = keys;
        self.tapped |= keys;
        (!self.records && !self.waits_for_pictures()).then_some(keys)
    }

    pub fn keys_for_next_picture(&mut self) -> Keys {
        let tapped = std::mem::take(&mut self.tapped) | self.held;
        if self.records && self.script.len() == self.pictures && self.pictures < MOST_PICTURES {
            self.script.push(tapped);
        }
        self.script.get(self.pictures).copied().unwrap_or(self.held)
    }

    /// Whether [`Director::reached`] wants to see the instruction at `pc`.
    #[inline]
    pub fn has_marked(&self, pc: Address) -> bool {
        Some(pc) == self.show_picture || Some(pc) == self.enter_level
    }

    pub fn shows_picture_at(&self, pc: Address) -> bool {
        Some(pc) == self.show_picture
    }

    /// Game code is about to start. Unless it is the kit, which has its own way, it finds its level entered.
    pub fn game_starts(labels: &Labels, start: &Start, machine: &mut impl Paused) {
        if let (Some(level), Some(enter), None) =
            (start.level, labels.address(ENTER_LEVEL), labels.address(CURRENT_LEVEL))
        {
            let cpu = machine.cpu();
            cpu.set_a(level);
            cpu.call(enter, cpu.next_instruction());
        }
    }

    pub fn reached(&mut self, pc: Address, machine: &mut impl Paused) {
        if self.shows_picture_at(pc) {
            self.picture_shown(machine);
        } else if self.kit.is_none() {
            self.wanted_level.iter().for_each(|&level| machine.cpu().set_a(level));
            self.level = Some(machine.cpu().arguments().a);
        }
    }

    fn picture_shown(&mut self, machine: &mut impl Paused) {
        self.pictures += 1;
        self.stopwatch.picture_shown();
        let mut keys = self.keys_for_next_picture();
        let title = self.kit.filter(|kit| machine.cpu().read(kit.state) == AT_TITLE);
        match title.zip(self.wanted_level).filter(|_| self.pictures < TITLE_PICTURES) {
            // The title takes a fresh press of fire, and then starts whichever level is current.
            Some((kit, level)) => {
                machine.cpu().write(kit.level, &[level]);
                keys = if self.pictures.is_multiple_of(2) { fire() } else { Keys::NONE };
            }
            None => self.wanted_level = None,
        }
        if let Some(kit) = self.kit {
            self.level = title.is_none().then(|| machine.cpu().read(kit.level));
            self.is_at_ending = machine.cpu().read(kit.state) == AT_ENDING;
        }
        machine.hold(keys);
    }

    pub fn is_seeking_level(&self) -> bool {
        self.wanted_level.is_some()
    }

    pub fn is_replaying(&self) -> bool {
        self.pictures < self.replayed
    }

    /// Whether the player's keys count for nothing until more pictures have been shown.
    pub fn waits_for_pictures(&self) -> bool {
        self.is_replaying() || self.is_seeking_level()
    }

    pub fn script(&self) -> &[Keys] {
        &self.script
    }

    pub fn pictures(&self) -> usize {
        self.pictures
    }

    pub fn level(&self) -> Option<u8> {
        self.level
    }
}

fn fire() -> Keys {
    "FIRE".parse().expect("it is the joystick's button")
}
