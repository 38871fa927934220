//! The keys as the story takes them: any key at all, and the letters of a name.

use beamsmith_pop_rules::control::{Key, Request};

use super::{
    controls::{AT_CTRLS, AT_SHIFTS, HALF_ROWS, zx},
    protocol::MATRIX_KEYS,
    system::{Keyboard, PRESSED},
};

/// What each AT key types, by its make code from [`FIRST_TYPING_CODE`] on. A `~` is none.
const AT_CHARACTERS: &[u8] = b"q1~~~zsaw2~~cxde43~~ vftr5~~nbhgy6~~~mju78~~,kio09~~./l;p-~~~'~[=~~~~~]~\\";
const FIRST_TYPING_CODE: u8 = 0x15;
/// Pairs of what a key other than a letter types alone, and with Shift.
const SHIFTED: &[u8] = b"1!2@3#4$5%6^7&8*9(0)-_=+[{]};:'\",<.>/?\\|";

/// Takes one key that has gone down.
#[inline(never)]
pub fn read() -> Key {
    let (at_key, is_at_in_use) = take_press(Keyboard::AT, u8::MAX);
    let (matrix_key, _) = take_press(Keyboard::MATRIX, MATRIX_KEYS as u8 - 1);
    // The board copies the AT keyboard onto the matrix.
    match (at_key, matrix_key) {
        (Some(index), _) => from_at(index),
        (_, Some(index)) if !is_at_in_use => from_matrix(index),
        (_, Some(_)) => Key::Ignored,
        _ => Key::None,
    }
}

/// The last key up to `last` that has gone down, and whether any key is or has been down.
#[inline(never)]
fn take_press(keyboard: Keyboard, last: u8) -> (Option<u8>, bool) {
    let (mut index, mut is_in_use) = (last, false);
    loop {
        if keyboard.has_been_down(index) {
            is_in_use = true;
            if keyboard.take(index) & PRESSED != 0 {
                return (Some(index), true);
            }
        }
        let Some(next) = index.checked_sub(1) else { return (None, is_in_use) };
        index = next;
    }
}

#[inline(never)]
fn from_at(index: u8) -> Key {
    let is_down = |keys: [u8; 2]| Keyboard::AT.has_been_down(keys[0]) || Keyboard::AT.has_been_down(keys[1]);
    match index {
        0x01 => Key::Asks(Request::Load), // F9
        0x5A | 0xDA => Key::Enter,
        0x66 | 0xF1 => Key::Erase, // Backspace, Delete
        0x76 => Key::Clear,        // Esc
        0x11 | 0x91 | 0x14 | 0x94 | 0x58 | 0x77 | 0x7E => Key::Ignored, // Alt, Ctrl and the locks
        _ => match AT_CHARACTERS.get(usize::from(index.wrapping_sub(FIRST_TYPING_CODE))) {
            None | Some(b'~') => Key::Other,
            Some(&character) => typed(character, is_down(AT_SHIFTS), is_down(AT_CTRLS)),
        },
    }
}

#[inline(never)]
fn from_matrix(index: u8) -> Key {
    let is_down = |key: u8| Keyboard::MATRIX.has_been_down(key);
    let (caps, symbol) = (is_down(const { zx('^') }), is_down(const { zx('$') }));
    match HALF_ROWS.get(usize::from(index)) {
        None | Some(b'^') => Key::Other,
        Some(b'$') => Key::Ignored,
        Some(b'\n') => Key::Enter,
        Some(b'0') if caps => Key::Erase,
        Some(b' ') if caps => Key::Clear,
        Some(name) => typed(name.to_ascii_lowercase(), caps, symbol),
    }
}

#[inline(never)]
fn typed(character: u8, shift: bool, ctrl: bool) -> Key {
    match character {
        b'q' if ctrl => Key::Asks(Request::Quit),
        b'r' if ctrl => Key::Asks(Request::Titles),
        b's' if ctrl => Key::Asks(Request::Mute),
        b'9' if ctrl => Key::Asks(Request::Load),
        _ if ctrl => Key::Other,
        _ if shift => {
            let pair = SHIFTED.as_chunks::<2>().0.iter().find(|pair| pair[0] == character);
            Key::Typed(pair.map_or(character.to_ascii_uppercase(), |pair| pair[1]))
        }
        _ => Key::Typed(character),
    }
}
