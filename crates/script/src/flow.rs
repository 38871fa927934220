//! A Lua function as blocks of steps on registers, which may be set many times.
//!
//! A register is always set on every path to a step that reads it. Nothing here has a type.

use std::collections::BTreeSet;

use beamsmith_game_api::probe::Operator;

use crate::builtin::{Builtin, Primitive};
use crate::classes::Classes;
use crate::error::Span;
use crate::value::{Text, Value};

/// A function gives at most this many results.
pub(crate) const MOST_RESULTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Register(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operand {
    Register(Register),
    Constant(Value),
}

pub(crate) const NIL: Operand = Operand::Constant(Value::Nil);

/// A variable that more than one function can see.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Variable {
    Global(Text),
    /// One of the function's own locals that a function inside it uses.
    Own(usize),
    /// An index into [`Function::captures`].
    Captured(usize),
    /// An index into [`World::cells`](crate::world::World::cells). Once the top level has run, all are these.
    Cell(usize),
}

/// What an index past the end of its array means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bounds {
    Fault,
    /// The script asks whether anything is there.
    Nil,
    /// It cannot happen.
    Impossible,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Copy,
    /// A copy that keeps [`Value::Absent`] apart from `nil`.
    Pass,
    /// With `wraps`, only the result's low 15 bits are ever used, so it may overflow.
    Arithmetic {
        operator: Operator,
        wraps: bool,
    },
    /// `..` on any number of inputs.
    Join,
    /// `#`.
    Length,
    /// The greatest index at which a table can hold anything.
    Extent,
    /// Takes a table and a key.
    Get(Bounds),
    /// Takes a table, a key and a value.
    Set,
    /// Takes a value for each of these fields, and then the elements.
    NewTable(Vec<Text>),
    /// Makes a variable anew. Functions that captured the last one keep that.
    Declare(Variable),
    /// The first store to a declared variable.
    Initialise(Variable),
    Load(Variable),
    Store(Variable),
    /// Makes a closure of the function with this number.
    Closure(usize),
    /// Takes the function and its arguments. Results that it does not give are absent if `counted`, or else `nil`.
    Call {
        counted: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub action: Action,
    pub inputs: Vec<Operand>,
    pub results: Vec<Register>,
    pub span: Span,
}

/// The sorts of value that the library can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Number,
    /// A table or an object.
    Table,
    Of(Classes),
    /// An object that inference knows to be the running handler's own.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    /// The input is neither `nil` nor `false`.
    True,
    Equal,
    Less,
    AtMost,
    Is(Sort),
    /// A numeric `for` with this start, limit and step runs at all.
    LoopStarts,
    /// A numeric `for` with this counter, limit and step goes on. If so the counter takes the step.
    LoopGoesOn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ExitKind {
    Jump,
    /// Goes to the first target if the condition holds, and otherwise to the second.
    Branch(Condition),
    Return,
    #[default]
    Unreachable,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Exit {
    pub kind: ExitKind,
    pub inputs: Vec<Operand>,
    pub targets: Vec<usize>,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub steps: Vec<Step>,
    pub exit: Exit,
}

/// Block 0 is the entry, and no block jumps to it. The first registers are the parameters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    pub name: String,
    pub span: Span,
    /// Whether it is a `local function`.
    pub is_local: bool,
    pub parameters: usize,
    pub registers: usize,
    /// How many [`Variable::Own`] it has.
    pub own_variables: usize,
    /// What each [`Variable::Captured`] is to the function around this one.
    pub captures: Vec<Variable>,
    pub blocks: Vec<Block>,
}

impl Operand {
    pub fn integer(number: i64) -> Self {
        Self::Constant(Value::Integer(number))
    }

    pub fn register(&self) -> Option<Register> {
        if let Self::Register(register) = self { Some(*register) } else { None }
    }

    pub fn constant(&self) -> Option<&Value> {
        if let Self::Constant(value) = self { Some(value) } else { None }
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        Self::Constant(value)
    }
}

pub(crate) fn registers(operands: &[Operand]) -> impl Iterator<Item = Register> {
    operands.iter().filter_map(Operand::register)
}

impl Step {
    pub fn copy(to: Register, from: Operand, span: Span) -> Self {
        Self { action: Action::Copy, inputs: vec![from], results: vec![to], span }
    }

    /// The function that it calls, if that is known.
    pub fn callee(&self) -> Option<&Value> {
        self.inputs.first()?.constant().filter(|_| matches!(self.action, Action::Call { .. }))
    }

    pub fn called_primitive(&self) -> Option<Primitive> {
        if let Value::Builtin(Builtin::Primitive(primitive)) = self.callee()? {
            Some(*primitive)
        } else {
            None
        }
    }

    /// Whether it makes a string of pieces.
    pub fn joins(&self) -> bool {
        self.action == Action::Join || self.called_primitive() == Some(Primitive::ToText)
    }

    /// The number of the closure that it calls, if that is known.
    pub fn called_closure(&self) -> Option<usize> {
        if let Value::Closure(closure) = self.callee()? { Some(*closure) } else { None }
    }
}

impl Exit {
    pub fn jump(target: usize, span: Span) -> Self {
        Self { kind: ExitKind::Jump, inputs: Vec::new(), targets: vec![target], span }
    }

    pub fn branch(condition: Condition, inputs: Vec<Operand>, [yes, no]: [usize; 2], span: Span) -> Self {
        Self { kind: ExitKind::Branch(condition), inputs, targets: vec![yes, no], span }
    }

    /// The counter of the loop whose end this is.
    pub fn counter(&self) -> Option<Register> {
        self.inputs.first()?.register().filter(|_| self.kind == ExitKind::Branch(Condition::LoopGoesOn))
    }
}

impl Block {
    pub fn inputs_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        self.steps.iter_mut().flat_map(|step| &mut step.inputs).chain(&mut self.exit.inputs)
    }

    pub fn reads(&self) -> impl Iterator<Item = Register> {
        self.steps.iter().flat_map(|step| registers(&step.inputs)).chain(registers(&self.exit.inputs))
    }

    pub fn writes(&self) -> impl Iterator<Item = Register> {
        self.steps.iter().flat_map(|step| step.results.iter().copied()).chain(self.exit.counter())
    }
}

impl Function {
    pub fn new_register(&mut self) -> Register {
        self.registers += 1;
        Register(self.registers - 1)
    }

    pub fn new_block(&mut self) -> usize {
        self.blocks.push(Block::default());
        self.blocks.len() - 1
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.blocks.iter().flat_map(|block| &block.steps)
    }

    /// A rough measure of its code.
    pub fn size(&self) -> usize {
        let costs = self.steps().filter(|step| !matches!(step.action, Action::Copy | Action::Pass));
        costs.count() + self.blocks.iter().filter(|block| block.exit.targets.len() > 1).count()
    }

    /// Moves a block's steps from `position` on, and its exit, into a new block, which it returns.
    pub fn split_block(&mut self, block: usize, position: usize) -> usize {
        let Block { steps, exit } = &mut self.blocks[block];
        let rest = Block { steps: steps.split_off(position), exit: std::mem::take(exit) };
        self.blocks.push(rest);
        self.blocks.len() - 1
    }

    /// For each register, how many places set it. Being a parameter is one.
    pub fn write_counts(&self) -> Vec<usize> {
        self.count((0..self.parameters).map(Register).chain(self.blocks.iter().flat_map(Block::writes)))
    }

    /// For each register, how many places read it.
    pub fn read_counts(&self) -> Vec<usize> {
        self.count(self.blocks.iter().flat_map(Block::reads))
    }

    fn count(&self, registers: impl Iterator<Item = Register>) -> Vec<usize> {
        let mut counts = vec![0; self.registers];
        registers.for_each(|register| counts[register.0] += 1);
        counts
    }

    pub fn predecessors(&self) -> Vec<Vec<usize>> {
        let mut predecessors = vec![Vec::new(); self.blocks.len()];
        for (number, block) in self.blocks.iter().enumerate() {
            block.exit.targets.iter().for_each(|&target| predecessors[target].push(number));
        }
        predecessors
    }

    /// For each block, the registers whose values at its start may yet be read.
    pub fn live_at_starts(&self) -> Vec<BTreeSet<Register>> {
        let mut live = vec![BTreeSet::new(); self.blocks.len()];
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for number in (0..self.blocks.len()).rev() {
                let found = self.live_before(number, 0, &live);
                changed |= found.len() != live[number].len();
                live[number] = found;
            }
        }
        live
    }

    /// The registers that may yet be read when a block's steps before `position` are done.
    pub fn live_before(
        &self,
        block: usize,
        position: usize,
        at_starts: &[BTreeSet<Register>],
    ) -> BTreeSet<Register> {
        let Block { steps, exit } = &self.blocks[block];
        let mut live: BTreeSet<Register> = registers(&exit.inputs).collect();
        exit.targets.iter().for_each(|&target| live.extend(&at_starts[target]));
        for step in steps[position..].iter().rev() {
            for result in &step.results {
                live.remove(result);
            }
            live.extend(registers(&step.inputs));
        }
        live
    }
}
