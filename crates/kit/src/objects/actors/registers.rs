//! Reaching the current actor's [record](crate::actor).
//!
//! An actor's slot has the record's address where others have their position, so its routine starts with that
//! in BC. What it does in every picture walks through the record with HL. All that is rarer has the record in IY.

use beamsmith_z80::prelude::*;

/// A word: the record of the actor whose slot is running.
pub const ACTOR: Label = Label::named("kit_actor");

/// Puts a word of the record at IY in a pair of registers.
pub fn load(pair: Pair, field: u8) -> Code {
    code! { ld pair.low(), [IY + field]; ld pair.high(), [IY + field + 1]; }
}

/// Puts a pair of registers in a word of the record at IY.
pub fn store(field: u8, pair: Pair) -> Code {
    code! { ld [IY + field], pair.low(); ld [IY + field + 1], pair.high(); }
}

/// Adds A to HL. Changes AF.
pub fn add_a_to_hl() -> Code {
    code! { add A, L; ld L, A; adc A, H; sub L; ld H, A; }
}

/// Negates HL. Changes AF.
pub fn negate_hl() -> Code {
    code! { xor A; sub L; ld L, A; sbc A, A; sub H; ld H, A; }
}

pub fn variable() -> Code {
    code! { label ACTOR; dw 0; }
}
