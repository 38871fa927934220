//! The labels by which a running game is followed from outside. Generators define them, and the player
//! and the verifier watch for them, so that neither needs to know the other.

use beamsmith_z80::Label;

/// On a Spectrum, where the loader jumps.
pub const START: Label = Label::named("start");
/// The interrupt handler's first instruction. On a Sprinter it is one byte long.
pub const INTERRUPT: Label = Label::named("interrupt");
/// On a Spectrum, its call of the sound player, if the game has one.
pub const SOUND_BEGINS: Label = Label::named("sound_begins");
/// The instruction after that call.
pub const SOUND_ENDS: Label = Label::named("sound_ends");
/// Its last instruction.
pub const BACK_TO_GAME: Label = Label::named("back_to_game");
/// On a Spectrum, where the renderer takes the picture on offer.
pub const TAKEN: Label = Label::named("take_picture");
/// On a Spectrum, where a picture is offered with a filter for which its level is promised no time.
pub const PASSING_FILTER: Label = Label::named("offer_passing_filter");

/// On a Sprinter, where game code starts to wait for the screens to be switched.
pub const WAIT_BEGINS: Label = Label::named("wait_until_shown");
/// Where it goes on.
pub const WAIT_ENDS: Label = Label::named("wait_ends");
/// Where it has drawn a picture.
pub const DRAWING_ENDS: Label = Label::named("drawing_ends");
/// Where the screens are switched.
pub const PICTURE_SHOWN: Label = Label::named("picture_shown");
/// On a Sprinter, each bank's physical page, at an address that is a multiple of 256.
pub const PAGE_TABLE: Label = Label::named("page_table");

/// In a game whose script does without the kit, a byte: the level, from 0.
pub const SCRIPT_LEVEL: Label = Label::named("script_level");
/// A byte, in a script without the kit: not zero from its `finish_game` until it enters a level.
pub const SCRIPT_IS_FINISHED: Label = Label::named("script_is_finished");

/// In a game made with the kit, a byte: the level, from 0.
pub const CURRENT_LEVEL: Label = Label::named("current_level");
/// In such a game, a byte: what it is doing.
pub const GAME_STATE: Label = Label::named("game_state");
/// [`GAME_STATE`] at the title.
pub const AT_TITLE: u8 = 0;
/// [`GAME_STATE`] at the ending.
pub const AT_ENDING: u8 = 6;
/// Does nothing. The kit and scripts call it when play starts or stops, so that a verifier knows why a picture is late.
pub const CUT: Label = Label::named("kit_cut");
/// So many pictures after a cut or a level's start share their time with setting it up, and are never late.
pub const SETTLING_PICTURES: usize = 2;
