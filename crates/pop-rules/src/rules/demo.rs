//! The hero of the demo, who plays by himself.

use crate::{Latch, State, stored::Stored};

const HERO_SKILL: u8 = 10;
const GUARD_SKILL: u8 = 11;

impl State {
    /// Chooses the hero's keys and applies them. They stay as he or the guard last left them.
    #[inline(never)]
    pub(super) fn control_demo_hero(&mut self) {
        if self.checkpoint {
            self.pad.clear_arrows();
            (self.pad.action, self.pad.back_held) = (Latch::Spent, false);
            self.pad.press_forward();
        } else if self.actor.armed {
            (self.pad, self.skill) = (Stored::ZERO, HERO_SKILL);
            self.think_armed();
            self.skill = GUARD_SKILL;
        } else if self.script_clock < 254 {
            self.script_clock += 1;
            self.press_scripted_keys();
        }
        self.control();
    }

    fn press_scripted_keys(&mut self) {
        let pad = &mut self.pad;
        match self.script_clock {
            2..=12 | 30..=36 | 48..=64 | 159..=170 | 178..=187 | 193..=204 => pad.press_forward(),
            37..=46 | 115..=127 => {
                pad.press_up();
                pad.press_forward();
            }
            73..=74 | 99 => pad.press_back(),
            128..=135 => pad.press_action(),
            136..=156 => pad.press_up(),
            157 => pad.action_held = false,
            171..=176 => pad.press_down(),
            233.. => {}
            _ => *pad = Stored::ZERO,
        }
    }
}
