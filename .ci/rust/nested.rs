//! A hook that comes of a handler's own call must wait until that handler has returned. It also spawns an object,
//! and panics at its last line if all is well.
#![no_std]

use beamsmith::{Actor, Hooks, Kind, kit};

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
        if self.pictures == 7 {
            let actor = Actor::spawn(Kind::ALL[0], 40, 16).unwrap();
            actor.move_to(42, 17);
            assert!(Actor::all(Kind::ALL[0]).any(|other| other == actor && other.x() == 42));
            actor.remove();
            finish(actor);
        }
    }

    fn on_hurt(&mut self) {
        self.hurts += 1;
    }
}

#[rustfmt::skip]
fn finish(actor: Actor) { assert!(actor.is_there()) }
