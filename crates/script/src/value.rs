//! The values that are known at build time, and Lua's operators on them.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use beamsmith_game_api::probe::Operator;

use crate::builtin::{Builtin, LONGEST_TEXT, too_long};

pub(crate) type Text = Rc<str>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    /// A result that a function did not give. It is `nil` wherever values are not counted.
    Absent,
    Nil,
    Bool(bool),
    Integer(i64),
    /// The bits of one of Lua's floats.
    Fraction(u64),
    Text(Text),
    /// An index into [`World::closures`](crate::world::World::closures).
    Closure(usize),
    Builtin(Builtin),
    /// An index into [`World::tables`](crate::world::World::tables).
    Table(usize),
    /// The only object of the class with this number, such as the hero.
    Object(usize),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn fraction(number: f64) -> Self {
        Self::Fraction(number.to_bits())
    }

    pub fn is_true(&self) -> bool {
        !matches!(self, Self::Absent | Self::Nil | Self::Bool(false))
    }

    /// The same, with `nil` for an absent result.
    pub fn settled(self) -> Self {
        if self == Self::Absent { Self::Nil } else { self }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Fraction(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// An integer, or a float with no fractional part.
    pub fn whole(&self) -> Option<i64> {
        match *self {
            Self::Integer(number) => Some(number),
            _ => self.number().filter(|n| n.fract() == 0.0 && n.abs() < 2f64.powi(63)).map(|n| n as i64),
        }
    }

    pub fn as_text(&self) -> Option<&Text> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// What messages call it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Absent | Self::Nil => "nil",
            Self::Bool(_) => "a boolean",
            Self::Integer(_) => "a number",
            Self::Fraction(_) => "a fraction",
            Self::Text(_) => "a string",
            Self::Closure(_) | Self::Builtin(_) => "a function",
            Self::Table(_) => "a table",
            Self::Object(_) => "an object",
        }
    }

    /// Lua's `==`, to which 1 and 1.0 are the same.
    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fraction(_), _) | (_, Self::Fraction(_)) => self.order(other) == Some(Ordering::Equal),
            _ => self == other,
        }
    }

    /// How two numbers or two strings compare.
    pub fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => Some(a.cmp(b)),
            (Self::Text(a), Self::Text(b)) => Some(a.cmp(b)),
            _ => self.number()?.partial_cmp(&other.number()?),
        }
    }

    /// Applies an operator as Lua does, or says why Lua would not.
    pub fn apply(&self, operator: Operator, other: &Self) -> Result<Self, String> {
        use Operator::*;
        let operands = self.number().zip(other.number());
        let Some((a, b)) = operands else {
            let culprit = if self.number().is_some() { other } else { self };
            return Err(format!("`{operator}` needs numbers, and is given {}", culprit.kind()));
        };
        let are_integers = matches!((self, other), (Self::Integer(_), Self::Integer(_)));
        Ok(Self::fraction(match operator {
            Divide => a / b,
            Power => a.powf(b),
            Add if !are_integers => a + b,
            Subtract if !are_integers => a - b,
            Multiply if !are_integers => a * b,
            FloorDivide if !are_integers => (a / b).floor(),
            Modulo if !are_integers => a % b + if a % b * b < 0.0 { b } else { 0.0 },
            _ => {
                let (a, b) =
                    self.whole().zip(other.whole()).ok_or(format!("`{operator}` needs whole numbers"))?;
                return operator
                    .apply(a, b)
                    .map(Self::Integer)
                    .ok_or(format!("{a} {operator} 0 divides by zero"));
            }
        }))
    }

    /// Lua's `..` on any number of pieces, or the piece that it cannot join.
    pub fn join(pieces: &[Self]) -> Result<Self, String> {
        match pieces.iter().find(|piece| piece.number().is_none() && piece.as_text().is_none()) {
            Some(piece) => Err(format!("`..` joins strings and numbers, and is given {}", piece.kind())),
            None => {
                let joined: String = pieces.iter().map(Self::to_string).collect();
                if joined.len() <= LONGEST_TEXT { Ok(Self::text(&joined)) } else { Err(too_long()) }
            }
        }
    }
}

/// As Lua's `print` shows it, but without addresses.
impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent | Self::Nil => f.write_str("nil"),
            Self::Bool(truth) => truth.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Fraction(bits) => write_fraction(f64::from_bits(*bits), f),
            Self::Text(text) => f.write_str(text),
            Self::Closure(_) | Self::Builtin(_) => f.write_str("function"),
            Self::Table(_) => f.write_str("table"),
            Self::Object(_) => f.write_str("object"),
        }
    }
}

/// Lua shows 14 significant digits, and a point or an exponent always.
fn write_fraction(number: f64, f: &mut Formatter<'_>) -> fmt::Result {
    let scientific = format!("{number:.13e}");
    let Some((digits, exponent)) = scientific.split_once('e') else {
        return f.write_str(&scientific.to_lowercase());
    };
    match exponent.parse::<i32>().unwrap_or_default() {
        -4..14 => write!(f, "{:?}", scientific.parse::<f64>().unwrap_or(number)),
        exponent => write!(f, "{}e{exponent:+03}", digits.trim_end_matches('0').trim_end_matches('.')),
    }
}
