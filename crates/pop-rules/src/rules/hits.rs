//! Thrusts that land, and the wounds that they deal.

use crate::{Activity, Character, Kind, Sequence, Skill, Sound, State, Tile, frame::*, geometry::base_of};

/// A thrust reaches no gap of this or more.
pub(super) const OUT_OF_REACH: i16 = 29;
/// A thrust goes past an armed defender who is nearer than this.
pub(super) const TOO_CLOSE: i16 = 12;
const TOO_CLOSE_WHEN_SHEATHED: i16 = 8;

fn is_thrusting(attacker: &Character, defender: &Character) -> bool {
    matches!(attacker.frame, THRUST_3 | THRUST_4) && attacker.armed && attacker.row == defender.row
}

impl State {
    /// Tests the opponent's thrust and then the hero's, whether or not anyone is present or alive.
    pub(super) fn test_hits(&mut self) {
        if is_thrusting(&self.opponent, &self.hero) {
            self.act_as_opponent();
            self.thrust();
        }
        if is_thrusting(&self.hero, &self.opponent) {
            self.act_as_hero();
            self.thrust();
        }
    }

    fn thrust(&mut self) {
        let gap = self.gap();
        let cannot_be_hit = self.immortal && self.actor_is_opponent;
        let defender = if self.actor_is_opponent { &mut self.hero } else { &mut self.opponent };
        if (0..OUT_OF_REACH).contains(&gap) && matches!(defender.frame, PARRY | PARRY_CLASH) {
            defender.frame = PARRY_CLASH;
            if self.actor.kind != Kind::Hero {
                self.shaken_timer = 4;
            }
            self.play(Sequence::Deflected);
            return self.store_actor();
        }
        if self.actor.frame != THRUST_4 {
            return;
        }
        let nearest = if defender.armed { TOO_CLOSE } else { TOO_CLOSE_WHEN_SHEATHED };
        if (nearest..OUT_OF_REACH).contains(&gap) && !cannot_be_hit {
            defender.activity = Activity::Struck;
        }
        if self.actor.is_present() && defender.frame != PARRY_CLASH && defender.activity != Activity::Struck {
            self.cue(Sound::BladeSwish);
        }
    }

    /// When both are struck, the hero is spared.
    pub(super) fn deal_wounds(&mut self) {
        if self.opponent.activity == Activity::Struck {
            if self.hero.activity == Activity::Struck {
                self.hero.activity = Activity::Moving;
            }
            self.act_as_opponent();
            self.be_wounded();
            self.recovery_timer = Skill::of(self.skill).recovery_ticks;
        } else if self.hero.activity == Activity::Struck {
            self.act_as_hero();
            self.be_wounded();
        }
    }

    fn be_wounded(&mut self) {
        if !self.actor.is_alive() {
            return;
        }
        if !self.actor.armed || (self.actor.kind != Kind::Skeleton && self.actor_health().wound()) {
            self.actor_health().kill();
            self.die_by_sword();
        } else {
            self.start(Sequence::Wounded);
            self.actor.settle();
        }
        self.cue(if self.actor.kind == Kind::Hero { Sound::HeroWounded } else { Sound::OpponentWounded });
        self.advance();
        self.store_actor();
    }

    fn die_by_sword(&mut self) {
        // The frame loaded last is normally the opponent's, even when the victim is the hero.
        let edge = self.edge_distance();
        let behind = self.place_near(-1, 0);
        if self.level.tile(behind) == Tile::Empty && edge >= 4 {
            self.actor.move_forward(edge - 20);
            self.refoot();
            self.actor.row = self.actor.row.wrapping_add(1);
            return self.start(Sequence::DropBackward);
        }
        self.start(Sequence::DieSword);
        self.actor.settle();
        let gate = if self.level.tile(behind) == Tile::Gate { behind } else { self.own_place() };
        if self.actor.kind != Kind::Hero && self.actor.faces_left() && self.level.tile(gate) == Tile::Gate {
            self.actor.x = base_of(gate.column() as i8).wrapping_sub(3);
        }
    }
}
