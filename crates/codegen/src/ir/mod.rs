//! The form between a front end and Z80 code: single assignment, in which every value is one byte.
//!
//! Extension, truncation and shifts by whole bytes cost nothing here, and a byte that nobody reads is
//! dead code. That is all the narrowing to 8 bits that is needed.

mod bytes;
mod effects;
mod operation;

use beamsmith_z80::Reg8;
pub use bytes::{Byte, Location, Number, Symbol, Value, ZERO, constant, number};
pub(crate) use bytes::{halves, values};
pub(crate) use effects::{Stretch, Writes};
use rustc_hash::FxHashMap;

/// A function of a [`Unit`](crate::Unit).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub(crate) usize);

/// An operation on each bit by itself.
#[allow(missing_docs, reason = "the variants are their own names")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Logic {
    And,
    Or,
    Xor,
}

/// `Below` is unsigned and `Less` is signed. Only bytes and words are tested for equality.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Relation {
    Equal,
    NotEqual,
    Below,
    NotBelow,
    Less,
    NotLess,
    /// The difference of two words is negative. Only the last passes make it, for addresses that may wrap round.
    Behind,
    NotBehind,
}

/// Which way bits move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shift {
    /// Towards the top.
    Left,
    /// Towards the bottom.
    Right {
        /// Whether copies of the top bit come in, and not zeros.
        signed: bool,
    },
    /// Towards the top within each byte, and round to its bottom.
    RotateLeft,
}

/// Code of ours for what the Z80 has no instruction for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Routine {
    Multiply,
    DivideBytes,
    DivideWords,
    /// Just `ldir`: the length is not zero.
    CopySome,
    Copy,
    Move,
    Fill,
    Compare,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Callee {
    /// An index into the unit's functions.
    Function(usize),
    Routine(Routine),
}

/// Where a call's inputs and results are, byte by byte and low byte first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    /// One register for each byte of the parameters.
    pub inputs: Vec<Reg8>,
    /// One for each byte of the results, apart from the carry's.
    pub results: Vec<Reg8>,
    /// Whether the last result is a byte that stands for the carry flag. A routine's is 255 if the flag is
    /// set, and otherwise 0. An exported function sets the flag unless the byte is 0.
    pub carry: bool,
}

/// An operation on two numbers has the bytes of the first as inputs, then as many of the second.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Logic(Logic),
    Add,
    Subtract,
    RotateLeft(u8),
    ShiftRight {
        signed: bool,
        count: u8,
    },
    /// 255 if the input's top bit is set, else 0.
    Sign,
    /// Shifts the other inputs by the first. It becomes a loop if the count is never found out.
    ShiftBy(Shift),
    /// 1 if the relation holds, else 0.
    Test(Relation),
    /// One or two bytes from `at`, plus the base that is the inputs, if there are any.
    Load {
        at: Location,
        volatile: bool,
    },
    /// The first `width` inputs go to `at`, plus the base that is the other inputs, if there are any.
    Store {
        at: Location,
        width: usize,
    },
    Call(Callee, Signature),
    /// Shows its inputs to an emulator.
    Probe(u32),
    /// Writes and reads a byte of a variable, until those have become the parameters of blocks.
    Set(usize),
    Get(usize),
}

#[derive(Debug, Clone)]
pub(crate) struct Operation {
    pub kind: Kind,
    pub inputs: Vec<Byte>,
    pub results: Vec<Value>,
    /// The line of the source, or 0.
    pub line: u32,
}

/// A way out of a block.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edge {
    /// The block that it leads to.
    pub target: usize,
    /// What the target's parameters become.
    pub arguments: Vec<Byte>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum ExitKind {
    Jump,
    /// Takes the first edge if the relation holds, else the second.
    Branch(Relation),
    /// Takes the edge whose position is in the table at the input, which is in range.
    Table(Vec<usize>),
    Return,
    #[default]
    Panic,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Exit {
    pub kind: ExitKind,
    pub inputs: Vec<Byte>,
    pub edges: Vec<Edge>,
    pub line: u32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Block {
    pub parameters: Vec<Value>,
    pub operations: Vec<Operation>,
    pub exit: Exit,
}

/// Block 0 is the entry, and its parameters are the function's.
#[derive(Debug, Clone, Default)]
pub(crate) struct Function {
    pub id: FunctionId,
    pub blocks: Vec<Block>,
    /// The most that each value can be.
    pub bounds: Vec<u8>,
    pub locals: Vec<Local>,
}

/// Memory that lasts while its function is active.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Local {
    pub symbol: Symbol,
    pub size: usize,
    pub alignment: usize,
}

impl Relation {
    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Below => Self::NotBelow,
            Self::NotBelow => Self::Below,
            Self::Less => Self::NotLess,
            Self::NotLess => Self::Less,
            Self::Behind => Self::NotBehind,
            Self::NotBehind => Self::Behind,
        }
    }
}

/// What a byte is if `edge` gives the `parameters`.
pub(crate) fn passed_as(byte: Byte, parameters: &[Value], edge: &Edge) -> Byte {
    parameters
        .iter()
        .position(|&parameter| byte == parameter.into())
        .map_or(byte, |index| edge.arguments[index])
}

/// What a byte has become. One replacement may lead to another.
pub(crate) fn replaced(mut byte: Byte, replacements: &FxHashMap<Value, Byte>) -> Byte {
    while let Some(&replacement) = byte.value().and_then(|value| replacements.get(&value)) {
        byte = replacement;
    }
    byte
}

impl Block {
    /// The functions that it calls, once for each call.
    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.operations.iter().filter_map(|operation| match operation.kind {
            Kind::Call(Callee::Function(callee), _) => Some(callee),
            _ => None,
        })
    }

    pub fn defined(&self) -> impl Iterator<Item = Value> {
        self.parameters.iter().chain(self.operations.iter().flat_map(|operation| &operation.results)).copied()
    }

    pub fn reads(&self) -> impl Iterator<Item = Byte> {
        let inputs = self.operations.iter().flat_map(|operation| &operation.inputs);
        inputs
            .chain(&self.exit.inputs)
            .chain(self.exit.edges.iter().flat_map(|edge| &edge.arguments))
            .copied()
    }

    pub fn reads_mut(&mut self) -> impl Iterator<Item = &mut Byte> {
        let inputs = self.operations.iter_mut().flat_map(|operation| &mut operation.inputs);
        inputs
            .chain(&mut self.exit.inputs)
            .chain(self.exit.edges.iter_mut().flat_map(|edge| &mut edge.arguments))
    }

    /// A copy with other values.
    pub fn renamed(&self, new: impl Fn(Value) -> Value) -> Self {
        let mut copy = self.clone();
        copy.reads_mut().for_each(|byte| *byte = byte.value().map_or(*byte, |value| new(value).into()));
        let results = copy.operations.iter_mut().flat_map(|operation| &mut operation.results);
        copy.parameters.iter_mut().chain(results).for_each(|value| *value = new(*value));
        copy
    }

    /// Roughly, the bytes of its code.
    pub fn size(&self) -> usize {
        let exit = match &self.exit.kind {
            ExitKind::Jump | ExitKind::Return | ExitKind::Panic => 1,
            ExitKind::Branch(_) => 2 + self.exit.inputs.len(),
            ExitKind::Table(cases) => 13 + 2 * cases.len(),
        };
        exit + self.operations.iter().map(Operation::size).sum::<usize>()
    }
}

impl Exit {
    pub fn jump(edge: Edge) -> Self {
        Self { kind: ExitKind::Jump, edges: vec![edge], ..Self::default() }
    }

    pub fn reads(&self) -> impl Iterator<Item = Value> {
        values(&self.inputs).chain(self.edges.iter().flat_map(|edge| values(&edge.arguments)))
    }
}

impl Function {
    pub fn value_count(&self) -> usize {
        self.bounds.len()
    }

    pub fn new_value(&mut self) -> Value {
        self.bounds.push(u8::MAX);
        Value(self.bounds.len() - 1)
    }

    pub fn new_value_like(&mut self, other: Value) -> Value {
        self.bounds.push(self.bounds[other.0]);
        Value(self.bounds.len() - 1)
    }

    /// The functions that it calls, once for each call.
    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.blocks.iter().flat_map(Block::callees)
    }

    /// Reads each replacement wherever its value was read.
    pub fn replace(&mut self, replacements: &FxHashMap<Value, Byte>) {
        for byte in self.blocks.iter_mut().flat_map(Block::reads_mut) {
            *byte = replaced(*byte, replacements);
        }
    }

    /// Drops the other parameters of all blocks but the first, with their arguments.
    pub fn retain_parameters(&mut self, is_kept: impl Fn(Value) -> bool) {
        for number in 0..self.blocks.len() {
            let mut edges = std::mem::take(&mut self.blocks[number].exit.edges);
            for edge in &mut edges {
                let mut parameters = self.blocks[edge.target].parameters.iter();
                edge.arguments.retain(|_| parameters.next().is_some_and(|&parameter| is_kept(parameter)));
            }
            self.blocks[number].exit.edges = edges;
        }
        self.blocks
            .iter_mut()
            .skip(1)
            .for_each(|block| block.parameters.retain(|&parameter| is_kept(parameter)));
    }

    /// Whether an edge leads backwards, which only one that closes a loop does once the blocks are in order.
    pub fn has_loops(&self) -> bool {
        self.blocks
            .iter()
            .enumerate()
            .any(|(number, block)| block.exit.edges.iter().any(|edge| edge.target <= number))
    }

    /// The most that a byte can be.
    pub fn bound(&self, byte: Byte) -> u8 {
        byte.constant().or(byte.value().map(|value| self.bounds[value.0])).unwrap_or(u8::MAX)
    }

    /// The symbols that it names.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        let reached = self.operations().filter_map(|operation| operation.location()?.symbol);
        reached.chain(self.blocks.iter().flat_map(Block::reads).filter_map(Byte::symbol))
    }

    /// Roughly, the bytes of its code, without the last return.
    pub fn size(&self) -> usize {
        self.blocks.iter().map(Block::size).sum::<usize>().saturating_sub(1)
    }

    pub fn operations(&self) -> impl Iterator<Item = &Operation> {
        self.blocks.iter().flat_map(|block| &block.operations)
    }

    /// For each block, the block and the position of every edge that leads to it.
    pub fn predecessors(&self) -> Vec<Vec<(usize, usize)>> {
        let mut predecessors = vec![Vec::new(); self.blocks.len()];
        for (source, block) in self.blocks.iter().enumerate() {
            for (position, edge) in block.exit.edges.iter().enumerate() {
                predecessors[edge.target].push((source, position));
            }
        }
        predecessors
    }
}

/// The nodes that can be reached from the first, each before its successors unless in a loop.
/// A node's last successor follows it where it can.
pub fn reverse_postorder(count: usize, successors: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut seen = vec![false; count];
    let mut order = Vec::new();
    let mut path = vec![(0, successors(0).into_iter())];
    seen[0] = true;
    while let Some((node, rest)) = path.last_mut() {
        match rest.find(|&next| !seen[next]) {
            Some(next) => {
                seen[next] = true;
                path.push((next, successors(next).into_iter()));
            }
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
