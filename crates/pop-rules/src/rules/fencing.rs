//! What the keys do to a character whose sword is drawn.

use crate::{Activity, Kind, Latch, Sequence, Sight, Sound, State, Tile, frame::*};

impl State {
    pub(super) fn draw_sword(&mut self) {
        self.pad.clear_arrows();
        (self.pad.forward, self.pad.action) = (Latch::Spent, Latch::Spent);
        self.actor.armed = true;
        if self.actor.kind == Kind::Hero {
            self.cue(Sound::Unsheathe);
            self.stood_down = false;
        }
        self.start(match self.actor.kind {
            Kind::Hero | Kind::Shadow => Sequence::Unsheathe,
            _ => Sequence::GuardTakeStance,
        });
    }

    pub(super) fn control_sword(&mut self) {
        if self.actor.activity > Activity::Moving {
            return;
        }
        if self.sight == Sight::Clear || self.own_tile() == Tile::LooseFloor {
            match self.gap() {
                ..-4 => return self.start(Sequence::ArmedAboutFace),
                -4..90 => return self.fence(),
                _ => {}
            }
        }
        if !matches!(self.actor.kind, Kind::Hero | Kind::Shadow) {
            return self.fence();
        }
        if self.actor.kind == Kind::Hero {
            self.in_a_fight = false;
        }
        if self.actor.frame == STANCE_3 {
            self.actor.armed = false;
            self.start(Sequence::SheatheSlow);
        }
    }

    fn fence(&mut self) {
        if self.pad.action.is_fresh() {
            if self.try_to_strike() {
                return;
            }
        } else if self.actor.frame == PARRY_CLASH {
            return self.start(Sequence::StepAway);
        }
        if self.pad.down.is_fresh() {
            self.sheathe();
        } else if self.pad.up.is_fresh() {
            self.parry();
        } else if self.pad.forward.is_fresh() {
            self.step_in();
        } else if self.pad.back.is_fresh() {
            self.step_away();
        }
    }

    fn try_to_strike(&mut self) -> bool {
        let is_hero = self.actor.kind == Kind::Hero;
        if is_hero {
            self.threat_timer = 15;
        }
        let sequence = match self.actor.frame {
            PARRY | PARRY_CLASH => Sequence::Riposte,
            RECOVER_3 | STEP_IN_3 | STANCE_1 | STANCE_2 | STANCE_3 if is_hero => Sequence::HeroThrust,
            RECOVER_3 | STEP_IN_3 | STANCE_1 | STANCE_2 | STANCE_3 => Sequence::GuardThrust,
            _ => return false,
        };
        self.pad.action = Latch::Spent;
        self.start(sequence);
        true
    }

    fn sheathe(&mut self) {
        if !self.actor.is_in_stance() {
            return;
        }
        self.pad.down = Latch::Spent;
        self.actor.armed = false;
        let sequence = match self.actor.kind {
            Kind::Hero => {
                (self.stood_down, self.recovery_timer, self.in_a_fight) = (true, 9, false);
                Sequence::SheatheQuick
            }
            Kind::Shadow => Sequence::SheatheSlow,
            _ => Sequence::GuardRelax,
        };
        self.start(sequence);
    }

    fn parry(&mut self) {
        if self.actor.frame == DEFLECTED {
            self.pad.up = Latch::Spent;
            return self.start(Sequence::ParryAfterDeflection);
        }
        if !self.actor.is_in_stance() && !matches!(self.actor.frame, STEP_IN_3 | WIND_UP) {
            return;
        }
        let (is_hero, threat) = (self.actor.kind == Kind::Hero, self.other().frame);
        if !is_hero && self.gap() >= 32 {
            return self.step_away();
        }
        if if is_hero { threat == WIND_UP } else { threat != THRUST_2 } {
            return;
        }
        self.pad.up = Latch::Spent;
        self.start(Sequence::Parry);
        if threat == THRUST_3 {
            self.advance();
        }
    }

    fn step_in(&mut self) {
        if self.actor.is_in_stance() {
            self.pad.forward = Latch::Spent;
            self.start(if self.actor.kind == Kind::Hero {
                Sequence::HeroStepIn
            } else {
                Sequence::GuardStepIn
            });
        }
    }

    fn step_away(&mut self) {
        if self.actor.is_in_stance() {
            self.pad.back = Latch::Spent;
            self.start(Sequence::StepAway);
        }
    }
}
