//! The stages, in order.

use std::collections::BTreeSet;

use beamsmith_z80::module::{Home, Module};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{Item, Probe, Whereabouts};
use rustc_hash::FxHashSet;

use crate::call_graph::CallGraph;
use crate::frames::Frames;
use crate::ir::{Callee, Kind, Routine, Symbol, Writes};
use crate::passes::{self, Convention};
use crate::select::{SLOTS_ABOVE, Summary, Surroundings, select};
use crate::unit::Linkage;
use crate::{CompileError, Unit};

/// A unit's code and data, without addresses.
#[derive(Debug, Clone, Default)]
pub struct Compiled {
    pub(crate) name: String,
    /// Each function after its first caller, then the back end's routines.
    pub(crate) pieces: Vec<Piece>,
    pub(crate) variables: Vec<Module>,
    pub(crate) constants: Vec<Module>,
    /// One for each place that a [`Builder::probe`](crate::Builder::probe) has come to be at.
    pub probes: Vec<Probe>,
    /// Where the code of each [`Builder::line`](crate::Builder::line) starts. It runs on to the next such
    /// label, or to the end of its module.
    pub lines: Vec<(Label, u32)>,
}

/// A function or routine, ready to be placed.
#[derive(Debug, Clone)]
pub(crate) struct Piece {
    pub module: Module,
    pub is_exported: bool,
    /// Whether it is one of the back end's own routines.
    pub is_routine: bool,
    /// How often it is likely to run.
    pub heat: f64,
}

/// A function that is no longer than this would leave nearly as much behind in gates.
const WORTH_A_GATE: usize = 12;

impl Piece {
    pub fn label(&self) -> Label {
        self.module.definitions().next().expect("a function starts with its label")
    }
}

impl Unit {
    /// Compiles the exported functions, with all that they use.
    ///
    /// # Errors
    ///
    /// If a function is recursive, or passes or keeps too many bytes. The error names it.
    pub fn compile(mut self) -> Result<Compiled, CompileError> {
        passes::optimise_unit(&mut self)?;
        loop {
            passes::reach_by_calls(&mut self);
            let compiled = self.translate()?;
            if !self.page_out(&compiled) {
                return Ok(compiled);
            }
        }
    }

    /// Moves the coldest functions out of the game's bank until the rest fit. Returns whether it moved any.
    fn page_out(&mut self, compiled: &Compiled) -> bool {
        let in_bank = compiled.pieces.iter().filter(|piece| piece.module.home == Home::Game);
        let mut sized: Vec<(&Piece, usize)> =
            in_bank.map(|piece| (piece, piece.module.code.size())).collect();
        let mut excess = compiled.code_in_game_bank().saturating_sub(self.code_limit);
        sized.retain(|&(piece, size)| excess > 0 && !piece.is_routine && size > WORTH_A_GATE);
        sized.sort_by(|a, b| (a.0.heat / a.1 as f64).total_cmp(&(b.0.heat / b.1 as f64)));
        for &(piece, size) in &sized {
            if let Some(function) = self.function_named(piece.label()).filter(|_| excess > 0) {
                self.declaration_mut(function).home = Home::Paged;
                excess = excess.saturating_sub(size - WORTH_A_GATE);
            }
        }
        !sized.is_empty()
    }

    fn translate(&self) -> Result<Compiled, CompileError> {
        let graph = CallGraph::of(self)?;
        let frames = Frames::of(self, &graph);
        let linkage = Linkage {
            unit: self,
            frames: &frames,
            frames_label: self.own_label("frames"),
            slots_label: self.own_label("values"),
            overflow_label: self.own_label("arguments"),
        };
        let mut compiled = Compiled { name: self.name.clone(), ..Compiled::default() };
        let (slots, overflow) = compiled.add_functions(&linkage, &graph)?;
        compiled.add_data(&linkage);
        let frames_name =
            frames.highest.map_or(linkage.frames_label, |number| self.declarations[number].label);
        let is_banked = compiled.pieces.iter().any(|piece| piece.module.home == Home::Paged);
        let home = if is_banked { Home::Always } else { self.home };
        let slots_below = if slots > SLOTS_ABOVE { SLOTS_ABOVE } else { 0 };
        for (name, below, label, size, alignment) in [
            (linkage.slots_label, slots_below, linkage.slots_label, slots.min(SLOTS_ABOVE), 1),
            (linkage.overflow_label, 0, linkage.overflow_label, overflow, 1),
            (frames_name, 0, linkage.frames_label, frames.size, frames.alignment),
        ] {
            let code = Code { items: vec![Item::Reserve(below), Item::Label(label), Item::Reserve(size)] };
            compiled.variables.push(Module::new(name.name(), home, code).aligned(alignment));
        }
        Ok(compiled)
    }
}

impl Compiled {
    /// Callees go first, so that a function knows which registers, slots and memory its calls leave alone.
    /// Returns the bytes needed for slots, and for arguments that do not fit in registers.
    fn add_functions(
        &mut self,
        linkage: &Linkage<'_>,
        graph: &CallGraph,
    ) -> Result<(usize, usize), CompileError> {
        let unit = linkage.unit;
        let (heat, calls) = (graph.heat(unit), graph.calls());
        let mut summaries = vec![Summary::default(); unit.bodies.len()];
        let mut writes = passes::declared_writes(unit);
        let mut conventions = vec![Convention::default(); unit.bodies.len()];
        let (mut pieces, mut routines, mut slots) = (vec![None; unit.bodies.len()], BTreeSet::new(), 0);
        for number in graph.callees_first() {
            let declaration = &unit.declarations[number];
            let fault = || CompileError::in_function(declaration.label);
            let Some(mut function) = unit.bodies[number].clone() else {
                conventions[number] = Convention::fixed(declaration).map_err(fault())?;
                summaries[number] = Summary::of_routine(declaration.contract);
                continue;
            };
            Convention::apply_to_caller(&mut function, &conventions);
            let first_slot = if graph.is_open[number] { slots } else { 0 };
            let surroundings = Surroundings {
                linkage,
                summaries: &summaries,
                writes: &writes,
                first_slot,
                calls: calls[number],
            };
            let attempt = |mut scheduled| {
                let convention = Convention::of(declaration, &scheduled)?;
                convention.apply_to_callee(&mut scheduled);
                Ok((select(&scheduled, &convention.signature(), &surroundings)?, convention))
            };
            let attempts = passes::schedules(function.clone()).map(attempt);
            let best = attempts
                .min_by_key(|attempt| attempt.as_ref().map_or(u64::MAX, |((selected, _), _)| selected.cost));
            let ((selected, summary), convention) = best.expect("there is a schedule").map_err(fault())?;
            // Scheduling hides what a stepped pointer points into, so the writes are those from before it.
            convention.apply_to_callee(&mut function);
            conventions[number] = convention;
            slots = slots.max(summary.slot_count);
            summaries[number] = summary;
            writes[number] = Writes::of(&function, &writes);
            self.probes.extend(selected.probes);
            self.lines.extend(selected.lines);
            let module = Module::new(declaration.label.name(), declaration.home, selected.code);
            pieces[number] = Some(Piece {
                module,
                is_exported: declaration.exported,
                is_routine: false,
                heat: heat[number],
            });
            routines.extend(function.operations().filter_map(|operation| match operation.kind {
                Kind::Call(Callee::Routine(routine), _) if routine != Routine::CopySome => Some(routine),
                _ => None,
            }));
        }
        self.pieces.extend(graph.callers_first.iter().filter_map(|&number| pieces[number].take()));
        self.pieces.extend(routines.into_iter().map(|routine| {
            let label = unit.own_label(routine.name());
            Piece {
                module: Module::new(label.name(), unit.home, routine.code(label)),
                is_exported: false,
                is_routine: true,
                heat: 0.0,
            }
        }));
        Ok((slots, conventions.iter().map(Convention::overflow).max().unwrap_or(0)))
    }

    /// Adds the data that the code uses, and what that points to.
    fn add_data(&mut self, linkage: &Linkage<'_>) {
        let all = &linkage.unit.data;
        let probed = self.probes.iter().flat_map(|probe| &probe.bytes).flat_map(|byte| match byte {
            Whereabouts::Memory(value) | Whereabouts::Known(value) => value.labels().collect(),
            Whereabouts::Register(_) => Vec::new(),
        });
        let used: FxHashSet<Label> =
            self.pieces.iter().flat_map(|piece| piece.module.references()).chain(probed).collect();
        let mut waiting: Vec<usize> =
            (0..all.len()).filter(|&index| all[index].exported || used.contains(&all[index].label)).collect();
        let mut kept = BTreeSet::new();
        while let Some(index) = waiting.pop() {
            if kept.insert(index) {
                waiting.extend(all[index].bytes.iter().filter_map(|byte| match byte.symbol()? {
                    Symbol::Data(other) => Some(usize::from(other)),
                    _ => None,
                }));
            }
        }
        for data in kept.into_iter().map(|index| &all[index]) {
            let items = [vec![Item::Label(data.label)], linkage.items(&data.bytes)].concat();
            let module = Module::new(data.label.name(), data.home, Code { items }).aligned(data.alignment);
            if data.constant { &mut self.constants } else { &mut self.variables }.push(module);
        }
    }
}
