//! Finding places for the levels' packed pieces: every gap that the rest of the game leaves.

use std::cmp::Reverse;

use beamsmith_z80::prelude::*;

use super::claims::Claim;
use super::pieces::{Deliveries, Delivery, Piece};
use super::{anywhere, claim};
use crate::design::Design;
use crate::error::Memory;
use crate::memory::{LOW_SPACE, RENDERER_SPACE};
use crate::runtime::hidden::{self, RUN_BYTES};
use crate::runtime::levels::{self, Source, Step};

/// The packed levels, ready to link.
#[derive(Default)]
pub struct Store {
    /// The directory, and the pieces that the linker places.
    pub claims: Vec<Claim>,
    /// What goes into each screen's hidden lines.
    pub hidden: [Vec<u8>; 2],
}

impl Store {
    /// Each screen can take so many `hidden_runs`.
    pub fn new(design: &Design, pieces: &[Piece], deliveries: &[Deliveries], hidden_runs: usize) -> Self {
        let mut store = Self::default();
        let mut sources = store.hide(design, pieces, hidden_runs);
        // The largest go first, so that the small ones fill the gaps.
        let mut order: Vec<usize> = (0..pieces.len()).filter(|&piece| sources[piece].is_none()).collect();
        order.sort_by_key(|&piece| Reverse(pieces[piece].packed.len()));
        let regions: Vec<Region> = anywhere().chain([LOW_SPACE, RENDERER_SPACE]).collect();
        for piece in order {
            let (mut code, start) = (Code::new(), Label::local("packed"));
            z80! { code; label start; bytes &pieces[piece].packed; }
            store.claims.push(claim(&pieces[piece].name, Memory::Any, &regions, 1, code));
            sources[piece] = Some(Source { bank: start.bank(), address: start.into(), runs: 0 });
        }
        let source = |piece: usize| sources[piece].expect("every piece has a place");
        let step = |&Delivery { piece, bank, address }: &Delivery| Step {
            models: pieces[piece].models.iter().copied().map(source).collect(),
            piece: source(piece),
            bank,
            address,
        };
        let steps = |list: &Vec<Delivery>| list.iter().map(step).collect();
        let steps: Vec<[Vec<Step>; 3]> = deliveries.iter().map(|level| level.each_ref().map(steps)).collect();
        let regions: Vec<Region> = anywhere().collect();
        store.claims.insert(0, claim("level directory", Memory::Any, &regions, 1, levels::directory(&steps)));
        store
    }

    /// Fills the hidden lines with the pieces that waste least of their last run. Returns where each piece went.
    fn hide(&mut self, design: &Design, pieces: &[Piece], hidden_runs: usize) -> Vec<Option<Source>> {
        let runs = |piece: usize| pieces[piece].packed.len().div_ceil(RUN_BYTES);
        let suits = |&piece: &usize| {
            runs(piece) <= hidden::LONGEST_PIECE && pieces[piece].reach <= hidden::reach(design)
        };
        let mut order: Vec<usize> = (0..pieces.len()).filter(suits).collect();
        order.sort_by_key(|&piece| Reverse(1_024 * pieces[piece].packed.len() / runs(piece)));
        let mut sources = vec![None; pieces.len()];
        for piece in order {
            let has_room =
                |(bytes, _): &(&mut Vec<u8>, _)| bytes.len() / RUN_BYTES + runs(piece) <= hidden_runs;
            if let Some((bytes, (bank, screen))) = self.hidden.iter_mut().zip(hidden::SCREENS).find(has_room)
            {
                let address =
                    hidden::runs(design, screen).nth(bytes.len() / RUN_BYTES).expect("there is room");
                sources[piece] =
                    Some(Source { bank: bank.into(), address: address.into(), runs: runs(piece) });
                bytes.extend(&pieces[piece].packed);
                bytes.resize(bytes.len().next_multiple_of(RUN_BYTES), 0);
            }
        }
        sources
    }
}
