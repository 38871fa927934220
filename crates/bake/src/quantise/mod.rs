//! Choosing a palette, and mapping pictures to it without dithering.

mod cluster;
mod errors;
mod histogram;
mod nearest;
mod ranking;
mod search;
#[cfg(test)]
mod tests;

use std::{fmt, num::NonZeroU8};

use beamsmith_art::{Colour, Picture};
pub use errors::Errors;
pub(crate) use errors::{STRONG, VISIBLE, squared_distance};

use self::{
    errors::Tally,
    histogram::{Bin, Histogram},
    nearest::Nearest,
};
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
    /// How many colours the pictures had, unless there were too many to count: over 1,000.
    pub source_colours: Option<usize>,
    /// How far the frames are from the pictures.
    pub errors: Errors,
}

/// Chooses one palette for all of `pictures`, and gives each pixel its nearest entry.
pub fn quantise(pictures: &[Picture], options: &Options) -> Result<Quantised, PaletteError> {
    let histogram = histogram::of(pictures, options.colours);
    check_room(options, options.colours.min(histogram.bins.len()))?;
    finish(pictures, &histogram, options, u8::from(options.slot.byte() == 0))
}

/// Like [`quantise`], for uses that have no palette blocks: colour k is byte k.
pub fn reduce(
    pictures: &[Picture],
    colours: NonZeroU8,
    strategy: Strategy,
) -> Result<Quantised, PaletteError> {
    let options = Options { colours: colours.get().into(), slot: Slot::new(0)?, strategy };
    finish(pictures, &histogram::of(pictures, options.colours), &options, 0)
}

/// Chooses the colours and maps the pictures, leaving the slot's first entries `unused`.
fn finish(
    pictures: &[Picture],
    histogram: &Histogram,
    options: &Options,
    unused: u8,
) -> Result<Quantised, PaletteError> {
    let source_colours = histogram.exact.then_some(histogram.bins.len());
    let mut colours = match source_colours {
        Some(count) if count <= options.colours => histogram.bins.iter().map(|bin| bin.colour).collect(),
        _ => choose(pictures, histogram, options.colours, options.strategy),
    };
    let lightness = |Colour { r, g, b }| 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b);
    colours.sort_by_key(|&colour| (lightness(colour), colour));
    colours.dedup();
    let (frames, errors) = remap(pictures, &colours, options.slot.byte() + unused);
    let palette = Palette::new(options.slot, [vec![Colour::BLACK; unused.into()], colours].concat())?;
    Ok(Quantised { palette, frames, source_colours, errors })
}

/// Refuses `count` colours unless they fit the blocks asked for, without entries 0 and 0xFF.
fn check_room(&Options { colours, slot, .. }: &Options, count: usize) -> Result<(), PaletteError> {
    if colours == 0 {
        return Err(PaletteError::NoColours);
    }
    let room = colours.min(256).next_multiple_of(Slot::BLOCK).min(slot.room());
    match slot.byte() {
        _ if count + usize::from(slot.byte() == 0) <= room => Ok(()),
        _ if count > Slot::default().room() => Err(PaletteError::FitsNoSlot { colours: count }),
        0 => Err(PaletteError::NeedsEntryZero { colours: count, room: room - 1 }),
        _ => Err(PaletteError::ReachesNoPixel { slot, colours: count }),
    }
}

fn choose(pictures: &[Picture], histogram: &Histogram, count: usize, strategy: Strategy) -> Vec<Colour> {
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
        let mut bytes = vec![NO_PIXEL; picture.pixels().len()];
        let mut start = 0;
        for run in picture.pixels().chunk_by(PartialEq::eq) {
            if let Some(colour) = solid_colour(run[0]) {
                let (entry, distance) = nearest.find(colour);
                tally.add(distance, run.len() as u64);
                bytes[start..start + run.len()].fill(first_byte + entry);
            }
            start += run.len();
        }
        IndexedFrame { width: picture.width(), height: picture.height(), bytes }
    });
    (frames.collect(), tally.errors())
}
