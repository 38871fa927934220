//! From a game to its programs: trying each plan for its sprites in turn.

use beamsmith_game_api::entry::{DRAW_OBJECT, GAME_MAIN};
use beamsmith_game_api::{Game, Home, Module, defines, refers_to};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;

use crate::art::Art;
use crate::attempt::{Attempt, Linked};
use crate::budget::Budget;
use crate::colour::Hue;
use crate::design::{Design, MapBank};
use crate::error::{Memory, SpectrumError};
use crate::layout::shelves::FAST_SOUND_BANK;
use crate::memory::{Family, LOW_SPACE};
use crate::pack::Packer;
use crate::plan::Plan;
use crate::renderer::finishing::Effects;
use crate::report::SpectrumCosts;
use crate::runtime::cards::CardParts;
use crate::runtime::roster::{Requests, Roster};
use crate::runtime::text;
use crate::sprites::{self, Form};

/// What only the Spectrum asks.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Whether colours are shown BRIGHT.
    pub bright: bool,
    /// The border's colour.
    pub border: Hue,
    /// The worst tick of the sound player, if the modules have one.
    pub sound: Option<TStates>,
}

/// A game in memory.
#[derive(Debug)]
pub struct Compiled {
    /// The main program for each of [`Family::ALL`]. They differ only inside the renderer.
    pub programs: [Program; Family::COUNT],
    /// What entering each level writes into memory.
    pub levels: Vec<Program>,
    /// What it costs.
    pub report: SpectrumCosts,
    /// The settings that it was compiled with.
    pub settings: Settings,
}

impl Compiled {
    /// The main program of one family.
    pub fn program(&self, family: Family) -> &Program {
        &self.programs[family as usize]
    }
}

/// Compiles a game whose art is in the Spectrum's colours.
///
/// If no module defines [`GAME_MAIN`], the game plays its scene in a loop.
pub fn compile(
    game: &Game,
    modules: &[Module],
    settings: Settings,
    packer: &mut Packer,
) -> Result<Compiled, SpectrumError> {
    let has_panel = game.display.panel.is_some();
    let font = game.font.as_ref().filter(|_| !has_panel);
    if let Some(font) = font.filter(|font| (font.width, font.height) != text::GLYPH_SIZE) {
        return Err(SpectrumError::FontSize(font.width, font.height));
    }
    packer.start_build();
    let shared = Art::new(game, settings.bright, true);
    let shares_tiles = !shared.as_ref().is_ok_and(|art| art.sets.len() == game.levels.len());
    match shared.and_then(|art| compile_art(art, modules, settings, packer)) {
        // A set has more than any one of its levels needs, which may be too much for the fast banks.
        Err(first) if shares_tiles && game.levels.len() > 1 && first.blames_a_level() => {
            let apart = Art::new(game, settings.bright, false)?;
            compile_art(apart, modules, settings, packer)
                .map_err(|error| if error.blames_a_level() { error } else { first })
        }
        compiled => compiled,
    }
}

fn compile_art(
    mut art: Art,
    modules: &[Module],
    settings: Settings,
    packer: &mut Packer,
) -> Result<Compiled, SpectrumError> {
    let (game, has_panel) = (art.game, art.game.display.panel.is_some());
    let has_seams = art.maps.iter().any(|map| map.seams.is_some());
    let design = Design {
        buffer: sprites::buffer_for(&art.reels, game.display.view.height),
        frames_per_picture: game.display.frames_per_picture,
        bright: settings.bright,
        has_text: game.font.is_some() && !has_panel,
        has_panel,
        has_stills: !game.cards.stills.is_empty(),
        sound: settings.sound,
        sound_bank: FAST_SOUND_BANK,
        has_seams,
        trims_columns: !has_seams,
        offsets_per_track: 2,
        is_banked: false,
        pins_routines: game.levels.len() > 1,
        map_bank: MapBank::Whole(FAST_SOUND_BANK),
        is_lean: false,
        border: settings.border,
        requests: Requests::default(),
        specks: game.specks,
        layers: art.layers,
        effects: Effects::of(&game.screen_effects),
    };
    let cards = CardParts::new(game, &design, packer);
    let mut modules = [modules, &cards.modules].concat();
    art.cards = cards.in_shadow;
    let plays_only_scene = !defines(&modules, GAME_MAIN);
    modules.extend(plays_only_scene.then(beamsmith_game_api::runtime::scene_loop));
    let planner = Planner { art: &art, design, modules: &modules, plays_only_scene };
    let (programs, levels, report) =
        planner.link(packer).or_else(|error| planner.link_lowered(error, packer))?;
    Ok(Compiled { programs, levels, report, settings })
}

/// What a plan is after.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// As much data as takes nothing from the game's time, since game code asks for data more cheaply.
    Thrift,
    /// As much data as leaves the game the time that it was promised.
    Room,
    /// The same with a painter for each direction, which may let a large sprite stay data.
    RoomWithHaste,
    /// All as data, which may be in time with a better length of slice than the others reckon with.
    Smallest,
    /// All as code.
    Speed,
}

struct Planner<'a> {
    art: &'a Art<'a>,
    design: Design,
    modules: &'a [Module],
    plays_only_scene: bool,
}

impl Planner<'_> {
    fn link(&self, packer: &mut Packer) -> Result<Linked, SpectrumError> {
        // A scene's lists are made ahead, so data would save it nothing but memory.
        let aims = match self.plays_only_scene {
            true => [Aim::Speed, Aim::Thrift, Aim::Room, Aim::RoomWithHaste, Aim::Smallest],
            false => [Aim::Thrift, Aim::Room, Aim::RoomWithHaste, Aim::Smallest, Aim::Speed],
        };
        let (mut tried, mut errors) = (Vec::<(Plan, usize)>::new(), Vec::new());
        let mut refusal = None;
        for aim in aims {
            if tried.iter().any(|(plan, error)| self.is_hopeless(plan, &errors[*error])) && refusal.is_some()
            {
                break;
            }
            let Some(plan) = self.plan(aim) else { continue };
            let error = match tried.iter().find(|(earlier, _)| *earlier == plan) {
                Some(&(_, error)) => error,
                None => match self.follow(&plan, aim, packer) {
                    Ok(linked) => return Ok(linked),
                    Err(error @ (SpectrumError::NoRoom(..) | SpectrumError::Overload(_))) => {
                        errors.push(error);
                        errors.len() - 1
                    }
                    Err(error) => return Err(error),
                },
            };
            tried.push((plan, error));
            // The smallest plan says what memory lacks. If it lacks time, the next says best how much.
            let lacks_time =
                refusal.is_some_and(|error: usize| matches!(errors[error], SpectrumError::Overload(_)));
            if aim == Aim::Room || aim == Aim::RoomWithHaste && lacks_time {
                refusal = Some(error);
            }
        }
        Err(errors.swap_remove(refusal.expect("there is always a plan for room")))
    }

    /// Tries a game that just misses again, with the code that lay beside the map never paged out. That memory is of
    /// no use to other code that must be paged.
    fn link_lowered(&self, error: SpectrumError, packer: &mut Packer) -> Result<Linked, SpectrumError> {
        let has = |home: Home| self.modules.iter().any(|module| module.home == home);
        let is_near =
            matches!(error, SpectrumError::NoRoom(_, Memory::Any)) && error.shortfall() < LOW_SPACE.size;
        if !(is_near && has(Home::Map) && has(Home::Paged)) {
            return Err(error);
        }
        let mut modules = self.modules.to_vec();
        modules
            .iter_mut()
            .filter(|module| module.home == Home::Map)
            .for_each(|module| module.home = Home::Always);
        Planner { modules: &modules, ..*self }.link(packer).or(Err(error))
    }

    /// Whether a plan that failed so was the smallest there is. Code is smaller than data only if there is little.
    fn is_hopeless(&self, plan: &Plan, error: &SpectrumError) -> bool {
        let as_code: usize = self.art.code.iter().map(|code| code.least_bytes()).sum();
        !plan.has(Form::Code)
            && as_code > Bank::SIZE
            && matches!(error, SpectrumError::NoRoom(_, Memory::Any))
    }

    /// The plan for an aim, unless it is plain that memory cannot hold it.
    fn plan(&self, aim: Aim) -> Option<Plan> {
        let art = self.art;
        // No design is slower for a given plan, so a plan that is in time with this one is in time.
        let requests = Requests { has_code: true, has_data: true, ..Requests::default() };
        let design = Design { is_banked: true, requests, ..self.design };
        let slicing = design.slicing(Budget::USUAL_SLICE).expect("it suits any design");
        let mut plan = Plan::all(art, if aim == Aim::Speed { Form::Code } else { Form::Data });
        if aim == Aim::Speed {
            return (0..art.maps.len()).all(|level| plan.could_fit(art, level, slicing)).then_some(plan);
        }
        plan.splits_painters = [Aim::RoomWithHaste, Aim::Smallest].contains(&aim) && plan.has(Form::Data);
        if aim == Aim::Smallest {
            return Some(plan);
        }
        let (schedules, roster) = (design.schedules(), Roster::new(art, &plan));
        let demands = self.attempt(&roster, design).demands();
        let is_late = |plan: &Plan, level: usize| {
            let budget = Budget::with_slicings(art, plan, &design, &schedules, [slicing]);
            !budget.fits(slicing.slice, level, &demands[level], aim == Aim::Thrift)
        };
        Some(plan.hastened(art, slicing, aim == Aim::Thrift, is_late))
    }

    fn attempt<'a>(&'a self, roster: &'a Roster, design: Design) -> Attempt<'a> {
        Attempt {
            roster,
            design,
            modules: self.modules,
            plays_only_scene: self.plays_only_scene,
            has_fallback: false,
        }
    }

    fn follow(&self, plan: &Plan, aim: Aim, packer: &mut Packer) -> Result<Linked, SpectrumError> {
        let has_fallback =
            aim == Aim::Thrift && plan.has(Form::Code) && self.plan(Aim::Room).as_ref() != Some(plan);
        let roster = Roster::new(self.art, plan);
        let requests = roster.requests(refers_to(self.modules, DRAW_OBJECT))?;
        Attempt { has_fallback, ..self.attempt(&roster, Design { requests, ..self.design }) }.persist(packer)
    }
}
