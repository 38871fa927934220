//! Lets functions in other banks reach memory that is seen only with the game's bank paged in.

use beamsmith_z80::module::Home;

use crate::ir::{Callee, Kind, Location, Operation, Signature, Symbol};
use crate::{Builder, Declaration, Unit};

/// Turns each such load or store of a function in [`Home::Paged`] into a call to one in the game's bank.
pub(crate) fn reach_by_calls(unit: &mut Unit) {
    for index in 0..unit.bodies.len() {
        let Some(mut function) = unit.bodies[index].take_if(|_| unit.declarations[index].home == Home::Paged)
        else {
            continue;
        };
        for block in 0..function.blocks.len() {
            for mut operation in std::mem::take(&mut function.blocks[block].operations) {
                if let Some(at) = operation.location().filter(|&at| !is_always_seen(at, unit)) {
                    let address = match operation.base() {
                        None => at.address(),
                        Some(base) if at == Location::default() => base.to_vec(),
                        Some(base) => {
                            let sum = vec![function.new_value(), function.new_value()];
                            let inputs = [&base[..], &at.address()].concat();
                            let add = Operation {
                                line: operation.line,
                                ..Operation::new(Kind::Add, inputs, sum.clone())
                            };
                            function.blocks[block].operations.push(add);
                            sum.into_iter().map(Into::into).collect()
                        }
                    };
                    let stored = if let Kind::Store { width, .. } = operation.kind { width } else { 0 };
                    operation.inputs = [&address, &operation.inputs[..stored]].concat();
                    let accessor = accessor(unit, stored, operation.results.len());
                    operation.kind = Kind::Call(Callee::Function(accessor), Signature::default());
                }
                function.blocks[block].operations.push(operation);
            }
        }
        unit.bodies[index] = Some(function);
    }
}

fn is_always_seen(at: Location, unit: &Unit) -> bool {
    match at.symbol {
        Some(Symbol::Data(index)) => unit.data[usize::from(index)].home == Home::Always,
        Some(Symbol::Local(..) | Symbol::Slots | Symbol::Overflow) => true,
        Some(Symbol::External(_)) | None => false,
    }
}

/// The function that stores so many bytes at an address, or else loads so many.
fn accessor(unit: &mut Unit, stored: usize, loaded: usize) -> usize {
    let label =
        unit.own_label(&if stored > 0 { format!("store_{stored}") } else { format!("load_{loaded}") });
    let id = unit.function_named(label).unwrap_or_else(|| {
        let id = unit.declare(Declaration::new(label, [2, stored], [loaded]));
        let (mut body, parameters) = Builder::new(unit, id);
        body.store(&parameters[0], &parameters[1]);
        let bytes = body.load(&parameters[0], loaded, false);
        body.ret(&bytes);
        unit.define(body);
        id
    });
    id.0
}
