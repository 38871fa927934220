//! Choosing which levels share a [`TileSet`](super::set::TileSet).
//!
//! A set is packed once for all of its levels, but the room in which it is unpacked must hold all of it. So the
//! two sets that are most alike are joined, again and again, and the stage that takes least memory in all is kept.

use std::collections::BinaryHeap;

use beamsmith_game_api::Level;
use beamsmith_z80::Bank;
use fixedbitset::FixedBitSet;
use indexmap::IndexSet;

use super::backdrop::Strips;
use super::catalogue::{Catalogue, MOST_EDGES, MOST_LOOKS};
use super::cutouts::HIGH_BYTES;
use super::images::{IMAGE_BYTES, Part};

/// A sort of thing in a set: about how many bytes one takes, and how many a set can have.
#[derive(Clone, Copy)]
struct Sort {
    bytes: usize,
    most: usize,
}

const KINDS: Sort = Sort { bytes: 20, most: MOST_LOOKS };
const EDGES: Sort = Sort { bytes: 0, most: MOST_EDGES };
const ODD_LOOKS: Sort = Sort { bytes: 4, most: MOST_LOOKS };
const IMAGES: Sort = Sort { bytes: IMAGE_BYTES, most: usize::MAX };
const CUTOUTS: Sort = Sort { bytes: 105, most: HIGH_BYTES as usize - 1 };
/// Images and cutouts count for each plane.
const SORTS: [Sort; 7] = [KINDS, EDGES, ODD_LOOKS, IMAGES, IMAGES, CUTOUTS, CUTOUTS];
/// What any set takes packed, for its tables and its list of steps.
const PACKED_OVERHEAD: usize = 300;
/// What a set that is shared may take of one bank. The sizes here are rough, so some is left over.
const MOST_IN_BANK: usize = Bank::SIZE * 7 / 8;

/// Some levels, and all that they need.
#[derive(Clone)]
struct Group {
    levels: Vec<usize>,
    /// Numbers, for each of [`SORTS`].
    things: [FixedBitSet; SORTS.len()],
    /// The most that any has of: a backdrop's strips, the bytes in one, and cells.
    most: [usize; 3],
    /// A level with seams has its tiles joined in another way than any other.
    stays_alone: bool,
}

/// The levels of each set.
pub fn groups(catalogue: &Catalogue, levels: &[Level], backdrops: &[Option<Strips>]) -> Vec<Vec<usize>> {
    let mut parts = IndexSet::new();
    let mut groups: Vec<Option<Group>> = (0..levels.len())
        .map(|level| Some(Group::of(catalogue, level, &levels[level], backdrops[level].as_ref(), &mut parts)))
        .collect();
    let stage = |groups: &[Option<Group>]| {
        let groups: Vec<&Group> = groups.iter().flatten().collect();
        (memory(&groups), groups.iter().map(|group| group.levels.clone()).collect::<Vec<_>>())
    };
    let (mut best, mut pairs, mut next) = (stage(&groups), BinaryHeap::new(), 0);
    loop {
        // A group that is made by joining two comes last, and is weighed against all before it in its turn.
        for later in next..groups.len() {
            let likeness = |earlier: usize| groups[earlier].as_ref()?.likeness(groups[later].as_ref()?);
            pairs.extend((0..later).filter_map(|earlier| Some((likeness(earlier)?, earlier, later))));
        }
        next = groups.len();
        let Some((_, earlier, later)) = pairs.pop() else { break };
        if let Some((one, other)) = groups[earlier].as_ref().zip(groups[later].as_ref()) {
            groups.push(one.with(other));
            (groups[earlier], groups[later]) = (None, None);
            best = best.min(stage(&groups));
        }
    }
    best.1.iter_mut().for_each(|levels| levels.sort());
    best.1.sort();
    best.1
}

/// About what these groups take, given that packing halves them.
fn memory(groups: &[&Group]) -> usize {
    let packed: usize = groups.iter().map(|group| PACKED_OVERHEAD + group.bytes() / 2).sum();
    packed + groups.iter().map(|group| group.room()).max().unwrap_or(0)
}

impl Group {
    fn of<'a>(
        catalogue: &'a Catalogue,
        number: usize,
        level: &Level,
        backdrop: Option<&Strips>,
        parts: &mut IndexSet<&'a Part>,
    ) -> Self {
        let listing = &catalogue.levels[number];
        let kinds: FixedBitSet = listing.kinds.iter().map(|&kind| kind.into()).collect();
        let even: FixedBitSet = kinds.ones().map(|kind| catalogue.even[kind]).collect();
        let odd: FixedBitSet = listing.joints.values().copied().collect();
        let mut numbers = |looks: &FixedBitSet, is_wanted: fn(&Part) -> bool| -> FixedBitSet {
            let all = looks.ones().flat_map(|look| catalogue.looks[look].parts());
            all.filter(|part| is_wanted(part)).map(|part| parts.insert_full(part).0).collect()
        };
        let [even_images, odd_images] = [&even, &odd].map(|looks| numbers(looks, Part::is_opaque));
        let [even_cutouts, odd_cutouts] = [&even, &odd].map(|looks| numbers(looks, Part::is_cutout));
        let edges = listing.joints.keys().map(|&(_, edge)| edge).collect();
        let (strips, stride) =
            backdrop.map_or((0, 0), |backdrop| (backdrop.count(), backdrop.least_stride()));
        Self {
            levels: vec![number],
            things: [kinds, edges, odd, even_images, odd_images, even_cutouts, odd_cutouts],
            most: [strips, stride, level.map.cells.len()],
            stays_alone: listing.has_seams,
        }
    }

    /// Both as one, unless that passes a limit.
    fn with(&self, other: &Self) -> Option<Self> {
        let joined = Self {
            levels: [&self.levels[..], &other.levels].concat(),
            things: std::array::from_fn(|sort| &self.things[sort] | &other.things[sort]),
            most: std::array::from_fn(|what| self.most[what].max(other.most[what])),
            stays_alone: self.stays_alone || other.stays_alone,
        };
        let [_, _, _, even_images, odd_images, even_cutouts, odd_cutouts] = joined.sizes();
        let [strips, stride, cells] = joined.most;
        let plane = even_images.max(odd_images) + cells.max(strips * stride);
        let is_within =
            joined.things.iter().zip(SORTS).all(|(things, sort)| things.count_ones(..) <= sort.most);
        let fits = plane.max(even_cutouts + odd_cutouts) <= MOST_IN_BANK;
        (is_within && fits && !joined.stays_alone).then_some(joined)
    }

    /// How much of what either has the other has too, unless the two cannot be one.
    fn likeness(&self, other: &Self) -> Option<usize> {
        let joined = self.with(other)?.bytes();
        Some(1_024 * (self.bytes() + other.bytes() - joined) / joined)
    }

    fn sizes(&self) -> [usize; SORTS.len()] {
        std::array::from_fn(|sort| self.things[sort].count_ones(..) * SORTS[sort].bytes)
    }

    /// About what its set takes.
    fn bytes(&self) -> usize {
        self.sizes().iter().sum()
    }

    /// The same with the room that it keeps for its levels' backdrops and cells.
    fn room(&self) -> usize {
        let [strips, stride, cells] = self.most;
        self.bytes() + strips * stride + 2 * cells
    }
}
