//! Finds what every register, variable and field can hold, by running the whole program on sets of values.

mod agenda;
mod calls;
mod conditions;
mod objects;
mod range;
mod shapes;
mod steps;
mod tables;
mod types;

use std::collections::{BTreeMap, BTreeSet};

use agenda::{Agenda, Topic};
pub(crate) use range::Range;
pub(crate) use shapes::{Shape, Shapes, Site};
pub(crate) use steps::{number_range, shift_keeps_sign};
pub(crate) use types::{Growing, Objects, Tables, Type};

use crate::Host;
use crate::flow::{ExitKind, Function, MOST_RESULTS, Operand, Register};
use crate::program::Program;
use crate::value::Value;

/// All that inference finds.
#[derive(Default)]
pub(crate) struct Facts {
    pub shapes: Shapes,
    pub cells: BTreeMap<usize, Growing>,
    /// Those of the functions that can be called.
    pub functions: BTreeMap<usize, FunctionFacts>,
}

#[derive(Default)]
pub(crate) struct FunctionFacts {
    pub parameters: Vec<Growing>,
    /// One for each result that it can give, and none if it never returns.
    pub results: Option<Vec<Growing>>,
    pub live: Vec<BTreeSet<Register>>,
    /// None for a block that cannot be reached.
    pub blocks: Vec<Option<BlockFacts>>,
}

#[derive(Default)]
pub(crate) struct BlockFacts {
    /// The live registers at its start.
    pub start: BTreeMap<Register, Growing>,
    /// Its steps, up to any that never finishes.
    pub steps: Vec<StepFacts>,
    /// The types of its exit's inputs, if it gets there.
    pub exit: Option<Vec<Type>>,
    /// For each of its exit's targets, whether it can go there.
    pub edges: Vec<bool>,
}

pub(crate) struct StepFacts {
    pub inputs: Vec<Type>,
    /// None if it never finishes.
    pub results: Option<Vec<Type>>,
}

struct Inference<'a> {
    program: &'a Program,
    host: &'a Host<'a>,
    facts: Facts,
    agenda: Agenda,
}

/// If it `narrows`, it takes longer, and finds the bounds of variables that a script holds within them.
pub(crate) fn infer(program: &Program, host: &Host, narrows: bool) -> Facts {
    let mut inference = Inference { program, host, facts: Facts::default(), agenda: Agenda::default() };
    inference.whole_program();
    let Facts { shapes, cells, .. } = &mut inference.facts;
    let stored = shapes.entries_mut().map(|entry| &mut entry.holds).chain(cells.values_mut());
    let narrowed = stored.filter(|_| narrows).map(Growing::narrow).filter(|&is_narrower| is_narrower).count();
    if narrowed > 0 {
        inference.facts.functions.clear();
        inference.agenda = Agenda::default();
        inference.whole_program();
    }
    inference.facts
}

impl FunctionFacts {
    fn new(function: &Function) -> Self {
        let parameters = vec![Growing::default(); function.parameters];
        let blocks = function.blocks.iter().map(|_| None).collect();
        Self { parameters, results: None, live: function.live_at_starts(), blocks }
    }
}

impl Facts {
    /// Every step that can be reached, with its place and its facts.
    pub fn steps<'a>(
        &'a self,
        program: &'a Program,
    ) -> impl Iterator<Item = (Site, &'a crate::flow::Step, &'a StepFacts)> {
        self.functions.iter().flat_map(move |(&function, facts)| {
            let blocks =
                facts.blocks.iter().enumerate().filter_map(|(number, block)| Some((number, block.as_ref()?)));
            blocks.flat_map(move |(block, facts)| {
                let steps =
                    program.functions[function].blocks[block].steps.iter().zip(&facts.steps).enumerate();
                steps.map(move |(position, (step, facts))| ((function, block, position), step, facts))
            })
        })
    }

    /// The registers that are read after a step and not set by it, with their types.
    pub fn live_across(&self, program: &Program, (function, block, position): Site) -> Vec<(Register, Type)> {
        let (written, found) = (&program.functions[function], &self.functions[&function]);
        let (steps, Some(block_facts)) = (&written.blocks[block].steps, &found.blocks[block]) else {
            return Vec::new();
        };
        let type_of = |register: Register| {
            let set_here =
                steps[..position].iter().zip(&block_facts.steps).rev().find_map(|(step, found)| {
                    found.results.as_ref()?.get(step.results.iter().position(|&result| result == register)?)
                });
            Some((register, set_here.or(block_facts.start.get(&register).map(|start| &start.ty))?.clone()))
        };
        let live = written.live_before(block, position + 1, &found.live).into_iter();
        live.filter(|register| !steps[position].results.contains(register)).filter_map(type_of).collect()
    }

    pub fn shape(&self, ty: &Type) -> Option<&Shape> {
        ty.tables.map(|tables| self.shapes.get(tables.shape))
    }
}

impl Inference<'_> {
    fn whole_program(&mut self) {
        for &entry in &self.program.entries {
            self.call_closure(entry, &[]);
        }
        let most_registers = self.program.functions.iter().map(|function| function.registers).max();
        let mut registers = vec![Type::default(); most_registers.unwrap_or(0)];
        while let Some((function, block)) = self.agenda.next() {
            self.block(function, block, &mut registers);
            self.unite_shapes();
        }
    }

    fn unite_shapes(&mut self) {
        for root in self.facts.shapes.unite() {
            self.agenda.tell(Topic::Shape(root), true);
        }
    }

    /// The current block depends on the shape of a type's tables.
    fn read_shape(&mut self, ty: &Type) {
        if let Some(tables) = ty.tables {
            self.agenda.read(Topic::Shape(self.facts.shapes.root(tables.shape)));
        }
    }

    fn tell_of_shape(&mut self, shape: usize, has_grown: bool) {
        self.agenda.tell(Topic::Shape(self.facts.shapes.root(shape)), has_grown);
    }

    fn function_facts(&mut self, function: usize) -> &mut FunctionFacts {
        self.facts.functions.get_mut(&function).expect("it has been called")
    }

    fn types(&mut self, operands: &[Operand], registers: &[Type]) -> Vec<Type> {
        let type_of = |operand: &Operand| match operand {
            Operand::Register(register) => registers[register.0].clone(),
            Operand::Constant(value) => self.facts.shapes.type_of(value, &self.program.world),
        };
        let types: Vec<Type> = operands.iter().map(type_of).collect();
        types.iter().for_each(|ty| self.read_shape(ty));
        types
    }

    fn block(&mut self, function: usize, number: usize, registers: &mut [Type]) {
        let block = &self.program.functions[function].blocks[number];
        let FunctionFacts { blocks, parameters, .. } = self.function_facts(function);
        let facts = blocks[number].get_or_insert_default();
        if number == 0 {
            facts.start = (0..).map(Register).zip(parameters.iter().cloned()).collect();
        }
        facts.start.iter().for_each(|(register, start)| registers[register.0] = start.ty.clone());
        let mut steps = Vec::with_capacity(block.steps.len());
        for (position, step) in block.steps.iter().enumerate() {
            let inputs = self.types(&step.inputs, registers);
            let results = self.step((function, number, position), step, &inputs);
            if let Some((key, indices)) = self.checked_index(step, &inputs) {
                registers[key.0] = indices.into();
            }
            step.results
                .iter()
                .zip(results.iter().flatten())
                .for_each(|(result, ty)| registers[result.0] = ty.clone());
            self.unite_shapes();
            if steps.push_mut(StepFacts { inputs, results }).results.is_none() {
                break;
            }
        }
        let finishes = steps.last().is_none_or(|step| step.results.is_some());
        let exit = finishes.then(|| self.types(&block.exit.inputs, registers));
        let mut edges = vec![false; block.exit.targets.len()];
        if let Some(inputs) = &exit {
            if block.exit.kind == ExitKind::Return {
                self.give_results(function, inputs);
            }
            for (position, &target) in block.exit.targets.iter().enumerate() {
                let Some(narrowed) = self.edge(&block.exit, inputs, position == 0) else { continue };
                edges[position] = true;
                if self.arrive(function, target, target <= number, registers, &narrowed) {
                    self.agenda.add((function, target));
                }
            }
        }
        let facts = self.function_facts(function).blocks[number].get_or_insert_default();
        (facts.steps, facts.exit, facts.edges) = (steps, exit, edges);
    }

    /// Brings the registers to a block's start, and says whether anything there grew.
    fn arrive(
        &mut self,
        function: usize,
        target: usize,
        is_loop: bool,
        registers: &[Type],
        narrowed: &[conditions::Narrowed],
    ) -> bool {
        let Facts { functions, shapes, .. } = &mut self.facts;
        let FunctionFacts { blocks, live, .. } = functions.get_mut(&function).expect("it has been called");
        let mut grew = blocks[target].is_none();
        let block = blocks[target].get_or_insert_default();
        for &register in &live[target] {
            let known = narrowed.iter().find(|narrowed| narrowed.register == register);
            let (ty, limit) =
                known.map_or((&registers[register.0], Range::ANY), |known| (&known.ty, known.limit));
            let start = block.start.entry(register).or_default();
            grew |= match is_loop {
                true => start.grow_within(ty, limit, &mut shapes.meetings),
                false => start.ty.absorb(ty, &mut shapes.meetings),
            };
        }
        grew
    }

    fn give_results(&mut self, function: usize, given: &[Type]) {
        let Facts { functions, shapes, .. } = &mut self.facts;
        let results = &mut functions.get_mut(&function).expect("it has been called").results;
        let (results, absent) =
            (results.get_or_insert_with(|| vec![Growing::default(); MOST_RESULTS]), Type::of(Value::Absent));
        for (result, given) in results.iter_mut().zip(given.iter().chain(std::iter::repeat(&absent))) {
            self.agenda.tell(Topic::Results(function), result.grow(given, &mut shapes.meetings));
        }
    }
}
