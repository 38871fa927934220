//! The part of LLVM's IR that rustc emits for integer code on `msp430-none-elf`, and its reader.

mod debug;
mod instructions;
mod module;
mod pointers;
mod tokens;
mod values;

use std::collections::{HashMap, HashSet};

pub(crate) use beamsmith_codegen::Predicate;
pub(crate) use debug::{Lines, Origin};
pub(crate) use module::{parse, with_ranges_in_place};

use crate::TranslateError;

#[derive(Debug, Default)]
pub(crate) struct Module {
    pub statics: Vec<Static>,
    pub functions: Vec<Function>,
    /// What stands for the address of each function whose address is taken.
    pub numbers: HashMap<String, u16>,
}

#[derive(Debug)]
pub(crate) struct Static {
    pub name: String,
    pub exported: bool,
    pub constant: bool,
    pub alignment: usize,
    /// `None` if it is defined outside the module.
    pub value: Option<Typed>,
    /// The statics and functions that it names.
    pub mentions: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Function {
    pub name: String,
    pub exported: bool,
    pub parameters: Vec<(Type, String)>,
    pub shape: Shape,
    pub blocks: Vec<Block>,
    /// The statics and functions that it names, other than to call them.
    pub addresses: Vec<String>,
    /// As [`Origin::line`].
    pub line: u32,
}

/// What a function takes and gives.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Shape {
    /// Each type, and whether it is a pointer's.
    pub parameters: Vec<(Type, bool)>,
    pub result: Type,
}

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub name: String,
    pub instructions: Vec<Instruction>,
}

#[derive(Debug, Clone)]
pub(crate) struct Instruction {
    /// Empty if there is no result.
    pub name: String,
    pub operation: Operation,
    pub origin: Origin,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Type {
    #[default]
    Void,
    /// A width in bits. Pointers are 16-bit integers to us.
    Integer(usize),
    Array(usize, Box<Type>),
    Struct {
        fields: Vec<Type>,
        packed: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Typed {
    pub ty: Type,
    pub operand: Operand,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Operand {
    Local(String),
    Global(String),
    Integer(i128),
    Zero,
    Undefined,
    Text(Vec<u8>),
    Aggregate(Vec<Typed>),
    Expression(Box<Operation>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide { signed: bool },
    Remainder { signed: bool },
    ShiftLeft,
    ShiftRight { signed: bool },
    And,
    Or,
    Xor,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Cast {
    /// Zero extension or truncation.
    Resize,
    /// A truncation that is promised to drop only zeros.
    Exact,
    SignExtend,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Operation {
    Binary(Binary, Typed, Typed),
    Compare(Predicate, Typed, Typed),
    Cast(Cast, Typed, Type),
    Select(Typed, Typed, Typed),
    Phi(Type, Vec<(Typed, String)>),
    Extract(Typed, Vec<usize>),
    Insert(Typed, Typed, Vec<usize>),
    Allocate { ty: Type, alignment: usize },
    Element { ty: Type, pointer: Typed, indices: Vec<Typed> },
    Load { ty: Type, pointer: Typed, volatile: bool, is_of_vtable: bool, most: u128 },
    Store { value: Typed, pointer: Typed },
    Call { result: Type, callee: String, arguments: Vec<Typed> },
    CallPointer { pointer: Typed, shape: Shape, arguments: Vec<Typed> },
    Jump(String),
    Branch(Typed, String, String),
    Switch { value: Typed, default: String, cases: Vec<(i128, String)> },
    Return(Option<Typed>),
    Unreachable,
    Unsupported(String),
}

impl Module {
    /// Keeps what `entries` need, and makes them the only exported functions.
    pub fn retain_reachable(&mut self, entries: &[&str]) -> Result<(), TranslateError> {
        if let Some(missing) =
            entries.iter().find(|entry| !self.functions.iter().any(|f| f.exported && f.name == **entry))
        {
            return Err(TranslateError::in_function(missing)("the IR does not export it".to_owned()));
        }
        let statics = self.statics.iter().map(|item| (item.name.as_str(), (&item.mentions, None)));
        let functions = self.functions.iter().map(|f| (f.name.as_str(), (&f.addresses, Some(f))));
        let mentions: HashMap<_, _> = statics.chain(functions).collect();
        let (mut reached, mut waiting) = (HashSet::new(), entries.to_vec());
        while let Some(name) = waiting.pop() {
            if let (true, Some((addresses, function))) = (reached.insert(name.to_owned()), mentions.get(name))
            {
                waiting.extend(addresses.iter().map(String::as_str));
                waiting.extend(function.iter().flat_map(|function| function.callees()));
            }
        }
        self.statics.retain(|item| reached.contains(&item.name));
        self.functions.retain(|function| reached.contains(&function.name));
        self.functions
            .iter_mut()
            .for_each(|function| function.exported = entries.contains(&function.name.as_str()));
        Ok(())
    }

    /// Drops the functions that no call can reach, though their addresses are taken.
    pub fn retain_called(&mut self) {
        let mut called: HashSet<String> = HashSet::new();
        let mut waiting: Vec<&Function> =
            self.functions.iter().filter(|function| function.exported).collect();
        let by_name: HashMap<&str, &Function> = self.functions.iter().map(|f| (f.name.as_str(), f)).collect();
        while let Some(function) = waiting.pop() {
            if called.insert(function.name.clone()) {
                waiting.extend(function.callees().filter_map(|callee| by_name.get(callee)));
            }
        }
        self.functions.retain(|function| called.contains(&function.name));
    }
}

impl Type {
    pub const POINTER: Self = Self::Integer(16);

    fn alignment(&self) -> usize {
        match self {
            Self::Integer(9..) => 2,
            Self::Array(_, element) => element.alignment(),
            Self::Struct { fields, packed: false } => fields.iter().map(Self::alignment).max().unwrap_or(1),
            _ => 1,
        }
    }

    /// The distance between two of them in memory.
    pub fn size(&self) -> usize {
        let unpadded = match self {
            Self::Void => 0,
            Self::Integer(bits) => bits.div_ceil(8),
            Self::Array(count, element) => count * element.size(),
            Self::Struct { fields, .. } => {
                fields.last().map_or(0, |last| self.offset_of(fields.len() - 1) + last.size())
            }
        };
        unpadded.next_multiple_of(self.alignment())
    }

    /// Where member `index` starts in memory.
    pub fn offset_of(&self, index: usize) -> usize {
        match self {
            Self::Array(_, element) => index * element.size(),
            Self::Struct { fields, packed } => {
                let mut offset = 0_usize;
                for (at, field) in fields.iter().enumerate().take(index + 1) {
                    offset = offset.next_multiple_of(if *packed { 1 } else { field.alignment() });
                    offset += if at < index { field.size() } else { 0 };
                }
                offset
            }
            _ => 0,
        }
    }

    pub fn member(&self, index: usize) -> Option<&Self> {
        match self {
            Self::Array(count, element) => (index < *count).then_some(element),
            Self::Struct { fields, .. } => fields.get(index),
            _ => None,
        }
    }

    /// The widths in bytes of the integers that make up a value outside memory, where it has no padding.
    pub fn integers(&self) -> Vec<usize> {
        match self {
            Self::Void => Vec::new(),
            Self::Integer(bits) => vec![bits.div_ceil(8)],
            Self::Array(count, element) => element.integers().repeat(*count),
            Self::Struct { fields, .. } => fields.iter().flat_map(Self::integers).collect(),
        }
    }

    /// The bytes of a value outside memory.
    pub fn width(&self) -> usize {
        self.integers().iter().sum()
    }
}

impl Operation {
    pub fn successors(&self) -> Vec<&str> {
        match self {
            Self::Jump(target) => vec![target],
            Self::Branch(_, yes, no) => vec![yes, no],
            Self::Switch { default, cases, .. } => {
                cases.iter().map(|(_, target)| target.as_str()).chain([default.as_str()]).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Block {
    pub fn successors(&self) -> Vec<&str> {
        self.instructions.last().map(|last| last.operation.successors()).unwrap_or_default()
    }
}

impl Instruction {
    pub fn callee(&self) -> Option<&str> {
        if let Operation::Call { callee, .. } = &self.operation { Some(callee) } else { None }
    }

    fn callee_mut(&mut self) -> Option<&mut String> {
        if let Operation::Call { callee, .. } = &mut self.operation { Some(callee) } else { None }
    }
}

/// A symbol as Rust would write it, with no hash.
pub(crate) fn title(symbol: &str) -> String {
    if symbol.starts_with("anon.") || symbol.starts_with("alloc_") {
        return "constant".to_owned();
    }
    format!("{:#}", rustc_demangle::demangle(symbol))
}

impl Function {
    pub fn callees(&self) -> impl Iterator<Item = &str> {
        self.instructions().filter_map(Instruction::callee)
    }

    /// Whether it only returns.
    pub fn is_empty(&self) -> bool {
        self.instructions().all(|instruction| instruction.operation == Operation::Return(None))
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }
}
