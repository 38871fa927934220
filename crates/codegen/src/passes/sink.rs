//! Moves operations down to where they are used.
//!
//! LLVM computes both sides of a choice first, which suits a processor with many registers. Here it is
//! cheaper to compute a byte only on the path that needs it, and just before, so that it is still in A.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dominators::{Dominators, Loops};
use crate::ir::{Block, Byte, Edge, Exit, Function, Kind, Operation, constant, halves, values};

/// A loop's next count is computed at its top, and would have to be kept beside the present one. If only
/// edges read such a sum, it is computed on each of them.
pub(super) fn steps_onto_edges(function: &mut Function) {
    let mut is_read = vec![false; function.value_count()];
    let inputs = function
        .operations()
        .map(|operation| &operation.inputs)
        .chain(function.blocks.iter().map(|b| &b.exit.inputs));
    inputs.flat_map(|inputs| values(inputs)).for_each(|value| is_read[value.0] = true);
    let is_step = |operation: &&Operation| {
        operation.kind == Kind::Add
            && constant(halves(&operation.inputs).1).is_some()
            && operation.results.iter().all(|result| !is_read[result.0])
    };
    let steps: Vec<Operation> = function.operations().filter(is_step).cloned().collect();
    let loops = Loops::of(&function.predecessors());
    let mut detours: FxHashMap<(usize, Vec<Byte>), usize> = FxHashMap::default();
    for number in 0..function.blocks.len() {
        for position in 0..function.blocks[number].exit.edges.len() {
            let edge = function.blocks[number].exit.edges[position].clone();
            let is_passed = |step: &&Operation| {
                step.results.iter().any(|&result| edge.arguments.contains(&result.into()))
            };
            let passed: Vec<Operation> = steps.iter().filter(is_passed).cloned().collect();
            if edge.target > number || passed.is_empty() {
                continue;
            }
            if is_last_use(function, &loops, number, edge.target, &passed) {
                let detour = add_detour(function, passed, edge);
                let Block { operations, exit, .. } = function.blocks.remove(detour);
                function.blocks[number].operations.extend(operations);
                function.blocks[number].exit.edges[position] = exit.edges[0].clone();
            } else {
                let key = (edge.target, edge.arguments.clone());
                let detour = *detours.entry(key).or_insert_with(|| add_detour(function, passed, edge));
                function.blocks[number].exit.edges[position] = Edge::to(detour);
            }
        }
    }
}

/// Whether a block ends the loop at `head` with its test, and nothing after the loop reads what `steps` do.
fn is_last_use(function: &Function, loops: &Loops, number: usize, head: usize, steps: &[Operation]) -> bool {
    let exit = &function.blocks[number].exit;
    let leaving =
        exit.edges.iter().filter(|edge| edge.target < loops.block_count() && !loops.holds(head, edge.target));
    // The head gives the steps' inputs afresh.
    let (mut reached, mut waiting) =
        (FxHashSet::from_iter([head]), Vec::from_iter(leaving.clone().map(|edge| edge.target)));
    while let Some(block) = waiting.pop() {
        if reached.insert(block) {
            waiting.extend(function.blocks[block].exit.edges.iter().map(|edge| edge.target));
        }
    }
    let after =
        reached.into_iter().filter(|&block| block != head).flat_map(|block| function.blocks[block].reads());
    let mut read = after
        .chain(exit.inputs.iter().copied())
        .chain(leaving.clone().flat_map(|edge| edge.arguments.clone()));
    exit.edges.len() == 2
        && leaving.clone().count() == 1
        && !read.any(|byte| byte.value().is_some() && steps.iter().any(|step| step.inputs.contains(&byte)))
}

/// Puts what a branch tests just before it, so that the flags are still right.
pub(super) fn tests_last(function: &mut Function) {
    for Block { operations, exit, .. } in &mut function.blocks {
        let is_tested = |operation: &Operation| {
            operation.carry_decides(exit).is_some()
                || matches!(operation.results[..], [only] if exit.inputs.contains(&only.into()))
        };
        if let Some(position) = operations.iter().rposition(is_tested)
            && !operations[position].touches_memory()
            && !operations[position + 1..].iter().any(|later| must_precede(&operations[position], later))
        {
            operations[position..].rotate_left(1);
        }
    }
}

/// Adds a block that repeats `operations` and then takes `edge` with their new results.
fn add_detour(function: &mut Function, mut operations: Vec<Operation>, mut edge: Edge) -> usize {
    for result in operations.iter_mut().flat_map(|operation| &mut operation.results) {
        let old = std::mem::replace(result, function.new_value());
        edge.arguments
            .iter_mut()
            .filter(|byte| **byte == old.into())
            .for_each(|byte| *byte = (*result).into());
    }
    let exit = Exit::jump(edge);
    function.blocks.push(Block { parameters: Vec::new(), operations, exit });
    function.blocks.len() - 1
}

pub(super) fn towards_uses(function: &mut Function) {
    let predecessors = function.predecessors();
    let (dominators, loops) = (Dominators::of(&predecessors), Loops::of(&predecessors));
    // The blocks that read each value, once for each reading.
    let mut readers: Vec<Vec<usize>> = vec![Vec::new(); function.value_count()];
    let mut is_at_hand = vec![false; function.value_count()];
    for (number, block) in function.blocks.iter().enumerate() {
        for value in block.operations.iter().flat_map(|o| values(&o.inputs)).chain(block.exit.reads()) {
            readers[value.0].push(number);
        }
        for load in
            block.operations.iter().filter(|o| matches!(o.kind, Kind::Load { .. }) && o.inputs.is_empty())
        {
            load.results.iter().for_each(|result| is_at_hand[result.0] = true);
        }
    }
    for number in (0..function.blocks.len()).rev() {
        for position in (0..function.blocks[number].operations.len()).rev() {
            let operation = &function.blocks[number].operations[position];
            if operation.has_effect() || operation.carry_decides(&function.blocks[number].exit).is_some() {
                continue;
            }
            let reading: Vec<usize> =
                operation.results.iter().flat_map(|result| readers[result.0].clone()).collect();
            // What reads no memory, and keeps no more bytes alive by waiting, can pass anything.
            let is_free = !matches!(operation.kind, Kind::Load { .. } | Kind::Call(..))
                && values(&operation.inputs).count() <= operation.results.len();
            let target = if is_free {
                dominators.latest_before(number, &reading, &loops)
            } else {
                destination(function, &predecessors, number, position, &reading)
            };
            let held = values(&operation.inputs).filter(|input| !is_at_hand[input.0]).count();
            if target == number && held > operation.results.len() {
                continue;
            }
            let operation = function.blocks[number].operations.remove(position);
            for input in values(&operation.inputs) {
                if let Some(reader) = readers[input.0].iter_mut().find(|reader| **reader == number) {
                    *reader = target;
                }
            }
            let (operations, start) =
                (&mut function.blocks[target].operations, if target == number { position } else { 0 });
            let passed =
                operations[start..].iter().take_while(|later| !must_precede(&operation, later)).count();
            operations.insert(start + passed, operation);
        }
    }
}

fn must_precede(operation: &Operation, later: &Operation) -> bool {
    later.has_effect()
        || matches!(later.kind, Kind::Call(..))
        || values(&later.inputs).any(|input| operation.results.contains(&input))
}

/// The deepest block that all of `reading` can be reached only through, by way of blocks that have one way
/// in and no effects.
fn destination(
    function: &Function,
    predecessors: &[Vec<(usize, usize)>],
    number: usize,
    position: usize,
    reading: &[usize],
) -> usize {
    let is_quiet = |operations: &[Operation]| !operations.iter().any(Operation::has_effect);
    let path_to = |mut block: usize| {
        let mut path = Vec::new();
        while block != number {
            path.push(block);
            let [(parent, _)] = predecessors[block][..] else { return None };
            block = parent;
        }
        path.reverse();
        Some(path)
    };
    let paths: Option<Vec<Vec<usize>>> = reading.iter().map(|&block| path_to(block)).collect();
    let (mut target, mut passed) = (number, &function.blocks[number].operations[position..]);
    if let Some([first, others @ ..]) = paths.as_deref() {
        for (depth, &block) in first.iter().enumerate() {
            if !is_quiet(passed) || others.iter().any(|other| other.get(depth) != Some(&block)) {
                break;
            }
            (target, passed) = (block, &function.blocks[block].operations);
        }
    }
    target
}
