//! Cutouts: the cells that are partly clear, and those that cover the sprites.
//!
//! Each is compiled like a sprite, and drawn from the sprite list. The build finds the view that has the dearest.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use beamsmith_game_api::TileMap;
use beamsmith_z80::prelude::*;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::images::{Entry, ImageSet};
use super::set::TileSet;
use crate::buffer::{Buffer, PITCH, TILE, WIDTH};
use crate::labels::layers::FRONTS_HEAD;
use crate::sprites::{self, Routine, Slicing};

/// The cells across the buffer.
pub const COLUMNS: usize = (WIDTH / TILE + 1) as usize;
/// Where the high bytes start in a plane's page of routines. Its cutouts are numbered from 1 to below this.
pub const HIGH_BYTES: u8 = 128;

/// The cutouts that one cell can have in one pass, as places in [`CutoutRoutines::routines`].
type Choice = BTreeSet<usize>;

/// A tile set's cutouts.
#[derive(Debug)]
pub struct CutoutRoutines {
    routines: Vec<Routine>,
    /// For each plane, the routine of each of its numbers from 1.
    numbered: [Vec<usize>; 2],
    /// What ends the sprite list by going on to the foreground's, if there is one.
    to_fronts: Option<Routine>,
}

/// Where they are in one level.
#[derive(Debug)]
pub struct Cutouts {
    set: Arc<TileSet>,
    choices: Vec<Choice>,
    /// What each different view has, as places in `choices`, after its most time unsliced. The slowest is first.
    views: Vec<(u32, Vec<usize>)>,
    has_foreground: bool,
    /// The most in one view that lie behind the sprites, and the most in front.
    pub most: [usize; 2],
    /// A camera from which they take longest.
    pub busiest_camera: (u32, u32),
}

impl Cutouts {
    /// `indices` gives each index that a cell of a plane can come to have.
    pub fn new(
        map: &TileMap,
        set: Arc<TileSet>,
        indices: impl Fn(usize, usize) -> Vec<u8>,
        buffer: Buffer,
    ) -> Self {
        let CutoutRoutines { routines, numbered, .. } = routines_of(&set);
        let (mut choices, mut views, mut most) = (IndexSet::<Choice>::new(), BTreeMap::new(), [0; 2]);
        for (side, images) in set.images.iter().enumerate() {
            let mut choice = |indices: &[u8], pass: usize| {
                let entries = indices.iter().flat_map(|index| &images.steps[index]);
                let number = |(entries, _): &([Entry; 2], u32)| entries[pass].cutout();
                let choice: Choice =
                    entries.filter_map(number).map(|number| numbered[side][number - 1]).collect();
                (!choice.is_empty()).then(|| choices.insert_full(choice).0)
            };
            let all = (0..=map.cells.len() + map.width as usize).map(|cell| indices(side, cell));
            let cells: Vec<[Option<usize>; 2]> =
                all.map(|indices| [choice(&indices, 0), choice(&indices, 1)]).collect();
            for cells_in_view in all_views(map, buffer, side) {
                let passes = [0, 1].map(|pass| {
                    cells_in_view.iter().filter_map(|&cell| cells[cell][pass]).collect::<Vec<_>>()
                });
                most = [0, 1].map(|pass| most[pass].max(passes[pass].len()));
                let mut view = passes.concat();
                view.sort_unstable();
                let corner = cells_in_view[0] as u32;
                views
                    .entry(view)
                    .or_insert((corner % map.width * TILE + side as u32, corner / map.width * TILE));
            }
        }
        let choices: Vec<Choice> = choices.into_iter().collect();
        let times = dearest(&choices, |routine| routines[routine].time().0);
        let time = |view: &[usize]| view.iter().map(|&choice| times[choice]).sum::<u32>();
        let busiest_camera = *views.iter().max_by_key(|(view, _)| time(view)).expect("there is a view").1;
        let mut views: Vec<_> = views.into_keys().map(|view| (time(&view), view)).collect();
        views.sort_unstable_by(|a, b| b.cmp(a));
        Self { set, choices, views, has_foreground: map.has_foreground(), most, busiest_camera }
    }

    /// The most slices that they take in any view.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        let CutoutRoutines { routines, to_fronts, .. } = routines_of(&self.set);
        let slices = dearest(&self.choices, |routine| routines[routine].slices(slicing));
        let mut most = 0;
        for (time, view) in &self.views {
            if slicing.most_slices(TStates(*time), view.len() as u32) > most {
                most = most.max(view.iter().map(|&choice| slices[choice]).sum());
            }
        }
        most + to_fronts.as_ref().filter(|_| self.has_foreground).map_or(0, |routine| routine.slices(slicing))
    }
}

fn routines_of(set: &TileSet) -> &CutoutRoutines {
    set.cutouts.as_ref().expect("a level has cutouts only if its set has")
}

impl CutoutRoutines {
    pub fn new(planes: &[ImageSet; 2], has_fronts: bool, bright: bool) -> Self {
        let mut pictures = IndexSet::new();
        let numbered = planes
            .each_ref()
            .map(|images| images.cutouts.iter().map(|picture| pictures.insert_full(picture).0).collect());
        let pictures: Vec<_> = pictures.into_iter().collect();
        let routines = pictures.par_iter().map(|picture| sprites::code::routine(picture, bright)).collect();
        Self { routines, numbered, to_fronts: has_fronts.then(|| Routine::from_list(to_fronts())) }
    }

    /// Their code, and each plane's page of the routines' offsets in it. Any way to the foreground comes first.
    pub fn code(&self, slicing: Slicing) -> (Code, [Vec<usize>; 2]) {
        let mut code = self.to_fronts.as_ref().map_or_else(Code::new, |routine| routine.code(slicing));
        let (mut size, mut offsets) = (code.size(), Vec::new());
        for routine in self.routines.iter().map(|routine| routine.code(slicing)) {
            offsets.push(size);
            size += routine.size();
            code.append(routine);
        }
        (
            code,
            self.numbered
                .each_ref()
                .map(|routines| routines.iter().map(|&routine| offsets[routine]).collect()),
        )
    }
}

/// A plane's page of routines: the low bytes of their addresses by number, and then the high.
pub fn page(start: Address, offsets: &[usize]) -> [u8; 256] {
    let mut page = [0; 256];
    for (number, &offset) in (1..).zip(offsets) {
        [page[number], page[number + usize::from(HIGH_BYTES)]] =
            start.0.wrapping_add(offset as u16).to_le_bytes();
    }
    page
}

fn to_fronts() -> Code {
    let mut code = Code::new();
    z80! { code;
        ld HL, [FRONTS_HEAD]; ld SP, HL;
        ld DE, PITCH;                       // A list of data does not keep it.
    }
    code
}

fn dearest(choices: &[Choice], cost: impl Fn(usize) -> u32) -> Vec<u32> {
    choices.iter().map(|choice| choice.iter().map(|&routine| cost(routine)).max().unwrap_or(0)).collect()
}

/// The cells that are sorted for each place of the camera in a plane. At the map's edges some are never seen.
fn all_views(map: &TileMap, buffer: Buffer, side: usize) -> impl Iterator<Item = Vec<usize>> {
    let width = map.width as usize;
    let columns = (map.width * TILE - WIDTH + 1 - side as u32).div_ceil(TILE) as usize;
    let rows = (map.height * TILE - buffer.height + 1).div_ceil(TILE) as usize;
    let corners = (0..rows).flat_map(move |row| (0..columns).map(move |column| row * width + column));
    let starts = move |corner| (0..buffer.rows_of_cells() as usize).map(move |row| corner + row * width);
    corners.map(move |corner| starts(corner).flat_map(|start| start..start + COLUMNS).collect())
}
