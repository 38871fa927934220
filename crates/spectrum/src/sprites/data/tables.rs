//! The tables that turn a sprite's byte into a mask and a colour.
//!
//! A byte stands for an [`Entry`]: two pixels and the one on their left. Which two of the three share a byte
//! of the buffer depends on the parity of x, and a mirrored sprite exchanges them. Each of those four cases
//! has a page of masks and then a page of colours.

use std::collections::{BTreeMap, BTreeSet};

use crate::colour::{Tone, kept_and_set};

/// The numbers of two neighbours' tones, from the left. A clear pixel has none.
pub type Pair = [Option<u8>; 2];
/// The pair that is drawn at an even x, and the pair that is drawn at an odd one.
pub type Entry = [Pair; 2];
/// For each tone, the one that is shown in its place.
pub type Palette = [u8; Tone::COUNT];

pub const AS_DRAWN: Palette = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// The pages for one case: its masks and its colours.
pub const CASE_PAGES: u8 = 2;
/// The size of the tables for all four cases.
pub const BYTES: usize = 4 * CASE_PAGES as usize * CAPACITY;
/// The entries that one byte can tell apart.
const CAPACITY: usize = 256;

/// Up to 256 entries, each with the byte that stands for it.
#[derive(Clone, Debug, Default)]
pub struct Alphabet(BTreeMap<Entry, u8>);

impl Alphabet {
    /// How many of these entries it lacks, if it has room for them.
    pub fn lacks(&self, entries: &BTreeSet<Entry>) -> Option<usize> {
        let lacking = entries.iter().filter(|entry| !self.0.contains_key(*entry)).count();
        (self.0.len() + lacking <= CAPACITY).then_some(lacking)
    }

    /// An entry's byte. It is added if need be, and there must be room.
    pub fn byte(&mut self, entry: Entry) -> u8 {
        let next = self.0.len();
        *self.0.entry(entry).or_insert_with(|| u8::try_from(next).expect("the room was checked"))
    }

    /// Numbers the entries afresh in their order, which makes the tables pack well. Gives each old byte's new one.
    pub fn sort(&mut self) -> [u8; CAPACITY] {
        let mut renumbered = [0; CAPACITY];
        for (byte, new) in self.0.values_mut().zip(0..=u8::MAX) {
            renumbered[usize::from(std::mem::replace(byte, new))] = new;
        }
        renumbered
    }

    /// The pages for even and odd x, and then the same for mirrored sprites if there are any.
    pub fn tables(&self, palette: Palette, mirrors: bool, bright: bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (is_mirrored, half) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let mut pages = [[0; CAPACITY]; CASE_PAGES as usize];
            for (entry, &byte) in &self.0 {
                let [left, right] = entry[half].map(|tone| tone.map(|tone| Tone(palette[usize::from(tone)])));
                let pixels = if is_mirrored { [right, left] } else { [left, right] };
                [pages[0][usize::from(byte)], pages[1][usize::from(byte)]] = mask_and_colour(pixels, bright);
            }
            bytes.extend(pages.into_iter().flatten().filter(|_| mirrors || !is_mirrored));
        }
        bytes
    }
}

/// The mask has the colour's bits too, so that the two can be applied in either order.
fn mask_and_colour(pixels: [Option<Tone>; 2], bright: bool) -> [u8; 2] {
    let [kept, colour] = kept_and_set(pixels, bright);
    [kept | colour, colour]
}
