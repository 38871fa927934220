//! Putting everything in its place: the main program, once for each family, and each level.

pub mod art;
mod claims;
pub mod fast;
pub mod level;
mod pieces;
pub mod routines;
pub mod shelves;
mod store;
pub mod tiles;

use std::collections::BTreeSet;

use beamsmith_game_api::entry::{GAME_ORIGIN, MAP_ROWS, TILE_MEANINGS};
use beamsmith_game_api::{Home, Module, refers_to};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;
use rayon::prelude::*;

use crate::art::SPRITE;
use crate::buffer::{self, PITCH};
use crate::design::Design;
use crate::error::{Memory, SpectrumError};
use crate::memory::*;
use crate::pack::Packer;
use crate::renderer::Schedule;
use crate::runtime::hidden::{self, RUN_BYTES};
use crate::runtime::{picture, records, text};
use art::PlacedSprites;
use claims::{Claim, check, link_loosely};
use level::{LevelLayout, Overlay};
use pieces::Packing;
use store::Store;

/// The name of the sections that hold the room in which levels are unpacked.
pub const LEVEL_ROOM: &str = "room to unpack a level";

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

fn whole(bank: Bank) -> Region {
    Region::to_end(bank, WINDOW)
}

/// Every paged bank, the slow ones first.
fn anywhere() -> impl Iterator<Item = Region> {
    [whole(DATA_BANK), SHADOW_SPACE, whole(GAME_BANK)].into_iter().chain(FAST_BANKS.map(whole))
}

fn claim(name: &str, memory: Memory, regions: &[Region], alignment: usize, code: Code) -> Claim {
    (Section::within(name, regions, code).aligned(alignment), memory)
}

/// For what the renderer reads under the beam.
fn fast(name: &str, alignment: usize, code: Code) -> Claim {
    claim(name, Memory::Renderer, &[RENDERER_SPACE], alignment, code)
}

impl Layout<'_> {
    /// The main program for each family, and the program of each level, whose `names` are given.
    ///
    /// If it `may_guess`, sprites that are unlikely to fit are refused without being packed.
    pub fn link(
        &self,
        names: &[&str],
        may_guess: bool,
        packer: &mut Packer,
    ) -> Result<([Program; Family::COUNT], Vec<Program>), SpectrumError> {
        let (renderers, shared) = (self.renderers(), self.shared());
        let (claims, sketch) = self.sketch(&renderers[0], &shared)?;
        if may_guess {
            self.weigh_sprites(claims)?;
        }
        let levels: Vec<Program> =
            self.levels.par_iter().map(|level| level.link(&sketch)).collect::<Result<_, _>>()?;
        let named: Vec<Packing> = (names.iter().zip(&levels).zip(&self.levels))
            .map(|((name, program), level)| Packing { name, program, shared: level.shared })
            .collect();
        let (pieces, deliveries) = pieces::pack(&named, self.design.buffer.size(), packer);
        let store = Store::new(self.design, &pieces, &deliveries, self.hidden_runs());
        let link = |renderer: &Vec<Claim>| {
            let claims = [&self.level_rooms(&store.hidden)[..], renderer, &shared, &store.claims].concat();
            link_loosely(&claims).and_then(|program| check(&claims, &program).map(|()| program))
        };
        let first = link(&renderers[0])?;
        let others: Vec<Program> = renderers[1..].par_iter().map(link).collect::<Result<_, _>>()?;
        let programs: Vec<Program> = [first].into_iter().chain(others).collect();
        Ok((programs.try_into().expect("there is one for each family"), levels))
    }

    /// Checks that the levels' sprites would fit beside `claims`, if they packed better than any do.
    fn weigh_sprites(&self, mut claims: Vec<Claim>) -> Result<(), SpectrumError> {
        let sections = self.levels.iter().flat_map(|level| &level.sections);
        let sprites = sections.filter(|section| section.name.starts_with(SPRITE));
        let distinct: BTreeSet<_> = sprites.map(|section| (&section.name, section.code.size())).collect();
        let regions: Vec<Region> = anywhere().collect();
        for (name, size) in distinct {
            let mut packed = Code::new();
            packed.reserve(size / 3);
            claims.push(claim(name, Memory::Any, &regions, 1, packed));
        }
        check(&claims, &link_loosely(&claims)?)
    }

    /// Checks that all but the packed levels fits.
    pub fn check(&self) -> Result<(), SpectrumError> {
        let (claims, sketch) = self.sketch(&self.renderers()[0], &self.shared())?;
        check(&claims, &sketch)
    }

    /// A program without its packed levels. They come last, so it has every address that they need.
    ///
    /// If it lacks only memory of any kind, that is left to be weighed with them.
    fn sketch(&self, renderer: &[Claim], shared: &[Claim]) -> Result<(Vec<Claim>, Program), SpectrumError> {
        let store = Store::new(self.design, &[], &[], 0);
        let claims = [&self.level_rooms(&store.hidden)[..], renderer, shared, &store.claims].concat();
        let program = link_loosely(&claims)?;
        match check(&claims, &program) {
            Ok(()) | Err(SpectrumError::NoRoom(_, Memory::Any)) => Ok((claims, program)),
            Err(error) => Err(error),
        }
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
            .filter(|module| module.home != Home::Map || self.design.map_bank.bank().is_none())
            .cloned()
            .partition(|module| matches!(module.home, Home::Level(_) | Home::Play(_)));
        let alignment = level_data.iter().map(|module| module.alignment).max().unwrap_or(1);
        let data_bytes =
            self.levels.iter().map(|level| level.game_data.code.size().max(level.routines.bytes()));
        let data_room = first.game_data.room(data_bytes.max().unwrap_or(0));
        modules.push(Module::new(first.game_data.name, Home::Game, data_room).aligned(alignment));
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
            let size = if [Home::Always, Home::Map, Home::Paged].contains(&module.home) {
                module.code.size()
            } else {
                0
            };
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
            Home::Always | Home::Map | Home::Play(_) => (Memory::Always, vec![LOW_SPACE, RENDERER_SPACE]),
            Home::Game | Home::Level(_) => (Memory::Game, vec![whole(GAME_BANK)]),
            Home::Sound => (Memory::Sound, vec![whole(self.design.sound_bank)]),
            Home::Paged => (Memory::Any, anywhere().collect()),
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
        claims
    }

    /// The part of each fast bank that is each level's in turn, the largest first.
    fn rooms(&self) -> Vec<Region> {
        let room = |(shelf, bank): (usize, Bank)| {
            let start = self.resident.shelves.used()[shelf];
            let end = self.levels.iter().map(|level| level.fast_bytes[shelf]).max().unwrap_or(start);
            Region::new(bank, WINDOW + start as u16, end - start)
        };
        let mut rooms: Vec<Region> =
            FAST_BANKS.into_iter().enumerate().map(room).filter(|room| room.size > 0).collect();
        rooms.sort_by_key(|room| std::cmp::Reverse(room.size));
        rooms
    }

    /// How many hidden runs of each screen hold pieces. The largest room must hold them all at first.
    fn hidden_runs(&self) -> usize {
        let runs = hidden::runs(self.design, LOW_SCREEN).count().min(self.rooms()[0].size / 2 / RUN_BYTES);
        if self.design.hides_pieces() { runs } else { 0 }
    }

    /// The rooms, with each screen's `hidden` pieces in the first.
    fn level_rooms(&self, hidden: &[Vec<u8>; 2]) -> Vec<Claim> {
        let mut loaded = Code::new();
        z80! { loaded; label hidden::LOADED; equ hidden::RUNS, self.hidden_runs(); }
        for bytes in hidden {
            z80! { loaded; bytes bytes; ds self.hidden_runs() * RUN_BYTES - bytes.len(); }
        }
        let claim = |room: Region| {
            let mut code = std::mem::take(&mut loaded);
            code.reserve(room.size - code.size());
            (Section::fixed(LEVEL_ROOM, room.bank, room.start, code), Memory::Art)
        };
        self.rooms().into_iter().map(claim).collect()
    }
}
