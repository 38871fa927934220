//! Choosing a palette, and mapping pictures to it without dithering.

mod cluster;
mod errors;
mod histogram;
mod nearest;
mod ranking;
mod search;
#[cfg(test)]
mod tests;

use std::fmt;

use beamsmith_art::{Colour, Picture};
pub use errors::Errors;
pub(crate) use errors::{STRONG, VISIBLE, squared_distance};

use self::{errors::Tally, histogram::Bin, nearest::Nearest};
use crate::{IndexedFrame, NO_PIXEL, Palette, PaletteError, Slot, solid_colour};

/// How colours are chosen for art that has too many.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Strategy {
    /// The fewest errors that the eye would catch. Black stays exact.
    #[default]
    Visible,
    /// The most frequent colours.
    Frequent,
    /// The means of clusters, for a low mean squared error.
    KMeans,
    /// The most frequent colours, and the means of clusters of the rest.
    Hybrid {
        /// How many colours to keep exactly.
        exact: usize,
    },
}

impl fmt::Display for Strategy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Visible => "visible",
            Self::Frequent => "frequent",
            Self::KMeans => "kmeans",
            Self::Hybrid { .. } => "hybrid",
        })
    }
}

/// What palette is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// The most colours. Art that has no more is kept exactly.
    pub colours: usize,
    /// Where they go. At slot 0, entry 0 is left unused and the colours start at 1.
    pub slot: Slot,
    /// How they are chosen.
    pub strategy: Strategy,
}

impl Default for Options {
    /// One block, and the default slot and strategy.
    fn default() -> Self {
        Self { colours: Slot::BLOCK, slot: Slot::default(), strategy: Strategy::default() }
    }
}

/// Pictures in one palette.
#[derive(Debug, Clone, PartialEq)]
pub struct Quantised {
    /// The colours, from dark to light.
    pub palette: Palette,
    /// One frame for each picture.
    pub frames: Vec<IndexedFrame>,
    /// How many colours the pictures had, unless there were too many thousands to tell apart.
    pub source_colours: Option<usize>,
    /// How far the frames are from the pictures.
    pub errors: Errors,
}

/// Chooses one palette for all of `pictures`, and gives each pixel its nearest entry.
pub fn quantise(pictures: &[Picture], options: &Options) -> Result<Quantised, PaletteError> {
    let histogram = histogram::of(pictures, (64 * options.colours.min(256)).max(4096));
    let count = options.colours.min(histogram.bins.len());
    check_room(options, count)?;
    let mut colours = match histogram.exact && count == histogram.bins.len() {
        true => histogram.bins.iter().map(|bin| bin.colour).collect(),
        false => choose(pictures, &histogram, count, options.strategy),
    };
    colours.sort_by_key(|&colour @ Colour { r, g, b }| {
        (3 * u32::from(r) + 6 * u32::from(g) + u32::from(b), colour)
    });
    colours.dedup();
    let unused = usize::from(options.slot.byte() == 0);
    let (frames, errors) = remap(pictures, &colours, options.slot.byte() + unused as u8);
    let palette = Palette::new(options.slot, [vec![Colour::BLACK; unused], colours].concat())?;
    Ok(Quantised { palette, frames, source_colours: histogram.exact.then_some(histogram.bins.len()), errors })
}

/// Refuses `count` colours unless they fit the blocks asked for, without entries 0 and 0xFF.
fn check_room(&Options { colours, slot, .. }: &Options, count: usize) -> Result<(), PaletteError> {
    if colours == 0 {
        return Err(PaletteError::NoColours);
    }
    let room = colours.min(256).next_multiple_of(Slot::BLOCK).min(slot.room());
    match slot.byte() {
        0 if count >= room => Err(PaletteError::NeedsEntryZero { colours: count, room: room - 1 }),
        _ if count > room => Err(PaletteError::ReachesNoPixel { slot, colours: count }),
        _ => Ok(()),
    }
}

fn choose(
    pictures: &[Picture],
    histogram: &histogram::Histogram,
    count: usize,
    strategy: Strategy,
) -> Vec<Colour> {
    let bins = &histogram.bins;
    match strategy {
        Strategy::Visible => search::least_visible(bins, count),
        Strategy::Frequent => histogram.most_frequent(pictures, count),
        Strategy::KMeans => search::least_squares(bins, count),
        Strategy::Hybrid { exact } => {
            let kept = histogram.most_frequent(pictures, exact.min(count));
            let tail: Vec<Bin> = bins.iter().filter(|bin| !kept.contains(&bin.colour)).copied().collect();
            [search::least_squares(&tail, count - kept.len()), kept].concat()
        }
    }
}

fn remap(pictures: &[Picture], colours: &[Colour], first_byte: u8) -> (Vec<IndexedFrame>, Errors) {
    let mut nearest = Nearest::new(colours);
    let mut tally = Tally::default();
    let frames = pictures.iter().map(|picture| {
        let mut bytes = Vec::with_capacity(picture.pixels().len());
        for run in picture.pixels().chunk_by(PartialEq::eq) {
            let byte = solid_colour(run[0]).map_or(NO_PIXEL, |colour| {
                let (entry, distance) = nearest.find(colour);
                tally.add(distance, run.len() as u64);
                first_byte + entry
            });
            run.iter().for_each(|_| bytes.push(byte));
        }
        IndexedFrame { width: picture.width(), height: picture.height(), bytes }
    });
    (frames.collect(), tally.errors())
}
