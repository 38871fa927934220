//! Finding room in the fast banks for a tile set, and for the maps of the levels that share it.
//!
//! These places are the same in all of those levels, so going from one to another leaves the set where it is.
//!
//! | Block | Holds | Or, if the cells are sorted |
//! |---|---|---|
//! | a plane | its images, then its cells | its cutouts' addresses, the backdrop's tables, then its cells |
//! | pictures | | the images of one plane or both, then the backdrop |
//! | tables | the kinds' records, and the joins | the same |
//!
//! The even plane is followed by the level's code that must be seen with the map.

use beamsmith_game_api::TileMap;
use beamsmith_z80::prelude::*;

use super::art::PlacedSprites;
use super::routines::Routines;
use crate::art::Art;
use crate::design::{Design, MapBank};
use crate::memory::{FAST_BANKS, RENDERER_BANK};
use crate::runtime::{deriving, tiles};
use crate::sprites::Slicing;
use crate::tiles::set::TileSet;
use crate::tiles::{CompiledMap, PLANE_CELLS, PLANE_IMAGES, PLANE_TABLES, cutouts};

/// Where the kinds' records start.
pub const RECORDS: Label = Label::named("level_tables");
/// The sprites are quickest if all are in the first fast bank, so tiles take that last.
const BANKS: [Bank; 3] = [FAST_BANKS[1], FAST_BANKS[2], FAST_BANKS[0]];
const PAGE: usize = 256;

pub type Place = (Bank, Address);

fn after((bank, address): Place, bytes: usize) -> Place {
    (bank, address + bytes as u16)
}

fn section(name: &str, (bank, address): Place, code: Code) -> Section {
    Section::fixed(name, bank, address, code)
}

fn labelled(label: Label, bytes: &[u8]) -> Code {
    let mut code = Code::new();
    z80! { code; label label; bytes bytes; }
    code
}

/// A tile set with its places.
#[derive(Clone, Debug)]
pub struct PlacedTiles {
    /// What all of its levels have.
    pub sections: Vec<Section>,
    planes: [Place; 2],
    cells: [Place; 2],
    /// Where each plane's images are.
    pub images: [Place; 2],
    backdrops: [Place; 2],
    /// Where a level's code goes, if there is room beside the map.
    pub play_code: Option<Place>,
    /// Where the cutouts' code starts.
    pub cutouts: Option<Place>,
    /// Whether the joins stay in memory once the odd plane is made.
    keeps_joins: bool,
}

/// What the sets are placed from.
#[derive(Clone, Copy)]
pub struct TileParts<'a> {
    pub art: &'a Art<'a>,
    pub design: &'a Design,
    pub slicing: Slicing,
    /// Each level's code that must be seen with the map.
    pub play_code: &'a [Routines],
    /// Whether anything reads or changes tiles through the runtime.
    pub needs_records: bool,
}

/// Something that lies in one bank, from the start of a page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Plane(usize),
    Pictures(usize),
    Tables,
}

impl TileParts<'_> {
    /// Takes a set's room from `placed`.
    pub fn place(&self, set: &TileSet, placed: &mut PlacedSprites) -> PlacedTiles {
        let most = |bytes: &dyn Fn(usize, &CompiledMap) -> usize| {
            set.levels.iter().map(|&level| bytes(level, &self.art.maps[level])).max().unwrap_or(0)
        };
        let (images, is_sorted) = ([0, 1].map(|side| set.image_bytes(side)), set.stride.is_some());
        let (cells, backdrop) = (most(&|_, map| map.cells.len()), most(&|_, map| map.backdrop_bytes()));
        let head = |side: usize| match is_sorted {
            true => PAGE + most(&|_, map| map.backdrop.as_ref().map_or(0, |strips| strips.table_bytes())),
            false => images[side].len(),
        };
        let play_code = most(&|level, _| self.play_code[level].bytes());
        let is_beside_map =
            self.design.map_bank != MapBank::Alone && head(0) + cells + play_code <= Bank::SIZE;
        let (tables, keeps_joins) = self.tables(set);

        // Planes that share their pictures need only one backdrop.
        let to_odd_images = images[0].len().next_multiple_of(PAGE);
        let shares = backdrop > 0 && to_odd_images + images[1].len() + backdrop <= Bank::SIZE;
        let mut blocks = vec![
            (Block::Plane(0), head(0) + cells + if is_beside_map { play_code } else { 0 }),
            (Block::Plane(1), head(1) + cells),
            (Block::Tables, tables.size()),
        ];
        match (is_sorted, shares) {
            (false, _) => {}
            (true, true) => blocks.push((Block::Pictures(0), to_odd_images + images[1].len() + backdrop)),
            (true, false) => {
                blocks.extend([0, 1].map(|side| (Block::Pictures(side), images[side].len() + backdrop)))
            }
        }
        let code = set.cutouts.as_ref().map(|cutouts| cutouts.code(self.slicing));
        let place_cutouts = |placed: &mut PlacedSprites, banks: [Bank; 3]| {
            code.as_ref().map(|(code, _)| placed.shelves.take_first(banks, CUTOUTS_NAME, code.size(), 1))
        };
        // If sprites are paged anyway, they gain more from the first bank, where their tables are.
        let early = (!self.design.is_banked).then(|| place_cutouts(placed, FAST_BANKS));
        let find = self.shelve(blocks, placed);
        let cutouts = early.unwrap_or_else(|| place_cutouts(placed, BANKS));

        let planes = [0, 1].map(|side| find(Block::Plane(side)));
        let image_places = match (is_sorted, shares) {
            (false, _) => planes,
            (true, true) => [0, to_odd_images].map(|offset| after(find(Block::Pictures(0)), offset)),
            (true, false) => [0, 1].map(|side| find(Block::Pictures(side))),
        };
        let backdrops = [usize::from(shares), 1].map(|side| after(image_places[side], images[side].len()));
        let mut sections = vec![section("tile tables", find(Block::Tables), tables)];
        for side in 0..2 {
            sections.push(section(
                "tile images",
                image_places[side],
                labelled(PLANE_IMAGES[side], &images[side]),
            ));
            let routines = code.as_ref().zip(cutouts);
            let page =
                routines.map(|((_, offsets), (_, start))| cutouts::page(start, &offsets[side]).to_vec());
            sections.push(section(
                CUTOUTS_NAME,
                planes[side],
                labelled(PLANE_TABLES[side], &page.unwrap_or_default()),
            ));
        }
        sections.extend(code.zip(cutouts).map(|((code, _), place)| section(CUTOUTS_NAME, place, code)));
        let cell_places = [0, 1].map(|side| after(planes[side], head(side)));
        let play_code = is_beside_map.then(|| after(cell_places[0], cells));
        PlacedTiles {
            sections,
            planes,
            cells: cell_places,
            images: image_places,
            backdrops,
            play_code,
            cutouts,
            keeps_joins,
        }
    }

    /// The block of tables, and whether it has the joins.
    fn tables(&self, set: &TileSet) -> (Code, bool) {
        let can_change = self.needs_records && set.kinds.iter().any(|(_, kind)| !kind.changes.is_empty());
        let keeps_joins = can_change || set.joins.size() > deriving::ROOM_FOR_JOINS;
        let mut code = if keeps_joins { set.joins.code() } else { Code::new() };
        code.label(RECORDS);
        if self.needs_records {
            code.append(tiles::records(set));
        }
        (code, keeps_joins)
    }

    /// Takes room for blocks of these sizes. Returns what finds each.
    fn shelve(
        &self,
        mut blocks: Vec<(Block, usize)>,
        placed: &mut PlacedSprites,
    ) -> impl Fn(Block) -> Place + use<> {
        let bound = |block: Block| match (self.design.map_bank, block) {
            (MapBank::Whole(bank), Block::Plane(_) | Block::Tables)
            | (MapBank::Even(bank), Block::Plane(0)) => Some(bank),
            _ => None,
        };
        blocks.sort_by_key(|&(block, size)| (bound(block).is_none(), std::cmp::Reverse(size)));
        let mut take = |(block, size): (Block, usize)| {
            let name = match block {
                Block::Plane(_) => "tiles and map",
                Block::Pictures(_) => "tiles and backdrop",
                Block::Tables => "tile tables",
            };
            let banks = bound(block).map_or(BANKS, |bank| [bank; 3]);
            (block, placed.shelves.take_first(banks, name, size, if size > 0 { PAGE } else { 1 }))
        };
        let places: Vec<(Block, Place)> = blocks.into_iter().map(&mut take).collect();
        move |wanted| places.iter().find(|(block, _)| *block == wanted).expect("it was placed").1
    }
}

const CUTOUTS_NAME: &str = "partly clear tiles";

impl PlacedTiles {
    /// A level's backdrop, and then what makes the rest of that.
    pub fn backdrop(&self, map: &CompiledMap) -> Vec<Section> {
        let Some((strips, stride)) = map.backdrop.as_ref().zip(map.set.stride) else { return Vec::new() };
        let (mut places, mut stored) = (self.backdrops.to_vec(), Code::new());
        places.dedup();
        stored.bytes(strips.stored(stride));
        let mut sections: Vec<Section> =
            places.iter().map(|&place| section("backdrop", place, stored.clone())).collect();
        if stored.size() < map.backdrop_bytes() {
            let code = deriving::backdrop(&places, stored.size(), stride);
            sections.push(section("making the backdrop", (RENDERER_BANK, deriving::BACKDROP), code));
        }
        sections
    }

    /// A level's cells and its backdrop's tables, and then what makes its odd plane.
    pub fn map(&self, map: &CompiledMap, spec: &TileMap) -> Vec<Section> {
        let mut sections = vec![
            section("map", self.cells[0], labelled(PLANE_CELLS[0], &map.cells)),
            section("map", self.cells[1], labelled(PLANE_CELLS[1], &[])),
        ];
        if let Some((strips, stride)) = map.backdrop.as_ref().zip(map.set.stride) {
            let tables = |side: usize| strips.tables(side, self.backdrops[side].1, stride);
            sections.extend(
                [0, 1].map(|side| section("backdrop's tables", after(self.planes[side], PAGE), tables(side))),
            );
        }
        let mut code = deriving::odd_plane(map, spec.width);
        if !self.keeps_joins {
            z80! { code; align PAGE; append map.set.joins.code(); }
        }
        sections.push(section("making the odd plane", (RENDERER_BANK, deriving::ODD_PLANE), code));
        sections
    }
}
