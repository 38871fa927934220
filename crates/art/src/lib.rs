//! Art as people save it, in one model.
//!
//! - A [`Picture`] is RGBA pixels, read from a PNG file in any encoding by [`Picture::read`].
//! - A [`Sheet`] is frames and tags, read from a PNG, BMP, GIF or Aseprite file by [`Sheet::read`].
//! - A [`Map`] is layers of tiles and objects, read from Tiled's files by [`Map::read`]. [`Map::stack`] says
//!   what shows in a cell, [`Map::compose`] draws that, and [`Map::cells`] gives the tiles that stand there.
//!
//! [`Sheet::place`] and [`Map::source`] trace any pixel back to a [`Place`] in the user's file, for errors.
//!
//! ```
//! use beamsmith_art::{Colour, Picture};
//!
//! let red: Colour = "#ff0000".parse()?;
//! let picture = Picture::from_fn(2, 1, |x, _| if x == 0 { red.opaque() } else { [9, 9, 9, 0] });
//! let again = Picture::from_png(&picture.to_png(), "dot.png".as_ref())?;
//! assert_eq!(again.pixels(), [[255, 0, 0, 255], [0, 0, 0, 0]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aseprite;
mod blend;
mod bmp_file;
mod colour;
mod enlargement;
mod error;
mod flips;
mod gif_file;
mod hue;
mod map;
mod picture;
mod place;
mod png_file;
mod sheet;
mod tiled;
mod transparency;

pub use blend::{Blend, over};
pub use colour::{CLEAR, Colour, ColourError, Pixel};
pub use error::ArtError;
pub use flips::Flips;
pub use hue::Hue;
pub use map::{
    AnimationFrame, Cell, Content, Grid, Image, Layer, Map, Object, Pieces, Placed, Properties, Rectangle,
    Region, RenderOrder, Shape, Tile, TileId, Tileset, Value,
};
pub use picture::{Indexed, Picture};
pub use place::{Part, Place};
pub use png_file::indexed_png;
pub use sheet::{Direction, Frame, Sheet, SheetOptions, Tag};
pub use tiled::{NewLayer, Syntax, WorldMap, read_world};
pub use transparency::{Transparency, Transparent};
