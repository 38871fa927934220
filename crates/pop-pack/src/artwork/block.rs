//! Fits a set of images into its block of sixteen palette entries.
//!
//! A pixel keeps its index, so that recolouring the set is rewriting the block. Only a PNG whose own
//! palette differs from the set's has pixels that must move to another entry.

use std::{cmp::Reverse, collections::BTreeMap};

use beamsmith_art::Colour;
use beamsmith_bake::{IndexedFrame, NO_PIXEL};
use beamsmith_pop::data::{Image, ImageSet};

/// A set of images as screen bytes.
#[derive(Debug, Clone)]
pub struct Block {
    /// From image 1. One that the set lacks is empty.
    pub frames: Vec<IndexedFrame>,
    pub colours: [Colour; 16],
    /// How many pixels found no room for their colour, and took the nearest.
    pub approximated: usize,
}

impl Block {
    /// Bakes a set all of whose images are drawn in their own colours.
    pub fn plain(set: &ImageSet, first: u8) -> Self {
        Self::new(set, first, |_| false, |_| false)
    }

    /// Bakes a set into the entries from `first`. An image that `is_mask` claims no entry, and an index
    /// that `is_pinned` keeps the colour of the set's palette.
    pub fn new(
        set: &ImageSet,
        first: u8,
        is_mask: impl Fn(u8) -> bool,
        is_pinned: impl Fn(u8) -> bool,
    ) -> Self {
        let mut counts: BTreeMap<(u8, Colour), usize> = BTreeMap::new();
        for image in (1..=u8::MAX).filter(|&number| !is_mask(number)).filter_map(|number| set.get(number)) {
            let mut by_index = [0; 256];
            image.indices.iter().for_each(|&index| by_index[usize::from(index)] += 1);
            for (index, count) in (1..=u8::MAX).zip(&by_index[1..]).filter(|(_, count)| **count > 0) {
                *counts.entry((index, colour_of(image, index))).or_default() += count;
            }
        }
        let colours = choose_colours(set, &counts, is_pinned);
        let lost = counts.iter().filter(|((_, colour), _)| !colours.contains(colour));
        let bake = |image: &Option<Image>| image.as_ref().map(|image| frame(image, &colours, first));
        Self {
            frames: set.images.iter().skip(1).map(|image| bake(image).unwrap_or_default()).collect(),
            colours,
            approximated: lost.map(|(_, count)| count).sum(),
        }
    }
}

/// The colour that the host's painter gives an index.
pub fn colour_of(image: &Image, index: u8) -> Colour {
    image.colours.get(usize::from(index)).copied().unwrap_or_default()
}

fn choose_colours(
    set: &ImageSet,
    counts: &BTreeMap<(u8, Colour), usize>,
    is_pinned: impl Fn(u8) -> bool,
) -> [Colour; 16] {
    let mut entries: [Option<Colour>; 16] = std::array::from_fn(|index| {
        let usual = set.palette[index];
        (is_pinned(index as u8) || counts.contains_key(&(index as u8, usual))).then_some(usual)
    });
    let mut totals: BTreeMap<Colour, usize> = BTreeMap::new();
    counts.iter().for_each(|(&(_, colour), count)| *totals.entry(colour).or_default() += count);
    let mut others: Vec<_> = counts.iter().collect();
    others.sort_by_key(|&((_, colour), count)| Reverse((totals[colour], count)));
    for (&(index, colour), _) in others {
        let mut places =
            [if colour == Colour::BLACK { 0 } else { index.into() }].into_iter().chain((0..16).rev());
        if !entries.contains(&Some(colour))
            && let Some(free) = places.find(|&place| entries.get(place) == Some(&None))
        {
            entries[free] = Some(colour);
        }
    }
    entries[0].get_or_insert(Colour::BLACK);
    std::array::from_fn(|index| entries[index].unwrap_or(set.palette[index]))
}

fn frame(image: &Image, colours: &[Colour; 16], first: u8) -> IndexedFrame {
    let byte_of = |index: u8| {
        let wanted = colour_of(image, index);
        let distance = |&entry: &u8| (squared_distance(colours[usize::from(entry)], wanted), entry != index);
        first + (0..16).min_by_key(distance).unwrap_or(0)
    };
    let mut bytes = [NO_PIXEL; 256];
    let highest = image.indices.iter().copied().max().unwrap_or(0);
    (1..=highest).for_each(|index| bytes[usize::from(index)] = byte_of(index));
    IndexedFrame {
        width: image.width.into(),
        height: image.height.into(),
        bytes: image.indices.iter().map(|&index| bytes[usize::from(index)]).collect(),
    }
}

fn squared_distance(a: Colour, b: Colour) -> u32 {
    [(a.r, b.r), (a.g, b.g), (a.b, b.b)].iter().map(|&(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn red(shade: u8) -> Colour {
        Colour::new(shade, 0, 0)
    }

    /// A set whose palette has `red(10 * index)`, with one image for each list of shades.
    fn set(images: &[&[u8]]) -> ImageSet {
        let image = |shades: &&[u8]| Image {
            width: shades.len() as u16,
            height: 1,
            indices: (0..shades.len() as u8).collect(),
            colours: shades.iter().map(|&shade| red(shade)).collect(),
            true_colour: false,
        };
        ImageSet {
            palette: std::array::from_fn(|index| red(10 * index as u8)),
            images: [None].into_iter().chain(images.iter().map(image).map(Some)).collect(),
        }
    }

    #[test]
    fn pixels_keep_their_indices_unless_their_own_palette_differs() {
        let block = Block::plain(&set(&[&[0, 10, 20], &[0, 0, 10, 33]]), 0x50);
        assert_eq!(block.frames[0].bytes, [NO_PIXEL, 0x51, 0x52]);
        assert_eq!(block.frames[1].bytes, [NO_PIXEL, 0x50, 0x51, 0x53]);
        assert_eq!((block.colours[3], block.approximated), (red(33), 0));
    }

    #[test]
    fn a_seventeenth_colour_takes_the_nearest_entry_and_is_counted_unless_it_is_a_masks() {
        let set =
            set(&[&std::array::from_fn::<u8, 16, _>(|index| 10 * index as u8), &[0, 42], &[0, 200, 200]]);
        let block = Block::plain(&set, 0x50);
        assert_eq!((block.frames[1].bytes[1], block.approximated), (0x54, 1));
        assert_eq!(Block::new(&set, 0x50, |image| image == 2, |_| false).approximated, 0);
    }
}
