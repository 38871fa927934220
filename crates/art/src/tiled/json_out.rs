//! Elements, to Tiled's JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Number, value::RawValue};

use super::{
    element::{Attribute, Element},
    json_shape::{IMAGE, LISTS, MARKS, NUMBER_LISTS, PATHS, SINGLES, TILE_LAYER},
};

/// Attributes that XML writes as 0 or 1.
const FLAGS: &[&str] = &[
    "infinite",
    "visible",
    "locked",
    "repeatx",
    "repeaty",
    "hflip",
    "vflip",
    "rotate",
    "preferuntransformed",
    "wrap",
    "bold",
    "italic",
    "underline",
    "strikeout",
    "kerning",
];

/// Attributes that are text even when they look like numbers.
const TEXTS: &[&str] = &[
    "name",
    "class",
    "type",
    "propertytype",
    "source",
    "template",
    "target",
    "fontfamily",
    "version",
    "tiledversion",
    "value",
];

/// What XML may leave out but Tiled's JSON reader needs.
const LAYER_DEFAULTS: &[(&str, &str)] = &[("opacity", "1"), ("visible", "true"), ("x", "0"), ("y", "0")];
const OBJECT_DEFAULTS: &[(&str, &str)] =
    &[("name", "\"\""), ("visible", "true"), ("rotation", "0"), ("width", "0"), ("height", "0")];
const TILESET_DEFAULTS: &[(&str, &str)] = &[("margin", "0"), ("spacing", "0")];

#[derive(Serialize)]
#[serde(untagged)]
enum Json {
    Text(String),
    /// Written as it is, which keeps a layer's cells compact.
    Raw(Box<RawValue>),
    List(Vec<Json>),
    Object(Fields),
}

type Fields = BTreeMap<String, Json>;

fn raw(text: &str) -> Json {
    RawValue::from_string(text.into()).map_or_else(|_| Json::Text(text.into()), Json::Raw)
}

pub(super) fn write(root: &Element) -> String {
    let mut fields = fields(root);
    fields.insert("type".into(), Json::Text(root.name.clone()));
    serde_json::to_string_pretty(&fields).expect("every key is a string") + "\n"
}

fn scalar(Attribute { key, value, literal }: &Attribute) -> Json {
    match key.as_str() {
        _ if *literal => raw(value),
        key if FLAGS.contains(&key) => {
            raw(if matches!(value.as_str(), "0" | "false") { "false" } else { "true" })
        }
        key if NUMBER_LISTS.contains(&key) => {
            Json::List(value.split(',').map(|item| raw(if item.is_empty() { "-1" } else { item })).collect())
        }
        "trans" => Json::Text(format!("#{}", value.trim_start_matches('#'))),
        key if !TEXTS.contains(&key) && value.parse::<Number>().is_ok() => raw(value),
        _ => Json::Text(value.clone()),
    }
}

fn attributes(element: &Element) -> Fields {
    element.attributes.iter().map(|attribute| (attribute.key.clone(), scalar(attribute))).collect()
}

fn fields(element: &Element) -> Fields {
    let mut out = attributes(element);
    let (defaults, list) = match element.name.as_str() {
        "map" => (&[][..], Some("tilesets")),
        "group" => (LAYER_DEFAULTS, Some("layers")),
        "objectgroup" => (LAYER_DEFAULTS, Some("objects")),
        "layer" | "imagelayer" => (LAYER_DEFAULTS, None),
        "object" if element.get("template").is_none() => (OBJECT_DEFAULTS, None),
        "tileset" if element.get("source").is_none() => (TILESET_DEFAULTS, None),
        _ => (&[][..], None),
    };
    for &(key, value) in defaults {
        out.entry(key.into()).or_insert_with(|| raw(value));
    }
    out.extend(list.map(|key| (key.into(), Json::List(Vec::new()))));
    if element.is_layer() {
        let kind = if element.name == "layer" { TILE_LAYER } else { &element.name };
        out.insert("type".into(), Json::Text(kind.into()));
    } else if element.name == "text" {
        out.insert("text".into(), Json::Text(element.text.clone()));
    }
    element.children.iter().for_each(|child| add_child(element, child, &mut out));
    out
}

fn push(out: &mut Fields, key: &str, item: Fields) {
    if let Json::List(items) = out.entry(key.into()).or_insert_with(|| Json::List(Vec::new())) {
        items.push(Json::Object(item));
    }
}

fn add_child(parent: &Element, child: &Element, out: &mut Fields) {
    let name = child.name.as_str();
    let value = match name {
        _ if child.is_layer() && parent.name != "tile" => return push(out, "layers", fields(child)),
        "data" => return add_data(child, out),
        "image" => {
            let mut image = attributes(child);
            return out
                .extend(IMAGE.iter().filter_map(|&(key, name)| Some((key.into(), image.remove(name)?))));
        }
        "properties" => Json::List(child.all("property").map(typed_value).collect()),
        _ if MARKS.contains(&name) => raw("true"),
        _ if PATHS.contains(&name) => {
            let point = |(x, y): (f64, f64)| raw(&format!("{{\"x\": {x}, \"y\": {y}}}"));
            Json::List(child.points().unwrap_or_default().into_iter().map(point).collect())
        }
        _ => match LISTS.iter().find(|&&(_, wrapper, item)| wrapper.unwrap_or(item) == name) {
            Some(&(key, Some(_), item)) => {
                return child.all(item).for_each(|item| push(out, key, fields(item)));
            }
            Some(&(key, None, _)) => return push(out, key, fields(child)),
            None if SINGLES.contains(&name) => Json::Object(fields(child)),
            None => return,
        },
    };
    out.insert(name.into(), value);
}

fn add_data(data: &Element, out: &mut Fields) {
    let is_csv = data.get("encoding") == Some("csv");
    let cells = |holder: &Element| match is_csv {
        true => raw(&format!("[{}]", holder.text.trim())),
        false => Json::Text(holder.text.split_whitespace().collect()),
    };
    if !is_csv {
        out.extend(attributes(data));
    }
    for chunk in data.all("chunk") {
        let mut fields = attributes(chunk);
        fields.insert("data".into(), cells(chunk));
        push(out, "chunks", fields);
    }
    if data.text.is_empty() {
        out.entry("chunks".into()).or_insert(Json::List(Vec::new()));
    } else {
        out.insert("data".into(), cells(data));
    }
}

fn typed_value(property: &Element) -> Json {
    let mut out = attributes(property);
    out.entry("type".into()).or_insert_with(|| Json::Text("string".into()));
    out.insert("value".into(), value(property));
    Json::Object(out)
}

fn value(property: &Element) -> Json {
    let text = property.get("value").unwrap_or(&property.text);
    match property.get("type").unwrap_or_default() {
        "class" => {
            let members = property.all("properties").flat_map(|list| list.all("property"));
            Json::Object(members.map(|member| (member.string("name"), value(member))).collect())
        }
        "list" => Json::List(property.all("item").map(typed_value).collect()),
        "bool" | "int" | "float" | "object" => raw(text),
        _ => Json::Text(text.into()),
    }
}
