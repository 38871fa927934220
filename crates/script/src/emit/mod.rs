//! From the simplified program and its facts to the back end's functions and data.

mod body;
mod branches;
mod calls;
mod held;
mod memory;
mod numbers;
mod pools;
mod tables;
mod watching;

use std::collections::{BTreeSet, HashMap};

use beamsmith_codegen::{Declaration, FunctionId, Unit};
use beamsmith_game_api::Module;
use beamsmith_game_api::probe::Probes;
use beamsmith_z80::Label;

use crate::Host;
use crate::error::{Refusable, Sources};
use crate::infer::Facts;
use crate::program::Program;
use crate::value::Value;
use held::Form;
use memory::Memory;
use pools::Pools;
use watching::Watching;

/// What all functions share while they are emitted.
struct Emitter<'a> {
    program: &'a Program,
    facts: &'a Facts,
    host: &'a Host<'a>,
    memory: Memory<'a>,
    pools: Pools,
    watching: Watching<'a>,
    functions: HashMap<usize, Callable>,
    routines: HashMap<usize, FunctionId>,
    /// The strings that the machine shows, and so must have.
    shown: BTreeSet<Value>,
}

#[derive(Clone)]
struct Callable {
    id: FunctionId,
    parameters: Vec<Form>,
    results: Vec<Form>,
}

pub(crate) struct Emitted {
    pub modules: Vec<Module>,
    pub probes: Probes,
    /// The label of each of the program's entries.
    pub entries: Vec<Label>,
    /// The strings that the machine shows, with their numbers.
    pub texts: Vec<(u16, String)>,
}

pub(crate) fn emit(program: &Program, facts: &Facts, host: &Host, sources: &Sources) -> Refusable<Emitted> {
    let mut unit = Unit::new("script");
    unit.panic = crate::runtime::STOP;
    let mut memory = Memory::new(program, facts, unit);
    let pools = Pools::plan(&mut memory)?;
    let (functions, routines, shown) = Default::default();
    let watching = Watching::new(program, sources);
    let mut emitter = Emitter { program, facts, host, memory, pools, watching, functions, routines, shown };
    facts.functions.keys().for_each(|&function| emitter.declare(function));
    facts.functions.keys().for_each(|&function| body::emit(&mut emitter, function));
    emitter.finish()
}

impl Emitter<'_> {
    fn declare(&mut self, function: usize) {
        let found = &self.facts.functions[&function];
        let mut forms = |slots: &[crate::infer::Growing]| {
            slots.iter().map(|slot| self.memory.constants.form(&slot.ty)).collect()
        };
        let (parameters, results): (Vec<Form>, Vec<Form>) =
            (forms(&found.parameters), forms(found.results.as_deref().unwrap_or_default()));
        let widths = |forms: &[Form]| forms.iter().flat_map(Form::widths).collect::<Vec<_>>();
        let label = self.memory.label(&self.program.functions[function].name);
        let exported = self.program.entries.contains(&function);
        let id = self.memory.unit.declare(Declaration {
            exported,
            ..Declaration::new(label, widths(&parameters), widths(&results))
        });
        self.functions.insert(function, Callable { id, parameters, results });
    }

    fn finish(mut self) -> Refusable<Emitted> {
        self.memory.fill_tables()?;
        let Memory { unit, mut constants, .. } = self.memory;
        let label = |function: &usize| unit.declaration(self.functions[function].id).label;
        let entries = self.program.entries.iter().map(label).collect();
        let spans: Vec<_> = self
            .functions
            .keys()
            .map(|function| (label(function), self.program.functions[*function].span))
            .collect();
        let compiled = unit.compile().map_err(|error| {
            let words = error.to_string();
            let culprit = spans.iter().find(|(label, _)| words.contains(&format!("`{}`", label.name())));
            let advice = "split it into smaller functions, or keep some of its locals in a table";
            culprit
                .unwrap_or(&spans[0])
                .1
                .refusal(format!("this function is too much for the machine: {words}"), advice)
        })?;
        let texts =
            self.shown.into_iter().map(|text| (constants.word_of(&text) as u16, text.to_string())).collect();
        let probes = self.watching.finish(&compiled, &constants);
        Ok(Emitted { modules: compiled.modules(&beamsmith_codegen::no_gate), probes, entries, texts })
    }
}
