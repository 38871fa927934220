//! The form between LLVM's IR and Z80 code: single assignment, in which every value is one byte.
//!
//! Extension, truncation and shifts by whole bytes cost nothing here, and a byte that nobody reads is
//! dead code. That is all the narrowing to 8 bits that is needed.

use beamsmith_z80::Reg8;

/// A byte that is computed once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Value(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Byte {
    Constant(u8),
    Value(Value),
}

pub(crate) const ZERO: Byte = Byte::Constant(0);

/// A number, low byte first.
pub(crate) type Number = Vec<Byte>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Logic {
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

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Callee {
    /// An index into the module's functions.
    Function(usize),
    /// A label that the user of the translator defines.
    External(String),
    Routine(Routine),
}

/// Where a call's inputs and results are, byte by byte.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub inputs: Vec<Reg8>,
    pub results: Vec<Reg8>,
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
    /// One or two bytes from `offset`, plus the base that is the inputs, if there are any.
    Load {
        offset: u16,
        volatile: bool,
    },
    /// The first `width` inputs go to `offset`, plus the base that is the other inputs, if there are any.
    Store {
        offset: u16,
        width: usize,
    },
    Call(Callee, Signature),
}

#[derive(Debug, Clone)]
pub(crate) struct Operation {
    pub kind: Kind,
    pub inputs: Vec<Byte>,
    pub results: Vec<Value>,
}

#[derive(Debug, Clone)]
pub(crate) struct Edge {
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
    pub blocks: Vec<Block>,
    pub value_count: usize,
}

impl Byte {
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Value(value) => Some(value),
            Self::Constant(_) => None,
        }
    }
}

impl From<Value> for Byte {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

/// The low `width` bytes of a constant.
pub(crate) fn number(constant: u128, width: usize) -> Number {
    constant.to_le_bytes().into_iter().chain([0; 16]).take(width).map(Byte::Constant).collect()
}

/// The value of a number if it is known.
pub(crate) fn constant(number: &[Byte]) -> Option<u128> {
    number.iter().rev().try_fold(0, |high: u128, byte| match byte {
        Byte::Constant(low) => Some(high << 8 | u128::from(*low)),
        Byte::Value(_) => None,
    })
}

pub(crate) fn values(bytes: &[Byte]) -> impl Iterator<Item = Value> + '_ {
    bytes.iter().filter_map(|byte| byte.value())
}

/// The two operands in an operation's inputs.
pub(crate) fn halves(inputs: &[Byte]) -> (&[Byte], &[Byte]) {
    inputs.split_at(inputs.len() / 2)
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
            Kind::Store { .. } | Kind::Call(..) | Kind::Load { volatile: true, .. } => true,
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
    pub fn reads(&self) -> impl Iterator<Item = Value> {
        values(&self.inputs).chain(self.edges.iter().flat_map(|edge| values(&edge.arguments)))
    }
}

impl Function {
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
pub(crate) fn reverse_postorder(count: usize, successors: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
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
