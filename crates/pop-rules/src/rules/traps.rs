//! Spikes and chompers.

use super::{
    scenery::RUNNING,
    walls::{CONTACT_ROOM, NO_ROOM, OWN_ROW, PAST_BOTH},
};
use crate::{
    COLUMNS, Place, ROWS, Sequence, Sound, State, Tile,
    chomper::{BLOOD, RESTING, SHUT},
    frame::*,
    geometry::{base_of, column_of},
    spikes::{FRESHLY_OUT, LAST_RISING, OUT, USED},
};

const FIRST_SINKING: u8 = 6;
const LAST_SINKING: u8 = 8;
const LAST_PHASE: u8 = 15;
/// Further than spikes can be below anyone. It ends the search in a room that lies under itself.
const DEEPEST_SPIKES: i8 = 6;

impl State {
    #[inline(never)]
    pub(super) fn step_spikes(&mut self, place: Place, value: u8) -> bool {
        let next = match value {
            USED => USED,
            LAST_RISING => FRESHLY_OUT,
            LAST_SINKING => 0,
            _ if value == OUT + 1 => FIRST_SINKING,
            OUT.. => value - 1,
            _ => value + 1,
        };
        self.level.set_value(place, next);
        next != 0
    }

    /// Springs the spikes under the actor's outer box, however far down they are.
    pub(super) fn spring_spikes(&mut self) {
        let last = column_of(self.body.outer_right);
        if last < 0 {
            return;
        }
        let mut column = column_of(self.body.outer_left);
        while column <= last {
            self.spring_spikes_below(column);
            column += 1;
        }
    }

    #[inline]
    fn spring_spikes_below(&mut self, column: i16) {
        let mut row = self.actor.row;
        let deepest = row.wrapping_add(DEEPEST_SPIKES);
        loop {
            let place = self.level.locate(self.actor.room, column, row);
            match self.level.tile(place) {
                Tile::Spikes => return self.spring(place),
                tile if tile.is_floor() || place.room != self.actor.room || row == deepest => return,
                _ => row = row.wrapping_add(1),
            }
        }
    }

    #[cold]
    fn spring(&mut self, place: Place) {
        match self.level.value(place) {
            0 => {
                self.animate(place, RUNNING);
                self.cue(Sound::SpikesSpring);
            }
            USED => {}
            OUT.. => self.level.set_value(place, FRESHLY_OUT),
            _ => {}
        }
    }

    pub(super) fn spikes_are_harmful(&self, place: Place) -> bool {
        let value = self.level.value(place);
        self.level.tile(place) == Tile::Spikes && matches!(value, 1..=LAST_RISING | OUT..) && value != USED
    }

    pub(super) fn run_onto_spikes(&mut self) {
        let lands = match self.actor.frame {
            RUN_1..=RUN_8 | RUN_LEAP_1..=RUN_LEAP_6 => false,
            LEAP_11 | RUN_LEAP_10 => true,
            _ => return,
        };
        let place = self.own_place();
        if self.spikes_are_harmful(place) && (lands || self.level.value(place) <= LAST_RISING) {
            self.impale(place);
        }
    }

    pub(super) fn impale(&mut self, place: Place) {
        self.level.set_value(place, USED);
        self.actor.settle();
        self.actor.x = base_of(place.column() as i8).wrapping_add(10);
        self.actor.move_forward(8);
        self.cue(Sound::Impaled);
        self.actor_health().kill();
        self.play(Sequence::DieSpikes);
    }

    /// Starts the chompers of the actor's row, each out of step with the one before.
    pub(super) fn wake_chompers(&mut self) {
        if self.actor.row as u8 >= ROWS {
            return;
        }
        let mut phase = LAST_PHASE;
        let mut place = Place::at(self.actor.room, 0, self.actor.row as u8);
        for _ in 0..COLUMNS {
            if self.level.tile(place) == Tile::Chomper {
                let value = self.level.value(place);
                if !(1..RESTING).contains(&(value & !BLOOD)) {
                    self.level.set_value(place, value & BLOOD | phase);
                    self.animate(place, RUNNING);
                    phase = if phase >= RESTING + 3 { phase - 3 } else { phase + 7 };
                }
            }
            place.position += 1;
        }
    }

    #[inline(never)]
    pub(super) fn step_chomper(&mut self, place: Place, value: u8) -> bool {
        let (blood, phase) = (value & BLOOD, value & !BLOOD);
        let phase = if phase >= LAST_PHASE { 1 } else { phase + 1 };
        self.level.set_value(place, blood | phase);
        if phase == SHUT {
            self.cue(Sound::ChomperSnap);
        }
        let is_near_hero = place.room == self.shown_room && place.row() as i8 == self.hero.row;
        phase < RESTING || (is_near_hero && (self.hero.is_alive() || blood != 0))
    }

    fn is_shut_chomper(&self, place: Place) -> bool {
        self.level.tile(place) == Tile::Chomper && self.level.value(place) & !BLOOD == SHUT
    }

    pub(super) fn chomp_hero(&mut self) {
        for column in 0..COLUMNS {
            let contact = self.contacts.rows[OWN_ROW][usize::from(column)];
            if contact >= PAST_BOTH && contact & CONTACT_ROOM != NO_ROOM {
                let place = self.level.locate(contact & CONTACT_ROOM, column.into(), self.actor.row);
                if self.is_shut_chomper(place) {
                    self.bite(place);
                }
            }
        }
    }

    pub(super) fn chomp_opponent(&mut self) {
        let bites = |place: Place| {
            self.is_shut_chomper(place)
                && self.body.reach_from(base_of(place.column() as i8)).marks(Tile::Chomper) == Some(PAST_BOTH)
        };
        let own = self.own_place();
        let place = if bites(own) { own } else { self.level.beside(own, 1, 0) };
        if bites(place) {
            self.bite(place);
        }
    }

    fn bite(&mut self, place: Place) {
        self.level.set_value(place, BLOOD | SHUT);
        if self.actor.frame == HALVED || place.room != self.actor.room {
            return;
        }
        let base = base_of(place.column() as i8);
        self.actor.x = if self.actor.faces_left() { base } else { base.wrapping_add(13) };
        self.actor.put_on_floor();
        self.actor_health().kill();
        self.cue(Sound::ChomperBite);
        self.play(Sequence::DieChomper);
    }
}
