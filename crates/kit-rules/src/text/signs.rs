//! Signs, which are typed out while the hero is at them, and rubbed out in reverse.
//!
//! A sign is its letters, and then [`END`]. A letter is its line, its column and its code.

use crate::{Address, World};

/// Added to the line of the letter that opens it.
pub const OPENS_LINE: u8 = 0x80;
/// Follows the last letter.
pub const END: u8 = u8::MAX;
const LETTER_BYTES: u16 = 3;
const SIGN_CHORE: u8 = 0x80;

/// The hero is at a sign in this picture.
pub fn touch(world: &mut impl World, letters: Address) {
    world.sign_touched = letters;
    world.chores |= SIGN_CHORE;
}

/// Forgets any sign, and blanks the lines that signs are typed on.
#[inline(always)]
pub(crate) fn reset(world: &mut impl World) {
    if world.settings().sign_lines != 0 {
        (world.sign_touched, world.sign_shown, world.sign_cursor) = (0, 0, 0);
        for line in 0..if world.settings().has_panel { 0 } else { world.settings().sign_lines } {
            world.clear_line(world.settings().first_sign_line + line);
        }
    }
}

/// Rubs out the whole of any sign, to make way for other text.
#[inline(always)]
pub(crate) fn dismiss(world: &mut impl World) {
    world.sign_touched = 0;
    while world.settings().sign_lines != 0 && world.sign_cursor != world.sign_shown {
        rub_out(world);
    }
}

/// Types a letter of the sign that the hero is at, once the last sign has been rubbed out.
#[inline(always)]
pub(crate) fn tend(world: &mut impl World) {
    if world.settings().sign_lines == 0 || world.chores & SIGN_CHORE == 0 {
        return;
    }
    let touched = world.sign_touched;
    world.sign_touched = 0;
    if world.sign_cursor == world.sign_shown {
        (world.sign_shown, world.sign_cursor) = (touched, touched);
        if touched == 0 {
            world.chores &= !SIGN_CHORE;
            return;
        }
    }
    if touched == world.sign_shown { type_letters(world) } else { rub_out(world) }
}

#[inline(always)]
fn type_letters(world: &mut impl World) {
    let mut left = world.settings().letters_typed;
    while left != 0 && world.byte(world.sign_cursor) != END {
        put(world, world.sign_cursor, world.byte(world.sign_cursor + 2));
        world.sign_cursor += LETTER_BYTES;
        left -= 1;
    }
}

/// Rubs out a few letters, or a whole line of a panel.
#[inline(never)]
fn rub_out(world: &mut impl World) {
    let mut left = world.settings().letters_rubbed;
    while left != 0 && world.sign_cursor != world.sign_shown {
        world.sign_cursor -= LETTER_BYTES;
        if !world.settings().has_panel {
            put(world, world.sign_cursor, b' ');
            left -= 1;
        }
        if let Some(line) = world.byte(world.sign_cursor).checked_sub(OPENS_LINE) {
            world.hide_line(line);
            left = if world.settings().has_panel { 0 } else { left };
        }
    }
}

#[inline(never)]
fn put(world: &mut impl World, letter: Address, code: u8) {
    world.print(world.byte(letter) & !OPENS_LINE, world.byte(letter + 1), &[code, 0]);
}
