//! The places at which a running game can be watched.

pub use beamsmith_game_api::landmarks::{WAIT_BEGINS, WAIT_ENDS};
use beamsmith_z80::Label;

/// Where the renderer starts on a picture.
pub const DRAWING_BEGINS: Label = Label::named("drawing_begins");
/// Where it has finished one.
pub const DRAWING_ENDS: Label = Label::named("drawing_ends");
/// Where the screens are switched.
pub const PICTURE_SHOWN: Label = Label::named("picture_shown");
