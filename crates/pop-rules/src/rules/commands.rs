//! Command keys and cheats.

use super::{
    life::{PROMPT_DUE, TICKS_A_MINUTE},
    story::level,
};
use crate::{
    Command, Input, Item, Keys, Kind, Outcome, Place, Sequence, Side, State, Text, geometry::standing_x,
};

/// Skipping a level without cheats leaves at most this many minutes.
const SKIPPING_MINUTES: u16 = 15;

impl State {
    pub(super) fn obey(&mut self, input: Input) {
        let goes_on = input.keys.has(Keys::ACTION) || input.command == Command::Continue;
        if input.command == Command::Restart
            || (goes_on && self.actor.life >= PROMPT_DUE && self.minutes != 0)
        {
            if self.level_number != level::QUIZ {
                self.outcome = Outcome::Restart;
            }
        } else if input.command == Command::ShowTime {
            self.time_wanted = true;
        } else if self.options.cheats {
            self.cheat(input.command);
        } else if input.command == Command::SkipLevel && self.level_number < level::MIRROR {
            self.next_level = self.level_number + 1;
            if self.minutes > SKIPPING_MINUTES {
                (self.minutes, self.minute_ticks) = (SKIPPING_MINUTES, TICKS_A_MINUTE);
            }
        }
        if input.command == Command::SkipLevel && self.next_level != self.level_number {
            // Otherwise the change would wait for the end of a tune.
            self.sounds.stop |= self.telling.waits;
        }
        if self.options.cheats {
            if input.keys.has(Keys::NUDGE_RIGHT) {
                self.actor.x = self.actor.x.wrapping_add(1);
            } else if input.keys.has(Keys::NUDGE_LEFT) {
                self.actor.x = self.actor.x.wrapping_sub(1);
            }
        }
    }

    fn cheat(&mut self, command: Command) {
        match command {
            Command::None | Command::ShowTime | Command::Restart | Command::Continue => {}
            Command::SkipLevel => match self.level_number {
                ..level::PRINCESS => self.next_level = self.level_number + 1,
                level::PRINCESS => self.next_level = level::FIRST,
                _ => {}
            },
            Command::Revive => {
                if self.actor.life > 0 {
                    self.revive_timer = 20;
                    self.message.erase();
                }
            }
            Command::KillOpponent => {
                if self.opponent.kind != Kind::Skeleton {
                    self.opponent_health.kill();
                    self.opponent.life = 0;
                }
            }
            Command::Heal => self.use_item(Item::Healing),
            Command::Grow => self.use_item(Item::Life),
            Command::Float => self.use_item(Item::Float),
            Command::Flip => self.use_item(Item::Flip),
            Command::GiveSword => self.use_item(Item::Sword),
            Command::MoreTime => self.set_minutes(self.minutes.saturating_add(1)),
            Command::LessTime => self.set_minutes(self.minutes.max(2) - 1),
            Command::LookLeft => self.look(Side::Left),
            Command::LookRight => self.look(Side::Right),
            Command::LookUp => self.look(Side::Up),
            Command::LookDown => self.look(Side::Down),
            Command::LookBack => self.wanted_room = self.actor.room,
            Command::ShowRooms => self.message.show(Text::Rooms, self.shown_room.into()),
            Command::ShowCorners => self.message.show(Text::Corners, self.shown_room.into()),
            Command::Immortal => {
                self.immortal = !self.immortal;
                self.message.show(Text::Immortal, self.immortal.into());
            }
            Command::NextRoom => self.step_through_rooms(1),
            Command::PreviousRoom => self.step_through_rooms(-1),
            Command::HideScenery => {
                self.redraw_wanted |= self.scenery_hidden;
                self.scenery_hidden = !self.scenery_hidden;
            }
        }
    }

    fn set_minutes(&mut self, minutes: u16) {
        (self.minutes, self.time_wanted) = (minutes, true);
        self.message.erase();
    }

    fn look(&mut self, side: Side) {
        self.wanted_room = self.level.neighbour(self.shown_room, side);
    }

    fn step_through_rooms(&mut self, step: i8) {
        if self.actor.is_alive() && self.stand_in_next_room(self.shown_room.wrapping_add_signed(step), step) {
            self.message.show(Text::Rooms, self.actor.room.into());
        }
    }

    /// Stands the hero on safe floor, in `room` or the first one after it that has some, and says
    /// whether any has.
    pub(super) fn stand_in_next_room(&mut self, mut room: u8, step: i8) -> bool {
        let last = self.level.rooms_in_use;
        for _ in 0..last {
            if room == 0 || room > last {
                room = if step > 0 { 1 } else { last };
            }
            if let Some(place) = self.level.standing_place(room) {
                self.stand_at(place);
                return true;
            }
            room = room.wrapping_add_signed(step);
        }
        false
    }

    fn stand_at(&mut self, place: Place) {
        if place.room != self.opponent.room {
            self.park_opponent();
        }
        let actor = &mut self.actor;
        (actor.room, actor.row, actor.x) = (place.room, place.row() as i8, standing_x(place.column()));
        self.start(Sequence::Idle);
        self.bring_to_life();
        self.refoot();
        self.forget_contact_rooms();
        self.wanted_room = place.room;
    }
}
