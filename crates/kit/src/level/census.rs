//! Counting what can be awake at once in a level, and so the slots, records and sprites that it needs.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::actors::{Room, spawnable};
use super::objects::{Object, Role};
use super::terrain::Terrain;
use crate::class::{FEW_SPAWNED, SHARED_SPAWNED};
use crate::error::Result;
use crate::limits;
use crate::setup::Setup;
use crate::stage::{Area, Axis, Stage};

/// How many units off the screen an actor can be and still count as in view.
pub const MARGIN: u32 = 16;

/// The places that a level's camera can be in.
#[derive(Clone, Copy, Debug)]
pub struct Views {
    pub stage: Stage,
    /// The last column and row that its top left can be in.
    pub last: (i32, i32),
}

/// What a level needs at its busiest.
#[derive(Clone, Debug)]
pub struct Census {
    /// The objects and shots that can be awake at once.
    pub slots: usize,
    /// The actors among them.
    pub most_actors: u8,
    /// Those of each class.
    pub rooms: Vec<Room>,
    /// For each sprite, the most of it that can be on screen at once.
    pub sprites: Vec<u8>,
    /// The numbers of the kinds that it has, or can spawn.
    pub kinds: BTreeSet<usize>,
}

impl Views {
    /// The columns or rows of the camera's top left from which some of an area can be seen.
    pub fn of(self, area: Area, axis: Axis) -> RangeInclusive<i32> {
        let cell = |pixel: i32| pixel.div_euclid(self.stage.tile as i32).clamp(0, axis.of(self.last));
        cell(area.start(axis) + 1 - self.stage.screen_along(axis) as i32)..=cell(area.end(axis) - 1)
    }

    /// The greatest weight of the objects that are awake from any place, and that place. `slack` adds those that
    /// were so many cells ago.
    pub fn heaviest(
        self,
        objects: &[Object],
        slack: i32,
        weight: impl Fn(&Object) -> usize,
    ) -> (usize, (i32, i32)) {
        let (columns, mut totals) = (self.last.0 + 1 + slack, Vec::new());
        for (object, weight) in
            objects.iter().map(|object| (object, weight(object))).filter(|pair| pair.1 > 0)
        {
            totals.resize((columns * (self.last.1 + 1 + slack)) as usize, 0);
            let [across, down] = Axis::BOTH.map(|axis| self.of(object.territory, axis));
            for row in *down.start()..=down.end() + slack {
                for column in *across.start()..=across.end() + slack {
                    totals[(row * columns + column) as usize] += weight;
                }
            }
        }
        let (place, most) = (0..).zip(totals).max_by_key(|&(_, total)| total).unwrap_or_default();
        (most, (place % columns, place / columns))
    }

    fn most(self, objects: &[Object], slack: i32, counts: impl Fn(&Object) -> bool) -> usize {
        self.heaviest(objects, slack, |object| counts(object).into()).0
    }
}

impl Census {
    pub fn take(setup: Setup, terrain: &Terrain, views: Views, objects: &[Object]) -> Result<Self> {
        let stage = setup.stage;
        let present: BTreeSet<usize> =
            objects.iter().filter_map(Object::actor).map(|actor| actor.class).collect();
        let spawned = spawnable(setup, &objects.iter().filter_map(Object::actor).collect::<Vec<_>>());
        let of_actors = present.union(&spawned).filter_map(|&class| setup.classes[class].kind);
        let kinds: BTreeSet<usize> = objects.iter().filter_map(figure_s_kind).chain(of_actors).collect();
        let shot_sprites: BTreeSet<usize> =
            kinds.iter().filter_map(|&kind| Some(setup.kinds[kind].gun()?.animation.sprite)).collect();
        let shots =
            usize::from(setup.hero.shots + if shot_sprites.is_empty() { 0 } else { setup.enemy_shots });

        // As the camera moves, one object may wake before another sleeps.
        let slack = setup.hero.longest_step().div_ceil(stage.tile) as i32;
        let (awake, view) = views.heaviest(objects, slack, |_| 1);
        if awake + shots > limits::AWAKE {
            let problem = format!(
                "with the screen's top left here, {awake} objects and {shots} shots can be awake, past the limit of {}",
                limits::AWAKE
            );
            let advice = "an object is awake while any of its path is in view: spread them out, or give them a `distance`";
            return Err(terrain.place(view).error(problem, advice));
        }

        // An actor stays awake past the screen's edge, and may follow the hero: allow for half a screen of both.
        let lingering = slack + (MARGIN * stage.unit() + stage.screen.0 / 2).div_ceil(stage.tile) as i32;
        let is_actor = |object: &Object| object.actor().is_some();
        let named: Vec<&str> =
            objects.iter().filter_map(Object::actor).flat_map(|actor| actor.properties.texts()).collect();
        let has_waves = spawned.iter().any(|&class| named.contains(&&*setup.classes[class].name));
        let pool = if has_waves { SHARED_SPAWNED } else { FEW_SPAWNED } as u8;
        let room = |class: usize| {
            let most = setup.classes[class].most_spawned.min(if setup.classes[class].shares_room {
                pool
            } else {
                u8::MAX
            });
            let is_of_it = |object: &Object| object.actor().is_some_and(|actor| actor.class == class);
            let spawned = if spawned.contains(&class) { most } else { 0 };
            Room { placed: views.most(objects, lingering, is_of_it).min(limits::AWAKE) as u8, spawned }
        };
        let rooms: Vec<Room> = (0..setup.classes.len()).map(room).collect();
        let others = shots + views.most(objects, slack, |object| !is_actor(object));
        let [own, shared] = [false, true].map(|shares| {
            let classes = rooms.iter().zip(setup.classes).filter(|(_, class)| class.shares_room == shares);
            classes.map(|(room, _)| usize::from(room.spawned)).sum::<usize>()
        });
        let wanted = views.most(objects, lingering, is_actor) + own + shared.min(pool.into());
        let most_actors = wanted.min(limits::AWAKE - others).max(views.most(objects, slack, is_actor));

        let most_of = |sprite: usize| {
            let shows_it = |object: &Object| {
                figure_s_kind(object).is_some_and(|kind| setup.kinds[kind].walk.sprite == sprite)
            };
            let can_wear_it = |class: &usize| {
                setup.classes[*class]
                    .kind
                    .is_some_and(|kind| setup.kinds[kind].costumes().any(|worn| worn == sprite))
            };
            let actors: usize =
                (0..rooms.len()).filter(can_wear_it).map(|class| usize::from(rooms[class].total())).sum();
            let hero_s_shots = setup.hero.guns().any(|gun| gun.animation.sprite == sprite);
            let mut swings = setup.hero.powers.blade.iter().flat_map(|blade| blade.animations());
            (views.most(objects, 0, shows_it) + actors.min(most_actors)) as u8
                + u8::from(sprite == setup.hero.sprite)
                + u8::from(swings.any(|(swing, _)| swing.sprite == sprite))
                + u8::from(terrain.rules.block_sprites().any(|block| block == sprite))
                + u8::from(hero_s_shots) * setup.hero.shots
                + u8::from(shot_sprites.contains(&sprite)) * setup.enemy_shots
        };
        Ok(Self {
            slots: (others + most_actors).clamp(awake + shots, limits::AWAKE),
            most_actors: most_actors as u8,
            sprites: (0..setup.sprite_count).map(most_of).collect(),
            rooms,
            kinds,
        })
    }
}

fn figure_s_kind(object: &Object) -> Option<usize> {
    if let Role::Figure(figure) = &object.role { Some(figure.gait.kind) } else { None }
}
