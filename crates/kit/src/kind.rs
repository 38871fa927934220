//! The kinds of enemy and moving platform, in the terms of game code.

use std::collections::BTreeMap;

use crate::animation::{Animation, Wardrobe};
use crate::error::{Place, Result};
use crate::settings::{Aim, AnimationEntry, Moves};
use crate::stage::{Area, Axis, Direction, Stage};

/// The fastest that an enemy or a platform can move, in units a picture.
const FASTEST: u32 = 4;

/// A class of object that has a sprite.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: String,
    pub frame: (u32, u32),
    /// What stops at walls, within the frame.
    pub outline: Area,
    /// What touches the hero and shots.
    pub body: Area,
    pub moves: Moves,
    /// Whether it ignores gravity, and as a chaser walls too.
    pub flies: bool,
    /// In 256ths of a unit a picture.
    pub speed: u16,
    /// How far a chaser strays, in pixels.
    pub range: u32,
    /// The pixels that it is lowered by in each picture of a loop. Empty if it does not bob.
    pub bob: Vec<i32>,
    pub walk: Animation,
    pub walk_up: Option<Animation>,
    pub walk_down: Option<Animation>,
    /// What only a script plays, by name.
    pub others: BTreeMap<String, Animation>,
    /// The sprites that a script can have it wear in place of its own, which differ only in colour.
    pub recolourings: Vec<usize>,
    /// A platform has none.
    pub enemy: Option<Enemy>,
}

impl Kind {
    /// How it aims, if it shoots.
    pub fn aim(&self) -> Option<Aim> {
        Some(self.enemy.as_ref()?.gun.as_ref()?.1)
    }

    pub fn gun(&self) -> Option<&Gun> {
        Some(&self.enemy.as_ref()?.gun.as_ref()?.0)
    }

    /// Whether it faces the hero when it has nowhere to go.
    pub fn watches(&self) -> bool {
        self.aim() == Some(Aim::Hero) || self.moves == Moves::Chase
    }

    /// Its animations for moving.
    pub fn walks(&self) -> impl Iterator<Item = &Animation> {
        [&self.walk].into_iter().chain(&self.walk_up).chain(&self.walk_down)
    }

    /// Its own sprite, and then its recolourings.
    pub fn costumes(&self) -> impl Iterator<Item = usize> {
        [self.walk.sprite].into_iter().chain(self.recolourings.iter().copied())
    }

    /// Every animation of it and of its shots, in all its colours, each with whether it can face left.
    pub fn animations(&self) -> impl Iterator<Item = (Animation, bool)> {
        let die = self.enemy.iter().flat_map(|enemy| &enemy.die).map(|die| (die, false));
        let others = self.others.values().map(|other| (other, true));
        let own = Direction::ALL.map(|direction| self.look(direction)).into_iter().chain(die).chain(others);
        let flash = self.enemy.as_ref().and_then(|enemy| enemy.flash);
        let own = own.flat_map(move |(animation, turns)| {
            self.costumes().chain(flash).map(move |sprite| (Animation { sprite, ..animation.clone() }, turns))
        });
        own.chain(self.gun().map(|gun| (gun.animation.clone(), true)))
    }

    /// Its animation for a direction, and whether that is mirrored.
    pub fn look(&self, direction: Direction) -> (&Animation, bool) {
        let own = match direction {
            Direction::Up => self.walk_up.as_ref(),
            Direction::Down => self.walk_down.as_ref(),
            _ => None,
        };
        (own.unwrap_or(&self.walk), direction == Direction::Left && self.enemy.is_some())
    }

    /// The middle of its outline, within the frame.
    pub fn middle(&self) -> (i32, i32) {
        (self.outline.middle(Axis::X), self.outline.middle(Axis::Y))
    }

    /// The first and the last unit of its frame, along an axis, at which a chaser feels for walls. A figure that
    /// filled a corridor could never find its way in.
    pub fn feelers(&self, stage: Stage, axis: Axis) -> (i32, i32) {
        let (size, unit) = (self.outline.size(axis), stage.unit() as i32);
        let inset = (size / 8).max(i32::from(size > 4));
        ((self.outline.start(axis) + inset) / unit, (self.outline.end(axis) - 1 - inset) / unit)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub health: u8,
    pub score: u16,
    pub is_stompable: bool,
    pub is_shootable: bool,
    pub is_harmful: bool,
    /// Whether hits take its health.
    pub is_mortal: bool,
    /// Whether its gun goes off without a script's word.
    pub shoots_by_itself: bool,
    /// The sprite that it flashes with when it is hit, in place of blinking.
    pub flash: Option<usize>,
    pub die: Option<Animation>,
    pub gun: Option<(Gun, Aim)>,
}

/// What makes shots.
#[derive(Clone, Debug)]
pub(crate) struct Gun {
    pub frame: (u32, u32),
    pub animation: Animation,
    /// In 256ths of a unit a picture.
    pub speed: u16,
    /// The pictures between two shots.
    pub every: u8,
}

impl Gun {
    pub fn new(
        place: &Place,
        stage: Stage,
        wardrobe: &Wardrobe,
        animation: Option<&AnimationEntry>,
        speed: f64,
        every: f64,
    ) -> Result<Self> {
        Ok(Self {
            frame: wardrobe.size(),
            animation: wardrobe.only(place, animation)?,
            // A shot that is faster than a cell a picture could step over a wall.
            speed: stage.speed(&place.key("speed"), speed, stage.tile)? / stage.unit() as u16,
            every: stage.time(&place.key("every"), every)?,
        })
    }

    /// The pixel of a shot's frame that its position is.
    pub fn middle(&self) -> (u32, u32) {
        (self.frame.0 / 2, self.frame.1 / 2)
    }

    /// A shot's box, from its middle.
    pub fn body(&self) -> Area {
        Area::at((-(self.middle().0 as i32), -(self.middle().1 as i32)), self.frame)
    }

    /// The part of an enemy's shot that hurts, so that a graze is a miss.
    pub fn core(&self) -> Area {
        self.body().grown((-(self.frame.0 as i32 / 3), -(self.frame.1 as i32 / 3)))
    }

    /// A shot's speed along each axis, when it flies along so many.
    pub fn speed_along(&self, axes: usize) -> u16 {
        (f64::from(self.speed) / (axes as f64).sqrt()).round() as u16
    }

    /// The pictures before a level's `object`th first shoots. Neighbours are out of step, and none shoots at
    /// the moment that it wakes.
    pub fn first_wait(&self, object: usize) -> u8 {
        self.every - (usize::from(self.every) * (object * 3 % 8) / 16) as u8
    }
}

/// The fastest that an enemy or a platform can move, in pixels a picture.
pub(crate) fn fastest(stage: Stage) -> u32 {
    (FASTEST * stage.unit()).min(stage.tile)
}

/// An enemy's or a platform's speed, from the manifest or from Tiled.
pub(crate) fn speed(place: &Place, stage: Stage, speed: f64) -> Result<u16> {
    Ok((stage.speed(&place.key("speed"), speed, fastest(stage))? / stage.unit() as u16).max(1))
}
