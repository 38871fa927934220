//! From the simplified program and its facts to the back end's functions and data.

mod banks;
mod body;
mod branches;
mod calls;
mod held;
mod levels;
mod memory;
mod numbers;
mod pools;
mod tables;
mod threads;
mod watching;

use std::collections::{BTreeSet, HashMap};

use beamsmith_codegen::{Compiled, Declaration, FunctionId, Paging, Unit};
use beamsmith_game_api::probe::Probes;
use beamsmith_game_api::{Home, Module};
use beamsmith_kit::state::HOLD_PICTURE;
use beamsmith_z80::Code;

use crate::Host;
use crate::builtin::Builtin;
use crate::check::callees_first;
use crate::error::{Refusable, Sources};
use crate::flow::Step;
use crate::infer::Facts;
use crate::load::{Loaded, Purpose};
use crate::program::Program;
use crate::scheduler::{Handler, SLEEP, ThreadSize};
use crate::value::Value;
use held::Form;
use levels::Circles;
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
    (unit.panic, unit.code_limit, unit.homes_follow_use) = (crate::runtime::STOP, code_limit, true);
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
    let mut circles = Circles::new(if code_limit == usize::MAX {
        1
    } else {
        host.kit.as_ref().map_or(0, |kit| kit.levels / 2 + 1)
    });
    emitter.give_homes(loaded, &order, &mut circles);
    emitter.finish(&order, circles)
}

/// Code in a level cannot go to other banks, so if a level has too much, none has its own.
fn compile(mut unit: Unit, entries: &[FunctionId]) -> Result<Compiled, beamsmith_codegen::CompileError> {
    if unit.code_limit < usize::MAX {
        let compiled = unit.clone().compile()?;
        if compiled.code_of_fullest_level() <= unit.code_limit / 4 * 3 {
            return Ok(compiled);
        }
        entries.iter().for_each(|&entry| unit.declaration_mut(entry).home = Home::Game);
    }
    unit.compile()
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

    /// The functions that have such a step, or call one that has.
    fn reaching(&self, callees_first: &[usize], is_sought: impl Fn(&Step) -> bool) -> BTreeSet<usize> {
        let mut found = BTreeSet::new();
        for &function in callees_first {
            let leads_there =
                |step| is_sought(step) || step.called_closure().is_some_and(|callee| found.contains(&callee));
            if self.program.functions[function].steps().any(leads_there) {
                found.insert(function);
            }
        }
        found
    }

    /// A class's handlers lie with its levels, unless they go on into another.
    fn give_homes(&mut self, loaded: &Loaded, callees_first: &[usize], circles: &mut Circles) {
        let mut travellers = self.reaching(callees_first, levels::travels);
        for (entry, function) in loaded.entries.iter().zip(&self.program.entries) {
            let declaration = self.memory.unit.declaration_mut(self.functions[function].id);
            declaration.heat = banks::heat(&entry.purpose);
            if let (&Purpose::Notice { class, .. }, false) = (&entry.purpose, travellers.contains(function)) {
                declaration.home = circles.home(&self.host.class_levels()[class]);
            }
        }
        for function in callees_first.iter().rev() {
            if travellers.contains(function) {
                travellers.extend(self.program.functions[*function].steps().filter_map(Step::called_closure));
            }
        }
        self.memory.passing = levels::passing_shapes(self.program, self.facts, &travellers);
    }

    fn finish(mut self, callees_first: &[usize], mut circles: Circles) -> Refusable<Emitted> {
        let holds_picture = |step: &Step| matches!(step.callee(), Some(&Value::Builtin(Builtin::Routine(number))) if self.host.routines[number].label == HOLD_PICTURE);
        let (program, holding) = (self.program, self.reaching(callees_first, holds_picture));
        let (mut spawned, mut placed) = (Vec::new(), Vec::new());
        for (table, levels) in program.world.elements(&program.spawned).zip(self.host.class_levels()) {
            spawned.push(self.memory.image(table, circles.home(levels))?);
        }
        for (level, tables) in program.world.elements(&program.placed).enumerate() {
            let images = program
                .world
                .elements(tables)
                .map(|table| self.memory.image(table, circles.home(&[level].into())));
            placed.push(images.collect::<Refusable<_>>()?);
        }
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
        let roots: Vec<FunctionId> = program.entries.iter().map(|entry| self.functions[entry].id).collect();
        let compiled = compile(unit, &roots).map_err(|error| {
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
            modules: circles.share_out(compiled.modules(&Paging::gate)),
            code_in_game_bank: compiled.code_in_game_bank(),
            probes,
            entries,
            spawned,
            placed,
            texts,
        })
    }
}
