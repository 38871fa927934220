//! Sprites as code: every pose becomes two routines that draw it, for an even and an odd x.

mod route;
mod strokes;

use std::collections::HashMap;
use std::sync::OnceLock;

use beamsmith_art::Picture;
use beamsmith_game_api::Game;
use beamsmith_z80::prelude::*;
use rayon::prelude::*;

use super::{Dearest, Reel, Routine, Slicing};
use crate::pack::PIECE_BYTES;

/// A reel's routines. Compiling them is slow, and waits until they are asked for.
#[derive(Clone, Debug)]
pub struct CodeReel {
    /// For each of the reel's poses, and each of its parts, a place in `pictures`.
    pub poses: Vec<Vec<usize>>,
    /// Each different picture.
    pictures: Vec<Picture>,
    bright: bool,
    routines: OnceLock<Vec<[Routine; 2]>>,
}

/// Routines that lie together, and the offsets of each picture's two.
///
/// No routine knows its own address, so a chunk is packed once however many levels use it.
pub type Chunk = (Code, Vec<[u16; 2]>);

/// The routine that draws a picture at an even x.
pub fn routine(picture: &Picture, bright: bool) -> Routine {
    Routine::from_list(strokes::draw(picture, false, bright))
}

impl CodeReel {
    pub fn new(game: &Game, reel: &Reel, bright: bool) -> Self {
        let (mut pictures, mut known) = (Vec::new(), HashMap::<Picture, usize>::new());
        let mut number = |picture: Picture| {
            *known.entry(picture).or_insert_with_key(|picture| {
                pictures.push(picture.clone());
                pictures.len() - 1
            })
        };
        let parts =
            |&pose| (0..reel.parts.len()).map(|part| number(reel.picture(game, pose, part))).collect();
        let poses = reel.poses.iter().map(parts).collect();
        Self { poses, pictures, bright, routines: OnceLock::new() }
    }

    /// A size that its routines are sure to pass: two pixels take a store and a move, at each parity.
    pub fn least_bytes(&self) -> usize {
        2 * self.pictures.iter().flat_map(Picture::pixels).filter(|pixel| pixel[3] != 0).count()
    }

    fn routines(&self) -> &[[Routine; 2]] {
        let compile = |picture| {
            [false, true].map(|is_odd| Routine::from_list(strokes::draw(picture, is_odd, self.bright)))
        };
        // Another thread may do the same work, but none waits on a lock while the pool has work for it.
        if self.routines.get().is_none() {
            self.routines.set(self.pictures.par_iter().map(compile).collect()).ok();
        }
        self.routines.get().expect("they were just set")
    }

    /// Where the `cost` of its routines adds up to most.
    pub fn dearest(&self, reel: &Reel, cost: impl Fn(&Routine) -> u32) -> Dearest {
        let routines = self.routines();
        let total = |pose: usize, x: u32| -> u32 {
            let parity = |part: usize| (x + reel.part(part, reel.poses[pose].mirrored).x) as usize % 2;
            self.poses[pose]
                .iter()
                .enumerate()
                .map(|(part, &picture)| cost(&routines[picture][parity(part)]))
                .sum()
        };
        let costs = (0..self.poses.len())
            .flat_map(|pose| [0, 1].map(|x| Dearest { cost: total(pose, x), pose, at_odd_x: x == 1 }));
        costs.max().expect("a reel has a pose")
    }

    /// Its routines in slices. `name` starts their labels.
    pub fn chunks(&self, name: &str, slicing: Slicing) -> Vec<Chunk> {
        let (mut chunks, mut filled) = (Vec::<Chunk>::new(), PIECE_BYTES);
        for (number, routines) in self.routines().iter().enumerate() {
            let codes = routines.each_ref().map(|routine| routine.code(slicing));
            let sizes = codes.each_ref().map(Code::size);
            if filled + sizes[0] + sizes[1] > PIECE_BYTES {
                chunks.push(Chunk::default());
                filled = 0;
            }
            let (chunk, offsets) = chunks.last_mut().expect("one was just added");
            offsets.push([filled, filled + sizes[0]].map(|offset| offset as u16));
            filled += sizes[0] + sizes[1];
            for ((code, routine), parity) in codes.into_iter().zip(routines).zip(["even", "odd"]) {
                chunk.label(Label::global(format!("{name}_{number}_{parity}")));
                chunk.comment(format!("{} of work in {} slices", routine.time(), routine.slices(slicing)));
                chunk.append(code);
            }
        }
        chunks
    }
}
