//! The sprite compiler: every pose becomes code that draws it.

mod route;
pub mod routine;
mod strokes;

use std::collections::HashMap;

use beamsmith_art::Picture;
use beamsmith_game_api::runtime::largest;
use beamsmith_game_api::{Game, Pose};
use beamsmith_z80::{Bank, TStates};
use rayon::prelude::*;

use crate::buffer::{Buffer, LARGEST_PART};
use crate::error::{Memory, SpectrumError};
use crate::memory::FAST_BANKS;
pub use routine::{Routine, Slicing};

/// One of the rectangles into which a sprite is cut, so that the buffer's margins can clip it.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// A sprite's routines.
#[derive(Clone, Debug)]
pub struct CompiledSprite {
    /// Just one, unless the sprite is large.
    pub parts: Vec<Part>,
    /// For each pose, and each of its parts, a place in `drawings`.
    pub poses: Vec<Vec<usize>>,
    /// Each different picture's routines, for an even and an odd x.
    pub drawings: Vec<[Routine; 2]>,
}

/// A sprite at its most costly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dearest {
    pub cost: u32,
    /// Its place in [`CompiledSprite::poses`].
    pub pose: usize,
    pub at_odd_x: bool,
}

/// A sprite cut into parts, as [`CompiledSprite`] but with pictures for routines.
struct CutSprite {
    parts: Vec<Part>,
    poses: Vec<Vec<usize>>,
    pictures: Vec<Picture>,
}

impl CutSprite {
    fn new(game: &Game, sprite: usize) -> Self {
        let (width, height) = game.sprites[sprite].size();
        let parts: Vec<Part> = cut(height, LARGEST_PART.1)
            .flat_map(|(y, height)| {
                cut(width, LARGEST_PART.0).map(move |(x, width)| Part { x, y, width, height })
            })
            .collect();
        let (mut pictures, mut known) = (Vec::new(), HashMap::<Picture, usize>::new());
        let mut number = |picture: Picture| {
            *known.entry(picture).or_insert_with_key(|picture| {
                pictures.push(picture.clone());
                pictures.len() - 1
            })
        };
        let poses = game.poses().filter(|pose| pose.sprite == sprite).map(|pose| game.picture(pose));
        let poses = poses
            .map(|whole| {
                parts.iter().map(|part| number(whole.crop(part.x, part.y, part.width, part.height))).collect()
            })
            .collect();
        Self { parts, poses, pictures }
    }

    /// Two pixels take at least a store and a move, at each parity.
    fn least_bytes(&self) -> usize {
        2 * self.pictures.iter().flat_map(Picture::pixels).filter(|pixel| pixel[3] != 0).count()
    }
}

/// Compiles every sprite. Art that could never fit is refused first, since compiling it would take long.
pub fn compile_all(game: &Game, bright: bool) -> Result<Vec<CompiledSprite>, SpectrumError> {
    let room = FAST_BANKS.len() * Bank::SIZE;
    let (mut cut, mut by_level) = (Vec::new(), vec![Vec::new(); game.levels.len()]);
    for (sprite, art) in game.sprites.iter().enumerate() {
        let size = cut.push_mut(CutSprite::new(game, sprite)).least_bytes();
        for (level, sizes) in game.levels.iter().zip(&mut by_level).filter(|(level, _)| level.sprites[sprite])
        {
            sizes.push((format!("sprite {}, at least", art.name), size));
            let size = sizes.iter().map(|(_, size)| size).sum();
            if size > room {
                let (what, largest) =
                    (format!("the sprites of level {}", level.name), largest(sizes.clone()));
                return Err(SpectrumError::NoRoom { what, size, room, largest, memory: Memory::Art });
            }
        }
    }
    Ok(cut.into_par_iter().map(|sprite| CompiledSprite::new(sprite, bright)).collect())
}

impl CompiledSprite {
    fn new(CutSprite { parts, poses, pictures }: CutSprite, bright: bool) -> Self {
        let compile =
            |picture| [false, true].map(|is_odd| Routine::from_list(strokes::draw(picture, is_odd, bright)));
        Self { parts, poses, drawings: pictures.par_iter().map(compile).collect() }
    }

    /// The parts of a pose, each with its place in `drawings`.
    pub fn parts_of(&self, game: &Game, pose: Pose) -> impl Iterator<Item = (Part, usize)> {
        let first = game.pose_index(Pose { frame: 0, mirrored: false, ..pose });
        self.parts.iter().copied().zip(self.poses[game.pose_index(pose) - first].iter().copied())
    }

    /// The most slices that it can take.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        self.dearest(|routine| routine.slices(slicing)).cost
    }

    /// The most time that it can take before slicing.
    pub fn time(&self) -> TStates {
        TStates(self.dearest(|routine| routine.time().0).cost)
    }

    /// Where the `cost` of its routines adds up to most.
    pub fn dearest(&self, cost: impl Fn(&Routine) -> u32) -> Dearest {
        let total = |drawings: &[usize], x: u32| -> u32 {
            let routine =
                |(part, &drawing): (&Part, &usize)| &self.drawings[drawing][(x + part.x) as usize % 2];
            self.parts.iter().zip(drawings).map(routine).map(&cost).sum()
        };
        let poses = self.poses.iter().enumerate();
        let costs = poses.flat_map(|(pose, drawings)| {
            [0, 1].map(|x| Dearest { cost: total(drawings, x), pose, at_odd_x: x == 1 })
        });
        costs.max().expect("a sprite has a frame")
    }
}

/// The buffer that clips every part of these sprites.
pub fn buffer_for(sprites: &[CompiledSprite]) -> Buffer {
    let parts = || sprites.iter().flat_map(|sprite| &sprite.parts);
    let greatest = |side: fn(&Part) -> u32| parts().map(side).max().unwrap_or(1);
    Buffer::clipping(greatest(|part| part.width), greatest(|part| part.height))
}

/// The starts and lengths of the fewest pieces, all but the last of one length, that are at most `longest`.
fn cut(length: u32, longest: u32) -> impl Iterator<Item = (u32, u32)> {
    let piece = length.div_ceil(length.div_ceil(longest));
    (0..length).step_by(piece as usize).map(move |start| (start, piece.min(length - start)))
}
