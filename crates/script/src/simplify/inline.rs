//! Replaces calls by their functions, where that is smaller, quicker or the only way.

use std::collections::{BTreeSet, HashMap};

use crate::flow::{Action, Block, Exit, ExitKind, Function, NIL, Operand, Register, Step};
use crate::infer::Facts;
use crate::program::Program;
use crate::value::Value;

/// A function of this [`Function::size`] costs about as much as a call to it.
const SMALL: usize = 8;
/// The same for the library's, whose steps hide checks and whole words. Only constants make a larger one worth it.
const SMALL_IN_LIBRARY: usize = 1;
/// A larger function gains little from joining its only caller, and would crowd its registers.
const LARGEST_CALLED_ONCE: usize = 40;
/// No function takes in more once it has this many registers, so that a tree of calls cannot explode.
const MOST_REGISTERS: usize = 60_000;

/// What the facts say of each function, taken before any step moves.
pub(super) struct Uses {
    called_once: BTreeSet<usize>,
    /// Functions that handle joined text or work out fractions, which only their callers' constants can mend.
    unaffordable: BTreeSet<usize>,
}

struct Inliner<'a> {
    program: &'a mut Program,
    uses: Uses,
    /// For each function that has been looked at, whether it is done and calls no function that leads back to it.
    is_done: HashMap<usize, bool>,
    changed: bool,
}

pub(super) fn uses(program: &Program, facts: &Facts) -> Uses {
    let (mut callers, mut unaffordable) = (HashMap::<usize, Vec<usize>>::new(), BTreeSet::new());
    for ((function, ..), step, found) in facts.steps(program) {
        if matches!(step.action, Action::Call { .. }) {
            for callee in &found.inputs[0].values {
                if let Value::Closure(callee) = callee {
                    callers.entry(*callee).or_default().push(function);
                }
            }
        }
        let is_shown_here = step.joins() || step.called_closure().is_some();
        if !is_shown_here && found.results.iter().flatten().any(|ty| ty.is_unaffordable) {
            unaffordable.insert(function);
        }
    }
    for (&function, found) in &facts.functions {
        if found.parameters.iter().chain(found.results.iter().flatten()).any(|slot| slot.ty.is_unaffordable) {
            unaffordable.insert(function);
        }
    }
    // A call in a wrapper is made again wherever the wrapper is used.
    let is_called_once = |&function: &usize| {
        let mut callee = function;
        for _ in 0..callers.len() {
            match callers.get(&callee).map(Vec::as_slice) {
                Some(&[caller]) if is_wrapper(&program.functions[caller]) => callee = caller,
                Some([_]) | None => return !program.entries.contains(&function),
                Some(_) => break,
            }
        }
        false
    };
    Uses { called_once: callers.keys().copied().filter(is_called_once).collect(), unaffordable }
}

/// The library's own functions leave their work to local ones, and only sort out their arguments.
fn is_wrapper(function: &Function) -> bool {
    function.span.in_library && !function.is_local
}

/// Says whether it replaced any.
pub(super) fn inline(program: &mut Program, facts: &Facts, uses: Uses) -> bool {
    let mut inliner = Inliner { program, uses, is_done: HashMap::new(), changed: false };
    facts.functions.keys().for_each(|&function| inliner.visit(function));
    inliner.changed
}

impl Inliner<'_> {
    fn visit(&mut self, number: usize) {
        if self.is_done.contains_key(&number) {
            return;
        }
        self.is_done.insert(number, false);
        let callees: BTreeSet<usize> =
            self.program.functions[number].steps().filter_map(Step::called_closure).collect();
        callees.iter().for_each(|&callee| self.visit(callee));
        let [wanted, with_constants] = [false, true].map(|has_constants| {
            callees
                .iter()
                .copied()
                .filter(|&callee| self.is_wanted(callee, has_constants))
                .collect::<BTreeSet<_>>()
        });
        let is_done = callees.iter().all(|callee| self.is_done[callee]);
        self.is_done.insert(number, is_done);

        let mut function = std::mem::take(&mut self.program.functions[number]);
        let registers_before = function.registers;
        for block in 0..function.blocks.len() {
            for position in (0..function.blocks[block].steps.len()).rev() {
                let step = &function.blocks[block].steps[position];
                let arguments = step.inputs.get(1..).unwrap_or_default();
                let has_constants =
                    !arguments.is_empty() && arguments.iter().all(|input| input.constant().is_some());
                let wanted = if has_constants { &with_constants } else { &wanted };
                if let Some(callee) = step
                    .called_closure()
                    .filter(|callee| wanted.contains(callee) && function.registers < MOST_REGISTERS)
                {
                    replace_call(&mut function, block, position, &self.program.functions[callee]);
                }
            }
        }
        if function.registers != registers_before {
            self.changed = true;
            super::tidy::tidy(&mut function);
        }
        self.program.functions[number] = function;
    }

    fn is_wanted(&self, callee: usize, has_constants: bool) -> bool {
        let function = &self.program.functions[callee];
        let is_called_once =
            self.uses.called_once.contains(&callee) && function.size() <= LARGEST_CALLED_ONCE;
        // A call through a value could lead back to it.
        let calls_are_known = function
            .steps()
            .all(|step| !matches!(step.action, Action::Call { .. }) || step.callee().is_some());
        let is_needed = is_wrapper(function) || self.uses.unaffordable.contains(&callee) && calls_are_known;
        let only_reckons = || {
            function
                .steps()
                .all(|step| !matches!(step.action, Action::Call { .. } | Action::Store(_) | Action::Set))
        };
        let small = if function.span.in_library && !(has_constants && only_reckons()) {
            SMALL_IN_LIBRARY
        } else {
            SMALL
        };
        let is_better = (is_called_once || function.size() <= small) && calls_are_known;
        self.is_done[&callee] && function.own_variables == 0 && (is_needed || is_better)
    }
}

fn replace_call(function: &mut Function, block: usize, position: usize, callee: &Function) {
    let after = function.split_block(block, position + 1);
    let call = function.blocks[block].steps.pop().expect("the block was split after it");
    let (first_register, first_block) = (function.registers, function.blocks.len());
    // One more, so that even a function with no registers is seen to change its caller.
    function.registers += callee.registers + 1;
    let moved = |register: Register| Register(register.0 + first_register);

    let arguments = call.inputs[1..].iter().cloned().chain(std::iter::repeat(NIL));
    let parameters = (0..callee.parameters).map(Register).map(moved);
    function.blocks[block]
        .steps
        .extend(parameters.zip(arguments).map(|(to, from)| Step::copy(to, from, call.span)));
    function.blocks[block].exit = Exit::jump(first_block, call.span);

    let action = if call.action == (Action::Call { counted: true }) { Action::Pass } else { Action::Copy };
    for mut copy in callee.blocks.iter().map(Block::clone) {
        for input in copy.inputs_mut() {
            input.register().into_iter().for_each(|register| *input = moved(register).into());
        }
        for step in &mut copy.steps {
            step.results.iter_mut().for_each(|result| *result = moved(*result));
            step.span = step.span.called_from(call.span);
        }
        copy.exit.targets.iter_mut().for_each(|target| *target += first_block);
        copy.exit.span = copy.exit.span.called_from(call.span);
        if copy.exit.kind == ExitKind::Return {
            let given =
                copy.exit.inputs.iter().cloned().chain(std::iter::repeat(Operand::from(Value::Absent)));
            let give = |(&to, from)| Step { action: action.clone(), ..Step::copy(to, from, call.span) };
            copy.steps.extend(call.results.iter().zip(given).map(give));
            copy.exit = Exit::jump(after, copy.exit.span);
        }
        function.blocks.push(copy);
    }
}
