//! The order of everything in a tick.

use crate::{Flash, Input, Kind, Outcome, Sound, State, frame::DEFLECTED};

const LONGEST_FLOAT: u8 = 225;

impl State {
    /// Plays one tick. If its outcome [needs a level](Outcome::needs_level), call
    /// [`Self::start_level`] before the next.
    pub fn tick(&mut self, input: Input) -> Outcome {
        if !self.outcome.ends_game() {
            self.outcome = Outcome::Playing;
            self.run_phases(input);
        }
        self.outcome
    }

    fn run_phases(&mut self, input: Input) {
        self.sounds.cues.truncate(0);
        (self.sounds.stop, self.sounds.beep) = (false, false);
        (self.hero_health.change, self.opponent_health.change) = (0, 0);
        if self.telling.waits {
            self.jukebox.pass(2 * self.tick_sixtieths());
        }
        self.run_timers();
        if self.slabs.length() != 0 {
            self.move_slabs();
        }
        self.step_animations();
        self.wake_skeleton();
        self.sight = self.line_of_sight();
        self.take_hero_turn(input);
        if self.outcome != Outcome::Playing {
            return;
        }
        let opponent_has_turn = self.opponent.is_present();
        if opponent_has_turn {
            self.take_opponent_turn();
        }
        self.settle_blows(opponent_has_turn);
        let fell_out = self.leave_room();
        if self.wanted_room != 0 && self.wanted_room != self.shown_room {
            self.enter_room();
            if self.outcome == Outcome::Won {
                return;
            }
        }
        self.drop_fallen_opponent();
        self.take_doorless_exit(fell_out);
        self.run_clock();
        if self.outcome != Outcome::Playing {
            return;
        }
        if self.next_level == self.level_number || self.playing().is_some() {
            self.present();
        } else {
            self.change_level();
        }
    }

    /// The sound that play may have to wait for.
    pub(super) fn playing(&self) -> Option<Sound> {
        self.jukebox.playing().filter(|_| !self.sounds.stop)
    }

    fn run_timers(&mut self) {
        self.union_counter = match self.union_counter {
            1 => -1,
            counter @ 2.. => counter - 1,
            counter => counter,
        };
        self.vizier_wait = self.vizier_wait.saturating_sub(1);
        self.revive_timer = self.revive_timer.saturating_sub(1);
        self.float_counter = match self.float_counter {
            counter @ 1..LONGEST_FLOAT if !self.telling.waits || self.playing().is_some() => counter + 1,
            _ => 0,
        };
        self.wait_for_mouse();
    }

    fn take_hero_turn(&mut self, input: Input) {
        self.act_as_hero();
        self.refoot();
        self.share_death();
        self.wanted_room = 0;
        self.notice_death();
        self.grab_delay = self.grab_delay.saturating_sub(1);
        self.obey(input);
        if self.telling.is_demo {
            self.control_demo_hero();
        } else {
            self.control_hero(input.keys);
        }
        if !self.actor.is_alive() && self.actor.lies_dead() {
            self.count_death();
        }
        if !self.actor.is_alive() && self.upside_down {
            (self.upside_down, self.flip_wanted) = (false, true);
        }
        if self.outcome == Outcome::Playing && self.actor.room != 0 {
            self.move_hero();
        }
        self.store_actor();
    }

    fn move_hero(&mut self) {
        self.advance();
        self.apply_gravity();
        self.refoot();
        self.measure();
        self.run_into_opponent();
        self.meet_walls();
        self.be_shoved_by_gate();
        self.test_support();
        self.bear_down();
        self.spring_spikes();
        if self.revive_timer == 0 && !self.immortal {
            self.run_onto_spikes();
            self.chomp_hero();
        }
        self.release_jolt();
    }

    fn take_opponent_turn(&mut self) {
        self.act_as_opponent();
        self.refoot();
        self.share_death();
        let is_mouse = self.actor.kind == Kind::Mouse;
        if !is_mouse && self.actor.is_alive() && self.opponent_health.points == 0 {
            self.actor.life = 0;
            self.celebrate_victory();
        }
        if self.actor.kind == Kind::Shadow && !self.actor.is_alive() {
            self.remove_actor();
        }
        self.think();
        if !is_mouse {
            self.control();
        }
        if self.actor.room == self.shown_room {
            self.move_opponent();
        }
        self.store_actor();
    }

    fn move_opponent(&mut self) {
        self.advance();
        if !(44..=210).contains(&self.actor.x) {
            return;
        }
        self.apply_gravity();
        self.refoot();
        self.measure();
        self.back_into_wall();
        self.test_support();
        self.bear_down();
        self.spring_spikes();
        self.run_onto_spikes();
        self.chomp_opponent();
    }

    /// Tests the swords, deals the wounds, and applies the tick's changes of hit points.
    fn settle_blows(&mut self, opponent_had_turn: bool) {
        let hits_are_tested = self.revive_timer == 0 && !self.hero.is_leaving();
        if hits_are_tested {
            self.test_hits();
        }
        if self.revive_timer == 0 {
            self.deal_wounds();
        }
        if self.hero.frame == DEFLECTED || self.opponent.frame == DEFLECTED {
            self.cue(Sound::BladesClash);
        }
        // Without the hit test, the original still has the wrong record in hand after an opponent's turn.
        if self.opponent_health.change != 0
            && self.is_bound_to_shadow()
            && (hits_are_tested || !opponent_had_turn)
        {
            self.hero_health.change = self.opponent_health.change;
        }
        if self.immortal {
            self.hero_health.change = self.hero_health.change.max(0);
        }
        self.hero_health.apply_change();
        self.opponent_health.apply_change();
    }

    /// What the original's drawing does to the state.
    fn present(&mut self) {
        self.redraw();
        self.shadow_born = false;
        let characters_are_drawn = !(self.entry_frame && self.scenery_hidden);
        if self.mirror_crossed && characters_are_drawn {
            self.free_shadow_from_mirror();
        }
        if self.union_counter == 2 && self.hero.room == self.shown_room {
            self.cue(Sound::TuneLevelDone);
        }
        self.run_message();
        if self.telling.waits {
            self.jukebox.follow(&self.sounds);
        }
        self.flash = if self.flash_ticks != 0 {
            self.flash_ticks -= 1;
            self.flash_colour
        } else if self.hero_health.change < 0 {
            Flash::BrightRed
        } else {
            Flash::None
        };
    }

    /// Makes at most one full redraw. A flip that loses to another cause waits for the next tick.
    pub(super) fn redraw(&mut self) {
        self.entry_frame = self.redraw_wanted || self.flip_wanted;
        if self.entry_frame {
            self.flip_wanted &= self.redraw_wanted;
            self.redraw_wanted = false;
            self.exit_delay = 2;
        }
    }
}
