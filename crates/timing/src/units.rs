//! The units in which every machine is described.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// CPU clock periods: a duration, or a time counted from the frame interrupt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TStates(pub u32);

impl Add for TStates {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for TStates {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for TStates {
    type Output = Self;
    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0 * times)
    }
}

impl AddAssign for TStates {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for TStates {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for TStates {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self(0), Add::add)
    }
}

impl fmt::Display for TStates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} T", self.0)
    }
}

/// An address as the CPU sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub u16);

impl Address {
    /// Which of the four 16 KB windows holds the address.
    #[inline]
    pub const fn slot(self) -> usize {
        self.0 as usize / Bank::SIZE
    }

    /// The position within the bank that is paged in there.
    #[inline]
    pub const fn offset(self) -> usize {
        self.0 as usize % Bank::SIZE
    }
}

/// Wraps round, as the CPU does.
impl Add<u16> for Address {
    type Output = Self;
    #[inline]
    fn add(self, bytes: u16) -> Self {
        Self(self.0.wrapping_add(bytes))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:04X}", self.0)
    }
}

/// A 16 KB page of RAM: a Spectrum bank or a Sprinter page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bank(pub u8);

impl Bank {
    /// The bytes in a bank.
    pub const SIZE: usize = 0x4000;
}

impl fmt::Display for Bank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bank {}", self.0)
    }
}

/// What the CPU does with the bus during one part of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CycleKind {
    /// An opcode or prefix fetch (M1).
    Fetch,
    /// A memory read, of data or of an instruction's operand.
    Read,
    /// A memory write.
    Write,
    /// So many T-states of inner work, with an address left on the bus and MREQ inactive.
    Internal(u8),
    /// A port read.
    In,
    /// A port write.
    Out,
}

impl CycleKind {
    /// The cycle's length when nothing makes it wait.
    #[inline]
    pub const fn tstates(self) -> TStates {
        TStates(match self {
            Self::Fetch | Self::In | Self::Out => 4,
            Self::Read | Self::Write => 3,
            Self::Internal(length) => length as u32,
        })
    }
}
