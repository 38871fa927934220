//! The routines that game code calls. They leave a request for the next tick, in one write, so they
//! need neither the player's bank nor interrupts off.

use beamsmith_game_api::entry::ENTER_LEVEL;
use beamsmith_z80::prelude::*;

use crate::{
    BLANK_FOR_TUNE, Machine, PLAY_EFFECT, PLAY_MUSIC, SILENCE,
    player::{EFFECT_REQUEST, MUSIC_REQUEST, SILENCE_REQUEST},
    store::PREPARE,
};

/// A byte: what [`PLAY_MUSIC`] was last given, so that the kit can let a tune play on from room to room.
const LAST_TUNE: Label = Label::named("last_tune");

/// `tunes` is how many tune numbers there are.
pub(crate) fn music(tunes: Option<usize>, has_store: bool, machine: Machine) -> Code {
    let (mut code, known) = (Code::new(), Label::local("known_tune"));
    code.label(PLAY_MUSIC);
    if let Some(tunes) = tunes {
        z80! { code;
            ld [LAST_TUNE], A;
            inc A; cp tunes + 1; jr C, known; xor A;
            label known; inc A;
        }
        code.extend(has_store.then(|| instr!(call PREPARE)));
        z80! { code; ld [MUSIC_REQUEST], A; }
    }
    let nothing = code.here("nothing");
    z80! { code; ret; }
    code.equ(BLANK_FOR_TUNE, if has_store && machine == Machine::Spectrum { ENTER_LEVEL } else { nothing });
    if tunes.is_some() {
        // Silence is asked for from the start.
        z80! { code; label MUSIC_REQUEST; db SILENCE_REQUEST; }
    }
    z80! { code; label LAST_TUNE; db SILENCE; }
    code
}

/// `effects` holds each effect's request.
pub(crate) fn effect(effects: Option<&[u8]>) -> Code {
    let (mut code, table) = (Code::new(), Label::local("effect_requests"));
    code.label(PLAY_EFFECT);
    if let Some(effects) = effects {
        z80! { code;
            cp effects.len(); ret NC;
            add A, table.low(); ld L, A; adc A, table.high(); sub L; ld H, A; ld A, [HL];
            ld HL, EFFECT_REQUEST; cp [HL]; ret C; note "a more urgent one is waiting";
            ld [HL], A; ret;
            label EFFECT_REQUEST; db 0;
            label table; bytes effects;
        }
    } else {
        z80! { code; ret; }
    }
    code
}
