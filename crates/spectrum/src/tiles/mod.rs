//! The tile compiler: a level's map as two planes of indices, one for even camera positions and one for odd.

pub mod animation;
pub mod backdrop;
pub mod cutouts;
pub mod images;
pub mod seams;

use std::collections::BTreeMap;

use beamsmith_game_api::{Level, TileMap};
use beamsmith_z80::prelude::*;

use crate::buffer::Buffer;
use crate::sprites::Slicing;
use animation::Animations;
use backdrop::Strips;
use cutouts::Cutouts;
use images::{ImageSet, Look, STRIP_BYTES};
use seams::Seams;

/// Where the even plane's images start, and the odd one's.
pub const PLANE_IMAGES: [Label; 2] = [Label::named("even_images"), Label::named("odd_images")];
/// Where their cells start.
pub const PLANE_CELLS: [Label; 2] = [Label::named("even_plane"), Label::named("odd_plane")];
/// Where their pages of cutouts' routines are, with the backdrop's tables after them.
pub const PLANE_TABLES: [Label; 2] = [Label::named("even_tables"), Label::named("odd_tables")];

/// What the renderer reads at one parity of the camera's x. It must all lie in one bank.
#[derive(Clone, Debug)]
pub struct Plane {
    pub images: ImageSet,
    /// Each cell's index, in rows from the top.
    pub cells: Vec<u8>,
}

/// A level's map, ready to draw.
#[derive(Clone, Debug)]
pub struct CompiledMap {
    /// For even and for odd positions. The even plane's images are in the order of the map's kinds.
    pub planes: [Plane; 2],
    /// For each kind: its index in the odd plane beside each kind that can be on its right.
    pub beside: Vec<BTreeMap<u16, u8>>,
    /// How many neighbour pairs the map has.
    pub pairs: usize,
    /// What mends the seams, if there were too many pairs to draw them joined.
    pub seams: Option<Seams>,
    pub animations: Option<Animations>,
    pub cutouts: Option<Cutouts>,
    pub backdrop: Option<Strips>,
    /// The bytes from an image's first strip to its second, if the game's cells are sorted.
    pub stride: Option<usize>,
    /// The bytes that each plane takes of its bank.
    pub sizes: [usize; 2],
    /// What both take if they share one.
    shared_size: usize,
}

impl CompiledMap {
    /// `is_sorted` says whether any of the game's levels has a backdrop or a foreground.
    pub fn new(level: &Level, buffer: Buffer, bright: bool, is_sorted: bool) -> Self {
        let map = &level.map;
        let looks: Vec<Look> = map.kinds.iter().map(|kind| Look::even(kind, bright)).collect();
        let images = ImageSet::new(&looks);
        let cells = map.cells.iter().map(|&kind| images.indices[usize::from(kind)]).collect();
        let pairs = map.neighbour_pairs();
        let joined = odd_plane(map, pairs.iter().copied(), bright)
            .filter(|(plane, _)| plane.images.bytes.len() + plane.cells.len() <= Bank::SIZE);
        let seams = joined.is_none().then(|| Seams::new(buffer.height));
        let (odd, beside) = joined
            .or_else(|| odd_plane(map, [], bright))
            .expect("a tile beside itself has as many steps as it has frames");
        let backdrop = level.backdrop.as_ref().map(|backdrop| Strips::new(backdrop, buffer, bright));
        let stride = is_sorted.then(|| backdrop.as_ref().map_or(STRIP_BYTES, |strips| strips.stride));
        let planes = [Plane { images, cells }, odd];
        let animations = Animations::of(&planes);
        let mut compiled = Self {
            planes,
            beside,
            pairs: pairs.len(),
            seams,
            animations,
            cutouts: None,
            backdrop,
            stride,
            sizes: [0; 2],
            shared_size: 0,
        };
        if compiled.seams.is_none() && compiled.planes.iter().any(|plane| !plane.images.cutouts.is_empty()) {
            compiled.add_cutouts(map, buffer, bright);
        }
        let [apart, shared] = [false, true].map(|share| compiled.blocks([[0; 256]; 2], share));
        (compiled.sizes, compiled.shared_size) = ([apart[0].size(), apart[1].size()], shared[0].size());
        compiled
    }

    fn add_cutouts(&mut self, map: &TileMap, buffer: Buffer, bright: bool) {
        // The cells in view can run a row past the map's end, and what is sorted there must be known.
        for Plane { images, cells } in &mut self.planes {
            let is_plain = |index: &&u8| {
                images.steps[index].iter().flat_map(|step| step.0).all(|it| it.cutout().is_none())
            };
            let filler = *images.indices.iter().find(is_plain).unwrap_or(&images.indices[0]);
            cells.resize(cells.len() + map.width as usize + 1, filler);
        }
        let futures: Vec<_> = (0..map.kinds.len()).map(|kind| map.futures(kind as u16)).collect();
        let kinds = |cell: usize| futures[usize::from(map.cells[cell])].iter().map(|&kind| usize::from(kind));
        let indices = |side: usize, cell: usize| -> Vec<u8> {
            if cell >= map.cells.len() {
                return vec![self.planes[side].cells[cell]];
            }
            let can_be_next = |right: u16| {
                (cell + 1).is_multiple_of(map.width as usize)
                    || kinds(cell + 1).any(|kind| kind == usize::from(right))
            };
            let joined = |kind: usize| {
                self.beside[kind].iter().filter(|(right, _)| can_be_next(**right)).map(|(_, &index)| index)
            };
            match side {
                0 => kinds(cell).map(|kind| self.planes[0].images.indices[kind]).collect(),
                _ => kinds(cell).flat_map(joined).collect(),
            }
        };
        self.cutouts = Some(Cutouts::new(map, &self.planes, indices, (buffer, bright)));
    }

    /// What goes into the fast banks, each block from the start of a page. The first has the even plane.
    ///
    /// `routines` is each plane's [`cutouts::page`]. Planes that `share` a bank need only one backdrop.
    pub fn blocks(&self, routines: [[u8; 256]; 2], share: bool) -> Vec<Code> {
        let block = |sides: &[usize]| {
            let (mut code, strips) = (Code::new(), Label::local("backdrop"));
            // The backdrop comes first, so that it is packed once for both planes and for all levels.
            code.label(strips);
            self.backdrop.iter().for_each(|backdrop| code.bytes(&backdrop.bytes));
            for &side in sides {
                fill_page(&mut code);
                code.append(self.plane(side, routines[side], strips));
            }
            code
        };
        if share { vec![block(&[0, 1])] } else { vec![block(&[0]), block(&[1])] }
    }

    /// Whether the planes save anything by sharing a bank, and fit in one.
    pub fn can_share(&self) -> bool {
        self.backdrop.is_some() && self.shared_size <= Bank::SIZE
    }

    /// The least that it takes of the fast banks, apart from code.
    pub fn bytes(&self) -> usize {
        if self.can_share() { self.shared_size } else { self.sizes.iter().sum() }
    }

    fn plane(&self, side: usize, routines: [u8; 256], strips: Label) -> Code {
        let (Plane { images, cells }, mut code) = (&self.planes[side], Code::new());
        code.label(PLANE_TABLES[side]);
        if self.backdrop.is_some() || self.cutouts.is_some() {
            code.bytes(routines);
        }
        if let Some(backdrop) = &self.backdrop {
            code.append(backdrop.tables(side, strips));
            fill_page(&mut code);
        }
        let images = self.stride.map_or_else(|| images.bytes.clone(), |stride| images.as_strips(stride));
        z80! { code; label PLANE_IMAGES[side]; bytes images; label PLANE_CELLS[side]; bytes cells; }
        code
    }

    /// The most slices that it takes from the sprites.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        self.seams.as_ref().map_or(0, |seams| seams.slices(slicing))
            + self.animations.as_ref().map_or(0, |animations| animations.slices(slicing))
            + self.cutouts.as_ref().map_or(0, |cutouts| cutouts.slices(slicing))
    }
}

fn fill_page(code: &mut Code) {
    code.bytes(vec![0; code.size().next_multiple_of(256) - code.size()]);
}

/// The odd plane for these pairs, if they make at most 256 looks. A kind in no pair is joined to itself.
fn odd_plane(
    map: &TileMap,
    pairs: impl IntoIterator<Item = (u16, u16)>,
    bright: bool,
) -> Option<(Plane, Vec<BTreeMap<u16, u8>>)> {
    let mut rights = vec![Vec::new(); map.kinds.len()];
    pairs.into_iter().for_each(|(left, right)| rights[usize::from(left)].push(right));
    let (mut looks, mut numbers, mut beside) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (left, rights) in rights.into_iter().enumerate() {
        let mut by_right = BTreeMap::new();
        for right in if rights.is_empty() { vec![left as u16] } else { rights } {
            let look = Look::odd([&map.kinds[left], &map.kinds[usize::from(right)]], bright)?;
            let number = *numbers.entry(look).or_insert_with_key(|look| {
                looks.push(look.clone());
                looks.len() - 1
            });
            by_right.insert(right, u8::try_from(number).ok()?);
        }
        beside.push(by_right);
    }
    let images = ImageSet::new(&looks);
    beside
        .iter_mut()
        .flat_map(BTreeMap::values_mut)
        .for_each(|look| *look = images.indices[usize::from(*look)]);
    // The last column's seam is never on screen, so any of its kind's images will do there.
    let index = |row: &[u16], column: usize| {
        let choices = &beside[usize::from(row[column])];
        *row.get(column + 1)
            .and_then(|right| choices.get(right))
            .or(choices.values().next())
            .expect("one was added")
    };
    let rows = map.cells.chunks(map.width as usize);
    let cells = rows.flat_map(|row| (0..row.len()).map(move |column| index(row, column))).collect();
    Some((Plane { images, cells }, beside))
}
