//! Builds functions of bytes, folding whatever is known on the way.

mod bits;
mod control;
mod memory;
mod products;
mod sums;
mod switch;
pub(crate) mod variables;

use std::collections::HashMap;

pub use control::{Predicate, Test};
pub use variables::Variable;

use crate::Unit;
use crate::ir::{
    Block, Byte, Callee, Function, FunctionId, Kind, Local, Location, Number, Operation, Routine, Signature,
    Symbol, Value, ZERO,
};

/// Builds one function's body, a block at a time.
///
/// Numbers are slices of [`Byte`]s, low byte first, and the two operands of an operation have one width. A
/// number may be used in any block that can be reached only through the one that made it. Other blocks get
/// it as one of their [`parameters`](Self::parameters), or through a [`variable`](Self::variable). No edge
/// may lead back to the first block, and a block that is not ended panics.
pub struct Builder {
    function: Function,
    current: usize,
    line: u32,
    variable_bytes: usize,
    /// What the current block has computed already.
    computed: HashMap<(Kind, Vec<Byte>), Vec<Value>>,
    /// Words that are another word plus a location, which an address takes for free.
    offsets: HashMap<Number, (Number, Location)>,
}

impl Builder {
    /// Starts a function's first block, and returns its parameters too.
    pub fn new(unit: &Unit, id: FunctionId) -> (Self, Vec<Number>) {
        let function = Function { id, blocks: vec![Block::default()], ..Function::default() };
        let (computed, offsets) = Default::default();
        let mut builder = Self { function, current: 0, line: 0, variable_bytes: 0, computed, offsets };
        let parameters =
            unit.declaration(id).parameters.iter().map(|&width| builder.parameters(width)).collect();
        (builder, parameters)
    }

    pub(crate) fn finish(mut self) -> Function {
        if self.variable_bytes > 0 {
            crate::passes::order_blocks(&mut self.function);
            variables::resolve(&mut self.function);
        }
        self.function
    }

    /// Says which line of the source what follows comes from, for [`Compiled::lines`](crate::Compiled::lines).
    /// The numbers are the caller's own, but 0 stands for none.
    pub fn line(&mut self, line: u32) {
        self.line = line;
    }

    /// Lets an emulator read `bytes` here, by way of [`Compiled::probes`](crate::Compiled::probes). It costs
    /// no instruction, other than to compute and keep the bytes.
    pub fn probe(&mut self, id: u32, bytes: &[Byte]) {
        self.emit(Kind::Probe(id), bytes.to_vec(), 0);
    }

    /// The address of new memory that lasts until the function returns. It starts with any contents.
    pub fn local(&mut self, size: usize, alignment: usize) -> Number {
        let symbol = Symbol::Local(self.function.id.0 as u16, self.function.locals.len() as u16);
        self.function.locals.push(Local { symbol, size, alignment });
        symbol.address()
    }

    fn emit(&mut self, kind: Kind, inputs: Vec<Byte>, result_count: usize) -> Number {
        let results: Vec<Value> = (0..result_count).map(|_| self.function.new_value()).collect();
        let bytes = results.iter().copied().map(Byte::from).collect();
        self.function.blocks[self.current].operations.push(Operation {
            kind,
            inputs,
            results,
            line: self.line,
        });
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
                Byte::Value(Value(index)) => self.function.bounds[index],
                Byte::Low(..) | Byte::High(..) => u8::MAX,
            };
            high.saturating_mul(256) | u128::from(low)
        })
    }

    /// The same number, given that it never exceeds `bound`, wherever it is used.
    pub fn at_most(&mut self, mut number: Number, bound: u128) -> Number {
        for (byte, most) in number.iter_mut().zip((0..16).map(|index| bound >> (8 * index))) {
            match (most, *byte) {
                (0, _) => *byte = ZERO,
                (1..256, Byte::Value(Value(index))) => {
                    self.function.bounds[index] = self.function.bounds[index].min(most as u8)
                }
                _ => {}
            }
        }
        number
    }

    /// Calls a function or routine with the bytes of all its arguments, and returns those of its results.
    ///
    /// # Panics
    ///
    /// If the arguments are not as wide as it was declared with.
    pub fn call(&mut self, unit: &Unit, callee: FunctionId, arguments: &[Byte]) -> Number {
        let declaration = unit.declaration(callee);
        assert_eq!(
            arguments.len(),
            declaration.parameters.iter().sum(),
            "the arguments of {}",
            declaration.label
        );
        let kind = Kind::Call(Callee::Function(callee.0), Signature::default());
        self.emit(kind, arguments.to_vec(), declaration.results.iter().sum())
    }

    fn routine(&mut self, routine: Routine, inputs: Vec<Byte>) -> Number {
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
}

/// Cut down, or extended with zeros.
pub fn resized(number: &[Byte], width: usize) -> Number {
    number.iter().copied().chain(std::iter::repeat(ZERO)).take(width).collect()
}

/// The number whose low `bits` bits are set.
pub fn all_ones(bits: usize) -> u128 {
    u128::MAX.checked_shr(128_usize.saturating_sub(bits) as u32).unwrap_or(0)
}
