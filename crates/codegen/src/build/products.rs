//! Multiplication and division.

use super::sums::bytes_for;
use super::{Builder, Predicate, Test, resized};
use crate::ir::{Byte, Logic, Number, Routine, ZERO, constant, number};

impl Builder {
    /// The product, cut to the width of its factors.
    pub fn multiply(&mut self, a: &[Byte], b: &[Byte]) -> Number {
        let most = self.bound(a).saturating_mul(self.bound(b));
        let width = a.len().min(bytes_for(most));
        let (x, y) = (&a[..width], &b[..width]);
        let product = match (constant(x), constant(y)) {
            (Some(x), Some(y)) => number(x.wrapping_mul(y), width),
            (Some(factor), None) => self.scale(y, factor),
            (None, Some(factor)) => self.scale(x, factor),
            (None, None) if width <= 2 => {
                self.routine(Routine::Multiply, [resized(x, 2), resized(y, 2)].concat())
            }
            (None, None) => self.long_multiply(x, y),
        };
        let product = resized(&product[..width], a.len());
        self.at_most(product, most)
    }

    fn scale(&mut self, a: &[Byte], factor: u128) -> Number {
        let mut digits = signed_digits(factor, 8 * a.len());
        let mut sum = vec![ZERO; a.len()];
        let accumulate = |builder: &mut Self, sum: &[Byte], term: &[Byte], negative| {
            if negative { builder.subtract(sum, term) } else { builder.add(sum, term) }
        };
        if a.len() > 2 {
            // Terms that differ by whole bytes share one shift.
            digits.sort_by_key(|&(position, _)| position % 8);
            let (mut shifted, mut by) = (a.to_vec(), 0);
            for (position, negative) in digits {
                shifted = self.shift_left(&shifted, position % 8 - by);
                by = position % 8;
                let term = self.shift_left(&shifted, position - by);
                sum = accumulate(self, &sum, &term, negative);
            }
            return sum;
        }
        while let Some((position, negative)) = digits.pop() {
            sum = accumulate(self, &sum, a, negative);
            sum = self.shift_left(&sum, position - digits.last().map_or(0, |&(next, _)| next));
        }
        sum
    }

    fn long_multiply(&mut self, a: &[Byte], b: &[Byte]) -> Number {
        let width = a.len();
        let start = [vec![ZERO; width], b.to_vec()].concat();
        let end = self.count_down(Byte::Constant(8 * width as u8), &start, |builder, state| {
            let (sum, factor) = state.split_at(width);
            let sign = builder.sign(factor);
            let term = builder.logic(Logic::And, a, &vec![sign; width]);
            let doubled = builder.add(sum, sum);
            [builder.add(&doubled, &term), builder.add(factor, factor)].concat()
        });
        end[..width].to_vec()
    }

    /// The quotient, rounded towards zero, and the remainder.
    pub fn divide(&mut self, a: &[Byte], b: &[Byte], signed: bool) -> (Number, Number) {
        if !signed {
            return self.divide_unsigned(a, b);
        }
        let (sign_a, sign_b) = (self.sign(a), self.sign(b));
        if let Some(power) = constant(b).filter(|b| b.is_power_of_two() && sign_b == ZERO) {
            // A shift rounds down, so a negative number is first raised by all but one.
            let raise = self.logic(Logic::And, &vec![sign_a; a.len()], &number(power - 1, a.len()));
            let raised = self.add(a, &raise);
            let whole = self.logic(Logic::And, &raised, &number(!(power - 1), a.len()));
            return (self.shift_right(&raised, power.ilog2() as usize, true), self.subtract(a, &whole));
        }
        let (size_a, size_b) = (self.negate_if(a, sign_a), self.negate_if(b, sign_b));
        let (quotient, remainder) = self.divide_unsigned(&size_a, &size_b);
        let sign = self.logic_byte(Logic::Xor, sign_a, sign_b);
        (self.negate_if(&quotient, sign), self.negate_if(&remainder, sign_a))
    }

    fn divide_unsigned(&mut self, a: &[Byte], b: &[Byte]) -> (Number, Number) {
        if let (Some(x), Some(y @ 1..)) = (constant(a), constant(b)) {
            return (number(x / y, a.len()), number(x % y, a.len()));
        }
        if let Some(power) = constant(b).filter(|b| b.is_power_of_two()) {
            let quotient = self.shift_right(a, power.ilog2() as usize, false);
            return (quotient, self.logic(Logic::And, a, &number(power - 1, a.len())));
        }
        let (most_a, most_b) = (self.bound(a), self.bound(b));
        let width = bytes_for(most_a.max(most_b));
        let (x, y) = (&a[..width], &b[..width]);
        let both = match width {
            1 => self.routine(Routine::DivideBytes, [x, y].concat()),
            2 => self.routine(Routine::DivideWords, [x, y].concat()),
            _ => self.long_divide(x, y),
        };
        let quotient =
            self.at_most(resized(&both[..width], a.len()), most_a / constant(b).unwrap_or(1).max(1));
        (quotient, self.at_most(resized(&both[width..2 * width], a.len()), most_b.saturating_sub(1)))
    }

    /// The dividend moves up into the remainder as the quotient takes its place.
    fn long_divide(&mut self, a: &[Byte], b: &[Byte]) -> Number {
        let width = a.len();
        let divisor = resized(b, width + 1);
        self.count_down(Byte::Constant(8 * width as u8), &resized(a, 2 * width + 1), |builder, state| {
            let doubled = builder.compute(crate::ir::Kind::Add, [state, state].concat(), state.len());
            let (quotient, remainder) = doubled.split_at(width);
            let fits =
                Test::Compare(Predicate::AtLeast { signed: false }, remainder.to_vec(), divisor.clone());
            let reduced = builder.subtract(remainder, &divisor);
            let counted = builder.logic(Logic::Or, quotient, &number(1, width));
            builder.select(&fits, &[counted, reduced].concat(), &doubled)
        })
    }
}

/// `factor` as powers of two, lowest first, each with whether it is subtracted. A run of ones becomes two.
fn signed_digits(mut factor: u128, bits: usize) -> Vec<(usize, bool)> {
    let mut digits = Vec::new();
    for position in 0..bits {
        if factor & 1 == 1 {
            let negative = factor & 7 == 7;
            digits.push((position, negative));
            factor = factor.wrapping_add(negative.into());
        }
        factor >>= 1;
    }
    digits
}
