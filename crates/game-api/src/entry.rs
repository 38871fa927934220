//! The labels through which game code and a target's runtime meet.
//!
//! A routine may change AF, BC, DE and HL. It keeps IX, IY, the alternate registers and, unless paging is
//! its job, what is paged in. Game code may be interrupted anywhere, and must leave interrupts on.
//!
//! Each picture is [`START_PICTURE`], any sprites, then [`SHOW_PICTURE`]. Changes to tiles and text take
//! effect with the next picture shown.
//!
//! With a panel, the routines of text write on that, and while a still is up they write on the still. There
//! text may appear at once, a cell that has not been written shows the picture, and hiding a line erases it.

use beamsmith_z80::Label;

/// Defined by game code: where it starts, with the game's bank paged in and level 0 entered.
pub const GAME_MAIN: Label = Label::named("game_main");
/// Defined by the sound player, if there is one. The runtime calls it once a frame.
pub const SOUND_TICK: Label = Label::named("sound_tick");

/// Blanks the screen, hides all text and unpacks level A afresh. A number past the last level is ignored.
pub const ENTER_LEVEL: Label = Label::named("enter_level");
/// Begins a picture whose top left is map pixel (DE, HL). Both are signed, and are held inside the map.
pub const START_PICTURE: Label = Label::named("start_picture");
/// Draws frame L of sprite H with its top left at screen pixel (DE, BC), over those drawn before it.
///
/// [`MIRRORED`] added to L mirrors it, if the sprite allows that. A sprite is left out if it does not
/// exist, is not in this level or is past its limit. One wholly off screen does not count toward the limit.
pub const DRAW_SPRITE: Label = Label::named("draw_sprite");
/// [`DRAW_SPRITE`] without the checks: HL is the [`Game::handle`](crate::Game::handle) of a pose in this level.
///
/// The Spectrum reads only E and C, as signed bytes.
pub const DRAW_FRAME: Label = Label::named("draw_frame");
/// [`DRAW_FRAME`] for a thing in the map, where positions are bytes: DE is the handle, and B and C are the low
/// bytes of the map pixel at its top left.
pub const DRAW_OBJECT: Label = Label::named("draw_object");
/// Launches a shot of colour A from the place in the map whose low bytes are (E, D), at speed (C, B) in eighths.
///
/// This and the next two count in [`speck_unit`](crate::Display::speck_unit)s.
/// It moves before each picture is drawn, until it leaves the screen or its slot is taken again.
pub const LAUNCH_SHOT: Label = Label::named("launch_shot");
/// The same for a particle of colour H, which lasts at most L pictures.
pub const LAUNCH_PARTICLE: Label = Label::named("launch_particle");
/// Sets the box that shots can hit: C by B, from the place whose low bytes are (E, D).
pub const AIM_SHOTS: Label = Label::named("aim_shots");
/// A is 1 if a shot has been in the box since the last call. A picture's hit is known once the next is shown.
pub const SHOTS_HIT: Label = Label::named("shots_hit");
/// Has shots stand still in later pictures, or if A is 0 fly on. Particles always fly. Changes only AF and BC.
pub const HOLD_SHOTS: Label = Label::named("hold_shots");
/// Ends every shot and particle that has been launched, and forgets any hit.
pub const END_SHOTS: Label = Label::named("end_shots");
/// Hands the picture over, and waits until the renderer has taken it.
///
/// Without a [`START_PICTURE`] before it, it shows the last camera's view and no sprites.
pub const SHOW_PICTURE: Label = Label::named("show_picture");
/// Waits until the picture last handed over is drawn, and keeps it back until the next [`SHOW_PICTURE`].
///
/// Returns the address of its top left pixel in HL, for game code to draw on.
pub const OPEN_BUFFER: Label = Label::named("open_buffer");
/// Hides all text, and shows still A until a level is entered or A is [`NO_STILL`]. Any other number is ignored.
///
/// Meanwhile the level stays as it is, and [`SHOW_PICTURE`] only waits for the time of a picture.
pub const SHOW_STILL: Label = Label::named("show_still");
/// Plays the project's scene once.
pub const PLAY_SCENE: Label = Label::named("play_scene");

/// For the cell in column E of row D: its tile's number in HL, and its meaning in A.
///
/// Outside the map they are [`NO_TILE`](crate::NO_TILE) and 0. Inside a map where any kind has an
/// [`action`](crate::TileKind::action), DE is the cell's.
pub const GET_TILE: Label = Label::named("get_tile");
/// Puts tile number HL in column E of row D. Sets carry, and does nothing, if that change was not declared.
pub const CHANGE_TILE: Label = Label::named("change_tile");

/// Sets the colours of later text: ink E and paper D, from 0 to 7. They start as white on black.
pub const TEXT_COLOURS: Label = Label::named("text_colours");
/// Writes the zero-terminated text at HL from column E of line D, cut at the right edge.
///
/// The whole line then covers the picture until it is hidden.
pub const PRINT: Label = Label::named("print");
/// Fills text line A with spaces, and shows it.
pub const CLEAR_LINE: Label = Label::named("clear_line");
/// Hides text line A, or every line if A is [`ALL_LINES`]. A hidden line keeps its text.
pub const HIDE_LINE: Label = Label::named("hide_line");

/// Shows later pictures under tint A, or with any other number, such as [`NO_TINT`], under none.
///
/// Entering a level ends this and the next three [effects](crate::effects), and takes up the level's own tint.
pub const SET_TINT: Label = Label::named("set_tint");
/// Fades the view to colour E, from 0 to 7, over the next A pictures. It then stays that colour.
pub const FADE_OUT: Label = Label::named("fade_out");
/// Fades the view in from colour E over the next A pictures. A short one from white is a flash.
pub const FADE_IN: Label = Label::named("fade_in");
/// Shakes the view for the next A pictures, and the harder the more are left.
pub const SHAKE: Label = Label::named("shake");

/// Pages the game's bank in at 0xC000. Like the other paging routines, it changes only AF and BC.
pub const PAGE_GAME: Label = Label::named("page_game");
/// Pages the level's cells in at 0xC000, for reading through [`MAP_ROWS`].
pub const PAGE_MAP: Label = Label::named("page_map");
/// Pages bank A in at 0xC000, where A is a label's `bank()`.
pub const PAGE_BANK: Label = Label::named("page_bank");
/// A byte: what [`PAGE_BANK`] takes to bring back the bank that is paged in now.
pub const PAGED_BANK: Label = Label::named("paged_bank");

/// Two pages: the low bytes, then the high bytes, of the address of each row of cells. A cell is one byte.
pub const MAP_ROWS: Label = Label::named("map_rows");
/// A page that gives a cell's meaning from its byte.
pub const TILE_MEANINGS: Label = Label::named("tile_meanings");
/// Two bytes: the map's last column and its last row.
pub const MAP_LAST: Label = Label::named("map_last");
/// Two words: the camera's greatest x and y.
pub const CAMERA_LIMITS: Label = Label::named("camera_limits");
/// A byte that counts the machine's frames.
pub const FRAME_COUNT: Label = Label::named("frame_count");
/// Where the [`Home::Level`](crate::Home::Level) modules of the current level start, in the game's bank.
pub const LEVEL_DATA: Label = Label::named("level_data");
/// The records that frame handles point to.
pub const FRAME_TABLE: Label = Label::named("frame_table");

/// The distance between the handles of two successive frames, in a level that has all of a sprite's.
pub const FRAME_RECORD: usize = 8;
/// Added to a frame number to mirror it.
pub const MIRRORED: u8 = 128;
/// Takes a tint away.
pub const NO_TINT: u8 = 255;
/// Takes a still away.
pub const NO_STILL: u8 = 255;
/// Stands for every line of text.
pub const ALL_LINES: u8 = 255;
/// Where the game's bank is paged in, and where the user's own code starts.
pub const GAME_ORIGIN: u16 = 0xC000;
