//! The artwork as files, and the pages that each level takes.

use std::path::Path;

use beamsmith_files::Outputs;
use beamsmith_sprinter::atlas::{AtlasError, Name};
use serde::Serialize;

use super::{Artwork, Baked, LevelNeeds, SHADOW, atlases::fixed_colours};
use crate::{Packed, painter::protocol::SLOTS};

const PALETTE_FOLDER: &str = "palettes";

/// The pages that one level takes.
#[derive(Debug, Clone, Serialize)]
pub struct LevelPages {
    /// Its number.
    pub level: u8,
    /// The names of the atlases that it needs and some other level does not.
    pub own_atlases: Vec<String>,
    /// The pages of all the atlases that it needs.
    pub atlas_pages: usize,
    /// The pages that PRINCE.EXE fills for it, with code, sounds and levels.
    pub game_pages: usize,
}

impl Artwork {
    /// Adds each atlas in its own folder, and the palettes that levels and guards switch to.
    pub fn write(&self, folder: &Path, outputs: &mut Outputs) -> Result<(), AtlasError> {
        let palettes = folder.join(PALETTE_FOLDER);
        outputs.add(palettes.join("fixed.pal"), fixed_colours().bios_entries());
        for level in &self.levels {
            outputs.add(
                palettes.join(format!("level{:02}.pal", level.number)),
                level.tile_colours.bios_entries(),
            );
        }
        for (index, baked) in self.atlases.iter().enumerate() {
            let (name, own_folder) = (Name::new(&baked.name)?, folder.join(&baked.name));
            baked.atlas.write(&own_folder, &name, outputs)?;
            if let Some(numbers) = &baked.frame_numbers {
                outputs.add(own_folder.join(name.file("map")), numbers.clone());
            }
            if self.levels.iter().any(|level| level.opponent == Some(index)) {
                for (colour, palette) in baked.palettes.iter().enumerate().skip(1) {
                    outputs.add(palettes.join(format!("{name}{colour}.pal")), palette.bios_entries());
                }
            }
        }
        Ok(())
    }

    /// The pages of each level, in a port that loads the atlases and in `game`.
    pub fn pages_by_level(&self, game: &Packed) -> Vec<LevelPages> {
        let in_slot = |slot| self.sheets.iter().filter(move |sheet| usize::from(sheet.slot()) == slot);
        let reserved: usize =
            (0..SLOTS).filter_map(|slot| in_slot(slot).map(|sheet| sheet.pages.count()).max()).sum();
        let pages = |baked: &Baked| baked.atlas.pages().len();
        let common: usize = self.common_atlases().map(pages).sum();
        let describe = |level: &LevelNeeds| {
            let own = || own_atlases(level).map(|atlas| &self.atlases[atlas]);
            let loaded =
                self.sheets.iter().filter(|sheet| level.loads(sheet)).map(|sheet| sheet.pages.count());
            LevelPages {
                level: level.number,
                own_atlases: own().map(|baked| baked.name.clone()).collect(),
                atlas_pages: common + own().map(pages).sum::<usize>(),
                game_pages: game.linked.pages - reserved + loaded.sum::<usize>(),
            }
        };
        self.levels.iter().map(describe).collect()
    }

    /// The atlases that every level needs.
    pub fn common_atlases(&self) -> impl Iterator<Item = &Baked> {
        self.atlases[..SHADOW].iter().chain(self.atlases.last())
    }
}

fn own_atlases(level: &LevelNeeds) -> impl Iterator<Item = usize> {
    [Some(level.tiles), level.opponent, level.has_shadow().then_some(SHADOW)].into_iter().flatten()
}
