//! Art as people save it, in one model.
//!
//! A [`Picture`] is RGBA pixels, read from a PNG file in any encoding by [`Picture::read`].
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
mod colour;
mod enlargement;
mod error;
mod flips;
mod picture;
mod place;
mod png_file;
mod sheet;
mod transparency;

pub use blend::{Blend, over};
pub use colour::{CLEAR, Colour, ColourError, Pixel};
pub use error::ArtError;
pub use flips::Flips;
pub use picture::{Indexed, Picture};
pub use place::{Part, Place};
pub use png_file::indexed_png;
pub use sheet::{Direction, Frame, Sheet, SheetOptions, Tag};
pub use transparency::{Transparency, Transparent};
