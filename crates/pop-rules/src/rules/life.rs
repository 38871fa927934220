//! The hero's death and revival, the clock, and the text line that can end the game.

use super::story::level;
use crate::{ALIVE, Kind, Outcome, Sequence, Sound, State, Text, frame::DEAD, state::Jolt};

pub(super) const TICKS_A_MINUTE: u16 = 719;
const TICKS_A_SECOND: u16 = 12;

// The last three values of a dead hero's life counter.
const TUNE_DUE: i8 = 6;
pub(super) const PROMPT_DUE: i8 = 7;

impl State {
    pub(super) fn notice_death(&mut self) {
        if !self.actor.is_alive() {
            return;
        }
        if self.actor.room == 0 {
            if self.immortal && self.stand_in_next_room(self.shown_room, 1) {
                return;
            }
            self.hero_health.kill();
            (self.actor.life, self.actor.frame) = (0, DEAD);
            self.message.erase();
        } else if self.hero_health.points == 0 {
            self.actor.life = 0;
        }
    }

    pub(super) fn count_death(&mut self) {
        if self.revive_timer != 0 {
            self.revive();
        }
        self.time_wanted = false;
        let is_story_level = !matches!(self.level_number, level::DEMO | level::QUIZ);
        match self.actor.life {
            _ if self.playing().is_some_and(|sound| sound != Sound::GateRising) => return,
            PROMPT_DUE if self.playing().is_some() => return,
            0..TUNE_DUE => {}
            TUNE_DUE if !is_story_level => {}
            TUNE_DUE if self.opponent.kind == Kind::Shadow => self.cue(Sound::TuneShadow),
            TUNE_DUE if self.in_a_fight => self.cue(Sound::TuneDeathBySword),
            TUNE_DUE => self.cue(Sound::TuneDeath),
            PROMPT_DUE if self.minutes == 0 => self.outcome = Outcome::TimeUp,
            PROMPT_DUE => {
                let (text, timer) = if is_story_level { (Text::PressButton, 288) } else { (Text::None, 36) };
                self.message.show(text, 0);
                (self.message.timer, self.message.ends_game) = (timer, true);
            }
            _ => return,
        }
        self.actor.life += 1;
    }

    fn revive(&mut self) {
        self.sounds.stop = true;
        self.hero_health.change = self.hero_health.maximum as i8;
        self.actor.x = self.actor.x.wrapping_add(8);
        self.play(Sequence::Idle);
        self.refoot();
        self.upside_down = false;
        self.bring_to_life();
        self.plunge_into_level();
    }

    /// Puts the hero on his feet and advances the sequence that he has been given.
    pub(super) fn bring_to_life(&mut self) {
        self.actor.settle();
        (self.actor.life, self.actor.armed, self.actor.drift) = (ALIVE, false, 0);
        (self.screaming, self.jolt, self.float_counter) = (false, Jolt::None, 0);
        (self.stood_down, self.dropped_out) = (false, false);
        self.advance();
    }

    pub(super) fn run_clock(&mut self) {
        let is_timed = self.level_number < level::VIZIER
            || (self.level_number == level::VIZIER && self.exit_progress == 0);
        if is_timed && self.hero.is_alive() && self.minutes != 0 {
            self.minute_ticks = self.minute_ticks.saturating_sub(1);
            if self.minute_ticks == 0 {
                self.minute_ticks = TICKS_A_MINUTE;
                self.minutes -= 1;
                self.time_wanted |= self.minutes != 0 && (self.minutes < 5 || self.minutes.is_multiple_of(5));
            } else if self.minutes == 1 && self.minute_ticks.is_multiple_of(TICKS_A_SECOND) {
                self.time_wanted = true;
                self.message.erase();
            }
        }
        if self.time_wanted && self.message.timer == 0 {
            self.show_time();
        }
        if self.minutes == 0 && self.level_number < level::VIZIER {
            self.outcome = Outcome::TimeUp;
        }
    }

    #[inline(never)]
    fn show_time(&mut self) {
        self.time_wanted = false;
        match self.minutes {
            0 => self.message.show(Text::TimeExpired, 0),
            1 => {
                let seconds = self.minute_ticks.wrapping_add(1) / TICKS_A_SECOND;
                self.message.show(Text::SecondsLeft, seconds);
                if seconds == 1 {
                    self.message.timer = TICKS_A_SECOND;
                }
            }
            minutes => self.message.show(Text::MinutesLeft, minutes),
        }
    }

    pub(super) fn run_message(&mut self) {
        match self.message.timer {
            0 => {}
            1 if self.message.ends_game => self.outcome = Outcome::Abandoned,
            1 => self.message.erase(),
            _ => {
                self.message.timer -= 1;
                if self.message.blink_phase() == Some(3) {
                    self.sounds.beep = true;
                }
            }
        }
    }
}
