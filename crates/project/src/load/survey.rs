//! Finding every class and property in a game's maps that means nothing to the kit, to name them all at once.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use beamsmith_art::{Content, Map, Object, Properties, Shape, TileId};
use beamsmith_bake::shadows;
use beamsmith_files::nearest;
use beamsmith_kit::{Settings, Vocabulary, folded, is_private};

use super::areas;
use super::names::{IGNORE, LAYER, NO_CLASS, OBJECT, TILE, TILESET, class_of};
use crate::error::ProjectError;

/// A name that means nothing where it stands.
struct Stranger {
    /// Where it was first found, what it is, and any hint.
    report: String,
    /// Its key and its likeliest value in `[names]`.
    line: (String, String),
}

/// What has been found in the maps so far.
pub struct Survey {
    known: Vocabulary,
    strangers: Vec<Stranger>,
    /// Their keys, folded.
    keys: BTreeSet<String>,
    /// Whether a map so far has had a hero. A room that is come into from another needs none.
    has_hero: bool,
}

impl Survey {
    pub fn new(settings: &Settings) -> Self {
        let mut known = Vocabulary::of(settings);
        known.tile_classes.push(shadows::PROPERTY);
        known.tile_properties.push(shadows::PROPERTY);
        Self { known, strangers: Vec::new(), keys: BTreeSet::new(), has_hero: false }
    }

    /// Whether every name so far is known.
    pub fn is_clean(&self) -> bool {
        self.strangers.is_empty()
    }

    /// Notes a map's strangers, and leaves in its object layers only what is for the kit.
    pub fn add(&mut self, map: &mut Map) -> Result<(), ProjectError> {
        for tile in tiles_in_play(map) {
            self.tile(map, tile);
        }
        self.misplaced_meanings(map);
        areas::lay_on_cells(map, &self.known.layer_meanings);
        // Only a class says that an object on a hidden layer is more than a note.
        for layer in &mut map.layers {
            if let Content::Objects { objects, .. } = &mut layer.content {
                let is_text = |object: &Object| matches!(object.shape, Shape::Text(_));
                objects.retain(|object| {
                    !object.class.trim().is_empty()
                        || !is_text(object)
                            && (layer.visible || self.is_meant(object) || self.known.is_place(object))
                });
            }
        }
        // In a game that has no hero yet, it and its foes may well be tiles that are known by their names.
        self.has_hero |= map.objects().any(|object| folded(class_of(object)) == "hero");
        let names_count = !self.has_hero;
        map.objects().for_each(|object| self.object(map, object, names_count));
        Ok(map.fix_scenery(|object| !self.is_meant(object))?)
    }

    /// The refusal that names every stranger. `has_table` says whether the manifest has `[names]` already.
    pub fn finish(&self, has_table: bool) -> Result<(), ProjectError> {
        let mut problem = match self.strangers.len() {
            0 => return Ok(()),
            1 => "a name in the maps means nothing to the kit:".into(),
            count => format!("{count} names in the maps mean nothing to the kit:"),
        };
        let mut advice = String::from(
            "a [kit.enemies.NAME] table makes a new class of object. Otherwise rename or ignore each, with these \
             lines in ",
        );
        advice += if has_table { "the [names] table of beamsmith.toml:" } else { "beamsmith.toml:\n[names]" };
        for Stranger { report, line: (key, value) } in &self.strangers {
            let [key, value] = [key, value].map(|text| toml::Value::from(text.as_str()));
            write!(problem, "\n{report}")
                .and(write!(advice, "\n{key} = {value}"))
                .expect("a string takes any text");
        }
        Err(ProjectError::advised(problem, advice))
    }

    fn classes(&self) -> Vec<&str> {
        self.known.objects.iter().map(|(class, _)| class.as_str()).collect()
    }

    /// Whether an object has a class, or a name that is one or nearly so.
    fn is_meant(&self, object: &Object) -> bool {
        !object.class.trim().is_empty() || nearest(&folded(&object.name), &self.classes()).is_some()
    }

    fn tile(&mut self, map: &mut Map, id: TileId) {
        let tile = &mut map.tiles[id.index()];
        let Some(tileset) = tile.tileset else { return };
        let place = format!("{}, tile {}", map.tilesets[tileset].path.display(), tile.id);
        let (classes, properties) = (self.known.tile_classes.clone(), self.known.tile_properties.clone());
        // A class that Tiled's project gives properties has said what it means.
        if map.class_defaults.contains_key(&tile.class) && !classes.contains(&folded(&tile.class).as_str()) {
            tile.class.clear();
        }
        self.check(&place, TILE, "class of tile", &tile.class, &classes);
        self.check_all(&place, TILE, &tile.properties, &properties);
    }

    /// A layer or a tileset may have any names of its author's, but not a meaning that would be lost there.
    fn misplaced_meanings(&mut self, map: &Map) {
        let mut owners = Vec::new();
        for layer in &map.layers {
            let allowed = if layer.grid().is_some() { self.known.layer_meanings.clone() } else { Vec::new() };
            let place = format!("{}, layer {:?}", map.path.display(), layer.name);
            owners.push((place, LAYER, &layer.properties, allowed));
        }
        let used: BTreeSet<_> =
            tiles_in_play(map).into_iter().filter_map(|tile| map.tile(tile).tileset).collect();
        for tileset in used.into_iter().map(|number| &map.tilesets[number]) {
            let place = format!("{}, tileset {:?}", tileset.path.display(), tileset.name);
            owners.push((place, TILESET, &tileset.properties, Vec::new()));
        }
        for (place, owner, properties, mut allowed) in owners {
            allowed.push(shadows::PROPERTY);
            for name in properties.0.keys() {
                if self.known.tile_classes.contains(&folded(name).as_str()) {
                    self.check(&place, owner, "property", name, &allowed);
                }
            }
        }
    }

    fn object(&mut self, map: &Map, object: &Object, names_count: bool) {
        let place =
            format!("{}, object {} at ({:.0}, {:.0})", map.path.display(), object.id, object.x, object.y);
        let class = class_of(object);
        if object.tile.is_some() && !self.is_meant(object) && (!names_count || class.trim().is_empty()) {
            return self.check_all(&place, OBJECT, &object.properties, &[]);
        }
        if class.trim().is_empty() {
            return self.note(format!("{place}: it has no class"), format!("{OBJECT}.{NO_CLASS}"), IGNORE);
        }
        if self.known.is_place(object) || self.known.scripted.contains(&folded(class)) {
            return;
        }
        let known = self.known.clone();
        let by_class: BTreeMap<&str, _> =
            known.objects.iter().map(|(class, its)| (class.as_str(), *its)).collect();
        match by_class.get(folded(class).as_str()) {
            Some(properties) => self.check_all(&place, class, &object.properties, properties),
            None => {
                self.check(
                    &place,
                    OBJECT,
                    "class of object",
                    class,
                    &by_class.keys().copied().collect::<Vec<_>>(),
                );
                let any: Vec<&str> = by_class.into_values().flatten().copied().collect();
                self.check_all(&place, class, &object.properties, &any);
            }
        }
    }

    fn check_all(&mut self, place: &str, owner: &str, properties: &Properties, known: &[&str]) {
        properties.0.keys().for_each(|name| self.check(place, owner, "property", name, known));
    }

    fn check(&mut self, place: &str, owner: &str, what: &str, name: &str, known: &[&str]) {
        let plain = folded(name);
        let is_read_by_script = owner == TILE && self.known.of_the_script.contains(&plain);
        if plain.is_empty() || is_private(name) || is_read_by_script || known.contains(&plain.as_str()) {
            return;
        }
        let is_of_tiles = self.known.tile_properties.contains(&plain.as_str());
        let meant = nearest(name, known);
        let hint = match meant {
            Some(meant) => format!("; did you mean `{meant}`?"),
            None if is_of_tiles && owner != TILE => ": that is a meaning of tiles, on a tile layer".into(),
            None => String::new(),
        };
        let report = format!("{place}: there is no {what} `{}`{hint}", name.escape_debug());
        // The key is confined, since the name may mean something elsewhere.
        self.note(report, format!("{owner}.{name}"), meant.unwrap_or(IGNORE));
    }

    fn note(&mut self, report: String, key: String, value: &str) {
        if self.keys.insert(folded(&key)) {
            self.strangers.push(Stranger { report, line: (key, value.into()) });
        }
    }
}

/// The tiles in a map's cells, and all that they can become.
pub(super) fn tiles_in_play(map: &Map) -> BTreeSet<TileId> {
    let grids = map.layers.iter().filter_map(|layer| layer.grid());
    let mut found: BTreeSet<TileId> = grids.flat_map(|grid| grid.tiles()).map(|cell| cell.tile).collect();
    let mut waiting: Vec<TileId> = found.iter().copied().collect();
    while let Some(tile) = waiting.pop().map(|id| map.tile(id)) {
        let wanted = tile.properties.get("becomes").and_then(|value| value.as_number());
        let next =
            tile.tileset.zip(wanted).and_then(|(tileset, id)| map.tilesets[tileset].tiles.get(&(id as u32)));
        waiting.extend(next.filter(|&&next| found.insert(next)));
    }
    found
}
