//! What the registers are known to hold.

use beamsmith_z80::{Pair, Reg8};

use crate::ir::{Byte, Location, Value};

/// A set of registers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Registers(u16);

impl Registers {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// A, B, C, D, E, H and L.
    pub const EIGHT_BIT: Self = Self(0xBF);
    /// IX alone.
    pub const IX: Self = Self(0x100);
    /// IY alone.
    pub const IY: Self = Self(0x200);
    /// All of those.
    pub const ALL: Self = Self::EIGHT_BIT.with(Self::IX).with(Self::IY);
    pub(crate) const CARRY: Self = Self(0x400);
    pub(crate) const ZERO: Self = Self(0x800);
    /// The sign and overflow flags.
    pub(crate) const SIGN: Self = Self(0x1000);
    pub(crate) const ZERO_AND_SIGN: Self = Self::ZERO.with(Self::SIGN);
    pub(crate) const FLAGS: Self = Self::CARRY.with(Self::ZERO_AND_SIGN);

    pub(crate) const fn one(register: Reg8) -> Self {
        Self(1 << register as u16)
    }

    /// Some 8-bit registers.
    pub fn of(registers: impl IntoIterator<Item = Reg8>) -> Self {
        registers.into_iter().fold(Self::NONE, |set, register| set.with(Self::one(register)))
    }

    /// Both halves of a pair.
    pub const fn pair(pair: Pair) -> Self {
        Self::one(pair.low()).with(Self::one(pair.high()))
    }

    /// Those in either set.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those that are not in `other`.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// With DE and HL in each other's place.
    pub(crate) const fn exchanged(self) -> Self {
        let (de, hl) = (Self::pair(Pair::DE).0, Self::pair(Pair::HL).0);
        Self(self.0 & !(de | hl) | (self.0 & de) << 2 | (self.0 & hl) >> 2)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn has(self, register: Reg8) -> bool {
        self.meets(Self::one(register))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Reg8> {
        Reg8::ALL.into_iter().filter(move |&register| self.has(register))
    }
}

/// Low, then high.
pub(super) fn halves_of(pair: Pair) -> [Reg8; 2] {
    [pair.low(), pair.high()]
}

pub(super) fn pair_of(register: Reg8) -> Option<Pair> {
    Pair::ALL.into_iter().find(|&pair| halves_of(pair).contains(&register))
}

pub(super) fn is_low(register: Reg8) -> bool {
    pair_of(register).is_some_and(|pair| pair.low() == register)
}

/// The other half of its pair.
pub(super) fn mate(register: Reg8) -> Option<Reg8> {
    pair_of(register).map(|pair| if is_low(register) { pair.high() } else { pair.low() })
}

/// An address: a location, plus a word if there is one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Target {
    pub base: Option<[Byte; 2]>,
    pub at: Location,
}

impl Target {
    /// How far on `other` is, if that is known.
    pub fn steps_to(self, other: Self) -> Option<i16> {
        self.at.steps_to(other.at).filter(|_| self.base == other.base)
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Contents {
    bytes: [Option<Byte>; 8],
    /// Where HL points, if H and L hold no value of their own.
    pub hl: Option<Target>,
    pub ix: Option<Target>,
    /// The value for which the zero flag is valid.
    pub zero_flag: Option<Value>,
}

impl Contents {
    pub fn get(&self, register: Reg8) -> Option<Byte> {
        self.bytes[register as usize]
    }

    pub fn set(&mut self, register: Reg8, byte: Option<Byte>) {
        self.bytes[register as usize] = byte;
        if pair_of(register) == Some(Pair::HL) {
            self.hl = None;
        }
    }

    pub fn holds(&self, register: Reg8, byte: Byte) -> bool {
        self.get(register) == Some(byte)
    }

    /// The registers that hold `byte`, A first.
    pub fn holders(&self, byte: Byte) -> impl Iterator<Item = Reg8> {
        use Reg8::{A, B, C, D, E, H, L};
        [A, C, B, E, D, L, H].into_iter().filter(move |&register| self.holds(register, byte))
    }

    pub fn holder(&self, byte: Byte) -> Option<Reg8> {
        self.holders(byte).next()
    }

    /// How many halves of `word` are in place in `pair`.
    pub fn in_place(&self, pair: Pair, word: &[Byte]) -> usize {
        halves_of(pair).into_iter().zip(word).filter(|&(register, &byte)| self.holds(register, byte)).count()
    }

    pub fn pair_holding(&self, word: &[Byte]) -> Option<Pair> {
        [Pair::HL, Pair::DE, Pair::BC].into_iter().find(|&pair| self.in_place(pair, word) == 2)
    }

    pub fn hl_target(&self) -> Option<Target> {
        self.hl.or_else(|| {
            let word = [self.get(Reg8::L)?, self.get(Reg8::H)?];
            Some(match Location::of(&word) {
                Some(at) => Target { base: None, at },
                None => Target { base: Some(word), at: Location::default() },
            })
        })
    }
}
