//! Numbers, and expressions in labels that become numbers when linked.

use std::fmt;
use std::ops::{Add, Sub};

use crate::{Address, Bank, Label};

/// A number, or an expression in labels.
///
/// It holds `label - label + number`, or a byte of that plus a number, or a label's bank plus a number.
/// Anything richer is a link error: name a part of it with `equ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub(crate) plus: Option<Label>,
    pub(crate) minus: Option<Label>,
    pub(crate) offset: i32,
    pub(crate) part: Part,
    /// Added after `part` is taken.
    pub(crate) bias: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Whole,
    High,
    Low,
    Bank,
    TooComplex,
}

impl Value {
    /// A plain number.
    pub const fn number(number: i32) -> Self {
        Self { plus: None, minus: None, offset: number, part: Part::Whole, bias: 0 }
    }

    pub(crate) fn bank_of(label: Label) -> Self {
        Self { part: Part::Bank, ..label.into() }
    }

    /// The number, if no label is involved.
    pub fn as_number(&self) -> Option<i32> {
        (self.part == Part::Whole && self.plus.is_none() && self.minus.is_none()).then_some(self.offset)
    }

    /// The label and the offset, if the value is a label plus a number.
    pub fn as_label(&self) -> Option<(Label, i32)> {
        self.plus
            .filter(|_| self.part == Part::Whole && self.minus.is_none())
            .map(|label| (label, self.offset))
    }

    /// The labels that it depends on.
    pub fn labels(&self) -> impl Iterator<Item = Label> + use<> {
        self.plus.into_iter().chain(self.minus)
    }

    /// Bits 8 to 15.
    pub fn high(self) -> Self {
        self.byte(Part::High, 8)
    }

    /// Bits 0 to 7.
    pub fn low(self) -> Self {
        self.byte(Part::Low, 0)
    }

    fn byte(self, part: Part, shift: u32) -> Self {
        match self.as_number() {
            Some(number) => Self::number(number >> shift & 0xFF),
            None if self.part == Part::Whole => Self { part, ..self },
            None => self.too_complex(),
        }
    }

    fn too_complex(self) -> Self {
        Self { part: Part::TooComplex, ..self }
    }

    fn negated(self) -> Self {
        match self.part {
            Part::Whole => {
                Self { plus: self.minus, minus: self.plus, offset: self.offset.saturating_neg(), ..self }
            }
            _ => self.too_complex(),
        }
    }

    fn shifted(self, by: i32) -> Self {
        if self.part == Part::Whole {
            return Self { offset: self.offset.saturating_add(by), ..self };
        }
        i16::try_from(by.saturating_add(self.bias.into()))
            .map_or(self.too_complex(), |bias| Self { bias, ..self })
    }

    fn sum(self, other: Self) -> Self {
        let clash = self.plus.and(other.plus).or(self.minus.and(other.minus)).is_some();
        match (self.as_number(), other.as_number()) {
            (_, Some(number)) => self.shifted(number),
            (Some(number), _) => other.shifted(number),
            _ if clash || self.part != Part::Whole || other.part != Part::Whole => self.too_complex(),
            _ => Self { plus: self.plus.or(other.plus), minus: self.minus.or(other.minus), ..self }
                .shifted(other.offset),
        }
    }
}

/// What can stand where an instruction takes a number: integers, labels, values, addresses and banks.
pub trait Immediate: Into<Value> {}

impl Immediate for Value {}

macro_rules! immediates {
    ($($($source:ty),* => |$name:ident| $value:expr;)*) => {$($(
        impl Immediate for $source {}

        impl From<$source> for Value {
            fn from($name: $source) -> Self {
                $value
            }
        }
    )*)*};
}

immediates! {
    u8, i8, u16, i16 => |number| Self::number(number.into());
    i32 => |number| Self::number(number);
    // Whatever does not fit is far outside every operand's range, and stays so.
    u32, i64, u64, isize, usize => |number| Self::number(number.try_into().unwrap_or(i32::MAX));
    Address, Bank => |unit| unit.0.into();
    Label => |label| Self { plus: Some(label), ..Self::number(0) };
}

macro_rules! arithmetic {
    ($($left:ty),*) => {$(
        impl<T: Immediate> Add<T> for $left {
            type Output = Value;
            fn add(self, other: T) -> Value {
                Value::from(self).sum(other.into())
            }
        }

        impl<T: Immediate> Sub<T> for $left {
            type Output = Value;
            fn sub(self, other: T) -> Value {
                Value::from(self).sum(other.into().negated())
            }
        }
    )*};
}

arithmetic!(Label, Value);

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::text::value(self, &crate::text::Unlinked))
    }
}
