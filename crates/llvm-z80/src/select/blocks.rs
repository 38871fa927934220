//! Translates a function's blocks in order, and joins them up.

use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

use super::Selector;
use super::registers::{Contents, Registers};
use crate::PANIC;
use crate::ir::{Block, Byte, Callee, ExitKind, Kind, Operation, Routine, Signature, Value, ZERO};

/// A block's instructions, short of the jumps.
struct Body {
    code: Code,
    /// When a branch takes its first edge.
    condition: Option<Condition>,
}

impl Selector<'_> {
    pub(super) fn function_code(&mut self, signature: &Signature) -> Code {
        let function = self.function;
        let predecessors = function.predecessors();
        let (mut entries, mut exits, mut bodies) = (Vec::new(), Vec::new(), Vec::new());
        for (number, block) in function.blocks.iter().enumerate() {
            self.block = number;
            self.contents = Contents::default();
            if number == 0 {
                self.define(&signature.inputs, &block.parameters);
            } else {
                self.contents = self.choose_entry(number, &exits, &predecessors[number]);
                let held = |&parameter: &Value| Some((self.contents.holder(parameter.into())?, parameter));
                let (registers, parameters): (Vec<Reg8>, Vec<Value>) =
                    block.parameters.iter().filter_map(held).unzip();
                self.define(&registers, &parameters);
            }
            entries.push(self.contents.clone());
            bodies.push(self.body(block, signature));
            exits.push(self.contents.clone());
        }
        let labels: Vec<Label> = function.blocks.iter().map(|_| Label::local("block")).collect();
        let mut code = Code::new();
        for (number, (block, body)) in function.blocks.iter().zip(bodies).enumerate() {
            code.label(labels[number]);
            code.append(body.code);
            let mut edges = Vec::new();
            for edge in &block.exit.edges {
                let is_only_way = predecessors[edge.target].len() == 1 && edge.arguments.is_empty();
                if !is_only_way {
                    self.contents = exits[number].clone();
                    self.conform(edge, &entries[edge.target]);
                }
                self.code.branch(labels[edge.target]);
                edges.push((Label::local("edge"), std::mem::take(&mut self.code)));
            }
            join(&mut code, block, body.condition, edges, number + 1);
        }
        code
    }

    fn body(&mut self, block: &Block, signature: &Signature) -> Body {
        for (position, operation) in block.operations.iter().enumerate() {
            self.begin(position);
            self.operation(operation);
        }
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
            ExitKind::Return => {
                self.shuffle(
                    &signature.results.iter().copied().zip(inputs.iter().copied()).collect::<Vec<_>>(),
                );
                self.emit(instr!(ret));
            }
            ExitKind::Panic => self.emit(instr!(jp PANIC)),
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
            (&Kind::Load { offset, .. }, None) => self.load_fixed(offset, results),
            (&Kind::Load { offset, .. }, Some(base)) => self.load_through(base, offset, results),
            (&Kind::Store { offset, .. }, None) => self.store_fixed(offset, inputs),
            (&Kind::Store { offset, width }, Some(base)) => {
                self.store_through(base, offset, &inputs[..width])
            }
            (Kind::Call(callee, signature), _) => self.call(callee, signature, inputs, results),
        }
    }

    fn call(&mut self, callee: &Callee, signature: &Signature, inputs: &[Byte], results: &[Value]) {
        let clobbered =
            self.surroundings.clobbers(callee).with(Registers::of(signature.results.iter().copied()));
        self.place(
            &signature.inputs.iter().copied().zip(inputs.iter().copied()).collect::<Vec<_>>(),
            clobbered,
        );
        match callee {
            Callee::Routine(Routine::CopySome) => self.emit(instr!(ldir)),
            Callee::Routine(routine) => self.emit(instr!(call routine.label())),
            Callee::Function(number) => self.emit(instr!(call self.surroundings.labels[*number])),
            Callee::External(name) => {
                self.emit_all([instr!(call Label::global(name)), self.surroundings.slot_area.prepare()]);
            }
        }
        self.forget(clobbered);
        self.define(&signature.results, results);
    }
}

/// Appends the choice among a block's edges, and the edges, so that block `next` is fallen into.
fn join(
    code: &mut Code,
    block: &Block,
    condition: Option<Condition>,
    mut edges: Vec<(Label, Code)>,
    next: usize,
) {
    if let ExitKind::Table(table) = &block.exit.kind {
        let start = Label::local("cases");
        z80! { code; add HL, HL; ld DE, start; add HL, DE; ld A, [HL]; inc HL; ld H, [HL]; ld L, A; jp [HL]; label start; }
        code.extend(table.iter().map(|&position| Item::Word(edges[position].0.into())));
    } else if let Some(mut condition) = condition {
        let [yes, no] =
            [0, 1].map(|side| (edges[side].1.items.len() > 1, block.exit.edges[side].target == next));
        // An edge without moves is taken by the branch itself. Of two with moves, the last falls through.
        if if yes.0 && no.0 { no.1 } else { yes.0 || !no.0 && yes.1 } {
            edges.reverse();
            condition = !condition;
        }
        code.branch_if(condition, edges[0].0);
        edges.reverse();
    }
    for (label, moves) in edges {
        code.label(label);
        code.append(moves);
    }
}
