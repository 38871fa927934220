//! The keyboard and the Kempston joystick.

use std::ops::{BitOr, BitOrAssign};
use std::str::FromStr;

/// A set of keys and joystick switches, parsed from names such as `P+SPACE` and joined with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u64);

/// A name that is no key's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no key {0:?}; the keys are {names}", names = Keys::NAMES.join(" "))]
pub struct UnknownKey(pub String);

impl Keys {
    /// Nothing held.
    pub const NONE: Self = Self(0);

    /// The keyboard's eight half-rows and then the joystick, each from bit 0 to bit 4 of its port.
    #[rustfmt::skip]
    pub const NAMES: [&str; 45] = [
        "CAPS", "Z", "X", "C", "V",
        "A", "S", "D", "F", "G",
        "Q", "W", "E", "R", "T",
        "1", "2", "3", "4", "5",
        "0", "9", "8", "7", "6",
        "P", "O", "I", "U", "Y",
        "ENTER", "L", "K", "J", "H",
        "SPACE", "SYM", "M", "N", "B",
        "RIGHT", "LEFT", "DOWN", "UP", "FIRE",
    ];

    /// Bit n is set if the nth of [`Keys::NAMES`] is held.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The reverse of [`Keys::bits`].
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << Self::NAMES.len()) - 1))
    }

    fn row(self, row: u8) -> u8 {
        (self.0 >> (5 * row)) as u8 & 0x1F
    }

    /// The columns with a key down in any half-row whose bit is set in `rows`.
    pub(crate) fn in_half_rows(self, rows: u8) -> u8 {
        (0..8).filter(|row| rows >> row & 1 != 0).fold(0, |held, row| held | self.row(row))
    }

    pub(crate) fn joystick(self) -> u8 {
        self.row(8)
    }
}

impl FromStr for Keys {
    type Err = UnknownKey;
    fn from_str(names: &str) -> Result<Self, UnknownKey> {
        names.split('+').try_fold(Self::NONE, |keys, name| {
            let bit = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            Ok(keys | Self(1 << bit.ok_or_else(|| UnknownKey(name.into()))?))
        })
    }
}

impl BitOr for Keys {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Keys {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
