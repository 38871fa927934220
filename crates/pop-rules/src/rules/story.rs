//! The events that belong to one level, apart from the Shadow's.

use super::shadow::{LEDGE_ROOM, MIRROR, VANISHING_SWORD};
use crate::{
    ALIVE, Activity, Facing, Flash, Kind, Outcome, Place, Sequence, Side, Sound, State, Tile,
    geometry::standing_x,
};

/// The levels, by what happens in them.
pub(crate) mod level {
    pub const DEMO: u8 = 0;
    pub const FIRST: u8 = 1;
    pub const SKELETON: u8 = 3;
    pub const MIRROR: u8 = 4;
    pub const THEFT: u8 = 5;
    pub const LEDGE: u8 = 6;
    pub const PLUNGE: u8 = 7;
    pub const MOUSE: u8 = 8;
    pub const UNION: u8 = 12;
    pub const VIZIER: u8 = 13;
    pub const PRINCESS: u8 = 14;
    pub const QUIZ: u8 = 15;
}

// What exit progress holds, besides 0 and the mouse's count.
const EXIT_OPEN: u16 = 1;
const VIZIER_DEAD: u16 = 2;
pub(super) const TUNE_PLAYED: u16 = 77;
const MOUSE_COMES: u16 = 150;

/// It slams the gate behind the hero as he drops into the first level.
pub(super) const ENTRANCE_PLATE: Place = Place::at(5, 2, 0);
const DEMO_END_ROOM: u8 = 24;
const CHECKPOINT_ROOM: u8 = 7;
const CHECKPOINT_START: Place = Place::at(2, 6, 0);
const CHECKPOINT_LOOSE_FLOOR: Place = Place::at(CHECKPOINT_ROOM, 4, 0);
const BONES: Place = Place::at(1, 5, 1);
const SKELETON_PIT: u8 = 3;
const ROOM_BEFORE_MIRROR: u8 = 11;
const PLUNGE_ROOM: u8 = 17;
const MOUSE_ROOM: u8 = 16;
const ROOM_PAST_SWORD: u8 = 18;
const WALK_OUT_ROOM: u8 = 23;
const COLLAPSING_ROOMS: [u8; 2] = [23, 16];
const ROOM_BEFORE_VIZIER: u8 = 3;
const VIZIER_DOOR_PLATE: Place = Place::at(24, 0, 0);
const PRINCESS_ROOM: u8 = 5;

impl State {
    /// The first crouch of a game waits for the opening tune. Says whether it is waiting.
    pub(super) fn sit_out_opening_pause(&mut self) -> bool {
        let pause = if self.level_number == level::FIRST { self.opening_pause } else { 0 };
        if pause != 0 && self.playing().is_some() {
            return true;
        }
        self.opening_pause = pause.saturating_sub(1);
        if pause > 1 {
            self.cue(Sound::TuneSuspense);
        }
        pause != 0
    }

    pub(super) fn return_to_checkpoint(&mut self) {
        if self.level_number == level::SKELETON && self.checkpoint {
            (self.level.start, self.level.start_facing) = (CHECKPOINT_START, Facing::Left);
            self.level.set_tile(CHECKPOINT_LOOSE_FLOOR, Tile::Empty);
        }
    }

    /// The hero starts one level above the room that he is seen in.
    pub(super) fn plunge_into_level(&mut self) {
        if self.level_number == level::PLUNGE && self.actor.room == PLUNGE_ROOM {
            self.cross(Side::Down);
        }
    }

    /// The gate that the hero races to after the checkpoint is heard from afar.
    pub(super) fn is_heard_everywhere(&self, gate: Place) -> bool {
        self.level_number == level::SKELETON && gate.room == CHECKPOINT_START.room
    }

    pub(super) fn play_suspense_tune(&mut self) {
        self.cue(Sound::TuneSuspense);
        self.exit_progress = TUNE_PLAYED;
    }

    pub(super) fn cue_level_tune(&mut self) {
        match self.level_number {
            level::MIRROR => self.cue(Sound::TuneShadow),
            level::VIZIER | level::QUIZ => {}
            _ => self.cue(Sound::TuneLevelDone),
        }
    }

    /// What happens just before the hero crosses out of a room.
    pub(super) fn on_leaving(&mut self, side: Side) {
        match (self.level_number, self.actor.room, side) {
            (level::SKELETON, CHECKPOINT_ROOM, Side::Left) => {
                self.checkpoint = true;
                self.start_hit_points = self.hero_health.maximum;
            }
            (level::MIRROR, ROOM_BEFORE_MIRROR, Side::Left)
                if self.actor.row == 0 && !matches!(self.exit_progress, 0 | TUNE_PLAYED) =>
            {
                self.play_suspense_tune();
            }
            (level::UNION, ROOM_PAST_SWORD, Side::Right) => self.clear_to_floor(VANISHING_SWORD),
            (level::VIZIER, ROOM_BEFORE_VIZIER, Side::Right) if self.exit_progress == 0 => {
                self.cue(Sound::TuneVizierAppears);
                self.vizier_wait = 28;
            }
            // The original does not test the level, so the mouse's count can set this off too.
            (_, _, Side::Left) if self.exit_progress == VIZIER_DEAD => self.press_silently(VIZIER_DOOR_PLATE),
            _ => {}
        }
    }

    /// Notes that an exit has opened. Gives the room in which its door takes its last step: when the
    /// mirror appears, the original writes that step to the mirror's room.
    pub(super) fn on_exit_opened(&mut self, door_room: u8) -> u8 {
        if !matches!(self.exit_progress, 0 | VIZIER_DEAD) {
            return door_room;
        }
        self.exit_progress = EXIT_OPEN;
        if self.level_number != level::MIRROR {
            return door_room;
        }
        self.level.set_tile(MIRROR, Tile::Mirror);
        MIRROR.room
    }

    pub(super) fn falls_out_of_level(&self, side: Side) -> bool {
        self.level_number == level::LEDGE && self.actor.room == LEDGE_ROOM && side == Side::Down
    }

    pub(super) fn take_doorless_exit(&mut self, fell_out: bool) {
        if self.telling.is_demo && self.hero.room == DEMO_END_ROOM {
            self.outcome = Outcome::Abandoned;
        }
        if fell_out {
            self.hero.y = u8::MAX;
        } else if self.level_number == level::UNION && self.hero.room == WALK_OUT_ROOM {
            self.walked_in = true;
        } else {
            return;
        }
        self.sounds.stop = true;
        self.next_level = self.next_level.wrapping_add(1);
    }

    pub(super) fn reach_princess(&mut self) -> bool {
        let is_won = self.level_number == level::PRINCESS && self.shown_room == PRINCESS_ROOM;
        if is_won {
            self.outcome = Outcome::Won;
        }
        is_won
    }

    pub(super) fn collapse_ceiling(&mut self) {
        let [first, second] = COLLAPSING_ROOMS;
        if self.level_number != level::VIZIER || (self.shown_room != first && self.shown_room != second) {
            return;
        }
        let above = self.level.neighbour(self.shown_room, Side::Up);
        for column in 2..8 {
            let delay = self.draw() as u8 & 15;
            self.loosen(Place::at(above, column, 2), delay.wrapping_neg());
        }
    }

    /// The actor, an opponent, has died or fallen out of the room.
    pub(super) fn celebrate_victory(&mut self) {
        if self.level_number == level::VIZIER {
            self.start_flash(Flash::White, 18);
            (self.time_wanted, self.exit_progress) = (true, VIZIER_DEAD);
            self.cue(Sound::TuneVizierDies);
        } else if self.telling.is_demo {
            self.checkpoint = true;
        } else if self.level_number != level::DEMO && self.actor.kind != Kind::Shadow {
            self.cue(Sound::TuneTriumph);
        }
    }

    pub(super) fn wake_skeleton(&mut self) {
        let is_due = self.level_number == level::SKELETON
            && self.shown_room == BONES.room
            && !self.opponent.is_present()
            && self.exit_progress != 0
            && matches!(self.hero.column, 2 | 3)
            && self.level.tile(BONES) == Tile::Bones;
        if is_due {
            self.raise_skeleton();
        }
    }

    #[inline(never)]
    fn raise_skeleton(&mut self) {
        self.level.set_tile(BONES, Tile::Floor);
        self.begin_newcomer();
        let actor = &mut self.actor;
        (actor.room, actor.column, actor.row) = (BONES.room, BONES.column() as i8, BONES.row() as i8);
        (actor.x, actor.facing, actor.drift) = (standing_x(BONES.column()), Facing::Left, 0);
        (actor.kind, actor.life, actor.armed) = (Kind::Skeleton, ALIVE, true);
        actor.settle();
        self.play(Sequence::BonesRise);
        self.store_actor();
        (self.opponent_health.points, self.opponent_health.maximum) = (3, 3);
        (self.skill, self.noise, self.recovery_timer) = (2, false, 0);
        self.cue(Sound::BonesRise);
    }

    /// A skeleton that falls towards the pit waits there, and says so.
    pub(super) fn skeleton_survives_fall(&mut self) -> bool {
        let opponent = &mut self.opponent;
        let survives = opponent.kind == Kind::Skeleton
            && self.level.neighbour(opponent.room, Side::Down) == SKELETON_PIT;
        if survives {
            (opponent.room, opponent.x, opponent.row) = (SKELETON_PIT, 133, 1);
            (opponent.facing, opponent.life) = (Facing::Right, ALIVE);
            self.park_opponent();
        }
        survives
    }

    pub(super) fn wait_for_mouse(&mut self) {
        if self.level_number == level::MOUSE && self.exit_progress != 0 {
            self.count_down_to_mouse();
        }
    }

    #[inline(never)]
    fn count_down_to_mouse(&mut self) {
        // The original tests the character drawn last, which matters only when looking around.
        let opponent_is_drawn = self.opponent.is_present() && self.opponent.room == self.shown_room;
        if (if opponent_is_drawn { self.shown_room } else { self.hero.room }) != MOUSE_ROOM {
            return;
        }
        self.exit_progress = self.exit_progress.wrapping_add(1);
        if self.exit_progress == MOUSE_COMES {
            self.begin_newcomer();
            let actor = &mut self.actor;
            (actor.kind, actor.x, actor.row, actor.facing, actor.life) =
                (Kind::Mouse, 200, 0, Facing::Left, ALIVE);
            actor.put_on_floor();
            self.play(Sequence::MouseRun);
            self.store_actor();
            self.opponent_health.points = 1;
        }
    }

    pub(super) fn think_as_mouse(&mut self) {
        let is_going_home = self.actor.activity == Activity::Still;
        if is_going_home && self.actor.x >= 200 {
            self.remove_actor();
        } else if !is_going_home && self.actor.x < 166 {
            self.play(Sequence::MousePauseReturn);
        }
    }
}
