//! Compiled code as a game's modules.

use beamsmith_z80::Item;
use beamsmith_z80::module::{Home, Module};
use beamsmith_z80::prelude::*;
use rustc_hash::FxHashMap;

use crate::compile::Compiled;

/// Makes the code that calls a label in the given bank, and then brings the caller's bank back.
///
/// A target supplies it, or uses [`Paging`](crate::Paging). The code is called in the function's place, and
/// lies with its caller if that is in a module. It must pass every register through both ways, and the flags
/// on the way back. It may change AF'.
pub type Gate<'a> = &'a dyn Fn(Label, Value) -> Code;

/// The [`Gate`] for code that all lies in one bank.
pub fn no_gate(callee: Label, _: Value) -> Code {
    Code::from_iter([instr!(jp callee)])
}

/// Functions in other banks are gathered into modules of about this size, so that they fill gaps.
const PAGED_MODULE_BYTES: usize = 4096;

/// Whether code in one home can call that in another only through a gate.
fn is_far(caller: Home, callee: Home) -> bool {
    match callee {
        Home::Always | Home::Vectors => false,
        _ if is_in_game_bank(callee) => !is_in_game_bank(caller),
        _ => caller != callee || callee == Home::Paged,
    }
}

impl Compiled {
    /// A module of code and one of data for each home that is used, and several for [`Home::Paged`].
    pub fn modules(&self, gate: Gate<'_>) -> Vec<Module> {
        let (mut modules, name) = (self.code_modules(gate), format!("{} data", self.name));
        let homes: FxHashMap<Label, (usize, Home)> = (modules.iter().enumerate())
            .flat_map(|(index, module)| module.definitions().map(move |label| (label, (index, module.home))))
            .collect();
        let game_bank = Label::local("game_bank");
        for (index, module) in modules.iter_mut().enumerate() {
            let mut gates = Gates::default();
            gates.divert(&mut module.code, gate, |callee| match homes.get(&callee) {
                Some(&(other, _)) if other == index => None,
                // All that is not paged itself counts on the game's bank being there.
                Some(&(_, Home::Always)) | None if module.home == Home::Paged => Some(game_bank.bank()),
                Some(&(_, home)) if is_far(module.home, home) => Some(callee.bank()),
                _ => None,
            });
            module.code.append(gates.code);
        }
        if modules.iter().any(|module| module.home == Home::Paged) {
            let code = Code { items: vec![Item::Label(game_bank), Item::Reserve(1)] };
            gather(&mut modules, name.clone(), Module::new("", Home::Game, code));
        }
        for module in self.constants.iter().chain(&self.variables) {
            gather(&mut modules, name.clone(), module.clone());
        }
        modules
    }

    /// The bytes of code in the game's bank, as [`Unit::code_limit`](crate::Unit::code_limit) counts them.
    pub fn code_in_game_bank(&self) -> usize {
        self.code_in(Home::Game) + self.code_of_fullest_level()
    }

    /// The most of them that belong to one level.
    pub fn code_of_fullest_level(&self) -> usize {
        let homes = self.pieces.iter().map(|piece| piece.module.home);
        homes.filter(|home| matches!(home, Home::Level(_))).map(|home| self.code_in(home)).max().unwrap_or(0)
    }

    fn code_in(&self, home: Home) -> usize {
        let modules = self.pieces.iter().map(|piece| &piece.module);
        modules.filter(|module| module.home == home).map(|module| module.code.size()).sum()
    }

    /// For each exported function that can reach `routine`, the most words that the calls and gates on the way
    /// put on the stack. Values that are needed after a call may add to them.
    pub fn stack_words_to(&self, routine: Label) -> FxHashMap<Label, usize> {
        let gate_words = |is_paged: bool| 2 * usize::from(is_paged);
        let mut below: FxHashMap<Label, (usize, bool)> = [(routine, (0, false))].into_iter().collect();
        let mut words = FxHashMap::default();
        for piece in self.pieces.iter().rev() {
            let is_paged = piece.module.home == Home::Paged;
            let callees = piece.module.references().filter_map(|callee| below.get(&callee));
            if let Some(most) =
                callees.map(|&(words, is_far)| words + 1 + gate_words(is_paged || is_far)).max()
            {
                below.insert(piece.label(), (most, is_paged));
                words.extend(piece.is_exported.then(|| (piece.label(), most + gate_words(is_paged))));
            }
        }
        words
    }

    fn code_modules(&self, gate: Gate<'_>) -> Vec<Module> {
        let (mut modules, name) = (Vec::new(), format!("{} code", self.name));
        let mut paged: Vec<Module> = Vec::new();
        for piece in &self.pieces {
            let mut module = Module { name: name.clone(), ..piece.module.clone() };
            if module.home != Home::Paged {
                gather(&mut modules, name.clone(), module);
                continue;
            }
            if piece.is_exported {
                let entrance = take_over_label(&mut module.code, piece.label(), gate, Label::bank);
                gather(&mut modules, name.clone(), Module::new("", Home::Game, entrance));
            }
            match paged.last_mut() {
                Some(last) if last.code.size() + module.code.size() <= PAGED_MODULE_BYTES => {
                    last.code.append(module.code)
                }
                _ => paged.push(module),
            }
        }
        [modules, paged].concat()
    }
}

/// Renames a function that other code calls without knowing its bank, and returns a gate with its old label.
pub(crate) fn take_over_label(
    function: &mut Code,
    label: Label,
    gate: Gate<'_>,
    bank: impl Fn(Label) -> Value,
) -> Code {
    let body = Label::global(format!("{}.body", label.name()));
    let mut entrance = Code::from_iter([std::mem::replace(&mut function.items[0], Item::Label(body))]);
    entrance.append(gate(body, bank(body)));
    entrance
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

/// Whether a home is seen just when the game's bank is paged in.
pub(crate) fn is_in_game_bank(home: Home) -> bool {
    matches!(home, Home::Origin | Home::Game | Home::Level(_))
}
