//! From a game to its programs: each stage in turn.

use beamsmith_game_api::entry::{GAME_MAIN, PLAY_SCENE};
use beamsmith_game_api::{Game, Home, Module, Overload, defines, needed, refers_to};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;
use rayon::prelude::*;

use crate::budget::{Budget, Demand};
use crate::colour::Hue;
use crate::design::Design;
use crate::error::SpectrumError;
use crate::layout::Layout;
use crate::layout::art::{self, Shelves, SpriteCode};
use crate::layout::level::LevelParts;
use crate::memory::Family;
use crate::pack::Packer;
use crate::renderer::{Schedule, border};
use crate::report::Report;
use crate::runtime::{self, levels, picture, scene, text, tiles};
use crate::sprites::{self, CompiledSprite};
use crate::tiles::CompiledMap;
use crate::tiles::images::IMAGE_BYTES;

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
    pub report: Report,
    /// The settings that it was compiled with.
    pub settings: Settings,
}

impl Compiled {
    /// The main program of one family.
    pub fn program(&self, family: Family) -> &Program {
        &self.programs[family as usize]
    }
}

/// The art as code and tables, which no later choice changes.
pub(crate) struct Art<'a> {
    pub game: &'a Game,
    pub sprites: Vec<CompiledSprite>,
    pub maps: Vec<CompiledMap>,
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
    if let Some(font) = game.font.as_ref().filter(|font| (font.width, font.height) != text::GLYPH_SIZE) {
        return Err(SpectrumError::FontSize(font.width, font.height));
    }
    packer.start_build();
    let art = Art::new(game, settings.bright)?;
    let has_seams = art.maps.iter().any(|map| map.seams.is_some());
    let mut design = Design {
        buffer: sprites::buffer_for(&art.sprites),
        frames_per_picture: game.display.frames_per_picture,
        bright: settings.bright,
        has_text: game.font.is_some(),
        sound: settings.sound,
        sound_bank: art::FAST_SOUND_BANK,
        has_seams,
        trims_columns: !has_seams,
        offsets_per_track: 2,
        is_banked: false,
    };
    let mut modules = modules.to_vec();
    let plays_only_scene = !defines(&modules, GAME_MAIN);
    modules.extend(plays_only_scene.then(beamsmith_game_api::runtime::scene_loop));
    modules.push(runtime::start(settings.border.number()));
    // The quickest design comes first, and gives way only where memory forces it to.
    loop {
        design = match art.compile(&design, &modules, plays_only_scene, packer) {
            Ok(Some((programs, levels, report))) => {
                return Ok(Compiled { programs, levels, report, settings });
            }
            Ok(None) => Design { is_banked: true, ..design },
            Err(error @ SpectrumError::NoRoom { memory, .. }) => design.sparing(memory).ok_or(error)?,
            Err(error) => return Err(error),
        };
    }
}

fn shelves_for(design: &Design, modules: &[Module]) -> Shelves {
    let sound = modules
        .iter()
        .filter(|module| module.home == Home::Sound && design.sound_bank == art::FAST_SOUND_BANK);
    // A module that is aligned to a whole bank comes first, and needs no padding.
    let size: usize =
        sound.map(|module| module.code.size() + (module.alignment % Bank::SIZE).saturating_sub(1)).sum();
    Shelves::with_sound(size.min(Bank::SIZE))
}

type Linked = ([Program; Family::COUNT], Vec<Program>, Report);

impl<'a> Art<'a> {
    fn new(game: &'a Game, bright: bool) -> Result<Self, SpectrumError> {
        let sprites = sprites::compile_all(game, bright)?;
        let maps: Vec<CompiledMap> =
            game.levels.par_iter().map(|level| CompiledMap::new(&level.map, bright)).collect();
        for (level, map) in maps.iter().enumerate() {
            if let Some(plane) = map.planes.iter().find(|plane| plane.size() > Bank::SIZE) {
                return Err(SpectrumError::MapTooLarge {
                    level,
                    name: game.levels[level].name.clone(),
                    bytes: plane.size(),
                    cells: plane.cells.len(),
                    images: plane.images.bytes.len() / IMAGE_BYTES,
                    pairs: map.pairs,
                });
            }
        }
        Ok(Self { game, sprites, maps })
    }

    /// Gives `None` if the design keeps its sprites in one bank and they need more.
    fn compile(
        &self,
        design: &Design,
        own_modules: &[Module],
        plays_only_scene: bool,
        packer: &mut Packer,
    ) -> Result<Option<Linked>, SpectrumError> {
        let game = self.game;
        let schedules = Family::PROMISED.map(|family| Schedule::new(family, design));
        let budget = Budget::new(self, design, &schedules);
        let demands: Vec<Demand> =
            (0..game.levels.len()).map(|level| self.demand(design, level, plays_only_scene)).collect();
        let chosen = budget.choose(&demands);
        // Advice on an overload must hold for a design that fits in memory, so all is placed even then.
        let slice = chosen.as_ref().map_or(Budget::USUAL_SLICE, |&slice| slice);
        let slicing = design.slicing(slice).expect("the slice was chosen to suit");
        let code: Vec<SpriteCode> = game
            .sprites
            .par_iter()
            .zip(&self.sprites)
            .map(|(art, sprite)| SpriteCode::new(&art.name, sprite, slicing))
            .collect();
        let (resident, placed) =
            art::place_sprites(shelves_for(design, own_modules), game, &code, slicing, &self.maps);
        if !design.is_banked && placed.iter().any(art::PlacedSprites::spills) {
            return Ok(None);
        }

        let mut modules = own_modules.to_vec();
        modules.extend(needed(own_modules.iter().chain([&picture::essentials()]), self.library(design)));
        if let Some(script) = game.scene.as_ref().filter(|_| refers_to(own_modules, PLAY_SCENE)) {
            let addresses: Vec<_> = placed.iter().map(|placed| placed.addresses.clone()).collect();
            modules.extend(scene::script(game, script, design, &self.sprites, &addresses));
        }
        let needs_records = defines(&modules, tiles::FIND_RECORD);
        let lay_out = |(level, placed)| {
            let (sprites, map) = (&self.sprites[..], &self.maps[level]);
            LevelParts { game, level, design, sprites, map, modules: &modules, needs_records }.lay_out(placed)
        };
        let levels = placed.into_iter().enumerate().map(lay_out).collect::<Result<_, _>>()?;
        let (font, most_entries) =
            (game.font.as_ref().map(text::font), self.most_entries(chosen.as_ref().err()));
        let scorpions = border::scorpions(design, slice, |schedule, frame| {
            budget.keeps_up(schedule, frame, slice, &demands)
        });
        let layout = Layout {
            design,
            slice,
            schedules: &schedules,
            scorpions,
            most_entries,
            font,
            resident,
            levels,
            modules,
        };
        if let Err(overload) = chosen {
            return layout.sketch().and(Err(SpectrumError::Overload(overload)));
        }
        let (programs, levels) = layout.link(packer)?;
        let report = Report::new(self, &layout, &code, (&budget, &demands), &programs[0]);
        Ok(Some((programs, levels, report)))
    }

    /// Every routine that game code could call.
    fn library(&self, design: &Design) -> Vec<Module> {
        let game = self.game;
        let has_parts = self.sprites.iter().any(|sprite| sprite.parts.len() > 1);
        let mut library = vec![
            runtime::paging(),
            picture::start_picture(),
            picture::aim_camera(design, game.groups.len()),
            picture::show_picture(design),
            picture::open_buffer(),
            runtime::sprites::counters(game.groups.len()),
            runtime::sprites::draw_frame(design, has_parts),
            runtime::sprites::draw_sprite(game),
            tiles::look_ups(),
            tiles::get_tile(),
            tiles::change_tile(game),
            levels::enter_level(design, game.levels.len()),
            levels::unpack_level(),
            scene::player(game.scene.as_ref(), design),
        ];
        library.extend(text::modules(design));
        debug_assert!(library.iter().all(|module| module.home == Home::Always));
        library
    }

    /// The most entries that any level's sprites make in a list, with an overloaded level's as advised.
    fn most_entries(&self, overload: Option<&Overload>) -> usize {
        let parts: Vec<u32> = self.sprites.iter().map(|sprite| sprite.parts.len() as u32).collect();
        let entries = |level: usize| -> u32 {
            let advised =
                overload.filter(|overload| overload.level == level).map(|overload| &overload.limits);
            let limits = advised.map_or(Some(&self.game.levels[level].limits), Option::as_ref);
            limits.map_or(0, |limits| self.game.load_cost(level, &parts, limits))
        };
        (0..self.maps.len()).map(entries).max().unwrap_or(0) as usize
    }

    fn demand(&self, design: &Design, level: usize, plays_only_scene: bool) -> Demand {
        let spec = &self.game.levels[level];
        let scene = self.game.scene.as_ref().filter(|_| plays_only_scene);
        let scene = scene.map(|scene| scene::time(self, scene, design, level)).unwrap_or_default();
        Demand { limits: spec.limits.clone(), logic: spec.logic, scene }
    }
}
