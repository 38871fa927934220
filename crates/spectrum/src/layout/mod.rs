//! Putting everything in its place: the main program, once for each family, and each level.

pub mod art;
pub mod level;

use std::collections::HashMap;

use beamsmith_game_api::entry::{GAME_ORIGIN, MAP_ROWS, TILE_MEANINGS};
use beamsmith_game_api::{Home, Module, refers_to};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{LinkError, Program};

use crate::buffer::{self, PITCH};
use crate::design::Design;
use crate::error::{SpectrumError, largest};
use crate::memory::*;
use crate::pack::{PIECE_BYTES, Packer};
use crate::renderer::Schedule;
use crate::runtime::levels::{self, Piece};
use crate::runtime::{picture, text};
use art::PlacedSprites;
use level::{LevelLayout, Overlay};

/// The name of the sections that hold the room in which levels are unpacked.
pub const LEVEL_ROOM: &str = "room for the largest level";
const PACKED_LEVELS: &str = "packed levels";

/// All that goes into memory.
pub struct Layout<'a> {
    pub design: &'a Design,
    pub slice: TStates,
    pub schedules: &'a [Schedule; 3],
    pub list_bytes: usize,
    pub font: Option<Code>,
    pub resident: PlacedSprites,
    pub levels: Vec<LevelLayout>,
    /// The runtime and the game's own.
    pub modules: Vec<Module>,
}

/// A section, and the regions that it could go in, for the message if it fits in none.
type Claim = (Section, Vec<Region>);

fn claim(name: &str, regions: &[Region], alignment: usize, code: Code) -> Claim {
    (Section::within(name, regions, code).aligned(alignment), regions.to_vec())
}

fn whole(bank: Bank) -> Region {
    Region::to_end(bank, WINDOW)
}

/// The regions of a kind of memory, in the order that they are filled.
fn regions(home: Home) -> Vec<Region> {
    match home {
        Home::Always | Home::Vectors => vec![LOW_SPACE, RENDERER_SPACE],
        Home::Game | Home::Origin | Home::Level(_) => vec![whole(GAME_BANK)],
        Home::Sound => vec![whole(SOUND_BANK)],
        Home::Paged => [whole(SOUND_BANK), SHADOW_SPACE, whole(GAME_BANK)]
            .into_iter()
            .chain(FAST_BANKS.map(whole))
            .collect(),
    }
}

impl Layout<'_> {
    /// The main program for each family, and each level's program.
    pub fn link(&self, packer: &mut Packer) -> Result<([Program; 3], Vec<Program>), SpectrumError> {
        let renderers = self.renderers();
        let mut shared = self.shared();
        // The packed levels come last, so a link without them gives every address that they need.
        let directory =
            |pieces: &[Vec<Piece>]| claim("level directory", &[SHADOW_SPACE], 1, levels::directory(pieces));
        let sketch = link_claims([&renderers[0][..], &shared, &[directory(&[])]].concat())?;
        let levels: Vec<Program> =
            self.levels.iter().map(|level| level.link(&sketch)).collect::<Result<_, _>>()?;
        let (pieces, packed) = pack_levels(&levels, packer);
        shared.push(directory(&pieces));
        shared.extend(packed.into_iter().map(|code| claim(PACKED_LEVELS, &regions(Home::Paged), 1, code)));
        let [sinclair, amstrad, pentagon] =
            renderers.map(|renderer| link_claims([renderer, shared.clone()].concat()));
        Ok(([sinclair?, amstrad?, pentagon?], levels))
    }

    /// Each family's renderer, with every section padded to its longest so that no other address differs.
    fn renderers(&self) -> [Vec<Claim>; 3] {
        let mut families =
            self.schedules.each_ref().map(|schedule| schedule.sections(self.design, self.slice));
        for index in 0..families[0].len() {
            let longest = families.iter().map(|sections| sections[index].code.size()).max().unwrap_or(0);
            for code in families.iter_mut().map(|sections| &mut sections[index].code) {
                code.bytes(vec![0; longest - code.size()]);
            }
        }
        let pages = &self.levels[0].image_pages;
        let pages = claim(pages.name, &[RENDERER_SPACE], 256, pages.room(pages.code.size()));
        let claimed = |section: Section| (section, vec![RENDERER_SPACE]);
        families
            .map(|sections| [pages.clone()].into_iter().chain(sections.into_iter().map(claimed)).collect())
    }

    /// What is the same on every family, apart from the packed levels.
    fn shared(&self) -> Vec<Claim> {
        let room = |pick: fn(&LevelLayout) -> &Overlay, regions: &[Region], alignment: usize| {
            let size = self.levels.iter().map(|level| pick(level).code.size()).max().unwrap_or(0);
            claim(pick(&self.levels[0]).name, regions, alignment, pick(&self.levels[0]).room(size))
        };
        let mut claims: Vec<Claim> = self.fixed().into_iter().map(|section| (section, Vec::new())).collect();
        let fast = [RENDERER_SPACE];
        if let Some(font) = &self.font {
            claims.push(claim("text layer", &fast, PITCH.into(), text::layer()));
            claims.push(claim("font", &[SHADOW_SPACE], 256, font.clone()));
        }
        claims.push(claim("sprite lists", &fast, 1, picture::shared(self.list_bytes)));
        claims.push(claim("copy origins", &fast, 64, text::origins(self.design)));
        claims.push(room(|level| &level.variables, &fast, 1));
        if refers_to(&self.modules, TILE_MEANINGS) {
            claims.push(room(|level| &level.meanings, &regions(Home::Always), 256));
        }
        claims.push(room(|level| &level.frame_table, &regions(Home::Always), 8));
        let is_level_data = |module: &&Module| matches!(module.home, Home::Level(_));
        let alignment = self.modules.iter().filter(is_level_data).map(|module| module.alignment).max();
        claims.push(room(|level| &level.game_data, &regions(Home::Game), alignment.unwrap_or(1)));
        let mut modules: Vec<&Module> = self.modules.iter().filter(|module| !is_level_data(module)).collect();
        // What can go anywhere fills the gaps that the rest leaves.
        modules.sort_by_key(|module| (module.home == Home::Paged, std::cmp::Reverse(module.alignment)));
        claims.extend(modules.into_iter().map(module_claim));
        claims
    }

    fn fixed(&self) -> Vec<Section> {
        let reserved = |label: Label, size: usize| {
            let mut code = Code::new();
            z80! { code; label label; ds size; }
            code
        };
        let mut sections = self.resident.sections.clone();
        let buffer = reserved(Label::named("buffer"), self.design.buffer.size());
        sections.push(Section::fixed("buffer", RENDERER_BANK, buffer::START, buffer));
        sections.push(Section::fixed("map rows", LOW_BANK, SYSTEM_PAGES, reserved(MAP_ROWS, 512)));
        for (shelf, bank) in FAST_BANKS.into_iter().enumerate() {
            let start = self.resident.shelves.used[shelf];
            let end = self.levels.iter().map(|level| level.fast_bytes[shelf]).max().unwrap_or(start);
            if end > start {
                let room = reserved(Label::local("level_room"), end - start);
                sections.push(Section::fixed(LEVEL_ROOM, bank, WINDOW + start as u16, room));
            }
        }
        sections
    }
}

fn module_claim(module: &Module) -> Claim {
    let (name, code, regions) = (&module.name, module.code.clone(), regions(module.home));
    match module.home {
        Home::Vectors => (Section::fixed(name, LOW_BANK, VECTORS, code), regions),
        Home::Origin => (Section::fixed(name, GAME_BANK, Address(GAME_ORIGIN), code), regions),
        _ => claim(name, &regions, module.alignment, code),
    }
}

/// Links, and if memory runs out says what fills the memory in question.
fn link_claims(claims: Vec<Claim>) -> Result<Program, SpectrumError> {
    let summaries: Vec<(String, usize, Vec<Region>)> = claims
        .iter()
        .map(|(section, regions)| (section.name.clone(), section.code.size(), regions.clone()))
        .collect();
    link(claims.into_iter().map(|(section, _)| section).collect::<Vec<_>>()).map_err(|error| {
        let LinkError::DoesNotFit { section, size, room } = error else { return error.into() };
        let wanted = summaries.iter().find(|(name, ..)| *name == section).map(|(.., regions)| &regions[..]);
        let wanted = wanted.unwrap_or_default();
        // Fixed sections name no region: sprites and the room for levels compete only with paged data.
        let is_paged = wanted == regions(Home::Paged);
        let competes = |regions: &[Region]| regions.first().map_or(is_paged, |first| wanted.contains(first));
        let rivals = summaries.iter().filter(|(.., regions)| competes(regions));
        let largest = largest(rivals.map(|(name, size, _)| (name.clone(), *size)));
        SpectrumError::NoRoom { what: section, size, room, largest, advice: advice(wanted) }
    })
}

fn advice(regions: &[Region]) -> &'static str {
    match regions {
        [only] if only.bank == GAME_BANK => {
            "Game code and one level's objects share 16 KB: make either smaller."
        }
        [only] if only.bank == SOUND_BANK => "Music and effects share 16 KB: use fewer or shorter tunes.",
        [only] if only.bank == RENDERER_BANK => {
            "The renderer's bank is full: lower the sprites' `max`, or keep sprites to 12 rows or a multiple of that."
        }
        [_, _] => {
            "The memory that is never paged out is full: use fewer sprite frames, or fewer kinds of object."
        }
        _ => "The 128 KB are full: use fewer or smaller levels, sprites or tunes, or a shorter scene.",
    }
}

/// Each level's pieces, and each different piece's packed bytes.
fn pack_levels(levels: &[Program], packer: &mut Packer) -> (Vec<Vec<Piece>>, Vec<Code>) {
    let (mut labels, mut distinct) = (HashMap::<&[u8], Label>::new(), Vec::<&[u8]>::new());
    let mut pieces = vec![Vec::new(); levels.len()];
    for (level, pieces) in levels.iter().zip(&mut pieces) {
        for section in level.sections() {
            for (number, bytes) in section.bytes.chunks(PIECE_BYTES).enumerate() {
                let packed = *labels.entry(bytes).or_insert_with(|| {
                    distinct.push(bytes);
                    Label::local("packed")
                });
                pieces.push(Piece {
                    packed,
                    bank: section.bank,
                    address: section.address + (number * PIECE_BYTES) as u16,
                });
            }
        }
    }
    let labelled = |(bytes, packed): (&&[u8], Vec<u8>)| {
        let mut code = Code::new();
        z80! { code; label labels[bytes]; bytes packed; }
        code
    };
    (pieces, distinct.iter().zip(packer.pack(&distinct)).map(labelled).collect())
}
