//! Writing a copy of a map with one generated layer, and everything else as it was.

use std::path::{Component, Path, PathBuf};

use beamsmith_files::resolve;

use super::{element::Element, json_out, xml};
use crate::{Layer, Map, Properties, Value};

/// The property that marks a generated layer or tileset. Its value is [`NewLayer::name`].
const GENERATED_PROPERTY: &str = "beamsmith_generated";

/// A way to write a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// TMX.
    Xml,
    /// TMJ.
    Json,
}

/// A tile layer to add to a map, with a tileset of its own. It replaces an earlier one of its name.
#[derive(Clone, Copy, Debug)]
pub struct NewLayer<'a> {
    /// The name of the layer and of the tileset.
    pub name: &'a str,
    /// It goes just under this one of [`Map::layers`], or on top of them all.
    pub under: usize,
    /// Its offset from the map's grid, in pixels.
    pub offset: (i32, i32),
    /// For each cell of the map, a tile of the new tileset.
    pub cells: &'a [Option<u8>],
    /// The tileset's picture, one row of tiles of the map's size, as a path from the copy.
    pub image: &'a str,
    /// How many tiles that picture holds.
    pub tile_count: u32,
}

impl Properties {
    /// Whether these belong to a layer or tileset that was generated under `name`.
    pub fn is_generated(&self, name: &str) -> bool {
        matches!(self.get(GENERATED_PROPERTY), Some(Value::Text(value)) if value == name)
    }
}

impl Map {
    /// The group that a layer added just under `under` has to be in, and whose opacity it takes on.
    pub fn group_around(&self, under: usize) -> Option<&Layer> {
        let anchor = self.outermost_from(under)?;
        self.layers[anchor].parent.map(|group| &self.layers[group])
    }

    /// The outermost group around a layer that draws nothing before it, or else that layer.
    fn outermost_from(&self, layer: usize) -> Option<usize> {
        let drawn = self.layers.get(..layer)?.iter().rposition(Layer::is_drawn);
        let outward =
            std::iter::successors(self.layers.get(layer).map(|_| layer), |&inner| self.layers[inner].parent);
        outward.take_while(|&outer| drawn < Some(outer)).last()
    }

    /// The text of a copy of the map with `layer` added, whose paths resolve from `destination`.
    pub fn copy_with_layer(&self, layer: &NewLayer, destination: &Path, syntax: Syntax) -> String {
        let mut root = self.document.clone();
        let (from, to) = (real_folder(&self.path), real_folder(destination));
        if from != to {
            move_paths(&mut root, &from, &to);
        }
        let first_gid = self.add_tileset(&mut root, layer);
        let id = root.number("nextlayerid").ok().flatten().unwrap_or(0).max(highest_layer_id(&root) + 1);
        root.set("nextlayerid", id + 1);
        let mut element = Some(self.layer_element(layer, first_gid).with("id", id));
        let edit = Edit { map: self, name: layer.name, anchor: self.outermost_from(layer.under) };
        edit.replace_layer(&mut root, &mut 0, &mut element);
        root.children.extend(element);
        match syntax {
            Syntax::Xml => xml::write(&root),
            Syntax::Json => json_out::write(&root),
        }
    }

    /// Adds the layer's tileset, or puts it in the place of an earlier one. Gives its first global ID.
    fn add_tileset(&self, root: &mut Element, layer: &NewLayer) -> u32 {
        let places: Vec<usize> =
            (0..root.children.len()).filter(|&n| root.children[n].name == "tileset").collect();
        let mut known = self.first_gids.iter().zip(&places);
        let earlier = known.find(|&(&(_, set), _)| self.tilesets[set].properties.is_generated(layer.name));
        let ends = self.first_gids.iter().map(|&(first, set)| {
            let last = self.tilesets[set].tiles.last_key_value().map_or(0, |(&id, _)| id);
            first.saturating_add(last).saturating_add(1)
        });
        let first_gid = earlier.map_or(ends.max().unwrap_or(1), |(&(first, _), _)| first);
        let image = Element::new("image")
            .with("source", layer.image)
            .with("width", self.tile_width * layer.tile_count)
            .with("height", self.tile_height);
        let tileset = Element::new("tileset")
            .with("firstgid", first_gid)
            .with("name", layer.name)
            .with("tilewidth", self.tile_width)
            .with("tileheight", self.tile_height)
            .with("tilecount", layer.tile_count)
            .with("columns", layer.tile_count)
            .with_child(marker(layer.name))
            .with_child(image);
        match earlier {
            Some((_, &place)) => root.children[place] = tileset,
            None => root.children.insert(places.last().map_or(0, |last| last + 1), tileset),
        }
        first_gid
    }

    fn layer_element(&self, layer: &NewLayer, first_gid: u32) -> Element {
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        let gid = |x: i64, y: i64| {
            let inside = (0..width).contains(&x) && (0..height).contains(&y);
            let tile = if inside { layer.cells[(y * width + x) as usize] } else { None };
            tile.map_or(0, |tile| first_gid.saturating_add(tile.into()))
        };
        let mut data = Element::new("data").with("encoding", "csv");
        if self.infinite {
            let starts = |origin: i64, length: i64| {
                (-origin.rem_euclid(Self::CHUNK_SIDE)..length).step_by(Self::CHUNK_SIDE as usize)
            };
            for (x, y) in
                starts(self.origin.1, height).flat_map(|y| starts(self.origin.0, width).map(move |x| (x, y)))
            {
                let chunk = Element {
                    text: csv(Self::CHUNK_SIDE, Self::CHUNK_SIDE, |u, v| gid(x + u, y + v)),
                    ..Element::new("chunk")
                };
                if chunk.text.contains(|digit: char| ('1'..='9').contains(&digit)) {
                    let placed = chunk.with("x", x + self.origin.0).with("y", y + self.origin.1);
                    data.children
                        .push(placed.with("width", Self::CHUNK_SIDE).with("height", Self::CHUNK_SIDE));
                }
            }
        } else {
            data.text = csv(width, height, gid);
        }
        let mut element =
            Element::new("layer").with("name", layer.name).with("width", width).with("height", height);
        let inherited = self.group_around(layer.under).map_or((0, 0), |group| group.offset);
        if layer.offset != inherited {
            element.set("offsetx", layer.offset.0.saturating_sub(inherited.0));
            element.set("offsety", layer.offset.1.saturating_sub(inherited.1));
        }
        element.with_child(marker(layer.name)).with_child(data)
    }
}

struct Edit<'a> {
    map: &'a Map,
    name: &'a str,
    /// The layer that the new one goes just before.
    anchor: Option<usize>,
}

impl Edit<'_> {
    /// Walks the layers in the order of [`Map::layers`], counting them in `number`.
    fn replace_layer(&self, holder: &mut Element, number: &mut usize, new: &mut Option<Element>) {
        for mut child in std::mem::take(&mut holder.children) {
            if child.is_layer() {
                holder.children.extend(new.take_if(|_| self.anchor == Some(*number)));
                let outdated = self.map.layers[*number].properties.is_generated(self.name);
                *number += 1;
                match child.name.as_str() {
                    "group" => self.replace_layer(&mut child, number, new),
                    "layer" if outdated => continue,
                    _ => {}
                }
            }
            holder.children.push(child);
        }
    }
}

fn marker(name: &str) -> Element {
    Element::new("properties")
        .with_child(Element::new("property").with("name", GENERATED_PROPERTY).with("value", name))
}

fn csv(width: i64, height: i64, gid: impl Fn(i64, i64) -> u32) -> String {
    let row = |y| (0..width).map(|x| gid(x, y).to_string()).collect::<Vec<_>>().join(",");
    format!("\n{}\n", (0..height).map(row).collect::<Vec<_>>().join(",\n"))
}

fn highest_layer_id(holder: &Element) -> i64 {
    let layers = holder.children.iter().filter(|child| child.is_layer());
    let id = |layer: &Element| i64::from(layer.number::<u32>("id").ok().flatten().unwrap_or(0));
    layers.map(|layer| id(layer).max(highest_layer_id(layer))).max().unwrap_or(0)
}

/// Rewrites every relative path, so that it names from the folder `to` what it named from `from`.
fn move_paths(element: &mut Element, from: &Path, to: &Path) {
    let key = match element.name.as_str() {
        "tileset" | "image" => Some("source"),
        "object" => Some("template"),
        "export" => Some("target"),
        "property" | "item" if element.get("type") == Some("file") => Some("value"),
        _ => None,
    };
    // A colon marks a URL, a drive or one of Tiled's own resources.
    let is_relative = |path: &&str| !path.is_empty() && !path.starts_with('/') && !path.contains(':');
    if let Some((key, path)) = key.and_then(|key| Some((key, element.get(key).filter(is_relative)?))) {
        element.set(key, relative(&real(&resolve(from, path)), to));
    }
    element.children.iter_mut().for_each(|child| move_paths(child, from, to));
}

fn real_folder(file: &Path) -> PathBuf {
    real(&std::path::absolute(file).unwrap_or_else(|_| file.into()))
        .parent()
        .map(Path::to_path_buf)
        .unwrap_or_default()
}

/// An absolute path with the links and `..` in its folders resolved, whether or not they exist yet.
fn real(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        if resolved.has_root() {
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
        match component {
            Component::ParentDir => drop(resolved.pop()),
            other => resolved.push(other),
        }
    }
    resolved
}

fn relative(target: &Path, folder: &Path) -> String {
    let shared = target.iter().zip(folder).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        // No relative path leads to another drive.
        return target.to_string_lossy().trim_start_matches(r"\\?\").replace('\\', "/");
    }
    let ups = folder.iter().skip(shared).map(|_| "..".into());
    ups.chain(target.iter().skip(shared).map(|name| name.to_string_lossy())).collect::<Vec<_>>().join("/")
}
