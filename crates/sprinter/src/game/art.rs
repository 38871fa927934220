//! Tiles as sheets, and sprites as blits.

use std::collections::HashMap;
use std::ops::Range;

use beamsmith_art::Picture;
use beamsmith_bake::{IndexedFrame, NO_PIXEL};
use beamsmith_game_api::{Game, Pose};

use super::GameError;
use super::colours::Colours;
use crate::atlas::Atlas;
use crate::blit::tiles::TileSize;
use crate::blit::{Blits, Options};
use crate::cost::Memory;
use crate::exe::Executable;
use crate::hardware::Window;

/// A larger sprite is drawn in upright parts, so that no blit outlasts the 3 ms in which a frame must be noticed.
const PART_PIXELS: u32 = 6144;

/// A look is known by its bank, and the high and low bytes of its address in window 1.
pub const LOOK_BYTES: usize = 3;

/// Where every look of every tile is. The bank after each sheet has its tiles with rows and columns exchanged.
pub struct Tiles<'a> {
    /// By their side and their pixels. `None` is wholly clear.
    looks: HashMap<(u32, Option<&'a Picture>), [u8; LOOK_BYTES]>,
    pub pages: usize,
}

impl<'a> Tiles<'a> {
    /// Adds the sheets to a program. Levels share the looks that they have in common.
    pub fn add(game: &'a Game, colours: &Colours, exe: &mut Executable) -> Self {
        let mut tiles = Self { looks: HashMap::new(), pages: 0 };
        for size in [TileSize::Small, TileSize::Large] {
            let maps = game.levels.iter().map(|level| &level.map).filter(|map| map.tile_size == size as u32);
            let (mut sheet, first) = (Vec::new(), exe.add_pages(&[]));
            let side = size as usize;
            let pictures = maps.flat_map(|map| {
                let (frames, has_fronts) =
                    (map.kinds.iter().flat_map(|kind| &kind.frames), map.has_foreground());
                let fronts = frames.clone().filter(move |_| has_fronts).map(|frame| frame.front.as_ref());
                frames.map(|frame| Some(&frame.picture)).chain(fronts)
            });
            for picture in pictures {
                tiles.looks.entry((size as u32, picture)).or_insert_with(|| {
                    let (page, offset) = size.place(sheet.len());
                    sheet.push(
                        picture.map_or(vec![NO_PIXEL; side * side], |picture| colours.indexed(picture).bytes),
                    );
                    let [low, high] = (Window::W1.base() + offset).to_le_bytes();
                    // A game with more pages than a byte can number is refused when it is linked.
                    [first.0.wrapping_add((2 * page) as u8), high, low]
                });
            }
            let transposed = |rows: &Vec<u8>| {
                (0..rows.len()).map(|n| rows[n % side * side + n / side]).collect::<Vec<u8>>()
            };
            for (by_rows, by_columns) in
                size.pages(&sheet).into_iter().zip(size.pages(sheet.iter().map(transposed)))
            {
                exe.add_pages(&[by_rows, by_columns]);
                tiles.pages += 2;
            }
        }
        tiles
    }

    pub fn look(&self, picture: Option<&Picture>, side: u32) -> [u8; LOOK_BYTES] {
        self.looks[&(side, picture)]
    }
}

/// Every sprite's frames, in one atlas.
pub struct Sprites {
    pub atlas: Atlas,
    pub blits: Blits,
    /// For each sprite, its first frame in the atlas and the parts that each of its frames has.
    places: Vec<(usize, usize)>,
}

impl Sprites {
    pub fn compile(game: &Game, colours: &Colours, most_pages: usize) -> Result<Self, GameError> {
        let (mut frames, mut places) = (Vec::new(), Vec::new());
        for sprite in &game.sprites {
            let (width, height) = sprite.size();
            let parts = (width * height).div_ceil(PART_PIXELS);
            places.push((frames.len(), parts as usize));
            for whole in sprite.frames.iter().map(|frame| colours.indexed(frame)) {
                frames.extend((0..parts).map(|part| {
                    let keep = |(n, &byte): (u32, &u8)| {
                        if n % width * parts / width == part { byte } else { NO_PIXEL }
                    };
                    IndexedFrame { width, height, bytes: (0..).zip(&whole.bytes).map(keep).collect() }
                }));
            }
        }
        let atlas = Atlas::pack(&frames, colours.palette.clone(), Vec::new())?;
        let mirrored = game.sprites.iter().any(|sprite| sprite.mirrors);
        let blits = Blits::compile(
            &atlas,
            &Options { mirrored, most_pages, driver: Memory::Fast, ..Options::default() },
        )?;
        Ok(Self { atlas, blits, places })
    }

    /// The atlas's frames that make up a pose.
    pub fn parts(&self, pose: Pose) -> Range<usize> {
        let (first, parts) = self.places[pose.sprite];
        first + pose.frame * parts..first + (pose.frame + 1) * parts
    }

    /// The most parts that a picture can have.
    pub fn most_parts(&self, game: &Game) -> usize {
        let parts: Vec<u32> = self.places.iter().map(|&(_, parts)| parts as u32).collect();
        let in_level = |level: usize| game.load_cost(level, &parts, &game.levels[level].limits);
        (0..game.levels.len()).map(in_level).max().unwrap_or_default() as usize
    }
}
