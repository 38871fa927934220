//! Copies blocks for the edges that decide where they go: jump threading, and the rotation of loops.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dominators::Loops;
use super::shape;
use crate::build::variables;
use crate::ir::{Byte, ExitKind, Function, Kind, Operation, Value};

/// No more than this many bytes of code are copied to save a test.
const MOST_COPIED: usize = 4;

/// Gives a block that only chooses a way a copy for each edge whose constants make the choice. That also
/// takes a counting loop's first test out, which leaves its test at the bottom. Returns whether it did any.
pub(super) fn thread_jumps(function: &mut Function) -> bool {
    let mut threaded: Vec<(usize, usize, usize)> = Vec::new();
    let predecessors = function.predecessors();
    let loops = Loops::of(&predecessors);
    for (target, ways) in predecessors.into_iter().enumerate() {
        let block = &function.blocks[target];
        let is_choice = matches!(block.exit.kind, ExitKind::Branch(_) | ExitKind::Table(_));
        if !is_choice || block.parameters.is_empty() || ways.len() < 2 || block.operations.len() > 6 {
            continue;
        }
        let is_head = ways.iter().any(|way| way.0 >= target);
        // A copy of any other head would make a second way into its loop.
        let only_ends_loop =
            block.exit.edges.iter().filter(|edge| loops.holds(target, edge.target)).count() == 1;
        let entries = ways.iter().filter(|way| way.0 < target).count();
        for &(from, position) in
            ways.iter().filter(|way| way.0 < target && (!is_head || entries == 1 && only_ends_loop))
        {
            let arguments = &function.blocks[from].exit.edges[position].arguments;
            let is_fixed = |byte: &Byte| byte.constant().is_some() || is_head && byte.value().is_none();
            let given = block.parameters.iter().zip(arguments).filter(|(_, byte)| is_fixed(byte));
            let mut known: Vec<Value> = given.map(|(&parameter, _)| parameter).collect();
            let is_known = |known: &[Value], bytes: &[Byte]| {
                bytes.iter().all(|byte| is_fixed(byte) || byte.value().is_some_and(|v| known.contains(&v)))
            };
            let mut copied = 0;
            for operation in &block.operations {
                if !operation.touches_memory() && is_known(&known, &operation.inputs) {
                    known.extend(&operation.results);
                } else {
                    copied += operation.size();
                }
            }
            let is_only_test = block.exit.edges.iter().all(|edge| edge.target != target);
            if is_known(&known, &block.exit.inputs) && copied <= MOST_COPIED && is_only_test {
                threaded.push((from, position, target));
            }
        }
    }
    if threaded.is_empty() {
        return false;
    }
    loosen(function, &threaded.iter().map(|way| way.2).collect());
    for (from, position, target) in threaded {
        function.blocks[from].exit.edges[position].target = copy(function, &[target]);
    }
    tighten(function);
    true
}

/// Passes what `blocks` define to all other blocks through variables, so that each can have copies.
pub(super) fn loosen(function: &mut Function, blocks: &FxHashSet<usize>) {
    let owners: FxHashMap<Value, usize> = blocks
        .iter()
        .flat_map(|&number| function.blocks[number].defined().map(move |value| (value, number)))
        .collect();
    let mut shared = FxHashSet::default();
    for number in 0..function.blocks.len() {
        let mut block = std::mem::take(&mut function.blocks[number]);
        let mut fetched: Vec<(Value, Value)> = Vec::new();
        for byte in block.reads_mut() {
            let Some(value) =
                byte.value().filter(|value| owners.get(value).is_some_and(|&owner| owner != number))
            else {
                continue;
            };
            let index = fetched.iter().position(|pair| pair.0 == value).unwrap_or_else(|| {
                fetched.push((value, function.new_value()));
                fetched.len() - 1
            });
            *byte = fetched[index].1.into();
        }
        shared.extend(fetched.iter().map(|pair| pair.0));
        let gets =
            fetched.into_iter().map(|(old, new)| Operation::new(Kind::Get(old.0), Vec::new(), vec![new]));
        block.operations.splice(0..0, gets);
        function.blocks[number] = block;
    }
    for &number in blocks {
        let block = &mut function.blocks[number];
        let sets = block.defined().filter(|value| shared.contains(value));
        let sets: Vec<_> =
            sets.map(|value| Operation::new(Kind::Set(value.0), vec![value.into()], Vec::new())).collect();
        block.operations.extend(sets);
    }
}

/// Undoes [`loosen`], and puts the blocks in order.
pub(super) fn tighten(function: &mut Function) {
    shape::order_blocks(function);
    variables::resolve(function, |function, variable| function.bounds[variable]);
    shape::tidy(function);
}

/// Appends copies of loosened blocks, and returns the first. Edges among them lead to the copies, except for
/// those to the first.
pub(super) fn copy(function: &mut Function, blocks: &[usize]) -> usize {
    let first = function.blocks.len();
    for &number in blocks {
        let defined: Vec<Value> = function.blocks[number].defined().collect();
        let fresh: FxHashMap<Value, Value> =
            defined.into_iter().map(|old| (old, function.new_value_like(old))).collect();
        let mut copy = function.blocks[number].renamed(|value| fresh.get(&value).copied().unwrap_or(value));
        for edge in &mut copy.exit.edges {
            if let Some(index @ 1..) = blocks.iter().position(|&block| block == edge.target) {
                edge.target = first + index;
            }
        }
        function.blocks.push(copy);
    }
    first
}
