//! The kit's variables and routines that other code may use. None of them is ever paged out.

pub use beamsmith_game_api::landmarks::{CURRENT_LEVEL, CUT, GAME_STATE};
use beamsmith_kit_rules::State;
use beamsmith_kit_rules::mechanics::Moves;
pub use beamsmith_kit_rules::{GameState, HeroState, Member, grid};
use beamsmith_z80::Label;

/// The variables that users' code may rely on. Each has the label of its name.
pub const VARIABLES: &[Member] = State::MEMBERS.split_at(State::PUBLIC).0;

macro_rules! labels {
    ($owner:ident: $($constant:ident $field:ident,)*) => {$(
        #[doc = concat!("The label of [`", stringify!($owner), "::", stringify!($field), "`].")]
        pub const $constant: Label = {
            _ = std::mem::offset_of!($owner, $field);
            Label::named(stringify!($field))
        };
    )*};
}

labels! { State:
    HERO_X hero_x,
    HERO_Y hero_y,
    HERO_VY hero_vy,
    HERO_STATE hero_state,
    HERO_FACING hero_facing,
    HERO_HEALTH hero_health,
    HERO_SAFE hero_safe,
    LIVES lives,
    SCORE score,
    PICKUPS_LEFT pickups_left,
    KEYS_HELD keys_held,
    CAMERA_X kit_camera_x,
    CAMERA_Y kit_camera_y,
    CONTROLS_HELD controls_held,
    CONTROLS_PRESSED controls_pressed,
    CAMERA_HOLDS camera_holds,
    TOUCHED_TILE touched_tile,
    TOUCHED_VALUE touched_value,
    DOOR_TOUCHED door_touched,
}

labels! { Moves:
    HERO_POWERS hero_powers,
    HERO_WEAPON hero_weapon,
    HERO_STOOP hero_stoop,
    BLADE_IS_KEEN blade_is_keen,
    BLADE_HAS_STRUCK blade_has_struck,
    BLADE_UNITS blade_units,
    HAS_SHOT_CELL has_shot_cell,
    SHOT_CELL shot_cell,
}

/// Where [`VARIABLES`] start.
pub const KIT_STATE: Label = Label::named("kit_state");
/// A bit for each thing that the levels remember, with those that a password keeps first. It lies in the game's bank.
pub const MEMORY: Label = Label::named("kit_memory");
/// Adds DE to the score. Changes AF and HL.
pub const ADD_SCORE: Label = Label::named("add_score");
/// Takes one hit from the hero's health, unless the hero is safe. Changes AF.
pub const HURT_HERO: Label = Label::named("hurt_hero");
/// Has the status bar catch up with the variables over the next few pictures. Changes AF and HL.
pub const REFRESH_STATUS: Label = Label::named("refresh_status");
/// Changes the cell in column E of row D as a switch would, and leaves 1 in A if it did. It lies in the game's bank,
/// and may change any register.
pub const OPEN_GATE: Label = Label::named("kit_open_gate");
/// Brings [`MEMORY`] up to date with the level in play. It lies in the game's bank, and may change any register.
pub const NOTE_ROOM: Label = Label::named("kit_note_room");
/// Prints the title's text. In a game that uses it, that text makes way for a menu. It lies in the game's bank, and
/// may change any register.
pub const PRINT_TITLE: Label = Label::named("kit_print_title");
/// Goes back to the game's own colours of text. It lies in the game's bank, and may change any register.
pub const USUAL_COLOURS: Label = Label::named("kit_usual_colours");
/// Shows one picture in which nothing moves, at the camera, and reads the controls. Call it between pictures:
/// not from the hook of an event that comes while the hero or the objects move. Changes AF and HL.
pub const HOLD_PICTURE: Label = Label::named("kit_hold_picture");
/// Puts back the status bar, and blanks the signs' lines, after other code has written there. It lies in the
/// game's bank, and needs a game that calls [`HOLD_PICTURE`]. Changes AF and HL.
pub const RESTORE_TEXT: Label = Label::named("kit_restore_text");

/// The [settings](beamsmith_kit_rules::Settings) that other code can change in play.
pub const TUNABLE: [&str; 12] = [
    "speed",
    "diagonal_speed",
    "jump_speed",
    "gravity",
    "fall_speed",
    "climb_speed",
    "edge_time",
    "early_jump_time",
    "jump_with",
    "health",
    "safe_time",
    "has_gun",
];

/// The label of one of [`TUNABLE`]. Using it makes that setting a variable, which the title restores.
pub fn setting(name: &str) -> Label {
    Label::global(format!("kit_setting_{name}"))
}
