//! The host's painter: display lists to RGB pictures.

mod canvas;
pub mod font;
mod graphics;

use beamsmith_art::Picture;
use beamsmith_pop_rules::{
    State,
    display::{self, Room, Sprites, Status},
};

pub use self::{
    canvas::{Canvas, FLAME_ORANGE, List},
    graphics::{Graphics, flame_tint, opponent_art, tile_art},
};
use crate::{DataError, GameData};

/// Draws a game, tick after tick.
#[derive(Debug)]
pub struct Painter<'data> {
    data: &'data GameData,
    graphics: Option<Graphics>,
    room: Room,
    sprites: Sprites,
}

impl<'data> Painter<'data> {
    /// A painter that reads each level's images when it first draws that level.
    pub fn new(data: &'data GameData) -> Self {
        Self { data, graphics: None, room: Room::BLANK, sprites: Sprites::BLANK }
    }

    /// Takes note of a tick that is not drawn. A picture depends slightly on the tick before it.
    pub fn follow(&mut self, state: &State) {
        self.room.load_shown(state);
        self.sprites.load(state, &self.room);
    }

    /// The screen at the end of a tick, or the closing screen if that tick ended the game.
    pub fn paint(&mut self, state: &State) -> Result<Picture, DataError> {
        self.follow(state);
        Ok(self.repaint(state, None)?.into_picture())
    }

    /// The screen of the tick that was last followed, with any `message` in place of the game's.
    pub fn repaint(&mut self, state: &State, message: Option<&str>) -> Result<Canvas, DataError> {
        let graphics = match &mut self.graphics {
            Some(graphics) if graphics.level_number() == state.level_number => graphics,
            other => other.insert(Graphics::load(self.data, state.level_number)?),
        };
        graphics.set_guard_palette(state.guard_palette);
        let (mut canvas, mut list, mut status) = (Canvas::default(), List::default(), Status::BLANK);
        if state.outcome.ends_game() {
            display::list_closing(state, &graphics.glyph_widths(), &mut list);
        } else {
            self.room.list(display::Area::PLAYFIELD, &mut list);
            canvas.paint(&mut list, graphics, state.shown_room);
            self.sprites.list(state, &self.room, &mut list);
            canvas.paint(&mut list, graphics, state.shown_room);
            if state.upside_down {
                canvas.flip();
            }
            status.load(state);
        }
        if let Some(message) = message {
            status.message = display::Line::EMPTY;
            status.message.push(message.as_bytes());
        }
        status.list(&graphics.glyph_widths(), &mut list);
        canvas.paint(&mut list, graphics, state.shown_room);
        Ok(canvas)
    }
}
