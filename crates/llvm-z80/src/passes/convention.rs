//! Where arguments and results go.
//!
//! Words take HL, DE and BC in turn. Bytes then take A, and whichever of C, B, E, D, L and H are left.
//! What remains goes through a few bytes of memory that all functions share.

use beamsmith_z80::{Pair, Reg8};

use crate::error::Fallible;
use crate::ir::{Block, Byte, Callee, ExitKind, Function, Kind, Operation, Signature, Value, values};
use crate::llvm::{self, Type};

/// The size of the memory for what does not fit in registers.
pub(crate) const OVERFLOW_BYTES: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Place {
    Register(Reg8),
    /// An offset in the shared memory.
    Memory(u16),
    Unused,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Convention {
    inputs: Vec<Place>,
    results: Vec<Place>,
}

/// A place for each byte of `types` for which `is_used` holds.
fn places<'a>(types: impl Iterator<Item = &'a Type>, is_used: impl Fn(usize) -> bool) -> Vec<Place> {
    let (mut words, mut count) = (Vec::new(), 0);
    for width in types.flat_map(Type::integers) {
        words.extend((count..count + width - 1).step_by(2).filter(|&low| is_used(low) && is_used(low + 1)));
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

/// The registers of a function that is written in Z80 code.
pub(crate) fn fixed_signature<'a>(
    parameters: impl Iterator<Item = &'a Type>,
    result: &Type,
) -> Fallible<Signature> {
    let convention =
        Convention { inputs: places(parameters, |_| true), results: places([result].into_iter(), |_| true) };
    convention.check(0).map(|()| convention.signature())
}

impl Convention {
    /// A function that only translated code calls takes no byte that it does not read.
    pub fn of(source: &llvm::Function, function: &Function) -> Fallible<Self> {
        let mut is_read = vec![source.exported; function.value_count];
        for block in &function.blocks {
            for value in block.operations.iter().flat_map(|o| values(&o.inputs)).chain(block.exit.reads()) {
                is_read[value.0] = true;
            }
        }
        let parameters = &function.blocks[0].parameters;
        let inputs = places(source.parameters.iter().map(|(ty, _)| ty), |index| is_read[parameters[index].0]);
        let convention = Self { inputs, results: places([&source.result].into_iter(), |_| true) };
        convention.check(if source.exported { 0 } else { OVERFLOW_BYTES }).map(|()| convention)
    }

    fn check(&self, overflow: usize) -> Fallible<()> {
        if self.inputs.iter().chain(&self.results).any(|place| *place == Place::Memory(overflow as u16)) {
            return Err(format!(
                "a call passes more than {} bytes; pass a reference",
                Reg8::ALL.len() + overflow
            ));
        }
        Ok(())
    }

    pub fn signature(&self) -> Signature {
        Signature { inputs: registers(&self.inputs), results: registers(&self.results) }
    }

    /// Leaves only bytes that go in registers in the function's own entry and returns.
    pub fn apply_to_callee(&self, function: &mut Function, overflow: u16) {
        let entry = &mut function.blocks[0];
        let loads = receive(&self.inputs, &mut entry.parameters, overflow);
        entry.operations.splice(0..0, loads);
        for Block { operations, exit, .. } in &mut function.blocks {
            if exit.kind == ExitKind::Return {
                operations.extend(send(&self.results, &mut exit.inputs, overflow));
            }
        }
    }

    /// Does the same for the calls that a function makes, given the conventions of all that it calls.
    pub fn apply_to_caller<'a>(function: &mut Function, of: impl Fn(usize) -> &'a Self, overflow: u16) {
        for block in &mut function.blocks {
            for mut operation in std::mem::take(&mut block.operations) {
                let mut loads = Vec::new();
                if let Kind::Call(Callee::Function(callee), signature) = &mut operation.kind {
                    let convention = of(*callee);
                    *signature = convention.signature();
                    block.operations.extend(send(&convention.inputs, &mut operation.inputs, overflow));
                    loads = receive(&convention.results, &mut operation.results, overflow);
                }
                block.operations.push(operation);
                block.operations.extend(loads);
            }
        }
    }
}

/// Keeps the items that go in registers, and returns those that go in memory with their addresses.
fn sort_out<T: Copy>(places: &[Place], items: &mut Vec<T>, overflow: u16) -> Vec<(u16, T)> {
    let mut in_memory = Vec::new();
    for (place, item) in places.iter().zip(std::mem::take(items)) {
        match place {
            Place::Register(_) => items.push(item),
            Place::Memory(offset) => in_memory.push((overflow + offset, item)),
            Place::Unused => {}
        }
    }
    in_memory
}

fn send(places: &[Place], bytes: &mut Vec<Byte>, overflow: u16) -> Vec<Operation> {
    let store = |(offset, byte)| Operation {
        kind: Kind::Store { offset, width: 1 },
        inputs: vec![byte],
        results: Vec::new(),
    };
    sort_out(places, bytes, overflow).into_iter().map(store).collect()
}

fn receive(places: &[Place], values: &mut Vec<Value>, overflow: u16) -> Vec<Operation> {
    let load = |(offset, value)| Operation {
        kind: Kind::Load { offset, volatile: false },
        inputs: Vec::new(),
        results: vec![value],
    };
    sort_out(places, values, overflow).into_iter().map(load).collect()
}
