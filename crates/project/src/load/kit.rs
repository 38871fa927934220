//! The kit, and the font that any game code can use.

use std::collections::HashSet;

use beamsmith_art::Map;
use beamsmith_art::{CLEAR, Picture};
use beamsmith_bake::shadows;
use beamsmith_game_api::{Alphabet, Display, Game, Level, Module, Pose, Sprite, entry, refers_to};
use beamsmith_kit::{Flash, Kit, KitError, LevelPlan, Links, MapFacts, Place, Room, Stage};
use beamsmith_script::Script;
use beamsmith_sound::{BLANK_FOR_TUNE, PLAY_EFFECT, PLAY_MUSIC, Sound};

use super::sprites::{Cast, Limit};
use super::tile_rules::{TileChanges, TileNumbers};
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{LevelTable, Manifest, in_order};

/// Gathers what a project's levels mean, and then adds the code and the font that its game needs.
pub struct KitLoader<'a> {
    text: &'a ManifestText,
    manifest: &'a Manifest,
    display: &'a Display,
    /// It is made with the first level, whose tiles give it its scale.
    kit: Option<(Kit, u32)>,
    pub alphabet: Alphabet,
}

impl<'a> KitLoader<'a> {
    pub fn new(
        text: &'a ManifestText,
        manifest: &'a Manifest,
        display: &'a Display,
    ) -> Result<Self, ProjectError> {
        let alphabet = super::font::alphabet(text, manifest.font.as_ref(), display.font.clone())?;
        Ok(Self { text, manifest, display, kit: None, alphabet })
    }

    /// The kit, if the project uses it, once a level has been added.
    pub fn kit(&self) -> Option<&Kit> {
        self.kit.as_ref().map(|(kit, _)| kit)
    }

    /// Reads the next level and allows the changes that it needs, if the project uses the kit.
    pub fn add_level(
        &mut self,
        cast: &Cast,
        map: &Map,
        changes: &mut TileChanges,
    ) -> Result<Option<LevelPlan>, ProjectError> {
        let Some(settings) = self.manifest.kit.as_ref() else { return Ok(None) };
        let explain = |error| explain(self.text, error);
        let (kit, tile) = match &mut self.kit {
            Some(known) => known,
            None => {
                let stage = Stage {
                    screen: self.display.view.size(),
                    tile: map.tile_width,
                    text: self.display.text_grid(),
                    has_panel: self.display.panel.is_some(),
                    rate: self.display.pictures_per_second(),
                };
                let names = cast.sprites.iter().map(|sprite| sprite.name.as_str());
                let kit = Kit::new(settings, stage, &names.zip(&cast.sheets).collect::<Vec<_>>());
                self.kit.insert((kit.map_err(explain)?, map.tile_width))
            }
        };
        if *tile != map.tile_width {
            let problem = format!("{} has tiles of another size than the first level's", map.path.display());
            return Err(ProjectError::advised(problem, "the kit needs one size throughout a game"));
        }
        let numbers = TileNumbers::of(map);
        let allowed = changes.targets.iter().flat_map(|(&from, all)| all.iter().map(move |&to| (from, to)));
        let by_script = settings.script.strings.iter().map(|name| beamsmith_kit::folded(name));
        let read_elsewhere: Vec<String> = by_script.chain([shadows::PROPERTY.into()]).collect();
        let facts = MapFacts {
            other_changes: &allowed.collect::<Vec<_>>(),
            levels: self.manifest.levels.get_ref().len(),
            other_properties: &read_elsewhere.iter().map(String::as_str).collect::<Vec<_>>(),
            number: &|tile| numbers.number(tile),
            alphabet: &self.alphabet,
        };
        let plan = kit.add_level(map, facts).map_err(explain)?;
        plan.changes().for_each(|(from, to)| changes.allow(from, to));
        plan.returning().for_each(|tile| _ = changes.returns.entry(tile).or_default().insert(tile));
        changes.visitors = plan.visitors().clone();
        Ok(Some(plan.clone()))
    }

    /// Joins the levels by their doors and edges, once all have been added.
    pub fn connect(&mut self, levels: &[Level]) -> Result<(), ProjectError> {
        let Some((kit, _)) = &mut self.kit else { return Ok(()) };
        let room = |(level, table): (&Level, &LevelTable)| Room {
            name: level.name.clone(),
            positions: table.positions.clone(),
        };
        let rooms: Vec<Room> = levels.iter().zip(self.manifest.levels.get_ref()).map(room).collect();
        kit.connect(&rooms).map_err(|error| explain(self.text, error))
    }

    /// [`Kit::busiest_picture`] of the last level added.
    pub fn busiest_picture(&self) -> Option<beamsmith_z80::TStates> {
        self.kit.as_ref().map(|(kit, _)| kit.busiest_picture(kit.levels().len() - 1))
    }

    /// Which sprites the last level added has, and each group's limit there.
    ///
    /// Unless the manifest says otherwise, a level has those of the kit's sprites that it can show, and
    /// room for as many as can be on screen at once.
    pub fn load_of(&self, cast: &Cast, level: &LevelTable) -> Result<(Vec<bool>, Vec<Limit>), ProjectError> {
        let mut present = cast.sprites_in(self.text, level)?;
        let Some((kit, _)) = &self.kit else {
            return cast.limits_in(self.text, level, &present).map(|limits| (present, limits));
        };
        let needs = kit.levels().last().map_or(&[][..], LevelPlan::sprites);
        for (sprite, present) in present.iter_mut().enumerate().filter(|&(sprite, _)| kit.draws(sprite)) {
            *present = needs[sprite] > 0 || *present && level.sprites.is_some();
        }
        let mut limits = cast.limits_in(self.text, level, &present)?;
        for ((name, table), (sprite, &need)) in
            in_order(&self.manifest.sprites).into_iter().zip(cast.sprites.iter().zip(needs))
        {
            if table.max.is_none()
                && table.group.is_none()
                && !level.max.keys().any(|key| key.get_ref() == name.get_ref())
            {
                limits[sprite.group].max = limits[sprite.group].max.max(need);
            }
        }
        Ok((present, limits))
    }

    /// Says which sprites are mirrored, and which poses each level can show. Of a sprite that only the kit
    /// draws, those are the frames of its animations.
    fn choose_poses(&self, game: &mut Game, other_code: &[Module]) {
        let kit = self.kit.as_ref().map(|(kit, _)| kit);
        for (number, (sprite, (_, table))) in
            game.sprites.iter_mut().zip(in_order(&self.manifest.sprites)).enumerate()
        {
            let is_lopsided = || sprite.frames.iter().any(|frame| frame.mirrored() != *frame);
            sprite.mirrors =
                table.mirror.unwrap_or_else(|| kit.is_some_and(|kit| kit.turns(number)) && is_lopsided());
        }
        kit.iter().flat_map(|kit| kit.flashes()).for_each(|&flash| add_flash(game, flash));
        let draws =
            [entry::DRAW_SPRITE, entry::DRAW_FRAME].into_iter().any(|label| refers_to(other_code, label));
        let kit = kit.filter(|_| !draws && self.manifest.scene.is_none());
        for number in 0..game.levels.len() {
            let present = &game.levels[number].sprites;
            let unless_the_kit_s =
                |pose: &Pose| present[pose.sprite] && !kit.is_some_and(|kit| kit.draws(pose.sprite));
            let of_the_kit = kit.into_iter().flat_map(|kit| kit.poses(number, &game.sprites));
            game.levels[number].poses = game.poses().filter(unless_the_kit_s).chain(of_the_kit).collect();
        }
    }

    /// Adds the kit to `modules`, which has all other game code, and then the input if any reads it.
    pub fn finish(
        &self,
        game: &mut Game,
        modules: &mut Vec<Module>,
        sound: &Sound,
        script: Option<&Script>,
    ) -> Result<(), ProjectError> {
        self.choose_poses(game, modules);
        let screen_effects = super::screen_effects::of_events(self.text, self.manifest)?;
        if let Some((kit, _)) = &self.kit {
            let defined: HashSet<_> = modules.iter().flat_map(Module::definitions).collect();
            let [play_music, play_effect, blank_for_tune] =
                [PLAY_MUSIC, PLAY_EFFECT, BLANK_FOR_TUNE].map(|label| defined.get(&label).copied());
            let used = modules.iter().flat_map(Module::references).collect();
            let links = Links {
                name: self.manifest.name.get_ref().clone(),
                play_music,
                blank_for_tune,
                cues: sound.cues,
                level_tunes: sound.level_tunes.clone(),
                play_effect,
                effects: sound.report.effect_numbers.clone(),
                screen_effects,
                defined,
                used,
                actor_variables: script.map(|script| script.actor_variables.clone()).unwrap_or_default(),
            };
            modules.extend(
                kit.modules(game, &links, &self.alphabet).map_err(|error| explain(self.text, error))?,
            );
        }
        Ok(())
    }
}

/// Adds a sprite that has another's figures in one colour. It takes that one's place, and so shares its limit.
fn add_flash(game: &mut Game, Flash { sprite, hue }: Flash) {
    let (own, colour) = (&game.sprites[sprite], game.display.text_colours[hue as usize].opaque());
    let filled = |frame: &Picture| {
        Picture::from_fn(frame.width(), frame.height(), |x, y| {
            if frame.pixel(x, y)[3] == 0 { CLEAR } else { colour }
        })
    };
    let (name, frames) = (format!("{} flash", own.name), own.frames.iter().map(filled).collect());
    game.sprites.push(Sprite { name, frames, ..own.clone() });
    game.levels.iter_mut().for_each(|level| level.sprites.push(level.sprites[sprite]));
}

/// Points into the manifest, at as much of the faulty key as is written there.
fn explain(text: &ManifestText, error: KitError) -> ProjectError {
    let (Place::Key(key), Ok(document)) = (&error.place, toml::de::DeTable::parse(&text.text)) else {
        return ProjectError::advised(error.to_string(), error.advice);
    };
    let (mut table, mut place) = (Some(document.get_ref()), 0..0);
    for name in key.split('.') {
        let Some((key, value)) = table.and_then(|table| table.get_key_value(name)) else { break };
        (table, place) = (value.get_ref().as_table(), key.span());
    }
    text.error(place, error.to_string(), error.advice)
}
