//! The default properties of custom classes, which Tiled keeps apart from its maps.
//!
//! They are in a `.tiled-project` file, or before Tiled 1.9 in a file of object types.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use beamsmith_files::{find, has_extension, is_file, limits, read_text_within, real_path, resolve};
use serde::Deserialize;

use super::element::Element;
use super::properties;
use crate::{ArtError, Content, Map, Properties, Value};

const PROJECT: &[&str] = &["tiled-project"];
const OBJECT_TYPES: &str = "objecttypes.xml";

type Defaults = BTreeMap<String, Properties>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    property_types: Vec<Class>,
    object_types_file: String,
}

#[derive(Deserialize)]
struct Class {
    name: String,
    #[serde(default, alias = "properties")]
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    name: String,
    #[serde(default, rename = "type")]
    kind: String,
    #[serde(default)]
    value: serde_json::Value,
}

impl Map {
    /// Gives everything that has a class the properties that it does not set itself. They come from `project`,
    /// or else from the nearest that is beside the map or above it.
    pub(super) fn inherit_from_classes(&mut self, project: Option<&Path>) -> Result<(), ArtError> {
        if project.is_none() && self.classed().all(|(class, _)| class.is_empty()) {
            return Ok(());
        }
        let files = project.map_or_else(|| nearest_files(&self.path), |path| vec![path.into()]);
        let mut defaults = Defaults::new();
        for path in &files {
            for (class, members) in read(path)? {
                let differs =
                    defaults.insert(class.clone(), members.clone()).is_some_and(|other| other != members);
                if differs && self.classed().any(|(used, _)| *used == class) {
                    return Err(ArtError::TwoProjects {
                        first: files[0].clone(),
                        second: path.clone(),
                        class,
                    });
                }
            }
        }
        for (class, own) in self.classed() {
            let inherited = defaults.get(class).into_iter().flat_map(|members| &members.0);
            // Every member has a default, and an empty one stands for none.
            for (name, value) in inherited.filter(|(_, value)| !is_empty(value)) {
                if own.get(name).is_none() {
                    own.0.insert(name.clone(), value.clone());
                }
            }
        }
        self.files.extend(files);
        defaults.retain(|_, members| !members.0.is_empty());
        defaults.values_mut().for_each(|members| members.0.retain(|_, value| !is_empty(value)));
        self.class_defaults = defaults;
        Ok(())
    }

    /// The class and the properties of everything in the map.
    fn classed(&mut self) -> impl Iterator<Item = (&String, &mut Properties)> {
        let layers = self.layers.iter_mut().flat_map(|layer| {
            let objects = match &mut layer.content {
                Content::Objects { objects, .. } => &mut objects[..],
                _ => &mut [],
            };
            let objects = objects.iter_mut().map(|object| (&object.class, &mut object.properties));
            objects.chain([(&layer.class, &mut layer.properties)])
        });
        let tiles = self.tiles.iter_mut().map(|tile| (&tile.class, &mut tile.properties));
        let tilesets = self.tilesets.iter_mut().map(|tileset| (&tileset.class, &mut tileset.properties));
        layers.chain(tiles).chain(tilesets).chain([(&self.class, &mut self.properties)])
    }
}

fn is_empty(value: &Value) -> bool {
    *value == Value::Object(0) || value.as_text() == Some("")
}

fn nearest_files(map: &Path) -> Vec<PathBuf> {
    let in_folder = |folder: &Path| {
        let projects = find(folder, PROJECT);
        let types = Some(folder.join(OBJECT_TYPES)).filter(|path| projects.is_empty() && is_file(path));
        Some(projects.into_iter().chain(types).collect::<Vec<_>>()).filter(|files| !files.is_empty())
    };
    real_path(map).ancestors().skip(1).find_map(in_folder).unwrap_or_default()
}

fn read(path: &Path) -> Result<Defaults, ArtError> {
    if has_extension(path, &["xml"]) {
        return read_object_types(path);
    }
    let text = read_text_within(path, limits::TEXT_BYTES)?;
    let damaged = |cause| ArtError::damaged(path, "Tiled project", cause);
    let project = match text.trim_start().starts_with('[') {
        true => {
            Project { property_types: serde_json::from_str(&text).map_err(damaged)?, ..Project::default() }
        }
        false => serde_json::from_str(&text).map_err(damaged)?,
    };
    let types = resolve(path.parent().unwrap_or(path), &project.object_types_file);
    let is_named = !has_extension(&types, PROJECT) && has_extension(path, PROJECT) && is_file(&types);
    let mut defaults = if is_named { read(&types)? } else { Defaults::new() };
    for Class { name, members } in project.property_types {
        let member = |Member { name, kind, value }| (name, from_json(&kind, value));
        defaults.insert(name, Properties(members.into_iter().map(member).collect()));
    }
    Ok(defaults)
}

fn from_json(kind: &str, value: serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match value {
        Json::Bool(flag) => Value::Bool(flag),
        Json::Number(number) => match (kind, number.as_i64()) {
            ("object", Some(id)) => Value::Object(id as u32),
            (_, Some(whole)) if kind != "float" => Value::Int(whole),
            _ => Value::Float(number.as_f64().unwrap_or_default()),
        },
        Json::String(text) if kind == "file" => Value::File(text),
        Json::String(text) => Value::Text(text),
        Json::Array(items) => Value::List(items.into_iter().map(|item| from_json("", item)).collect()),
        Json::Object(members) => Value::Class(Properties(
            members.into_iter().map(|(name, value)| (name, from_json("", value))).collect(),
        )),
        Json::Null => Value::Text(String::new()),
    }
}

fn read_object_types(path: &Path) -> Result<Defaults, ArtError> {
    let member = |element: &Element| {
        let default = element.get("default").filter(|default| !default.is_empty());
        let value = default.map(|default| properties::value(&element.clone().with("value", default)));
        Ok((element.string("name"), value.transpose()?.unwrap_or(Value::Text(String::new()))))
    };
    let class = |element: &Element| {
        let members: Result<_, super::element::Fault> = element.all("property").map(member).collect();
        Ok((element.string("name"), Properties(members.map_err(|fault| fault.in_file(path))?)))
    };
    Element::read(path, "objecttypes")?.all("objecttype").map(class).collect()
}
