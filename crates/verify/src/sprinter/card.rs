//! Watching the panel or a still. Text goes straight onto those, so a frame in which it does may show part of it.

use beamsmith_art::Picture;
use beamsmith_game_api::{Call, Game, Reference, Screenful};

/// What has been written on the card, and when.
pub struct CardWatch<'a> {
    /// It has had the calls that bear on the card as they were made, which in a scene is before the other has.
    reference: Reference<'a>,
    /// The row from which the screen is being written on.
    changing: Option<u32>,
    /// The same for anything that has been written in this frame.
    pub changed: Option<u32>,
}

impl<'a> CardWatch<'a> {
    /// For a machine that drew its first card in this frame.
    pub fn new(game: &'a Game) -> Self {
        Self {
            reference: Reference::new(game),
            changing: None,
            changed: game.display.panel.map(|panel| panel.top),
        }
    }

    /// Follows a call, and returns the screen if the call starts one afresh. Any other call than one of text ends the
    /// writing, which the `expected` pictures must then have.
    pub fn call<'p>(
        &mut self,
        call: &Call,
        expected: impl Iterator<Item = &'p mut Picture>,
    ) -> Option<Screenful> {
        match call {
            Call::TextColours { .. } => {}
            Call::Print { .. } | Call::ClearLine(_) | Call::HideLine(_) => {
                self.changing = self.changing.or_else(|| self.reference.card().map(|(window, _)| window.top));
                self.changed = self.changed.into_iter().chain(self.changing).min();
            }
            _ => {
                // A card is as wide as the screen, and reaches its bottom.
                if let Some((window, card)) = self.changing.take().and_then(|_| self.reference.card()) {
                    let start = (window.top * window.width) as usize;
                    expected.for_each(|picture| picture.pixels_mut()[start..].copy_from_slice(card.pixels()));
                }
            }
        }
        if *call == Call::ShowPicture { None } else { self.reference.call(call) }
    }

    pub fn frame_ended(&mut self) {
        self.changed = self.changing;
    }
}
