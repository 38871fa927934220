//! Changes to the graph of blocks.

use crate::ir::{Block, Byte, Edge, Exit, ExitKind, Function, reverse_postorder};

/// Drops the blocks that cannot be reached, and numbers the others so that only loops lead backwards.
pub(crate) fn order_blocks(function: &mut Function) {
    let order = reverse_postorder(function.blocks.len(), |number| {
        let mut targets: Vec<usize> =
            function.blocks[number].exit.edges.iter().map(|edge| edge.target).collect();
        targets.sort_by_key(|&target| {
            let exit = &function.blocks[target].exit;
            // The last is laid out next: a loop's body before what follows it, and a return or panic apart.
            (leads_back_to(function, target, number), !exit.edges.is_empty(), std::cmp::Reverse(target))
        });
        targets
    });
    let mut numbers = vec![0; function.blocks.len()];
    for (new, &old) in order.iter().enumerate() {
        numbers[old] = new;
    }
    function.blocks = order.iter().map(|&old| std::mem::take(&mut function.blocks[old])).collect();
    for edge in function.blocks.iter_mut().flat_map(|block| &mut block.exit.edges) {
        edge.target = numbers[edge.target];
    }
}

/// The fewer blocks lie on the way from `start` to `goal`, the greater. Least of all if there is no way.
fn leads_back_to(function: &Function, start: usize, goal: usize) -> Option<std::cmp::Reverse<usize>> {
    let mut seen = vec![false; function.blocks.len()];
    let mut waiting = std::collections::VecDeque::from([(start, 0)]);
    while let Some((number, steps)) = waiting.pop_front() {
        if number == goal {
            return Some(std::cmp::Reverse(steps));
        }
        if !std::mem::replace(&mut seen[number], true) {
            waiting.extend(function.blocks[number].exit.edges.iter().map(|edge| (edge.target, steps + 1)));
        }
    }
    None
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
                let passed = |byte: &Byte| {
                    let parameter = target.parameters.iter().position(|&parameter| *byte == parameter.into());
                    parameter.map_or(*byte, |index| edge.arguments[index])
                };
                let inputs = target.exit.inputs.iter().map(passed).collect();
                let exit = Exit { inputs, ..target.exit.clone() };
                function.blocks[number].exit.edges[position] = Edge::to(function.blocks.len());
                function.blocks.push(Block { exit, ..Block::default() });
            }
        }
    }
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
