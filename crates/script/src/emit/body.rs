//! One function's blocks, registers and plain steps.

use std::collections::HashMap;

use beamsmith_codegen::{Builder, Byte, Edge, Test, Variable, ZERO};
use beamsmith_game_api::probe::Tag;

use super::Emitter;
use super::held::{Form, Held};
use crate::error::Span;
use crate::flow::{self, Action, Operand, Register, Step};
use crate::infer::{Site, StepFacts, Type};
use crate::scheduler::OWNER;
use crate::value::Value;

pub(super) struct Body<'e, 'a> {
    pub shared: &'e mut Emitter<'a>,
    pub builder: Builder,
    pub function: usize,
    /// The back end's number for each block.
    pub blocks: Vec<usize>,
    /// The step or exit that is being emitted.
    pub span: Span,
    registers: HashMap<Register, Variable>,
    writes: Vec<usize>,
}

/// A step's input.
#[derive(Clone)]
pub(super) struct Input<'a> {
    pub held: Held,
    pub ty: &'a Type,
    pub form: Form,
}

pub(super) fn emit(shared: &mut Emitter<'_>, function: usize) {
    let (written, found) = (&shared.program.functions[function], &shared.facts.functions[&function]);
    let callable = shared.functions[&function].clone();
    let (mut builder, parameters) = Builder::new(&shared.memory.unit, callable.id);
    let blocks = written.blocks.iter().map(|_| builder.new_block()).collect();
    let (span, writes) = (written.span, written.write_counts());
    let mut body = Body { shared, builder, function, blocks, span, registers: HashMap::new(), writes };
    body.at(written.span);
    for (number, held) in body.unpack_all(&callable.parameters, &parameters.concat()).into_iter().enumerate()
    {
        body.set(Register(number), held);
    }
    body.builder.jump(Edge::to(body.blocks[0]));
    for (number, (block, found)) in written.blocks.iter().zip(&found.blocks).enumerate() {
        let Some(found) = found else { continue };
        body.builder.enter(body.blocks[number]);
        for (position, (step, found)) in block.steps.iter().zip(&found.steps).enumerate() {
            body.step((function, number, position), step, found);
        }
        match &found.exit {
            Some(types) => body.exit(&block.exit, types, &found.edges),
            None => body.builder.panic(),
        }
    }
    body.shared.memory.unit.define(body.builder);
}

impl<'a> Body<'_, 'a> {
    /// Says where in the script what follows comes from.
    pub fn at(&mut self, span: Span) {
        self.span = span;
        self.builder.line(self.shared.watching.line(span));
    }

    fn variable(&mut self, register: Register) -> Variable {
        *self.registers.entry(register).or_insert_with(|| self.builder.variable(3))
    }

    pub fn set(&mut self, register: Register, held: Held) {
        let variable = self.variable(register);
        self.builder.set(variable, &held.bytes());
    }

    pub fn form(&mut self, ty: &Type) -> Form {
        self.shared.memory.constants.form(ty)
    }

    pub fn constant(&mut self, value: &Value) -> Held {
        self.shared.memory.constant(value)
    }

    /// A register's value. What its type fixes is a constant, so that those bytes need never be kept.
    pub fn get(&mut self, register: Register, form: &Form) -> Held {
        let variable = self.variable(register);
        let bytes = self.builder.get(variable);
        self.unpack(form, &form.pack(Held { tag: bytes[0], word: [bytes[1], bytes[2]] }))
    }

    pub fn unpack(&mut self, form: &Form, bytes: &[Byte]) -> Held {
        match &form.single {
            Some(value) => self.constant(value),
            None if form.is_own_object => {
                let owner = self.word_at(OWNER);
                Held { word: self.object_word(&owner), ..form.unpack(&mut self.builder, bytes) }
            }
            None => form.unpack(&mut self.builder, bytes),
        }
    }

    pub fn unpack_all(&mut self, forms: &[Form], mut bytes: &[Byte]) -> Vec<Held> {
        let unpack = |form: &Form| {
            let own = bytes.split_off(..form.size()).expect("there are bytes for each form");
            self.unpack(form, own)
        };
        forms.iter().map(unpack).collect()
    }

    pub fn load(&mut self, address: &[Byte], form: &Form) -> Held {
        let bytes = self.builder.load(address, form.size(), false);
        self.unpack(form, &bytes)
    }

    pub fn inputs(&mut self, operands: &[Operand], types: &'a [Type]) -> Vec<Input<'a>> {
        let input = |(operand, ty): (&Operand, &'a Type)| {
            let form = self.form(ty);
            let held = match (operand, &form.single) {
                // A constant takes a number or an address only if it is used as a value.
                (_, Some(_)) => Held::new(Tag::Nil, &[ZERO]),
                (Operand::Register(register), None) => self.get(*register, &form),
                (Operand::Constant(value), None) => self.constant(value),
            };
            Input { held, ty, form }
        };
        operands.iter().zip(types).map(input).collect()
    }

    pub fn held(&mut self, input: &Input) -> Held {
        input.form.single.as_ref().map_or(input.held, |value| self.shared.memory.constant(value))
    }

    pub fn word(&mut self, input: &Input) -> [Byte; 2] {
        self.held(input).word
    }

    /// With `nil` for an absent result.
    pub fn settled(&mut self, held: Held, form: &Form) -> Held {
        if !form.tags.contains(&(Tag::Absent as u8)) {
            return held;
        }
        let is_absent = form.has_tag(&mut self.builder, held, |tag| tag == Tag::Absent as u8);
        Held {
            tag: self.builder.select(&is_absent, &[Byte::Constant(Tag::Nil as u8)], &[held.tag])[0],
            ..held
        }
    }

    /// An input as a form keeps it.
    pub fn packed(&mut self, input: &Input, form: &Form) -> Vec<Byte> {
        if form.size() == 0 {
            return Vec::new();
        }
        let held = self.held(input);
        form.pack(self.settled(held, &input.form))
    }

    /// Emits `yes` or `no` as a test holds, and goes on after both.
    pub fn either(&mut self, test: &Test, yes: impl FnOnce(&mut Self), no: impl FnOnce(&mut Self)) {
        let [first, second, after] = [(); 3].map(|()| self.builder.new_block());
        self.builder.branch(test, Edge::to(first), Edge::to(second));
        self.builder.enter(first);
        yes(self);
        self.builder.jump(Edge::to(after));
        self.builder.enter(second);
        no(self);
        self.builder.jump(Edge::to(after));
        self.builder.enter(after);
    }

    fn step(&mut self, site: Site, step: &Step, found: &'a StepFacts) {
        self.at(step.span);
        let result = found.results.as_ref().and_then(|results| results.first());
        if let (Action::Pass, [Operand::Constant(value)]) = (&step.action, &step.inputs[..]) {
            // It may have been folded, and then its facts are of other inputs.
            return self.set_constant(step.results[0], value);
        }
        self.keep_roots(site);
        let waits = self.shared.threads.waits(step);
        let inputs = self.inputs(&step.inputs, &found.inputs);
        let given = match (&step.action, &inputs[..]) {
            (Action::Copy, [value]) if !value.ty.is_unaffordable => {
                let held = self.held(value);
                Some(self.settled(held, &value.form))
            }
            (Action::Pass, [value]) => Some(self.held(value)),
            (&Action::Arithmetic { operator, wraps }, [a, b]) => {
                self.arithmetic(operator, wraps, [a, b], result)
            }
            (Action::Join, pieces) => {
                pieces.iter().for_each(|piece| {
                    self.expect(piece, &[Tag::Number, Tag::Constant], "`..` joins strings and numbers")
                });
                None
            }
            (Action::Length | Action::Extent, [table]) => self.length(table),
            (&Action::Get(bounds), [table, key]) => {
                return self.get_entry(table, key, bounds, step.results[0], result);
            }
            (Action::Set, [table, key, value]) => return self.set_entry(table, key, value),
            (Action::NewTable(names), _) => result.map(|ty| self.new_table(site, ty, names, &inputs)),
            (Action::Load(flow::Variable::Cell(cell)), _) => {
                let (place, form) = self.shared.memory.cell(*cell);
                Some(self.load(&place.address(), &form))
            }
            (
                Action::Store(flow::Variable::Cell(cell)) | Action::Initialise(flow::Variable::Cell(cell)),
                [value],
            ) => {
                let (place, form) = self.shared.memory.cell(*cell);
                let bytes = self.packed(value, &form);
                return self.builder.store(&place.address(), &bytes);
            }
            (&Action::Call { counted }, [function, arguments @ ..]) => {
                let call = |body: &mut Self| body.call(site, function, arguments, found, counted);
                let results = if waits { self.across_wait(site, call) } else { call(self) };
                let missing = Held::new(if counted { Tag::Absent } else { Tag::Nil }, &[ZERO]);
                return step
                    .results
                    .iter()
                    .zip(results.into_iter().chain(std::iter::repeat(missing)))
                    .for_each(|(&to, held)| self.set(to, held));
            }
            _ => None,
        };
        match (result.and_then(Type::single), given) {
            (Some(value), _) => self.set_constant(step.results[0], &value),
            (None, Some(held)) => self.set(step.results[0], held),
            (None, None) => {}
        }
    }

    pub fn set_constant(&mut self, register: Register, value: &Value) {
        // Whatever reads a register that is set only once knows its constant, which then needs no number or address.
        if self.writes[register.0] > 1 {
            let held = self.constant(value);
            self.set(register, held);
        }
    }
}
