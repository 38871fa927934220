//! A game's art as code and tables, which no later choice changes.

use std::sync::Arc;

use beamsmith_game_api::runtime::{NoRoom, largest};
use beamsmith_game_api::{Game, Gamut, Level, Pose};
use beamsmith_z80::{Bank, Code};
use rayon::prelude::*;

use crate::design::Layers;
use crate::error::{Memory, SpectrumError};
use crate::memory::FAST_BANKS;
use crate::sprites::Reel;
use crate::sprites::code::CodeReel;
use crate::sprites::data::DataSprites;
use crate::sprites::specks::SpeckRoutines;
use crate::tiles::backdrop::MOST_LINES;
use crate::tiles::cutouts::HIGH_BYTES;
use crate::tiles::images::IMAGE_BYTES;
use crate::tiles::set::TileSet;
use crate::tiles::{self, CompiledMap, Conditions};

/// The bytes that a level's sprites, tiles and map share.
pub const ROOM: usize = FAST_BANKS.len() * Bank::SIZE;

pub struct Art<'a> {
    pub game: &'a Game,
    pub bright: bool,
    pub reels: Vec<Reel>,
    /// Each reel as code.
    pub code: Vec<CodeReel>,
    pub data: DataSprites,
    pub specks: Option<SpeckRoutines>,
    pub sets: Vec<Arc<TileSet>>,
    pub maps: Vec<CompiledMap>,
    /// What the panel and the stills keep in bank 7.
    pub cards: Option<Code>,
    pub layers: Layers,
}

impl<'a> Art<'a> {
    pub fn new(game: &'a Game, bright: bool, shares_tiles: bool) -> Result<Self, SpectrumError> {
        let reels = Reel::all(game);
        let code: Vec<CodeReel> = reels.par_iter().map(|reel| CodeReel::new(game, reel, bright)).collect();
        (0..game.levels.len()).try_for_each(|level| refuse_hopeless(game, level, &reels, &code))?;
        let (mut layers, buffer) =
            (layers_of(game)?, crate::sprites::buffer_for(&reels, game.display.view.height));
        let conditions = Conditions { buffer, bright, is_sorted: layers.are_sorted(), shares_tiles };
        let (data, (sets, maps)) =
            rayon::join(|| DataSprites::new(game, &reels), || tiles::compile(&game.levels, conditions));
        for (level, map) in maps.iter().enumerate() {
            check_layers(game, level, map)?;
            let [behind, in_front] = map.cutouts.as_ref().map_or([0; 2], |cutouts| cutouts.most);
            (layers.most_behind, layers.most_in_front) =
                (layers.most_behind.max(behind), layers.most_in_front.max(in_front));
            if let Some(side) = (0..2).find(|&side| map.bytes_in_one_bank(side) > Bank::SIZE) {
                return Err(SpectrumError::MapTooLarge {
                    level,
                    name: game.levels[level].name.clone(),
                    bytes: map.bytes_in_one_bank(side),
                    cells: map.cells.len(),
                    images: map.set.images[side].bytes.len() / IMAGE_BYTES,
                    pairs: map.pairs,
                });
            }
        }
        let specks = SpeckRoutines::new(game.specks, game.display.view.height);
        Ok(Self { game, specks, bright, reels, code, data, sets, maps, cards: None, layers })
    }

    /// The reels that a level shows.
    pub fn reels_in(&self, level: usize) -> impl Iterator<Item = usize> {
        (0..self.reels.len()).filter(move |&reel| self.reels[reel].levels[level])
    }

    /// The reel that has a pose, if any level shows it.
    pub fn reel_of(&self, pose: Pose) -> Option<usize> {
        let first = self.reels.partition_point(|reel| reel.sprite < pose.sprite);
        let mut own = (first..self.reels.len()).take_while(|&reel| self.reels[reel].sprite == pose.sprite);
        own.find(|&reel| self.reels[reel].poses.binary_search(&pose).is_ok())
    }

    /// The group whose limit a reel counts toward.
    pub fn group_of(&self, reel: usize) -> usize {
        self.game.sprites[self.reels[reel].sprite].group
    }

    /// For each group, the greatest `cost` among its reels in a level.
    pub fn dearest_by_group(&self, level: usize, cost: impl Fn(usize) -> u32) -> Vec<u32> {
        let mut groups = vec![0; self.game.groups.len()];
        for reel in self.reels_in(level) {
            groups[self.group_of(reel)] = cost(reel).max(groups[self.group_of(reel)]);
        }
        groups
    }

    /// What a reel is called in the memory report.
    pub fn name_of(&self, reel: usize) -> String {
        format!("{SPRITE}{}", self.game.sprites[self.reels[reel].sprite].name)
    }
}

/// How the name of a sprite's section begins.
pub const SPRITE: &str = "sprite ";

fn layers_of(game: &Game) -> Result<Layers, SpectrumError> {
    let is_layered = |level: &Level| level.backdrop.is_some() || level.map.has_foreground();
    if let Some(level) =
        game.levels.iter().position(is_layered).filter(|_| game.display.frames_per_picture == 1)
    {
        let problem = "has a backdrop or a foreground, whose cells take so long to sort and draw that at 50 fps no time is left for sprites".into();
        return Err(SpectrumError::Layers { level, problem, advice: "set fps = 25" });
    }
    Ok(Layers {
        has_backdrop: game.levels.iter().any(|level| level.backdrop.is_some()),
        has_foreground: game.levels.iter().any(|level| level.map.has_foreground()),
        ..Layers::default()
    })
}

/// Refuses a level whose backdrop, foreground or colours are past what the renderer can hold.
fn check_layers(game: &Game, level: usize, map: &CompiledMap) -> Result<(), SpectrumError> {
    let refuse = |problem: String, advice| Err(SpectrumError::Layers { level, problem, advice });
    let cutouts = map.set.images.iter().map(|images| images.cutouts.len()).max().unwrap_or(0);
    let (size, spec) = (map.bytes_in_one_bank(0).max(map.bytes_in_one_bank(1)), &game.levels[level]);
    if map.seams.is_some() && (spec.backdrop.is_some() || spec.map.has_foreground()) {
        let problem = format!(
            "has a backdrop or a foreground, and its {} neighbour pairs are too many to join ahead",
            map.pairs
        );
        return refuse(problem, "use fewer different tiles side by side, or fewer animation frames");
    }
    if map.seams.is_some() && matches!(game.display.gamut, Gamut::Hues { has_both: true, .. }) {
        return Err(SpectrumError::Brightness { level, pairs: map.pairs });
    }
    if cutouts >= HIGH_BYTES.into() {
        let most = HIGH_BYTES - 1;
        let problem = format!(
            "has {cutouts} looks of cell or neighbour pair that are partly clear or in front, past the limit of {most}"
        );
        return refuse(problem, "use fewer different tiles there, or fewer animation frames");
    }
    match &map.backdrop {
        Some(backdrop) if backdrop.lines.len() > MOST_LINES => {
            let problem = format!(
                "has {} rows of detail in its backdrop, past the limit of {MOST_LINES}",
                backdrop.lines.len()
            );
            refuse(problem, "let the backdrop repeat sooner, or give it a lower parallax factor down")
        }
        Some(_) if size > Bank::SIZE => {
            let own = map.backdrop_bytes();
            let problem = format!(
                "needs {size} bytes of one bank, which holds 16384: {own} for its backdrop, and the rest for its tiles' images"
            );
            refuse(problem, "let the backdrop repeat sooner, as every 32 pixels across, or use fewer tiles")
        }
        _ => Ok(()),
    }
}

/// Refuses sprites that are far too many for any form, since working on them would take long.
fn refuse_hopeless(
    game: &Game,
    level: usize,
    reels: &[Reel],
    code: &[CodeReel],
) -> Result<(), SpectrumError> {
    /// Data takes a byte for two pixels, where code takes two for each pixel, and again if it is mirrored.
    const CODE_PER_DATA: usize = 8;
    /// Recolourings share their data, so only a wide miss is certain.
    const WIDE_MISS: usize = 4;
    let sizes: Vec<(String, usize)> = (reels.iter().zip(code).filter(|(reel, _)| reel.levels[level]))
        .map(|(reel, code)| {
            (
                format!("{SPRITE}{}, at least", game.sprites[reel.sprite].name),
                code.least_bytes() / CODE_PER_DATA,
            )
        })
        .collect();
    let size = sizes.iter().map(|(_, size)| size).sum();
    if size <= WIDE_MISS * ROOM {
        return Ok(());
    }
    let what = format!("the sprites of level `{}`", game.levels[level].name);
    Err(SpectrumError::NoRoom(NoRoom { what, size, room: ROOM, largest: largest(sizes) }, Memory::Art))
}
