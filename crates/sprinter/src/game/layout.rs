//! Putting modules in their homes, and linking the program and its levels.

use beamsmith_game_api::entry::GAME_ORIGIN;
use beamsmith_game_api::runtime::{MemoryUse, NoRoom, Overlay, always, largest, link_level, totals};
use beamsmith_game_api::{Game, Home, Module};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{LinkError, Program};

use super::runtime::levels::{self, LevelData};
use super::runtime::{FAST_BANK, GAME_BANK, SOUND_BANK};
use super::{GameError, VECTORS};
use crate::blit::FREE_PAGES;
use crate::exe::{ExeError, Executable, Linked, RESIDENT};

const WINDOW: Address = Address(GAME_ORIGIN);
const FAST_RAM: Region = Region::to_end(FAST_BANK, Address(0));

/// All that is linked.
pub struct Layout<'a> {
    pub game: &'a Game,
    /// The program so far, with its pages of art.
    pub exe: Executable,
    /// What those pages hold, and how many they are.
    pub art_pages: Vec<(&'static str, usize)>,
    /// Code whose time is computed for fast RAM.
    pub fast: Vec<Module>,
    /// What DSS or the accelerator must reach, in window 2.
    pub resident: Vec<Module>,
    /// The rest, in the order in which it gets fast RAM.
    pub modules: Vec<Module>,
    pub levels: Vec<LevelData>,
}

impl Layout<'_> {
    /// The program, and each level's game data.
    pub fn link(&self) -> Result<(Linked, Vec<Program>), GameError> {
        // A level's modules can use any label, so the program is first linked with zeros in their place.
        let zeros = |level: &LevelData| level.linked_later().map(|overlay| vec![0; overlay.code.size()]);
        let mut game_data: Vec<[Vec<u8>; 2]> = self.levels.iter().map(zeros).collect();
        let sketch = self.link_with(&game_data)?;
        let link = |level: &LevelData| link_level(&sketch.program, Vec::new(), &level.linked_later());
        let programs: Vec<Program> =
            self.levels.iter().map(link).collect::<Result<_, _>>().map_err(ExeError::from)?;
        if game_data.iter().flatten().all(Vec::is_empty) {
            return Ok((sketch, programs));
        }
        for ((pieces, program), level) in game_data.iter_mut().zip(&programs).zip(&self.levels) {
            for (bytes, overlay) in pieces.iter_mut().zip(level.linked_later()) {
                let linked = &program.section(overlay.name).expect("it was linked").bytes;
                bytes[..linked.len()].copy_from_slice(linked);
            }
        }
        Ok((self.link_with(&game_data)?, programs))
    }

    fn link_with(&self, game_data: &[[Vec<u8>; 2]]) -> Result<Linked, GameError> {
        let (mut exe, mut paged) = (self.exe.clone(), Shelves::default());
        let ([tables, variables, game_room, code_room], stored) =
            (self.rooms(), levels::stored(self.game, &self.levels, game_data));
        let others =
            self.modules.iter().filter(|module| !matches!(module.home, Home::Level(_) | Home::Play(_)));
        let mut claims: Vec<(&Module, Vec<Region>)> = Vec::new();
        claims.extend(self.fast.iter().chain([&tables, &variables]).map(|module| (module, vec![FAST_RAM])));
        claims.extend(self.resident.iter().map(|module| (module, vec![Executable::resident_region()])));
        claims.extend(
            [&game_room, &code_room]
                .into_iter()
                .chain(others)
                .chain(&stored)
                .map(|module| (module, regions(module.home))),
        );
        for (module, regions) in &claims {
            let (name, code) = (&module.name, module.code.clone());
            let section = match module.home {
                Home::Vectors => Section::fixed(name, FAST_BANK, VECTORS, code),
                Home::Origin => Section::fixed(name, GAME_BANK, WINDOW, code),
                Home::Paged => Section::within(name, [paged.take(module, &mut exe)], code),
                _ => Section::within(name, &regions[..], code),
            };
            exe.add_section(section.aligned(module.alignment));
        }
        exe.link().map_err(|error| match error {
            ExeError::TooManyPages { needed } => self.too_many_pages(needed, &claims),
            _ => explain(error, &claims, self.exe.own_bytes()),
        })
    }

    /// What fills each kind of memory, in a program that takes so many pages.
    pub fn uses(&self, program: &Program, pages: usize) -> Vec<MemoryUse> {
        let parts = [
            ("Fast RAM", FAST_BANK, Bank::SIZE),
            ("0x8000", RESIDENT, Executable::resident_region().size),
            ("Game", GAME_BANK, Bank::SIZE),
            ("Sound", SOUND_BANK, Bank::SIZE),
        ];
        let sizes = |is_counted: &dyn Fn(Bank) -> bool| -> Vec<(String, usize)> {
            let sections = program.sections().iter().filter(|section| is_counted(section.bank));
            sections.map(|section| (section.name.to_string(), section.size)).collect()
        };
        let sum = |sizes: &[(String, usize)]| sizes.iter().map(|(_, size)| size).sum::<usize>();
        let part = |name: &str, room: usize, mut sizes: Vec<(String, usize)>| {
            sizes.retain(|&(_, size)| size > 0);
            MemoryUse { name: name.into(), free: room.saturating_sub(sum(&sizes)), contents: totals(sizes) }
        };
        let mut paged = sizes(&|bank| parts.iter().all(|part| part.1 != bank));
        paged.extend(self.art_pages.iter().map(|&(name, pages)| (name.into(), pages * Bank::SIZE)));
        paged.push(("code, text and working space".into(), pages * Bank::SIZE - sum(&paged)));
        let banks = parts.map(|(name, own, room)| part(name, room, sizes(&|bank| bank == own)));
        [part("Pages", FREE_PAGES * Bank::SIZE, paged)].into_iter().chain(banks).collect()
    }

    fn too_many_pages(&self, needed: usize, claims: &[(&Module, Vec<Region>)]) -> GameError {
        let art = self.art_pages.iter().map(|&(name, pages)| (name.into(), pages * Bank::SIZE));
        let modules = claims.iter().map(|(module, _)| (module.name.clone(), module.code.size()));
        GameError::NoRoom(
            NoRoom {
                what: "the program".into(),
                size: needed * Bank::SIZE,
                room: FREE_PAGES * Bank::SIZE,
                largest: largest(art.chain(modules)),
            },
            "The Sprinter's memory is full: use fewer or smaller tiles, sprites, levels or data files.",
        )
    }

    /// The memory that entering a level fills.
    fn rooms(&self) -> [Module; 4] {
        let room = |pick: fn(&LevelData) -> &Overlay| {
            let size = self.levels.iter().map(|level| pick(level).code.size()).max().unwrap_or_default();
            always(pick(&self.levels[0]).name, pick(&self.levels[0]).room(size))
        };
        let in_levels = self.modules.iter().filter(|module| matches!(module.home, Home::Level(_)));
        let alignment = in_levels.map(|module| module.alignment).max().unwrap_or(1);
        [
            room(|level| &level.tables).aligned(256),
            room(|level| &level.variables),
            Module { home: Home::Game, alignment, ..room(|level| &level.game_data) },
            room(|level| &level.play_code),
        ]
    }
}

/// The regions of a kind of memory, in the order that they are filled.
fn regions(home: Home) -> Vec<Region> {
    match home {
        Home::Always | Home::Vectors | Home::Map | Home::Play(_) => {
            vec![FAST_RAM, Executable::resident_region()]
        }
        Home::Game | Home::Origin | Home::Level(_) => vec![Region::to_end(GAME_BANK, WINDOW)],
        Home::Sound => vec![Region::to_end(SOUND_BANK, WINDOW)],
        Home::Paged => Vec::new(),
    }
}

/// The banks of paged data, and the bytes that are taken of each.
#[derive(Default)]
struct Shelves(Vec<(Bank, usize)>);

impl Shelves {
    /// Room for a module in the first bank that has it.
    fn take(&mut self, module: &Module, exe: &mut Executable) -> Region {
        // Even an empty module needs an address inside its bank.
        let size = module.code.size().max(1);
        let fits = |&(_, used): &(Bank, usize)| used.next_multiple_of(module.alignment) + size <= Bank::SIZE;
        let shelf = self.0.iter().position(fits).unwrap_or_else(|| {
            self.0.push((exe.reserve(1), 0));
            self.0.len() - 1
        });
        let (bank, used) = &mut self.0[shelf];
        let start = used.next_multiple_of(module.alignment);
        *used = start + size;
        Region::new(*bank, WINDOW + start as u16, size.min(Bank::SIZE))
    }
}

/// If memory ran out, says how much is wanted of the memory in question, and by what. The program's own runtime has
/// `own_bytes` of what is never paged out.
fn explain(error: ExeError, claims: &[(&Module, Vec<Region>)], own_bytes: usize) -> GameError {
    let ExeError::Link(LinkError::DoesNotFit { section, size, room }) = error else { return error.into() };
    let home = claims
        .iter()
        .find(|(module, _)| module.name == section)
        .map_or(Home::Always, |(module, _)| module.home);
    let rivals = claims.iter().filter(|(module, _)| regions(module.home) == regions(home));
    let mut sizes: Vec<_> = rivals.map(|(module, _)| (module.name.clone(), module.code.size())).collect();
    let (all, advice) = match home {
        Home::Always | Home::Vectors | Home::Map | Home::Play(_) => {
            sizes.push(("loader and blit driver".into(), own_bytes));
            ("what is never paged out", "Use fewer sprite frames, shots, levels or kinds of object.")
        }
        Home::Game | Home::Origin | Home::Level(_) => {
            ("the game's bank", "Game code and one level's objects share 16 KB: make either smaller.")
        }
        Home::Sound => ("the sound", "Music and effects share 16 KB: use fewer or shorter tunes."),
        Home::Paged => {
            ("", "A page holds 16 KB: split the data, or give the level fewer frames of animation.")
        }
    };
    let wanted: usize = sizes.iter().map(|(_, size)| size).sum();
    let whole: usize = regions(home).iter().map(|region| region.size).sum();
    // Paged data, and what fails only for where it must lie, is short by itself.
    let (what, size, room) =
        if (1..wanted).contains(&whole) { (all.into(), wanted, whole) } else { (section, size, room) };
    GameError::NoRoom(NoRoom { what, size, room, largest: largest(sizes) }, advice)
}
