//! The objects of a level that are [actors](crate::actor), and the room that they need.

use std::collections::BTreeSet;

use beamsmith_art::Properties;

use crate::error::{Place, folded};
use crate::kind::Kind;
use crate::settings::Moves;
use crate::setup::Setup;
use crate::stage::{Area, Axis, Direction};

/// An actor as it starts.
#[derive(Clone, Debug)]
pub struct Actor {
    /// Its place in [`Kit::classes`](crate::Kit::classes). A record's `CLASS` is one more.
    pub class: usize,
    /// Its Name in Tiled.
    pub name: String,
    /// Its ID in Tiled, by which an object property points at it.
    pub id: u32,
    /// All of its custom properties.
    pub properties: Properties,
    /// The corners of the line that it is drawn as, if it is. A polygon's first comes again at the end.
    pub points: Vec<(i32, i32)>,
    /// Where it is, for messages.
    pub place: Place,
    /// Its box.
    pub(crate) area: Area,
    pub(crate) direction: Direction,
    /// In 256ths of a pixel a picture.
    pub(crate) speed: u16,
    pub(crate) health: u8,
    pub(crate) conduct: Conduct,
    pub(crate) meets_walls: bool,
    /// The position that it stays near, and how near.
    pub(crate) leash: Option<((i32, i32), u8)>,
    /// Whether it is from the map, as against being spawned.
    pub(crate) is_placed: bool,
    /// Whether the floor that it starts on can go.
    pub(crate) can_fall: bool,
}

/// What the kit has an actor do until a script says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conduct {
    Waits,
    Watches,
    Patrols,
    Chases,
}

/// How many actors of a class can be awake at once in a level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    pub placed: u8,
    pub spawned: u8,
}

impl Room {
    pub fn total(self) -> u8 {
        self.placed + self.spawned
    }
}

impl Actor {
    /// One of a class, with nothing that a map could add.
    pub(crate) fn spawned(setup: Setup, class: usize) -> Self {
        let kind = setup.classes[class].kind.map(|kind| &setup.kinds[kind]);
        let conduct = match kind.map(|kind| (kind.moves, kind.watches())) {
            Some((Moves::Patrol | Moves::Fly, _)) => Conduct::Patrols,
            Some((Moves::Chase, _)) => Conduct::Chases,
            Some((Moves::Still, true)) if !setup.classes[class].has_run() => Conduct::Watches,
            _ => Conduct::Waits,
        };
        let cell = Area::at((0, 0), (setup.stage.tile, setup.stage.tile));
        Self {
            class,
            name: String::new(),
            id: 0,
            properties: Properties::default(),
            points: Vec::new(),
            place: Place::kit(),
            area: kind.map_or(cell, |kind| kind.body),
            direction: Direction::Right,
            speed: kind.map_or(0, |kind| kind.speed * setup.stage.unit() as u16),
            health: kind.and_then(|kind| kind.enemy.as_ref()).map_or(1, |enemy| enemy.health),
            conduct,
            meets_walls: !(conduct == Conduct::Chases && kind.is_some_and(|kind| kind.flies)),
            leash: kind.filter(|_| conduct == Conduct::Chases).map(|kind| ((0, 0), kind.range as u8)),
            is_placed: false,
            can_fall: false,
        }
    }

    /// Puts its frame at `corner`. With a `distance` it goes that far and back.
    pub(crate) fn set_out(&mut self, setup: Setup, kind: &Kind, corner: (i32, i32), distance: Option<i32>) {
        self.area = kind.body.moved(corner);
        match (self.conduct, distance) {
            (Conduct::Patrols, Some(distance)) => {
                let half = distance / 2;
                let middle = self.area.moved_along(
                    self.direction.axis(),
                    if self.direction.is_forward() { half } else { -half },
                );
                self.leash = Some(((middle.x, middle.y), half as u8));
                self.meets_walls = setup.has_weight(kind);
            }
            _ => {
                self.leash =
                    self.leash.map(|(_, range)| ((self.area.start(Axis::X), self.area.start(Axis::Y)), range))
            }
        }
    }
}

/// The classes that can be spawned in a level whose map has these actors.
pub(crate) fn spawnable(setup: Setup, actors: &[&Actor]) -> BTreeSet<usize> {
    let mut present: BTreeSet<usize> = actors.iter().map(|actor| actor.class).collect();
    let named: BTreeSet<&str> = actors.iter().flat_map(|actor| actor.properties.texts()).collect();
    let mut spawnable = BTreeSet::new();
    loop {
        let is_here =
            |name: &String| present.iter().any(|&class| folded(&setup.classes[class].name) == folded(name));
        let can_be_spawned = |class: &usize| {
            let script = setup.classes[*class].script.as_ref();
            script.is_some_and(|script| {
                script.is_spawned_anywhere
                    || script.is_spawned_by_property && named.contains(&*script.name)
                    || script.spawners.iter().any(is_here)
            })
        };
        let found: BTreeSet<usize> = (0..setup.classes.len()).filter(can_be_spawned).collect();
        if found == spawnable {
            return spawnable;
        }
        present.extend(&found);
        spawnable = found;
    }
}
