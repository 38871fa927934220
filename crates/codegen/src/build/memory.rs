//! Loads, stores and whole blocks of memory.

use super::Builder;
use crate::ir::{Byte, Kind, Number, Routine, constant};

/// Up to this many bytes are copied or filled by plain loads and stores.
const SHORT_BLOCK: u128 = 4;

impl Builder {
    /// Reads `width` bytes. A volatile load is neither moved nor merged, so an interrupt may change its bytes.
    pub fn load(&mut self, pointer: &[Byte], width: usize, volatile: bool) -> Number {
        let (base, start) = self.split_address(pointer);
        let mut bytes = Vec::new();
        for offset in (0..width).step_by(2) {
            let kind = Kind::Load { at: start.plus(offset as u16), volatile };
            bytes.extend(self.emit(kind, base.clone(), (width - offset).min(2)));
        }
        bytes
    }

    /// Writes bytes.
    pub fn store(&mut self, pointer: &[Byte], bytes: &[Byte]) {
        let (base, start) = self.split_address(pointer);
        for (piece, offset) in bytes.chunks(2).zip((0..).step_by(2)) {
            self.emit(Kind::Store { at: start.plus(offset), width: piece.len() }, [piece, &base].concat(), 0);
        }
    }

    /// Copies as many bytes as the word `length` says.
    pub fn copy(&mut self, to: &[Byte], from: &[Byte], length: &[Byte], may_overlap: bool) {
        let routine = match constant(length) {
            Some(length @ ..=SHORT_BLOCK) => {
                let bytes = self.load(from, length as usize, false);
                return self.store(to, &bytes);
            }
            _ if may_overlap => Routine::Move,
            Some(_) => Routine::CopySome,
            None => Routine::Copy,
        };
        self.routine(routine, [from, to, length].concat());
    }

    /// Sets as many bytes as the word `length` says.
    pub fn fill(&mut self, to: &[Byte], byte: Byte, length: &[Byte]) {
        match constant(length) {
            Some(length @ ..=SHORT_BLOCK) => self.store(to, &vec![byte; length as usize]),
            _ => drop(self.routine(Routine::Fill, [to, &[byte], length].concat())),
        }
    }

    /// A signed word: the first byte at `a` that differs from the one at `b`, less that one. Zero if none does.
    pub fn compare_blocks(&mut self, a: &[Byte], b: &[Byte], length: &[Byte]) -> Number {
        self.routine(Routine::Compare, [b, a, length].concat())
    }
}
