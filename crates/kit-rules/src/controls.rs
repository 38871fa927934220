//! The bits of the controls, in the order of a Kempston joystick. The first four also name directions.

#![allow(missing_docs, reason = "the names say it")]

pub const RIGHT: u8 = 1;
pub const LEFT: u8 = 2;
pub const DOWN: u8 = 4;
pub const UP: u8 = 8;
pub const FIRE: u8 = 16;
pub const PAUSE: u8 = 32;
pub const FIRE2: u8 = 64;

pub const SIDEWAYS: u8 = RIGHT | LEFT;
pub const UPRIGHT: u8 = DOWN | UP;

/// Which of two opposite controls is held. Both together count as neither.
#[inline(always)]
pub(crate) fn one_of(pair: u8, held: u8) -> u8 {
    if held & pair == pair { 0 } else { held & pair }
}
