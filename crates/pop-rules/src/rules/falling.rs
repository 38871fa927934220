//! Gravity, losing one's footing, catching ledges and landing.

use crate::{
    Activity, COLUMNS, Kind, Place, ROWS, Sequence, Sound, State, Tile, frame::*, geometry::floor_of,
};

/// From this speed a landing hurts, and a wall no longer stops a fall.
pub(super) const HARD_SPEED: i8 = 22;
const SCREAM_SPEED: i8 = 31;
const TOO_FAST_TO_CATCH: i8 = 32;
/// The greatest speed, at which a landing kills.
const TOP_SPEED: i8 = 33;
const FLOATING_SPEED: i8 = 4;

impl State {
    pub(super) fn apply_gravity(&mut self) {
        let actor = &mut self.actor;
        if actor.activity == Activity::Falling {
            actor.fall_speed = match self.float_counter {
                0 => actor.fall_speed.min(TOP_SPEED - 3) + 3,
                _ => actor.fall_speed.min(FLOATING_SPEED - 1) + 1,
            };
            actor.move_forward(actor.drift.into());
        }
        actor.y = actor.y.wrapping_add_signed(actor.fall_speed);
    }

    pub(super) fn test_support(&mut self) {
        match (self.actor.activity, self.actor.frame) {
            (Activity::Locked | Activity::HangingFlat, CROUCH) => self.test_footing(),
            (Activity::Dropping, FALL_1..=FALL_4) => self.try_to_catch_ledge(),
            (Activity::Falling, _) => self.descend(),
            (Activity::Locked | Activity::HangingFlat | Activity::Dropping | Activity::Hanging, _) => {}
            _ => self.test_footing(),
        }
    }

    fn test_footing(&mut self) {
        if self.loaded_needs_floor && !self.tile_underfoot().is_floor() && !self.step_on_hidden_bridge() {
            self.lose_footing();
        }
    }

    /// The actor's own tile, once it has been ejected from any wall.
    fn tile_underfoot(&mut self) -> Tile {
        let tile = self.own_tile();
        if tile != Tile::Wall {
            return tile;
        }
        self.eject();
        self.own_tile()
    }

    fn eject(&mut self) {
        let edge = self.edge_distance();
        let backwards = edge >= 8 || self.front_tile() == Tile::Wall;
        self.actor.move_forward(if backwards { 6 - edge } else { edge + 4 });
        self.refoot();
    }

    fn lose_footing(&mut self) {
        let frame = self.actor.frame;
        self.actor.armed = false;
        self.change_row(1);
        let sequence = match frame {
            RUN_7 => Sequence::DropNudged,
            LEAP_11 => Sequence::DropAfterStandingLeap,
            RUN_LEAP_11 => Sequence::DropAfterRunningLeap,
            LET_GO_1..=LET_GO_5 => {
                self.actor.move_forward(5);
                self.refoot();
                Sequence::DropNudged
            }
            PARRY..=COLLAPSE_1 => {
                let is_past_corner = self.actor.row == ROWS as i8 && self.actor.column == COLUMNS as i8;
                if self.actor.kind == Kind::Guard && is_past_corner {
                    return self.remove_actor();
                }
                self.drop_out_of_fight()
            }
            _ => Sequence::Drop,
        };
        self.play(sequence);
        self.refoot();
        if self.own_tile() == Tile::Wall {
            self.eject();
        } else if self.front_tile() == Tile::Wall {
            if frame == RUN_LEAP_11 && self.edge_distance() < 6 {
                self.play(Sequence::DropAlongWall);
            } else {
                self.actor.move_back(1);
            }
            self.refoot();
        }
    }

    fn drop_out_of_fight(&mut self) -> Sequence {
        let is_guard = self.actor.kind == Kind::Guard;
        if is_guard && self.actor.drift >= 0 {
            self.dropped_out = false;
            return Sequence::GuardDropForward;
        }
        if self.actor.faces_left() && self.edge_distance() <= 7 {
            self.actor.move_back(5);
        }
        if is_guard {
            return Sequence::GuardDropBackward;
        }
        self.dropped_out = true;
        Sequence::DropBackward
    }

    fn descend(&mut self) {
        if self.actor.fall_speed >= SCREAM_SPEED && !self.screaming {
            self.screaming = true;
            self.cue(Sound::Scream);
        }
        // Unsigned, as in the original, so the floor of row -1 is never reached.
        if u16::from(self.actor.y) < floor_of(self.actor.row) as u16 {
            self.try_to_catch_ledge();
        } else if self.tile_underfoot().is_floor() {
            self.land();
        } else {
            self.actor.row = self.actor.row.wrapping_add(1);
        }
    }

    fn try_to_catch_ledge(&mut self) {
        let is_in_reach = u16::from(self.actor.y) + 25 >= floor_of(self.actor.row) as u16;
        let is_able = self.actor.is_alive() && self.actor.fall_speed < TOO_FAST_TO_CATCH;
        if !(self.pad.action_held && is_able && is_in_reach) {
            return;
        }
        let x = self.actor.x;
        self.actor.move_back(8);
        self.refoot();
        if !self.can_catch(1, -1) {
            // The column stays shifted until the next re-footing.
            self.actor.x = x;
            return;
        }
        self.actor.move_forward(self.edge_distance());
        self.actor.settle();
        self.play(Sequence::CatchLedge);
        self.grab_delay = 12;
        self.screaming = false;
        self.cue(Sound::LedgeCatch);
    }

    fn land(&mut self) {
        self.screaming = false;
        self.actor.put_on_floor();
        let own = self.own_place();
        if self.level.tile(own) == Tile::Spikes {
            return self.land_near_spikes(own);
        }
        if !self.front_tile().is_floor() && self.edge_distance() < 3 {
            self.actor.move_back(3);
        }
        self.wake_chompers();
        if self.actor.is_alive() && self.edge_distance() >= 12 {
            self.land_near_spikes(self.place_near(-1, 0));
        } else {
            self.take_impact(self.actor.is_alive());
        }
    }

    /// Even a corpse lands as the living do when it comes down on harmless spikes.
    fn land_near_spikes(&mut self, place: Place) {
        if self.spikes_are_harmful(place) && !self.actor_is_immortal() {
            self.impale(place);
        } else {
            self.take_impact(true);
        }
    }

    fn take_impact(&mut self, is_alive: bool) {
        let (speed, kind) = (self.actor.fall_speed, self.actor.kind);
        let is_light = speed < HARD_SPEED || (kind == Kind::Shadow && speed < TOP_SPEED);
        let sequence = if is_alive && (is_light || self.actor_is_immortal()) {
            if kind == Kind::Hero {
                self.cue_noise(Sound::LightLanding);
            }
            self.actor.armed |= !matches!(kind, Kind::Hero | Kind::Shadow);
            if self.actor.armed { Sequence::LandArmed } else { Sequence::LandLight }
        } else if is_alive && speed < TOP_SPEED && kind != Kind::Guard && !self.actor_health().wound() {
            self.cue_noise(Sound::HeavyLanding);
            Sequence::LandHeavy
        } else {
            self.actor_health().kill();
            self.cue(Sound::FatalLanding);
            Sequence::LandFatal
        };
        self.play(sequence);
        self.actor.fall_speed = 0;
    }
}
