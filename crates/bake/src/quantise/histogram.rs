//! Counting colours in bounded memory.

use std::cmp::Reverse;

use beamsmith_art::{Colour, Picture};
use rustc_hash::FxHashMap;

use crate::solid_colour;

/// A colour, or the mean of some close ones, and how many pixels have it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bin {
    pub colour: Colour,
    pub pixels: u64,
}

/// Pixels summed, to take their mean.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sum {
    pixels: u64,
    channels: [u64; 3],
}

impl Sum {
    #[inline]
    pub fn add(&mut self, Bin { colour, pixels }: Bin) {
        self.merge(Self { pixels, channels: colour.channels().map(|channel| u64::from(channel) * pixels) });
    }

    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.pixels += other.pixels;
        self.channels = std::array::from_fn(|channel| self.channels[channel] + other.channels[channel]);
    }

    pub fn is_empty(&self) -> bool {
        self.pixels == 0
    }

    /// How much the squared error of `whole` falls if this part of it gets a colour of its own.
    pub fn gain_of_leaving(&self, whole: &Self) -> f64 {
        let (part, all) = (self.pixels as f64, whole.pixels as f64);
        let offsets = (0..3).map(|c| self.channels[c] as f64 / part - whole.channels[c] as f64 / all);
        if part < all {
            offsets.map(|offset| offset * offset).sum::<f64>() * part * all / (all - part)
        } else {
            0.0
        }
    }

    /// The mean, unless nothing was added.
    pub fn mean(&self) -> Option<Bin> {
        let mean = |sum: u64| ((sum + self.pixels / 2) / self.pixels) as u8;
        (self.pixels > 0).then(|| Bin { colour: self.channels.map(mean).into(), pixels: self.pixels })
    }
}

/// The colours of some pictures.
#[derive(Debug)]
pub(super) struct Histogram {
    /// In order of colour. Black, if any pixel has it, is a bin of its own.
    pub bins: Vec<Bin>,
    /// Whether each bin is a single colour.
    pub exact: bool,
}

fn runs(pictures: &[Picture]) -> impl Iterator<Item = Bin> {
    let runs = pictures.iter().flat_map(|picture| picture.pixels().chunk_by(PartialEq::eq));
    runs.filter_map(|run| Some(Bin { colour: solid_colour(run[0])?, pixels: run.len() as u64 }))
}

fn packed(Colour { r, g, b }: Colour) -> u32 {
    u32::from_be_bytes([0, r, g, b])
}

/// Counts colours finely enough for a palette of `entries`. Whenever there are too many bins, one
/// more low bit is ignored.
pub(super) fn of(pictures: &[Picture], entries: usize) -> Histogram {
    /// Keeps black apart from the colours that masking would make black.
    const NOT_BLACK: u32 = 1 << 24;
    let most_bins = 1024 + 32 * entries.min(256);
    let mut low_bits = (0..8).flat_map(|bit| [0, 16, 8].map(|channel| 1u32 << (channel + bit)));
    let mut mask = u32::MAX;
    let mut cells: FxHashMap<u32, Sum> = FxHashMap::default();
    runs(pictures).for_each(|run| {
        let key = if run.colour == Colour::BLACK { 0 } else { packed(run.colour) | NOT_BLACK };
        cells.entry(key & mask).or_default().add(run);
        while cells.len() > most_bins {
            mask &= !low_bits.next().expect("two cells are left when every bit is ignored");
            for (key, sum) in cells.drain().collect::<Vec<_>>() {
                cells.entry(key & mask).or_default().merge(sum);
            }
        }
    });
    let mut bins: Vec<Bin> = cells.values().filter_map(Sum::mean).collect();
    bins.sort_unstable_by_key(|bin| (packed(bin.colour), bin.pixels));
    Histogram { bins, exact: mask == u32::MAX }
}

impl Histogram {
    /// The `count` most frequent colours of the `pictures` that this histogram was made from.
    pub fn most_frequent(&self, pictures: &[Picture], count: usize) -> Vec<Colour> {
        if self.exact {
            return top(self.bins.iter().copied(), count);
        }
        let mut all = Vec::with_capacity(pictures.iter().map(|picture| picture.pixels().len()).sum());
        runs(pictures).for_each(|run| all.extend((0..run.pixels).map(|_| packed(run.colour))));
        all.sort_unstable();
        let bins = all.chunk_by(PartialEq::eq).map(|same| {
            let [_, r, g, b] = same[0].to_be_bytes();
            Bin { colour: Colour { r, g, b }, pixels: same.len() as u64 }
        });
        top(bins, count)
    }
}

fn top(bins: impl Iterator<Item = Bin>, count: usize) -> Vec<Colour> {
    let mut best = std::collections::BinaryHeap::new();
    for bin in bins {
        let entry = (Reverse(bin.pixels), bin.colour);
        if best.len() < count {
            best.push(entry);
        } else if let Some(mut rarest) = best.peek_mut().filter(|rarest| entry < **rarest) {
            *rarest = entry;
        }
    }
    best.into_iter().map(|(_, colour)| colour).collect()
}
