//! Which register would suit each value, going by how it is first used.

use beamsmith_z80::Reg8;
use rustc_hash::FxHashMap;

use super::registers::{is_low, mate};
use crate::ir::{
    Byte, ExitKind, Function, Kind, Location, Operation, Signature, Value, ZERO, halves, values,
};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    #[default]
    Byte,
    /// Half of a word, with the other half.
    Low(Byte),
    High(Byte),
}

pub(super) struct Hints {
    roles: Vec<Role>,
    /// The register in which a value is passed, if that is its first use.
    passed_in: Vec<Option<Reg8>>,
    is_used: Vec<bool>,
    /// Whether its first use is as the word that another is added to or taken from.
    is_summed_in_hl: Vec<bool>,
    /// Whether an edge passes it round a loop.
    is_passed_on: Vec<bool>,
    /// Whether it is a loop's count of the turns that are left.
    is_count: Vec<bool>,
    /// How many bytes are loaded or stored through each pointer.
    accesses: FxHashMap<[Byte; 2], Vec<Location>>,
}

impl Hints {
    pub fn of(function: &Function, own: &Signature) -> Self {
        let count = function.value_count();
        let mut hints = Self {
            roles: vec![Role::Byte; count],
            passed_in: vec![None; count],
            is_used: vec![false; count],
            is_summed_in_hl: vec![false; count],
            is_passed_on: vec![false; count],
            is_count: vec![false; count],
            accesses: FxHashMap::default(),
        };
        for block in &function.blocks {
            for operation in &block.operations {
                let inputs = &operation.inputs[..];
                match (&operation.kind, operation.base()) {
                    (&Kind::Load { at, .. }, Some(base)) => hints.access(base, at, operation.results.len()),
                    (&Kind::Store { at, width }, Some(base)) => hints.access(base, at, width),
                    (Kind::Store { .. } | Kind::ShiftRight { .. }, None) => hints.words(inputs),
                    (Kind::Add | Kind::Subtract, _) => {
                        <[_; 2]>::from(halves(inputs)).iter().for_each(|half| hints.words(half))
                    }
                    (Kind::Call(_, signature), _) => hints.pass(inputs, &signature.inputs),
                    _ => {}
                }
                if let (Kind::Add | Kind::Subtract, &[Byte::Value(low), _, _, _]) = (&operation.kind, inputs)
                {
                    hints.is_summed_in_hl[low.0] |= !hints.is_used[low.0];
                }
                values(inputs).for_each(|value| hints.is_used[value.0] = true);
            }
            if let (ExitKind::Branch(_), 4) = (&block.exit.kind, block.exit.inputs.len()) {
                hints.words(&block.exit.inputs);
            }
            if block.exit.kind == ExitKind::Return {
                hints.pass(&block.exit.inputs, &own.results);
            }
            values(&block.exit.inputs).for_each(|value| hints.is_used[value.0] = true);
        }
        for (number, block) in function.blocks.iter().enumerate().rev() {
            for edge in &block.exit.edges {
                hints.pass_along(&edge.arguments, &function.blocks[edge.target].parameters);
                values(&edge.arguments)
                    .for_each(|value| hints.is_passed_on[value.0] |= edge.target <= number);
            }
            if let (Some(Operation { kind: Kind::Add, inputs, results, .. }), &[tested, ZERO]) =
                (block.operations.last(), &block.exit.inputs[..])
                && let [Byte::Value(count), Byte::Constant(u8::MAX)] = inputs[..]
                && tested == results[0].into()
                && hints.is_passed_on[results[0].0]
            {
                (hints.is_count[count.0], hints.is_count[results[0].0]) = (true, true);
            }
        }
        hints
    }

    /// What is a word on one side of an edge is one on the other.
    fn pass_along(&mut self, arguments: &[Byte], parameters: &[Value]) {
        for (given, &low) in arguments.iter().zip(parameters) {
            let high =
                self.high_half(low).and_then(|high| parameters.iter().position(|&other| other == high));
            high.into_iter().for_each(|high| self.words(&[*given, arguments[high]]));
        }
    }

    pub fn is_passed_on(&self, value: Value) -> bool {
        self.is_passed_on[value.0]
    }

    pub fn is_summed_in_hl(&self, value: Value) -> bool {
        self.is_summed_in_hl[value.0]
    }

    pub fn is_count(&self, value: Value) -> bool {
        self.is_count[value.0]
    }

    fn access(&mut self, base: [Byte; 2], at: Location, width: usize) {
        self.words(&base);
        self.accesses.entry(base).or_default().extend(std::iter::repeat_n(at, width));
    }

    fn words(&mut self, number: &[Byte]) {
        for &[low, high] in number.as_chunks().0 {
            let is_open = |byte: Byte| byte.value().is_none_or(|value| self.roles[value.0] == Role::Byte);
            if low != high && is_open(low) && is_open(high) {
                for (byte, role) in [(low, Role::Low(high)), (high, Role::High(low))] {
                    byte.value().into_iter().for_each(|value| self.roles[value.0] = role);
                }
            }
        }
    }

    fn pass(&mut self, bytes: &[Byte], registers: &[Reg8]) {
        for (index, (byte, &register)) in bytes.iter().zip(registers).enumerate() {
            if is_low(register) && registers.get(index + 1).copied() == mate(register) {
                self.words(&bytes[index..index + 2]);
            }
            if let Some(value) = byte.value().filter(|value| !self.is_used[value.0]) {
                self.passed_in[value.0].get_or_insert(register);
            }
        }
    }

    pub fn role(&self, value: Value) -> Role {
        self.roles[value.0]
    }

    pub fn passed_in(&self, value: Value) -> Option<Reg8> {
        self.passed_in[value.0]
    }

    pub fn high_half(&self, low: Value) -> Option<Value> {
        if let Role::Low(high) = self.role(low) { high.value() } else { None }
    }

    /// Whether so many bytes near `at` are reached through `base` that it is worth loading IX.
    pub fn suits_index_register(&self, base: [Byte; 2], at: Location) -> bool {
        let distances =
            || self.accesses[&base].iter().filter_map(|&other| Some(at.steps_to(other)?.unsigned_abs()));
        let near = || distances().filter(|&distance| distance < 64);
        near().count() >= 4 && near().any(|distance| distance > 1)
    }
}
