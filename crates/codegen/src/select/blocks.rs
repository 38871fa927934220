//! Translates a function's blocks in order, and joins them up.

use beamsmith_z80::prelude::*;

use super::Selector;
use super::registers::{Contents, Registers};
use crate::ir::{Block, Byte, Callee, ExitKind, Kind, Operation, Routine, Signature, Value, ZERO};
use crate::machine::{Action, Call, Step, Way};
use crate::{Probe, Whereabouts};

/// A block's instructions, short of the jumps.
struct Body {
    code: Vec<Step>,
    /// When a branch takes its first edge.
    condition: Option<Condition>,
}

impl Selector<'_> {
    pub(super) fn function_code(&mut self, signature: &Signature) -> Vec<Step> {
        let function = self.function;
        let predecessors = function.predecessors();
        let (mut entries, mut exits, mut bodies) = (Vec::new(), Vec::new(), Vec::new());
        for (number, block) in function.blocks.iter().enumerate() {
            (self.block, self.frequency) = (number, self.frequencies[number]);
            self.contents = Contents::default();
            if number == 0 {
                self.define(&signature.inputs, &block.parameters);
            } else {
                self.contents = self.choose_entry(number, &exits, &predecessors[number]);
                let held = |&parameter: &Value| Some((self.contents.holder(parameter.into())?, parameter));
                let (registers, parameters): (Vec<Reg8>, Vec<Value>) =
                    block.parameters.iter().filter_map(held).unzip();
                self.define(&registers, &parameters);
                if let Some(word) = self.parameters_in_ix(&self.contents, number) {
                    self.store_ix(word);
                }
            }
            entries.push(self.contents.clone());
            bodies.push(self.body(block, signature));
            exits.push(self.contents.clone());
        }
        let labels: Vec<Label> = function.blocks.iter().map(|_| Label::local("block")).collect();
        let (mut code, mut put_off) = (Vec::new(), Vec::new());
        for (number, (block, body)) in function.blocks.iter().zip(bodies).enumerate() {
            let is_due = |(head, _): &mut (usize, Vec<Step>)| {
                (number..function.blocks.len()).all(|later| !self.loops.holds(*head, later))
            };
            code.extend(put_off.extract_if(.., is_due).flat_map(|(_, moves)| moves));
            code.push(Step::aside(Action::Label(labels[number])));
            code.extend(body.code);
            (self.block, self.line) = (number, block.exit.line);
            self.begin(block.operations.len());
            let mut edges = Vec::new();
            for edge in &block.exit.edges {
                let is_only_way = predecessors[edge.target].len() == 1 && edge.arguments.is_empty();
                self.frequency = self.frequencies[number].min(self.frequencies[edge.target]);
                if !is_only_way {
                    self.contents = exits[number].clone();
                    self.conform(edge, &entries[edge.target]);
                }
                self.act(Action::Go(None, Way::Within(labels[edge.target])));
                // The moves on the way out of a loop wait until after it, so that its turns need not jump round them.
                let goes_on = block.exit.edges.iter().any(|other| {
                    other.target == number + 1
                        && self.loops.shared(number, number + 1) == self.loops.depth(number)
                });
                if let Some(head) = self
                    .loops
                    .innermost(number)
                    .filter(|&head| goes_on && self.code.len() > 1 && !self.loops.holds(head, edge.target))
                {
                    let label = Label::local("leave");
                    put_off.push((
                        head,
                        [vec![Step::aside(Action::Label(label))], std::mem::take(&mut self.code)].concat(),
                    ));
                    self.act(Action::Go(None, Way::Within(label)));
                }
                edges.push((Label::local("edge"), std::mem::take(&mut self.code)));
            }
            self.frequency = self.frequencies[number];
            join(&mut code, block, body.condition, edges, number + 1, &|action| self.step_here(action));
        }
        code.extend(put_off.into_iter().flat_map(|(_, moves)| moves));
        code
    }

    fn body(&mut self, block: &Block, signature: &Signature) -> Body {
        let carry = block.operations.last().and_then(|last| last.carry_decides(&block.exit));
        for (position, operation) in block.operations.iter().enumerate() {
            if let (Some(carry), true) = (carry, position + 1 == block.operations.len()) {
                // The test itself reads nothing more.
                self.begin(position + 1);
                self.line = operation.line;
                self.sum_with_carry(operation.kind == Kind::Subtract, &operation.inputs, &operation.results);
                return Body {
                    code: std::mem::take(&mut self.code),
                    condition: Some(if carry { Condition::C } else { Condition::NC }),
                };
            }
            self.begin(position);
            self.line = operation.line;
            let start = self.code.len();
            self.operation(operation);
            for step in self.code[start..]
                .iter_mut()
                .filter(|_| matches!(operation.kind, Kind::Load { volatile: true, .. }))
            {
                if let Action::Plain(instruction) = step.action {
                    step.action = Action::Volatile(instruction);
                }
            }
        }
        self.line = block.exit.line;
        self.begin(block.operations.len());
        let inputs = &block.exit.inputs;
        let mut condition = None;
        match block.exit.kind {
            ExitKind::Branch(relation) => condition = Some(self.compare(relation, inputs)),
            ExitKind::Table(_) => {
                let clobbered = Registers::of([Reg8::A, Reg8::D, Reg8::E, Reg8::H, Reg8::L]);
                self.place(&[(Reg8::L, inputs[0]), (Reg8::H, ZERO)], clobbered);
                self.forget(clobbered);
                self.contents.zero_flag = None;
            }
            ExitKind::Return => self.leave(signature, inputs),
            ExitKind::Panic => {
                self.act(Action::Go(None, Way::Away(self.surroundings.linkage.unit.panic, Registers::NONE)));
            }
            ExitKind::Jump => {}
        }
        self.begin(block.operations.len());
        Body { code: std::mem::take(&mut self.code), condition }
    }

    fn begin(&mut self, position: usize) {
        (self.position, self.keeps_flags) = (position, false);
        self.awaited.clear();
    }

    fn operation(&mut self, operation: &Operation) {
        let (inputs, results) = (&operation.inputs[..], &operation.results[..]);
        match (&operation.kind, operation.base()) {
            (&Kind::Logic(logic), _) => self.logic(logic, inputs[0], inputs[1], results[0]),
            (kind @ (Kind::Add | Kind::Subtract), _) => self.sum(*kind == Kind::Subtract, inputs, results),
            (&Kind::RotateLeft(count), _) => self.rotate_left(inputs[0], count, results[0]),
            (&Kind::ShiftRight { signed, count }, _) => self.shift_right(signed, count, inputs, results),
            (Kind::Sign, _) => self.sign(inputs[0], results[0]),
            (&Kind::Test(relation), _) => self.truth(relation, inputs, results[0]),
            (&Kind::Load { at, .. }, None) => self.load_fixed(at, results),
            (&Kind::Load { at, .. }, Some(base)) => self.load_through(base, at, results),
            (&Kind::Store { at, .. }, None) => self.store_fixed(at, inputs),
            (&Kind::Store { at, width }, Some(base)) => self.store_through(base, at, &inputs[..width]),
            (Kind::Call(callee, signature), _) => self.call(*callee, signature, inputs, results),
            (&Kind::Probe(id), _) => self.probe(id, inputs),
            (Kind::ShiftBy(_) | Kind::Set(_) | Kind::Get(_), _) => {
                unreachable!("the passes have replaced it")
            }
        }
    }

    fn call(&mut self, callee: Callee, signature: &Signature, inputs: &[Byte], results: &[Value]) {
        let (summary, unit) = (self.surroundings.summary(callee), self.surroundings.linkage.unit);
        let mut changes = summary.clobbers.with(Registers::of(signature.results.iter().copied()));
        if signature.carry {
            changes = changes.with(Registers::of([Reg8::A]));
        }
        let saves_ix = changes.meets(Registers::IX) && self.ix_is_needed();
        let lost = if saves_ix { changes.without(Registers::IX) } else { changes };
        self.emit_all(saves_ix.then_some(instr!(push IX)));
        let saved = self.prepare_call(&paired(&signature.inputs, inputs), lost, &signature.results);
        let reads = Registers::of(signature.inputs.iter().copied()).with(summary.needs);
        let call = |target| Action::Call(None, Call { target, reads, changes });
        self.act(match callee {
            Callee::Routine(Routine::CopySome) => Action::Plain(Instr::Ldir),
            Callee::Routine(routine) => call(unit.own_label(routine.name())),
            Callee::Function(number) => call(unit.declarations[number].label),
        });
        self.contents.zero_flag = None;
        if changes.meets(Registers::IY) {
            self.emit(self.surroundings.point_at_slots());
            self.clobbers = self.clobbers.with(Registers::IY);
        }
        self.emit_all(saved.iter().rev().map(|&pair| instr!(pop pair)));
        self.emit_all(saves_ix.then_some(instr!(pop IX)));
        self.forget(saved.iter().fold(lost, |changes, &pair| changes.without(Registers::pair(pair))));
        self.clobbers = self.clobbers.with(changes);
        self.define(&signature.results, results);
        if let (true, Some(&carry)) = (signature.carry, results.last()) {
            self.keeps_flags = true;
            self.place(&[], Registers::of([Reg8::A]));
            self.emit(instr!(sbc A, A));
            self.emit_all(summary.returns_truth.then_some(instr!(and 1)));
            self.define_with_flags(Reg8::A, carry);
        }
    }

    /// Places the arguments, and pushes the pairs that hold what is needed after the call. Returns those.
    fn prepare_call(
        &mut self,
        arguments: &[(Reg8, Byte)],
        changes: Registers,
        results: &[Reg8],
    ) -> Vec<Pair> {
        let results = Registers::of(results.iter().copied());
        let can_save =
            |&pair: &Pair| changes.meets(Registers::pair(pair)) && !results.meets(Registers::pair(pair));
        let mut pairs: Vec<Pair> = Pair::ALL.into_iter().filter(can_save).collect();
        let at_risk = pairs.iter().fold(changes, |changes, &pair| changes.without(Registers::pair(pair)));
        self.place(arguments, at_risk);
        let mut safe = Registers::EIGHT_BIT.without(changes);
        pairs.retain(|&pair| {
            let needs_saving = |register| {
                let Some(value) = self.contents.get(register).and_then(Byte::value) else { return false };
                !self.contents.holders(value.into()).any(|holder| safe.has(holder))
                    && !self.has_home(value)
                    && (changes.meets(Registers::IX) || self.half_of_ix(value.into()).is_none())
                    && self.is_wanted_soon(value)
            };
            let is_saved = needs_saving(pair.low()) || needs_saving(pair.high());
            safe = if is_saved { safe.with(Registers::pair(pair)) } else { safe };
            is_saved
        });
        self.emit_all(pairs.iter().map(|&pair| instr!(push pair)));
        pairs
    }

    fn leave(&mut self, signature: &Signature, results: &[Byte]) {
        let mut registers = Registers::of(signature.results.iter().copied());
        if let (true, Some((&carry, others))) = (signature.carry, results.split_last()) {
            self.await_bytes(others);
            if let Some(constant) = carry.constant() {
                self.emit(if constant == 0 { instr!(or A) } else { instr!(scf) });
            } else {
                self.place(&[(Reg8::A, carry)], Registers::of([Reg8::A]));
                self.emit(instr!(add A, 255));
                self.forget(Registers::of([Reg8::A]));
            }
            (self.keeps_flags, registers) = (true, registers.with(Registers::CARRY));
        }
        self.shuffle(&paired(&signature.results, results));
        self.act(Action::Go(
            None,
            Way::Return(if self.restores_iy { registers.with(Registers::IY) } else { registers }),
        ));
    }

    fn probe(&mut self, id: u32, bytes: &[Byte]) {
        let bytes = bytes.iter().map(|&byte| match (byte, self.contents.holder(byte)) {
            (Byte::Value(_), Some(register)) => Whereabouts::Register(register),
            (Byte::Value(value), None) => {
                let home = self.home_address(value);
                Whereabouts::Memory(self.linked(home))
            }
            _ => Whereabouts::Known(self.known(byte)),
        });
        let probe = Probe { id, label: Label::named("probe"), bytes: bytes.collect() };
        self.act(Action::Probe(Box::new(probe)));
    }
}

fn paired(registers: &[Reg8], bytes: &[Byte]) -> Vec<(Reg8, Byte)> {
    registers.iter().copied().zip(bytes.iter().copied()).collect()
}

/// Appends the choice among a block's edges, and the edges, so that block `next` is fallen into.
fn join(
    code: &mut Vec<Step>,
    block: &Block,
    condition: Option<Condition>,
    mut edges: Vec<(Label, Vec<Step>)>,
    next: usize,
    step: &dyn Fn(Action) -> Step,
) {
    if let ExitKind::Table(table) = &block.exit.kind {
        code.push(step(Action::Table(table.iter().map(|&position| edges[position].0).collect())));
    } else if let Some(mut condition) = condition {
        let [yes, no] = [0, 1].map(|side| (edges[side].1.len() > 1, block.exit.edges[side].target == next));
        // An edge without moves is taken by the branch itself. Of two with moves, the last falls through.
        if if yes.0 && no.0 { no.1 } else { yes.0 || !no.0 && yes.1 } {
            edges.reverse();
            condition = !condition;
        }
        code.push(step(Action::Go(Some(condition), Way::Within(edges[0].0))));
        edges.reverse();
    }
    for (label, moves) in edges {
        code.push(step(Action::Label(label)));
        code.extend(moves);
    }
}
