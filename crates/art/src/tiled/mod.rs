//! Tiled's files.
//!
//! Both syntaxes, XML and JSON, become one tree of [`Element`]s with XML's shape. Maps are read from
//! that tree, and copies are made by editing it, so neither job knows about syntax.
//! The formats are described at doc.mapeditor.org, under "TMX Map Format" and "JSON Map Format".

mod cells;
mod classes;
mod copy;
mod element;
mod json_in;
mod json_out;
mod json_shape;
mod layers;
mod loader;
mod objects;
mod properties;
mod tilesets;
mod world;
mod xml;

pub use copy::{NewLayer, Syntax};
pub(crate) use element::Element;
pub use world::{WorldMap, read_world};
