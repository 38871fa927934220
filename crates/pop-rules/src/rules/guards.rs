//! Sight, and the mind that chooses an opponent's keys.

use core::mem;

use super::{
    hits::{OUT_OF_REACH, TOO_CLOSE},
    story::level,
};
use crate::{
    Activity, Kind, Place, Sight, Skill, State, Tile,
    frame::*,
    geometry::{TILE_WIDTH, base_of, column_of},
    stored::Stored,
};

/// A gate lower than this obstructs the way to the hero.
const GATE_HEADROOM: u8 = 112;
/// From this gap on, a guard closes in without a roll.
const DISTANT: i16 = 35;

impl State {
    pub(super) fn line_of_sight(&self) -> Sight {
        let (hero, opponent) = (&self.hero, &self.opponent);
        let watches = match opponent.kind {
            Kind::Mouse => false,
            Kind::Shadow => self.level_number == level::UNION,
            _ => true,
        };
        let can_look = opponent.is_present() && watches && opponent.is_alive();
        if !can_look
            || !hero.is_alive()
            || hero.is_leaving()
            || hero.room != opponent.room
            || hero.row != opponent.row
        {
            return Sight::None;
        }
        self.sight_along_row()
    }

    #[inline(never)]
    fn sight_along_row(&self) -> Sight {
        let (hero, opponent) = (&self.hero, &self.opponent);
        // The walk is by points, which differs from one by columns far off screen.
        let (one, other) = (base_of(hero.column), base_of(opponent.column));
        let (mut point, mut last) = (i16::from(one.min(other)) + 7, i16::from(one.max(other)) + 7);
        let place_at = |point| self.level.locate(hero.room, column_of(point), hero.row);
        let step = i16::from(TILE_WIDTH);
        if self.level.tile(place_at(point)) == Tile::Chomper {
            point += step;
        }
        if self.level.tile(place_at(last)) == Tile::Gate {
            last -= step;
        }
        let mut sight = Sight::Clear;
        while point <= last && sight != Sight::None {
            sight = sight.min(self.sight_past(place_at(point)));
            point += step;
        }
        sight
    }

    fn sight_past(&self, place: Place) -> Sight {
        match self.level.tile(place) {
            Tile::Wall | Tile::Panel | Tile::PanelWithFloor => Sight::None,
            Tile::LooseFloor | Tile::Chomper => Sight::Obstructed,
            Tile::Gate if self.level.value(place) < GATE_HEADROOM => Sight::Obstructed,
            tile if tile.is_floor() => Sight::Clear,
            _ => Sight::Obstructed,
        }
    }

    /// Chooses the opponent's keys. It runs for the dead too, and makes its random draws all the same.
    pub(super) fn think(&mut self) {
        self.pad = Stored::ZERO;
        self.shaken_timer = self.shaken_timer.saturating_sub(1);
        self.threat_timer = self.threat_timer.saturating_sub(1);
        self.recovery_timer = self.recovery_timer.saturating_sub(1);
        self.actor.armed |= self.actor.kind == Kind::Skeleton;
        match self.actor.kind {
            Kind::Mouse => self.think_as_mouse(),
            Kind::Shadow => self.think_as_shadow(),
            _ if self.actor.armed => self.think_armed(),
            _ => self.think_at_ease(),
        }
    }

    pub(super) fn press_keys_to_draw_sword(&mut self) {
        self.pad.press_down();
        self.pad.press_forward();
    }

    fn think_at_ease(&mut self) {
        if !self.hero.is_alive() {
            return;
        }
        let gap = self.gap();
        let is_at_his_back = self.hero.row == self.actor.row && (-8..0).contains(&gap);
        if !is_at_his_back {
            if mem::take(&mut self.noise) && gap < -4 {
                self.pad.press_down();
            }
            if gap < 0 {
                return;
            }
        }
        if self.sight != Sight::None && (self.level_number != level::VIZIER || self.vizier_wait == 0) {
            self.press_keys_to_draw_sword();
        }
    }

    /// The hero of the demo thinks like this too, and the guard is then the hero of these rules.
    pub(super) fn think_armed(&mut self) {
        if self.actor.frame == AT_EASE || self.actor.frame < PARRY {
            return;
        }
        match self.sight {
            Sight::Clear => self.engage(),
            Sight::None if self.dropped_out => self.consider_following_down(),
            Sight::None if self.actor.kind != Kind::Skeleton => {
                self.pad.press_down();
                self.pad.press_back();
            }
            _ => {}
        }
    }

    fn consider_following_down(&mut self) {
        if self.other().is_hanging() {
            return;
        }
        let front = self.place_near(1, 0);
        let (tile, below) = (self.level.tile(front), self.level.tile(self.level.beside(front, 0, 1)));
        let is_safe_drop = below.is_floor()
            && !below.is_barrier()
            && !matches!(below, Tile::Spikes | Tile::LooseFloor)
            && self.other().row == self.actor.row.wrapping_add(1);
        if !tile.is_barrier() && (tile.is_floor() || is_safe_drop) {
            self.pad.press_forward();
        } else {
            self.dropped_out = false;
            self.pad.press_back();
        }
    }

    fn engage(&mut self) {
        let hero = self.other();
        let is_landing = matches!(hero.frame, FALL_1..=RISE_8) && hero.activity == Activity::Locked;
        match self.gap() {
            ..TOO_CLOSE if hero.facing == self.actor.facing => self.pad.press_back(),
            ..TOO_CLOSE => self.pad.press_forward(),
            _ if is_landing => {}
            TOO_CLOSE..OUT_OF_REACH if hero.armed => self.exchange_blows(),
            OUT_OF_REACH..DISTANT if hero.armed => {
                if (self.skill == 0 || self.threat_timer == 0) && self.roll(Skill::of(self.skill).advance) {
                    self.pad.press_forward();
                }
            }
            _ if self.recovery_timer != 0 => {}
            TOO_CLOSE..OUT_OF_REACH => self.pad.press_action(),
            OUT_OF_REACH..DISTANT => self.pad.press_forward(),
            gap => self.close_in(gap),
        }
    }

    fn close_in(&mut self, gap: i16) {
        let is_oncoming = self.other().facing != self.actor.facing;
        let striking_gap = match self.other().frame {
            RUN_1..=RUN_8 if is_oncoming => 40,
            RUN_LEAP_1..=RUN_LEAP_10 if is_oncoming => 50,
            _ if self.front_tile().is_floor() || self.tile_near(2, 0).is_floor() => {
                return self.pad.press_forward();
            }
            _ => return self.pad.press_back(),
        };
        if gap < striking_gap {
            self.pad.press_action();
        }
    }

    fn exchange_blows(&mut self) {
        let skill = Skill::of(self.skill);
        let parry = if self.shaken_timer != 0 { skill.parry_when_shaken } else { skill.parry };
        if matches!(self.other().frame, THRUST_2 | THRUST_3 | RIPOSTE) && self.roll(parry) {
            self.pad.press_up();
        }
        let strike =
            if matches!(self.actor.frame, PARRY | PARRY_CLASH) { skill.counter_strike } else { skill.strike };
        if self.recovery_timer == 0
            && !matches!(self.other().frame, THRUST_1 | PARRY_START)
            && self.roll(strike)
        {
            self.pad.press_action();
        }
    }

    fn roll(&mut self, chance: u8) -> bool {
        chance > self.draw() as u8
    }
}
