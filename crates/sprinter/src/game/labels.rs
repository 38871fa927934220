//! The places at which a running game can be watched.

use beamsmith_z80::Label;

/// Where the renderer starts on a picture.
pub const DRAWING_BEGINS: Label = Label::named("drawing_begins");
/// Where it has finished one.
pub const DRAWING_ENDS: Label = Label::named("drawing_ends");
/// Where the screens are switched.
pub const PICTURE_SHOWN: Label = Label::named("picture_shown");
/// Where game code starts to wait for that.
pub const WAIT_BEGINS: Label = Label::named("wait_until_shown");
/// Where it goes on.
pub const WAIT_ENDS: Label = Label::named("wait_ends");
