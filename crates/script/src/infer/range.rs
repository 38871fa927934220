//! The least and the most that an integer can be, through each operator.

use beamsmith_game_api::probe::Operator;

/// It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub least: i64,
    pub most: i64,
}

impl Range {
    /// The numbers that the machine has.
    pub const WORD: Self = Self::new(i16::MIN as i64, i16::MAX as i64);
    pub const BYTE: Self = Self::new(0, u8::MAX as i64);
    pub const SIGNED_BYTE: Self = Self::new(i8::MIN as i64, i8::MAX as i64);
    pub const ANY: Self = Self::new(i64::MIN, i64::MAX);

    pub const fn new(least: i64, most: i64) -> Self {
        Self { least, most }
    }

    pub const fn only(number: i64) -> Self {
        Self::new(number, number)
    }

    pub fn single(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn contains(self, number: i64) -> bool {
        Self::only(number).is_within(self)
    }

    pub fn is_within(self, outer: Self) -> bool {
        outer.least <= self.least && self.most <= outer.most
    }

    /// How many bytes tell its numbers apart.
    pub fn width(self) -> usize {
        if self.is_within(Self::BYTE) || self.is_within(Self::SIGNED_BYTE) { 1 } else { 2 }
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.least.min(other.least), self.most.max(other.most))
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        Some(Self::new(self.least.max(other.least), self.most.min(other.most)))
            .filter(|both| both.least <= both.most)
    }

    /// Without `number`, if that is at an end.
    pub fn without(self, number: i64) -> Option<Self> {
        let least = self.least.saturating_add((self.least == number).into());
        Self::ANY.overlap(Self::new(least, self.most.saturating_sub((self.most == number).into())))
    }

    /// Each end that has moved since `before` goes on to the next that matters, so that inference ends soon.
    pub fn widened(self, before: Self) -> Self {
        let least =
            [1, 0, -1, -128, -32_768].into_iter().find(|&end| end <= self.least && self.least < before.least);
        let most = [1, 127, 255, 32_767].into_iter().find(|&end| end >= self.most && self.most > before.most);
        Self::new(least.unwrap_or(self.least), most.unwrap_or(self.most))
    }

    /// What Lua can give for `self operator other`, if anything.
    pub fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        use Operator::*;
        if let (Some(a), Some(b)) = (self.single(), other.single()) {
            return operator.apply(a, b).map(Self::only);
        }
        let by_sign = |of: fn(Self, Self) -> Self, zero_too: bool| {
            let sides = [Self::new(i64::MIN, -1), Self::new((!zero_too).into(), i64::MAX)];
            sides
                .into_iter()
                .filter_map(|side| other.overlap(side))
                .map(|side| of(self, side))
                .reduce(Self::union)
        };
        match operator {
            Add => Some(self.corners(other, i64::saturating_add)),
            Subtract => Some(self.corners(other, i64::saturating_sub)),
            Multiply => Some(self.corners(other, i64::saturating_mul)),
            FloorDivide => by_sign(|a, b| a.corners(b, |a, b| FloorDivide.apply(a, b).unwrap_or(0)), false),
            Modulo => by_sign(Self::remainders, false),
            And | Or | Xor => Some(self.bitwise(operator, other)),
            ShiftLeft => by_sign(
                |a, by| if by.least < 0 { a.shifted_right(by.negated()) } else { a.shifted_left(by) },
                true,
            ),
            ShiftRight => by_sign(
                |a, by| if by.least < 0 { a.shifted_left(by.negated()) } else { a.shifted_right(by) },
                true,
            ),
            Divide | Power => None,
        }
    }

    fn corners(self, other: Self, apply: impl Fn(i64, i64) -> i64) -> Self {
        let row = |a| Self::only(apply(a, other.least)).union(Self::only(apply(a, other.most)));
        row(self.least).union(row(self.most))
    }

    fn negated(self) -> Self {
        Self::new(self.most.saturating_neg(), self.least.saturating_neg())
    }

    fn remainders(self, divisor: Self) -> Self {
        match (divisor.least > 0, self.least >= 0) {
            (true, true) if self.most < divisor.least => self,
            (true, true) => Self::new(0, self.most.min(divisor.most - 1)),
            (true, false) => Self::new(0, divisor.most - 1),
            (false, _) => Self::new(divisor.least + 1, 0),
        }
    }

    fn bitwise(self, operator: Operator, other: Self) -> Self {
        let both = self.union(other);
        let all_bits = i64::MAX >> (both.most.max(!both.least).max(0).leading_zeros() - 1);
        match (operator, self.least >= 0, other.least >= 0) {
            (Operator::And, true, true) => Self::new(0, self.most.min(other.most)),
            (Operator::And, true, false) => Self::new(0, self.most),
            (Operator::And, false, true) => Self::new(0, other.most),
            (Operator::Or, true, true) => {
                Self::new(self.least.max(other.least), all_bits.min(self.most.saturating_add(other.most)))
            }
            (_, true, true) => Self::new(0, all_bits),
            _ => Self::new(!all_bits, all_bits),
        }
    }

    /// Past 64 bits the result wraps round, and can be anything.
    fn shifted_left(self, by: Self) -> Self {
        let shifted = self.corners(by, |a, by| a.saturating_mul(1 << by.min(62)));
        if shifted.is_within(Self::new(i32::MIN.into(), i32::MAX.into())) { shifted } else { Self::ANY }
    }

    /// Lua shifts zeros into 64 bits, so a negative number becomes a huge one.
    fn shifted_right(self, by: Self) -> Self {
        let shifted = self.corners(by, |a, by| a >> by.min(63));
        if self.least < 0 { Self::new(if by.least == 0 { self.least } else { 0 }, i64::MAX) } else { shifted }
    }

    /// As [`Self::apply`] for `>>`, where only the low bits of the result matter.
    pub fn shifted_keeping_sign(self, by: Self) -> Self {
        self.corners(by, |a, by| a >> by)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_holds_every_result_of_its_operands() {
        use Operator::*;
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut range = || {
                let reach = [3, 20, 70, 300, 32_767][random.usize(..5)];
                let ends = [(); 2].map(|()| random.i64(-reach..=reach));
                let range = Range::new(ends[0].min(ends[1]), ends[0].max(ends[1]));
                (range, [range.least, range.most, random.i64(range.least..=range.most)])
            };
            let ((a, some_a), (b, some_b)) = (range(), range());
            for operator in
                [Add, Subtract, Multiply, FloorDivide, Modulo, And, Or, Xor, ShiftLeft, ShiftRight]
            {
                let results = some_a.iter().flat_map(|&x| some_b.map(|y| operator.apply(x, y))).flatten();
                for result in results.filter(|&result| Range::WORD.contains(result)) {
                    let range = a.apply(operator, b);
                    assert!(
                        range.is_some_and(|range| range.contains(result)),
                        "{a:?} {operator} {b:?} has {result}"
                    );
                }
            }
        }
    }
}
