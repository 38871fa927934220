//! Arithmetic, in as few bytes as the ranges allow.

use beamsmith_codegen::{Builder, Byte, Logic, Number, Predicate, Shift, Test, number, resized};
use beamsmith_game_api::probe::{Operator, Tag};

use super::body::{Body, Input};
use super::held::{Held, extended, word};
use crate::infer::{Range, Type, number_range, shift_keeps_sign};

/// A word, and what it can be.
#[derive(Clone, Copy)]
pub(super) struct Ranged {
    pub word: [Byte; 2],
    pub range: Range,
}

impl Ranged {
    pub fn constant(number: i64) -> Self {
        Self { word: word(number), range: Range::only(number) }
    }

    /// Whether it is less than `other`, or with `or_equal` at most that.
    pub fn less(self, other: Self, or_equal: bool) -> Test {
        let both = self.range.union(other.range);
        let (signed, width) = (both.least < 0, both.width());
        let predicate = if or_equal { Predicate::AtMost { signed } } else { Predicate::Less { signed } };
        Test::Compare(predicate, self.word[..width].to_vec(), other.word[..width].to_vec())
    }

    pub fn sign(self, builder: &mut Builder) -> Byte {
        match (self.range.least < 0, self.range.most < 0) {
            (true, false) => builder.sign(&self.word[..self.range.width()]),
            (is_negative, _) => Byte::Constant(if is_negative { u8::MAX } else { 0 }),
        }
    }

    fn power_of_two(self) -> Option<usize> {
        self.range
            .single()
            .filter(|&number| number > 0 && number.count_ones() == 1)
            .map(|number| number.ilog2() as usize)
    }
}

impl Body<'_, '_> {
    /// An input that must be a number, or nothing if it never is.
    pub fn number(&mut self, input: &Input, wanted: &str) -> Option<Ranged> {
        self.expect(input, &[Tag::Number], wanted);
        let (range, word) = (input.ty.range?, self.word(input));
        Some(Ranged { word: extended(&mut self.builder, &word, range), range })
    }

    pub fn arithmetic(
        &mut self,
        operator: Operator,
        wraps: bool,
        inputs: [&Input; 2],
        result: Option<&Type>,
    ) -> Option<Held> {
        let wanted = format!("`{operator}` needs numbers");
        let [a, b] = inputs.map(|input| self.number(input, &wanted));
        let (a, b) = a.zip(b)?;
        let overflows = !wraps
            && !number_range(operator, wraps, a.range, b.range)
                .is_some_and(|exact| exact.is_within(Range::WORD));
        let divides = matches!(operator, Operator::FloorDivide | Operator::Modulo);
        let keeps_sign = shift_keeps_sign(operator, wraps, b.range);
        let loses_sign = operator == Operator::ShiftRight
            && !keeps_sign
            && a.range.least < 0
            && a.range.single().zip(b.range.single()).is_none();
        if overflows || loses_sign || divides && b.range.contains(0) {
            self.watch_arithmetic(a, operator, b);
        }
        let range = result?.range?;
        let (builder, width) = (&mut self.builder, range.width());
        let (x, y) = (&a.word[..width], &b.word[..width]);
        let bytes = match operator {
            Operator::Add => builder.add(x, y),
            Operator::Subtract => builder.subtract(x, y),
            Operator::Multiply => builder.multiply(x, y),
            Operator::And => builder.logic(Logic::And, x, y),
            Operator::Or => builder.logic(Logic::Or, x, y),
            Operator::Xor => builder.logic(Logic::Xor, x, y),
            Operator::Modulo if let Some(bits) = b.power_of_two() => {
                builder.logic(Logic::And, x, &number((1 << bits) - 1, width))
            }
            Operator::FloorDivide if let Some(bits) = b.power_of_two() => {
                shift_right(builder, a, Byte::Constant(bits as u8), true)
            }
            Operator::FloorDivide => divide(builder, a, b).0,
            Operator::Modulo => divide(builder, a, b).1,
            Operator::ShiftLeft if b.range.is_within(Range::BYTE) => builder.shift(x, b.word[0], Shift::Left),
            Operator::ShiftRight if b.range.is_within(Range::BYTE) => {
                shift_right(builder, a, b.word[0], keeps_sign)
            }
            Operator::ShiftLeft | Operator::ShiftRight => {
                shift_either_way(builder, a, b, operator == Operator::ShiftRight)
            }
            Operator::Divide | Operator::Power => return None,
        };
        Some(Held::new(Tag::Number, &extended(builder, &resized(&bytes, 2), range)))
    }
}

fn shift_right(builder: &mut Builder, a: Ranged, count: Byte, keeps_sign: bool) -> Number {
    let signed = keeps_sign && a.range.least < 0;
    let shifted = builder.shift(&a.word[..a.range.width()], count, Shift::Right { signed });
    if signed { builder.sign_extend(&shifted, 8 * shifted.len(), 2) } else { shifted }
}

/// In Lua a negative count shifts the other way.
fn shift_either_way(builder: &mut Builder, a: Ranged, count: Ranged, to_the_right: bool) -> Number {
    let (sign, longest) = (count.sign(builder), word(16));
    let size = builder.negate_if(&count.word, sign);
    let is_short = Test::Compare(Predicate::Less { signed: false }, size.clone(), longest.to_vec());
    let size = builder.select(&is_short, &size[..1], &longest[..1])[0];
    let (forwards, backwards) = (builder.logic_byte(Logic::Xor, sign, Byte::Constant(u8::MAX)), sign);
    let [left, right] = if to_the_right { [backwards, forwards] } else { [forwards, backwards] }
        .map(|mask| builder.logic_byte(Logic::And, size, mask));
    let shifted = builder.shift(&a.word, left, Shift::Left);
    builder.shift(&shifted, right, Shift::Right { signed: false })
}

/// The quotient rounded down, and the remainder with the divisor's sign.
fn divide(builder: &mut Builder, a: Ranged, b: Ranged) -> (Number, Number) {
    if b.range.least < 0 {
        let (quotient, remainder) = builder.divide(&a.word, &b.word, true);
        let signs = builder.logic(Logic::Xor, &remainder, &b.word);
        let differ = Test::Compare(Predicate::Less { signed: true }, signs, number(0, 2));
        let went_up = Test::Both(Test::not_zero(&remainder).into(), differ.into());
        let lower = [builder.subtract(&quotient, &number(1, 2)), builder.add(&remainder, &b.word)].concat();
        let both = builder.select(&went_up, &lower, &[quotient, remainder].concat());
        return (both[..2].to_vec(), both[2..].to_vec());
    }
    // For a negative a, a // b is ~(~a // b), and ~a is not negative.
    let signs = [a.sign(builder); 2];
    let sizes = Range::new(0, a.range.most.max(!a.range.least).max(b.range.most));
    let size = builder.logic(Logic::Xor, &a.word, &signs);
    let (quotient, remainder) = builder.divide(&size[..sizes.width()], &b.word[..sizes.width()], false);
    let [quotient, remainder] =
        [quotient, remainder].map(|part| builder.logic(Logic::Xor, &resized(&part, 2), &signs));
    let turn = builder.logic(Logic::And, &b.word, &signs);
    (quotient, builder.add(&remainder, &turn))
}
