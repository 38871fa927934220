//! Calling own code from the kit, and putting back what it changes under the kit's feet.

use beamsmith_z80::prelude::*;

use super::routines::JUMP_BYTES;
use crate::entry::{ENTER_LEVEL, GAME_ORIGIN, PLAY_SCENE, TEXT_COLOURS};

/// A byte with a bit for each thing that the running hook has changed.
const CHANGED: Label = Label::named("changed_by_hook");
const COLOURS_BIT: u8 = 0;
const LEVEL_BIT: u8 = 1;

/// One of the kit's events that own code handles.
#[derive(Clone, Copy, Debug)]
pub struct Hook {
    /// What the kit calls.
    pub label: Label,
    /// How many of the column, the row and the `touch` property it is given.
    pub arguments: usize,
}

/// What own code needs of the kit.
#[derive(Clone, Copy, Debug)]
pub struct KitLinks {
    /// The hook that the kit calls once, before its title.
    pub on_boot: Label,
    /// Its variables.
    pub variables: Label,
    /// The byte that numbers its level.
    pub level: Label,
    /// The routine that sets its colours of text.
    pub colours: Label,
}

impl KitLinks {
    /// Each hook's way into the binary, and out again.
    pub(super) fn ways_in(&self, hooks: &[Hook]) -> Code {
        let [call_hook, put_back, jump] = ["call_hook", "put_back", "jump"].map(Label::local);
        let mut code = Code::new();
        z80! { code; label self.on_boot; call GAME_ORIGIN; xor A; ld [self.level], A; jp put_back; }
        for (jump, hook) in (1..).zip(hooks) {
            z80! { code; label hook.label; ld HL, GAME_ORIGIN + jump * JUMP_BYTES; jp call_hook; }
        }
        z80! { code;
            comment "Column, row and touch go on the stack too, for C.";
            label call_hook; ld B, 0; ld A, C; push BC; ld C, D; push BC; ld C, E; push BC; ld C, A;
            call jump; pop BC; pop BC; pop BC;
            label put_back; ld HL, CHANGED; ld A, [HL]; or A; ret Z; ld [HL], 0;
            bit LEVEL_BIT, A; ld A, [self.level]; call NZ, ENTER_LEVEL; jp self.colours;
            label jump; jp [HL];
            label CHANGED; db 0;
        }
        code
    }
}

/// The way to a routine from a hook. If what it does must be undone, `code` gets one that notes the call.
pub(super) fn noted(routine: Label, code: &mut Code) -> Label {
    let bit = match routine {
        _ if routine == TEXT_COLOURS => COLOURS_BIT,
        _ if routine == ENTER_LEVEL || routine == PLAY_SCENE => LEVEL_BIT,
        _ => return routine,
    };
    let entry = code.here("note_change");
    z80! { code; ld HL, CHANGED; set bit, [HL]; jp routine; }
    entry
}
