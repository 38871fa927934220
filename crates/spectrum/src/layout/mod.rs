//! Putting everything in its place: the main program, once for each family, and each level.

pub mod art;
pub mod level;
pub mod shelves;

use std::collections::HashMap;

use beamsmith_game_api::entry::{GAME_ORIGIN, MAP_ROWS, TILE_MEANINGS};
use beamsmith_game_api::runtime::{NoRoom, largest};
use beamsmith_game_api::{Home, Module, refers_to};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{LinkError, Program};

use crate::buffer::{self, PITCH};
use crate::design::Design;
use crate::error::{Memory, SpectrumError};
use crate::memory::*;
use crate::pack::{PIECE_BYTES, Packer};
use crate::renderer::Schedule;
use crate::runtime::levels::{self, Piece};
use crate::runtime::{picture, records, text};
use art::PlacedSprites;
use level::{LevelLayout, Overlay};

/// The name of the sections that hold the room in which levels are unpacked.
pub const LEVEL_ROOM: &str = "room for the largest level";

/// All that goes into memory.
pub struct Layout<'a> {
    pub design: &'a Design,
    pub slice: TStates,
    pub schedules: &'a [Schedule; 3],
    /// The renderers of the families after those.
    pub scorpions: [Vec<Section>; 2],
    /// The most that any level's sprites take of a list.
    pub list_bytes: usize,
    pub font: Option<Code>,
    pub cards: Option<&'a Code>,
    pub resident: PlacedSprites,
    pub levels: Vec<LevelLayout>,
    /// The runtime and the game's own.
    pub modules: Vec<Module>,
}

/// A section, and the memory that it competes for.
type Claim = (Section, Memory);

fn whole(bank: Bank) -> Region {
    Region::to_end(bank, WINDOW)
}

fn claim(name: &str, memory: Memory, regions: &[Region], alignment: usize, code: Code) -> Claim {
    (Section::within(name, regions, code).aligned(alignment), memory)
}

/// For what the renderer reads under the beam.
fn fast(name: &str, alignment: usize, code: Code) -> Claim {
    claim(name, Memory::Renderer, &[RENDERER_SPACE], alignment, code)
}

impl Layout<'_> {
    /// The main program for each family, and each level's program.
    pub fn link(
        &self,
        packer: &mut Packer,
    ) -> Result<([Program; Family::COUNT], Vec<Program>), SpectrumError> {
        let (sketch, mut shared) = (self.sketch()?, self.shared());
        let levels: Vec<Program> =
            self.levels.iter().map(|level| level.link(&sketch)).collect::<Result<_, _>>()?;
        let (pieces, packed) = pack_levels(&levels, packer)?;
        shared.push(directory(&pieces));
        let packed: Vec<Claim> = packed.into_iter().map(|module| self.place(module)).collect();
        let link = |renderer: Vec<Claim>| {
            link_claims([&renderer[..], &shared, &packed].concat())
                .map_err(|error| self.shortfall(&packed, error))
        };
        let [sinclair, amstrad, pentagon, green, yellow] = self.renderers();
        Ok(([link(sinclair)?, link(amstrad)?, link(pentagon)?, link(green)?, link(yellow)?], levels))
    }

    /// Weighs all the packed levels against their room, in place of the one piece that found none.
    fn shortfall(&self, packed: &[Claim], error: SpectrumError) -> SpectrumError {
        let SpectrumError::NoRoom(NoRoom { largest, .. }, Memory::Any) = error else { return error };
        let ([renderer, ..], shared) = (self.renderers(), self.shared());
        let counts: Vec<usize> = (1..packed.len()).collect();
        let fitting = counts.partition_point(|&count| {
            link_claims([&renderer[..], &shared, &[directory(&[])], &packed[..count]].concat()).is_ok()
        });
        let [size, room] =
            [packed, &packed[..fitting]].map(|claims| claims.iter().map(|claim| claim.0.code.size()).sum());
        SpectrumError::NoRoom(NoRoom { what: "the packed levels".into(), size, room, largest }, Memory::Any)
    }

    /// A program without its packed levels. They come last, so it has every address that they need.
    pub fn sketch(&self) -> Result<Program, SpectrumError> {
        let [renderer, ..] = self.renderers();
        link_claims([renderer, self.shared(), vec![directory(&[])]].concat())
    }

    /// Each family's renderer, with every section padded to its longest so that no other address differs.
    fn renderers(&self) -> [Vec<Claim>; Family::COUNT] {
        let [sinclair, amstrad, pentagon] =
            self.schedules.each_ref().map(|schedule| schedule.sections(self.design, self.slice));
        let [green, yellow] = self.scorpions.clone();
        let mut families = [sinclair, amstrad, pentagon, green, yellow];
        for index in 0..families[0].len() {
            let longest = families.iter().map(|sections| sections[index].code.size()).max().unwrap_or(0);
            for code in families.iter_mut().map(|sections| &mut sections[index].code) {
                code.bytes(vec![0; longest - code.size()]);
            }
        }
        let pages = &self.levels[0].image_pages;
        let pages = fast(pages.name, 256, pages.room(pages.code.size()));
        let claimed = |section: Section| (section, Memory::Renderer);
        families
            .map(|sections| [pages.clone()].into_iter().chain(sections.into_iter().map(claimed)).collect())
    }

    /// What is the same on every family, apart from the packed levels.
    fn shared(&self) -> Vec<Claim> {
        let room = |pick: fn(&LevelLayout) -> &Overlay| {
            let size = self.levels.iter().map(|level| pick(level).code.size()).max().unwrap_or(0);
            pick(&self.levels[0]).room(size)
        };
        let first = &self.levels[0];
        let mut claims = self.fixed();
        if let Some(font) = &self.font {
            claims.push(fast("text layer", PITCH.into(), text::layer()));
            claims.push(claim("font", Memory::Any, &[SHADOW_SPACE], 256, font.clone()));
        }
        if let Some(cards) = self.cards {
            claims.push(claim("panel and stills", Memory::Any, &[SHADOW_SPACE], 256, cards.clone()));
        }
        claims.push(fast(
            "sprite lists",
            picture::LIST_ALIGNMENT,
            picture::shared(self.design, self.list_bytes),
        ));
        claims.push(fast("copy origins", 64, text::origins(self.design)));
        claims.push(fast(first.variables.name, 1, room(|level| &level.variables)));

        let (level_data, mut modules): (Vec<Module>, Vec<Module>) = self
            .modules
            .iter()
            .cloned()
            .partition(|module| matches!(module.home, Home::Level(_) | Home::Play(_)));
        let alignment = level_data.iter().map(|module| module.alignment).max().unwrap_or(1);
        modules.push(
            Module::new(first.game_data.name, Home::Game, room(|level| &level.game_data)).aligned(alignment),
        );
        modules.push(
            Module::new(first.roster.name, Home::Always, room(|level| &level.roster))
                .aligned(records::alignment(self.design.requests)),
        );
        if self.levels.iter().any(|level| level.play_code.code.size() > 0) {
            modules.push(Module::new(first.play_code.name, Home::Always, room(|level| &level.play_code)));
        }
        if refers_to(&self.modules, TILE_MEANINGS) {
            modules.push(
                Module::new(first.meanings.name, Home::Always, room(|level| &level.meanings)).aligned(256),
            );
        }
        // Whole pages come first, and then the largest, so that only small things need a place in bank 2.
        // What can go anywhere fills the gaps that the rest leaves.
        modules.sort_by_cached_key(|module| {
            let size = if module.home == Home::Always { module.code.size() } else { 0 };
            (module.home == Home::Paged, std::cmp::Reverse((module.alignment / 256, size)))
        });
        claims.extend(modules.into_iter().map(|module| self.place(module)));
        claims
    }

    fn place(&self, Module { name, home, alignment, code }: Module) -> Claim {
        let (memory, regions) = match home {
            Home::Vectors => return (Section::fixed(name, LOW_BANK, VECTORS, code), Memory::Always),
            Home::Origin => {
                return (Section::fixed(name, GAME_BANK, Address(GAME_ORIGIN), code), Memory::Game);
            }
            Home::Always | Home::Play(_) => (Memory::Always, vec![LOW_SPACE, RENDERER_SPACE]),
            Home::Game | Home::Level(_) => (Memory::Game, vec![whole(GAME_BANK)]),
            Home::Sound => (Memory::Sound, vec![whole(self.design.sound_bank)]),
            Home::Paged => {
                let slow = [whole(DATA_BANK), SHADOW_SPACE, whole(GAME_BANK)];
                (Memory::Any, slow.into_iter().chain(FAST_BANKS.map(whole)).collect())
            }
        };
        claim(&name, memory, &regions, alignment, code)
    }

    fn fixed(&self) -> Vec<Claim> {
        let reserved = |name: &str, bank: Bank, address: Address, label: Label, size: usize| {
            let mut code = Code::new();
            z80! { code; label label; ds size; }
            Section::fixed(name, bank, address, code)
        };
        let buffer_size = self.design.buffer.size();
        let mut claims = vec![
            (
                reserved("buffer", RENDERER_BANK, buffer::START, Label::named("buffer"), buffer_size),
                Memory::Renderer,
            ),
            (reserved("map rows", LOW_BANK, SYSTEM_PAGES, MAP_ROWS, 512), Memory::Always),
        ];
        claims.extend(self.resident.sections.iter().map(|section| (section.clone(), Memory::Art)));
        for (shelf, bank) in FAST_BANKS.into_iter().enumerate() {
            let start = self.resident.shelves.used()[shelf];
            let end = self.levels.iter().map(|level| level.fast_bytes[shelf]).max().unwrap_or(start);
            if end > start {
                let room = reserved(
                    LEVEL_ROOM,
                    bank,
                    WINDOW + start as u16,
                    Label::local("level_room"),
                    end - start,
                );
                claims.push((room, Memory::Art));
            }
        }
        claims
    }
}

fn directory(pieces: &[Vec<Piece>]) -> Claim {
    claim("level directory", Memory::Any, &[SHADOW_SPACE], 1, levels::directory(pieces))
}

/// Links, and if memory runs out says what fills the memory in question.
fn link_claims(claims: Vec<Claim>) -> Result<Program, SpectrumError> {
    let sizes: Vec<(String, usize, Memory)> =
        claims.iter().map(|(section, memory)| (section.name.clone(), section.code.size(), *memory)).collect();
    link(claims.into_iter().map(|(section, _)| section).collect::<Vec<_>>()).map_err(|error| {
        let LinkError::DoesNotFit { section, size, room } = error else { return error.into() };
        let memory = sizes.iter().find(|(name, ..)| *name == section).map_or(Memory::Any, |claim| claim.2);
        let competes = |other: Memory| match memory {
            Memory::Any => ![Memory::Renderer, Memory::Always].contains(&other),
            _ => other == memory,
        };
        let rivals = sizes.iter().filter(|claim| competes(claim.2));
        let largest = largest(rivals.clone().map(|(name, size, _)| (name.clone(), *size)));
        let total = rivals.map(|claim| claim.1).sum();
        if memory == Memory::Game && total > Bank::SIZE {
            let what = "game code and objects".into();
            return SpectrumError::NoRoom(NoRoom { what, size: total, room: Bank::SIZE, largest }, memory);
        }
        SpectrumError::NoRoom(NoRoom { what: section, size, room, largest }, memory)
    })
}

/// Each level's pieces, and each different piece's packed bytes.
fn pack_levels(
    levels: &[Program],
    packer: &mut Packer,
) -> Result<(Vec<Vec<Piece>>, Vec<Module>), SpectrumError> {
    let (mut labels, mut distinct) = (HashMap::<&[u8], Label>::new(), Vec::<(&str, &[u8])>::new());
    let mut pieces = vec![Vec::new(); levels.len()];
    for (level, pieces) in levels.iter().zip(&mut pieces) {
        for section in level.sections() {
            for (number, bytes) in section.bytes.chunks(PIECE_BYTES).enumerate() {
                let packed = *labels.entry(bytes).or_insert_with(|| {
                    distinct.push((&section.name, bytes));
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
    let labelled = |(&(name, bytes), packed): (&(&str, &[u8]), Vec<u8>)| {
        let mut code = Code::new();
        z80! { code; label labels[bytes]; bytes packed; }
        let kind = if name.starts_with(crate::art::SPRITE) { "sprites" } else { name };
        Module::new(format!("packed {kind}"), Home::Paged, code)
    };
    // A batch at a time, so that far too many levels are refused without packing them all.
    let (mut packed, room) = (Vec::<Module>::new(), 8 * Bank::SIZE);
    for batch in distinct.chunks(16) {
        let plain: Vec<&[u8]> = batch.iter().map(|&(_, bytes)| bytes).collect();
        packed.extend(batch.iter().zip(packer.pack(&plain)).map(labelled));
        let size = packed.iter().map(|module| module.code.size()).sum();
        if size > room {
            let largest = largest(packed.iter().map(|module| (module.name.clone(), module.code.size())));
            let what = "the first of the packed levels".into();
            return Err(SpectrumError::NoRoom(NoRoom { what, size, room, largest }, Memory::Any));
        }
    }
    Ok((pieces, packed))
}
