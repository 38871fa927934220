//! Builds a function afresh, so that all that has become known is folded.
//!
//! The blocks are taken in order, and each operation goes through the [`Builder`] again. Blocks that no edge
//! reaches any more are never built.

use super::dominators::Dominators;
use super::{dead_code, shape};
use crate::Unit;
use crate::build::{Builder, Comparison, Fact, Predicate};
use crate::ir::{
    Block, Byte, Callee, Edge, Exit, ExitKind, Function, Kind, Location, Number, Operation, Relation,
    Routine, Stretch, Value, Writes, ZERO, halves,
};

/// A byte that passes between functions, if it is always the same, and the most that it can be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Passed {
    pub known: Option<Byte>,
    pub most: u8,
}

impl Passed {
    /// Makes `all` true of `bytes` as well.
    pub fn include(all: &mut Option<Vec<Self>>, bytes: &[Byte], function: &Function) {
        let passed = bytes
            .iter()
            .map(|&byte| Self { known: byte.value().is_none().then_some(byte), most: function.bound(byte) });
        for (all, new) in all.get_or_insert_with(|| passed.clone().collect()).iter_mut().zip(passed) {
            *all = Self { known: all.known.filter(|_| all.known == new.known), most: all.most.max(new.most) };
        }
    }
}

/// What is known of the rest of the unit.
pub(super) struct Knowledge<'a> {
    pub unit: &'a Unit,
    /// By function.
    pub writes: &'a [Writes],
    pub results: &'a [Option<Vec<Passed>>],
    /// Whether this is the last chance to learn the count of a shift.
    pub is_last: bool,
}

/// The fixed addresses whose bytes are known.
type Memory = Vec<(Location, Byte)>;

/// Older loads are forgotten, which keeps the time in proportion to the function's length.
const MOST_REMEMBERED: usize = 24;

struct Arrival {
    from: usize,
    arguments: Vec<Byte>,
    bounds: Vec<u8>,
    facts: Vec<Fact>,
    memory: Memory,
}

struct Simplifier<'a> {
    old: &'a Function,
    knowledge: &'a Knowledge<'a>,
    builder: Builder,
    /// By old value.
    bytes: Vec<Byte>,
    /// By old block, whose numbers the new ones keep.
    arrivals: Vec<Vec<Arrival>>,
    memory: Memory,
}

/// `arguments` has what all callers agree on. The blocks must be in order, and are left so.
/// Returns the old parameters of loops that may be given more than their bounds.
pub(super) fn simplify(
    function: &mut Function,
    arguments: &[Passed],
    knowledge: &Knowledge<'_>,
) -> Vec<Value> {
    let predecessors = function.predecessors();
    let mut dominators = Dominators::of(&predecessors);
    let count = function.blocks.len();
    let mut builder = Builder::rebuilding(function);
    builder.expands_shifts = knowledge.is_last;
    let (bytes, arrivals) = (vec![ZERO; function.value_count()], (0..count).map(|_| Vec::new()).collect());
    let mut this = Simplifier { old: function, knowledge, builder, bytes, arrivals, memory: Memory::new() };
    for (number, block) in function.blocks.iter().enumerate() {
        let mut closing = predecessors[number].iter().map(|way| way.0).filter(|&from| from >= number);
        let is_head = closing.clone().next().is_some();
        // A loop with a second way in may be reached even though no edge has come to its head yet.
        let is_tangled = closing.any(|from| !dominators.dominates(number, from));
        let sources = this.arrivals[number].iter().map(|arrival| arrival.from);
        match sources.reduce(|a, b| dominators.common(a, b)) {
            None if number > 0 && !is_tangled => continue,
            Some(parent) if !is_tangled => dominators.set_parent(number, parent),
            _ => {}
        }
        this.builder.enter(number);
        this.builder.enter_scope(dominators.above(number), count);
        this.enter(number, block, is_head, is_tangled);
        if number == 0 {
            this.learn(&block.parameters, arguments);
        }
        block.operations.iter().for_each(|operation| this.operation(operation));
        this.exit(number, &block.exit);
    }
    let Simplifier { builder, arrivals, .. } = this;
    let mut new = builder.finish();
    let mut exceeded = Vec::new();
    // Only the arrivals at the heads of loops are left.
    for (number, arrivals) in arrivals.iter().enumerate().filter(|(_, arrivals)| !arrivals.is_empty()) {
        let parameters = new.blocks[number].parameters.iter().zip(&function.blocks[number].parameters);
        for (index, (parameter, old)) in parameters.enumerate() {
            let most = arrivals.iter().map(|arrival| arrival.bounds[index]).fold(0, u8::max);
            new.bounds[parameter.0] = new.bounds[parameter.0].min(most);
            exceeded.extend((most > function.bounds[old.0]).then_some(old));
        }
    }
    *function = new;
    shape::tidy(function);
    dead_code::remove(function);
    exceeded
}

impl Simplifier<'_> {
    fn read(&self, bytes: &[Byte]) -> Number {
        let read = |byte: &Byte| {
            let new = byte.value().map_or(*byte, |value| self.bytes[value.0]);
            let (least, most) = self.builder.range(new);
            if least == most { Byte::Constant(most) } else { new }
        };
        bytes.iter().map(read).collect()
    }

    fn bind(&mut self, old: &[Value], new: &[Byte]) {
        for (value, &byte) in old.iter().zip(new) {
            let most = self.old.bounds[value.0];
            self.bytes[value.0] =
                if most == u8::MAX { byte } else { self.builder.at_most(vec![byte], most.into())[0] };
        }
    }

    fn learn(&mut self, old: &[Value], passed: &[Passed]) {
        for (value, passed) in old.iter().zip(passed) {
            let byte = passed.known.unwrap_or(self.bytes[value.0]);
            self.bytes[value.0] = self.builder.at_most(vec![byte], passed.most.into())[0];
        }
    }

    fn enter(&mut self, number: usize, block: &Block, is_head: bool, is_tangled: bool) {
        let mut parameters = self.builder.parameters(block.parameters.len());
        let arrivals = &mut self.arrivals[number];
        self.memory.clear();
        if let ([only], false) = (&mut arrivals[..], is_tangled) {
            only.facts.drain(..).for_each(|fact| self.builder.facts.add(fact));
        }
        if let ([first, others @ ..], false) = (&mut arrivals[..], is_head) {
            self.memory = std::mem::take(&mut first.memory);
            self.memory.retain(|known| others.iter().all(|other| other.memory.contains(known)));
            for (index, byte) in parameters.iter_mut().enumerate() {
                let most = others.iter().map(|other| other.bounds[index]).fold(first.bounds[index], u8::max);
                let is_same = others.iter().all(|other| other.arguments[index] == first.arguments[index]);
                *byte = self
                    .builder
                    .at_most(vec![if is_same { first.arguments[index] } else { *byte }], most.into())[0];
            }
            arrivals.clear();
        }
        self.bind(&block.parameters, &parameters);
    }

    fn operation(&mut self, operation: &Operation) {
        let inputs = self.read(&operation.inputs);
        let ((a, b), builder) = (halves(&inputs), &mut self.builder);
        builder.line(operation.line);
        let results = match operation.kind {
            Kind::Logic(logic) => builder.logic(logic, a, b),
            Kind::Add => builder.add(a, b),
            Kind::Subtract => builder.subtract(a, b),
            Kind::RotateLeft(count) => vec![builder.rotated(inputs[0], count, u8::MAX)],
            Kind::ShiftRight { signed, count } => builder.shift_right(&inputs, count.into(), signed),
            Kind::ShiftBy(shift) => builder.shift(&inputs[1..], inputs[0], shift),
            Kind::Sign => vec![builder.sign(&inputs)],
            Kind::Test(relation) => vec![builder.truth(predicate(relation), a, b)],
            Kind::Load { at, volatile } => self.load(&inputs, at, operation.results.len(), volatile),
            Kind::Store { at, width } => {
                self.store(&inputs[width..], at, &inputs[..width]);
                Vec::new()
            }
            Kind::Call(Callee::Routine(Routine::Multiply), _) => builder.multiply(a, b),
            Kind::Call(Callee::Routine(Routine::DivideBytes | Routine::DivideWords), _) => {
                <[_; 2]>::from(builder.divide(a, b, false)).concat()
            }
            Kind::Call(..) | Kind::Probe(_) => return self.call(operation, inputs),
            Kind::Set(_) | Kind::Get(_) => unreachable!("variables have become parameters"),
        };
        self.bind(&operation.results, &results);
    }

    fn call(&mut self, operation: &Operation, inputs: Number) {
        let operation = Operation { inputs, ..operation.clone() };
        for written in operation.writes(self.knowledge.writes) {
            self.memory.retain(|&(at, _)| !written.meets(Stretch::Exact(at, 1)));
        }
        let Operation { kind, inputs, results, .. } = operation;
        match kind {
            Kind::Call(Callee::Routine(routine @ (Routine::Copy | Routine::CopySome | Routine::Move)), _) => {
                self.builder.copy(&inputs[2..4], &inputs[..2], &inputs[4..], routine == Routine::Move);
            }
            Kind::Call(Callee::Routine(Routine::Fill), _) => {
                self.builder.fill(&inputs[..2], inputs[2], &inputs[3..])
            }
            _ => {
                let new = self.builder.emit(kind.clone(), inputs, results.len());
                self.bind(&results, &new);
                if let Kind::Call(Callee::Function(callee), _) = kind {
                    self.learn(&results, self.knowledge.results[callee].as_deref().unwrap_or_default());
                }
            }
        }
    }

    fn load(&mut self, base: &[Byte], at: Location, width: usize, volatile: bool) -> Number {
        let (base, at) = self.builder.rebase(base, at);
        if volatile || !base.is_empty() {
            return self.builder.emit(Kind::Load { at, volatile }, base, width);
        }
        let places = [at, at.plus(1)];
        let known = places.map(|place| {
            let remembered = || self.memory.iter().find(|known| known.0 == place).map(|known| known.1);
            self.knowledge.unit.constant_at(place).or_else(remembered)
        });
        if let Some(bytes) = known[..width].iter().copied().collect() {
            return bytes;
        }
        let loaded = self.builder.emit(Kind::Load { at, volatile }, base, width);
        // Half of a word is better read again, beside the other half.
        let bytes: Number = loaded
            .iter()
            .zip(known)
            .map(|(&new, old)| old.filter(|old| old.value().is_none()).unwrap_or(new))
            .collect();
        self.remember(places.into_iter().zip(bytes.clone()));
        bytes
    }

    fn store(&mut self, base: &[Byte], at: Location, bytes: &[Byte]) {
        let (base, at) = self.builder.rebase(base, at);
        let written = Stretch::at(at, !base.is_empty(), bytes.len());
        self.memory.retain(|&(at, _)| !written.meets(Stretch::Exact(at, 1)));
        if base.is_empty() {
            // A value would have to be kept until the next load, which is dearer than reading it again.
            self.remember(
                [at, at.plus(1)]
                    .into_iter()
                    .zip(bytes.iter().copied())
                    .filter(|(_, byte)| byte.value().is_none()),
            );
        }
        self.builder.emit(Kind::Store { at, width: bytes.len() }, [bytes, &base].concat(), 0);
    }

    fn remember(&mut self, known: impl Iterator<Item = (Location, Byte)>) {
        for (at, byte) in known {
            self.memory.retain(|known| known.0 != at);
            self.memory.push((at, byte));
        }
        self.memory.drain(..self.memory.len().saturating_sub(MOST_REMEMBERED));
    }

    fn exit(&mut self, from: usize, exit: &Exit) {
        let inputs = self.read(&exit.inputs);
        self.builder.line(exit.line);
        let only = match &exit.kind {
            &ExitKind::Branch(relation) => {
                let (a, b) = halves(&inputs);
                match self.builder.compare(predicate(relation), a, b) {
                    Comparison::Known(holds) => Some(usize::from(!holds)),
                    Comparison::Open(relation, inputs) => {
                        let edges = [relation, relation.opposite()].into_iter().zip(&exit.edges).map(
                            |(relation, edge)| {
                                self.edge(from, edge, self.builder.consequences(relation, &inputs))
                            },
                        );
                        let edges = edges.collect();
                        return self.builder.exit(ExitKind::Branch(relation), inputs, edges);
                    }
                }
            }
            ExitKind::Table(table) => {
                inputs[0].constant().and_then(|case| table.get(usize::from(case)).copied())
            }
            _ => None,
        };
        match only {
            Some(position) => {
                let edge = self.edge(from, &exit.edges[position], Vec::new());
                self.builder.jump(edge);
            }
            None => {
                let edges = exit.edges.iter().map(|edge| self.edge(from, edge, Vec::new())).collect();
                self.builder.exit(exit.kind.clone(), inputs, edges);
            }
        }
    }

    fn edge(&mut self, from: usize, edge: &Edge, facts: Vec<Fact>) -> Edge {
        // A value that is known only to be some constant here is passed as it is, since it has a register.
        let arguments: Number = edge
            .arguments
            .iter()
            .map(|byte| byte.value().map_or(*byte, |value| self.bytes[value.0]))
            .collect();
        let most = |&byte: &Byte| {
            let shown = facts.iter().filter_map(|fact| match *fact {
                Fact::Range(value, _, most) if byte == value.into() => Some(most),
                _ => None,
            });
            shown.fold(self.builder.range(byte).1, u8::min)
        };
        let bounds = arguments.iter().map(most).collect();
        let arrival =
            Arrival { from, arguments: arguments.clone(), bounds, facts, memory: self.memory.clone() };
        self.arrivals[edge.target].push(arrival);
        Edge { target: edge.target, arguments }
    }
}

pub(super) fn predicate(relation: Relation) -> Predicate {
    match relation {
        Relation::Equal => Predicate::Equal,
        Relation::NotEqual => Predicate::NotEqual,
        Relation::Below | Relation::Less => Predicate::Less { signed: relation == Relation::Less },
        Relation::NotBelow | Relation::NotLess => {
            Predicate::AtLeast { signed: relation == Relation::NotLess }
        }
        Relation::Behind | Relation::NotBehind => unreachable!("nothing is simplified once it is scheduled"),
    }
}
