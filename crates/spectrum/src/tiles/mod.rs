//! The tile compiler: a level's map as two planes of indices, one for even camera positions and one for odd.

pub mod animation;
pub mod backdrop;
mod catalogue;
pub mod cutouts;
pub mod images;
pub mod joins;
pub mod seams;
pub mod set;
mod sharing;

use std::collections::BTreeSet;
use std::sync::Arc;

use beamsmith_game_api::{Level, TileMap};
use beamsmith_z80::prelude::*;
use rayon::prelude::*;

use crate::buffer::Buffer;
use crate::sprites::Slicing;
use animation::Animations;
use backdrop::Strips;
use catalogue::{Catalogue, Listing};
use cutouts::Cutouts;
use seams::Seams;
use set::TileSet;

/// Where the even plane's images start, and the odd one's.
pub const PLANE_IMAGES: [Label; 2] = [Label::named("even_images"), Label::named("odd_images")];
/// Where their cells start.
pub const PLANE_CELLS: [Label; 2] = [Label::named("even_plane"), Label::named("odd_plane")];
/// Where their pages of cutouts' routines are, with the backdrop's tables after them.
pub const PLANE_TABLES: [Label; 2] = [Label::named("even_tables"), Label::named("odd_tables")];

/// What all of a game's maps are compiled for.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub buffer: Buffer,
    pub bright: bool,
    /// Whether any level has a backdrop or a foreground.
    pub is_sorted: bool,
    /// Whether levels may share a set.
    pub shares_tiles: bool,
}

/// A level's map, ready to draw.
#[derive(Debug)]
pub struct CompiledMap {
    pub set: Arc<TileSet>,
    /// Each cell's index in the even plane, in rows from the top. If the cells are sorted, a row and one more follow.
    pub cells: Vec<u8>,
    /// How many neighbour pairs the map has.
    pub pairs: usize,
    /// What mends the seams, if there were too many pairs to draw them joined.
    pub seams: Option<Seams>,
    pub animations: Option<Animations>,
    pub cutouts: Option<Cutouts>,
    pub backdrop: Option<Strips>,
}

/// Every set, and each level's map.
pub fn compile(levels: &[Level], conditions: Conditions) -> (Vec<Arc<TileSet>>, Vec<CompiledMap>) {
    let Conditions { buffer, bright, is_sorted, shares_tiles } = conditions;
    let catalogue = Catalogue::new(levels, conditions);
    let strips =
        |level: &Level| level.backdrop.as_ref().map(|backdrop| Strips::new(backdrop, buffer, bright));
    let backdrops: Vec<Option<Strips>> = levels.iter().map(strips).collect();
    let groups = match shares_tiles {
        true => sharing::groups(&catalogue, levels, &backdrops),
        false => (0..levels.len()).map(|level| vec![level]).collect(),
    };
    let set = |levels| Arc::new(TileSet::new(&catalogue, levels, is_sorted.then_some(&backdrops), bright));
    let sets: Vec<Arc<TileSet>> = groups.into_par_iter().map(set).collect();
    let map = |(level, backdrop): (usize, Option<Strips>)| {
        let set = sets.iter().find(|set| set.levels.contains(&level)).expect("every level has a set");
        CompiledMap::new(&levels[level].map, &catalogue.levels[level], set.clone(), backdrop, conditions)
    };
    let maps = backdrops.into_par_iter().enumerate().map(map).collect();
    (sets, maps)
}

impl CompiledMap {
    fn new(
        map: &TileMap,
        listing: &Listing,
        set: Arc<TileSet>,
        backdrop: Option<Strips>,
        Conditions { buffer, is_sorted, .. }: Conditions,
    ) -> Self {
        let (width, index) = (map.width as usize, |kind: u16| set.index(listing.kinds[usize::from(kind)]));
        let mut cells: Vec<u8> = map.cells.iter().map(|&kind| index(kind)).collect();
        if is_sorted {
            // The cells in view can run a row past the map's end, and what is sorted there must be known.
            cells.resize(cells.len() + width + 1, set.index(listing.filler));
        }
        // For each even index, all that a cell which has it can come to have.
        let mut futures = vec![Vec::new(); 256];
        for kind in 0..map.kinds.len() as u16 {
            futures[usize::from(index(kind))] = map.futures(kind).into_iter().map(index).collect();
        }
        let even = |cell: usize| match cell < map.cells.len() {
            true => &futures[usize::from(cells[cell])][..],
            false => &cells[cell..=cell],
        };
        let indices = |side: usize, cell: usize| -> Vec<u8> {
            let is_last = (cell + 1).is_multiple_of(width) || cell + 1 == cells.len();
            let beside = |&left: &u8| match (side, is_last) {
                (0, _) => vec![left],
                (_, true) => vec![set.joins.odd(left, None)],
                _ => even(cell + 1).iter().map(|&right| set.joins.odd(left, Some(right))).collect(),
            };
            even(cell).iter().flat_map(beside).collect()
        };
        // Cells differ only by their own kind and their neighbour's, so one of each such pair stands for all.
        let mut met = BTreeSet::new();
        let pair =
            |cell: usize| (cells[cell], cells.get(cell + 1).filter(|_| !(cell + 1).is_multiple_of(width)));
        let typical: Vec<usize> = (0..map.cells.len()).filter(|&cell| met.insert(pair(cell))).collect();
        let shown = [0, 1].map(|side| typical.iter().flat_map(|&cell| indices(side, cell)).collect());
        Self {
            pairs: listing.pairs,
            seams: listing.has_seams.then(|| Seams::new(buffer.height)),
            animations: Animations::of(&set.images, &shown),
            cutouts: set
                .cutouts
                .as_ref()
                .map(|routines| Cutouts::new(map, (&set.images, routines), indices, buffer)),
            backdrop,
            cells,
            set,
        }
    }

    /// The bytes of its backdrop's strips.
    pub fn backdrop_bytes(&self) -> usize {
        self.backdrop.as_ref().zip(self.set.stride).map_or(0, |(strips, stride)| strips.count() * stride)
    }

    /// The most that a plane needs in one bank: its images, and with them its backdrop or else its cells.
    pub fn bytes_in_one_bank(&self, side: usize) -> usize {
        let beside = if self.set.stride.is_some() { self.backdrop_bytes() } else { self.cells.len() };
        self.set.image_bytes(side).len() + beside
    }

    /// The least that it takes of the fast banks, apart from code.
    pub fn bytes(&self) -> usize {
        let images: usize = self.set.images.iter().map(|images| images.bytes.len()).sum();
        images + 2 * self.cells.len() + self.backdrop_bytes()
    }

    /// The most slices that it takes from the sprites.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        self.seams.as_ref().map_or(0, |seams| seams.slices(slicing))
            + self.animations.as_ref().map_or(0, |animations| animations.slices(slicing))
            + self.cutouts.as_ref().map_or(0, |cutouts| cutouts.slices(slicing))
    }
}
