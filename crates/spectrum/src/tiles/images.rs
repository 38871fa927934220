//! Tile images as the renderer reads them, and the one-byte indices that find them.
//!
//! An index's top three bits are also those of its image's address, and a table gives the address's high
//! byte. A look-up is then one read, and animating every copy of a tile is one write.

use std::collections::BTreeMap;

use beamsmith_art::{CLEAR, Picture, Pixel};
use beamsmith_game_api::{TileFrame, TileKind};

use beamsmith_z80::{Label, Value};

use crate::buffer::TILE;
use crate::colour::{Tone, pair};

/// An image's bytes.
pub const IMAGE_BYTES: usize = 32;
/// The bits of an index that place its image within a page.
pub const SLOT_BITS: u8 = !(IMAGE_BYTES as u8 - 1);
const SLOTS: usize = 256 / IMAGE_BYTES;
/// Two animations side by side make a longer one. Past this many steps it is not worth its memory.
const MOST_JOINT_STEPS: usize = 256;

/// The bytes of half an image, in a game that keeps it as two strips.
pub const STRIP_BYTES: usize = IMAGE_BYTES / 2;

type Image = [u8; IMAGE_BYTES];
/// A cell's pixels, of which some may be clear.
type Pixels = Vec<Pixel>;

/// One of the two parts of what a cell shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Clear,
    Opaque(Image),
    Cutout(Pixels),
}

impl Part {
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Opaque(_))
    }

    pub fn is_cutout(&self) -> bool {
        matches!(self, Self::Cutout(_))
    }
}

/// What lies behind the sprites, and what lies in front of them.
type Parts = [Part; 2];

/// What a cell shows in a loop, each step with the number of pictures that it lasts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Look(Vec<(Parts, u32)>);

impl Look {
    /// A tile as it is.
    pub fn even(kind: &TileKind, bright: bool) -> Self {
        Self::of(kind.frames.iter().map(|frame| (parts([frame; 2], 0, bright), frame.duration)))
    }

    /// A tile moved one pixel left, with its right neighbour's first column after it.
    pub fn odd(kinds: [&TileKind; 2], bright: bool) -> Option<Self> {
        let (mut steps, mut places) = (Vec::new(), [(0, 0); 2]);
        let is_moving = |side: &usize| kinds[*side].frames.len() > 1;
        while steps.len() < MOST_JOINT_STEPS.max(kinds[0].frames.len()) {
            let frames = [0, 1].map(|side| &kinds[side].frames[places[side].0]);
            let duration = (0..2).filter(is_moving).map(|side| frames[side].duration - places[side].1).min();
            steps.push((parts(frames, 1, bright), duration.unwrap_or(1)));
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

    fn of(steps: impl IntoIterator<Item = (Parts, u32)>) -> Self {
        let steps: Vec<_> = steps.into_iter().collect();
        let is_still = steps.iter().all(|(parts, _)| *parts == steps[0].0);
        Self(if is_still { vec![(steps[0].0.clone(), 1)] } else { steps })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.0.iter().flat_map(|(parts, _)| parts)
    }

    pub fn has_cutouts(&self) -> bool {
        self.parts().any(Part::is_cutout)
    }

    /// Orders looks by the time that they take from the sprites.
    pub fn effort(&self) -> (bool, usize) {
        (self.has_cutouts(), self.0.len())
    }

    fn distinct_images(&self) -> Vec<Image> {
        let image =
            |(parts, _): &(Parts, u32)| if let Part::Opaque(image) = parts[0] { Some(image) } else { None };
        let mut images: Vec<Image> = self.0.iter().filter_map(image).collect();
        images.sort();
        images.dedup();
        images
    }
}

/// The eight columns from `shift` of two tiles side by side.
fn parts(tiles: [&TileFrame; 2], shift: u32, bright: bool) -> Parts {
    let pixels = |of: fn(&TileFrame) -> Option<&Picture>| {
        let pixel =
            |x: u32, y: u32| of(tiles[(x / TILE) as usize]).map_or(CLEAR, |tile| tile.pixel(x % TILE, y));
        (0..TILE * TILE).map(|n| pixel(n % TILE + shift, n / TILE)).collect::<Pixels>()
    };
    let (whole, front) = (pixels(|tile| Some(&tile.picture)), pixels(|tile| tile.front.as_ref()));
    let cutout = |pixels: Pixels| {
        if pixels.iter().all(|&pixel| pixel == CLEAR) { Part::Clear } else { Part::Cutout(pixels) }
    };
    if whole.contains(&CLEAR) {
        let uncovered =
            whole.iter().zip(&front).map(|(&pixel, &over)| if over == CLEAR { pixel } else { CLEAR });
        return [cutout(uncovered.collect()), cutout(front)];
    }
    let tone = |place: usize| Tone::of_pixel(whole[place]).expect("none is clear");
    [
        Part::Opaque(std::array::from_fn(|byte| pair([tone(2 * byte), tone(2 * byte + 1)], bright))),
        cutout(front),
    ]
}

/// What a table gives for an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Clear,
    /// A page of the plane's images.
    Page(usize),
    /// One of the plane's cutouts, counting from 1.
    Cutout(usize),
}

impl Entry {
    pub fn cutout(self) -> Option<usize> {
        if let Self::Cutout(number) = self { Some(number) } else { None }
    }

    /// Its byte, in a plane whose images start at `images`.
    pub fn byte(self, images: Label) -> Value {
        match self {
            Self::Clear => 0.into(),
            Self::Page(page) => images.high() + page,
            Self::Cutout(number) => number.into(),
        }
    }
}

/// Up to 256 looks, each with an index.
#[derive(Clone, Debug)]
pub struct ImageSet {
    /// Each look's index, in the order given.
    pub indices: Vec<u8>,
    /// For each index in use: at each step its entries behind the sprites and in front, and the step's duration.
    pub steps: BTreeMap<u8, Vec<([Entry; 2], u32)>>,
    /// Each different cutout.
    pub cutouts: Vec<Picture>,
    /// The images, in whole pages.
    pub bytes: Vec<u8>,
}

impl ImageSet {
    /// Spreads the looks over the slots as evenly as it can, since the fullest slot sets the size.
    pub fn new(looks: &[&Look]) -> Self {
        let mut slots: [(usize, Vec<Image>); SLOTS] = Default::default();
        let mut set = Self {
            indices: vec![0; looks.len()],
            steps: BTreeMap::new(),
            cutouts: Vec::new(),
            bytes: Vec::new(),
        };
        let mut largest_first: Vec<_> = looks.iter().map(|look| look.distinct_images()).enumerate().collect();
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
            let mut entry = |part: &Part| match part {
                Part::Clear => Entry::Clear,
                Part::Opaque(image) => Entry::Page(place_in(stored, *image)),
                Part::Cutout(pixels) => Entry::Cutout(
                    1 + place_in(&mut set.cutouts, Picture::from_pixels(TILE, TILE, pixels.clone())),
                ),
            };
            let steps =
                looks[look].0.iter().map(|(parts, duration)| (parts.each_ref().map(&mut entry), *duration));
            set.steps.insert(index, steps.collect());
            set.indices[look] = index;
        }
        for page in 0..slots.iter().map(|(_, stored)| stored.len()).max().unwrap_or(0) {
            set.bytes
                .extend(slots.iter().flat_map(|(_, stored)| stored.get(page).copied().unwrap_or_default()));
        }
        set
    }

    /// The images as strips: the left word of each line, and `stride` bytes later the right.
    ///
    /// The stride is an odd number of strips, so each second strip falls between two first ones.
    pub fn as_strips(&self, stride: usize) -> Vec<u8> {
        let mut strips = vec![0; self.bytes.len() + stride - STRIP_BYTES];
        for (place, &byte) in self.bytes.iter().enumerate() {
            let (start, line, column) =
                (place / IMAGE_BYTES * IMAGE_BYTES, place % IMAGE_BYTES / 4, place % 4);
            strips[start + column / 2 * stride + 2 * line + column % 2] = byte;
        }
        strips
    }
}

/// Adds it to the list if it is new.
fn place_in<T: PartialEq>(list: &mut Vec<T>, thing: T) -> usize {
    list.iter().position(|known| *known == thing).unwrap_or_else(|| {
        list.push(thing);
        list.len() - 1
    })
}
