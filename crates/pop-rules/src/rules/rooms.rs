//! Leaving and entering rooms, and the guards who follow or stay behind.

use core::ops::Range;

use crate::{
    ALIVE, Activity, Character, DEFAULT_SKILL, Facing, Kind, OpponentArt, ParkedGuard, Place, ROWS,
    SKILL_COUNT, Sequence, Side, Skill, State,
    frame::*,
    geometry::{ROOM_HEIGHT, ROOM_WIDTH, column_of, row_of},
};

/// From this y on, a character has dropped out of the room.
const BELOW_ROOM: u8 = 211;
/// Under this y, one who is not falling has climbed out of it.
const ABOVE_ROOM: u8 = 10;
/// No frame is shifted far enough to reach a side from here, so there is no need to measure.
const MID_ROOM_X: Range<u8> = 66..188;

impl State {
    /// Takes the hero into the next room if he has passed an edge. Says whether he left the level.
    pub(super) fn leave_room(&mut self) -> bool {
        if self.exit_delay != 0 {
            self.exit_delay -= 1;
            return false;
        }
        let is_mid_room =
            MID_ROOM_X.contains(&self.hero.x) && (ABOVE_ROOM..BELOW_ROOM).contains(&self.hero.y);
        !is_mid_room && self.pass_edge()
    }

    #[inline(never)]
    fn pass_edge(&mut self) -> bool {
        self.act_as_hero();
        let Some(side) = self.edge_passed() else { return false };
        if self.falls_out_of_level(side) {
            return true;
        }
        self.on_leaving(side);
        self.cross(side);
        self.store_actor();
        self.wanted_room = self.hero.room;
        if self.opponent.is_present() {
            self.follow_or_park(side);
        }
        false
    }

    fn edge_passed(&mut self) -> Option<Side> {
        let Character { y, activity, frame, .. } = self.actor;
        let can_rise = !matches!(activity, Activity::Dropping | Activity::Falling | Activity::Locked);
        if can_rise && !(ABOVE_ROOM..241).contains(&y) {
            return Some(Side::Up);
        }
        if y >= BELOW_ROOM {
            return Some(Side::Down);
        }
        if activity == Activity::Turning
            || matches!(frame, RISE_1..=RISE_10 | CLIMB_1..=RIPOSTE | AT_EASE..=WIND_UP)
        {
            return None;
        }
        self.measure();
        if self.actor.faces_left() {
            return match self.body.outer_left {
                ..=54 => Some(Side::Left),
                198.. => Some(Side::Right),
                _ => None,
            };
        }
        let last_tile = || self.level.tile(self.level.locate(self.actor.room, 9, self.actor.row));
        match self.body.outer_right {
            201.. if !last_tile().is_panel() => Some(Side::Right),
            ..=57 => Some(Side::Left),
            _ => None,
        }
    }

    /// Moves the actor into a neighbouring room. Its column is left as it was.
    pub(super) fn cross(&mut self, side: Side) {
        let actor = &mut self.actor;
        actor.room = self.level.neighbour(actor.room, side);
        match side {
            Side::Left => actor.x = actor.x.wrapping_add(ROOM_WIDTH),
            Side::Right => actor.x = actor.x.wrapping_sub(ROOM_WIDTH),
            Side::Up => actor.y = actor.y.wrapping_add(ROOM_HEIGHT),
            Side::Down => actor.y = actor.y.wrapping_sub(ROOM_HEIGHT),
        }
        if matches!(side, Side::Up | Side::Down) {
            actor.row = row_of(actor.y);
        }
    }

    fn follow_or_park(&mut self, side: Side) {
        let (opponent, room) = (&self.opponent, self.hero.room);
        let is_near = match side {
            Side::Left => opponent.x < 91,
            Side::Right => opponent.x >= 165,
            Side::Up => opponent.row < 0,
            Side::Down => opponent.row >= ROWS as i8,
        };
        let room_is_free = room != 0 && self.level.guard(room).is_none_or(ParkedGuard::is_corpse);
        if !(opponent.is_alive() && opponent.armed && is_near && room_is_free) {
            return self.park_opponent();
        }
        self.level.erase_guard(self.opponent.room);
        self.level.erase_guard(room);
        self.act_as_opponent();
        self.cross(side);
        self.store_actor();
    }

    /// Puts a guard back into the level's data. The Shadow and the mouse stay as they are.
    pub(super) fn park_opponent(&mut self) {
        let opponent = &self.opponent;
        if !opponent.is_present() || matches!(opponent.kind, Kind::Shadow | Kind::Mouse) {
            return;
        }
        if let Some(entry) = self.level.guard_entry(opponent.room) {
            *entry = ParkedGuard {
                position: match opponent.row {
                    row @ 0..3 => Place::at(0, 0, row as u8).position,
                    _ => ParkedGuard::NOBODY,
                },
                facing: opponent.facing,
                x: opponent.x,
                skill: self.skill,
                colour: self.guard_colour,
                corpse_sequence: if opponent.is_alive() { [0; 2] } else { opponent.sequence.to_le_bytes() },
            };
        }
        self.dismiss_opponent();
    }

    pub(super) fn dismiss_opponent(&mut self) {
        self.opponent.facing = Facing::Absent;
        self.opponent_health.points = 0;
    }

    /// Shows the wanted room, and starts all that is in it.
    pub(super) fn enter_room(&mut self) {
        self.shown_room = self.wanted_room;
        self.redraw_wanted = true;
        if self.reach_princess() {
            return;
        }
        self.start_decorations();
        self.begin_newcomer();
        self.wake_chompers();
        self.collapse_ceiling();
        self.stood_down = false;
        if !self.meet_shadow() {
            self.unpark_guard();
        }
    }

    /// A newcomer starts as a copy of the hero, and keeps whatever fields are not then set.
    pub(super) fn begin_newcomer(&mut self) {
        self.actor = self.hero;
        self.actor_is_opponent = true;
    }

    fn unpark_guard(&mut self) {
        let Some(&parked) = self.level.guard(self.shown_room) else { return };
        let art = self.facts().opponent_art;
        let actor = &mut self.actor;
        actor.room = self.shown_room;
        actor.row = Place { room: 0, position: parked.position }.row() as i8;
        actor.put_on_floor();
        (actor.x, actor.facing) = (parked.x, parked.facing);
        actor.column = column_of(parked.x.into()) as i8;
        actor.kind = if art == OpponentArt::Skeleton { Kind::Skeleton } else { Kind::Guard };
        if parked.is_corpse() {
            actor.sequence = u16::from_le_bytes(parked.corpse_sequence);
        } else {
            actor.armed = actor.kind == Kind::Skeleton;
            actor.sequence = if actor.armed { Sequence::LandArmed } else { Sequence::GuardIdle }.offset();
        }
        self.advance();
        self.guard_colour = if art == OpponentArt::Guard { parked.colour } else { 0 };
        if self.guard_colour != 0 {
            self.guard_palette = self.guard_colour;
        }
        self.skill = if parked.skill < SKILL_COUNT { parked.skill } else { DEFAULT_SKILL };
        if self.actor.lies_dead() {
            self.actor.life = 1;
            self.opponent_health.points = 0;
        } else {
            self.actor.life = ALIVE;
            (self.shaken_timer, self.recovery_timer, self.noise) = (0, 0, false);
            self.opponent_health.fill(self.facts().guard_hit_points + Skill::of(self.skill).bonus_hit_points);
        }
        (self.actor.drift, self.actor.fall_speed, self.actor.activity) = (0, 0, Activity::Moving);
        self.store_actor();
    }

    pub(super) fn drop_fallen_opponent(&mut self) {
        if self.opponent.is_present() && self.opponent.y >= BELOW_ROOM {
            self.drop_opponent();
        }
    }

    #[inline(never)]
    fn drop_opponent(&mut self) {
        self.act_as_opponent();
        if self.actor.kind == Kind::Shadow {
            if self.actor.activity == Activity::Falling {
                self.remove_actor();
                self.store_actor();
            }
        } else if !self.skeleton_survives_fall() {
            self.celebrate_victory();
            self.level.erase_guard(self.shown_room);
            self.dismiss_opponent();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_frame_reaches_a_side_from_mid_room() {
        let mut state = State::BLANK;
        for frame in 0..=u8::MAX {
            for facing in [Facing::Left, Facing::Right] {
                for x in MID_ROOM_X {
                    state.actor = Character { frame, facing, x, y: 100, ..state.actor };
                    assert_eq!(state.edge_passed(), None);
                }
            }
        }
    }
}
