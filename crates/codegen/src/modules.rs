//! Compiled code as a game's modules.

use beamsmith_z80::Item;
use beamsmith_z80::module::{Home, Module};
use beamsmith_z80::prelude::*;
use rustc_hash::FxHashMap;

use crate::compile::{Compiled, is_far};

/// Makes the code that calls a label in the given bank, and then brings the caller's bank back.
///
/// A target supplies it. The code lies in memory that is never paged out, and is called in the function's
/// place. It must pass every register through both ways, and the flags on the way back. It may change AF'.
pub type Gate<'a> = &'a dyn Fn(Label, Value) -> Code;

/// The [`Gate`] for code that all lies in one bank.
pub fn no_gate(callee: Label, _: Value) -> Code {
    Code::from_iter([instr!(jp callee)])
}

impl Compiled {
    /// One module of code and one of data for each home that is used, and one of gates if a call needs any.
    pub fn modules(&self, gate: Gate<'_>) -> Vec<Module> {
        let homes: FxHashMap<Label, Home> = (self.pieces.iter())
            .flat_map(|piece| piece.module.definitions().map(|label| (label, piece.module.home)))
            .collect();
        let (mut gates, mut modules) = (Gates::default(), Vec::new());
        for piece in &self.pieces {
            let mut module = piece.module.clone();
            gates.divert(&mut module.code, gate, |callee| {
                homes.get(&callee).filter(|&&home| is_far(module.home, home)).map(|_| callee.bank())
            });
            gather(&mut modules, format!("{} code", self.name), module);
        }
        for module in self.constants.iter().chain(&self.variables) {
            gather(&mut modules, format!("{} data", self.name), module.clone());
        }
        if !gates.code.items.is_empty() {
            modules.push(Module::new(format!("{} gates", self.name), Home::Always, gates.code));
        }
        modules
    }
}

/// Appends a module to the one of this name and of its home. Only one that must be aligned stays apart.
fn gather(modules: &mut Vec<Module>, name: String, module: Module) {
    let is_alike = |other: &&mut Module| other.name == name && other.home == module.home;
    match modules.iter_mut().find(is_alike) {
        _ if module.alignment > 1 => modules.push(module),
        Some(other) => other.code.append(module.code),
        None => modules.push(Module { name, ..module }),
    }
}

/// One gate for each function that is called from another bank.
#[derive(Default)]
pub(crate) struct Gates {
    pub code: Code,
    labels: FxHashMap<Label, Label>,
}

impl Gates {
    /// Leads through a gate each call to a label for which `far_bank` gives a bank.
    pub fn divert(&mut self, code: &mut Code, gate: Gate<'_>, far_bank: impl Fn(Label) -> Option<Value>) {
        for item in &mut code.items {
            let Item::Instr(Instr::Call(_, target) | Instr::Jp(_, target)) = item else { continue };
            let Some((callee, 0)) = target.as_label() else { continue };
            let Some(bank) = far_bank(callee) else { continue };
            let label = self.labels.entry(callee).or_insert_with(|| {
                let label = self.code.here("gate");
                self.code.append(gate(callee, bank));
                label
            });
            *target = (*label).into();
        }
    }
}
