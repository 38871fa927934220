//! The logic of a platform or top-down game, generated as Z80 code for either machine.
//!
//! [`Kit::new`] checks the manifest's [`Settings`] against the sprites' sheets. [`Kit::add_level`] reads what
//! each map's tiles and objects mean, and says what the renderer must provide for it. [`Kit::connect`] joins
//! the levels, and [`Kit::modules`] then writes the game's code, with every speed and size as a constant and nothing that the game does not use.
//!
//! ```
//! use beamsmith_art::{Picture, Sheet};
//! use beamsmith_kit::{Kit, Settings, Stage};
//!
//! let png = Picture::from_fn(8, 8, |_, _| [255; 4]).to_png();
//! let sheet = Sheet::from_bytes(&png, "hero.png".as_ref(), &Default::default())?;
//! let stage = Stage { screen: (64, 48), tile: 8, text: (16, 8), has_panel: false, rate: 25.0 };
//!
//! let settings: Settings = toml::from_str("hero.sprite = 'herro'")?;
//! let error = Kit::new(&settings, stage, &[("hero", &sheet)]).unwrap_err();
//! assert_eq!(error.to_string(), "`kit.hero`: there is no sprite `herro`");
//! assert!(error.advice.starts_with("did you mean `hero`?"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod asm;

pub mod actor;
mod animation;
mod casting;
mod class;
mod error;
mod hero;
mod kind;
mod level;
mod limits;
mod objects;
mod powers;
mod rules;
mod screens;
pub mod script;
pub mod settings;
mod setup;
mod stage;
pub mod state;
mod tags;
mod text;

use beamsmith_art::{Map, Sheet, TileId};
use beamsmith_game_api::{Alphabet, Game, Module, Pose, Sprite, entry};
use beamsmith_kit_rules::MOST_LIVES;
use beamsmith_z80::TStates;

pub use beamsmith_game_api::Event;
pub use casting::Flash;
pub use class::Class;
pub use error::{KitError, Place, folded};
pub use level::actors::Actor;
pub use level::properties::is_private;
pub use level::vocabulary::Vocabulary;
pub use level::ways::{Room, place_led_to};
pub use level::{LevelPlan, Visitors};
pub use objects::entry::DRAW_OBJECTS;
pub use rules::Links;
pub use settings::{EnemyTable, Settings};
pub use stage::Stage;

use animation::Animation;
use hero::Hero;
use kind::Kind;
use level::tiles::{Surroundings, TileRules};
use setup::Setup;

/// On a Spectrum: the controls, the hero, the camera and the calls that every picture makes; taking a pickup;
/// and bringing one field of the status bar up to date.
const RULES_TSTATES: usize = 5_500;
const CHANGE_TSTATES: usize = 3_000;
const STATUS_TSTATES: usize = 1_500;
const MOST_ENEMY_SHOTS: u32 = 16;
/// The camera counts its lead in half pixels, in a signed byte.
const LONGEST_LOOK_AHEAD: u32 = 24;

/// A game's rules and levels.
#[derive(Clone, Debug)]
pub struct Kit {
    settings: Settings,
    stage: Stage,
    hero: Hero,
    kinds: Vec<Kind>,
    classes: Vec<Class>,
    flashes: Vec<Flash>,
    lives: u8,
    enemy_shots: u8,
    look_ahead: u8,
    fade_time: u8,
    vocabulary: Vocabulary,
    /// The names of the manifest's sprites.
    sprites: Vec<String>,
    keys: Vec<String>,
    levels: Vec<LevelPlan>,
}

/// What the kit must know about a map beyond the map itself.
#[derive(Clone, Copy)]
pub struct MapFacts<'a> {
    /// How many levels the game has.
    pub levels: usize,
    /// The properties of tiles that other parts of a build read.
    pub other_properties: &'a [&'a str],
    /// The number by which game code knows a tile, or no tile.
    pub number: &'a dyn Fn(Option<TileId>) -> u16,
    /// The changes of tile that other code may make: what each can become, if anything.
    pub other_changes: &'a [(TileId, Option<TileId>)],
    /// What gives the text of signs its codes.
    pub alphabet: &'a Alphabet,
}

impl Kit {
    /// Checks the settings. `sheets` has each sprite's name and sheet, in the order that numbers them.
    pub fn new(settings: &Settings, stage: Stage, sheets: &[(&str, &Sheet)]) -> Result<Self, KitError> {
        let count = |key, given: Option<u32>, usual, range| {
            Ok::<_, KitError>(Place::kit().key(key).within(given.unwrap_or(usual), range)? as u8)
        };
        let longest_lead = LONGEST_LOOK_AHEAD.min(stage.screen.1 / 3);
        let usual_lead = stage.unit() * if settings.style == settings::Style::Platformer { 6 } else { 4 };
        rules::read_ahead();
        let hero = Hero::new(settings, stage, sheets)?;
        let (kinds, flashes) = casting::kinds(settings, stage, sheets)?;
        let names: Vec<&str> = sheets.iter().map(|&(name, _)| name).collect();
        Ok(Self {
            settings: settings.clone(),
            stage,
            hero,
            classes: class::classes(settings, stage, &kinds, &names)?,
            kinds,
            flashes,
            lives: count("lives", settings.lives, 3, 1..=MOST_LIVES.into())?,
            enemy_shots: count("enemy_shots", settings.enemy_shots, 4, 1..=MOST_ENEMY_SHOTS)?,
            look_ahead: count("look_ahead", settings.look_ahead, usual_lead, 0..=longest_lead)?,
            fade_time: match settings.fade {
                None | Some(0.0) => 0,
                Some(seconds) => stage.time(&Place::kit().key("fade"), seconds)?,
            },
            vocabulary: Vocabulary::of(settings),
            sprites: names.into_iter().map(String::from).collect(),
            keys: Vec::new(),
            levels: Vec::new(),
        })
    }

    /// Reads the next level.
    pub fn add_level(&mut self, map: &Map, facts: MapFacts) -> Result<&LevelPlan, KitError> {
        let MapFacts { levels, other_properties: foreign, number, other_changes, alphabet } = facts;
        let placed_by_code = &other_changes.iter().filter_map(|&(_, to)| to).collect::<Vec<_>>();
        let (setup, sprites, mut keys) = (self.setup(), &self.sprites, self.keys.clone());
        let mut around =
            Surroundings { setup, sprites, keys: &mut keys, levels, foreign, number, placed_by_code };
        let rules = TileRules::read(map, &mut around)?;
        self.keys = keys;
        if rules.block_sprites().next().is_some() {
            self.hero.meet_blocks();
        }
        let plan = LevelPlan::new(self.setup(), map, rules, alphabet, other_changes)?;
        Ok(self.levels.push_mut(plan))
    }

    /// Joins the levels by their doors and edges, once all have been added. `rooms` has one for each.
    pub fn connect(&mut self, rooms: &[Room]) -> Result<(), KitError> {
        let mut levels = std::mem::take(&mut self.levels);
        level::ways::connect(self.setup(), &mut levels, rooms)?;
        self.levels = levels;
        if !self.remembers() {
            let is_named = |room: &Room| self.settings.script.names(&room.name);
            let can_return = rooms.iter().any(is_named)
                || (0..).zip(&self.levels).any(|(own, level)| level.leads_back(own));
            let keeps_lives = can_return && self.settings.remember.is_none();
            self.levels.iter_mut().for_each(|level| level.remember_only_lives(keeps_lives));
        }
        if self.settings.script.names("give_key") {
            return Ok(());
        }
        let sharing_keys = if self.remembers() { self.levels.len() } else { 1 };
        self.levels.chunks(sharing_keys).try_for_each(|levels| level::actions::check_keys(levels, &self.keys))
    }

    /// How many bits at the start of [`state::MEMORY`] a password keeps.
    pub fn lasting_bits(&self) -> usize {
        self.levels.iter().map(|level| level.memories.lasting.len()).sum()
    }

    /// Whether levels stay as they were left, and the hero keeps keys from one to the next.
    pub fn remembers(&self) -> bool {
        self.settings.remember.unwrap_or_else(|| self.levels.iter().any(LevelPlan::has_ways_out))
    }

    /// The levels read so far.
    pub fn levels(&self) -> &[LevelPlan] {
        &self.levels
    }

    /// The classes that actors can have. A record's `CLASS` counts them from 1.
    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// How many records of actors the game has, once every level has been added.
    pub fn actor_count(&self) -> usize {
        level::most_actors(&self.levels)
    }

    /// What gravity adds to a downward speed in each picture, in 256ths of a pixel.
    pub fn gravity(&self) -> u16 {
        self.hero.gravity
    }

    /// What a script needs to know of the hero.
    pub fn hero(&self) -> script::HeroFacts {
        let Hero { body, health, .. } = self.hero;
        script::HeroFacts {
            size: (body.width as u32, body.height as u32),
            health,
            fastest: 256 * hero::FASTEST * self.stage.unit(),
            has_weight: self.setup().is_platformer(),
            jump_with: self.hero.powers.jump_with,
            has_gun: self.hero.has_gun(),
            powers: self.hero.powers.names().into_iter().map(|(name, bit)| (name.into(), bit)).collect(),
            fire_weapons: self.hero.powers.mechanics.fire_weapons,
            animations: self.hero.looks().iter().map(|look| (look.name.into(), look.start + 1)).collect(),
            keys: self.keys.clone(),
        }
    }

    /// How many lines of text, from the top, the status bar and signs can have.
    pub fn text_lines(&self) -> usize {
        usize::from(screens::FIRST_SIGN_LINE) + self.stage.sign_lines()
    }

    /// The sprites that must follow the manifest's.
    pub fn flashes(&self) -> &[Flash] {
        &self.flashes
    }

    /// Whether a sprite is that of the hero, an enemy, a weapon, a block or a platform.
    pub fn draws(&self, sprite: usize) -> bool {
        sprite >= self.sprites.len()
            || self.levels.iter().flat_map(|level| level.rules.block_sprites()).any(|block| block == sprite)
            || self.turns(sprite)
            || self.kinds.iter().any(|kind| kind.walk.sprite == sprite)
    }

    /// Whether the kit would draw a sprite mirrored, when it faces left, if the sprite allows that.
    pub fn turns(&self, sprite: usize) -> bool {
        let enemies = self.kinds.iter().filter_map(|kind| Some((kind, kind.enemy.as_ref()?)));
        let guns =
            enemies.clone().filter_map(|(_, enemy)| Some(&enemy.gun.as_ref()?.0)).chain(self.hero.guns());
        let mut sprites =
            enemies.flat_map(|(kind, _)| kind.costumes()).chain(guns.map(|gun| gun.animation.sprite));
        let mut swings = self.hero.powers.blade.iter().flat_map(|blade| blade.animations());
        sprite == self.hero.sprite
            || swings.any(|(swing, _)| swing.sprite == sprite)
            || sprites.any(|turning| turning == sprite)
    }

    /// Every pose that the kit can draw in a level. `sprites` say which can be mirrored.
    pub fn poses(&self, level: usize, sprites: &[Sprite]) -> impl Iterator<Item = Pose> {
        let hero = self
            .hero
            .animations
            .values()
            .chain(self.hero.others.values())
            .chain(self.hero.guns().map(|gun| &gun.animation));
        let kinds = self.levels[level].census.kinds.iter().flat_map(|&kind| self.kinds[kind].animations());
        let swings = self.hero.powers.blade.iter().flat_map(|blade| blade.animations());
        let blocks =
            self.levels[level].rules.block_sprites().map(|sprite| Animation { sprite, steps: vec![(0, 1)] });
        let own =
            hero.map(|animation| (animation, true)).chain(swings).map(|(it, turns)| (it.clone(), turns));
        let animations = own.chain(kinds).chain(blocks.map(|block| (block, false)));
        animations.flat_map(|(animation, turns)| animation.poses(turns && sprites[animation.sprite].mirrors))
    }

    /// About the most that a picture of a level takes on a Spectrum, without sound or other code.
    pub fn busiest_picture(&self, level: usize) -> TStates {
        let plan = &self.levels[level];
        let (objects, mut now_and_then) = objects::cost::busiest(self.setup(), plan);
        now_and_then.extend(plan.changes().next().map(|_| CHANGE_TSTATES));
        now_and_then.extend((self.settings.status.as_deref() != Some("")).then_some(STATUS_TSTATES));
        // The dearest of those is sure to happen, but seldom with all the rest.
        let (dearest, all) = (now_and_then.iter().max().unwrap_or(&0), now_and_then.iter().sum::<usize>());
        let hero = RULES_TSTATES + rules::mechanics::cost(self.setup(), plan);
        TStates((hero + objects + (dearest + all) / 2).next_multiple_of(100) as u32)
    }

    /// The game's code, once every level has been added. It needs the module of
    /// [`input`](beamsmith_game_api::input), and a font.
    pub fn modules(&self, game: &Game, links: &Links, alphabet: &Alphabet) -> Result<Vec<Module>, KitError> {
        let Self { settings: manifest, lives, look_ahead, keys, levels, .. } = self;
        let (setup, lives, look_ahead) = (self.setup(), *lives, *look_ahead);
        let screens = screens::Screens::new(manifest, setup, levels, keys.len(), game, links, alphabet)?;
        if !links.used.contains(&entry::SHOW_STILL) {
            screens.refuse_unseen_stills(game)?;
        }
        Ok(rules::modules(&rules::Context {
            setup,
            manifest,
            lives,
            look_ahead,
            fade_time: self.fade_time,
            remembers: self.remembers(),
            keys,
            levels,
            screens,
            game,
            links,
        }))
    }

    fn setup(&self) -> Setup<'_> {
        let Self { stage, enemy_shots, .. } = *self;
        Setup {
            stage,
            style: self.settings.style,
            camera: self.settings.camera,
            hero: &self.hero,
            kinds: &self.kinds,
            classes: &self.classes,
            vocabulary: &self.vocabulary,
            enemy_shots,
            sprite_count: self.sprites.len(),
        }
    }
}
