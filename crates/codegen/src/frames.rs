//! Gives every function's local memory a fixed address. Functions that are never active together share it.

use rustc_hash::FxHashMap;

use crate::Unit;
use crate::call_graph::CallGraph;
use crate::ir::Symbol;

#[derive(Default)]
pub(crate) struct Frames {
    offsets: FxHashMap<Symbol, usize>,
    pub size: usize,
    pub alignment: usize,
    /// The function whose frame ends last.
    pub highest: Option<usize>,
}

impl Frames {
    /// A frame lies above those of all that its function calls, and an open function's above all others.
    pub fn of(unit: &Unit, graph: &CallGraph) -> Self {
        let mut frames = Self { alignment: 1, ..Self::default() };
        let mut ends = vec![0; unit.bodies.len()];
        for number in graph.callees_first() {
            let Some(body) = &unit.bodies[number] else { continue };
            let below = graph.callees[number].iter().map(|&callee| ends[callee]).max().unwrap_or(0);
            let mut end = if graph.is_open[number] { frames.size } else { below };
            for local in &body.locals {
                let start = end.next_multiple_of(local.alignment);
                frames.offsets.insert(local.symbol, start);
                frames.alignment = frames.alignment.max(local.alignment);
                end = start + local.size;
            }
            ends[number] = end;
            if end > frames.size {
                (frames.size, frames.highest) = (end, Some(number));
            }
        }
        frames
    }

    pub fn offset(&self, local: Symbol) -> usize {
        self.offsets.get(&local).copied().unwrap_or(0)
    }
}
