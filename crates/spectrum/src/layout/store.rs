//! Finding places for the levels' packed pieces: every gap that the rest of the game leaves.

use std::cmp::Reverse;

use beamsmith_z80::prelude::*;

use super::claims::Claim;
use super::pieces::Piece;
use super::{anywhere, claim};
use crate::design::Design;
use crate::error::Memory;
use crate::memory::{LOW_SPACE, RENDERER_SPACE};
use crate::runtime::directory::{Lists, Source, directory};
use crate::runtime::hidden::{self, RUN_BYTES};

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
    pub fn new(design: &Design, pieces: &[Piece], deliveries: &[Lists], hidden_runs: usize) -> Self {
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
        let known =
            |(source, piece): (Option<Source>, &Piece)| (source.expect("it has a place"), piece.model);
        let pieces: Vec<_> = sources.into_iter().zip(pieces).map(known).collect();
        let regions: Vec<Region> = anywhere().collect();
        store
            .claims
            .insert(0, claim("level directory", Memory::Any, &regions, 1, directory(deliveries, &pieces)));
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
