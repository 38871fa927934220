//! Changing the sprites' bank under the beam, for a game whose sprites fill more than one.
//!
//! The 128K holds up a write to the paging port while it fetches a line, by a time that cannot be foreseen.
//! So every routine starts between two lines: a slice is about a whole number of lines long, and its
//! [`tail`](Slicing::tail) sets where in the line it starts.
//!
//! Only the latest timeline needs to be clear. One that runs earlier may be held up, but never past that one.

use std::sync::LazyLock;

use beamsmith_timing::spectrum::Access;
use beamsmith_z80::CycleKind;
use beamsmith_z80::prelude::*;

use super::slices;
use crate::beam::Beam;
use crate::design::Design;
use crate::memory::{FAST_BANKS, Family, SHOW_SHADOW};
use crate::sprites::Slicing;
use crate::sprites::data::routines::{RESOLVER, TO_RESOLVER};
use crate::sprites::routine::COUNT;

/// How far every write stays from the fetches, for clones whose contention starts a little off.
const MARGIN: u32 = 4;
/// The least that fits after a count: the shortest pause, and `ret`.
const SHORTEST_TAIL: u32 = 14;

/// The routine that pages one of [`FAST_BANKS`] in, and goes on to the next word of the list. Changes A.
pub fn pager(bank: Bank) -> Label {
    Label::global(format!("page_sprites_{}", bank.0))
}

/// A pager up to the end of its write, and the rest of it but for the jump at its end.
fn halves(family: Family, bank: Bank, flipped: u8) -> [Code; 2] {
    let [mut write, mut rest]: [Code; 2] = Default::default();
    z80! { write;
        exx;
        ld A, D; and SHOW_SHADOW;     // The screen stays as it is,
        or family.port_value(bank);   // beside the new bank.
        out [C], A;
    }
    z80! { rest;
        ld D, A;                      // The switches keep that bank from now on.
        xor flipped; ld H, A;
        exx;
    }
    [write, rest]
}

fn pager_code(family: Family, bank: Bank, flipped: u8) -> Code {
    let ([write, rest], mut code) = (halves(family, bank, flipped), Code::new());
    z80! { code; label pager(bank); append write; append rest; ret; }
    code
}

/// Every bank's pager, and the one that leads to the resolver. They share a page.
///
/// `flipped` is the bit of the port that running out of slices changes, if any.
pub fn pagers(family: Family, design: &Design, flipped: u8) -> Code {
    let mut code: Code =
        FAST_BANKS.into_iter().flat_map(|bank| pager_code(family, bank, flipped).items).collect();
    if design.requests.has_data {
        let [write, rest] = halves(family, FAST_BANKS[0], flipped);
        z80! { code; label TO_RESOLVER; append write; append rest; jp RESOLVER; }
    }
    code
}

/// How to cut routines into slices of this length, if they can then be paged.
pub fn slicing(slice: TStates) -> Option<Slicing> {
    static TIMES: LazyLock<[TStates; 2]> = LazyLock::new(|| {
        let [write, _] = halves(Family::Sinclair, FAST_BANKS[0], SHOW_SHADOW);
        let whole = pager_code(Family::Sinclair, FAST_BANKS[0], SHOW_SHADOW);
        [whole.tstates(), write.tstates() - CycleKind::Out.tstates()]
    });
    // Only the first two switches matter, so any height does.
    let (beam, [paging, to_write]) = (Beam::at_interrupt(Family::Sinclair, 48), *TIMES);
    // The count that makes the second switch, and so has lines before it for a whole period.
    let count = slices::latest_count(&beam) + beam.period();
    let is_clear = |write: TStates| {
        let times = [write - TStates(MARGIN), write + TStates(MARGIN)];
        let is_prompt = |model: beamsmith_timing::spectrum::Model, t: TStates| {
            model.timing().cycle_end(t, CycleKind::Out, Access::SLOW) == t + CycleKind::Out.tstates()
        };
        Family::Sinclair.models().all(|model| times.iter().all(|&t| is_prompt(model, t)))
    };
    let suits = |&tail: &TStates| {
        (1..=beam.period().0 / slice.0).all(|back| is_clear(count + tail + to_write - slice * back))
    };
    let tail = (SHORTEST_TAIL..=(slice - paging - COUNT).0).map(TStates).find(suits)?;
    Some(Slicing { slice, paging, tail })
}
