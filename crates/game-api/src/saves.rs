//! The labels through which a script keeps bytes from one session to the next, on a machine that has files.
//!
//! The routines may change any register. A game that uses neither has none of this.

use beamsmith_z80::Label;

/// Saves the first A of [`SAVED_BYTES`]. Sets carry if that fails, and then the old save is as it was.
pub const SAVE_BYTES: Label = Label::named("save_bytes");
/// Reads the save into [`SAVED_BYTES`]. Sets carry unless it is whole, and has A bytes.
pub const LOAD_BYTES: Label = Label::named("load_bytes");
/// Room for [`MOST_SAVED`] bytes.
pub const SAVED_BYTES: Label = Label::named("saved_bytes");
/// The most bytes in a save.
pub const MOST_SAVED: usize = 255;
/// How a save's file name ends.
pub const SAVE_EXTENSION: &str = "SAV";
