//! What the kit must know of a game's script.

use std::collections::BTreeSet;

use beamsmith_z80::Code;

use crate::Actor;
use crate::actor::Notice;
use crate::error::folded;

/// What a script's text says, which the kit needs before it reads any map.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Every class that it has a method for, spawns or looks for. They are numbered from 1 in this order.
    pub classes: Vec<ScriptClass>,
    /// Its strings. A tag, a recoloured sprite or a place is kept only if it is among them.
    pub strings: BTreeSet<String>,
}

/// A class whose objects are all [actors](crate::actor).
#[derive(Clone, Debug, Default)]
pub struct ScriptClass {
    /// As in Tiled.
    pub name: String,
    /// What it has handlers for. [`Notice::Wake`] stands for `run`, which takes the place of the kit's patrol.
    pub hears: BTreeSet<Notice>,
    /// Whether code that belongs to no class spawns it, so that every level needs it.
    pub is_spawned_anywhere: bool,
    /// The classes whose handlers spawn it.
    pub spawners: BTreeSet<String>,
    /// Whether it can be spawned in a level where an object's property names it.
    pub is_spawned_by_property: bool,
    /// Whether a script spawns it by its name, as against through a property or the manifest.
    pub is_spawned_by_name: bool,
}

impl ScriptClass {
    /// Whether anything spawns it.
    pub fn is_spawned(&self) -> bool {
        self.is_spawned_anywhere || self.is_spawned_by_property || !self.spawners.is_empty()
    }
}

/// The script's part of each actor's record. What is missing or short is filled with zeros.
#[derive(Clone, Debug, Default)]
pub struct ActorVariables {
    /// How many bytes follow the kit's.
    pub bytes: usize,
    /// How many of those an actor starts with, and keeps while it sleeps.
    pub lasting: usize,
    /// For each of [`Script::classes`], what a spawned actor starts with.
    pub spawned: Vec<Code>,
    /// For each level, what each of its [`actors`](crate::LevelPlan::actors) starts with.
    pub placed: Vec<Vec<Code>>,
    /// For each level, the script's table that ends one byte before where [`ROOM`](crate::actor::ROOM) points.
    pub handlers: Vec<Code>,
}

/// What a script needs to know of the hero.
#[derive(Clone, Debug)]
pub struct HeroFacts {
    /// The width and height of the box.
    pub size: (u32, u32),
    /// The hits to a life, for which the status bar has room.
    pub health: u8,
    /// The greatest speed that the rules allow, in 256ths of a pixel a picture.
    pub fastest: u32,
    /// Whether the game is a platformer.
    pub has_weight: bool,
    /// The controls that jump.
    pub jump_with: u8,
    /// Whether the manifest gives the hero a shot.
    pub has_gun: bool,
    /// The name of each power and weapon that the hero can have, with its bit of the word `hero_powers`.
    pub powers: Vec<(String, u16)>,
    /// The bits, in that word's high byte, of the weapons that fire uses.
    pub fire_weapons: u8,
    /// The name of each animation, with what `hero_animation` takes to play it.
    pub animations: Vec<(String, u16)>,
    /// The names of the sorts of key, in the order of `keys_held`. That of a plain key is empty.
    pub keys: Vec<String>,
}

impl crate::Kit {
    /// An actor of a class as it is spawned.
    pub fn spawned(&self, class: usize) -> Actor {
        Actor::spawned(self.setup(), class)
    }

    /// The levels that can have an actor of a class.
    pub fn levels_of(&self, class: usize) -> BTreeSet<usize> {
        (0..self.levels().len())
            .filter(|&level| self.levels()[level].census.rooms[class].total() > 0)
            .collect()
    }

    /// What an actor starts with, in a script's units.
    pub fn measures(&self, actor: &Actor) -> [(&'static str, f64); 4] {
        let speed = f64::from(actor.speed) * self.setup().stage.rate / 256.0;
        let (width, height) = (actor.area.width.into(), actor.area.height.into());
        [("speed", speed.round()), ("health", actor.health.into()), ("width", width), ("height", height)]
    }
}

impl Script {
    pub(crate) fn class(&self, name: &str) -> Option<&ScriptClass> {
        self.classes.iter().find(|class| folded(&class.name) == folded(name))
    }

    pub(crate) fn names(&self, name: &str) -> bool {
        self.strings.iter().any(|string| folded(string) == folded(name))
    }
}
