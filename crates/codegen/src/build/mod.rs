//! Builds functions of bytes, folding whatever is known on the way.

mod bits;
mod control;
mod facts;
mod memory;
mod products;
mod sums;
mod switch;
pub(crate) mod variables;

use rustc_hash::FxHashMap;

pub(crate) use control::Comparison;
pub use control::{Predicate, Test};
pub(crate) use facts::Fact;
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
    pub(crate) facts: facts::Facts,
    /// Whether a shift by an unknown count becomes a loop at once.
    pub(crate) expands_shifts: bool,
    /// By value, the block and the position of the operation that makes it.
    makers: Vec<Option<(usize, usize)>>,
    computed: FxHashMap<(Kind, Vec<Byte>), Computed>,
    /// Words that are another word plus a location, which an address takes for free.
    offsets: FxHashMap<Number, (Number, Location)>,
}

struct Computed {
    results: Number,
    block: usize,
    /// The block again, if it is a scope of facts and so known to come before the blocks within it.
    scope: Option<usize>,
}

impl Builder {
    /// Starts a function's first block, and returns its parameters too.
    pub fn new(unit: &Unit, id: FunctionId) -> (Self, Vec<Number>) {
        let mut builder = Self::of(Function { id, blocks: vec![Block::default()], ..Function::default() });
        let parameters =
            unit.declaration(id).parameters.iter().map(|&width| builder.parameters(width)).collect();
        (builder, parameters)
    }

    /// Starts with as many empty blocks as `old` has.
    pub(crate) fn rebuilding(old: &Function) -> Self {
        let blocks = vec![Block::default(); old.blocks.len()];
        Self::of(Function { id: old.id, blocks, bounds: Vec::new(), locals: old.locals.clone() })
    }

    fn of(function: Function) -> Self {
        let (facts, makers, computed, offsets) = Default::default();
        Self {
            function,
            current: 0,
            line: 0,
            variable_bytes: 0,
            facts,
            expands_shifts: false,
            makers,
            computed,
            offsets,
        }
    }

    /// The operation whose only result a byte is.
    fn maker(&self, byte: Byte) -> Option<&Operation> {
        let (block, position) = (*self.makers.get(byte.value()?.0)?)?;
        Some(&self.function.blocks[block].operations[position])
            .filter(|operation| operation.results.len() == 1)
    }

    /// Whether the last operation made a byte, so that what that read is still at hand.
    fn is_fresh(&self, byte: Byte) -> bool {
        let last = self.function.blocks[self.current].operations.last();
        last.is_some_and(|operation| operation.results.iter().any(|&result| byte == result.into()))
    }

    pub(crate) fn finish(mut self) -> Function {
        if self.variable_bytes > 0 {
            crate::passes::order_blocks(&mut self.function);
            variables::resolve(&mut self.function, |_, _| u8::MAX);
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

    pub(crate) fn emit(&mut self, kind: Kind, inputs: Vec<Byte>, result_count: usize) -> Number {
        let results: Vec<Value> = (0..result_count).map(|_| self.function.new_value()).collect();
        let bytes = results.iter().copied().map(Byte::from).collect();
        self.makers.resize(self.function.value_count() - result_count, None);
        let place = (self.current, self.function.blocks[self.current].operations.len());
        self.makers.resize(self.function.value_count(), Some(place));
        self.function.blocks[self.current].operations.push(Operation {
            kind,
            inputs,
            results,
            line: self.line,
        });
        bytes
    }

    /// Emits an operation that depends on its inputs alone, unless its results are at hand.
    ///
    /// A byte is cheaper to compute again than to keep from another block. A word is mostly an address, which
    /// HL may still hold.
    fn compute(&mut self, kind: Kind, inputs: Vec<Byte>, result_count: usize) -> Number {
        let key = (kind, inputs);
        let is_at_hand = |earlier: &&Computed| {
            earlier.block == self.current
                || result_count > 1 && earlier.scope.is_some_and(|scope| self.facts.is_within(scope))
        };
        if let Some(earlier) = self.computed.get(&key).filter(is_at_hand) {
            return earlier.results.clone();
        }
        let results = self.emit(key.0.clone(), key.1.clone(), result_count);
        let scope = self.facts.is_within(self.current).then_some(self.current);
        self.computed.insert(key, Computed { results: results.clone(), block: self.current, scope });
        results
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
