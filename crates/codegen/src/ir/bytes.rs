//! Bytes, numbers and addresses.

/// A byte that is computed once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub(crate) usize);

/// Memory whose address the linker decides.
///
/// An address that is made by adding to a symbol's must be used only within that symbol's memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    /// What [`Unit::add_data`](crate::Unit::add_data) returns.
    Data(u16),
    /// What [`Unit::external`](crate::Unit::external) returns.
    External(u16),
    /// A function's number, and that of some of its [`local`](crate::Builder::local) memory.
    Local(u16, u16),
    /// Where values wait while they are in no register.
    Slots,
    /// Where arguments go that do not fit in registers.
    Overflow,
}

/// An address that is known once the program is linked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// What it is counted from, if not from zero.
    pub symbol: Option<Symbol>,
    /// It wraps round.
    pub offset: u16,
}

/// One byte of a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Byte {
    /// Known now.
    Constant(u8),
    /// Known when the program runs.
    Value(Value),
    /// The low byte of a symbol's address plus an offset.
    Low(Symbol, u16),
    /// The high byte of the same.
    High(Symbol, u16),
}

/// The constant 0.
pub const ZERO: Byte = Byte::Constant(0);

/// A number, low byte first.
pub type Number = Vec<Byte>;

impl Symbol {
    /// The place so many bytes into it.
    pub fn at(self, offset: u16) -> Location {
        Location { symbol: Some(self), offset }
    }

    /// The address of its first byte.
    pub fn address(self) -> Number {
        self.at(0).address()
    }
}

impl Location {
    /// The location that a word is, if it is known by linking.
    pub fn of(word: &[Byte]) -> Option<Self> {
        match *word {
            [Byte::Constant(low), Byte::Constant(high)] => {
                Some(Self { symbol: None, offset: u16::from_le_bytes([low, high]) })
            }
            [Byte::Low(symbol, offset), high] if high == Byte::High(symbol, offset) => {
                Some(symbol.at(offset))
            }
            _ => None,
        }
    }

    /// Its two bytes.
    pub fn address(self) -> Number {
        match self.symbol {
            Some(symbol) => vec![Byte::Low(symbol, self.offset), Byte::High(symbol, self.offset)],
            None => number(self.offset.into(), 2),
        }
    }

    /// So many bytes further on.
    #[must_use]
    pub fn plus(self, offset: u16) -> Self {
        Self { offset: self.offset.wrapping_add(offset), ..self }
    }

    /// The sum, unless both have symbols.
    pub(crate) fn sum(self, other: Self) -> Option<Self> {
        let symbol = self.symbol.or(other.symbol);
        self.symbol.and(other.symbol).is_none().then(|| Self { symbol, ..self.plus(other.offset) })
    }

    /// How far on `other` is, if that is known.
    pub(crate) fn steps_to(self, other: Self) -> Option<i16> {
        (self.symbol == other.symbol).then(|| other.offset.wrapping_sub(self.offset) as i16)
    }
}

impl Byte {
    /// The value, if it is known only when the program runs.
    pub fn value(self) -> Option<Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// The number, if it is known now.
    pub fn constant(self) -> Option<u8> {
        if let Self::Constant(number) = self { Some(number) } else { None }
    }

    pub(crate) fn symbol(self) -> Option<Symbol> {
        if let Self::Low(symbol, _) | Self::High(symbol, _) = self { Some(symbol) } else { None }
    }
}

impl From<Value> for Byte {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

/// The low `width` bytes of a constant.
pub fn number(constant: u128, width: usize) -> Number {
    constant.to_le_bytes().into_iter().chain([0; 16]).take(width).map(Byte::Constant).collect()
}

/// The value of a number if it is known.
pub fn constant(number: &[Byte]) -> Option<u128> {
    number.iter().rev().try_fold(0, |high: u128, byte| Some(high << 8 | u128::from(byte.constant()?)))
}

pub(crate) fn values(bytes: &[Byte]) -> impl Iterator<Item = Value> + '_ {
    bytes.iter().filter_map(|byte| byte.value())
}

/// The two operands in an operation's inputs.
pub(crate) fn halves(inputs: &[Byte]) -> (&[Byte], &[Byte]) {
    inputs.split_at(inputs.len() / 2)
}
