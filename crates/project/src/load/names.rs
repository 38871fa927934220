//! The manifest's `[names]` table, which renames or ignores the classes and properties in maps.

use std::collections::BTreeMap;

use beamsmith_art::{Content, Map, Object, Properties};
use beamsmith_kit::{folded, is_private};

use crate::manifest::Manifest;

/// What a name is given, for it to be passed over.
pub const IGNORE: &str = "ignore";
/// What stands before a dot in a key, to confine it to tiles.
pub const TILE: &str = "tile";
/// The same for tilesets.
pub const TILESET: &str = "tileset";
/// The same for layers.
pub const LAYER: &str = "layer";
/// The same for objects. An object's class confines a key to that class.
pub const OBJECT: &str = "object";
/// Stands for the class of a shape that has neither a class nor a name.
pub const NO_CLASS: &str = "unnamed";

/// The table, with its keys folded.
pub struct Names(BTreeMap<String, String>);

impl Names {
    pub fn new(manifest: &Manifest) -> Self {
        Self(manifest.names.iter().flatten().map(|(from, to)| (folded(from), to.clone())).collect())
    }

    /// Rewrites a map as if its author had used the new names, and had not written what is ignored.
    pub fn apply(&self, map: &mut Map) {
        for tileset in &mut map.tilesets {
            self.rename(&[TILESET], &mut tileset.class, &mut tileset.properties);
        }
        for tile in &mut map.tiles {
            self.rename(&[TILE], &mut tile.class, &mut tile.properties);
        }
        let mut ignored = Vec::new();
        for layer in &mut map.layers {
            self.rename(&[LAYER], &mut layer.class, &mut layer.properties);
            // A layer's name is no class, so only a key that says so is about it.
            let given = self.0.get(&format!("{LAYER}.{}", folded(&layer.name)));
            let is_ignored =
                given.is_some_and(|name| name == IGNORE) || layer.parent.is_some_and(|group| ignored[group]);
            ignored.push(is_ignored);
            if is_ignored {
                (layer.content, layer.class, layer.properties) =
                    (Content::Group, String::new(), Properties::default());
            } else if let Some(class) = given {
                layer.class.clone_from(class);
            }
            if let Content::Objects { objects, .. } = &mut layer.content {
                objects.retain_mut(|object| self.rename_object(object));
            }
        }
    }

    /// Returns whether anything is left of it. An ignored object that shows a tile stays, as scenery.
    fn rename_object(&self, object: &mut Object) -> bool {
        let old = class_of(object).to_owned();
        let is_unnamed = old.trim().is_empty() && object.tile.is_none();
        match self.find(&[OBJECT], if is_unnamed { NO_CLASS } else { &old }) {
            Some(IGNORE) => {
                (object.class, object.name, object.properties) = Default::default();
                return object.tile.is_some();
            }
            Some(class) => object.class = class.into(),
            None => {}
        }
        let new = class_of(object).to_owned();
        self.rename_properties(&[&old, &new, OBJECT], &mut object.properties);
        true
    }

    fn rename(&self, owners: &[&str], class: &mut String, properties: &mut Properties) {
        if let Some(new) = self.find(owners, class) {
            *class = if new == IGNORE { String::new() } else { new.into() };
        }
        self.rename_properties(owners, properties);
    }

    /// A property that already has the new name keeps its value.
    fn rename_properties(&self, owners: &[&str], properties: &mut Properties) {
        let listed: Vec<_> =
            properties.0.extract_if(.., |name, _| self.find(owners, name).is_some()).collect();
        for (name, value) in listed {
            if let Some(new) =
                self.find(owners, &name).filter(|&new| new != IGNORE && properties.get(new).is_none())
            {
                properties.0.insert(new.into(), value);
            }
        }
    }

    fn find(&self, owners: &[&str], name: &str) -> Option<&str> {
        if self.0.is_empty() || name.is_empty() {
            return None;
        }
        let confined = owners.iter().map(|owner| folded(&format!("{owner}.{}", name.trim())));
        confined.chain([folded(name)]).find_map(|key| self.0.get(&key)).map(String::as_str)
    }
}

/// An object's class, or its name if it has none.
pub fn class_of(object: &Object) -> &str {
    if object.class.trim().is_empty() { &object.name } else { &object.class }
}

/// Removes the objects that are their author's own, by the `_` before their class or their layer's name.
pub fn drop_private_objects(map: &mut Map) {
    let is_own: Vec<bool> = map.layers.iter().map(|layer| is_private(&layer.name)).collect();
    map.retain_objects(|object| !is_own[object.layer] && !is_private(class_of(object)));
}
