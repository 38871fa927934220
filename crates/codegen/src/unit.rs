//! The data and functions that are compiled together.

use beamsmith_z80::module::Home;
use beamsmith_z80::{Item, Label};

use crate::ir::{Byte, Function, FunctionId, Location, Signature, Symbol};
use crate::{Builder, Registers};

/// Data and functions that are compiled together.
#[derive(Debug, Clone)]
pub struct Unit {
    /// Starts the names of the labels that the back end adds.
    pub(crate) name: String,
    pub(crate) data: Vec<Data>,
    pub(crate) externals: Vec<Label>,
    /// By external, the bytes that are known never to change.
    assumed: Vec<Vec<Option<u8>>>,
    pub(crate) declarations: Vec<Declaration>,
    /// By function. One without a body is a routine of Z80 code.
    pub(crate) bodies: Vec<Option<Function>>,
    /// Where the values of all functions wait, and the back end's own routines lie. If a function is in
    /// another bank, the values go to [`Home::Always`].
    pub home: Home,
    /// Where [`Builder::panic`] jumps. The caller defines it, if it is used. It starts as `NAME_panic`.
    pub panic: Label,
    /// Whether the functions and data that are not exported go wherever all that use them can see them.
    pub homes_follow_use: bool,
    /// A function with one caller is merged into it if it has no more than about this many bytes.
    pub inline_limit: usize,
    /// The most bytes of code for the game's bank. Beyond that, the functions that run least for their size go
    /// to [`Home::Paged`].
    pub code_limit: usize,
}

/// A variable or a table.
#[derive(Debug, Clone)]
pub struct Data {
    /// The label of its first byte.
    pub label: Label,
    /// Its bytes at the start: constants, or halves of addresses.
    pub bytes: Vec<Byte>,
    /// Whether it never changes. Then what is read from a known place in it is known too.
    pub constant: bool,
    /// Whether it is kept even if no compiled code uses it.
    pub exported: bool,
    /// The power of two that its address is a multiple of.
    pub alignment: usize,
    /// The kind of memory that it lies in.
    pub home: Home,
}

/// How a function is called.
#[derive(Debug, Clone)]
pub struct Declaration {
    /// Where it starts.
    pub label: Label,
    /// The width of each parameter in bytes.
    pub parameters: Vec<usize>,
    /// The width of each result in bytes.
    pub results: Vec<usize>,
    /// Whether other code may call it. Only such functions, and what they use, are compiled.
    pub exported: bool,
    /// Its registers, if they are not those of the calling convention.
    pub signature: Option<Signature>,
    /// What it promises, if it is given no body.
    pub contract: Contract,
    /// The kind of memory that its code lies in.
    ///
    /// Any function can be in [`Home::Paged`], and is then called as if it were in the game's bank. But each of
    /// its loads and stores, and each call to or from it, passes through a gate.
    pub home: Home,
    /// How often other code calls it, if it is exported, as against the usual 1.
    pub heat: f64,
}

/// What a routine of Z80 code promises to the compiled code that calls it. The default promises nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Contract {
    /// The registers that it leaves as they were.
    pub keeps: Registers,
    /// It changes no memory that the unit reads.
    pub keeps_memory: bool,
    /// It calls no function of this unit, however indirectly.
    pub never_calls_back: bool,
}

impl Contract {
    /// What every routine of a target's runtime promises: to keep IX and IY, and not to call game code.
    pub const RUNTIME: Self =
        Self { keeps: Registers::IX.with(Registers::IY), keeps_memory: false, never_calls_back: true };
}

impl Data {
    /// A variable of `size` bytes in the game's bank, which starts as zeros.
    pub fn variable(label: Label, size: usize) -> Self {
        Self { constant: false, ..Self::table(label, vec![0; size]) }
    }

    /// Constant bytes in the game's bank.
    pub fn table(label: Label, bytes: impl IntoIterator<Item = u8>) -> Self {
        let bytes = bytes.into_iter().map(Byte::Constant).collect();
        Self { label, bytes, constant: true, exported: false, alignment: 1, home: Home::Game }
    }
}

impl Declaration {
    /// A function in the game's bank that follows the calling convention.
    pub fn new(label: Label, parameters: impl Into<Vec<usize>>, results: impl Into<Vec<usize>>) -> Self {
        Self {
            label,
            parameters: parameters.into(),
            results: results.into(),
            exported: false,
            signature: None,
            contract: Contract::default(),
            heat: 1.0,
            home: Home::Game,
        }
    }

    /// The same function, which other code may call.
    #[must_use]
    pub fn exported(self) -> Self {
        Self { exported: true, ..self }
    }
}

impl Unit {
    /// An empty unit in the game's bank. Units that are linked together need different names.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            data: Vec::new(),
            externals: Vec::new(),
            declarations: Vec::new(),
            bodies: Vec::new(),
            assumed: Vec::new(),
            homes_follow_use: false,
            inline_limit: 400,
            code_limit: usize::MAX,
            home: Home::Game,
            panic: Label::global(format!("{name}_panic")),
        }
    }

    /// Adds a variable or a table. It is left out if nothing uses it.
    pub fn add_data(&mut self, data: Data) -> Symbol {
        self.data.push(data);
        Symbol::Data(self.data.len() as u16 - 1)
    }

    /// The data that [`add_data`](Self::add_data) returned `symbol` for.
    pub fn data_mut(&mut self, symbol: Symbol) -> Option<&mut Data> {
        if let Symbol::Data(index) = symbol { self.data.get_mut(usize::from(index)) } else { None }
    }

    /// The data of this label.
    pub fn data_named(&self, label: Label) -> Option<Symbol> {
        self.data.iter().position(|data| data.label == label).map(|index| Symbol::Data(index as u16))
    }

    /// A label that other code defines. Such labels may overlap one another, but not the unit's own data.
    pub fn external(&mut self, label: Label) -> Symbol {
        let index = self.externals.iter().position(|&known| known == label).unwrap_or_else(|| {
            self.externals.push(label);
            self.assumed.push(Vec::new());
            self.externals.len() - 1
        });
        Symbol::External(index as u16)
    }

    /// Promises that the bytes from an external label never change, other than those that are `None`. What
    /// depends on them is folded away. The label must still be defined if the compiled code refers to it.
    pub fn assume(&mut self, label: Label, bytes: Vec<Option<u8>>) {
        if let Symbol::External(index) = self.external(label) {
            self.assumed[usize::from(index)] = bytes;
        }
    }

    /// Adds a function. Unless it is given a body, it is a routine of Z80 code that the caller defines.
    pub fn declare(&mut self, declaration: Declaration) -> FunctionId {
        self.declarations.push(declaration);
        self.bodies.push(None);
        FunctionId(self.bodies.len() - 1)
    }

    /// The function of this label.
    pub fn function_named(&self, label: Label) -> Option<FunctionId> {
        self.declarations.iter().position(|declaration| declaration.label == label).map(FunctionId)
    }

    /// How a function is called.
    pub fn declaration(&self, function: FunctionId) -> &Declaration {
        &self.declarations[function.0]
    }

    /// How a function is called, to be changed before [`compile`](Self::compile). Its widths must stay.
    pub fn declaration_mut(&mut self, function: FunctionId) -> &mut Declaration {
        &mut self.declarations[function.0]
    }

    /// Gives the builder's function its body.
    pub fn define(&mut self, builder: Builder) {
        let function = builder.finish();
        let id = function.id;
        self.bodies[id.0] = Some(function);
    }

    /// The functions that have no body.
    pub fn routines(&self) -> impl Iterator<Item = FunctionId> + '_ {
        (0..self.bodies.len()).filter(|&index| self.bodies[index].is_none()).map(FunctionId)
    }

    pub(crate) fn own_label(&self, suffix: &str) -> Label {
        Label::global(format!("{}_{suffix}", self.name))
    }

    /// The byte at a place that never changes.
    pub(crate) fn constant_at(&self, location: Location) -> Option<Byte> {
        let offset = usize::from(location.offset);
        match location.symbol? {
            Symbol::Data(index) => {
                let data = &self.data[usize::from(index)];
                data.bytes.get(offset).copied().filter(|_| data.constant)
            }
            Symbol::External(index) => self.assumed[usize::from(index)].get(offset)?.map(Byte::Constant),
            _ => None,
        }
    }
}

/// Turns symbols into what the linker understands.
pub(crate) struct Linkage<'a> {
    pub unit: &'a Unit,
    pub frames: &'a crate::frames::Frames,
    pub frames_label: Label,
    pub slots_label: Label,
    pub overflow_label: Label,
}

impl Linkage<'_> {
    pub fn value(&self, Location { symbol, offset }: Location) -> beamsmith_z80::Value {
        let start = match symbol {
            None => return offset.into(),
            Some(Symbol::Data(index)) => self.unit.data[usize::from(index)].label.into(),
            Some(Symbol::External(index)) => self.unit.externals[usize::from(index)].into(),
            Some(local @ Symbol::Local(..)) => self.frames_label + self.frames.offset(local),
            Some(Symbol::Slots) => self.slots_label.into(),
            Some(Symbol::Overflow) => self.overflow_label.into(),
        };
        start + offset as i16
    }

    /// Whether the low byte of an address is sure to be zero.
    pub fn starts_page(&self, Location { symbol, offset }: Location) -> bool {
        let is_aligned = |symbol| matches!(symbol, Symbol::Data(index) if self.unit.data[usize::from(index)].alignment >= 256);
        offset.is_multiple_of(256) && symbol.is_none_or(is_aligned)
    }

    /// A byte that is known once the program is linked.
    pub fn immediate(&self, byte: Byte) -> Option<beamsmith_z80::Value> {
        match byte {
            Byte::Constant(number) => Some(number.into()),
            Byte::Low(symbol, offset) => Some(self.value(symbol.at(offset)).low()),
            Byte::High(symbol, offset) => Some(self.value(symbol.at(offset)).high()),
            Byte::Value(_) => None,
        }
    }

    pub fn items(&self, bytes: &[Byte]) -> Vec<Item> {
        let runs = bytes.chunk_by(|a, b| matches!((a, b), (Byte::Constant(_), Byte::Constant(_))));
        runs.filter_map(|run| match run.iter().map(|byte| byte.constant()).collect() {
            Some(numbers) => Some(Item::Bytes(numbers)),
            None => self.immediate(run[0]).map(Item::Byte),
        })
        .collect()
    }
}
