//! A tile set: the images, cutouts and joins for all the kinds of cell that some levels have.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_game_api::TileKind;
use indexmap::IndexSet;

use super::backdrop::Strips;
use super::catalogue::Catalogue;
use super::cutouts::CutoutRoutines;
use super::images::{ImageSet, Look, STRIP_BYTES};
use super::joins::{Joins, ROW_END, Row};

#[derive(Debug)]
pub struct TileSet {
    /// The levels that have it.
    pub levels: Vec<usize>,
    /// Each kind, with its even index. A change has the index that it leads to, in place of a kind.
    pub kinds: Vec<(u8, TileKind)>,
    /// For even and for odd positions of the camera.
    pub images: [ImageSet; 2],
    pub joins: Joins,
    pub cutouts: Option<CutoutRoutines>,
    /// The bytes from an image's first strip to its second, if the game's cells are sorted.
    pub stride: Option<usize>,
    /// The even index of each of its kinds, by their places in the catalogue.
    indices: BTreeMap<u16, u8>,
}

impl TileSet {
    /// `backdrops` has every level's, if the game's cells are sorted.
    pub fn new(
        catalogue: &Catalogue,
        levels: Vec<usize>,
        backdrops: Option<&[Option<Strips>]>,
        bright: bool,
    ) -> Self {
        let listings = || levels.iter().map(|&level| &catalogue.levels[level]);
        let places: BTreeSet<u16> = listings().flat_map(|listing| listing.kinds.clone()).collect();
        let even: Vec<&Look> =
            places.iter().map(|&kind| &catalogue.looks[catalogue.even[usize::from(kind)]]).collect();
        let joints: BTreeMap<_, _> = listings().flat_map(|listing| listing.joints.clone()).collect();
        let odd: IndexSet<usize> = joints.values().copied().collect();
        let images =
            [even, odd.iter().map(|&look| &catalogue.looks[look]).collect()].map(|it| ImageSet::new(&it));
        let indices: BTreeMap<u16, u8> = places.into_iter().zip(images[0].indices.clone()).collect();

        let has_seams = listings().any(|listing| listing.has_seams);
        let edges: IndexSet<usize> = joints.keys().filter(|_| !has_seams).map(|&(_, edge)| edge).collect();
        let column = |edge: usize| edges.get_index_of(&edge).map_or(ROW_END, |place| place as u8 + 1);
        let odd_index = |look: usize| images[1].indices[odd.get_index_of(&look).expect("it is a joint's")];
        let row = |kind: u16| -> Row {
            let own = || joints.range((kind, 0)..=(kind, usize::MAX));
            // The seam at a row's end is never on screen, so whichever look takes least time will do there.
            let cheapest = own().map(|(_, &look)| look).min_by_key(|&look| catalogue.looks[look].effort());
            let at_end = (ROW_END, odd_index(cheapest.expect("every kind has a joint")));
            own().map(|(&(_, edge), &look)| (column(edge), odd_index(look))).chain([at_end]).collect()
        };
        let entry =
            |(&kind, &index): (&u16, &u8)| (index, column(catalogue.edges[usize::from(kind)]), row(kind));
        let joins = Joins::new(indices.iter().map(entry).collect());

        let indexed = |(&place, &index): (&u16, &u8)| {
            let mut kind = catalogue.kinds[usize::from(place)].clone();
            kind.changes.iter_mut().for_each(|change| change.kind = indices[&change.kind].into());
            (index, kind)
        };
        let kinds: Vec<(u8, TileKind)> = indices.iter().map(indexed).collect();
        let has_fronts = kinds.iter().flat_map(|(_, kind)| &kind.frames).any(|frame| frame.front.is_some());
        let has_cutouts = !has_seams && images.iter().any(|images| !images.cutouts.is_empty());
        let cutouts = has_cutouts.then(|| CutoutRoutines::new(&images, has_fronts, bright));
        let stride = backdrops.map(|backdrops| {
            let own = levels.iter().filter_map(|&level| backdrops[level].as_ref());
            own.map(Strips::least_stride).max().unwrap_or(STRIP_BYTES)
        });
        Self { levels, kinds, images, joins, cutouts, stride, indices }
    }

    /// The even index of a kind in the catalogue.
    pub fn index(&self, kind: u16) -> u8 {
        self.indices[&kind]
    }

    /// A plane's images, as the renderer reads them.
    pub fn image_bytes(&self, side: usize) -> Vec<u8> {
        let images = &self.images[side];
        self.stride.map_or_else(|| images.bytes.clone(), |stride| images.as_strips(stride))
    }
}
