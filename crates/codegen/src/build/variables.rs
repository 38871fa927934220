//! Numbers that can be set again and again, which become the parameters of blocks.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Builder;
use crate::ir::{Byte, Function, Kind, Number, Value, ZERO};

/// A number that can be set again and again. It costs no more than passing it along every edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable {
    first: usize,
    width: usize,
}

impl Builder {
    /// A new variable of `width` bytes. It is zero until it is set.
    pub fn variable(&mut self, width: usize) -> Variable {
        self.variable_bytes += width;
        Variable { first: self.variable_bytes - width, width }
    }

    /// Sets a variable to a number of its width.
    pub fn set(&mut self, variable: Variable, number: &[Byte]) {
        assert_eq!(number.len(), variable.width, "a variable keeps its width");
        for (&byte, index) in number.iter().zip(variable.first..) {
            self.emit(Kind::Set(index), vec![byte], 0);
        }
    }

    /// What a variable was last set to.
    pub fn get(&mut self, variable: Variable) -> Number {
        let bytes = variable.first..variable.first + variable.width;
        bytes.flat_map(|index| self.emit(Kind::Get(index), Vec::new(), 1)).collect()
    }
}

/// Makes each variable a parameter of the blocks at whose start it is live. `bound` says the most
/// that one can be.
pub(crate) fn resolve(function: &mut Function, bound: impl Fn(&Function, usize) -> u8) {
    let live = live_variables(function);
    let mut replacements: FxHashMap<Value, Byte> = FxHashMap::default();
    for number in 0..function.blocks.len() {
        let mut current: FxHashMap<usize, Byte> = FxHashMap::default();
        for &variable in live[number].iter().filter(|_| number > 0) {
            let parameter = function.new_value();
            function.bounds[parameter.0] = bound(function, variable);
            function.blocks[number].parameters.push(parameter);
            current.insert(variable, parameter.into());
        }
        let block = &mut function.blocks[number];
        block.operations.retain(|operation| {
            match operation.kind {
                Kind::Set(variable) => current.insert(variable, operation.inputs[0]),
                Kind::Get(variable) => {
                    replacements.insert(operation.results[0], current.get(&variable).copied().unwrap_or(ZERO))
                }
                _ => return true,
            };
            false
        });
        for edge in &mut block.exit.edges {
            let passed =
                live[edge.target].iter().map(|variable| current.get(variable).copied().unwrap_or(ZERO));
            edge.arguments.extend(passed);
        }
    }
    function.replace(&replacements);
}

/// By block, the variables that may be read before they are set.
fn live_variables(function: &Function) -> Vec<BTreeSet<usize>> {
    let mut live = vec![BTreeSet::new(); function.blocks.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (number, block) in function.blocks.iter().enumerate().rev() {
            let mut now: BTreeSet<usize> =
                block.exit.edges.iter().flat_map(|edge| &live[edge.target]).copied().collect();
            for operation in block.operations.iter().rev() {
                match operation.kind {
                    Kind::Set(variable) => now.remove(&variable),
                    Kind::Get(variable) => now.insert(variable),
                    _ => false,
                };
            }
            changed |= now != live[number];
            live[number] = now;
        }
    }
    live
}
