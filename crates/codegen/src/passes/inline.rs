//! Puts the bodies of small functions, and of those with one caller, in place of their calls.

use crate::Unit;
use crate::ir::{Block, Byte, Callee, Edge, Exit, ExitKind, Function, Kind, Value};

/// Inlines the calls that are worth it, and returns whether there were any. `calls` counts those of each function.
pub(super) fn calls_of(function: &mut Function, unit: &Unit, calls: &mut [usize]) -> bool {
    let (mut number, mut changed) = (0, false);
    // The blocks of a callee have been looked at already.
    let mut waiting: Vec<usize> = Vec::new();
    let (own_blocks, mut size) = (function.blocks.len(), function.size());
    while let Some(block) = waiting.pop().or_else(|| (number < own_blocks).then(|| (number, number += 1).0)) {
        let found = function.blocks[block].operations.iter().enumerate().find_map(|(position, operation)| {
            let Kind::Call(Callee::Function(callee), _) = operation.kind else { return None };
            let body = unit.bodies[callee].as_ref()?;
            let is_only = calls[callee] == 1 && !unit.declarations[callee].exported;
            let shares_home = unit.homes_follow_use && !unit.declarations[callee].exported
                || unit.declarations[callee].home == unit.declaration(function.id).home;
            let passed = operation.inputs.len() + operation.results.len();
            let limit =
                if is_only && size < LARGEST_CALLER { unit.inline_limit } else { CALL_BYTES + passed };
            // Its own callees may have the address of a local as a constant, so there can be only one of each.
            (shares_home && (is_only || body.locals.is_empty()) && body.size() <= limit)
                .then_some((position, body, is_only))
        });
        if let Some((position, body, is_only)) = found {
            size += body.size();
            calls[body.id.0] -= 1;
            body.callees().for_each(|callee| calls[callee] += usize::from(!is_only));
            waiting.push(splice(function, block, position, body));
            changed = true;
        }
    }
    changed
}

/// A function is placed whole, so one that has grown to about this many bytes takes in only the smallest.
const LARGEST_CALLER: usize = 1500;

/// A body this small is no longer than a call and what must be saved round it.
const CALL_BYTES: usize = 6;

/// Returns the new block that has what followed the call.
fn splice(function: &mut Function, block: usize, position: usize, callee: &Function) -> usize {
    let (after, first_value) = (function.blocks.len(), function.value_count());
    let caller = &mut function.blocks[block];
    let operations = caller.operations.split_off(position + 1);
    let call = caller.operations.remove(position);
    let exit =
        std::mem::replace(&mut caller.exit, Exit::jump(Edge { target: after + 1, arguments: call.inputs }));
    function.blocks.push(Block { parameters: call.results, operations, exit });
    function.bounds.extend(&callee.bounds);
    function.locals.extend(&callee.locals);
    for block in &callee.blocks {
        let mut copy = block.renamed(|value| Value(first_value + value.0));
        copy.exit.edges.iter_mut().for_each(|edge| edge.target += after + 1);
        if copy.exit.kind == ExitKind::Return {
            let arguments: Vec<Byte> = std::mem::take(&mut copy.exit.inputs);
            copy.exit = Exit::jump(Edge { target: after, arguments });
        }
        function.blocks.push(copy);
    }
    after
}
