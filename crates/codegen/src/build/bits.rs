//! Logic, shifts and signs.

use super::{Builder, all_ones, resized};
use crate::ir::{Byte, Kind, Logic, Number, Operation, Shift, ZERO, constant, number};

impl Builder {
    /// An operation on the bits of two bytes.
    pub fn logic_byte(&mut self, logic: Logic, a: Byte, b: Byte) -> Byte {
        let (most_a, most_b) = (self.bound(&[a]), self.bound(&[b]));
        let possible_bits = |most: u128| (most + 1).next_power_of_two() - 1;
        match (logic, a, b) {
            (Logic::And, Byte::Constant(a), Byte::Constant(b)) => Byte::Constant(a & b),
            (Logic::Or, Byte::Constant(a), Byte::Constant(b)) => Byte::Constant(a | b),
            (Logic::Xor, Byte::Constant(a), Byte::Constant(b)) => Byte::Constant(a ^ b),
            (_, Byte::Constant(_), _) => self.logic_byte(logic, b, a),
            (Logic::And, _, Byte::Constant(_)) if possible_bits(most_a) & most_b == 0 => ZERO,
            (Logic::And, _, Byte::Constant(_)) if possible_bits(most_a) & !most_b == 0 => a,
            (Logic::Or | Logic::Xor, _, ZERO) => a,
            (Logic::Or, _, Byte::Constant(u8::MAX)) => b,
            (Logic::And | Logic::Or, ..) if a == b => a,
            (Logic::Xor, ..) if a == b => ZERO,
            (_, _, Byte::Constant(_))
                if let Some(Operation { kind, inputs, .. }) = self.maker(a)
                    && let [start, first @ Byte::Constant(_)] = inputs[..]
                    && *kind == Kind::Logic(logic)
                    && self.is_fresh(a) =>
            {
                let both = self.logic_byte(logic, first, b);
                self.logic_byte(logic, start, both)
            }
            _ => {
                let result = self.compute(Kind::Logic(logic), vec![a, b], 1);
                let most =
                    if logic == Logic::And { most_a.min(most_b) } else { possible_bits(most_a | most_b) };
                self.at_most(result, most)[0]
            }
        }
    }

    /// An operation on the bits of two numbers.
    pub fn logic(&mut self, logic: Logic, a: &[Byte], b: &[Byte]) -> Number {
        a.iter().zip(b).map(|(&a, &b)| self.logic_byte(logic, a, b)).collect()
    }

    /// The low `bits` bits, in as few bytes as hold them.
    pub fn truncate(&mut self, a: &[Byte], bits: usize) -> Number {
        let width = bits.div_ceil(8);
        self.logic(Logic::And, &resized(a, width), &number(all_ones(bits), width))
    }

    /// Whether its top bit can be set.
    pub fn may_be_negative(&self, a: &[Byte]) -> bool {
        self.bound(&a[a.len() - 1..]) >= 0x80
    }

    /// 255 if `a` is negative, else 0.
    pub fn sign(&mut self, a: &[Byte]) -> Byte {
        match a[a.len() - 1] {
            _ if !self.may_be_negative(a) => ZERO,
            top if self.range(top).0 >= 0x80 => Byte::Constant(u8::MAX),
            top => self.compute(Kind::Sign, vec![top], 1)[0],
        }
    }

    /// A signed number of `bits` bits, in `width` bytes.
    pub fn sign_extend(&mut self, a: &[Byte], bits: usize, width: usize) -> Number {
        let mut a = a.to_vec();
        if bits == 1 {
            return vec![self.subtract(&[ZERO], &a)[0]; width];
        }
        if !bits.is_multiple_of(8) {
            let top_bit = number(1 << (bits - 1), a.len());
            let biased = self.logic(Logic::Xor, &a, &top_bit);
            a = self.subtract(&biased, &top_bit);
        }
        let sign = self.sign(&a);
        a.resize(width, sign);
        a
    }

    /// The bits of `a` that `mask` keeps after a rotation to the left.
    pub(crate) fn rotated(&mut self, a: Byte, count: u8, mask: u8) -> Byte {
        let reachable = ((self.bound(&[a]) + 1).next_power_of_two() - 1) as u8;
        let rotated = match a {
            Byte::Constant(a) => Byte::Constant(a.rotate_left(count.into())),
            _ => self.compute(Kind::RotateLeft(count), vec![a], 1)[0],
        };
        match reachable.rotate_left(count.into()) {
            bits if bits & mask == 0 => ZERO,
            bits if bits & !mask == 0 => self.at_most(vec![rotated], bits.into())[0],
            bits => self.logic_byte(Logic::And, rotated, Byte::Constant(mask & bits)),
        }
    }

    /// The high byte of the word `low`, `high` after it is shifted left by 1 to 7 bits.
    fn straddling(&mut self, low: Byte, high: Byte, count: u8) -> Byte {
        let from_high = self.rotated(high, count, u8::MAX << count);
        let from_low = self.rotated(low, count, !(u8::MAX << count));
        self.logic_byte(Logic::Or, from_high, from_low)
    }

    /// Shifts towards the top by a known count.
    pub fn shift_left(&mut self, a: &[Byte], count: usize) -> Number {
        let (bytes, bits) = ((count / 8).min(a.len()), (count % 8) as u8);
        let mut moving = a[..a.len() - bytes].to_vec();
        let by_doubling = match moving.len() {
            1 => bits <= 4,
            2 => true,
            _ => bits <= 2,
        };
        if let (&[low, _], 7) = (&moving[..], bits) {
            let (halved, most) = (self.shift_right(&moving, 1, false)[0], self.bound(&moving) << 7);
            let shifted = vec![self.rotated(low, 7, 0x80), halved];
            moving = self.at_most(shifted, most.min(u16::MAX.into()));
        } else if by_doubling {
            for _ in 0..bits {
                moving = self.add(&moving, &moving);
            }
        } else {
            let lower = [&[ZERO], &moving[..]].concat();
            moving = lower.windows(2).map(|pair| self.straddling(pair[0], pair[1], bits)).collect();
        }
        [vec![ZERO; bytes], moving].concat()
    }

    /// Shifts towards the bottom by a known count.
    pub fn shift_right(&mut self, a: &[Byte], count: usize, signed: bool) -> Number {
        let signed = signed && self.may_be_negative(a);
        let fill = if signed { self.sign(a) } else { ZERO };
        let (mut moving, bits) = (a[(count / 8).min(a.len())..].to_vec(), (count % 8) as u8);
        while !signed && moving.last() == Some(&ZERO) {
            moving.pop();
        }
        let most = if signed { u128::MAX } else { self.bound(&moving) >> bits };
        let in_place = match moving.len() {
            1 => bits == 1 || signed,
            2 => bits <= 3,
            _ => false,
        };
        if signed && bits == 7 && moving.len() == 1 {
            moving.clear();
        } else if let (&[low, high], 2.., ..=255) = (&moving[..], bits, most) {
            // The high byte's few bits take the place of those that are shifted out, and all go round.
            let kept = self.logic_byte(Logic::And, low, Byte::Constant(u8::MAX << bits));
            let both = self.logic_byte(Logic::Or, kept, high);
            moving = vec![self.rotated(both, 8 - bits, u8::MAX)];
        } else if bits > 0 && in_place && constant(&moving).is_none() {
            let width = moving.len();
            moving = self.compute(Kind::ShiftRight { signed, count: bits }, moving, width);
        } else if bits > 0 {
            moving.push(fill);
            moving = moving.windows(2).map(|pair| self.straddling(pair[0], pair[1], 8 - bits)).collect();
        }
        moving.resize(a.len(), fill);
        self.at_most(moving, most)
    }

    /// Shifts by a count that may be known only when the program runs.
    pub fn shift(&mut self, a: &[Byte], count: Byte, shift: Shift) -> Number {
        let most = if shift == (Shift::Right { signed: false }) { self.bound(a) } else { u128::MAX };
        let shifted = match (count, shift) {
            (Byte::Value(_), _) if !self.expands_shifts => {
                self.compute(Kind::ShiftBy(shift), [&[count], a].concat(), a.len())
            }
            (_, Shift::RotateLeft) => self.shift_by(a, count, |builder, a, by| match by % 8 {
                0 => a.to_vec(),
                by => a.iter().map(|&byte| builder.rotated(byte, by as u8, u8::MAX)).collect(),
            }),
            (_, Shift::Left) => self.shift_by(a, count, Self::shift_left),
            (_, Shift::Right { signed }) => {
                self.shift_by(a, count, |builder, a, by| builder.shift_right(a, by, signed))
            }
        };
        self.at_most(shifted, most)
    }

    /// Applies `shift` by a count that may be known only when the program runs.
    pub fn shift_by(
        &mut self,
        a: &[Byte],
        count: Byte,
        shift: impl Fn(&mut Self, &[Byte], usize) -> Number,
    ) -> Number {
        match count {
            Byte::Constant(count) => shift(self, a, count.into()),
            _ => self.count_down(count, a, |builder, a| shift(builder, a, 1)),
        }
    }
}
