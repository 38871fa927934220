//! Runs the part of a loop that depends only on constants, to learn how often it turns and what it counts.

use rustc_hash::FxHashMap;

use super::super::dominators::{Dominators, Loops};
use crate::build::all_ones;
use crate::ir::{
    Byte, ExitKind, Function, Kind, Location, Logic, Number, Operation, Relation, Value, constant, halves,
    number, values,
};

/// A byte can count this many turns.
const MOST_TURNS: usize = 256;

/// A loop with one way in, which leaves after a known number of turns if not before.
pub(super) struct Counted {
    /// The head, and then the others in order.
    pub blocks: Vec<usize>,
    /// The block and position of the edge into it, and of those that close it.
    pub entry: (usize, usize),
    pub closing: Vec<(usize, usize)>,
    /// The block that every turn passes, and the position of its edge that leaves in the last.
    pub test: (usize, usize),
    /// How often the head is reached.
    pub turns: usize,
    /// The values that depend only on the turn, with what they are in each that computes them.
    pub series: FxHashMap<Value, Vec<Byte>>,
}

impl Counted {
    pub fn at(
        head: usize,
        function: &Function,
        ways: &[(usize, usize)],
        dominators: &Dominators,
        loops: &Loops,
    ) -> Option<Self> {
        let (closing, entries): (Vec<_>, Vec<_>) = ways.iter().partition(|way| way.0 >= head);
        let ([entry], true) =
            (&entries[..], closing.iter().all(|way: &(usize, usize)| dominators.dominates(head, way.0)))
        else {
            return None;
        };
        let blocks: Vec<usize> =
            (head..function.blocks.len()).filter(|&block| loops.holds(head, block)).collect();
        let arguments =
            |&(from, position): &(usize, usize)| &function.blocks[from].exit.edges[position].arguments;
        // Each counter with its first byte, and the byte that it becomes.
        let mut counters: Vec<(Value, Byte, Byte)> = (function.blocks[head].parameters.iter().enumerate())
            .map(|(index, &parameter)| {
                (index, (parameter, arguments(entry)[index], arguments(&closing[0])[index]))
            })
            .filter(|&(index, (_, first, next))| {
                first.value().is_none() && closing.iter().all(|way| arguments(way)[index] == next)
            })
            .map(|(_, counter)| counter)
            .collect();
        let (known, operations) = loop {
            let (known, operations) = computable(function, &blocks, &counters);
            let before = counters.len();
            counters.retain(|counter| counter.2.value().is_none_or(|next| known.contains(&next)));
            if counters.len() == before {
                break (known, operations);
            }
        };
        let test = blocks.iter().find_map(|&block| {
            let exit = &function.blocks[block].exit;
            let is_test = matches!(exit.kind, ExitKind::Branch(_))
                && values(&exit.inputs).all(|value| known.contains(&value))
                && loops.depth(block) == loops.depth(head)
                && closing.iter().all(|way| dominators.dominates(block, way.0));
            Some((block, exit.edges.iter().position(|edge| is_test && !loops.holds(head, edge.target))?))
        })?;
        let mut this = Self { blocks, entry: *entry, closing, test, turns: 0, series: FxHashMap::default() };
        this.run(function, &counters, &operations, dominators)?;
        Some(this)
    }

    fn run(
        &mut self,
        function: &Function,
        counters: &[(Value, Byte, Byte)],
        operations: &[(usize, &Operation)],
        dominators: &Dominators,
    ) -> Option<()> {
        let exit = &function.blocks[self.test.0].exit;
        let ExitKind::Branch(relation) = exit.kind else { return None };
        let (later, earlier): (Vec<_>, Vec<_>) = operations
            .iter()
            .partition(|&&(block, _)| block != self.test.0 && dominators.dominates(self.test.0, block));
        let mut state: Number = counters.iter().map(|counter| counter.1).collect();
        while self.turns < MOST_TURNS {
            self.turns += 1;
            counters
                .iter()
                .zip(state)
                .for_each(|(counter, byte)| self.series.entry(counter.0).or_default().push(byte));
            self.evaluate(&earlier);
            if holds(relation, &self.now(&exit.inputs)?)? == (self.test.1 == 0) {
                self.series.retain(|_, series| series.iter().all(|byte| byte.value().is_none()));
                return Some(());
            }
            self.evaluate(&later);
            state = self.now(&counters.iter().map(|counter| counter.2).collect::<Vec<_>>())?;
        }
        None
    }

    /// A result that cannot be worked out stands for itself.
    fn evaluate(&mut self, operations: &[&(usize, &Operation)]) {
        for (_, operation) in operations {
            let results = self.now(&operation.inputs).and_then(|inputs| results_of(&operation.kind, &inputs));
            for (index, &value) in operation.results.iter().enumerate() {
                self.series
                    .entry(value)
                    .or_default()
                    .push(results.as_ref().map_or(value.into(), |results| results[index]));
            }
        }
    }

    fn now(&self, bytes: &[Byte]) -> Option<Number> {
        let now =
            |byte: &Byte| byte.value().map_or(Some(*byte), |value| self.series.get(&value)?.last().copied());
        bytes.iter().map(|byte| now(byte).filter(|byte| byte.value().is_none())).collect()
    }

    /// Where a word starts and how far it moves in a turn, if that is always the same.
    pub fn stride(&self, word: [Byte; 2]) -> Option<(Location, i16)> {
        let turns = values(&word).map(|value| Some(self.series.get(&value)?.len())).min()??;
        let at = |turn: usize| {
            Location::of(&word.map(|byte| byte.value().map_or(byte, |value| self.series[&value][turn])))
        };
        let (start, second) = (at(0)?, at((turns > 1).then_some(1)?)?);
        let step = start.steps_to(second)?;
        (0..turns)
            .all(|turn| at(turn) == Some(start.plus((turn as u16).wrapping_mul(step as u16))))
            .then_some((start, step))
    }
}

/// The values that depend only on the counters, and the operations that make them, each with its block.
fn computable<'a>(
    function: &'a Function,
    blocks: &[usize],
    counters: &[(Value, Byte, Byte)],
) -> (Vec<Value>, Vec<(usize, &'a Operation)>) {
    let (mut known, mut operations): (Vec<Value>, Vec<_>) =
        (counters.iter().map(|counter| counter.0).collect(), Vec::new());
    for &block in blocks {
        for operation in &function.blocks[block].operations {
            if !operation.touches_memory() && values(&operation.inputs).all(|value| known.contains(&value)) {
                known.extend(&operation.results);
                operations.push((block, operation));
            }
        }
    }
    (known, operations)
}

fn results_of(kind: &Kind, inputs: &[Byte]) -> Option<Number> {
    let (a, b) = halves(inputs);
    if let (Kind::Add, Some(a), Some(b)) = (kind, Location::of(a), Location::of(b)) {
        return Some(a.sum(b)?.address());
    }
    let result = match *kind {
        Kind::RotateLeft(count) => inputs[0].constant()?.rotate_left(count.into()).into(),
        Kind::ShiftRight { signed: false, count } => {
            return Some(number(constant(inputs)? >> count, inputs.len()));
        }
        Kind::Add => constant(a)?.wrapping_add(constant(b)?),
        Kind::Subtract => constant(a)?.wrapping_sub(constant(b)?),
        Kind::Logic(Logic::And) => constant(a)? & constant(b)?,
        Kind::Logic(Logic::Or) => constant(a)? | constant(b)?,
        Kind::Logic(Logic::Xor) => constant(a)? ^ constant(b)?,
        _ => return None,
    };
    Some(number(result, a.len().max(1)))
}

fn holds(relation: Relation, inputs: &[Byte]) -> Option<bool> {
    let (a, b) = halves(inputs);
    let sign = all_ones(8 * a.len()) / 2 + 1;
    Some(match relation {
        Relation::Equal if a.len() == 2 => Location::of(a)?.steps_to(Location::of(b)?)? == 0,
        Relation::Equal => constant(a)? == constant(b)?,
        Relation::Below => constant(a)? < constant(b)?,
        Relation::Less => constant(a)? ^ sign < constant(b)? ^ sign,
        _ => !holds(relation.opposite(), inputs)?,
    })
}
