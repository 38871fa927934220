//! Signs, switches and doors: areas that the hero sets off by being in them.
//!
//! A trigger's position is the least of a hero who touches it. The second page of its slot has how many
//! units that lasts, down and across, where the fractions would be, and then the address of its data.

use beamsmith_z80::prelude::*;

use super::context::{Context, call_rules};
use super::entry::{TOUCH_SIGN, TOUCH_SWITCH};
use super::slots::{FRACTION, HEALTH, STOP_SLOT, coordinate, point_at};
use super::view::load_hero;
use crate::stage::Axis;
use crate::state::DOOR_TOUCHED;

pub const SIGN: Label = Label::named("kit_sign");
pub const SWITCH: Label = Label::named("kit_switch");
pub const DOOR: Label = Label::named("kit_door");
/// Where the second page has that address.
pub const DATA_BYTE: u8 = FRACTION.byte + 1;

/// Returns unless the hero is in the area, and otherwise puts the trigger's address in DE.
fn when_touched() -> Code {
    let is_within = |axis| code! { append load_hero(axis); sub coordinate(axis); cp [HL]; ret NC; };
    code! {
        ld H, FRACTION.page(); append is_within(Axis::X);
        dec L; append is_within(Axis::Y);
        inc L; inc L; ld E, [HL]; inc L; ld D, [HL];
    }
}

pub fn routines(context: &Context) -> [Code; 3] {
    locals!(nothing, is_done, is_thrown, is_noted);
    let sign = code! {
        append context.slot_routine(SIGN, nothing);
        append when_touched();
        ex DE, HL; append call_rules(TOUCH_SIGN);
        label nothing; ret;
    };
    let switch = code! {
        append context.slot_routine(SWITCH, is_done);
        append when_touched();
        push HL; ex DE, HL; append call_rules(TOUCH_SWITCH); pop HL;
        or A; jr NZ, is_thrown;
        label is_done; ret;
        label is_thrown;
        append point_at(HEALTH); ld [HL], 0;          // So that it never wakes again.
        jp STOP_SLOT;
    };
    let door = code! {
        append context.slot_routine(DOOR, is_noted);
        append when_touched();
        ld [DOOR_TOUCHED], DE;
        label is_noted; ret;
    };
    [sign, switch, door]
}
