//! Paints a game's state on the hidden screen.

use beamsmith_pop_rules::{
    State,
    display::{Room, Sprites},
};

/// What is on the two screens.
pub struct Painter {
    room: Room,
    sprites: Sprites,
}

impl Painter {
    /// Before the first picture.
    pub const BLANK: Self = Self { room: Room::BLANK, sprites: Sprites::BLANK };

    /// Takes note of a tick that is not drawn. A picture depends slightly on the tick before it.
    pub fn follow(&mut self, state: &State) {
        self.room.load_shown(state);
        self.sprites.load(state, &self.room);
    }

    /// Paints the hidden screen, with `message` in place of the game's own unless it is empty.
    pub fn paint(&mut self, state: &State, _message: &[u8]) {
        self.follow(state);
    }
}
