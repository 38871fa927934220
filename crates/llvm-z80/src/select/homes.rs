//! Where a value can be found when it is in no register.
//!
//! A byte that was loaded from a fixed address, which nothing changes while it is needed, is simply read
//! from there when it is wanted. Any other takes a slot, but only if it is ever pushed out of the registers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Surroundings;
use super::hints::Hints;
use super::liveness::Liveness;
use crate::ir::{Callee, Function, Kind, Operation, Routine, Value, constant, values};

/// The memory that some code may change.
#[derive(Debug, Clone, Default)]
pub(crate) struct Writes {
    anywhere: bool,
    /// The length of the longest write at each address.
    stretches: BTreeMap<u16, u16>,
}

impl Writes {
    pub(super) fn add(&mut self, operation: &Operation, surroundings: &Surroundings<'_>) {
        let fixed = |bytes| constant(bytes).map(|number| number as u16);
        let inputs = &operation.inputs;
        let stretch = match &operation.kind {
            _ if !operation.has_effect() => return,
            Kind::Load { .. } => return,
            Kind::Store { offset, width } => operation.base().is_none().then_some((*offset, *width as u16)),
            Kind::Call(Callee::Routine(Routine::Fill), _) => fixed(&inputs[..2]).zip(fixed(&inputs[3..])),
            Kind::Call(Callee::Routine(_), _) => fixed(&inputs[2..4]).zip(fixed(&inputs[4..])),
            Kind::Call(Callee::Function(callee), _) => {
                let writes = &surroundings.summaries[*callee].writes;
                self.anywhere |= writes.anywhere;
                return writes.stretches.iter().for_each(|(&start, &length)| self.add_stretch(start, length));
            }
            _ => None,
        };
        match stretch {
            Some((start, length)) => self.add_stretch(start, length),
            None => self.anywhere = true,
        }
    }

    fn add_stretch(&mut self, start: u16, length: u16) {
        if !self.anywhere {
            let longest = self.stretches.entry(start).or_default();
            *longest = length.max(*longest);
        }
    }

    fn include(&self, address: u16) -> bool {
        self.anywhere || self.stretches.range(..=address).any(|(start, &length)| address - start < length)
    }
}

/// The values that stay at the address that they are loaded from.
pub(super) fn staying(
    function: &Function,
    liveness: &Liveness,
    surroundings: &Surroundings<'_>,
) -> HashMap<Value, u16> {
    let mut homes = HashMap::new();
    for operation in function.operations().filter(|operation| operation.inputs.is_empty()) {
        if let Kind::Load { offset, volatile: false } = operation.kind {
            homes.extend(operation.results.iter().copied().zip([offset, offset.wrapping_add(1)]));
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
            let mut writes = Writes::default();
            writes.add(operation, surroundings);
            for value in &live {
                if homes
                    .get(value)
                    .is_some_and(|&home| writes.include(home) && !surroundings.statics.is_constant(home))
                {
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
) -> HashMap<Value, usize> {
    let conflicts = conflicts(function, liveness, wanting);
    let mut slots: HashMap<Value, usize> = HashMap::new();
    let words = wanting
        .iter()
        .filter_map(|&low| Some(vec![low, hints.high_half(low).filter(|high| wanting.contains(high))?]));
    for group in words.chain(wanting.iter().map(|&value| vec![value])) {
        if slots.contains_key(&group[0]) {
            continue;
        }
        let is_free =
            |value: &Value, slot| conflicts[value].iter().all(|other| slots.get(other) != Some(&slot));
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
) -> HashMap<Value, BTreeSet<Value>> {
    let mut conflicts: HashMap<Value, BTreeSet<Value>> =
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
