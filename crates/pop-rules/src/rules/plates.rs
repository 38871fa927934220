//! A character's weight, the plates that it presses, and the gates and doors that they work.

use super::scenery::RUNNING;
use crate::{Activity, COLUMNS, POSITIONS, Place, Side, Sound, State, Tile, door, frame::*, gate};

/// What a press asks of a gate.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Open,
    OpenForGood,
    Close,
}

const DISABLED_TIMER: u8 = 31;
const PRESSED_TIMER: u8 = 5;

// The modes of gates and doors. Those from SLAMMING up also count the steps of the fall.
const SINKING: u8 = 0;
const RISING: u8 = 1;
const RISING_FOR_GOOD: u8 = 2;
pub(super) const SLAMMING: u8 = 3;

impl State {
    pub(super) fn bear_down(&mut self) {
        let place = match (self.actor.frame, self.actor.activity) {
            (HANG_1..=HANG_13 | CLIMB_1..=CLIMB_6, _) => self.place_near(0, -1),
            (frame, Activity::Still | Activity::Moving | Activity::Locked | Activity::Turning) => {
                if frame == JUMP_UP_13 && self.tile_above() == Tile::LooseFloor {
                    self.place_near(0, -1)
                } else if self.loaded_needs_floor {
                    self.own_place()
                } else {
                    return;
                }
            }
            _ => return,
        };
        let (tile, link) = (self.level.tile(place), self.level.value(place));
        match tile {
            Tile::LooseFloor => {
                self.noise = true;
                self.loosen(place, 1);
            }
            _ if !tile.is_plate() => {}
            _ if self.actor.is_alive() => self.press(place),
            Tile::OpeningPlate => {
                self.clear_to_floor(place);
                self.press_links(place, link, Sense::OpenForGood, false);
            }
            _ => {
                self.level.set_tile(place, Tile::JammedPlate);
                self.press(place);
            }
        }
    }

    /// Presses a tile as a plate, whatever it is.
    pub(super) fn press(&mut self, place: Place) {
        self.press_links(place, self.level.value(place), self.sense_of(place), false);
    }

    pub(super) fn press_silently(&mut self, place: Place) {
        self.press_links(place, self.level.value(place), self.sense_of(place), true);
    }

    fn sense_of(&self, place: Place) -> Sense {
        match self.level.tile(place) {
            Tile::OpeningPlate => Sense::Open,
            Tile::Rubble => Sense::OpenForGood,
            _ => Sense::Close,
        }
    }

    fn press_links(&mut self, plate: Place, mut index: u8, sense: Sense, silent: bool) {
        let timer = self.level.plate_timer(index);
        if timer == DISABLED_TIMER {
            return;
        }
        self.level.set_plate_timer(index, PRESSED_TIMER);
        if timer < 2 {
            self.animate(plate, RUNNING);
            self.noise = true;
            if !silent {
                self.cue(Sound::PlateClick);
            }
        }
        loop {
            let link = self.level.link(index);
            if link.target.position < POSITIONS {
                self.work(link.target, sense);
            }
            if link.is_last || index == u8::MAX {
                return;
            }
            index += 1;
        }
    }

    fn work(&mut self, target: Place, sense: Sense) {
        let value = self.level.value(target);
        match (self.level.tile(target), sense, value) {
            (Tile::DoorLeft, _, 0) => self.animate(target, RISING),
            (Tile::Gate, Sense::Open, ..gate::OPEN) => {
                self.level.set_value(target, (value + 3) & !3);
                self.animate(target, RISING);
            }
            (Tile::Gate, Sense::Open, gate::OPEN_FOR_GOOD) => {}
            (Tile::Gate, Sense::Open, _) => self.level.set_value(target, gate::WAITING),
            (Tile::Gate, Sense::OpenForGood, ..gate::OPEN) => self.animate(target, RISING_FOR_GOOD),
            (Tile::Gate, Sense::OpenForGood, _) => self.level.set_value(target, gate::OPEN_FOR_GOOD),
            (Tile::Gate, Sense::Close, 1..) => self.animate(target, SLAMMING),
            _ => {}
        }
    }

    #[inline(never)]
    pub(super) fn step_plate(&mut self, link: u8) -> bool {
        let timer = self.level.plate_timer(link).wrapping_sub(1);
        self.level.set_plate_timer(link, timer);
        timer > 1
    }

    fn cue_if_audible(&mut self, gate: Place, sound: Sound) {
        // A gate is drawn in the tile to its right.
        let is_on_screen = match gate.room == self.level.neighbour(self.shown_room, Side::Left) {
            true => gate.column() == COLUMNS - 1,
            false => gate.room == self.shown_room && gate.column() != COLUMNS - 1,
        };
        if is_on_screen || self.is_heard_everywhere(gate) {
            self.cue(sound);
        }
    }

    #[inline(never)]
    pub(super) fn step_gate(&mut self, place: Place, value: u8, mode: u8) -> Option<u8> {
        let (next_value, next_mode) = match mode {
            SLAMMING.. => return self.slam_gate(place, value, mode),
            _ if value == gate::OPEN_FOR_GOOD => (value, None),
            SINKING if value == 1 => (0, None),
            SINKING => {
                if value <= gate::OPEN && value != 0 && value & 3 == 0 {
                    self.cue_if_audible(place, Sound::GateLowering);
                }
                (value.wrapping_sub(1), Some(mode))
            }
            _ if value < gate::OPEN - 4 => {
                if value & 7 == 4 {
                    self.cue(Sound::GateRising);
                }
                (value + 4, Some(mode))
            }
            RISING => {
                self.cue(Sound::GateHalt);
                (gate::WAITING, Some(SINKING))
            }
            RISING_FOR_GOOD => (gate::OPEN_FOR_GOOD, None),
        };
        self.level.set_value(place, next_value);
        if next_mode.is_none() {
            self.cue_if_audible(place, Sound::GateHalt);
        }
        next_mode
    }

    #[inline(never)]
    fn slam_gate(&mut self, place: Place, value: u8, mode: u8) -> Option<u8> {
        const DROPS: [u8; 5] = [40, 60, 80, 100, 120];
        let step = (mode - SLAMMING).min(DROPS.len() as u8 - 1);
        let rest = value.checked_sub(DROPS[usize::from(step)]);
        self.level.set_value(place, rest.unwrap_or(0));
        if rest.is_none() {
            self.cue(Sound::GateSlam);
        }
        rest.map(|_| SLAMMING + step + 1)
    }

    #[inline(never)]
    pub(super) fn step_door(&mut self, place: Place, value: u8, mode: u8) -> Option<u8> {
        if mode >= SLAMMING {
            return self.shut_door(place, value, mode);
        }
        if value < door::OPEN - 1 {
            self.level.set_value(place, value + 1);
            self.sounds.door_can_be_cut = false;
            self.cue(Sound::DoorGrinding);
            return Some(mode);
        }
        self.sounds.stop = true;
        let room = self.on_exit_opened(place.room);
        self.level.set_value(Place { room, ..place }, value.wrapping_add(1));
        None
    }

    fn shut_door(&mut self, place: Place, value: u8, mode: u8) -> Option<u8> {
        const DROPS: [u8; 3] = [5, 17, 99];
        let step = (mode - SLAMMING).min(DROPS.len() as u8 - 1);
        let rest = value.checked_sub(DROPS[usize::from(step)]);
        self.level.set_value(place, rest.unwrap_or(0));
        if rest.is_none() {
            self.cue(Sound::DoorShut);
        } else if step == 0 {
            self.sounds.door_can_be_cut = true;
            self.cue(Sound::DoorGrinding);
        }
        rest.map(|_| SLAMMING + step + 1)
    }
}
