//! Watching the panel or a still. Text goes straight onto those, so a frame in which it does may show part of it.

use beamsmith_game_api::{Reference, Screenful};

use super::witness::colour_numbers;

/// What the card should look like. Places count the screen's pixels, in rows from the top.
pub struct CardWatch {
    /// The whole screen, of which only the card counts.
    colours: Vec<u8>,
    /// Where the card starts, which is the screen's end if there is none.
    start: usize,
    /// Where the part starts that is being drawn, if any is.
    changing: Option<usize>,
    /// The same for anything that has been drawn in this frame.
    changed: Option<usize>,
}

impl CardWatch {
    /// For a machine that drew its first card in this frame.
    pub fn new(reference: &Reference) -> Self {
        let mut watch = Self { colours: Vec::new(), start: 0, changing: None, changed: None };
        watch.finish(reference);
        watch.changed = Some(watch.start);
        watch
    }

    /// Notes that drawing starts, on the card or on the whole screen.
    pub fn begin(&mut self, is_whole_screen: bool) {
        let start = if is_whole_screen { 0 } else { self.start };
        if start < self.colours.len() {
            self.changing = self.changing.into_iter().chain([start]).min();
            self.changed = self.changed.into_iter().chain([start]).min();
        }
    }

    pub fn is_changing(&self) -> bool {
        self.changing.is_some()
    }

    /// Notes that the card is now the reference's. Returns whether the whole screen was being drawn.
    pub fn finish(&mut self, reference: &Reference) -> bool {
        let screen = Screenful { parts: reference.card().into_iter().collect(), ..reference.blank() };
        self.colours = colour_numbers(&screen);
        self.start =
            screen.parts.first().map_or(self.colours.len(), |(card, _)| (card.top * screen.size.0) as usize);
        self.changing.take() == Some(0)
    }

    /// Whether none of this frame can be checked.
    pub fn is_all_changed(&self) -> bool {
        self.changed == Some(0)
    }

    /// How many pixels of a frame are the view's.
    pub fn view_end(&self) -> usize {
        self.changed.map_or(self.start, |changed| changed.min(self.start))
    }

    /// What a frame that has just ended should have shown after the view.
    pub fn wanted<'a>(&'a self, shown: &'a [u8]) -> &'a [u8] {
        &(if self.changed.is_some() { shown } else { &self.colours })[self.view_end()..]
    }

    pub fn frame_ended(&mut self) {
        self.changed = self.changing;
    }
}
