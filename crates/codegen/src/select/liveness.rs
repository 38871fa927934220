//! How soon each value is next read.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::ir::{Block, Function, Operation, Value, values};

/// What a call that changes every register adds to a distance.
const CALL: u32 = 400;
/// No register holds a value this far. A slot is cheaper than to push it round so many calls.
pub(super) const TOO_FAR: u32 = 1000;

/// The live values, each with the number of operations before it is read.
pub(super) type Distances = BTreeMap<Value, u32>;

pub(super) struct Liveness {
    pub blocks: Vec<BlockUses>,
}

#[derive(Default)]
pub(super) struct BlockUses {
    /// The distance from the block's start to each operation, to the exit and to the edges.
    times: Vec<u32>,
    /// The positions that read each value. Those of the edges come after the exit's.
    reads: FxHashMap<Value, Vec<usize>>,
    /// What is live at the block's start, its own parameters included.
    pub entry: Distances,
    /// What the successors need, other than through their parameters.
    pub exit: Distances,
}

impl Liveness {
    pub fn of(function: &Function, clobbers_all: impl Fn(&Operation) -> bool) -> Self {
        let mut blocks: Vec<BlockUses> =
            function.blocks.iter().map(|block| BlockUses::of(block, &clobbers_all)).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (number, block) in function.blocks.iter().enumerate().rev() {
                let mut exit = Distances::new();
                for edge in &block.exit.edges {
                    let parameters = &function.blocks[edge.target].parameters;
                    for (&value, &distance) in
                        blocks[edge.target].entry.iter().filter(|(v, _)| !parameters.contains(v))
                    {
                        exit.entry(value)
                            .and_modify(|least| *least = distance.min(*least))
                            .or_insert(distance);
                    }
                }
                let uses = &mut blocks[number];
                uses.exit = exit;
                let mut entry: Distances =
                    uses.exit.iter().map(|(&value, &further)| (value, uses.length() + further)).collect();
                entry.extend(uses.reads.iter().map(|(&value, positions)| (value, uses.times[positions[0]])));
                for result in block.operations.iter().flat_map(|operation| &operation.results) {
                    entry.remove(result);
                }
                changed |= entry != uses.entry;
                uses.entry = entry;
            }
        }
        Self { blocks }
    }
}

impl BlockUses {
    fn of(block: &Block, clobbers_all: impl Fn(&Operation) -> bool) -> Self {
        let mut uses = Self::default();
        let arguments: Vec<_> = block.exit.edges.iter().flat_map(|edge| edge.arguments.clone()).collect();
        let steps = block.operations.iter().map(|operation| (&operation.inputs, clobbers_all(operation)));
        let mut time = 0;
        for (position, (inputs, is_call)) in
            steps.chain([(&block.exit.inputs, false), (&arguments, false)]).enumerate()
        {
            values(inputs).for_each(|value| uses.reads.entry(value).or_default().push(position));
            uses.times.push(time);
            time += if is_call { CALL } else { 1 };
        }
        uses
    }

    fn length(&self) -> u32 {
        self.times[self.times.len() - 1]
    }

    /// How far the next reading of `value` is from just after `position`, if there is one.
    pub fn distance(&self, value: Value, position: usize) -> Option<u32> {
        let within = self.reads.get(&value).and_then(|reads| reads.iter().find(|&&read| read > position));
        let time =
            within.map(|&read| self.times[read]).or_else(|| Some(self.length() + self.exit.get(&value)?))?;
        Some(time + 1 - self.times[position + 1])
    }

    pub fn calls(&self) -> bool {
        self.length() >= CALL
    }

    pub fn reads(&self, value: Value) -> bool {
        self.reads.contains_key(&value)
    }
}
