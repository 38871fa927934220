//! The form between a front end and Z80 code: single assignment, in which every value is one byte.
//!
//! Extension, truncation and shifts by whole bytes cost nothing here, and a byte that nobody reads is
//! dead code. That is all the narrowing to 8 bits that is needed.

mod bytes;
mod effects;

use std::collections::HashMap;

use beamsmith_z80::Reg8;
pub use bytes::{Byte, Location, Number, Symbol, Value, ZERO, constant, number};
pub(crate) use bytes::{halves, values};
pub(crate) use effects::{Stretch, Writes};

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

/// `Below` is unsigned and `Less` is signed. Only single bytes are tested for equality.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Relation {
    Equal,
    NotEqual,
    Below,
    NotBelow,
    Less,
    NotLess,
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
        }
    }
}

impl Operation {
    pub fn has_effect(&self) -> bool {
        match self.kind {
            Kind::Call(Callee::Routine(routine), _) => {
                matches!(routine, Routine::CopySome | Routine::Copy | Routine::Move | Routine::Fill)
            }
            Kind::Store { .. } | Kind::Call(..) | Kind::Load { volatile: true, .. } | Kind::Probe(_) => true,
            _ => false,
        }
    }

    /// The pointer of a load or store whose address is not fixed.
    pub fn base(&self) -> Option<[Byte; 2]> {
        match self.kind {
            Kind::Load { .. } => self.inputs[..].try_into().ok(),
            Kind::Store { width, .. } => self.inputs[width..].try_into().ok(),
            _ => None,
        }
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

    /// The functions that it calls, once for each call.
    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.operations().filter_map(|operation| match operation.kind {
            Kind::Call(Callee::Function(callee), _) => Some(callee),
            _ => None,
        })
    }

    /// Reads each replacement wherever its value was read. One replacement may lead to another.
    pub fn replace(&mut self, replacements: &HashMap<Value, Byte>) {
        for Block { operations, exit, .. } in &mut self.blocks {
            let inputs = operations.iter_mut().flat_map(|operation| &mut operation.inputs);
            let arguments = exit.edges.iter_mut().flat_map(|edge| &mut edge.arguments);
            for byte in inputs.chain(&mut exit.inputs).chain(arguments) {
                while let Some(&replacement) = byte.value().and_then(|value| replacements.get(&value)) {
                    *byte = replacement;
                }
            }
        }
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
