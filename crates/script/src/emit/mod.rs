//! From the simplified program and its facts to the back end's functions and data.

mod banks;
mod body;
mod branches;
mod calls;
mod held;
mod memory;
mod numbers;
mod pools;
mod tables;
mod threads;
mod watching;

use std::collections::{BTreeSet, HashMap};

use beamsmith_codegen::{Declaration, FunctionId, Paging, Unit};
use beamsmith_game_api::Module;
use beamsmith_game_api::probe::Probes;
use beamsmith_kit::state::HOLD_PICTURE;
use beamsmith_z80::Code;

use crate::Host;
use crate::builtin::Builtin;
use crate::check::callees_first;
use crate::error::{Refusable, Sources};
use crate::infer::Facts;
use crate::load::Loaded;
use crate::program::Program;
use crate::scheduler::{Handler, SLEEP, ThreadSize};
use crate::value::Value;
use held::Form;
use memory::Memory;
use pools::Pools;
use threads::Threads;
use watching::Watching;

/// What all functions share while they are emitted.
struct Emitter<'a> {
    program: &'a Program,
    facts: &'a Facts,
    host: &'a Host<'a>,
    memory: Memory<'a>,
    pools: Pools,
    threads: Threads,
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
    pub code_in_game_bank: usize,
    pub probes: Probes,
    /// One for each of the program's entries.
    pub entries: Vec<Handler>,
    /// The variables that each class's spawned objects start with, and those of each level's actors.
    pub spawned: Vec<Code>,
    pub placed: Vec<Vec<Code>>,
    /// The strings that the machine shows, with their numbers.
    pub texts: Vec<(u16, String)>,
}

pub(crate) fn emit(
    loaded: &Loaded,
    facts: &Facts,
    host: &Host,
    sources: &Sources,
    code_limit: usize,
) -> Refusable<Emitted> {
    let (program, mut unit) = (&loaded.program, Unit::new("script"));
    (unit.panic, unit.code_limit) = (crate::runtime::STOP, code_limit);
    let mut memory = Memory::new(program, facts, unit);
    let order = callees_first(program, facts)?;
    let threads = Threads::plan(program, facts, &order, &mut memory.constants);
    let pools = Pools::plan(&mut memory, &order, &threads)?;
    let (functions, routines, shown) = Default::default();
    let watching = Watching::new(program, sources);
    let mut emitter =
        Emitter { program, facts, host, memory, pools, threads, watching, functions, routines, shown };
    facts.functions.keys().for_each(|&function| emitter.declare(function));
    facts.functions.keys().for_each(|&function| body::emit(&mut emitter, function));
    for (entry, function) in loaded.entries.iter().zip(&program.entries) {
        emitter.memory.unit.declaration_mut(emitter.functions[function].id).heat =
            banks::heat(&entry.purpose);
    }
    emitter.finish(&order)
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

    /// The functions that can show pictures of their own.
    fn holding_pictures(&self, callees_first: &[usize]) -> BTreeSet<usize> {
        let mut holding = BTreeSet::new();
        for &function in callees_first {
            let holds = |callee: &Value| match *callee {
                Value::Closure(closure) => holding.contains(&closure),
                Value::Builtin(Builtin::Routine(routine)) => {
                    self.host.routines[routine].label == HOLD_PICTURE
                }
                _ => false,
            };
            holding.extend(
                self.program.functions[function]
                    .steps()
                    .filter_map(|step| step.callee())
                    .any(holds)
                    .then_some(function),
            );
        }
        holding
    }

    fn finish(mut self, callees_first: &[usize]) -> Refusable<Emitted> {
        let (program, holding) = (self.program, self.holding_pictures(callees_first));
        let mut images = |tables: &Value| {
            program
                .world
                .elements(tables)
                .map(|table| self.memory.image(table))
                .collect::<Refusable<Vec<_>>>()
        };
        let spawned = images(&program.spawned)?;
        let placed = program.world.elements(&program.placed).map(images).collect::<Refusable<_>>()?;
        self.memory.fill_tables()?;
        let Memory { unit, mut constants, .. } = self.memory;
        let label = |function: &usize| unit.declaration(self.functions[function].id).label;
        let handler = |entry: &usize| {
            let thread = self.threads.size(*entry);
            Handler { code: label(entry), thread, takes_time: thread.is_some() || holding.contains(entry) }
        };
        let mut entries: Vec<Handler> = program.entries.iter().map(handler).collect();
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
        // Inlining has taken calls away, and gates have added to them.
        let depths = compiled.stack_words_to(SLEEP);
        for Handler { code, thread, .. } in &mut entries {
            *thread = thread.map(|size| ThreadSize { calls: depths.get(code).copied().unwrap_or(0), ..size });
        }
        let texts =
            self.shown.into_iter().map(|text| (constants.word_of(&text) as u16, text.to_string())).collect();
        let probes = self.watching.finish(&compiled, &constants);
        Ok(Emitted {
            modules: compiled.modules(&Paging::gate),
            code_in_game_bank: compiled.code_in_game_bank(),
            probes,
            entries,
            spawned,
            placed,
            texts,
        })
    }
}
