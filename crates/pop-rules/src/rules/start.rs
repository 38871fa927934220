//! Starting a game and starting a level.

use super::{
    life::TICKS_A_MINUTE,
    plates::SLAMMING,
    story::{ENTRANCE_PLATE, level},
};
use crate::{
    Arrival, Flash, Health, Jukebox, Kind, LEVEL_COUNT, LevelFile, Outcome, Overrides, POSITIONS, Place,
    ROOMS, Sequence, Setup, Sight, StartSword, State, Text, Tile, door, geometry::standing_x, stored::Stored,
};

const DEMO_HIT_POINTS: u8 = 4;
/// The level that the quiz's exit leads to.
const AFTER_QUIZ: u8 = 2;

impl State {
    /// Forgets everything and sets up a game. [`Self::start_level`] must follow.
    pub fn new_game(&mut self, setup: &Setup) {
        *self = Self::BLANK;
        self.random = setup.seed;
        (self.minutes, self.minute_ticks) = (setup.minutes, TICKS_A_MINUTE);
        self.level_number = setup.level % LEVEL_COUNT;
        self.start_hit_points = setup.hit_points.clamp(1, Setup::MOST_HIT_POINTS);
        (self.overrides, self.options, self.telling) = (setup.overrides, setup.options, setup.telling);
        self.opening_pause = if self.level_number == level::FIRST { 2 } else { 0 };
    }

    /// Makes the next level the current one. Its file is yet to be handed in.
    #[inline(never)]
    pub(super) fn change_level(&mut self) {
        self.level_number = if self.next_level < LEVEL_COUNT { self.next_level } else { AFTER_QUIZ };
        self.start_hit_points = self.hero_health.maximum;
        (self.checkpoint, self.overrides) = (false, Overrides::NONE);
        (self.guard_colour, self.guard_palette) = (0, 0);
        self.outcome = Outcome::NextLevel;
    }

    /// Starts the level [`Self::level_number`] from its file. Call it once after [`Self::new_game`], and
    /// once after each tick whose outcome [needs a level](Outcome::needs_level).
    pub fn start_level(&mut self, file: &LevelFile) {
        self.sit_through_scene();
        self.level.load(file);
        let Overrides { place, facing, sword } = self.overrides;
        if (1..=ROOMS).contains(&place.room) && place.position < POSITIONS {
            (self.level.start, self.level.start_facing) = (place, facing);
        }
        self.owns_sword = match sword {
            StartSword::Usual => self.level_number != level::FIRST,
            _ => sword == StartSword::With,
        };
        self.reset_for_level();
        self.return_to_checkpoint();
        self.place_hero();
        self.shut_entrance();
        self.wanted_room = self.hero.room;
        self.enter_room();
        if (level::FIRST..=level::VIZIER).contains(&self.level_number) && !self.walked_in {
            self.message.show(Text::Level, self.level_number.min(level::UNION).into());
            self.time_wanted = true;
        }
        self.walked_in = false;
        self.redraw();
    }

    fn reset_for_level(&mut self) {
        self.next_level = self.level_number;
        self.jukebox = Jukebox::SILENT;
        (self.exit_progress, self.grab_delay, self.union_counter, self.script_clock) = (0, 0, 0, 0);
        (self.upside_down, self.shadow_born, self.in_a_fight, self.sight) =
            (false, false, false, Sight::None);
        (self.flash, self.flash_ticks) = (Flash::None, 0);
        self.animations.truncate(0);
        self.slabs.truncate(0);
        self.latches = Stored::ZERO;
        self.forget_contact_rooms();
        self.contacts.row = -1;
        self.dismiss_opponent();
        self.opponent.kind = Kind::Guard;
        self.hero_health.change = 0;
    }

    fn place_hero(&mut self) {
        self.act_as_hero();
        let (start, actor) = (self.level.start, &mut self.actor);
        (actor.room, actor.column, actor.row) = (start.room, start.column() as i8, start.row() as i8);
        (actor.x, actor.facing) = (standing_x(start.column()), self.level.start_facing.reversed());
        if !self.walked_in {
            let points =
                if self.level_number == level::DEMO { DEMO_HIT_POINTS } else { self.start_hit_points };
            self.hero_health = Health { points, maximum: points, change: 0 };
        }
        let sequence = match self.facts().arrival {
            Arrival::Turn => Sequence::AboutFace,
            Arrival::Run => Sequence::RunEntry,
            Arrival::Fall => {
                self.press_silently(ENTRANCE_PLATE);
                Sequence::Drop
            }
        };
        self.start(sequence);
        self.bring_to_life();
        self.plunge_into_level();
        self.store_actor();
    }

    fn shut_entrance(&mut self) {
        for position in 0..POSITIONS {
            let place = Place { room: self.hero.room, position };
            if self.level.tile(place) == Tile::DoorLeft {
                self.level.set_value(place, door::OPEN);
                self.animate(place, SLAMMING);
            }
        }
    }
}
