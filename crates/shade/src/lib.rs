//! Soft shadows from walls, for top-down tile maps, drawn by arithmetic into your own pixel buffer.
//!
//! Nothing here allocates or needs `std`, and everything clips, so a game can call it each frame.
//!
//! - A [`Canvas`] borrows RGBA or BGRA pixels of any stride.
//! - [`Canvas::horizontal_strip`] and [`Canvas::vertical_strip`] are the two primitives.
//! - [`Light::mask`] finds a cell's [`Mask`] from its three neighbours toward the light.
//! - [`Shadows::draw_cell`] draws one mask from those strips, and [`Shadows::draw_view`] all that a camera sees.
//! - When a cell starts or stops casting, only its [`Light::dependents`] need drawing again.
//!
//! ```
//! use beamsmith_shade::{Canvas, Dim, Light, Shadows};
//!
//! // Two cells of 4x4 pixels: a wall, and white floor to its right.
//! let mut pixels = [255; 8 * 4 * 4];
//! let mut canvas = Canvas::new(&mut pixels, 8, 4, 8 * 4)?;
//! let shadows = Shadows::new((4, 4), 2, Dim { first: 0.5, last: 0.25 }, Light::TopLeft)?;
//! shadows.draw_view(&mut canvas, (0, 0), (2, 1), |x, _| x == 0);
//!
//! let reds: Vec<u8> = pixels[3 * 8 * 4..].iter().copied().step_by(4).collect();
//! assert_eq!(reds, [255, 255, 255, 255, 128, 191, 255, 255]);
//! # Ok::<(), beamsmith_shade::Error>(())
//! ```

#![no_std]

mod canvas;
mod darken;
mod error;
mod mask;
mod shadows;
mod strip;
mod view;

pub use canvas::Canvas;
pub use error::Error;
pub use mask::{Light, Mask};
pub use shadows::Shadows;
pub use strip::{Dim, Strip};
