//! Every kind of cell in a game and every look, each numbered once however many levels have it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use beamsmith_art::Picture;
use beamsmith_game_api::{Change, Level, TileFrame, TileKind};
use beamsmith_z80::Bank;
use indexmap::IndexSet;

use super::Conditions;
use super::images::{ImageSet, Look};
use crate::buffer::{TILE, WIDTH};

/// The most looks that a plane's indices tell apart.
pub const MOST_LOOKS: usize = 256;
/// The most edges that the [joins](super::joins) tell apart, besides a row's end.
pub const MOST_EDGES: usize = 255;

/// A kind, and the edge of the kind on its right.
pub type Joint = (u16, usize);

pub struct Catalogue {
    /// Their changes lead to places here.
    pub kinds: Vec<TileKind>,
    /// For each kind, a number that it shares with those whose first column is the same.
    pub edges: Vec<usize>,
    /// For each kind, its place in `looks` at an even x.
    pub even: Vec<usize>,
    pub looks: IndexSet<Look>,
    pub levels: Vec<Listing>,
}

/// What one level takes from the catalogue.
pub struct Listing {
    /// The place of each of its map's kinds.
    pub kinds: Vec<u16>,
    /// The kind that follows the map, for the cells in view that lie past its end.
    pub filler: u16,
    /// The look of each joint at an odd x. Every kind has at least one.
    pub joints: BTreeMap<Joint, usize>,
    /// How many neighbour pairs the map has.
    pub pairs: usize,
    /// Whether those were too many to draw joined, so that each kind is joined only to itself.
    pub has_seams: bool,
}

impl Catalogue {
    pub fn new(levels: &[Level], conditions: Conditions) -> Self {
        let bright = conditions.bright;
        let (kinds, places) = distinct_kinds(levels);
        let (edges, mut looks) = (numbered(kinds.iter().map(edge)), IndexSet::new());
        let even = kinds.iter().map(|kind| looks.insert_full(Look::even(kind, bright)).0).collect();
        let mut catalogue = Self { kinds, edges, even, looks, levels: Vec::new() };
        let mut known = HashMap::new();
        for (level, places) in levels.iter().zip(places) {
            let listing = catalogue.list(level, places, &mut known, conditions);
            catalogue.levels.push(listing);
        }
        catalogue
    }

    fn list(
        &mut self,
        level: &Level,
        kinds: Vec<u16>,
        known: &mut HashMap<Joint, Option<usize>>,
        Conditions { bright, is_sorted, .. }: Conditions,
    ) -> Listing {
        let is_plain = |&kind: &u16| !self.looks[self.even[usize::from(kind)]].has_cutouts();
        let filler = kinds.iter().copied().find(is_plain).unwrap_or(kinds[0]);
        let neighbours = level.map.neighbour_pairs();
        let place = |kind: u16| kinds[usize::from(kind)];
        // A camera that cannot move across is never at an odd x.
        let scrolls = level.map.width * TILE > WIDTH;
        let pairs = neighbours.iter().filter(|_| scrolls).map(|&(left, right)| (place(left), place(right)));
        let pairs = pairs.chain(is_sorted.then_some((filler, filler))).collect();
        let joined = self.join(&kinds, pairs, known, bright).filter(|joints| {
            let looks: IndexSet<usize> = joints.values().copied().collect();
            let images = ImageSet::new(&looks.iter().map(|&look| &self.looks[look]).collect::<Vec<_>>());
            images.bytes.len() + if is_sorted { 0 } else { level.map.cells.len() } <= Bank::SIZE
        });
        let has_seams = joined.is_none();
        let joints = joined.or_else(|| self.join(&kinds, BTreeSet::new(), known, bright));
        let joints = joints.expect("a tile beside itself has as many steps as it has frames");
        Listing { kinds, filler, joints, pairs: neighbours.len(), has_seams }
    }

    /// The joints for these pairs, if a plane can hold them. A kind in no pair is joined to itself.
    fn join(
        &mut self,
        kinds: &[u16],
        pairs: BTreeSet<(u16, u16)>,
        known: &mut HashMap<Joint, Option<usize>>,
        bright: bool,
    ) -> Option<BTreeMap<Joint, usize>> {
        let is_alone = |&&kind: &&u16| pairs.range((kind, 0)..=(kind, u16::MAX)).next().is_none();
        let alone = kinds.iter().filter(is_alone).map(|&kind| (kind, kind));
        let (mut joints, mut looks, mut edges) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
        for (left, right) in pairs.iter().copied().chain(alone) {
            let joint = (left, self.edges[usize::from(right)]);
            let look = (*known.entry(joint).or_insert_with(|| {
                let look = Look::odd([left, right].map(|kind| &self.kinds[usize::from(kind)]), bright)?;
                Some(self.looks.insert_full(look).0)
            }))?;
            joints.insert(joint, look);
            looks.insert(look);
            edges.insert(joint.1);
            (looks.len() <= MOST_LOOKS && (edges.len() <= MOST_EDGES || pairs.is_empty())).then_some(())?;
        }
        Some(joints)
    }
}

/// A number for each thing, which those that are equal share.
fn numbered<T: Hash + Eq>(things: impl Iterator<Item = T>) -> Vec<usize> {
    let mut known = IndexSet::new();
    things.map(|thing| known.insert_full(thing).0).collect()
}

/// All of a kind that shows in its left neighbour's cell at an odd x.
fn edge(kind: &TileKind) -> Vec<(Picture, Option<Picture>, u32)> {
    let column = |picture: &Picture| picture.crop(0, 0, 1, TILE);
    let of_frame =
        |frame: &TileFrame| (column(&frame.picture), frame.front.as_ref().map(column), frame.duration);
    kind.frames.iter().map(of_frame).collect()
}

/// The kinds that differ in what they are or can become, and for each level the places of its own among them.
fn distinct_kinds(levels: &[Level]) -> (Vec<TileKind>, Vec<Vec<u16>>) {
    // Each kind of each level, with the place of that level's first.
    let mut all: Vec<(&TileKind, usize)> = Vec::new();
    for level in levels {
        let first = all.len();
        all.extend(level.map.kinds.iter().map(|kind| (kind, first)));
    }
    let changes = |classes: &[usize], (kind, first): (&TileKind, usize)| -> Vec<Change> {
        let class = |change: &Change| classes[first + usize::from(change.kind)] as u16;
        kind.changes.iter().map(|change| Change { kind: class(change), ..*change }).collect()
    };
    let mut classes =
        numbered(all.iter().map(|(kind, _)| (&kind.frames, kind.number, kind.meaning, kind.action)));
    // Two that look alike part company once their changes lead to two that do not.
    loop {
        let finer = numbered(all.iter().zip(&classes).map(|(&kind, class)| (class, changes(&classes, kind))));
        if finer == classes {
            break;
        }
        classes = finer;
    }
    let mut kinds = Vec::new();
    for (&kind, &class) in all.iter().zip(&classes) {
        if class == kinds.len() {
            kinds.push(TileKind { changes: changes(&classes, kind), ..kind.0.clone() });
        }
    }
    let mut places = classes.into_iter().map(|class| class as u16);
    (kinds, levels.iter().map(|level| places.by_ref().take(level.map.kinds.len()).collect()).collect())
}
