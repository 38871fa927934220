//! Loose floors, and the slabs that they become.

use core::mem;

use super::{scenery::RUNNING, story::level};
use crate::{
    Activity, COLUMNS, Place, ROWS, Sequence, Side, Slab, Sound, State, Tile, Tileset,
    frame::*,
    loose_floor::{FALLS, SHAKING},
    state::Jolt,
};

const GIVING_WAY: u8 = 0;
const STILL_AGAIN: u8 = SHAKING + 4;
const SCREEN_HEIGHT: u8 = 192;

/// The y at which a slab meets the tiles of a row. One that comes loose starts 3 lower.
fn stop_y(row: u8) -> u8 {
    match row {
        0 => 62,
        1 => 125,
        _ => 188,
    }
}

impl State {
    /// Starts a tile's count to its fall, whatever kind it is.
    pub(super) fn loosen(&mut self, place: Place, count: u8) {
        if !self.level.is_fixed(place) && !(1..SHAKING).contains(&self.level.value(place)) {
            self.level.set_value(place, count);
            self.animate(place, GIVING_WAY);
        }
    }

    pub(super) fn release_jolt(&mut self) {
        match mem::take(&mut self.jolt) {
            Jolt::None => {}
            Jolt::Here => self.shake_row(self.actor.room, self.actor.row),
            Jolt::Above => self.shake_row(self.actor.room, self.actor.row.wrapping_sub(1)),
        }
    }

    fn shake_row(&mut self, room: u8, row: i8) {
        if self.level_number == level::VIZIER {
            return;
        }
        let mut place = self.level.locate(room, 0, row);
        for _ in 0..COLUMNS {
            if self.level.tile(place) == Tile::LooseFloor && self.level.value(place) == 0 {
                self.level.set_value(place, SHAKING);
                self.animate(place, RUNNING);
            }
            place.position += 1;
        }
    }

    #[inline(never)]
    pub(super) fn step_loose_floor(&mut self, place: Place, value: u8) -> bool {
        let value = value.wrapping_add(1);
        self.level.set_value(place, value);
        match value {
            // The collapsing ceiling counts on, through 255, to its fall.
            SHAKING.. if self.level_number == level::VIZIER => {}
            STILL_AGAIN.. => {
                self.level.set_value(place, 0);
                self.rattle();
                return false;
            }
            FALLS..SHAKING => {
                self.make_hole(place);
                let row = place.row();
                self.slabs.push(Slab {
                    room: place.room,
                    column: place.column(),
                    row,
                    y: stop_y(row) + 3,
                    speed: 0,
                });
                return false;
            }
            _ if matches!(value & !SHAKING, 1 | 2 | 3 | 5 | 8) => self.rattle(),
            _ => {}
        }
        true
    }

    fn make_hole(&mut self, place: Place) {
        self.level.set_tile(place, Tile::Empty);
        self.level.set_value(place, u8::from(self.facts().tileset == Tileset::Palace));
    }

    /// One of three sounds, never the same twice running.
    fn rattle(&mut self) {
        let previous = self.last_rattle;
        while self.last_rattle == previous {
            self.last_rattle = Sound::RattleA as u8 + (self.draw() % 3) as u8;
        }
        self.draw();
        self.cue(Sound::from_byte(self.last_rattle));
    }

    pub(super) fn move_slabs(&mut self) {
        let listed_before = self.slabs.length();
        let (mut index, mut kept) = (0, 0);
        while let Some(mut slab) = self.slabs.get(index) {
            let mut goes_on = true;
            if index < listed_before {
                goes_on = self.move_slab(&mut slab);
                self.hit_hero_with(&slab);
            }
            if goes_on {
                self.slabs.set(kept, slab);
                kept += 1;
            }
            index += 1;
        }
        self.slabs.truncate(kept);
    }

    fn move_slab(&mut self, slab: &mut Slab) -> bool {
        if slab.speed < 29 {
            slab.speed += 3;
        }
        slab.y = slab.y.wrapping_add(slab.speed);
        if slab.room == 0 {
            return slab.y < 210;
        }
        // From 226 up it is still above the room.
        if !(stop_y(slab.row)..226).contains(&slab.y) {
            return true;
        }
        let place = Place::at(slab.room, slab.column, slab.row);
        match self.level.tile(place) {
            Tile::Empty => {}
            Tile::LooseFloor => {
                self.make_hole(place);
                slab.speed >>= 1;
                let mut second = Slab { y: slab.y + 6, ..*slab };
                self.drop_a_row(&mut second);
                self.slabs.push(second);
            }
            _ => {
                slab.y = stop_y(slab.row);
                self.crash_onto(place);
                return false;
            }
        }
        self.drop_a_row(slab);
        true
    }

    fn drop_a_row(&self, slab: &mut Slab) {
        if slab.row < ROWS - 1 {
            slab.row += 1;
        } else {
            slab.row = 0;
            slab.room = self.level.neighbour(slab.room, Side::Down);
            slab.y = slab.y.wrapping_sub(SCREEN_HEIGHT);
        }
    }

    fn crash_onto(&mut self, place: Place) {
        self.cue(Sound::SlabCrash);
        self.shake_row(place.room, place.row() as i8);
        match self.level.tile(place) {
            Tile::OpeningPlate => {
                self.level.set_tile(place, Tile::Rubble);
                self.press(place);
            }
            Tile::ClosingPlate => {
                self.press(place);
                self.level.set_tile(place, Tile::Rubble);
            }
            Tile::Floor | Tile::Spikes | Tile::Potion => self.level.set_tile(place, Tile::Rubble),
            Tile::Torch | Tile::TorchWithRubble => self.level.set_tile(place, Tile::TorchWithRubble),
            _ => {}
        }
    }

    fn hit_hero_with(&mut self, slab: &Slab) {
        let hero = &self.hero;
        let is_overhead = slab.room == hero.room
            && slab.column as i8 == hero.column
            && slab.y < hero.y
            && hero.y - slab.y < 30;
        let is_exposed = matches!(hero.activity, Activity::Still | Activity::Moving | Activity::Turning)
            && (!matches!(hero.frame, RUN_START_5..=RUN_8) || self.level_number == level::VIZIER);
        if !is_overhead || !is_exposed || self.immortal {
            return;
        }
        self.act_as_hero();
        self.actor.put_on_floor();
        if self.hero_health.wound() {
            self.start(Sequence::LandFatal);
            if self.actor.frame == IMPALED {
                self.actor.move_back(12);
            }
        } else if self.actor.frame != CROUCH {
            if self.tile_behind() == Tile::Empty {
                self.actor.move_back(2);
            }
            self.start(Sequence::HitBySlab);
        }
        self.store_actor();
    }
}
