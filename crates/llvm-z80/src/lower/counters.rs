//! Finds how far a loop counts, so that a `usize` that stays small takes one byte.

use std::collections::HashSet;

use crate::llvm::{Binary, Block, Function, Operand, Operation, Predicate, Typed};

/// The most that the phi `counter` can be, if it starts at a constant, rises in equal steps and its own block
/// leaves the loop when it reaches another.
pub(super) fn bound(
    function: &Function,
    head: &Block,
    counter: &str,
    sources: &[(Typed, String)],
) -> Option<u128> {
    let is_counter = |value: &Typed| matches!(&value.operand, Operand::Local(name) if name == counter);
    let definition = |value: &Typed| match &value.operand {
        Operand::Local(name) => function.instructions().find(|i| i.name == *name).map(|i| &i.operation),
        _ => None,
    };
    let Operation::Branch(condition, yes, no) = &head.instructions.last()?.operation else { return None };
    let Operation::Compare(predicate, value, Typed { operand: Operand::Integer(limit @ 0..), .. }) =
        definition(condition)?
    else {
        return None;
    };
    let (exit, most) = match predicate {
        Predicate::Equal => (yes, *limit),
        Predicate::NotEqual | Predicate::Less { .. } => (no, *limit),
        Predicate::Greater { .. } => (yes, limit.checked_add(1)?),
        _ => return None,
    };
    let after_exit = reachable(function, exit, &head.name);
    let step_of = |source: &Typed| match definition(source) {
        Some(Operation::Binary(Binary::Add, a, Typed { operand: Operand::Integer(step @ 1..), .. }))
            if is_counter(a) =>
        {
            Some(*step)
        }
        _ => None,
    };
    let step = sources.iter().find_map(|(source, _)| step_of(source))?;
    let stays_within = |(source, from): &(Typed, String)| match (&source.operand, step_of(source)) {
        (Operand::Integer(start), _) => (0..=most).contains(start) && (most - start) % step == 0,
        (_, Some(own)) => own == step && !after_exit.contains(from.as_str()) && *exit != head.name,
        _ => is_counter(source),
    };
    // Below 128, signed and unsigned comparisons agree at every width from a byte up.
    let is_plain = most < 128 || value.ty.width() > 1 && most < 256;
    (is_counter(value) && is_plain && sources.iter().all(stays_within)).then_some(most as u128)
}

/// The blocks that can be reached from `start` without passing `barrier`.
fn reachable<'a>(function: &'a Function, start: &'a str, barrier: &str) -> HashSet<&'a str> {
    let mut seen = HashSet::new();
    let mut waiting = vec![start];
    while let Some(name) = waiting.pop() {
        if name != barrier && seen.insert(name) {
            waiting.extend(
                function.blocks.iter().filter(|block| block.name == name).flat_map(Block::successors),
            );
        }
    }
    seen
}
