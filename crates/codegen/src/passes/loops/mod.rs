//! Improves loops, and most of all those whose number of turns is known.

mod count;
mod induction;

use count::Counted;
pub(super) use induction::with_pointers;

use super::dominators::{Dominators, Loops};
use super::{dead_code, duplicate};
use crate::Unit;
use crate::ir::{
    Byte, ExitKind, Function, Kind, Location, Operation, Relation, Symbol, Value, ZERO, number, values,
};

/// A loop is unrolled if that adds no more than about this many bytes, or the second if it looks its counter
/// up in a table, since each copy then has a constant instead.
const GROWTH: usize = 8;
const GROWTH_WITHOUT_A_TABLE: usize = 90;
/// A pointer that is used this often in a turn pays for its register and its step.
const BUSY_POINTER: usize = 3;

/// Innermost first.
fn counted_loops(function: &Function) -> Vec<Counted> {
    if !function.has_loops() {
        return Vec::new();
    }
    let predecessors = function.predecessors();
    let (dominators, loops) = (Dominators::of(&predecessors), Loops::of(&predecessors));
    let heads = (0..function.blocks.len()).rev().filter(|&block| loops.holds(block, block));
    heads.filter_map(|head| Counted::at(head, function, &predecessors[head], &dominators, &loops)).collect()
}

/// Records how far each counter goes, and unrolls short loops. Returns whether anything was gained.
pub(super) fn bound_and_unroll(function: &mut Function, unit: &Unit) -> bool {
    let mut changed = false;
    let all = counted_loops(function);
    for (value, series) in all.iter().flat_map(|counted| &counted.series) {
        let most = series.iter().map(|byte| byte.constant().unwrap_or(u8::MAX)).fold(0, u8::max);
        changed |= most < function.bounds[value.0];
        function.bounds[value.0] = function.bounds[value.0].min(most);
    }
    let Some(counted) = all.iter().find(|counted| is_worth_unrolling(counted, function, unit)) else {
        return changed;
    };
    duplicate::loosen(function, &counted.blocks.iter().copied().collect());
    let heads: Vec<usize> = (0..counted.turns).map(|_| duplicate::copy(function, &counted.blocks)).collect();
    function.blocks[counted.entry.0].exit.edges[counted.entry.1].target = heads[0];
    for pair in heads.windows(2) {
        let edges = function.blocks[pair[0]..pair[1]].iter_mut().flat_map(|block| &mut block.exit.edges);
        edges.filter(|edge| edge.target == counted.blocks[0]).for_each(|edge| edge.target = pair[1]);
    }
    let test = counted.blocks.iter().position(|&block| block == counted.test.0).unwrap_or(0);
    let last = &mut function.blocks[heads[counted.turns - 1] + test].exit;
    *last = crate::ir::Exit::jump(last.edges[counted.test.1].clone());
    duplicate::tighten(function);
    true
}

fn is_worth_unrolling(counted: &Counted, function: &Function, unit: &Unit) -> bool {
    let is_known =
        |operation: &&Operation| operation.results.iter().any(|result| counted.series.contains_key(result));
    let reads_table = |operation: &&Operation| match (&operation.kind, operation.base()) {
        (Kind::Load { at, .. }, Some(base)) if counted.stride(base).is_some() => {
            matches!(at.symbol, Some(Symbol::Local(..))) || unit.constant_at(*at).is_some()
        }
        _ => false,
    };
    let blocks = || counted.blocks.iter().map(|&block| &function.blocks[block]);
    let operations = || blocks().flat_map(|block| &block.operations);
    let size: usize = blocks().map(|block| block.size()).sum();
    let folded: usize = operations().filter(|o| is_known(o) || reads_table(o)).map(Operation::size).sum();
    let growth =
        if operations().any(|operation| reads_table(&operation)) { GROWTH_WITHOUT_A_TABLE } else { GROWTH };
    counted.turns * size.saturating_sub(folded + 4).max(1) <= size + growth
}

/// Steps pointers in place of working addresses out, and counts down where the counter is not otherwise needed.
pub(super) fn reduce(function: &mut Function) {
    for counted in counted_loops(function) {
        // The fewer pointers that will free the counter, the better.
        let pointers = strided(&counted, function);
        let frees = |&count: &usize| {
            let mut trial = function.clone();
            pointers[..count]
                .iter()
                .for_each(|&(base, symbol, _)| step_pointer(&counted, &mut trial, base, symbol));
            let tested = count_down(&counted, &mut trial);
            let live = dead_code::live_values(&trial);
            let counters = trial.blocks[counted.blocks[0]]
                .parameters
                .iter()
                .filter(|value| counted.series.contains_key(value));
            tested.len() > 2 || counters.filter(|value| live[value.0]).count() == 0
        };
        let freeing = (0..=pointers.len().min(2)).find(frees);
        let busy = pointers.iter().take(1).filter(|pointer| pointer.2 >= BUSY_POINTER).count();
        for &(base, symbol, _) in &pointers[..freeing.unwrap_or(0).max(busy)] {
            step_pointer(&counted, function, base, symbol);
        }
        if freeing.is_some() {
            count_down(&counted, function);
        }
    }
    dead_code::remove(function);
}

/// The bases and symbols by which some blocks reach memory, each with how many bytes, most first.
fn addresses(function: &Function, blocks: &[usize]) -> Vec<([Byte; 2], Option<Symbol>, usize)> {
    let mut found: Vec<([Byte; 2], Option<Symbol>, usize)> = Vec::new();
    for operation in blocks.iter().flat_map(|&block| &function.blocks[block].operations) {
        let Some((at, base)) = operation.location().zip(operation.base()) else { continue };
        let bytes = operation.inputs.len() - 2 + operation.results.len();
        match found.iter_mut().find(|known| (known.0, known.1) == (base, at.symbol)) {
            Some(known) => known.2 += bytes,
            None => found.push((base, at.symbol, bytes)),
        }
    }
    found.sort_by_key(|pointer| std::cmp::Reverse(pointer.2));
    found
}

/// Those that move in equal steps but are worked out afresh.
fn strided(counted: &Counted, function: &Function) -> Vec<([Byte; 2], Option<Symbol>, usize)> {
    let (mut found, parameters) =
        (addresses(function, &counted.blocks), &function.blocks[counted.blocks[0]].parameters);
    found.retain(|&(base, symbol, _)| {
        let is_pointer =
            symbol.is_none() && values(&base).filter(|value| parameters.contains(value)).count() == 2;
        !is_pointer && counted.stride(base).is_some_and(|(start, _)| start.symbol.and(symbol).is_none())
    });
    found
}

/// Adds parameters that start as `first` and are stepped just before the test. Returns them after that.
fn add_counter(
    counted: &Counted,
    function: &mut Function,
    now: &[Value],
    first: &[Byte],
    step: i16,
) -> Vec<Byte> {
    let next: Vec<Value> = first.iter().map(|_| function.new_value()).collect();
    let bytes = [now, &next].map(|values| values.iter().copied().map(Byte::from).collect::<Vec<_>>());
    function.blocks[counted.blocks[0]].parameters.extend(now);
    let test = &mut function.blocks[counted.test.0];
    let sum = Operation::new(Kind::Add, [&bytes[0][..], &number(step as u128, first.len())].concat(), next);
    test.operations.push(Operation { line: test.exit.line, ..sum });
    for (&(from, position), given) in
        counted.closing.iter().map(|way| (way, &bytes[1][..])).chain([(&counted.entry, first)])
    {
        function.blocks[from].exit.edges[position].arguments.extend(given);
    }
    bytes[1].clone()
}

fn step_pointer(counted: &Counted, function: &mut Function, base: [Byte; 2], symbol: Option<Symbol>) {
    let Some((start, step)) = counted.stride(base) else { return };
    let (pointer, blocks) =
        ([(); 2].map(|()| function.new_value()), Vec::from_iter(0..function.blocks.len()));
    let least = reach_through(function, &blocks, base, symbol, pointer.map(Byte::from));
    let first = Location { symbol: symbol.or(start.symbol), ..start.plus(least.offset) };
    add_counter(counted, function, &pointer, &first.address(), step);
}

/// Has `blocks` reach through `pointer` what they did by a base and a symbol. Returns what `pointer` must be
/// beyond the base.
fn reach_through(
    function: &mut Function,
    blocks: &[usize],
    base: [Byte; 2],
    symbol: Option<Symbol>,
    pointer: [Byte; 2],
) -> Location {
    let is_through = |operation: &Operation| {
        operation.location().is_some_and(|at| at.symbol == symbol) && operation.base() == Some(base)
    };
    let chosen =
        function.blocks.iter_mut().enumerate().filter(|(number, _)| blocks.binary_search(number).is_ok());
    let operations: Vec<&mut Operation> = chosen
        .flat_map(|(_, block)| &mut block.operations)
        .filter(|operation| is_through(operation))
        .collect();
    let least = operations
        .iter()
        .filter_map(|operation| Some(operation.location()?.offset as i16))
        .min()
        .unwrap_or(0) as u16;
    for operation in operations {
        if let Kind::Load { at, .. } | Kind::Store { at, .. } = &mut operation.kind {
            *at = Location::default().plus(at.offset.wrapping_sub(least));
        }
        operation.inputs.splice(operation.inputs.len() - 2.., pointer);
    }
    Location { symbol, offset: least }
}

/// Returns the inputs of the test that it replaces.
fn count_down(counted: &Counted, function: &mut Function) -> Vec<Byte> {
    let count = function.new_value();
    let left = add_counter(counted, function, &[count], &number(counted.turns as u128, 1), -1);
    let exit = &mut function.blocks[counted.test.0].exit;
    exit.kind = ExitKind::Branch(if counted.test.1 == 0 { Relation::Equal } else { Relation::NotEqual });
    std::mem::replace(&mut exit.inputs, vec![left[0], ZERO])
}
