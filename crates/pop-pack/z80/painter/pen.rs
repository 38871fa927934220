//! Collects the display list's pieces, and has them painted layer by layer.

use beamsmith_pop_rules::display::{Blit, Layer, Piece, Set, Sink};

use super::brush::{Brush, NOWHERE, Round};

/// Enough for a row of cells, or for a fight. A longer round is listed again for the layers that did not fit.
const MOST_PIECES: u8 = 32;
const LAYERS: u8 = Layer::Caption as u8;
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
/// Each layer's chain is empty, and so ends at its own head.
const HEADS: [u8; LAYERS as usize] =
    [MOST_PIECES, MOST_PIECES + 1, MOST_PIECES + 2, MOST_PIECES + 3, MOST_PIECES + 4];

/// The one [`Sink`] of the Z80's programs.
pub struct Pen {
    pub brush: Brush,
    /// The round's lowest layer.
    lowest: u8,
    /// The layer whose pieces are painted as they come. Those below it are done, and those above wait.
    open: u8,
    pieces: [Piece; MOST_PIECES as usize],
    /// How many wait.
    count: u8,
    /// The lowest layer with a piece that did not fit, or [`LAYERS`].
    spilled: u8,
    /// The next piece of the same layer after each one, and then the first of each layer.
    links: [u8; (MOST_PIECES + LAYERS) as usize],
    /// For each layer, its last link.
    tails: [u8; LAYERS as usize],
}

impl Sink for Pen {
    #[inline(never)]
    fn add(&mut self, piece: &Piece) {
        let (layer, count) = (piece.layer as u8, self.count);
        if layer == self.open {
            self.brush.paint(piece);
        } else if layer > self.open && layer < LAYERS {
            if count >= MOST_PIECES {
                self.spilled = self.spilled.min(layer);
                return;
            }
            let tail = core::mem::replace(&mut self.tails[usize::from(layer)], count);
            self.links[usize::from(tail)] = count;
            self.count = count + 1;
            self.pieces[usize::from(count)] = *piece;
        }
    }
}

impl Pen {
    pub const NEW: Self = Self {
        brush: Brush::NEW,
        lowest: 0,
        open: 0,
        pieces: [NO_PIECE; _],
        count: 0,
        spilled: LAYERS,
        links: [0; _],
        tails: HEADS,
    };

    /// Starts a round.
    pub fn begin(&mut self, round: Round) {
        self.brush.begin(round);
        self.lowest = match round {
            // A room's underfill is black on black, or a brick that the overfill hides.
            Round::Room => Layer::Back,
            Round::Sprites => Layer::Underfill,
            Round::Captions => Layer::Caption,
        } as u8;
        self.open = self.lowest;
    }

    /// Paints the pieces that wait. False asks for the same list again, since they did not all fit.
    #[inline(never)]
    pub fn finish(&mut self) -> bool {
        let spilled = core::mem::replace(&mut self.spilled, LAYERS);
        if core::mem::take(&mut self.count) != 0 {
            for layer in self.open + 1..LAYERS {
                let mut at = MOST_PIECES + layer;
                let tail = core::mem::replace(&mut self.tails[usize::from(layer)], at);
                while at != tail && layer < spilled {
                    at = self.links[usize::from(at)];
                    self.brush.paint(&self.pieces[usize::from(at)]);
                }
            }
        }
        self.open = if spilled == LAYERS { self.lowest } else { spilled };
        spilled == LAYERS
    }
}
