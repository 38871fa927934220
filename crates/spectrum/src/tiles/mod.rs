//! The tile compiler: a level's map as two planes of indices, one for even camera positions and one for odd.

pub mod animation;
pub mod images;
pub mod seams;

use std::collections::BTreeMap;

use beamsmith_game_api::TileMap;
use beamsmith_z80::{Bank, Label};

use crate::sprites::Slicing;
use animation::Animations;
use images::{ImageSet, Look};
use seams::Seams;

/// Where the even plane's images start, and the odd one's.
pub const PLANE_IMAGES: [Label; 2] = [Label::named("even_images"), Label::named("odd_images")];

/// What the renderer reads at one parity of the camera's x. It must all lie in one bank.
#[derive(Clone, Debug)]
pub struct Plane {
    pub images: ImageSet,
    /// Each cell's index, in rows from the top.
    pub cells: Vec<u8>,
}

impl Plane {
    pub fn size(&self) -> usize {
        self.images.bytes.len() + self.cells.len()
    }
}

/// A level's map, ready to draw.
#[derive(Clone, Debug)]
pub struct CompiledMap {
    /// For even and for odd positions. The even plane's images are in the order of the map's kinds.
    pub planes: [Plane; 2],
    /// For each kind: its index in the odd plane beside each kind that can be on its right.
    pub beside: Vec<BTreeMap<u8, u8>>,
    /// How many neighbour pairs the map has.
    pub pairs: usize,
    /// What mends the seams, if there were too many pairs to draw them joined.
    pub seams: Option<Seams>,
    pub animations: Option<Animations>,
}

impl CompiledMap {
    pub fn new(map: &TileMap, bright: bool, height: u32) -> Self {
        let looks: Vec<Look> = map.kinds.iter().map(|kind| Look::even(kind, bright)).collect();
        let images = ImageSet::new(&looks);
        let cells = map.cells.iter().map(|&kind| images.indices[usize::from(kind)]).collect();
        let pairs = map.neighbour_pairs();
        let joined =
            odd_plane(map, pairs.iter().copied(), bright).filter(|(plane, _)| plane.size() <= Bank::SIZE);
        let seams = joined.is_none().then(|| Seams::new(height));
        let (odd, beside) = joined
            .or_else(|| odd_plane(map, [], bright))
            .expect("a tile beside itself has as many steps as it has frames");
        let planes = [Plane { images, cells }, odd];
        Self { animations: Animations::of(&planes), planes, beside, pairs: pairs.len(), seams }
    }

    /// The most slices that it takes from the sprites.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        self.seams.as_ref().map_or(0, |seams| seams.slices(slicing))
            + self.animations.as_ref().map_or(0, |animations| animations.slices(slicing))
    }
}

/// The odd plane for these pairs, if they make at most 256 looks. A kind in no pair is joined to itself.
fn odd_plane(
    map: &TileMap,
    pairs: impl IntoIterator<Item = (u8, u8)>,
    bright: bool,
) -> Option<(Plane, Vec<BTreeMap<u8, u8>>)> {
    let mut rights = vec![Vec::new(); map.kinds.len()];
    pairs.into_iter().for_each(|(left, right)| rights[usize::from(left)].push(right));
    let (mut looks, mut numbers, mut beside) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (left, rights) in rights.into_iter().enumerate() {
        let mut by_right = BTreeMap::new();
        for right in if rights.is_empty() { vec![left as u8] } else { rights } {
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
    let index = |row: &[u8], column: usize| {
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
