//! Steps a pointer round a loop whose number of turns is not known, in place of working an address out in each.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::dead_code;
use super::super::dominators::{Dominators, Loops};
use super::{addresses, reach_through};
use crate::ir::{
    Byte, ExitKind, Function, Kind, Location, Number, Operation, Relation, Symbol, Value, ZERO, constant,
    halves, number, values,
};
use crate::resized;

/// An innermost loop that has one way in and makes no calls.
struct Tight<'a> {
    function: &'a Function,
    head: usize,
    blocks: Vec<usize>,
    entry: (usize, usize),
    closing: Vec<(usize, usize)>,
    /// The values that it defines, and the sums among them by their first byte.
    own: FxHashSet<Value>,
    sums: FxHashMap<Byte, &'a Operation>,
}

/// Parameters that have the same number added to them in every turn.
#[derive(Clone)]
struct Counter {
    bytes: Number,
    first: Number,
    /// As a word.
    step: Number,
}

/// `scale * counter + offset`, plus words that do not change in the loop.
#[derive(Default)]
struct Line {
    scale: u16,
    offset: u16,
    terms: Vec<Number>,
}

/// The function with a pointer for the busiest such address of each tight loop, if it has any.
pub(in crate::passes) fn with_pointers(function: &Function) -> Option<Function> {
    let predecessors = function.has_loops().then(|| function.predecessors())?;
    let (dominators, loops) = (Dominators::of(&predecessors), Loops::of(&predecessors));
    let heads = (0..function.blocks.len()).filter(|&block| loops.holds(block, block));
    let mut changed: Option<Function> = None;
    for tight in heads.filter_map(|head| Tight::at(head, function, &predecessors[head], &dominators, &loops))
    {
        let counters = tight.counters();
        let follows = |(base, symbol, _): ([Byte; 2], Option<Symbol>, usize)| {
            let line = |counter: &Counter| {
                let line = tight.line(&Vec::from(base), counter, 0)?;
                let is_pointer = line.scale == 1
                    && line.terms.is_empty()
                    && line.offset == 0
                    && symbol.is_none()
                    && base[1] != ZERO;
                (line.scale != 0 && !is_pointer && (line.scale == 1 || constant(&counter.step).is_some()))
                    .then_some(line)
            };
            counters.iter().find_map(|counter| Some((base, symbol, line(counter)?, counter)))
        };
        if let Some((base, symbol, line, counter)) =
            addresses(function, &tight.blocks).into_iter().find_map(follows)
        {
            let changed = changed.get_or_insert_with(|| function.clone());
            let pointer = [(); 2].map(|()| Byte::from(changed.new_value()));
            let start = reach_through(changed, &tight.blocks, base, symbol, pointer);
            tight.step(changed, pointer, start, &line, counter);
            if line.scale == 1 && line.terms.is_empty() {
                tight.test_pointer(changed, pointer, start.plus(line.offset), counter);
            }
        }
    }
    changed.iter_mut().for_each(dead_code::remove);
    changed
}

impl<'a> Tight<'a> {
    fn at(
        head: usize,
        function: &'a Function,
        ways: &[(usize, usize)],
        dominators: &Dominators,
        loops: &Loops,
    ) -> Option<Self> {
        let blocks: Vec<usize> =
            (head..function.blocks.len()).filter(|&block| loops.holds(head, block)).collect();
        let (closing, entries): (Vec<_>, Vec<_>) = ways.iter().partition(|way| way.0 >= head);
        let operations = || blocks.iter().flat_map(|&block| &function.blocks[block].operations);
        let is_tight = blocks
            .iter()
            .all(|&block| loops.depth(block) == loops.depth(head) && dominators.dominates(head, block))
            && !operations().any(|operation| matches!(operation.kind, Kind::Call(..)));
        let ([entry], true) = (&entries[..], is_tight) else { return None };
        let own = blocks.iter().flat_map(|&block| function.blocks[block].defined()).collect();
        let sums = operations()
            .filter(|operation| operation.kind == Kind::Add)
            .map(|sum| (sum.results[0].into(), sum))
            .collect();
        Some(Self { function, head, entry: *entry, closing, own, sums, blocks })
    }

    fn is_fixed(&self, bytes: &[Byte]) -> bool {
        values(bytes).all(|value| !self.own.contains(&value))
    }

    /// What an edge gives for some of the head's parameters.
    fn given(&self, (from, position): (usize, usize), bytes: &[Byte]) -> Option<Number> {
        let (parameters, edge) =
            (&self.function.blocks[self.head].parameters, &self.function.blocks[from].exit.edges[position]);
        let place = |byte: &Byte| parameters.iter().position(|&parameter| *byte == parameter.into());
        bytes.iter().map(|byte| Some(edge.arguments[place(byte)?])).collect()
    }

    fn counters(&self) -> Vec<Counter> {
        let counter = |sum: &Operation| {
            let ((bytes, step), results) =
                (halves(&sum.inputs), Vec::from_iter(sum.results.iter().copied().map(Byte::from)));
            let goes_round =
                self.closing.iter().all(|&way| self.given(way, bytes).as_ref() == Some(&results));
            let step = match (bytes, step) {
                _ if !goes_round || !self.is_fixed(step) => return None,
                ([_, _], _) => step.to_vec(),
                // The counter's bound holds in every turn, and so shows that it does not wrap round.
                (&[byte], &[Byte::Constant(step)]) => number(self.true_step(byte, step, byte)?.into(), 2),
                _ => return None,
            };
            Some(Counter { bytes: bytes.to_vec(), first: self.given(self.entry, bytes)?, step })
        };
        let operations = self.blocks.iter().flat_map(|&block| &self.function.blocks[block].operations);
        operations.filter(|operation| operation.kind == Kind::Add).filter_map(counter).collect()
    }

    /// What adding `step` to the byte `a` does to it as a word, if the bounds tell.
    fn true_step(&self, a: Byte, step: u8, sum: Byte) -> Option<u16> {
        let rises = self.function.bound(a).checked_add(step).map(|_| step.into());
        rises.or((self.function.bound(sum) < step).then_some(0xFF00 | u16::from(step)))
    }

    fn line(&self, bytes: &[Byte], counter: &Counter, depth: usize) -> Option<Line> {
        const DEEPEST: usize = 6;
        let line = |bytes: &[Byte]| self.line(bytes, counter, depth + 1);
        match bytes {
            _ if bytes == counter.bytes => return Some(Line { scale: 1, ..Line::default() }),
            _ if let Some(offset) = constant(bytes) => {
                return Some(Line { offset: offset as u16, ..Line::default() });
            }
            _ if self.is_fixed(bytes) => {
                return Some(Line { terms: vec![resized(bytes, 2)], ..Line::default() });
            }
            [low, ZERO] => return line(&[*low]),
            _ => {}
        }
        let sum = self.sums.get(&bytes[0]).filter(|sum| {
            depth < DEEPEST
                && values(bytes).eq(sum.results.iter().copied())
                && sum.results.len() == bytes.len()
        })?;
        let (a, b) = match halves(&sum.inputs) {
            (&[a], &[Byte::Constant(step)]) => {
                (line(&[a])?, Line { offset: self.true_step(a, step, bytes[0])?, ..Line::default() })
            }
            (&[a], &[b]) if self.function.bound(a).checked_add(self.function.bound(b)).is_none() => {
                return None;
            }
            (a, b) => (line(a)?, line(b)?),
        };
        let terms = Some([a.terms, b.terms].concat()).filter(|terms| terms.len() <= 2)?;
        Some(Line { scale: a.scale.wrapping_add(b.scale), offset: a.offset.wrapping_add(b.offset), terms })
    }

    /// Makes `pointer` parameters of the head, which are always `start` plus the line.
    fn step(
        &self,
        function: &mut Function,
        pointer: [Byte; 2],
        start: Location,
        line: &Line,
        counter: &Counter,
    ) {
        let add = |function: &mut Function, block: usize, a: &[Byte], b: &[Byte]| match (
            Location::of(a),
            Location::of(b),
        ) {
            (Some(a), Some(b)) if let Some(sum) = a.sum(b) => sum.address(),
            _ if constant(a) == Some(0) => b.to_vec(),
            _ if constant(b) == Some(0) => a.to_vec(),
            (first, _) => {
                let (results, line) =
                    (vec![function.new_value(), function.new_value()], function.blocks[block].exit.line);
                let inputs = if first.is_some() { [b, a] } else { [a, b] }.concat();
                let sum = results.iter().copied().map(Byte::from).collect();
                function.blocks[block].operations.push(Operation { kind: Kind::Add, inputs, results, line });
                sum
            }
        };
        let (before, mut first) = (self.entry.0, number(0, 2));
        for bit in (0..=line.scale.ilog2()).rev() {
            first = add(function, before, &first, &first);
            if line.scale >> bit & 1 == 1 {
                first = add(function, before, &first, &resized(&counter.first, 2));
            }
        }
        for term in line.terms.iter().chain([&start.plus(line.offset).address()]) {
            first = add(function, before, &first, term);
        }
        let step = constant(&counter.step)
            .map_or(counter.step.clone(), |step| number(step * u128::from(line.scale), 2));
        function.blocks[self.head].parameters.extend(values(&pointer));
        function.blocks[before].exit.edges[self.entry.1].arguments.extend(first);
        for &(from, position) in &self.closing {
            let next = add(function, from, &pointer, &step);
            function.blocks[from].exit.edges[position].arguments.extend(next);
        }
    }

    /// Tests the pointer in place of a word that is `start` less, if that word is then no longer needed.
    fn test_pointer(&self, function: &mut Function, pointer: [Byte; 2], start: Location, counter: &Counter) {
        let mut trial = function.clone();
        for &block in &self.blocks {
            let exit = &mut trial.blocks[block].exit;
            let ExitKind::Branch(relation @ (Relation::Below | Relation::NotBelow)) = exit.kind else {
                continue;
            };
            if let (tested @ &[_, high], limit) = halves(&exit.inputs)
                && tested == counter.bytes
                && function.bound(high) < 0x80
                && let Some(limit @ ..0x7000) = constant(limit)
            {
                exit.kind = ExitKind::Branch(if relation == Relation::Below {
                    Relation::Behind
                } else {
                    Relation::NotBehind
                });
                exit.inputs = [pointer.to_vec(), start.plus(limit as u16).address()].concat();
            }
        }
        let live = dead_code::live_values(&trial);
        if values(&counter.bytes).all(|value| !live[value.0]) {
            *function = trial;
        }
    }
}
