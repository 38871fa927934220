//! How much health a hit takes. In a game where that is always one, none of this makes any code.

use beamsmith_z80::prelude::*;

use super::slots::{HEALTH, OPCODE, point_at};
use crate::asm::when;
use crate::setup::Setup;

/// A byte: what the hit that is being dealt takes.
const DAMAGE: Label = Label::named("kit_damage");
const _: () = assert!(HEALTH.byte == OPCODE.byte);

fn varies(setup: Setup) -> bool {
    let powers = &setup.hero.powers;
    let of_guns = powers.guns.iter().map(|gun| gun.damage);
    of_guns.chain(powers.blade.iter().map(|blade| blade.damage)).any(|damage| damage != 1)
}

pub fn variable() -> Code {
    code! { label DAMAGE; db 0; }
}

/// Sets that of the next hit. Changes A, and no flag.
pub fn set(setup: Setup, damage: u8) -> Code {
    when(varies(setup), code! { ld A, damage; ld [DAMAGE], A; })
}

/// Gives it to the shot in slot L, which keeps it as its health. Changes AF.
pub fn load_shot(setup: Setup, damage: u8) -> Code {
    when(varies(setup), code! { push HL; append point_at(HEALTH); ld [HL], damage; pop HL; })
}

/// Sets that of the next hit from the shot whose slot starts at HL. Changes A and H.
pub fn set_from_shot(setup: Setup) -> Code {
    when(varies(setup), code! { ld H, HEALTH.page(); ld A, [HL]; ld [DAMAGE], A; })
}

/// Puts it in A.
pub fn get(setup: Setup) -> Code {
    if varies(setup) {
        code! { ld A, [DAMAGE]; }
    } else {
        code! { ld A, 1; }
    }
}

/// Takes it from the health at HL, and sets Z if none is left. Changes A.
pub fn take(setup: Setup) -> Code {
    locals!(has_enough);
    if !varies(setup) {
        return code! { dec [HL]; };
    }
    code! {
        ld A, [DAMAGE]; cp [HL]; jr C, has_enough;
        ld A, [HL];                                   // It takes no more than there is.
        label has_enough;
        neg; add A, [HL]; ld [HL], A;
    }
}
