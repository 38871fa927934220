//! Registers and conditions as values, for choosing at run time and for matching on instructions.
#![allow(missing_docs, reason = "the variants are the data sheet's names")]

use std::ops::Not;

/// An 8-bit register. The discriminant is its number in opcodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reg8 {
    B,
    C,
    D,
    E,
    H,
    L,
    A = 7,
}

impl Reg8 {
    pub const ALL: [Self; 7] = [Self::B, Self::C, Self::D, Self::E, Self::H, Self::L, Self::A];
}

/// A pair of [`Reg8`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pair {
    BC,
    DE,
    HL,
}

impl Pair {
    pub const ALL: [Self; 3] = [Self::BC, Self::DE, Self::HL];

    pub const fn high(self) -> Reg8 {
        Reg8::ALL[self as usize * 2]
    }

    pub const fn low(self) -> Reg8 {
        Reg8::ALL[self as usize * 2 + 1]
    }
}

/// An index register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Index {
    IX,
    IY,
}

impl Index {
    pub const fn high(self) -> IndexHalf {
        IndexHalf::High(self)
    }

    pub const fn low(self) -> IndexHalf {
        IndexHalf::Low(self)
    }
}

/// IXH, IXL, IYH or IYL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum IndexHalf {
    High(Index),
    Low(Index),
}

/// A 16-bit register that can be loaded, stored and counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reg16 {
    BC,
    DE,
    HL,
    SP,
    IX,
    IY,
}

/// A register that can be pushed and popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stacked {
    BC,
    DE,
    HL,
    AF,
    IX,
    IY,
}

/// HL, or an index register in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pointer {
    HL,
    IX,
    IY,
}

macro_rules! widen {
    ($($narrow:ident => $wide:ident { $($name:ident),* })*) => {$(
        impl From<$narrow> for $wide {
            fn from(register: $narrow) -> Self {
                match register {
                    $($narrow::$name => Self::$name,)*
                }
            }
        }
    )*};
}

widen! {
    Pair => Reg16 { BC, DE, HL }
    Pair => Stacked { BC, DE, HL }
    Index => Reg16 { IX, IY }
    Index => Stacked { IX, IY }
    Index => Pointer { IX, IY }
    Pointer => Reg16 { HL, IX, IY }
    Pointer => Stacked { HL, IX, IY }
}

/// A test of the flags; `!` gives its opposite. The discriminant is its number in opcodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Condition {
    NZ,
    Z,
    NC,
    C,
    PO,
    PE,
    P,
    M,
}

impl Condition {
    pub const ALL: [Self; 8] = [Self::NZ, Self::Z, Self::NC, Self::C, Self::PO, Self::PE, Self::P, Self::M];

    /// Whether `jr` can test it.
    pub const fn suits_jr(self) -> bool {
        matches!(self, Self::NZ | Self::Z | Self::NC | Self::C)
    }
}

impl Not for Condition {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}
