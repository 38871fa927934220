//! Collects the display list's pieces, and has them painted layer by layer.

use beamsmith_pop_rules::display::{Blit, Layer, Piece, Set, Sink};

use super::brush::{Brush, NOWHERE, Round};

/// Enough for two cells, or for a fight. A longer round is listed again for each layer.
const MOST_PIECES: u8 = 40;
const EVERY_LAYER: u8 = u8::MAX;
const NO_PIECE: Piece = Piece {
    x: 0,
    y: 0,
    clip: NOWHERE,
    set: Set::Scenery,
    image: 0,
    blit: Blit::Cut,
    detail: 0,
    layer: Layer::Underfill,
    mirrored: false,
};

/// The one [`Sink`] of the Z80's programs.
pub struct Pen {
    pub brush: Brush,
    pieces: [Piece; MOST_PIECES as usize],
    /// How many were listed, or one more than fit.
    count: u8,
    /// The layer whose pieces are painted as they come, or [`EVERY_LAYER`] to collect them all.
    wanted: u8,
}

impl Sink for Pen {
    #[inline(never)]
    fn add(&mut self, piece: &Piece) {
        if self.wanted != EVERY_LAYER {
            if piece.layer as u8 == self.wanted {
                self.brush.paint(piece);
            }
        } else if self.count < MOST_PIECES {
            self.pieces[usize::from(self.count)] = *piece;
            self.count += 1;
        } else {
            self.count = MOST_PIECES + 1;
        }
    }
}

impl Pen {
    pub const NEW: Self = Self { brush: Brush::NEW, pieces: [NO_PIECE; _], count: 0, wanted: EVERY_LAYER };

    /// Starts a round. Captions are then painted as they are listed.
    pub fn begin(&mut self, round: Round) {
        self.brush.begin(round);
        self.wanted = if round == Round::Captions { Layer::Caption as u8 } else { EVERY_LAYER };
    }

    /// Paints what has been listed. False asks for the same list again.
    #[inline(never)]
    pub fn finish(&mut self) -> bool {
        let count = core::mem::take(&mut self.count);
        if count > MOST_PIECES || self.wanted < Layer::Front as u8 {
            self.wanted = self.wanted.wrapping_add(1);
            return false;
        }
        self.wanted = EVERY_LAYER;
        let mut layer = 0;
        while layer != EVERY_LAYER {
            let mut next = EVERY_LAYER;
            for index in 0..count {
                let own = self.pieces[usize::from(index)].layer as u8;
                if own == layer {
                    self.brush.paint(&self.pieces[usize::from(index)]);
                } else if own > layer && own < next {
                    next = own;
                }
            }
            layer = next;
        }
        true
    }
}
