//! The three fast banks, each filled from its start.

use std::ops::Range;

use beamsmith_game_api::runtime::{NoRoom, largest};
use beamsmith_z80::prelude::*;

use crate::error::{Memory, SpectrumError};
use crate::memory::{FAST_BANKS, WINDOW};

/// The fast bank that is filled last.
pub const FAST_SOUND_BANK: Bank = FAST_BANKS[2];

/// One bank.
#[derive(Clone, Debug, Default)]
struct Shelf {
    used: usize,
    /// What alignment has left free below that.
    gaps: Vec<Range<usize>>,
}

impl Shelf {
    fn take(&mut self, size: usize, alignment: usize) -> Option<usize> {
        if let Some(gap) = self.gaps.iter_mut().find(|gap| alignment == 1 && gap.len() >= size) {
            gap.start += size;
            return Some(gap.start - size);
        }
        let start = Some(self.used.next_multiple_of(alignment)).filter(|start| start + size <= Bank::SIZE)?;
        self.gaps.push(self.used..start);
        self.used = start + size;
        Some(start)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shelves {
    shelves: [Shelf; 3],
    contents: Vec<(String, usize)>,
    /// The bytes that found no place.
    overflow: usize,
}

impl Shelves {
    /// Empty banks, but for so many bytes of sound at the start of [`FAST_SOUND_BANK`].
    pub fn with_sound(size: usize) -> Self {
        let mut empty = Self::default();
        empty.shelves[2].used = size;
        empty.contents.push(("sound".into(), size));
        empty
    }

    /// How far each bank is filled.
    pub fn used(&self) -> [usize; 3] {
        self.shelves.each_ref().map(|shelf| shelf.used)
    }

    /// The same banks, in which only what lies above all that they hold can be taken.
    pub fn sealed(&self) -> Self {
        Self { shelves: self.used().map(|used| Shelf { used, gaps: Vec::new() }), ..self.clone() }
    }

    /// Whether a bank has room for things of these sizes and alignments.
    pub fn has_room(&self, bank: Bank, things: impl IntoIterator<Item = (usize, usize)>) -> bool {
        let mut shelf = self.shelves[index(bank)].clone();
        things.into_iter().all(|(size, alignment)| shelf.take(size, alignment).is_some())
    }

    /// Takes `size` bytes from the first bank that has them. If none has, [`Shelves::check`] will fail.
    pub fn take(&mut self, name: &str, size: usize, alignment: usize) -> (Bank, Address) {
        self.take_first(FAST_BANKS, name, size, alignment)
    }

    /// The same with the banks in another order.
    pub fn take_first(
        &mut self,
        banks: [Bank; 3],
        name: &str,
        size: usize,
        alignment: usize,
    ) -> (Bank, Address) {
        let bank =
            banks.into_iter().find(|&bank| self.has_room(bank, [(size, alignment)])).unwrap_or(banks[0]);
        (bank, self.take_from(bank, name, size, alignment))
    }

    /// The same from one bank.
    pub fn take_from(&mut self, bank: Bank, name: &str, size: usize, alignment: usize) -> Address {
        self.contents.push((name.into(), size));
        let offset = self.shelves[index(bank)].take(size, alignment);
        self.overflow += if offset.is_none() { size } else { 0 };
        WINDOW + offset.unwrap_or(0) as u16
    }

    pub fn overflows(&self) -> bool {
        self.overflow > 0
    }

    /// Refuses a level once all of it has been weighed, so that the refusal has the whole shortfall.
    pub fn check(&self, level: &str) -> Result<(), SpectrumError> {
        if !self.overflows() {
            return Ok(());
        }
        let size = self.contents.iter().map(|(_, size)| size).sum();
        Err(SpectrumError::NoRoom(
            NoRoom {
                what: format!("the art of level `{level}`"),
                size,
                room: size - self.overflow,
                largest: largest(self.contents.iter().cloned()),
            },
            Memory::Art,
        ))
    }
}

fn index(bank: Bank) -> usize {
    FAST_BANKS.iter().position(|&fast| fast == bank).expect("only the fast banks are shelves")
}
