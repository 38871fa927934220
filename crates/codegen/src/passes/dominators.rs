//! Which blocks lie on every path to which, and in which loops.
//!
//! The blocks must be in an order in which only loops lead backwards.

use crate::ir::{Edge, ExitKind, Function};

pub(crate) struct Dominators {
    /// By block, the nearest other one that every path to it passes.
    parents: Vec<usize>,
}

pub(crate) struct Loops {
    /// By block, the heads of the loops that it is in, outermost first.
    heads: Vec<Vec<usize>>,
}

impl Dominators {
    pub fn of(predecessors: &[Vec<(usize, usize)>]) -> Self {
        let earlier = |(block, ways): (usize, &Vec<(usize, usize)>)| {
            ways.iter().map(|way| way.0).min().unwrap_or(block)
        };
        let mut this = Self { parents: predecessors.iter().enumerate().map(earlier).collect() };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (block, ways) in predecessors.iter().enumerate() {
                let parent = ways.iter().fold(this.parents[block], |parent, way| this.common(parent, way.0));
                changed |= std::mem::replace(&mut this.parents[block], parent) != parent;
            }
        }
        this
    }

    /// The last block on every path to both.
    pub fn common(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            (a, b) = (self.parents[a.max(b)], a.min(b));
        }
        a
    }

    pub fn dominates(&self, earlier: usize, block: usize) -> bool {
        self.common(earlier, block) == earlier
    }

    /// A block, and then all that every path to it passes.
    pub fn above(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(block), |&block| (block > 0).then(|| self.parents[block]))
    }

    /// Records what the removal of edges has made true.
    pub fn set_parent(&mut self, block: usize, parent: usize) {
        self.parents[block] = parent;
    }

    /// The last block on every path from `start` to all of `blocks` that is in no further loop.
    pub fn latest_before(&self, start: usize, blocks: &[usize], loops: &Loops) -> usize {
        let mut block = blocks.iter().copied().reduce(|a, b| self.common(a, b)).unwrap_or(start);
        while block > start && loops.shared(block, start) < loops.depth(block) {
            block = self.parents[block];
        }
        block.max(start)
    }
}

impl Loops {
    pub fn of(predecessors: &[Vec<(usize, usize)>]) -> Self {
        let mut heads: Vec<Vec<usize>> = vec![Vec::new(); predecessors.len()];
        for (head, ways) in predecessors.iter().enumerate() {
            let mut waiting: Vec<usize> = ways.iter().map(|way| way.0).filter(|&from| from >= head).collect();
            heads[head].extend(waiting.first().map(|_| head));
            while let Some(block) = waiting.pop() {
                if block > head && heads[block].last() != Some(&head) {
                    heads[block].push(head);
                    waiting.extend(predecessors[block].iter().map(|way| way.0));
                }
            }
        }
        Self { heads }
    }

    /// A guess at how often each block runs in one call. A loop turns ten times, and a panic never comes.
    pub fn frequencies(&self, function: &Function) -> Vec<f32> {
        const TURNS: f32 = 10.0;
        let mut frequencies = vec![0.0; self.heads.len()];
        frequencies[0] = 1.0;
        for (number, block) in function.blocks.iter().enumerate() {
            frequencies[number] *= if self.holds(number, number) { TURNS } else { 1.0 };
            let share = |edge: &Edge| match function.blocks[edge.target].exit.kind {
                ExitKind::Panic => f32::EPSILON,
                _ if self.shared(number, edge.target) < self.depth(number) => 1.0 / (TURNS - 1.0),
                _ => 1.0,
            };
            let whole: f32 = block.exit.edges.iter().map(share).sum();
            for edge in block.exit.edges.iter().filter(|edge| edge.target > number) {
                frequencies[edge.target] += frequencies[number] * share(edge) / whole;
            }
        }
        frequencies
    }

    pub fn block_count(&self) -> usize {
        self.heads.len()
    }

    /// How many loops a block is in.
    pub fn depth(&self, block: usize) -> usize {
        self.heads[block].len()
    }

    /// The head of the smallest loop that a block is in.
    pub fn innermost(&self, block: usize) -> Option<usize> {
        self.heads[block].last().copied()
    }

    /// Whether a block is in the loop that starts at `head`.
    pub fn holds(&self, head: usize, block: usize) -> bool {
        self.heads[block].contains(&head)
    }

    /// How many loops both blocks are in.
    pub fn shared(&self, a: usize, b: usize) -> usize {
        self.heads[a].iter().filter(|head| self.heads[b].contains(head)).count()
    }
}
