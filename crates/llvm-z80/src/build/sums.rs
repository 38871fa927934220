//! Addition, subtraction and addresses.

use super::{Builder, resized};
use crate::ir::{Byte, Kind, Logic, Number, ZERO, constant, number};

impl Builder {
    pub fn add(&mut self, a: &[Byte], b: &[Byte]) -> Number {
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
        if let (2, Some(offset)) = (a.len(), constant(b)) {
            self.offsets.insert(sum.clone(), (a.to_vec(), offset as u16));
        }
        sum
    }

    pub fn subtract(&mut self, a: &[Byte], b: &[Byte]) -> Number {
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

    /// A word as a constant and the part that varies, which is empty if nothing does.
    pub(super) fn split_address(&self, word: &[Byte]) -> (Number, u16) {
        match (constant(word), self.offsets.get(word)) {
            (Some(address), _) => (Vec::new(), address as u16),
            (None, Some(split)) => split.clone(),
            (None, None) => (word.to_vec(), 0),
        }
    }

    /// `pointer + index * size`, with all the constants gathered into one that is added last.
    pub fn element(&mut self, pointer: &[Byte], index: &[Byte], size: u16) -> Number {
        let ((base, start), (index, first)) = (self.split_address(pointer), self.split_address(index));
        let scaled = self.multiply(&resized(&index, 2), &number(size.into(), 2));
        let varying = self.add(&resized(&base, 2), &scaled);
        self.add(&varying, &number(start.wrapping_add(first.wrapping_mul(size)).into(), 2))
    }
}

/// How many bytes hold every number up to `most`.
pub(super) fn bytes_for(most: u128) -> usize {
    (16 - most.leading_zeros() as usize / 8).max(1)
}
