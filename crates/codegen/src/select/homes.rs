//! Where a value can be found when it is in no register.
//!
//! A byte that was loaded from a fixed address, which nothing changes while it is needed, is simply read
//! from there when it is wanted. Any other takes a slot, but only if it is ever pushed out of the registers.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Surroundings;
use super::hints::Hints;
use super::liveness::Liveness;
use crate::ir::{Function, Kind, Location, Stretch, Value, values};

/// The values that stay at the address that they are loaded from.
pub(super) fn staying(
    function: &Function,
    liveness: &Liveness,
    surroundings: &Surroundings<'_>,
) -> FxHashMap<Value, Location> {
    let mut homes = FxHashMap::default();
    for operation in function.operations().filter(|operation| operation.inputs.is_empty()) {
        if let Kind::Load { at, volatile: false } = operation.kind {
            homes.extend(operation.results.iter().copied().zip([at, at.plus(1)]));
        }
    }
    for (block, uses) in function.blocks.iter().zip(&liveness.blocks) {
        let mut live: BTreeSet<Value> = uses.exit.keys().copied().chain(block.exit.reads()).collect();
        for operation in block.operations.iter().rev() {
            live.retain(|value| !operation.results.contains(value));
            if matches!(operation.kind, Kind::Store { width: 2, .. }) {
                // The first byte is stored before the second is read.
                live.extend(values(&operation.inputs));
            }
            let is_written = |&home: &Location| {
                operation.writes(surroundings.writes).any(|written| written.meets(Stretch::Exact(home, 1)))
                    && surroundings.linkage.unit.constant_at(home).is_none()
            };
            for value in live.iter().filter(|_| operation.has_effect()) {
                if homes.get(value).is_some_and(is_written) {
                    homes.remove(value);
                }
            }
            live.extend(values(&operation.inputs));
        }
    }
    homes
}

/// Gives each of `wanting` an offset from `first`. Values that are never live together share one, and the
/// halves of a word are neighbours.
pub(super) fn slots(
    function: &Function,
    liveness: &Liveness,
    hints: &Hints,
    wanting: &BTreeSet<Value>,
    first: usize,
) -> FxHashMap<Value, usize> {
    let conflicts = conflicts(function, liveness, wanting);
    let mut slots: FxHashMap<Value, usize> = FxHashMap::default();
    let words = wanting
        .iter()
        .filter_map(|&low| Some(vec![low, hints.high_half(low).filter(|high| wanting.contains(high))?]));
    for group in words.chain(wanting.iter().map(|&value| vec![value])) {
        if slots.contains_key(&group[0]) {
            continue;
        }
        let is_free = |value: &Value, slot| {
            slot != super::SLOTS_ABOVE - 1
                && conflicts[value].iter().all(|other| slots.get(other) != Some(&slot))
        };
        let mut start = first;
        while !group.iter().zip(start..).all(|(value, slot)| is_free(value, slot)) {
            start += 1;
        }
        slots.extend(group.into_iter().zip(start..));
    }
    slots
}

/// For each of `wanting`, the others that are live when it is written, and the other way round.
fn conflicts(
    function: &Function,
    liveness: &Liveness,
    wanting: &BTreeSet<Value>,
) -> FxHashMap<Value, BTreeSet<Value>> {
    let mut conflicts: FxHashMap<Value, BTreeSet<Value>> =
        wanting.iter().map(|&value| (value, BTreeSet::new())).collect();
    let mut write = |written: &[Value], live: &BTreeSet<Value>| {
        for value in written.iter().filter(|value| wanting.contains(value)) {
            for other in live.iter().chain(written).filter(|other| wanting.contains(other)) {
                conflicts.entry(*value).or_default().insert(*other);
                conflicts.entry(*other).or_default().insert(*value);
            }
        }
    };
    for (block, uses) in function.blocks.iter().zip(&liveness.blocks) {
        let mut live: BTreeSet<Value> = uses.exit.keys().copied().chain(block.exit.reads()).collect();
        for edge in &block.exit.edges {
            write(&function.blocks[edge.target].parameters, &live);
        }
        for operation in block.operations.iter().rev() {
            // An operation on several bytes writes its first result before it reads its last input.
            let in_steps = operation.results.len() > 1;
            live.extend(values(&operation.inputs).filter(|_| in_steps));
            write(&operation.results, &live);
            live.retain(|value| !operation.results.contains(value));
            live.extend(values(&operation.inputs));
        }
        write(&block.parameters, &live);
    }
    conflicts
}
