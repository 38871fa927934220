//! Builds functions of bytes, folding whatever is known on the way.

mod bits;
mod control;
mod products;
mod sums;

use std::collections::HashMap;

pub(crate) use control::Test;

use crate::ir::{Block, Byte, Callee, Function, Kind, Number, Operation, Routine, Signature, Value, ZERO};

pub(crate) struct Builder {
    function: Function,
    current: usize,
    /// The most that each value can be.
    bounds: Vec<u8>,
    /// What the current block has computed already.
    computed: HashMap<(Kind, Vec<Byte>), Vec<Value>>,
    /// Words that are another word plus a constant, which an address takes for free.
    offsets: HashMap<Number, (Number, u16)>,
}

impl Builder {
    pub fn new() -> Self {
        let function = Function { blocks: vec![Block::default()], value_count: 0 };
        Self { function, current: 0, bounds: Vec::new(), computed: HashMap::new(), offsets: HashMap::new() }
    }

    pub fn finish(self) -> Function {
        Function { value_count: self.bounds.len(), ..self.function }
    }

    fn new_value(&mut self) -> Value {
        self.bounds.push(u8::MAX);
        Value(self.bounds.len() - 1)
    }

    fn emit(&mut self, kind: Kind, inputs: Vec<Byte>, result_count: usize) -> Number {
        let results: Vec<Value> = (0..result_count).map(|_| self.new_value()).collect();
        let bytes = results.iter().copied().map(Byte::from).collect();
        self.function.blocks[self.current].operations.push(Operation { kind, inputs, results });
        bytes
    }

    /// Emits an operation that depends on its inputs alone, unless this block has done so.
    fn compute(&mut self, kind: Kind, inputs: Vec<Byte>, result_count: usize) -> Number {
        let key = (kind, inputs);
        if !self.computed.contains_key(&key) {
            let results = self.emit(key.0.clone(), key.1.clone(), result_count);
            self.computed.insert(key.clone(), crate::ir::values(&results).collect());
        }
        self.computed[&key].iter().copied().map(Byte::from).collect()
    }

    /// The most that a number can be.
    pub fn bound(&self, number: &[Byte]) -> u128 {
        number.iter().rev().fold(0, |high: u128, byte| {
            let low = match *byte {
                Byte::Constant(constant) => constant,
                Byte::Value(Value(index)) => self.bounds[index],
            };
            high.saturating_mul(256) | u128::from(low)
        })
    }

    /// The same number, given that it never exceeds `bound`.
    pub fn at_most(&mut self, mut number: Number, bound: u128) -> Number {
        for (byte, most) in number.iter_mut().zip((0..16).map(|index| bound >> (8 * index))) {
            match (most, *byte) {
                (0, _) => *byte = ZERO,
                (1..256, Byte::Value(Value(index))) => {
                    self.bounds[index] = self.bounds[index].min(most as u8)
                }
                _ => {}
            }
        }
        number
    }

    pub fn call(
        &mut self,
        callee: Callee,
        signature: Signature,
        inputs: Vec<Byte>,
        result_count: usize,
    ) -> Number {
        self.emit(Kind::Call(callee, signature), inputs, result_count)
    }

    pub fn routine(&mut self, routine: Routine, inputs: Vec<Byte>) -> Number {
        let signature = routine.signature();
        let result_count = signature.results.len();
        let kind = Kind::Call(Callee::Routine(routine), signature);
        match routine {
            Routine::Multiply | Routine::DivideBytes | Routine::DivideWords => {
                self.compute(kind, inputs, result_count)
            }
            _ => self.emit(kind, inputs, result_count),
        }
    }

    pub fn load(&mut self, pointer: &[Byte], width: usize, volatile: bool) -> Number {
        let (base, offset) = self.split_address(pointer);
        let mut bytes = Vec::new();
        for at in (0..width).step_by(2) {
            let kind = Kind::Load { offset: offset.wrapping_add(at as u16), volatile };
            bytes.extend(self.emit(kind, base.clone(), (width - at).min(2)));
        }
        bytes
    }

    pub fn store(&mut self, pointer: &[Byte], bytes: &[Byte]) {
        let (base, offset) = self.split_address(pointer);
        for (piece, at) in bytes.chunks(2).zip((0..).step_by(2)) {
            let kind = Kind::Store { offset: offset.wrapping_add(at), width: piece.len() };
            self.emit(kind, [piece, &base].concat(), 0);
        }
    }
}

/// Cut down, or extended with zeros.
pub(crate) fn resized(number: &[Byte], width: usize) -> Number {
    number.iter().copied().chain(std::iter::repeat(ZERO)).take(width).collect()
}

/// The number whose low `bits` bits are set.
pub(crate) fn all_ones(bits: usize) -> u128 {
    u128::MAX.checked_shr(128_usize.saturating_sub(bits) as u32).unwrap_or(0)
}
