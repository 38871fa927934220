//! One try at fitting a game into time and memory, with every choice made.

use beamsmith_game_api::entry::{CHANGE_TILE, GET_TILE, PLAY_SCENE};
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Home, Module, Overload, defines, needed, refers_to};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;

use crate::budget::{Budget, Demand};
use crate::design::Design;
use crate::error::{Memory, SpectrumError};
use crate::layout::Layout;
use crate::layout::art::Stock;
use crate::layout::fast::FastBanks;
use crate::layout::level::LevelParts;
use crate::layout::routines::Routines;
use crate::layout::shelves::{FAST_SOUND_BANK, Shelves};
use crate::layout::tiles::TileParts;
use crate::memory::Family;
use crate::pack::Packer;
use crate::renderer::{Schedule, border};
use crate::report::SpectrumCosts;
use crate::runtime::records::LevelRoster;
use crate::runtime::roster::Roster;
use crate::runtime::{self, hidden, levels, picture, scene, text, tiles};

/// The main program for each family, each level's program, and what they cost.
pub type Linked = ([Program; Family::COUNT], Vec<Program>, SpectrumCosts);

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The art, the plan and the handles.
    pub roster: &'a Roster<'a>,
    pub design: Design,
    /// The game's own code.
    pub modules: &'a [Module],
    pub plays_only_scene: bool,
    /// Whether a smaller plan comes next, so that this one can be given up on a guess.
    pub has_fallback: bool,
}

impl Attempt<'_> {
    /// The quickest design comes first, and gives way only where memory forces it to.
    pub fn persist(mut self, packer: &mut Packer) -> Result<Linked, SpectrumError> {
        let mut shortage = None;
        loop {
            let is_slower = self.design.sound_bank != FAST_SOUND_BANK || self.design.is_lean;
            self.design = match self.link(packer) {
                Ok(Some(linked)) => return Ok(linked),
                Ok(None) => Design { is_banked: true, ..self.design },
                Err(error @ SpectrumError::NoRoom(_, Memory::Any)) if self.has_fallback => return Err(error),
                Err(error) if let Some(refusal) = self.wide_miss(&error) => return Err(refusal),
                Err(error @ SpectrumError::NoRoom(_, memory)) => {
                    match self.design.sparing(memory, error.shortfall()) {
                        Some(sparing) => {
                            shortage = matches!(memory, Memory::Any | Memory::Always).then_some(error);
                            sparing
                        }
                        None => return Err(error),
                    }
                }
                // A slower design was only a way to more memory, which is still what the game lacks.
                Err(error) => return Err(if is_slower { shortage.unwrap_or(error) } else { error }),
            };
        }
    }

    /// The refusal, if a game is so far from fitting that packing it again in a leaner design would only take time.
    fn wide_miss(&self, error: &SpectrumError) -> Option<SpectrumError> {
        /// More than filling the fast banks in another way has been seen to save.
        const MOST_SAVED: usize = 8_192;
        let hidden = hidden::bytes(&Design { is_lean: true, ..self.design }) - hidden::bytes(&self.design);
        error.even_with(hidden + MOST_SAVED).and(error.even_with(hidden))
    }

    /// Gives `None` if the design keeps its sprites in one bank and they need more.
    fn link(&self, packer: &mut Packer) -> Result<Option<Linked>, SpectrumError> {
        let (art, plan, design) = (self.roster.art, self.roster.plan, &self.design);
        let schedules = design.schedules();
        let budget = Budget::new(art, plan, design, &schedules);
        let demands = self.demands();
        let chosen = budget.choose(&demands);
        // Advice on an overload must hold for a design that fits in memory, so all is placed even then.
        let slice = chosen.as_ref().map_or(Budget::USUAL_SLICE, |&slice| slice);
        let slicing = design.slicing(slice).expect("the slice was chosen to suit");
        let (stock, usual) = (Stock::new(art, plan, slicing), self.runtime(design));
        let needs_records = [GET_TILE, CHANGE_TILE].into_iter().any(|routine| defines(&usual, routine));
        let changes_tiles = defines(&usual, CHANGE_TILE);
        let map_code = |design: &Design| {
            let changes = tiles::change_tile(art.game, design).into_iter().filter(|_| changes_tiles);
            let own = self.modules.iter().filter(|module| module.home == Home::Map).cloned();
            changes.filter(|module| module.home == Home::Map).chain(own).collect()
        };
        let [game_code, play_code] = [Home::Level, Home::Play]
            .map(|home| Routines::of_levels(self.modules, art.maps.len(), home, design.pins_routines));
        let parts = TileParts { art, design, slicing, play_code: &play_code, needs_records };
        let Some(FastBanks { map_bank, resident, levels: placed }) =
            FastBanks::fill(&stock, self.shelves(), parts, map_code)
        else {
            return Ok(None);
        };
        let design = &Design { map_bank, ..*design };
        // Where the map lies decides what a scene's changes of tile take.
        let placed_so = Self { design: *design, ..*self };
        if placed_so.demands().iter().zip(&demands).any(|(now, before)| now.upkeep() > before.upkeep()) {
            return placed_so.link(packer);
        }

        let mut modules = [self.modules.to_vec(), self.runtime(design)].concat();
        modules.push(always("handles", self.roster.handles()));
        let roster = |(level, placed)| LevelRoster { roster: self.roster, design, level, placed };
        let rosters: Vec<LevelRoster> =
            placed.iter().map(|(_, sprites)| sprites).enumerate().map(roster).collect();
        if let Some(script) = art.game.scene.as_ref().filter(|_| refers_to(self.modules, PLAY_SCENE)) {
            modules.extend(scene::script(script, &rosters));
        }
        let draws_by_number =
            beamsmith_game_api::refers_to(&modules, beamsmith_game_api::runtime::SPRITE_SHEETS);
        let lay_out = |sprites: &LevelRoster| {
            let (tiles, routines) =
                (&placed[sprites.level].0, [&game_code, &play_code].map(|all| &all[sprites.level]));
            LevelParts { sprites, tiles, modules: &modules, routines, draws_by_number }.lay_out()
        };
        let levels = rosters.iter().map(lay_out).collect::<Result<_, _>>()?;
        let keeps_up = |schedule: &Schedule, frame| budget.keeps_up(schedule, frame, slice, &demands);
        let layout = Layout {
            design,
            slice,
            schedules: &schedules,
            scorpions: border::scorpions(design, slice, keeps_up),
            list_bytes: self.list_bytes(chosen.as_ref().err()),
            font: art.game.font.as_ref().filter(|_| design.has_text).map(text::font),
            cards: art.cards.as_ref(),
            resident,
            levels,
            modules,
        };
        if let Err(overload) = chosen {
            return layout.check().and(Err(SpectrumError::Overload(overload)));
        }
        let names: Vec<&str> = art.game.levels.iter().map(|level| level.name.as_str()).collect();
        let (programs, levels) = layout.link(&names, self.has_fallback, packer)?;
        let report = SpectrumCosts::new(self.roster, &layout, &stock, (&budget, &demands), &programs[0]);
        Ok(Some((programs, levels, report)))
    }

    fn shelves(&self) -> Shelves {
        let is_fast = self.design.sound_bank == FAST_SOUND_BANK;
        let sound = self.modules.iter().filter(|module| module.home == Home::Sound && is_fast);
        // A module that is aligned to a whole bank comes first, and needs no padding.
        let size: usize =
            sound.map(|module| module.code.size() + (module.alignment % Bank::SIZE).saturating_sub(1)).sum();
        Shelves::with_sound(size.min(Bank::SIZE))
    }

    /// The start, and the routines that game code needs.
    fn runtime(&self, design: &Design) -> Vec<Module> {
        let game = self.roster.art.game;
        let mut library = vec![
            runtime::paging(),
            runtime::specks::module(design),
            hidden::module(design),
            picture::start_picture(),
            picture::aim_camera(design),
            picture::show_picture(design),
            picture::open_buffer(design),
            runtime::sprites::draw_frame(design),
            runtime::sprites::draw_sprite(game),
            tiles::get_tile(design),
            levels::enter_level(design, game.levels.len()),
            levels::unpack_level(design),
            scene::player(game.scene.as_ref(), design),
        ];
        library.extend(tiles::change_tile(game, design));
        library.extend(text::modules(game, design));
        library.extend(runtime::effects::modules(game, design));
        let start = runtime::start(design);
        let used = needed(self.modules.iter().chain([&start, &picture::essentials()]), library);
        [start].into_iter().chain(used).collect()
    }

    /// The most that any level's sprites take of a list, with an overloaded level's as advised.
    fn list_bytes(&self, overload: Option<&Overload>) -> usize {
        let Roster { art, plan, .. } = *self.roster;
        let of_level = |level: usize| -> usize {
            let advised =
                overload.filter(|overload| overload.level == level).map(|overload| &overload.limits);
            let limits = advised.map_or(Some(&art.game.levels[level].limits), Option::as_ref);
            let bytes = |reel: usize| {
                plan.form(level, reel)
                    .map_or(0, |form| self.design.entry_bytes(form) * art.reels[reel].parts.len())
                    as u32
            };
            let groups = art.dearest_by_group(level, bytes).into_iter().zip(limits.into_iter().flatten());
            groups.map(|(bytes, &limit)| bytes as usize * usize::from(limit)).sum()
        };
        (0..art.maps.len()).map(of_level).max().unwrap_or(0)
    }

    /// What each level asks.
    pub fn demands(&self) -> Vec<Demand> {
        let game = self.roster.art.game;
        let demand = |(level, spec): (usize, &beamsmith_game_api::Level)| {
            let scene = game.scene.as_ref().filter(|_| self.plays_only_scene);
            let scene =
                scene.map(|scene| scene::time(self.roster, scene, &self.design, level)).unwrap_or_default();
            Demand { limits: spec.limits.clone(), logic: spec.logic, scene }
        };
        game.levels.iter().enumerate().map(demand).collect()
    }
}
