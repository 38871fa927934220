//! Changes to the graph of blocks.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::dominators::Loops;
use crate::ir::{
    Block, Byte, Edge, Exit, ExitKind, Function, Value, passed_as, replaced, reverse_postorder, values,
};

/// Drops the blocks that cannot be reached, and numbers the others so that only loops lead backwards.
pub(crate) fn order_blocks(function: &mut Function) {
    let order = reverse_postorder(function.blocks.len(), |number| {
        let mut targets: Vec<usize> =
            function.blocks[number].exit.edges.iter().map(|edge| edge.target).collect();
        targets.sort_by_key(|&target| Reverse(target));
        targets
    });
    renumber(function, &order);
}

/// Does the same, with a loop's body before what follows it, and each return or panic apart.
pub(super) fn lay_out(function: &mut Function) {
    order_blocks(function);
    let loops = Loops::of(&function.predecessors());
    let order = reverse_postorder(function.blocks.len(), |number| {
        let mut targets: Vec<usize> =
            function.blocks[number].exit.edges.iter().map(|edge| edge.target).collect();
        // The last is laid out next.
        targets.sort_by_key(|&target| {
            (loops.shared(number, target), !function.blocks[target].exit.edges.is_empty(), Reverse(target))
        });
        targets
    });
    renumber(function, &order);
}

/// Orders the blocks, drops the parameters that are always given one byte, and joins up blocks that always
/// follow one another.
pub(super) fn tidy(function: &mut Function) {
    skip_empty_blocks(function);
    order_blocks(function);
    let mut predecessors = function.predecessors();
    if merge_heads(function, &predecessors) {
        order_blocks(function);
        predecessors = function.predecessors();
    }
    drop_constant_parameters(function, &predecessors);
    let mut joined = false;
    for number in 0..function.blocks.len() {
        while let (ExitKind::Jump, [edge]) =
            (&function.blocks[number].exit.kind, &function.blocks[number].exit.edges[..])
            && predecessors[edge.target].len() == 1
        {
            let target = edge.target;
            let Block { operations, exit, .. } = std::mem::take(&mut function.blocks[target]);
            function.blocks[number].operations.extend(operations);
            function.blocks[number].exit = exit;
            joined = true;
        }
    }
    if joined {
        order_blocks(function);
    }
}

/// Makes one loop of two, where the head of the outer one only leads to that of the inner.
fn merge_heads(function: &mut Function, predecessors: &[Vec<(usize, usize)>]) -> bool {
    let is_head = |block: usize| predecessors[block].iter().any(|way| way.0 >= block);
    let found = function.blocks.iter().enumerate().find_map(|(outer, block)| {
        let [edge] = &block.exit.edges[..] else { return None };
        let is_only_entry =
            predecessors[edge.target].iter().all(|way| way.0 == outer || way.0 >= edge.target);
        let is_empty = block.operations.is_empty() && block.exit.kind == ExitKind::Jump;
        (is_empty && edge.target > outer && is_head(outer) && is_head(edge.target) && is_only_entry)
            .then(|| (outer, edge.clone()))
    });
    let Some((outer, Edge { target: inner, arguments })) = found else { return false };
    let moved = std::mem::take(&mut function.blocks[outer].parameters);
    for &(from, position) in &predecessors[inner] {
        function.blocks[from].exit.edges[position].arguments.extend(moved.iter().copied().map(Byte::from));
    }
    for &(from, position) in &predecessors[outer] {
        let edge = &mut function.blocks[from].exit.edges[position];
        let passed = arguments.iter().map(|byte| passed_as(*byte, &moved, edge));
        *edge = Edge { target: inner, arguments: passed.chain(edge.arguments.iter().copied()).collect() };
    }
    function.blocks[inner].parameters.extend(moved);
    true
}

fn drop_constant_parameters(function: &mut Function, predecessors: &[Vec<(usize, usize)>]) {
    let mut replacements: FxHashMap<Value, Byte> = FxHashMap::default();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (block, ways) in function.blocks.iter().zip(predecessors).skip(1) {
            for (index, &parameter) in block.parameters.iter().enumerate() {
                let given = ways
                    .iter()
                    .map(|&(from, position)| function.blocks[from].exit.edges[position].arguments[index]);
                let mut given =
                    given.map(|byte| replaced(byte, &replacements)).filter(|&byte| byte != parameter.into());
                if !replacements.contains_key(&parameter)
                    && let Some(first) = given.next()
                    && given.all(|byte| byte == first)
                {
                    replacements.insert(parameter, first);
                    changed = true;
                }
            }
        }
    }
    if !replacements.is_empty() {
        function.retain_parameters(|parameter| !replacements.contains_key(&parameter));
        function.replace(&replacements);
    }
}

fn renumber(function: &mut Function, order: &[usize]) {
    let mut numbers = vec![0; function.blocks.len()];
    for (new, &old) in order.iter().enumerate() {
        numbers[old] = new;
    }
    function.blocks = order.iter().map(|&old| std::mem::take(&mut function.blocks[old])).collect();
    for edge in function.blocks.iter_mut().flat_map(|block| &mut block.exit.edges) {
        edge.target = numbers[edge.target];
    }
}

/// Gives each edge that leads to a bare return one of its own, which is shorter than a jump.
pub(super) fn copy_returns(function: &mut Function) {
    for number in 0..function.blocks.len() {
        for position in 0..function.blocks[number].exit.edges.len() {
            let edge = &function.blocks[number].exit.edges[position];
            let target = &function.blocks[edge.target];
            let only_passes_on = target.exit.inputs.len() <= 2
                || target.parameters.is_empty() && target.exit.inputs.is_empty();
            if target.exit.kind == ExitKind::Return && target.operations.is_empty() && only_passes_on {
                let inputs = target
                    .exit
                    .inputs
                    .iter()
                    .map(|&byte| passed_as(byte, &target.parameters, edge))
                    .collect();
                let exit = Exit { inputs, ..target.exit.clone() };
                function.blocks[number].exit.edges[position] = Edge::to(function.blocks.len());
                function.blocks.push(Block { exit, ..Block::default() });
            }
        }
    }
}

/// Gives each way out of a choice that passes values a block of its own, in which they can be computed.
pub(super) fn split_edges(function: &mut Function) {
    for number in 0..function.blocks.len() {
        for position in 0..function.blocks[number].exit.edges.len() {
            let (detour, exit) = (Edge::to(function.blocks.len()), &mut function.blocks[number].exit);
            let edge = &exit.edges[position];
            if exit.edges.len() > 1 && edge.target > number && values(&edge.arguments).next().is_some() {
                let exit = Exit::jump(std::mem::replace(&mut exit.edges[position], detour));
                function.blocks.push(Block { exit, ..Block::default() });
            }
        }
    }
    order_blocks(function);
}

/// Leads edges past blocks that only jump on, and drops branches whose two ways are then the same.
pub(super) fn skip_empty_blocks(function: &mut Function) {
    for number in (0..function.blocks.len()).rev() {
        for position in 0..function.blocks[number].exit.edges.len() {
            let target = &function.blocks[function.blocks[number].exit.edges[position].target];
            if target.exit.kind == ExitKind::Jump
                && target.parameters.is_empty()
                && target.operations.is_empty()
            {
                function.blocks[number].exit.edges[position] = target.exit.edges[0].clone();
            }
        }
        let exit = &mut function.blocks[number].exit;
        if matches!(&exit.edges[..], [yes, no] if yes.target == no.target && yes.arguments == no.arguments) {
            *exit = Exit::jump(exit.edges[0].clone());
        }
    }
}
