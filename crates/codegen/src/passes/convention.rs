//! Where arguments and results go.
//!
//! Words take HL, DE and BC in turn. Bytes then take A, and whichever of C, B, E, D, L and H are left.
//! What remains goes through a few bytes of memory that all functions share.

use beamsmith_z80::{Pair, Reg8};

use crate::Declaration;
use crate::error::Fallible;
use crate::ir::{Block, Byte, Callee, ExitKind, Function, Kind, Operation, Signature, Symbol, Value, values};

/// The size of the memory for what does not fit in registers.
const OVERFLOW_BYTES: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Place {
    Register(Reg8),
    /// An offset in the shared memory.
    Memory(u16),
    Carry,
    Unused,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Convention {
    inputs: Vec<Place>,
    results: Vec<Place>,
}

/// A place for each byte of numbers of these `widths` for which `is_used` holds.
fn places(widths: &[usize], is_used: impl Fn(usize) -> bool) -> Vec<Place> {
    let (mut words, mut count) = (Vec::new(), 0);
    for width in widths {
        words.extend(
            (count..count + width.saturating_sub(1))
                .step_by(2)
                .filter(|&low| is_used(low) && is_used(low + 1)),
        );
        count += width;
    }
    let mut places = vec![Place::Unused; count];
    for (low, pair) in words.into_iter().zip([Pair::HL, Pair::DE, Pair::BC]) {
        (places[low], places[low + 1]) = (Place::Register(pair.low()), Place::Register(pair.high()));
    }
    let registers = [Reg8::A, Reg8::C, Reg8::B, Reg8::E, Reg8::D, Reg8::L, Reg8::H].map(Place::Register);
    let free: Vec<Place> = registers.into_iter().filter(|register| !places.contains(register)).collect();
    let rest =
        places.iter_mut().enumerate().filter(|(index, place)| **place == Place::Unused && is_used(*index));
    for ((_, place), free) in rest.zip(free.into_iter().chain((0..=u16::MAX).map(Place::Memory))) {
        *place = free;
    }
    places
}

fn registers(places: &[Place]) -> Vec<Reg8> {
    places
        .iter()
        .filter_map(|place| if let Place::Register(register) = place { Some(*register) } else { None })
        .collect()
}

impl Convention {
    /// That of a function which Z80 code calls, or of a routine of Z80 code.
    pub fn fixed(declaration: &Declaration) -> Fallible<Self> {
        let Some(Signature { inputs, results, carry }) = &declaration.signature else {
            let (inputs, results) =
                (places(&declaration.parameters, |_| true), places(&declaration.results, |_| true));
            return Self { inputs, results }.within(0);
        };
        let in_registers =
            |registers: &[Reg8]| registers.iter().copied().map(Place::Register).collect::<Vec<_>>();
        let (inputs, mut results) = (in_registers(inputs), in_registers(results));
        results.extend(carry.then_some(Place::Carry));
        let fits = |places: &[Place], widths: &[usize]| {
            places.len() == widths.iter().sum()
                && (1..places.len()).all(|at| !places[..at].contains(&places[at]))
        };
        if fits(&inputs, &declaration.parameters) && fits(&results, &declaration.results) {
            Ok(Self { inputs, results })
        } else {
            Err("its signature does not name one register for each byte".to_owned())
        }
    }

    /// A function that only compiled code calls takes no byte that it does not read, and returns a truth in
    /// the carry flag.
    pub fn of(declaration: &Declaration, function: &Function) -> Fallible<Self> {
        if declaration.exported {
            return Self::fixed(declaration);
        }
        let mut is_read = vec![false; function.value_count()];
        for block in &function.blocks {
            for value in block.operations.iter().flat_map(|o| values(&o.inputs)).chain(block.exit.reads()) {
                is_read[value.0] = true;
            }
        }
        let parameters = &function.blocks[0].parameters;
        let inputs = places(&declaration.parameters, |index| is_read[parameters[index].0]);
        let mut returns = function.blocks.iter().filter(|block| block.exit.kind == ExitKind::Return);
        let results =
            if declaration.results == [1] && returns.all(|block| function.bound(block.exit.inputs[0]) <= 1) {
                vec![Place::Carry]
            } else {
                places(&declaration.results, |_| true)
            };
        Self { inputs, results }.within(OVERFLOW_BYTES)
    }

    fn within(self, overflow: usize) -> Fallible<Self> {
        if self.overflow() > overflow {
            return Err(format!(
                "a call passes more than {} bytes; pass a reference",
                Reg8::ALL.len() + overflow
            ));
        }
        Ok(self)
    }

    /// The bytes that it needs of the shared memory.
    pub fn overflow(&self) -> usize {
        let in_memory =
            |places: &[Place]| places.iter().filter(|place| matches!(place, Place::Memory(_))).count();
        in_memory(&self.inputs).max(in_memory(&self.results))
    }

    pub fn signature(&self) -> Signature {
        let carry = self.results.contains(&Place::Carry);
        Signature { inputs: registers(&self.inputs), results: registers(&self.results), carry }
    }

    /// Leaves only bytes that go in registers in the function's own entry and returns.
    pub fn apply_to_callee(&self, function: &mut Function) {
        let entry = &mut function.blocks[0];
        let loads = receive(&self.inputs, &mut entry.parameters);
        entry.operations.splice(0..0, loads);
        for Block { operations, exit, .. } in &mut function.blocks {
            if exit.kind == ExitKind::Return {
                operations.extend(send(&self.results, &mut exit.inputs));
            }
        }
    }

    /// Does the same for the calls that a function makes, given the conventions of all that it calls.
    pub fn apply_to_caller(function: &mut Function, conventions: &[Self]) {
        for block in &mut function.blocks {
            for mut operation in std::mem::take(&mut block.operations) {
                let mut loads = Vec::new();
                if let Kind::Call(Callee::Function(callee), signature) = &mut operation.kind {
                    let convention = &conventions[*callee];
                    *signature = convention.signature();
                    block.operations.extend(send(&convention.inputs, &mut operation.inputs));
                    loads = receive(&convention.results, &mut operation.results);
                }
                block.operations.push(operation);
                block.operations.extend(loads);
            }
        }
    }
}

/// Keeps the items that go in registers, and returns those that go in memory with their offsets.
fn sort_out<T: Copy>(places: &[Place], items: &mut Vec<T>) -> Vec<(u16, T)> {
    let mut in_memory = Vec::new();
    for (place, item) in places.iter().zip(std::mem::take(items)) {
        match place {
            Place::Register(_) | Place::Carry => items.push(item),
            Place::Memory(offset) => in_memory.push((*offset, item)),
            Place::Unused => {}
        }
    }
    in_memory
}

fn send(places: &[Place], bytes: &mut Vec<Byte>) -> Vec<Operation> {
    let store = |(offset, byte)| Operation {
        kind: Kind::Store { at: Symbol::Overflow.at(offset), width: 1 },
        inputs: vec![byte],
        results: Vec::new(),
        line: 0,
    };
    sort_out(places, bytes).into_iter().map(store).collect()
}

fn receive(places: &[Place], values: &mut Vec<Value>) -> Vec<Operation> {
    let load = |(offset, value)| Operation {
        kind: Kind::Load { at: Symbol::Overflow.at(offset), volatile: false },
        inputs: Vec::new(),
        results: vec![value],
        line: 0,
    };
    sort_out(places, values).into_iter().map(load).collect()
}
