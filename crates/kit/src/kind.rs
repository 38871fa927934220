//! The kinds of enemy and moving platform, in the terms of game code.

use beamsmith_art::Sheet;

use crate::animation::{Animation, Wardrobe};
use crate::error::{Place, Result, folded};
use crate::level::vocabulary::built_in_classes;
use crate::settings::{Aim, AnimationEntry, EnemyTable, Moves, PlatformTable, Settings, Style};
use crate::stage::{Area, Axis, Direction, LONGEST_PATH, Stage};

const ROLES: &[&[&str]] =
    &[&["walk", "run", "fly", "move", "idle"], &["walk_up", "up"], &["walk_down", "down"], &["die", "death"]];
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

    /// Every animation of it and of its shots, each with whether it can face left.
    pub fn animations(&self) -> impl Iterator<Item = (&Animation, bool)> {
        let die = self.enemy.iter().flat_map(|enemy| &enemy.die).map(|die| (die, false));
        let shot = self.gun().map(|gun| (&gun.animation, true));
        Direction::ALL.map(|direction| self.look(direction)).into_iter().chain(die).chain(shot)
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

/// Every kind that the manifest describes, platforms first.
pub(crate) fn kinds(settings: &Settings, stage: Stage, sheets: &[(&str, &Sheet)]) -> Result<Vec<Kind>> {
    let mut kinds: Vec<Kind> = Vec::new();
    let open = |kinds: &[Kind], table: &str, name: &str, sprite: &Option<String>| {
        let (place, class) = (Place::kit().key(table).key(name), folded(name));
        if built_in_classes().contains(&class.as_str())
            || kinds.iter().any(|kind| folded(&kind.name) == class)
        {
            return Err(place.error("another class of object has this name", "rename it"));
        }
        Ok((Wardrobe::open(sheets, stage, &place, sprite.as_deref().unwrap_or(name))?, place))
    };
    for (name, table) in &settings.platforms {
        let (wardrobe, place) = open(&kinds, "platforms", name, &table.sprite)?;
        if settings.style != Style::Platformer {
            return Err(place.error("only a platformer has moving platforms", ""));
        }
        kinds.push(platform(name, table, &place, stage, &wardrobe)?);
    }
    for (name, table) in &settings.enemies {
        let (wardrobe, place) = open(&kinds, "enemies", name, &table.sprite)?;
        let gun = enemy_gun(table, &place.key("shot"), stage, sheets)?;
        kinds.push(enemy(name, table, &place, (settings.style, stage), &wardrobe, gun)?);
    }
    Ok(kinds)
}

fn platform(
    name: &str,
    table: &PlatformTable,
    place: &Place,
    stage: Stage,
    wardrobe: &Wardrobe,
) -> Result<Kind> {
    let walk = wardrobe.only(place, table.animation.as_ref())?;
    Ok(Kind {
        name: name.into(),
        frame: wardrobe.size(),
        outline: wardrobe.outline(&walk),
        body: wardrobe.outline(&walk),
        moves: Moves::Patrol,
        flies: true,
        speed: speed(place, stage, table.speed.unwrap_or(stage.pace() / 2.0))?,
        range: 0,
        bob: Vec::new(),
        walk,
        walk_up: None,
        walk_down: None,
        enemy: None,
    })
}

fn enemy(
    name: &str,
    table: &EnemyTable,
    place: &Place,
    (style, stage): (Style, Stage),
    wardrobe: &Wardrobe,
    gun: Option<(Gun, Aim)>,
) -> Result<Kind> {
    let mut animations = wardrobe.animations(&place.key("animations"), &table.animations, ROLES)?;
    let walk = animations.remove("walk").unwrap_or_else(|| wardrobe.all_but(animations.values()));
    let outline = wardrobe.outline(&walk);
    // A near miss should be a miss.
    let (side, top) = ((outline.width + 2) / 8, (outline.height + 2) / 8);
    let trimmed =
        Area { width: outline.width - 2 * side, height: outline.height - top, ..outline.moved((side, top)) };
    let longest_range = LONGEST_PATH / 2 * stage.unit();
    Ok(Kind {
        name: name.into(),
        frame: wardrobe.size(),
        outline,
        body: table.body.map_or(Ok(trimmed), |size| wardrobe.body(&place.key("box"), size))?,
        moves: table.moves,
        flies: table.flying || table.moves == Moves::Fly,
        speed: speed(place, stage, table.speed.unwrap_or(stage.pace() / 2.0))?,
        range: place.key("range").within(table.range.unwrap_or(32 * stage.unit()), 1..=longest_range)?,
        bob: bob(table, place, stage)?,
        walk,
        walk_up: animations.remove("walk_up"),
        walk_down: animations.remove("walk_down"),
        enemy: Some(Enemy {
            health: place.key("health").within(table.health.unwrap_or(1), 1..=255)? as u8,
            score: table.score.unwrap_or(50),
            is_stompable: style == Style::Platformer && table.stompable.unwrap_or(true),
            is_shootable: table.shootable.unwrap_or(true),
            die: animations.remove("die"),
            gun,
        }),
    })
}

fn enemy_gun(
    table: &EnemyTable,
    place: &Place,
    stage: Stage,
    sheets: &[(&str, &Sheet)],
) -> Result<Option<(Gun, Aim)>> {
    let Some(shot) = &table.shot else { return Ok(None) };
    let wardrobe = Wardrobe::open(sheets, stage, place, &shot.sprite)?;
    let (speed, every) = (shot.speed.unwrap_or(stage.pace()), shot.every.unwrap_or(2.0));
    Ok(Some((Gun::new(place, stage, &wardrobe, shot.animation.as_ref(), speed, every)?, shot.aim)))
}

fn bob(table: &EnemyTable, place: &Place, stage: Stage) -> Result<Vec<i32>> {
    let usual = if table.moves == Moves::Fly { 2 * stage.unit() } else { 0 };
    let height = place.key("bob").within(table.bob.unwrap_or(usual), 0..=16 * stage.unit())?;
    let pictures = stage.pictures(place.key("bob_time").within(table.bob_time.unwrap_or(1.2), 0.2..=4.0)?);
    let offset = |picture: u8| {
        let angle = std::f64::consts::TAU * f64::from(picture) / f64::from(pictures);
        (f64::from(height) * angle.sin()).round() as i32
    };
    Ok(if height == 0 { Vec::new() } else { (0..pictures).map(offset).collect() })
}
