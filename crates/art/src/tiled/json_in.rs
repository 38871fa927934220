//! Tiled's JSON, to elements.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    element::{Attribute, Budget, Element, Fault, check_depth, invalid},
    json_shape::{IMAGE, LISTS, MARKS, NUMBER_LISTS, PATHS, SINGLES, TILE_LAYER},
};

/// An object whose values are not parsed yet, so that a layer's cells stay text.
type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Parses a file, whose root is called `root` unless it says otherwise.
pub(super) fn parse(text: &str, root: &str) -> Result<Element, Fault> {
    check_size(text)?;
    let mut fields: Fields = serde_json::from_str(text).map_err(invalid)?;
    let name = take::<String>(&mut fields, "type")?.unwrap_or_else(|| root.into());
    convert(&name, fields)
}

/// Counts objects, their members and their depth before any of them takes room.
fn check_size(text: &str) -> Result<(), Fault> {
    let (mut budget, mut depth, mut in_string) = (Budget::elements(), 0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => drop(bytes.next()),
            (b':', false) => budget.spend(1)?,
            (b'{', false) => {
                depth += 1;
                check_depth(depth).and(budget.spend(1))?;
            }
            (b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn take<'a, T: Deserialize<'a>>(fields: &mut Fields<'a>, key: &str) -> Result<Option<T>, Fault> {
    let Some(raw) = fields.remove(key) else { return Ok(None) };
    serde_json::from_str(raw.get()).map_err(|_| invalid(format!("{key:?} has the wrong kind of value")))
}

fn attribute(key: &str, raw: &RawValue) -> Attribute {
    let (value, literal) = match serde_json::from_str(raw.get()) {
        Ok(text) => (text, false),
        Err(_) if NUMBER_LISTS.contains(&key) => (unbracketed(raw).split_whitespace().collect(), false),
        Err(_) => (raw.get().into(), true),
    };
    Attribute { key: key.into(), value, literal }
}

fn unbracketed(raw: &RawValue) -> &str {
    raw.get().trim_matches(['[', ']']).trim()
}

fn convert(name: &str, mut fields: Fields) -> Result<Element, Fault> {
    let mut element = Element::new(name);
    if let Some(raw) = fields.remove("properties") {
        element.children.push(properties(raw)?);
    }
    if name == "text" {
        element.text = take(&mut fields, "text")?.unwrap_or_default();
    } else if element.is_layer() {
        fields.remove("type");
    }
    element.children.extend(image(&mut fields));
    for &key in SINGLES {
        if let Some(inner) = take(&mut fields, key)? {
            element.children.push(convert(key, inner)?);
        }
    }
    lists(&mut fields, &mut element)?;
    shapes(&mut fields, &mut element)?;
    if name == "layer" {
        element.children.push(data(&mut fields)?);
    } else if let Some(raw) = fields.remove("data") {
        element.text = cells(raw);
    }
    element.attributes = fields.iter().map(|(key, raw)| attribute(key, raw)).collect();
    Ok(element)
}

fn items<'a>(key: &str, raw: Option<&'a RawValue>) -> Result<Vec<Fields<'a>>, Fault> {
    let Some(raw) = raw.filter(|raw| raw.get() != "null") else { return Ok(Vec::new()) };
    serde_json::from_str(raw.get()).map_err(|_| invalid(format!("{key:?} is not a list of objects")))
}

fn lists(fields: &mut Fields, element: &mut Element) -> Result<(), Fault> {
    for &(key, wrapper, name) in LISTS {
        let items = items(key, fields.remove(key))?.into_iter();
        let children: Vec<_> = items.map(|item| convert(name, item)).collect::<Result<_, _>>()?;
        match wrapper.filter(|_| !children.is_empty()) {
            Some(wrapper) => element.children.push(Element { children, ..Element::new(wrapper) }),
            None => element.children.extend(children),
        }
    }
    for mut layer in items("layers", fields.remove("layers"))? {
        let name = match take::<String>(&mut layer, "type")?.as_deref().unwrap_or_default() {
            TILE_LAYER => "layer".into(),
            kind if Element::new(kind).is_layer() => kind.to_owned(),
            kind => return Err(invalid(format!("a layer's type cannot be {kind:?}"))),
        };
        element.children.push(convert(&name, layer)?);
    }
    Ok(())
}

fn data(fields: &mut Fields) -> Result<Element, Fault> {
    let encoding = take::<String>(fields, "encoding")?.unwrap_or_else(|| "csv".into());
    let mut data = Element::new("data").with("encoding", encoding);
    if let Some(compression) = take::<String>(fields, "compression")?.filter(|name| !name.is_empty()) {
        data.set("compression", compression);
    }
    data.text = fields.remove("data").map(cells).unwrap_or_default();
    for chunk in items("chunks", fields.remove("chunks"))? {
        data.children.push(convert("chunk", chunk)?);
    }
    Ok(data)
}

/// A list of properties, or the members of a class.
fn properties(raw: &RawValue) -> Result<Element, Fault> {
    let mut list = Element::new("properties");
    if let Ok(members) = serde_json::from_str::<Fields>(raw.get()) {
        for (name, value) in members {
            let member = Element::new("property").with("name", name).with("type", member_type(value));
            list.children.push(valued(member, Some(value))?);
        }
    } else {
        list.children = typed_values("property", raw)?;
    }
    Ok(list)
}

fn typed_values(name: &str, raw: &RawValue) -> Result<Vec<Element>, Fault> {
    let items = items("properties", Some(raw))?.into_iter().map(|mut fields| {
        let value = fields.remove("value");
        let attributes = fields.iter().map(|(key, raw)| attribute(key, raw)).collect();
        valued(Element { attributes, ..Element::new(name) }, value)
    });
    items.collect()
}

fn valued(mut element: Element, value: Option<&RawValue>) -> Result<Element, Fault> {
    match value {
        Some(raw) if raw.get().starts_with('{') => element.children.push(properties(raw)?),
        Some(raw) if raw.get().starts_with('[') => element.children = typed_values("item", raw)?,
        _ => element.attributes.extend(value.map(|raw| attribute("value", raw))),
    }
    Ok(element)
}

/// JSON leaves out the types of a class's members.
fn member_type(value: &RawValue) -> &'static str {
    match value.get().as_bytes().first() {
        Some(b'{') => "class",
        Some(b'[') => "list",
        Some(b't' | b'f') => "bool",
        Some(b'"' | b'n') => "string",
        _ if value.get().parse::<i64>().is_ok() => "int",
        _ => "float",
    }
}

fn cells(raw: &RawValue) -> String {
    serde_json::from_str::<Option<String>>(raw.get())
        .map_or_else(|_| unbracketed(raw).into(), Option::unwrap_or_default)
}

fn image(fields: &mut Fields) -> Option<Element> {
    fields.get("image")?;
    let attributes =
        IMAGE.iter().filter_map(|&(key, name)| Some(attribute(name, fields.remove(key)?))).collect();
    let mut image = Element { attributes, ..Element::new("image") };
    if let Some(colour) = image.get("trans").map(|colour| colour.trim_start_matches('#').to_owned()) {
        image.set("trans", colour);
    }
    Some(image)
}

fn shapes(fields: &mut Fields, element: &mut Element) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Point {
        x: f64,
        y: f64,
    }
    for &key in MARKS {
        if take(fields, key)? == Some(true) {
            element.children.push(Element::new(key));
        }
    }
    for &key in PATHS {
        if let Some(points) = take::<Vec<Point>>(fields, key)? {
            let points: Vec<String> = points.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
            element.children.push(Element::new(key).with("points", points.join(" ")));
        }
    }
    Ok(())
}
