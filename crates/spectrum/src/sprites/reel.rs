//! Reels: the frames of a sprite that the same levels show. A level pays only for its own.

use std::collections::BTreeMap;

use beamsmith_art::Picture;
use beamsmith_game_api::{Game, Pose};

use crate::buffer::{Buffer, LARGEST_PART};

/// One of the rectangles into which a sprite is cut, so that the buffer's margins can clip it.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// Frames of one sprite that are kept, and drawn, in one way.
#[derive(Clone, Debug)]
pub struct Reel {
    /// Its place in [`Game::sprites`].
    pub sprite: usize,
    /// The frames' numbers in that sprite, in order.
    pub frames: Vec<usize>,
    /// The poses of those frames that some level shows.
    pub poses: Vec<Pose>,
    /// For each level, whether it shows them.
    pub levels: Vec<bool>,
    /// Just one, unless the sprite is large.
    pub parts: Vec<Part>,
    pub size: (u32, u32),
}

impl Reel {
    /// Every reel of a game, in the order of the sprites.
    pub fn all(game: &Game) -> Vec<Self> {
        let mut reels = Vec::new();
        for (sprite, art) in game.sprites.iter().enumerate() {
            let mut by_levels = BTreeMap::<Vec<bool>, Vec<usize>>::new();
            let sides = |frame: usize| [false, true].map(|mirrored| Pose { sprite, frame, mirrored });
            for frame in 0..art.frames.len() {
                let shows = |level: &beamsmith_game_api::Level| {
                    sides(frame).iter().any(|pose| level.poses.contains(pose))
                };
                by_levels.entry(game.levels.iter().map(shows).collect()).or_default().push(frame);
            }
            for (levels, frames) in by_levels.into_iter().filter(|(levels, _)| levels.contains(&true)) {
                let is_shown = |pose: &Pose| game.levels.iter().any(|level| level.poses.contains(pose));
                let poses = frames.iter().flat_map(|&frame| sides(frame)).filter(is_shown).collect();
                reels.push(Self {
                    sprite,
                    frames,
                    poses,
                    levels,
                    parts: parts(art.size()),
                    size: art.size(),
                });
            }
        }
        reels
    }

    /// Whether any of its poses is mirrored.
    pub fn mirrors(&self) -> bool {
        self.poses.iter().any(|pose| pose.mirrored)
    }

    /// The place of a pose's frame in [`Reel::frames`].
    pub fn place_of(&self, pose: Pose) -> usize {
        self.frames.binary_search(&pose.frame).expect("the pose is of this reel")
    }

    /// Where a part lies in a pose. In a mirrored one the parts change places.
    pub fn part(&self, part: usize, mirrored: bool) -> Part {
        let part = self.parts[part];
        Part { x: if mirrored { self.size.0 - part.x - part.width } else { part.x }, ..part }
    }

    /// A part's pixels in a pose.
    pub fn picture(&self, game: &Game, pose: Pose, part: usize) -> Picture {
        let Part { x, y, width, height } = self.parts[part];
        let picture = game.sprites[pose.sprite].frames[pose.frame].crop(x, y, width, height);
        if pose.mirrored { picture.mirrored() } else { picture }
    }
}

/// The buffer that clips every part of these reels.
pub fn buffer_for(reels: &[Reel], rows: u32) -> Buffer {
    let parts = || reels.iter().flat_map(|reel| &reel.parts);
    let greatest = |side: fn(&Part) -> u32| parts().map(side).max().unwrap_or(1);
    Buffer::clipping(greatest(|part| part.width), greatest(|part| part.height), rows)
}

fn parts((width, height): (u32, u32)) -> Vec<Part> {
    let row =
        move |(y, height)| cut(width, LARGEST_PART.0).map(move |(x, width)| Part { x, y, width, height });
    cut(height, LARGEST_PART.1).flat_map(row).collect()
}

/// The starts and lengths of the fewest pieces, all but the last of one length, that are at most `longest`.
fn cut(length: u32, longest: u32) -> impl Iterator<Item = (u32, u32)> {
    let piece = length.div_ceil(length.div_ceil(longest));
    (0..length).step_by(piece as usize).map(move |start| (start, piece.min(length - start)))
}
