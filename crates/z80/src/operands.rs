//! The operands of [`z80!`](crate::z80).
//!
//! Each register has a type of its own, so that the compiler can refuse what the Z80 lacks.
//! `.into()` turns one into a run-time value such as [`Reg8`], and those are operands too.

use std::ops::{Add, Sub};

use crate::{Condition, Immediate, Index, IndexHalf, Pair, Place, Pointer, Reg8, Reg16, Stacked, Value};
use names::*;

/// Anything that may follow a mnemonic.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a Z80 operand")]
pub trait Operand {
    /// The type that stands for all the operands that are allowed in the same places.
    type Class;
    /// The operand as a member of its class.
    fn class(self) -> Self::Class;
}

impl<T: Immediate> Operand for T {
    type Class = Value;
    fn class(self) -> Value {
        self.into()
    }
}

/// Memory, or a port.
impl<T: Operand> Operand for [T; 1] {
    type Class = [T::Class; 1];
    fn class(self) -> Self::Class {
        self.map(T::class)
    }
}

/// `IX + 5`, which belongs in square brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Displaced(Index, i16);

macro_rules! classes {
    ($($($operand:ty),* => $class:ty;)*) => {$($(
        impl Operand for $operand {
            type Class = $class;
            fn class(self) -> $class {
                self.into()
            }
        }
    )*)*};
    ($($operand:ty),*) => { classes! { $($operand => Self;)* } };
}

classes!(A, C, H, L, I, R, AF, BC, DE, HL, SP, IX, IY, IXH, IXL, IYH, IYL, PO, PE, P, M);
classes!(
    Reg8,
    IndexHalf,
    Place,
    Pair,
    Reg16,
    Stacked,
    Pointer,
    Index,
    Displaced,
    Condition,
    Option<Condition>
);
classes! {
    B, D, E => Reg8;
    NZ, Z, NC => Condition;
}

macro_rules! names {
    ($($name:ident $(: $($kind:ident),*)?;)*) => {
        /// The registers and conditions. `C` is both.
        pub mod names {
            $(
                #[doc = concat!("The operand `", stringify!($name), "`.")]
                #[derive(Clone, Copy, Debug, PartialEq, Eq)]
                pub struct $name;
            )*
        }
        $($($(
            impl From<$name> for $kind {
                fn from(_: $name) -> Self {
                    Self::$name
                }
            }
        )*)?)*
    };
}

names! {
    A: Reg8; B: Reg8; C: Reg8, Condition; D: Reg8; E: Reg8; H: Reg8; L: Reg8;
    I; R; IXH; IXL; IYH; IYL;
    AF: Stacked; BC: Pair, Reg16, Stacked; DE: Pair, Reg16, Stacked; HL: Pair, Reg16, Stacked, Pointer;
    SP: Reg16; IX: Index, Reg16, Stacked, Pointer; IY: Index, Reg16, Stacked, Pointer;
    NZ: Condition; Z: Condition; NC: Condition; PO: Condition; PE: Condition; P: Condition; M: Condition;
}

macro_rules! places {
    ($($($source:ty),* => |$name:pat_param| $place:expr;)*) => {$($(
        impl From<$source> for Place {
            fn from($name: $source) -> Self {
                $place
            }
        }
    )*)*};
}

places! {
    Reg8 => |register| Self::Reg(register);
    A, B, C, D, E, H, L => |register| Self::Reg(register.into());
    IndexHalf => |half| Self::Half(half);
    IXH => |_| Self::Half(Index::IX.high());
    IXL => |_| Self::Half(Index::IX.low());
    IYH => |_| Self::Half(Index::IY.high());
    IYL => |_| Self::Half(Index::IY.low());
    [HL; 1] => |_| Self::AtHl;
    [IX; 1], [IY; 1] => |[index]| Self::Indexed(index.into(), 0);
    [Index; 1] => |[index]| Self::Indexed(index, 0);
    [Displaced; 1] => |[Displaced(index, displacement)]| Self::Indexed(index, displacement);
}

impl From<Index> for Displaced {
    fn from(index: Index) -> Self {
        Self(index, 0)
    }
}

macro_rules! displace {
    ($($base:ty => $start:expr;)*) => {$(
        impl<T: TryInto<i16>> Add<T> for $base {
            type Output = Displaced;
            fn add(self, bytes: T) -> Displaced {
                let Displaced(index, start) = $start(self);
                Displaced(index, start.saturating_add(bytes.try_into().unwrap_or(i16::MAX)))
            }
        }

        impl<T: TryInto<i16>> Sub<T> for $base {
            type Output = Displaced;
            fn sub(self, bytes: T) -> Displaced {
                self.add(bytes.try_into().unwrap_or(i16::MAX).saturating_neg())
            }
        }
    )*};
}

displace! {
    IX => |_| Index::IX.into();
    IY => |_| Index::IY.into();
    Index => Displaced::from;
    Displaced => std::convert::identity;
}
