//! Reading a project's folder into a game.

mod areas;
mod backdrop;
pub(crate) mod cards;
mod colours;
mod font;
mod foreground;
mod input;
mod kit;
mod language;
mod loading_screen;
mod maps;
pub(crate) mod modules;
mod names;
mod own_code;
mod own_reach;
mod recolour;
mod rust;
mod screen_effects;
mod script;
mod script_kit;
mod specks;
mod sprites;
mod survey;
mod tile_looks;
mod tile_map;
mod tile_rules;
mod world;

use std::collections::HashSet;
use std::path::Path;

use beamsmith_art::Map;
use beamsmith_bake::shadows::Shading;
use beamsmith_codegen::Paging;
use beamsmith_files::{read_text, resolve};
use beamsmith_game_api::entry::GAME_MAIN;
use beamsmith_game_api::own_code::Headers;
use beamsmith_game_api::probe::Probes;
use beamsmith_game_api::{Alphabet, Display, Game, Level, Module, Scene, TileMap, defines};
use beamsmith_kit::LevelPlan;
use beamsmith_script::Script;
use beamsmith_sound::Sound;
use beamsmith_sprinter::game::Reduction;
use beamsmith_z80::TStates;

use crate::error::{ManifestText, ProjectError};
use crate::manifest::{LevelTable, Manifest};
pub(crate) use backdrop::DRAW_FLAT;
use colours::Palette;
use kit::KitLoader;
pub use language::Texts;
use maps::Maps;
use own_code::CodeLoader;
pub use own_code::CodeTable;
pub use rust::Rust;
pub use screen_effects::EventEffects;
use script::{ScriptLoader, Surroundings};
use sprites::Cast;
pub use sprites::Limit;
use tile_looks::Painter;
use tile_map::Flattener;
use tile_rules::{TileChanges, plain_meaning};

/// A project with all of its files read.
#[derive(Debug)]
pub struct Project {
    /// The manifest as it was written.
    pub text: ManifestText,
    /// The manifest.
    pub manifest: Manifest,
    /// Its art and maps.
    pub game: Game,
    /// Its game code and its sound.
    pub modules: Vec<Module>,
    /// What each key does as it starts.
    pub keys: beamsmith_game_api::input::KeyMap,
    /// Its music and effects.
    pub sound: Sound,
    /// What the manifest and the maps say of each level, beyond what the game needs.
    pub levels: Vec<LevelFacts>,
    /// What its own code is written against, if it has any.
    pub headers: Option<Headers>,
    /// Its scripts, if it has any. Their modules are among the others.
    pub script: Option<Script>,
    /// Its Rust, if it has any. Its modules are among the others.
    pub rust: Option<Rust>,
    /// The texts that it shows, and their translations.
    pub phrases: beamsmith_game_api::Phrasebook,
    /// What it cost to fit the art to the palette, if it had too many colours.
    pub reduction: Option<Reduction>,
    /// The 6,912 bytes that a Spectrum shows while it loads.
    pub loading_screen: Option<Vec<u8>>,
}

/// What reports and errors say of a level.
#[derive(Clone, Debug)]
pub struct LevelFacts {
    /// Each group's limit, and where it is set.
    pub limits: Vec<Limit>,
    /// How many more tiles it has than it would without shadows, if it has shadows.
    pub shadow_tiles: Option<usize>,
    /// About what the kit's busiest picture takes on a Spectrum, if the game has the kit.
    pub kit_time: Option<TStates>,
}

impl Project {
    /// Reads the project in a folder.
    pub fn load(folder: &Path) -> Result<Self, ProjectError> {
        Self::from_text(ManifestText::read(folder)?)
    }

    /// Reads the project that a manifest describes.
    pub fn from_text(text: ManifestText) -> Result<Self, ProjectError> {
        Self::read(text, true)
    }

    /// Reads all but its own code's binary or Rust, which cannot be made until the headers have been.
    pub fn without_binary(text: ManifestText) -> Result<Self, ProjectError> {
        Self::read(text, false)
    }

    /// What else is in the game's bank depends on the script, so one that overfills it is compiled again.
    fn read(text: ManifestText, reads_binary: bool) -> Result<Self, ProjectError> {
        let (mut project, mut limit) = (Self::read_within(text, reads_binary, usize::MAX)?, usize::MAX);
        while let Some(lower) = script::lower_code_limit(&project).filter(|&lower| lower < limit) {
            (project, limit) = (Self::read_within(project.text, reads_binary, lower)?, lower);
        }
        Ok(project)
    }

    fn read_within(text: ManifestText, reads_binary: bool, code_limit: usize) -> Result<Self, ProjectError> {
        let mut manifest = text.parse()?;
        world::unfold(&text, &mut manifest)?;
        let maps = maps::open_all(&text, &manifest)?;
        world::survey(&mut manifest, &maps);
        script::add_outline(&text, &mut manifest, &maps)?;
        let (platform, display) = (manifest.target.platform(), manifest.display());
        let mut palette = Palette::new(&manifest, &display);
        let cast = Cast::load(&text, &manifest, &mut palette)?;
        let kit = KitLoader::new(&text, &manifest, &display)?;
        let mut loader = Loader {
            text: &text,
            manifest: &manifest,
            cast: &cast,
            display: &display,
            palette,
            has_backdrop: false,
            script: ScriptLoader::new(&text, &manifest),
            kit,
            objects: Vec::new(),
        };
        let tables = manifest.levels.get_ref();
        let mut maps = Maps::new(&manifest, maps);
        let level = |number: usize| loader.level(&tables[number], maps.read_next()?);
        let (levels, mut facts): (Vec<_>, Vec<_>) = (0..tables.len()).map(level).collect::<Result<_, _>>()?;
        let Loader { mut kit, script, objects, .. } = loader;
        kit.connect(&levels)?;
        let mut game = Game {
            display: display.clone(),
            groups: cast.groups.iter().map(|(name, _)| name.clone()).collect(),
            sprites: cast.sprites.clone(),
            levels,
            font: None,
            cards: cards::load(&text, &manifest, &display)?,
            screen_effects: screen_effects::load(&text, &manifest, &display)?,
            specks: manifest.specks(),
            scene: None,
        };

        let settings =
            beamsmith_sound::Settings { music: manifest.music.clone(), effects: manifest.effects.clone() };
        let sound = beamsmith_sound::compile(&settings, text.folder(), tables.len(), platform.sound)?;
        let mut modules = sound.modules.clone();
        let code_loader =
            manifest.code.as_ref().map(|table| CodeLoader { text: &text, manifest: &manifest, table });
        let (sheets, alphabet) = (&cast.sheets[..], &kit.alphabet);
        let surroundings =
            Surroundings { game: &game, sheets, sound: &sound, alphabet, kit: kit.kit(), code_limit };
        let (mut code, mut rust) = (None, None);
        if let Some(loader) = &code_loader {
            rust = loader.load_rust(&surroundings, &objects, reads_binary.then_some(&mut modules))?;
            code = rust.is_none().then(|| loader.load(reads_binary)).transpose()?;
        }
        modules.extend(code.iter().flat_map(|code| code.modules()));
        if let Some((kit, table)) = kit.kit().zip(manifest.code.as_ref()) {
            modules.extend(own_reach::routines(&modules, kit, &table.settings()));
        }
        let mut script = script.compile(&surroundings, &mut modules)?;
        if let Some(script) = &mut script {
            // Rust and Lua may each have brought the routine for calls between banks.
            if defines(&script.modules, Paging::ROUTINE) {
                modules.retain(|module| module.definitions().next() != Some(Paging::ROUTINE));
            }
            modules.append(&mut script.modules);
        }
        specks::choose(&manifest, &modules, &mut game, &mut facts)?;
        let is_in_a_level = |module: &Module| matches!(module.home, beamsmith_game_api::Home::Level(_));
        let of_scripts = modules.iter().filter(|module| is_in_a_level(module)).count();
        kit.finish(&mut game, &mut modules, &sound, script.as_ref())?;
        // A level's data must start with the kit's.
        let mut in_levels: Vec<Module> = modules.extract_if(.., |module| is_in_a_level(module)).collect();
        in_levels.rotate_left(of_scripts);
        modules.extend(in_levels);
        let keys = input::add(&manifest, &mut modules)?;
        game.scene = read_scene(&text, &manifest, &game, &kit.alphabet, defines(&modules, GAME_MAIN))?;
        screen_effects::choose(&mut game, &modules);
        font::add_fonts(&mut game, &modules, &kit.alphabet);
        let headers =
            code_loader.zip(code).map(|(loader, code)| loader.headers(&code, &game, &cast.sheets, &sound));
        let loading_screen = loading_screen::load(&text, &manifest)?;
        let phrases = kit.alphabet.phrases;
        let mut project = Self {
            text,
            manifest,
            game,
            modules,
            keys,
            sound,
            levels: facts,
            headers,
            script,
            rust,
            phrases,
            reduction: None,
            loading_screen,
        };
        (platform.prepare)(&mut project);
        Ok(project)
    }

    /// The name of its outputs.
    pub fn name(&self) -> &str {
        self.manifest.name.get_ref()
    }

    /// What an emulator should watch in its Lua and its Rust.
    pub fn probes(&self) -> Option<Probes> {
        let both =
            [self.script.as_ref().map(|script| &script.probes), self.rust.as_ref().map(|rust| &rust.probes)];
        both.into_iter().flatten().cloned().reduce(|mut all, of_rust| {
            all.probes.extend(of_rust.probes);
            all.lines.extend(of_rust.lines);
            all
        })
    }

    /// Whether it is a game, as against a scene that plays itself.
    pub fn has_game_code(&self) -> bool {
        defines(&self.modules, GAME_MAIN)
    }
}

fn read_scene(
    text: &ManifestText,
    manifest: &Manifest,
    game: &Game,
    alphabet: &Alphabet,
    has_game_code: bool,
) -> Result<Option<Scene>, ProjectError> {
    let Some(name) = &manifest.scene else { return Ok((!has_game_code).then(Scene::still)) };
    let path = resolve(text.folder(), name);
    let mut scene = Scene::parse(&read_text(&path)?, &path, game, alphabet)?;
    // Game code may play it from any level.
    scene.pictures[0].enters |= has_game_code;
    Ok(Some(scene))
}

struct Loader<'a> {
    text: &'a ManifestText,
    manifest: &'a Manifest,
    cast: &'a Cast,
    palette: Palette,
    /// Whether the level that is being read has one.
    has_backdrop: bool,
    display: &'a Display,
    kit: KitLoader<'a>,
    script: ScriptLoader<'a>,
    /// For Rust, each level's.
    objects: Vec<Vec<rust::MapObject>>,
}

impl Loader<'_> {
    fn level(&mut self, table: &LevelTable, mut map: Map) -> Result<(Level, LevelFacts), ProjectError> {
        let backdrop = backdrop::take(&mut map, self.display, &mut self.palette)?;
        self.has_backdrop = backdrop.is_some();
        let shading =
            self.manifest.shadows.as_ref().map(|settings| Shading::new(&mut map, settings)).transpose()?;
        let listed = table.changing_tiles.as_ref().unwrap_or(&self.manifest.changing_tiles);
        let mut changes = TileChanges::read(self.text, listed, &map, table.changing_tiles.is_some())?;
        self.script.add_level(&map);
        let is_rust_alone = self.manifest.has_rust() && self.manifest.kit.is_none();
        self.objects.push(if is_rust_alone { rust::MapObject::all_in(&map) } else { Vec::new() });
        let plan = self.kit.add_level(self.cast, &map, &mut changes)?;
        let tile_map = self.flatten(&map, shading.as_ref(), &changes, plan.as_ref())?;
        let looks = |map: &TileMap| map.kinds.iter().map(|kind| &kind.frames).collect::<HashSet<_>>().len();
        let unshaded =
            shading.is_some().then(|| self.flatten(&map, None, &changes, plan.as_ref())).transpose()?;
        let shadow_tiles = unshaded.map(|unshaded| looks(&tile_map).saturating_sub(looks(&unshaded)));

        let (sprites, limits) = self.kit.load_of(self.cast, table)?;
        let stem = || map.path.file_stem().unwrap_or_default().to_string_lossy().into();
        let level = Level {
            name: table.name.clone().unwrap_or_else(stem).replace(char::is_control, " "),
            map: tile_map,
            backdrop,
            poses: Default::default(),
            sprites,
            limits: limits.iter().map(|limit| limit.max).collect(),
            logic: self
                .manifest
                .logic_key(table)
                .map_or(self.display.usual_logic, |key| TStates(*key.get_ref())),
        };
        Ok((level, LevelFacts { limits, shadow_tiles, kit_time: self.kit.busiest_picture() }))
    }

    fn flatten(
        &mut self,
        map: &Map,
        shading: Option<&Shading>,
        changes: &TileChanges,
        plan: Option<&LevelPlan>,
    ) -> Result<TileMap, ProjectError> {
        let pictures_per_second = self.display.pictures_per_second();
        let (to_light_x, to_light_y) = self.manifest.shadows.clone().unwrap_or_default().light.step();
        let painter = Painter {
            map,
            shading,
            shadow_step: (-to_light_x, -to_light_y),
            palette: &mut self.palette,
            pictures_per_second,
            has_backdrop: self.has_backdrop,
        };
        let mut meaning = |tiles: &_, piece| {
            plan.map_or_else(|| Ok((plain_meaning(map, tiles)?, 0)), |plan| Ok(plan.meaning(tiles, piece)))
        };
        Flattener::new(
            painter,
            changes,
            &mut meaning,
            self.manifest.code.is_some() || self.manifest.scripts.are_any(),
            self.manifest.target.platform().most_tiles,
        )
        .flatten(self.display.view)
    }
}
