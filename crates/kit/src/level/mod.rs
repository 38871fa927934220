//! What a map means to the kit.

mod actions;
pub(crate) mod objects;
pub(crate) mod properties;
pub(crate) mod terrain;
pub(crate) mod tiles;
pub(crate) mod vocabulary;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::limits;
use beamsmith_art::{Map, TileId};
use beamsmith_game_api::Alphabet;

use crate::error::Result;
use crate::setup::Setup;
use crate::stage::{Area, Axis, Stage};
use actions::LevelActions;
use objects::{Figure, Object, Objects, Reader, Role};
use terrain::Terrain;
use tiles::{CellMeaning, TileRules};

/// A level that has been read and checked.
#[derive(Clone, Debug)]
pub struct LevelPlan {
    pub(crate) rules: TileRules,
    pub(crate) objects: Objects,
    pub(crate) actions: LevelActions,
    /// The last column and row that the camera's top left can be in.
    pub(crate) last_view: (i32, i32),
    /// The most objects and shots that can be awake at once.
    pub(crate) slots: usize,
    sprites: Vec<u8>,
}

impl LevelPlan {
    pub(crate) fn new(
        setup: Setup,
        map: &Map,
        rules: TileRules,
        keys: &[String],
        alphabet: &Alphabet,
    ) -> Result<Self> {
        let (terrain, stage) = (Terrain::new(map, &rules, setup.stage)?, setup.stage);
        let objects = Reader { setup, alphabet, terrain: &terrain }.read()?;
        let switches = objects.list.iter().filter_map(|object| match &object.role {
            Role::Switch(job) => Some(job),
            _ => None,
        });
        let last = |axis| (terrain.bounds.size(axis) - stage.screen_along(axis) as i32) / stage.tile as i32;
        let mut plan = Self {
            actions: LevelActions::new(&terrain, switches, keys)?,
            objects,
            last_view: (last(Axis::X), last(Axis::Y)),
            slots: 0,
            sprites: vec![0; setup.sprite_count],
            rules: rules.clone(),
        };
        plan.count_slots(setup, &terrain)?;
        plan.count_sprites(setup);
        Ok(plan)
    }

    /// The meaning and the action of a cell that has these tiles, each with its layer, from the bottom up.
    /// `piece` is the cell's [`Map::piece`].
    pub fn meaning(&self, tiles: &[(usize, TileId)], piece: (u32, u32)) -> (u8, u16) {
        let CellMeaning { flags, action, touch } = self.rules.meaning(tiles.iter().copied(), piece);
        (flags, u16::from_le_bytes([action, touch]))
    }

    /// Each tile that changes in play, and what it becomes. `None` is no tile.
    pub fn changes(&self) -> impl Iterator<Item = (TileId, Option<TileId>)> {
        self.rules.changes()
    }

    /// For each sprite, the most of it that can be on screen at once.
    pub fn sprites(&self) -> &[u8] {
        &self.sprites
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.objects.list.iter().filter_map(|object| match &object.role {
            Role::Figure(figure) => Some(figure),
            _ => None,
        })
    }

    /// The numbers of the kinds that it has.
    pub(crate) fn kinds(&self) -> BTreeSet<usize> {
        self.figures().map(|figure| figure.gait.kind).collect()
    }

    /// The columns or rows of the camera's top left from which some of an area can be seen.
    pub(crate) fn views(&self, stage: Stage, area: Area, axis: Axis) -> RangeInclusive<i32> {
        let cell = |pixel: i32| pixel.div_euclid(stage.tile as i32).clamp(0, axis.of(self.last_view));
        cell(area.start(axis) + 1 - stage.screen_along(axis) as i32)..=cell(area.end(axis) - 1)
    }

    /// The most objects that are awake from any place, and that place. `slack` adds those that were a cell ago.
    fn most_awake<'a>(
        &self,
        stage: Stage,
        objects: impl Iterator<Item = &'a Object>,
        slack: i32,
    ) -> (usize, (i32, i32)) {
        let columns = self.last_view.0 + 1 + slack;
        let mut counts = vec![0; (columns * (self.last_view.1 + 1 + slack)) as usize];
        for object in objects {
            let [across, down] = Axis::BOTH.map(|axis| self.views(stage, object.territory, axis));
            for row in *down.start()..=down.end() + slack {
                (*across.start()..=across.end() + slack)
                    .for_each(|column| counts[(row * columns + column) as usize] += 1);
            }
        }
        let (place, most) = (0..).zip(counts).max_by_key(|&(_, count)| count).unwrap_or_default();
        (most, (place % columns, place / columns))
    }

    /// The sprites of the enemies' shots.
    fn shot_sprites(&self, setup: Setup) -> Vec<usize> {
        let guns =
            self.figures().filter_map(|figure| setup.kinds[figure.gait.kind].enemy.as_ref()?.gun.as_ref());
        let mut sprites: Vec<usize> = guns.map(|(gun, _)| gun.animation.sprite).collect();
        sprites.sort_unstable();
        sprites.dedup();
        sprites
    }

    fn count_slots(&mut self, setup: Setup, terrain: &Terrain) -> Result<()> {
        let shots = usize::from(
            setup.hero.shots + if self.shot_sprites(setup).is_empty() { 0 } else { setup.enemy_shots },
        );
        // As the camera moves, one object may wake before another sleeps.
        let slack = setup.hero.longest_step().div_ceil(setup.stage.tile) as i32;
        let (awake, view) = self.most_awake(setup.stage, self.objects.list.iter(), slack);
        self.slots = awake + shots;
        if self.slots > limits::AWAKE {
            let problem = format!(
                "with the screen's top left here, {awake} objects and {shots} shots can be awake, past the limit of {}",
                limits::AWAKE
            );
            let advice = "an object is awake while any of its path is in view: spread them out, or give them a `distance`";
            return Err(terrain.place(view).error(problem, advice));
        }
        Ok(())
    }

    fn count_sprites(&mut self, setup: Setup) {
        for sprite in 0..setup.sprite_count {
            let shows_it = |object: &&Object| matches!(&object.role, Role::Figure(figure) if setup.kinds[figure.gait.kind].walk.sprite == sprite);
            self.sprites[sprite] =
                self.most_awake(setup.stage, self.objects.list.iter().filter(shows_it), 0).0 as u8;
        }
        self.sprites[setup.hero.sprite] += 1;
        setup.hero.gun.iter().for_each(|gun| self.sprites[gun.animation.sprite] += setup.hero.shots);
        self.shot_sprites(setup).into_iter().for_each(|sprite| self.sprites[sprite] += setup.enemy_shots);
    }
}
