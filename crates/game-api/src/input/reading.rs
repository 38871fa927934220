//! The code that reads the controls. It gathers the first player's in C, and the second's in B.

use beamsmith_z80::prelude::*;

use super::keys::Binding;
use super::*;
use crate::{Home, Module};

const KEYBOARD_PORT: u8 = 0xFE;
const JOYSTICK_PORT: u8 = 0x1F;
/// The Sprinter turns a read of the usual port into one of this, but not in code that runs from fast RAM.
const SPRINTER_JOYSTICK_PORT: u8 = 0x07;
const FIVE_SWITCHES: u8 = 0x1F;

/// The module that defines [`READ_INPUT`] and the rest, for keys that are [complete](KeyMap::complete).
pub fn module(keys: &KeyMap, needs: Needs) -> Module {
    let (mut code, mut after, read) = (Code::new(), Code::new(), Label::local("read_controls"));
    z80! { code; label SECOND_INPUT; }
    if keys.has_second_player {
        z80! { code;
            ld A, [SECOND_CONTROLS];
            ret;
            label SECOND_CONTROLS; db 0, 0;

            label READ_INPUT;
            call read;
            ld A, [SECOND_CONTROLS]; cpl; and B; ld [SECOND_CONTROLS + 1], A;
            ld A, B; ld [SECOND_CONTROLS], A;
            ld A, C;
            ret;
            label read;
        }
    } else {
        z80! { code; xor A; ret; label READ_INPUT; }
    }
    match needs.joysticks {
        Joysticks::Sprinter => z80! { code; in_ A, [SPRINTER_JOYSTICK_PORT]; and FIVE_SWITCHES; ld C, A; },
        Joysticks::Spectrum => kempston(&mut code, &mut after),
    }
    code.extend(keys.has_second_player.then_some(instr!(ld B, 0)));
    code.append(if needs.can_change { changing_keys(keys) } else { fixed_keys(keys) });
    z80! { code; append after; }
    Module::new("input", Home::Always, code)
}

fn press(Binding { player, control, .. }: Binding) -> Instr {
    let register = [Reg8::C, Reg8::B][player];
    instr!(set control.bit(), register)
}

/// Reads only the keys that do something, and returns C in A.
fn fixed_keys(keys: &KeyMap) -> Code {
    let is_in_play = |&row: &u8| {
        (1..5)
            .contains(&keys.in_row(row).values().filter(|binding| binding.control != Control::Pause).count())
    };
    let (in_play, others): (Vec<u8>, _) =
        (0..8).filter(|&row| !keys.in_row(row).is_empty()).partition(is_in_play);
    let read = |code: &mut Code, row: u8| {
        z80! { code; ld A, !(1u8 << row); in_ A, [KEYBOARD_PORT]; }
        let mut shifted = 0;
        for (bit, binding) in keys.in_row(row) {
            let is_up = Label::local("is_up");
            code.extend(vec![instr!(rra); usize::from(bit + 1 - shifted)]);
            z80! { code; jr C, is_up; emit press(binding); label is_up; }
            shifted = bit + 1;
        }
    };
    let mut code = Code::new();
    in_play.iter().for_each(|&row| read(&mut code, row));
    if !others.is_empty() {
        let rows: u8 = others.iter().map(|row| 1 << row).sum();
        z80! { code;
            comment "One read finds out whether the rows of the pause key and the Sinclair joysticks are idle.";
            ld A, !rows; in_ A, [KEYBOARD_PORT]; cpl; and FIVE_SWITCHES; ld A, C; ret Z;
        }
        others.iter().for_each(|&row| read(&mut code, row));
    }
    z80! { code; ld A, C; ret; }
    code
}

/// Reads every key, and returns C in A. What a key does is the last byte of an instruction, which a game can change.
fn changing_keys(keys: &KeyMap) -> Code {
    let (mut code, mut rows, first) = (Code::new(), Code::new(), Label::local("first_key"));
    rows.label(first);
    for row in 0..8 {
        let (bindings, this_row) = (keys.in_row(row), rows.here("keys_of_row"));
        z80! { code;
            ld A, !(1u8 << row); in_ A, [KEYBOARD_PORT];
            cpl; and FIVE_SWITCHES; call NZ, this_row;
        }
        for bit in 0..5 {
            let is_up = Label::local("is_up");
            z80! { rows;
                srl A; jr NC, is_up;
                emit bindings.get(&bit).map_or(instr!(res 7, C), |&binding| press(binding));
                label is_up; ret Z;                         // The row has no other key down.
            }
        }
    }
    let chief = |player: usize, bit: usize| keys.keys(player, *Control::ALL.get(bit)?).next();
    z80! { code;
        ld A, C;
        ret;
        append rows; equ KEY_BINDINGS, first + 5;
        label CHIEF_KEYS; bytes (0..16).map(|place| chief(place / 8, place % 8).unwrap_or(u8::MAX)).collect::<Vec<_>>();
        append key_down();
    }
    code
}

/// [`KEY_DOWN`]. Changes BC and DE.
fn key_down() -> Code {
    let (mut code, [row, key, is_down]) =
        (Code::new(), ["next_row", "next_key", "is_down"].map(Label::local));
    z80! { code;
        label KEY_DOWN;
        ld DE, 0xFE00;                                      // The first row's address, and its first key.
        label row;
        ld A, D; in_ A, [KEYBOARD_PORT]; ld B, 5;
        label key;
        rra; jr NC, is_down;
        inc E; djnz key;
        rlc D; jr C, row;
        ld E, u8::MAX;
        label is_down;
        ld A, E;
        ret;
    }
    code
}

/// Reads the joystick into C. The first call finds out whether there is one.
///
/// Without an interface the port floats: it gives bytes of the screen, and 0xFF in between. No joystick
/// can point all four ways, so one such reading in a few scan lines' worth shuts the port out for good.
fn kempston(code: &mut Code, after: &mut Code) {
    const READINGS: u8 = 32;
    let [first_call, read, mask, detect, again, decided] =
        ["first_call", "read", "mask", "find_kempston", "again", "decided"].map(Label::local);
    z80! { code;
        label first_call; jp detect;
        label read; xor A; in_ A, [JOYSTICK_PORT]; label mask; and FIVE_SWITCHES; ld C, A;
    }
    z80! { after;
        label detect; ld B, READINGS;
        label again; xor A; in_ A, [JOYSTICK_PORT]; cpl; and 0x0F; jr Z, decided; djnz again;
        ld A, FIVE_SWITCHES;
        label decided; ld [mask + 1], A;
        push HL; ld HL, read; ld [first_call + 1], HL; ex [SP], HL; ret;
    }
}
