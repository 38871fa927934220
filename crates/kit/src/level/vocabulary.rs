//! The classes and properties that the kit knows in a map.

use beamsmith_art::Object;

use super::plates;
use super::tiles::{CLASSES, DETAILS, FLAGS};
use super::ways::{DOOR, DOOR_PROPERTIES};
use crate::Settings;
use crate::error::folded;

/// The classes of object that every game has, each with its properties.
const OBJECTS: [(&str, &[&str]); 7] = [
    ("hero", &[]),
    ("sign", &["text"]),
    ("switch", &["target"]),
    ("gate", &[]),
    (DOOR, DOOR_PROPERTIES),
    ("title", &[]),
    ("ending", &[]),
];
/// The properties of an enemy or a platform.
const FIGURE: &[&str] = &["direction", "distance", "speed", "health"];

/// Every name that means something in a game's maps, [`folded`].
#[derive(Clone, Debug)]
pub struct Vocabulary {
    /// What a tile's class can be.
    pub tile_classes: Vec<&'static str>,
    /// A tile's properties.
    pub tile_properties: Vec<&'static str>,
    /// The classes and properties by which a layer gives all of its tiles a meaning.
    pub layer_meanings: Vec<&'static str>,
    /// Each class of object, with its properties.
    pub objects: Vec<(String, &'static [&'static str])>,
    /// Those of them whose other properties are the script's.
    pub scripted: Vec<String>,
    /// The script's strings and fields.
    pub of_the_script: Vec<String>,
    /// The Names of the places that doors lead to.
    led_to: Vec<String>,
}

impl Vocabulary {
    /// That of a game with these settings.
    pub fn of(settings: &Settings) -> Self {
        let scripted = settings.script.classes.iter().map(|class| &class.name);
        let figures = settings.enemies.keys().chain(settings.objects.keys()).chain(settings.platforms.keys());
        let figures = figures.chain(scripted.clone());
        let built_in = OBJECTS.into_iter().map(|(class, properties)| (class.into(), properties));
        let plate = (plates::CLASS.into(), plates::PROPERTIES);
        Self {
            tile_classes: CLASSES.into(),
            tile_properties: [&CLASSES, &DETAILS[..]].concat(),
            layer_meanings: FLAGS.map(|(name, _)| name).into(),
            objects: built_in.chain(figures.map(|name| (folded(name), FIGURE))).chain([plate]).collect(),
            scripted: scripted.map(|name| folded(name)).collect(),
            of_the_script: settings.script.strings.iter().map(|string| folded(string)).collect(),
            led_to: settings.places.iter().map(|name| folded(name)).collect(),
        }
    }

    /// Whether the script or a door has an object's Name, and so may send the hero there.
    pub(crate) fn is_named(&self, object: &Object) -> bool {
        let name = folded(&object.name);
        !name.is_empty() && (self.of_the_script.contains(&name) || self.led_to.contains(&name))
    }

    /// Whether an object is only a place to go to: something names it, and it has no class, even as its Name.
    pub fn is_place(&self, object: &Object) -> bool {
        let is_a_class = || self.objects.iter().any(|(class, _)| *class == folded(&object.name));
        object.class.trim().is_empty() && self.is_named(object) && !is_a_class()
    }
}

/// The classes of object that every game has.
pub(crate) fn built_in_classes() -> [&'static str; OBJECTS.len()] {
    OBJECTS.map(|(class, _)| class)
}

/// The properties of a class of object.
pub(super) fn properties_of(class: &str) -> &'static [&'static str] {
    OBJECTS.iter().find(|(known, _)| *known == class).map_or(FIGURE, |(_, properties)| properties)
}
