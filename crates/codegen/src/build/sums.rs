//! Addition, subtraction and addresses.

use super::{Builder, resized};
use crate::ir::{Byte, Kind, Location, Logic, Number, ZERO, constant, number};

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
            _ if a[0] == ZERO || b[0] == ZERO => {
                let low = if a[0] == ZERO { b[0] } else { a[0] };
                [vec![low], self.add(&a[1..], &b[1..])].concat()
            }
            _ => {
                let most = self.bound(a).saturating_add(self.bound(b));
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
            None if b[0] == ZERO => [vec![a[0]], self.subtract(&a[1..], &b[1..])].concat(),
            None => match constant(a).filter(|&a| a >= self.bound(b)) {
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

    /// A word as the part that varies, which is empty if nothing does, and a location.
    pub(super) fn split_address(&self, word: &[Byte]) -> (Number, Location) {
        match (Location::of(word), self.offsets.get(word)) {
            (Some(location), _) => (Vec::new(), location),
            (None, Some(split)) => split.clone(),
            (None, None) => (word.to_vec(), Location::default()),
        }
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
