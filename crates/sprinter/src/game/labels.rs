//! The places at which a running game can be watched.

pub use beamsmith_game_api::landmarks::{DRAWING_ENDS, PICTURE_SHOWN, WAIT_BEGINS, WAIT_ENDS};
use beamsmith_z80::Label;

/// Where the renderer starts on a picture.
pub const DRAWING_BEGINS: Label = Label::named("drawing_begins");
