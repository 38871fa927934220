//! Moves operations down to where they are used.
//!
//! LLVM computes both sides of a choice first, which suits a processor with many registers. Here it is
//! cheaper to compute a byte only on the path that needs it, and just before, so that it is still in A.

use crate::ir::{Function, Kind, Operation, values};

pub(super) fn towards_uses(function: &mut Function) {
    let predecessors = function.predecessors();
    // The blocks that read each value, once for each reading.
    let mut readers: Vec<Vec<usize>> = vec![Vec::new(); function.value_count];
    let mut is_at_hand = vec![false; function.value_count];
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
            if operation.has_effect() {
                continue;
            }
            let reading: Vec<usize> =
                operation.results.iter().flat_map(|result| readers[result.0].clone()).collect();
            let target = destination(function, &predecessors, number, position, &reading);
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
