//! Tile images as the renderer reads them, and the one-byte indices that find them.
//!
//! An index's top three bits are also those of its image's address, and a table gives the address's high
//! byte. A look-up is then one read, and animating every copy of a tile is one write.

use std::collections::BTreeMap;

use beamsmith_art::Picture;
use beamsmith_game_api::TileKind;

use crate::buffer::TILE;
use crate::colour::{Hue, attribute};

/// An image's bytes.
pub const IMAGE_BYTES: usize = 32;
/// The bits of an index that place its image within a page.
pub const SLOT_BITS: u8 = !(IMAGE_BYTES as u8 - 1);
const SLOTS: usize = 256 / IMAGE_BYTES;
/// Two animations side by side make a longer one. Past this many steps it is not worth its memory.
const MOST_JOINT_STEPS: usize = 256;

type Image = [u8; IMAGE_BYTES];

/// Images in a loop, each with the number of pictures that it lasts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look(Vec<(Image, u32)>);

impl Look {
    /// A tile as it is.
    pub fn even(kind: &TileKind, bright: bool) -> Self {
        let frames = kind.frames.iter();
        Self::of(frames.map(|frame| (image([&frame.picture; 2], 0, bright), frame.duration)))
    }

    /// A tile moved one pixel left, with its right neighbour's first column after it.
    pub fn odd(kinds: [&TileKind; 2], bright: bool) -> Option<Self> {
        let (mut steps, mut places) = (Vec::new(), [(0, 0); 2]);
        let is_moving = |side: &usize| kinds[*side].frames.len() > 1;
        while steps.len() < MOST_JOINT_STEPS.max(kinds[0].frames.len()) {
            let frames = [0, 1].map(|side| &kinds[side].frames[places[side].0]);
            let duration = (0..2).filter(is_moving).map(|side| frames[side].duration - places[side].1).min();
            steps.push((image(frames.map(|frame| &frame.picture), 1, bright), duration.unwrap_or(1)));
            for side in (0..2).filter(is_moving) {
                let (frame, spent) = (places[side].0, places[side].1 + duration.unwrap_or(1));
                let is_over = spent == frames[side].duration;
                places[side] =
                    if is_over { ((frame + 1) % kinds[side].frames.len(), 0) } else { (frame, spent) };
            }
            if places == [(0, 0); 2] {
                return Some(Self::of(steps));
            }
        }
        None
    }

    fn of(steps: impl IntoIterator<Item = (Image, u32)>) -> Self {
        let steps: Vec<_> = steps.into_iter().collect();
        let is_still = steps.iter().all(|(image, _)| *image == steps[0].0);
        Self(if is_still { vec![(steps[0].0, 1)] } else { steps })
    }

    fn distinct_images(&self) -> Vec<Image> {
        let mut images: Vec<Image> = self.0.iter().map(|&(image, _)| image).collect();
        images.sort();
        images.dedup();
        images
    }
}

/// The eight columns from `shift` of two tiles side by side.
fn image(tiles: [&Picture; 2], shift: u32, bright: bool) -> Image {
    let hue = |x: u32, y: u32| {
        Hue::of_pixel(tiles[((x + shift) / TILE) as usize].pixel((x + shift) % TILE, y))
            .expect("tiles are opaque")
    };
    std::array::from_fn(|byte| {
        let (x, y) = (byte as u32 * 2 % TILE, byte as u32 * 2 / TILE);
        attribute(hue(x, y), hue(x + 1, y), bright)
    })
}

/// Up to 256 looks, each with an index.
#[derive(Clone, Debug)]
pub struct ImageSet {
    /// Each look's index, in the order given.
    pub indices: Vec<u8>,
    /// For each index in use: the page of `bytes` at each step, and the step's duration.
    pub steps: BTreeMap<u8, Vec<(usize, u32)>>,
    /// The images, in whole pages.
    pub bytes: Vec<u8>,
}

impl ImageSet {
    /// Spreads the looks over the slots as evenly as it can, since the fullest slot sets the size.
    pub fn new(looks: &[Look]) -> Self {
        let mut slots: [(usize, Vec<Image>); SLOTS] = Default::default();
        let mut set = Self { indices: vec![0; looks.len()], steps: BTreeMap::new(), bytes: Vec::new() };
        let mut largest_first: Vec<_> = looks.iter().map(Look::distinct_images).enumerate().collect();
        largest_first.sort_by_key(|(_, images)| std::cmp::Reverse(images.len()));
        for (look, images) in largest_first {
            let load = |stored: &[Image]| {
                let added = images.iter().filter(|image| !stored.contains(image)).count();
                (added > 0, stored.len() + added)
            };
            let open = (0..SLOTS).filter(|&slot| slots[slot].0 < 256 / SLOTS);
            let slot = open.min_by_key(|&slot| load(&slots[slot].1)).expect("there are at most 256 looks");
            let (taken, stored) = &mut slots[slot];
            let index = (slot * IMAGE_BYTES + *taken) as u8;
            *taken += 1;
            let mut page = |image: Image| {
                stored.iter().position(|known| *known == image).unwrap_or_else(|| {
                    stored.push(image);
                    stored.len() - 1
                })
            };
            set.steps.insert(
                index,
                looks[look].0.iter().map(|&(image, duration)| (page(image), duration)).collect(),
            );
            set.indices[look] = index;
        }
        for page in 0..slots.iter().map(|(_, stored)| stored.len()).max().unwrap_or(0) {
            set.bytes
                .extend(slots.iter().flat_map(|(_, stored)| stored.get(page).copied().unwrap_or_default()));
        }
        set
    }
}
