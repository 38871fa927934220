//! What the registers are known to hold.

use beamsmith_z80::{Pair, Reg8};

use crate::ir::{Byte, Value, constant};

/// A set of the 8-bit registers and IX.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Registers(u16);

impl Registers {
    pub const NONE: Self = Self(0);
    pub const EIGHT_BIT: Self = Self(0xBF);
    pub const IX: Self = Self(0x100);
    pub const ALL: Self = Self::EIGHT_BIT.with(Self::IX);

    pub fn of(registers: impl IntoIterator<Item = Reg8>) -> Self {
        Self(registers.into_iter().fold(0, |set, register| set | 1 << register as u16))
    }

    pub fn pair(pair: Pair) -> Self {
        Self::of(halves_of(pair))
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn has(self, register: Reg8) -> bool {
        self.meets(Self::of([register]))
    }

    pub fn iter(self) -> impl Iterator<Item = Reg8> {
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

/// An address: an offset, plus a word if there is one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Target {
    pub base: Option<[Byte; 2]>,
    pub offset: u16,
}

impl Target {
    /// How far on `other` is, if that is known.
    pub fn steps_to(self, other: Self) -> Option<i16> {
        (self.base == other.base).then(|| other.offset.wrapping_sub(self.offset) as i16)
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
            Some(match constant(&word) {
                Some(address) => Target { base: None, offset: address as u16 },
                None => Target { base: Some(word), offset: 0 },
            })
        })
    }
}
