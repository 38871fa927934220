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
    /// Its box's top left before any rotation, from its anchor. A tile's box is where the tile is drawn.
    pub corner: (f64, f64),
    /// Degrees clockwise about its anchor.
    pub rotation: f64,
    /// From 0 to 1, apart from its layer's.
    pub opacity: f32,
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
    /// Where a point that is measured from its anchor lies on the map, once it is rotated.
    pub fn on_map(&self, (across, down): (f64, f64)) -> (f64, f64) {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        (self.x + (across * cos - down * sin), self.y + (across * sin + down * cos))
    }

    /// The top left and the size of the smallest upright box that holds its own, in the map's pixels.
    pub fn upright_box(&self) -> [(f64, f64); 2] {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        let width = (self.width * cos).abs() + (self.height * sin).abs();
        let height = (self.width * sin).abs() + (self.height * cos).abs();
        let middle = self.on_map((self.corner.0 + self.width / 2.0, self.corner.1 + self.height / 2.0));
        [(middle.0 - width / 2.0, middle.1 - height / 2.0), (width, height)]
    }
}
