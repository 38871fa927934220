//! Pure transforms of art.
//!
//! An [`Effect`] makes one picture from another. [`quantise`] finds one [`Palette`] for a set of
//! pictures and gives them back as [`IndexedFrame`]s, with the [`Errors`] that this cost, and
//! [`preview`] shows those errors. Nothing here reads a file, and equal input gives equal output.
//!
//! ```
//! use beamsmith_art::{Colour, Picture};
//! use beamsmith_bake::{Effect, Options, Slot, quantise};
//!
//! let bar = Picture::from_fn(3, 1, |_, _| [255, 0, 0, 255]);
//! let shadow = Effect::XorShadow { background: Colour::BLACK }.apply(&bar);
//! let baked = quantise(&[shadow], &Options { slot: Slot::new(0xA0)?, ..Options::default() })?;
//! assert_eq!(baked.palette.colours(), [Colour::BLACK, Colour::new(255, 0, 0)]);
//! assert_eq!(baked.frames[0].bytes, [0xA1, 0xA0, 0xA0, 0xA1]);
//! assert_eq!(baked.errors.changed, 0);
//! # Ok::<(), beamsmith_bake::PaletteError>(())
//! ```

mod effect;
mod indexed;
mod palette;
mod preview;
mod quantise;
pub mod shadows;

pub use effect::Effect;
pub use indexed::{IndexedFrame, solid_colour};
pub use palette::{NO_PIXEL, Palette, PaletteError, Slot};
pub use preview::{PreviewTooLarge, preview};
pub use quantise::{Errors, Options, Quantised, Strategy, quantise, reduce};
