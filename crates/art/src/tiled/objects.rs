//! Reading objects, with what they inherit from templates and tiles.

use std::rc::Rc;

use super::{
    element::{Element, Fault, invalid},
    loader::{Loader, named_in},
    properties,
    tilesets::Gids,
};
use crate::{Object, Properties, Shape, Value};

/// About how much memory an element takes.
const ELEMENT_BYTES: usize = 128;

/// An object that others start from.
pub(super) type Template = Object;

impl Loader {
    pub fn read_objects(&mut self, layer: &Element, offset: (i32, i32)) -> Result<Vec<Object>, Fault> {
        let read = |element: &Element| {
            let named = |fault: Fault| fault.within(format_args!("object {}", element.string("id")));
            let mut object = self.object(element).map_err(named)?;
            (object.x, object.y) = (object.x + f64::from(offset.0), object.y + f64::from(offset.1));
            Ok(object)
        };
        layer.all("object").map(read).collect()
    }

    fn object(&mut self, element: &Element) -> Result<Object, Fault> {
        let base = match element.get("template") {
            Some(source) => Object::clone(&*self.template(source)?),
            None => Object::plain(),
        };
        let mut object = self.overridden(base, element, &self.gids)?;
        object.layer = self.map.layers.len();
        if let Some(tile) = object.tile.map(|cell| self.map.tile(cell.tile)) {
            if object.class.is_empty() {
                object.class.clone_from(&tile.class);
            }
            for (name, value) in &tile.properties.0 {
                object.properties.0.entry(name.clone()).or_insert_with(|| value.clone());
            }
            if object.width == 0.0 && object.height == 0.0 {
                (object.width, object.height) = (tile.area.width.into(), tile.area.height.into());
            }
            if let Some(tileset) = tile.tileset.map(|number| &self.map.tilesets[number]) {
                let ([(left, top), size], anchor) =
                    (tileset.fit(tile.area, (object.width, object.height)), tileset.object_anchor);
                object.corner = (left - anchor.0 * object.width, top - anchor.1 * object.height);
                (object.width, object.height) = size;
            }
        }
        self.elements.spend(object.weight())?;
        Ok(object)
    }

    fn template(&mut self, source: &str) -> Result<Rc<Template>, Fault> {
        let by = self.map.path.clone();
        let path = self.follow(&by, source);
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let root = Element::read(&path, "template").map_err(|cause| named_in(&by, cause))?;
        let template = self.read_tilesets(&root, &path).and_then(|gids| {
            let element = root.child("object").ok_or_else(|| invalid("it has no object"))?;
            self.overridden(Object::plain(), element, &gids)
        });
        let template = Rc::new(template.map_err(|fault| fault.in_file(&path))?);
        self.templates.insert(path, template.clone());
        Ok(template)
    }

    /// `base`, with whatever `element` states in place of its own.
    fn overridden(&self, mut base: Object, element: &Element, gids: &Gids) -> Result<Object, Fault> {
        base.properties.0.extend(properties::read(element)?.0);
        let tile = element.number("gid")?.map(|gid| gids.cell(gid, &self.map.tilesets)).transpose()?;
        Ok(Object {
            id: element.number("id")?.unwrap_or(0),
            name: element.get("name").map_or(base.name, String::from),
            class: element.class().map_or(base.class, String::from),
            x: element.number("x")?.unwrap_or(0.0),
            y: element.number("y")?.unwrap_or(0.0),
            width: element.number("width")?.unwrap_or(base.width),
            height: element.number("height")?.unwrap_or(base.height),
            rotation: element.number("rotation")?.unwrap_or(base.rotation),
            opacity: element.number("opacity")?.unwrap_or(base.opacity).clamp(0.0, 1.0),
            visible: element.flag("visible").unwrap_or(base.visible),
            shape: shape(element)?.unwrap_or(base.shape),
            tile: tile.unwrap_or(base.tile),
            ..base
        })
    }
}

impl Object {
    fn plain() -> Self {
        Self { visible: true, opacity: 1.0, ..Self::default() }
    }

    /// How many elements an object counts as, since inheriting copies them.
    fn weight(&self) -> u64 {
        let shape = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
            Shape::Text(text) => text.len(),
            _ => 0,
        };
        let bytes = shape + self.name.len() + self.class.len() + bytes_in_all(&self.properties);
        (1 + bytes / ELEMENT_BYTES) as u64
    }
}

fn bytes_in_all(properties: &Properties) -> usize {
    properties.0.iter().map(|(name, value)| name.len() + bytes_in(value)).sum()
}

fn bytes_in(value: &Value) -> usize {
    let contents = match value {
        Value::Text(text) | Value::File(text) => text.len(),
        Value::Class(members) => bytes_in_all(members),
        Value::List(items) => items.iter().map(bytes_in).sum(),
        _ => 0,
    };
    ELEMENT_BYTES + contents
}

fn shape(object: &Element) -> Result<Option<Shape>, Fault> {
    for child in &object.children {
        return Ok(Some(match child.name.as_str() {
            "ellipse" => Shape::Ellipse,
            "capsule" => Shape::Capsule,
            "point" => Shape::Point,
            "polygon" => Shape::Polygon(child.points()?),
            "polyline" => Shape::Polyline(child.points()?),
            "text" => Shape::Text(child.text.clone()),
            _ => continue,
        }));
    }
    Ok(None)
}
