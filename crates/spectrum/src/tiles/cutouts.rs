//! Cutouts: the cells that are partly clear, and those that cover the sprites.
//!
//! Each is compiled like a sprite, and drawn from the sprite list. The build finds the view that has the dearest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use beamsmith_game_api::TileMap;
use beamsmith_z80::prelude::*;
use indexmap::IndexSet;
use rayon::prelude::*;

use super::images::ImageSet;
use crate::buffer::{Buffer, PITCH, TILE, WIDTH};
use crate::labels::layers::FRONTS_HEAD;
use crate::sprites::{self, Routine, Slicing};

/// The cells across the buffer.
pub const COLUMNS: usize = (WIDTH / TILE + 1) as usize;
/// Where the high bytes start in a plane's page of routines. Its cutouts are numbered from 1 to below this.
pub const HIGH_BYTES: u8 = 128;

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
    /// The times of the cutouts in each view that could be the slowest, the longest first.
    views: Vec<Vec<TStates>>,
    /// The time of the way to the foreground, if there is one.
    to_fronts: Option<TStates>,
    /// The most in one view that lie behind the sprites, and the most in front.
    pub most: [usize; 2],
    /// A camera from which they take longest.
    pub busiest_camera: (u32, u32),
}

impl Cutouts {
    /// `indices` gives each index that a cell of a plane can come to have.
    pub fn new(
        map: &TileMap,
        (planes, set): (&[ImageSet; 2], &CutoutRoutines),
        indices: impl Fn(usize, usize) -> Vec<u8>,
        buffer: Buffer,
    ) -> Self {
        let (mut views, mut most) = (BTreeMap::new(), [0; 2]);
        for (side, images) in planes.iter().enumerate() {
            let longest = |indices: &[u8], pass: usize| {
                let entries = indices.iter().flat_map(|index| &images.steps[index]);
                let numbers = entries.filter_map(|(entries, _)| entries[pass].cutout());
                numbers.map(|number| set.routines[set.numbered[side][number - 1]].time()).max()
            };
            let all = (0..=map.cells.len() + map.width as usize).map(|cell| indices(side, cell));
            let cells: Vec<[Option<TStates>; 2]> =
                all.map(|indices| [longest(&indices, 0), longest(&indices, 1)]).collect();
            for cells_in_view in all_views(map, buffer, side) {
                let passes = [0, 1].map(|pass| {
                    cells_in_view.iter().filter_map(|&cell| cells[cell][pass]).collect::<Vec<_>>()
                });
                most = [0, 1].map(|pass| most[pass].max(passes[pass].len()));
                let mut view = passes.concat();
                view.sort_unstable_by_key(|&time| Reverse(time));
                let corner = cells_in_view[0] as u32;
                views
                    .entry((Reverse(view.iter().copied().sum::<TStates>()), view))
                    .or_insert((corner % map.width * TILE + side as u32, corner / map.width * TILE));
            }
        }
        let busiest_camera = *views.values().next().expect("there is a view");
        let mut slowest: Vec<Vec<TStates>> = Vec::new();
        for (_, view) in views.into_keys() {
            let outdoes = |other: &Vec<TStates>| {
                other.len() >= view.len() && other.iter().zip(&view).all(|(theirs, ours)| theirs >= ours)
            };
            if !slowest.iter().any(outdoes) {
                slowest.push(view);
            }
        }
        let to_fronts = set.to_fronts.as_ref().filter(|_| map.has_foreground()).map(Routine::time);
        Self { views: slowest, to_fronts, most, busiest_camera }
    }

    /// The most slices that they take in any view.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        let of_view = |view: &Vec<TStates>| view.iter().map(|&time| slicing.most_slices(time)).sum::<u32>();
        self.views.iter().map(of_view).max().unwrap_or(0)
            + self.to_fronts.map_or(0, |time| slicing.most_slices(time))
    }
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

/// The cells that are sorted for each place of the camera in a plane. At the map's edges some are never seen.
fn all_views(map: &TileMap, buffer: Buffer, side: usize) -> impl Iterator<Item = Vec<usize>> {
    let width = map.width as usize;
    let columns = (map.width * TILE - WIDTH + 1 - side as u32).div_ceil(TILE) as usize;
    let rows = (map.height * TILE - buffer.height + 1).div_ceil(TILE) as usize;
    let corners = (0..rows).flat_map(move |row| (0..columns).map(move |column| row * width + column));
    let starts = move |corner| (0..buffer.rows_of_cells() as usize).map(move |row| corner + row * width);
    corners.map(move |corner| starts(corner).flat_map(|start| start..start + COLUMNS).collect())
}
