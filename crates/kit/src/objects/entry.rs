//! The labels through which the objects and the rest of the kit meet.
//!
//! Unless its line says otherwise, a routine here takes nothing in registers, may change all of them, and is
//! called with the map paged in.

use beamsmith_z80::{Label, Value};

/// Sends every object back to its start, and wakes those near the camera. The game's bank is paged in.
pub const RESET_OBJECTS: Label = Label::named("kit_reset_objects");
/// Notes where the hero and the camera are, wakes what has come into view and puts to sleep what has left.
pub const FOLLOW_CAMERA: Label = Label::named("kit_follow_camera");
/// Draws every object that is awake, and moves it for the next picture.
pub const RUN_OBJECTS: Label = Label::named("kit_run_objects");
/// Draws every object that is awake, and moves none. Only a game whose `can_stop` is set has it.
pub const DRAW_OBJECTS: Label = Label::named("kit_draw_objects");
/// Takes a press of the button for talking, if an actor is there to talk to. It comes between reading the
/// controls and moving the hero, with any bank paged in, and changes only AF and HL.
pub const TALK: Label = Label::named("kit_talk");
/// Fires the hero's gun, if fire is held and the gun is ready.
pub const SHOOT: Label = Label::named("kit_shoot");
/// Fills [`PLATFORM`] with where the platform in slot A will be drawn next. It leaves `rise` alone.
pub const FIND_PLATFORM: Label = Label::named("kit_find_platform");
/// A platform's deck, in five bytes: its `slot`, the low bytes of the map pixel at its `left`, its `width`, the
/// low byte of its `top`, and its `rise` since the last picture.
pub const PLATFORM: Label = Label::named("kit_platform");
/// In each level, what the objects keep of it. The first word of the level's data must be this address.
pub const LEVEL_OBJECTS: Label = Label::named("kit_level_objects");

pub(super) const FIRST_RECORD: Label = Label::named("kit_object_records");

/// In each level, the record of its `object`th.
pub fn object_record(object: usize) -> Value {
    FIRST_RECORD + object * usize::from(super::records::RECORD_BYTES)
}

/// Defined by the rules: the hero's feet touch an enemy's top. A is 1 if that is a stomp, and otherwise 0.
pub const STOMP: Label = Label::named("kit_stomp");
/// Defined by the rules: the hero's feet are near the deck in [`PLATFORM`].
pub const MEET_PLATFORM: Label = Label::named("kit_meet_platform");
/// Defined by the rules: the hero is at the sign whose text is at HL.
pub const TOUCH_SIGN: Label = Label::named("kit_touch_sign");
/// Defined by the rules: the hero is at the switch whose job is at HL. A is 1 if it is thrown, and otherwise 0.
pub const TOUCH_SWITCH: Label = Label::named("kit_touch_switch");

/// Defined by the rules, in each level: the data of the sign, switch or door that is its `object`th.
pub fn trigger_data(object: usize) -> Label {
    Label::global(format!("kit_trigger_{object}"))
}
