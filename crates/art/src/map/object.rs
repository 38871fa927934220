//! The objects of object layers.

use crate::{Cell, Properties};

/// An object, with whatever it inherits from its template and its tile.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// The ID that Tiled shows, and that properties refer to.
    pub id: u32,
    /// Its layer's place in [`Map::layers`](crate::Map::layers).
    pub layer: usize,
    /// Its name, or nothing.
    pub name: String,
    /// Its class or type, or nothing.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Where its anchor is across the map, in pixels, with its layer's offset.
    pub x: f64,
    /// Where its anchor is down the map.
    pub y: f64,
    /// Its width in pixels.
    pub width: f64,
    /// Its height in pixels.
    pub height: f64,
    /// The point that `x` and `y` place, in fractions of its size. It is (0, 0) for a shape, and usually
    /// (0, 1), the bottom left, for a tile.
    pub anchor: (f64, f64),
    /// Degrees clockwise about its anchor.
    pub rotation: f64,
    /// Whether it is shown when its layer is.
    pub visible: bool,
    /// Its outline.
    pub shape: Shape,
    /// The tile that it shows.
    pub tile: Option<Cell>,
}

/// An object's outline.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    /// Its whole box.
    #[default]
    Rectangle,
    /// The ellipse in its box.
    Ellipse,
    /// Its box with round ends.
    Capsule,
    /// Its position alone.
    Point,
    /// A closed path, measured from its position.
    Polygon(Vec<(f64, f64)>),
    /// An open path, measured from its position.
    Polyline(Vec<(f64, f64)>),
    /// Text in its box.
    Text(String),
}

impl Object {
    /// The top left of its box before any rotation, in the map's pixels.
    pub fn top_left(&self) -> (f64, f64) {
        (self.x - self.anchor.0 * self.width, self.y - self.anchor.1 * self.height)
    }
}
