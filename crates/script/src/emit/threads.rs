//! Where a handler's values are kept while it waits. `scheduler` draws a thread.

use std::collections::{BTreeMap, HashMap};

use beamsmith_codegen::{Byte, Contract, Declaration, Number};
use beamsmith_z80::Label;

use super::body::{Body, Input};
use super::held::{Constants, word};
use crate::builtin::Primitive;
use crate::flow::Step;
use crate::infer::{Facts, Site};
use crate::program::Program;
use crate::scheduler::{SLEEP, THREAD, THREAD_HEAD, ThreadSize};

/// The functions that can wait.
#[derive(Default)]
pub(super) struct Threads {
    /// What each needs, with the functions that it calls.
    sizes: HashMap<usize, ThreadSize>,
    /// Where each keeps its values, above those of its callers.
    starts: HashMap<usize, usize>,
}

impl Threads {
    pub fn plan(
        program: &Program,
        facts: &Facts,
        callees_first: &[usize],
        constants: &mut Constants,
    ) -> Self {
        let mut calls: BTreeMap<usize, Vec<(Site, &Step)>> = BTreeMap::new();
        facts
            .steps(program)
            .filter(|(_, step, _)| step.callee().is_some())
            .for_each(|(site, step, _)| calls.entry(site.0).or_default().push((site, step)));
        let (mut threads, mut waits) = (Self::default(), Vec::new());
        for &function in callees_first {
            for &(site, step) in calls
                .get(&function)
                .into_iter()
                .flatten()
                .filter(|(_, step)| threads.waits(step))
                .collect::<Vec<_>>()
            {
                let kept: usize =
                    facts.live_across(program, site).iter().map(|(_, ty)| constants.form(ty).size()).sum();
                waits.push((function, step.called_closure(), kept));
                threads.sizes.entry(function).or_default();
            }
        }
        for &(function, callee, kept) in waits.iter().rev() {
            let end = threads.starts.get(&function).copied().unwrap_or(0) + kept;
            callee
                .map(|callee| threads.starts.entry(callee).or_default())
                .into_iter()
                .for_each(|start| *start = end.max(*start));
        }
        for (function, callee, kept) in waits {
            let (inner, end) = (
                callee.map(|callee| threads.sizes[&callee]).unwrap_or_default(),
                threads.start(function) + kept,
            );
            let size = threads.sizes.entry(function).or_default();
            *size = ThreadSize {
                calls: size.calls.max(inner.calls + 1),
                values: size.values.max(inner.values).max(end),
            };
        }
        threads
    }

    fn start(&self, function: usize) -> usize {
        self.starts.get(&function).copied().unwrap_or(0)
    }

    pub fn size(&self, function: usize) -> Option<ThreadSize> {
        self.sizes.get(&function).copied()
    }

    pub fn waits(&self, step: &Step) -> bool {
        step.called_primitive() == Some(Primitive::Sleep)
            || step.called_closure().is_some_and(|callee| self.sizes.contains_key(&callee))
    }
}

impl Body<'_, '_> {
    /// The word at a label.
    pub fn word_at(&mut self, label: Label) -> Number {
        let address = self.shared.memory.unit.external(label).address();
        self.builder.load(&address, 2, false)
    }

    fn kept_values(&mut self) -> Number {
        let (thread, start) = (self.word_at(THREAD), THREAD_HEAD + self.shared.threads.start(self.function));
        self.builder.element(&thread, &word(start as i64), 1)
    }

    /// Emits a call that can wait. Other handlers run meanwhile, so nothing may stay in the function's own memory.
    pub fn across_wait<T>(&mut self, site: Site, call: impl FnOnce(&mut Self) -> T) -> T {
        let (registers, types): (Vec<_>, Vec<_>) =
            self.shared.facts.live_across(self.shared.program, site).into_iter().unzip();
        let forms: Vec<_> = types.iter().map(|ty| self.form(ty)).collect();
        let mut bytes: Vec<Byte> = Vec::new();
        for (&register, form) in registers.iter().zip(&forms).filter(|(_, form)| form.size() > 0) {
            bytes.extend(form.pack(self.get(register, form)));
        }
        let place = self.kept_values();
        self.builder.store(&place, &bytes);
        let results = call(self);
        let place = self.kept_values();
        let bytes = self.builder.load(&place, bytes.len(), false);
        for (register, held) in registers.into_iter().zip(self.unpack_all(&forms, &bytes)) {
            self.set(register, held);
        }
        results
    }

    /// Takes one less than the count of pictures.
    pub fn sleep(&mut self, pictures_after_first: &Input) {
        let (count, unit) = (self.word(pictures_after_first), &mut self.shared.memory.unit);
        // It does lead to other functions, but none of their callers keeps anything across it.
        let contract = Contract { never_calls_back: true, ..Contract::default() };
        let sleep = unit
            .function_named(SLEEP)
            .unwrap_or_else(|| unit.declare(Declaration { contract, ..Declaration::new(SLEEP, [2], []) }));
        self.builder.call(unit, sleep, &count);
    }
}
