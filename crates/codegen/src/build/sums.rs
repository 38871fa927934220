//! Addition, subtraction and addresses.

use super::{Builder, Predicate, Test, all_ones, resized};
use crate::ir::{Byte, Kind, Location, Logic, Number, Operation, ZERO, constant, number};

impl Builder {
    /// The sum, which wraps round.
    pub fn add(&mut self, a: &[Byte], b: &[Byte]) -> Number {
        match (Location::of(a), Location::of(b)) {
            (Some(x), Some(y)) if let Some(sum) = x.sum(y) => return sum.address(),
            (Some(_), None) => return self.add(b, a),
            (None, Some(y))
                if let Some((base, x)) = self.offsets.get(a).cloned()
                    && let Some(sum) = x.sum(y) =>
            {
                return self.add(&base, &sum.address());
            }
            _ => {}
        }
        let sum = match (constant(a), constant(b)) {
            (Some(x), Some(y)) => return number(x.wrapping_add(y), a.len()),
            (Some(_), None) => return self.add(b, a),
            (None, Some(0)) => return a.to_vec(),
            (None, Some(second))
                if let (&[only], Some(Operation { kind: Kind::Add, inputs, .. })) = (a, self.maker(a[0]))
                    && let [start, Byte::Constant(first)] = inputs[..]
                    && self.is_fresh(only) =>
            {
                return self.add(&[start], &number(u128::from(first) + second, 1));
            }
            _ if a[0] == ZERO || b[0] == ZERO => {
                let low = if a[0] == ZERO { b[0] } else { a[0] };
                [vec![low], self.add(&a[1..], &b[1..])].concat()
            }
            _ => {
                // Adding a large constant subtracts a small one, which cannot wrap if `a` is no less.
                let taken = constant(b).map(|b| b.wrapping_neg() & all_ones(8 * a.len()));
                let most = match taken.filter(|&taken| taken <= self.least(a)) {
                    Some(taken) => self.bound(a).saturating_sub(taken),
                    None => self.bound(a).saturating_add(self.bound(b)),
                };
                let width = a.len().min(bytes_for(most));
                let sum = self.compute(Kind::Add, [&a[..width], &b[..width]].concat(), width);
                self.at_most(resized(&sum, a.len()), most)
            }
        };
        if let (None, Some(offset)) = (Location::of(a), Location::of(b)) {
            self.offsets.insert(sum.clone(), (a.to_vec(), offset));
        }
        sum
    }

    /// The difference, which wraps round.
    pub fn subtract(&mut self, a: &[Byte], b: &[Byte]) -> Number {
        if let Some(steps) = Location::of(b).zip(Location::of(a)).and_then(|(b, a)| b.steps_to(a)) {
            return number(steps as u128, 2);
        }
        match constant(b) {
            Some(b) => self.add(a, &number(b.wrapping_neg(), a.len())),
            None if a == b => vec![ZERO; a.len()],
            None if b[0] == ZERO => [vec![a[0]], self.subtract(&a[1..], &b[1..])].concat(),
            None => match (self.least(a) >= self.bound(b)).then(|| self.bound(a)) {
                Some(most) => {
                    let width = bytes_for(most);
                    let difference = self.compute(Kind::Subtract, [&a[..width], &b[..width]].concat(), width);
                    self.at_most(resized(&difference, a.len()), most)
                }
                None => self.compute(Kind::Subtract, [a, b].concat(), a.len()),
            },
        }
    }

    /// `-a` if `sign` is 255, and `a` if it is 0.
    pub fn negate_if(&mut self, a: &[Byte], sign: Byte) -> Number {
        let signs = vec![sign; a.len()];
        let flipped = self.logic(Logic::Xor, a, &signs);
        self.subtract(&flipped, &signs)
    }

    /// `-a` if a test holds, and otherwise `a`. What follows is in a new block.
    pub fn negate_when(&mut self, test: &Test, a: &[Byte]) -> Number {
        let negated = self.subtract(&vec![ZERO; a.len()], a);
        self.select(test, &negated, a)
    }

    /// How far apart two unsigned numbers are. What follows is in a new block.
    pub fn distance(&mut self, a: &[Byte], b: &[Byte]) -> Number {
        let width = bytes_for(self.bound(a).max(self.bound(b)));
        let (x, y) = (a[..width].to_vec(), b[..width].to_vec());
        let difference = self.subtract(&x, &y);
        resized(
            &self.negate_when(&Test::Compare(Predicate::Less { signed: false }, x, y), &difference),
            a.len(),
        )
    }

    /// A word as the part that varies, which is empty if nothing does, and a location.
    pub(super) fn split_address(&self, word: &[Byte]) -> (Number, Location) {
        match (Location::of(word), self.offsets.get(word)) {
            (Some(location), _) => (Vec::new(), location),
            (None, Some(split)) => split.clone(),
            (None, None) => (word.to_vec(), Location::default()),
        }
    }

    /// Moves all that is known of `base`, which may be empty, into `at`.
    pub(crate) fn rebase(&self, base: &[Byte], at: Location) -> (Number, Location) {
        let (varying, known) = self.split_address(base);
        known.sum(at).map_or_else(|| (base.to_vec(), at), |at| (varying, at))
    }

    /// The word `pointer + index * size`, with all the constants gathered into one that is added last.
    pub fn element(&mut self, pointer: &[Byte], index: &[Byte], size: u16) -> Number {
        let (base, start) = self.split_address(pointer);
        let (index, first) = match self.split_address(index) {
            (index, Location { symbol: None, offset }) => (index, offset),
            _ => (index.to_vec(), 0),
        };
        let scaled = self.multiply(&resized(&index, 2), &number(size.into(), 2));
        let varying = self.add(&resized(&base, 2), &scaled);
        self.add(&varying, &start.plus(first.wrapping_mul(size)).address())
    }
}

/// How many bytes hold every number up to `most`.
pub(super) fn bytes_for(most: u128) -> usize {
    (16 - most.leading_zeros() as usize / 8).max(1)
}
