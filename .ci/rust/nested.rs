//! A hook that comes of a handler's own call must wait until that handler has returned.
#![no_std]

use beamsmith::{Hooks, kit};

const PLAYING: u8 = 1;

struct Game {
    pictures: u16,
    hurts: u8,
}

beamsmith::hooks!(Game = Game { pictures: 0, hurts: 0 });

impl Hooks for Game {
    fn on_picture(&mut self) {
        self.pictures += u16::from(kit::game_state() == PLAYING);
        if self.pictures == 5 {
            kit::set_hero_safe(0);
            kit::hurt_hero();
        }
        assert!(self.pictures > 6 || self.hurts == u8::from(self.pictures == 6));
    }

    fn on_hurt(&mut self) {
        self.hurts += 1;
    }
}
