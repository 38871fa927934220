//! The values that text can show.

use crate::{KEY_SORTS, World};

/// The digits of the score, which is the longest number.
const DIGITS: usize = 5;
const MOST_HEARTS: usize = 9;

/// A value that text can show, in the order in which the status bar catches up with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Field {
    Health,
    Lives,
    Keys,
    Score,
    Pickups,
    Level,
}

impl Field {
    /// Every field, in order.
    pub const ALL: [Self; 6] =
        [Self::Health, Self::Lives, Self::Keys, Self::Score, Self::Pickups, Self::Level];
    /// The width of [`Field::Score`].
    pub const SCORE_DIGITS: u8 = DIGITS as u8;

    /// Its bit among the chores, by which a page knows it too.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// Goes back to the game's own colours of text.
#[inline(never)]
pub fn usual_colours(world: &mut impl World) {
    use_ink(world, world.settings().ink);
}

#[inline(always)]
fn use_ink(world: &mut impl World, ink: u8) {
    world.text_colours(ink, world.settings().paper);
}

/// Prints the field that has this bit.
#[inline(never)]
pub(super) fn print(world: &mut impl World, bit: u8, line: u8, column: u8) {
    let settings = world.settings();
    let is = |field: Field| settings.fields & field.bit() != 0 && bit == field.bit();
    let (number, digits) = if is(Field::Score) {
        (world.score, Field::SCORE_DIGITS)
    } else if is(Field::Lives) {
        (world.lives.into(), 1)
    } else if is(Field::Pickups) {
        (world.pickups_left, settings.pickup_digits)
    } else if is(Field::Level) {
        (u16::from(world.current_level) + 1, settings.level_digits)
    } else if is(Field::Health) {
        return print_hearts(world, line, column);
    } else if is(Field::Keys) {
        return print_keys(world, line, column);
    } else {
        return;
    };
    let mut text = [0; DIGITS + 1];
    spell(number, &mut text);
    world.print(line, column, text.get(DIGITS - usize::from(digits)..).unwrap_or(&text));
}

/// Subtracting is far quicker on a Z80 than dividing.
#[inline(always)]
fn spell(number: u16, text: &mut [u8; DIGITS + 1]) {
    #[inline(never)]
    fn digit(mut number: u16, place_value: u16) -> (u16, u8) {
        let mut digit = b'0';
        while let Some(less) = number.checked_sub(place_value) {
            (number, digit) = (less, digit + 1);
        }
        (number, digit)
    }
    let mut rest = number;
    (rest, text[0]) = digit(rest, 10_000);
    (rest, text[1]) = digit(rest, 1000);
    (rest, text[2]) = digit(rest, 100);
    (rest, text[3]) = digit(rest, 10);
    text[4] = b'0' + rest as u8;
}

#[inline(always)]
fn print_hearts(world: &mut impl World, line: u8, column: u8) {
    let (settings, mut text) = (world.settings(), [0; MOST_HEARTS + 1]);
    if settings.counts_hearts {
        (text[0], text[1]) = (settings.heart, b'0' + world.hero_health);
    } else {
        for heart in 0..settings.hearts.min(MOST_HEARTS as u8) {
            let lost = if settings.is_tuned_in_play && heart >= settings.health {
                b' '
            } else {
                settings.lost_heart
            };
            text[usize::from(heart)] = if heart < world.hero_health { settings.heart } else { lost };
        }
    }
    use_ink(world, settings.heart_ink);
    world.print(line, column, &text);
    usual_colours(world);
}

#[inline(always)]
fn print_keys(world: &mut impl World, line: u8, column: u8) {
    #[inline(never)]
    fn print_key(world: &mut impl World, held: u8, ink: u8, line: u8, column: u8) {
        let text = [if held == 0 { b' ' } else { world.settings().key_sign }, 0];
        use_ink(world, ink);
        world.print(line, column, &text);
    }
    // Written out, so that each ink is a constant and a game has code only for the keys that it has.
    const _: () = assert!(KEY_SORTS == 4);
    macro_rules! each_key {
        ($($key:literal)*) => {$(
            if $key < world.settings().keys {
                print_key(world, world.keys_held[$key], world.settings().key_inks[$key], line, column + $key);
            }
        )*};
    }
    each_key!(0 1 2 3);
    usual_colours(world);
}
