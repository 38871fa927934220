//! Which blocks lie on every path to which, and in which loops.

use std::collections::BTreeSet;

pub(super) struct Dominators {
    /// By block, the nearest other one that every path to it passes.
    parents: Vec<usize>,
    /// By block, the heads of the loops that it is in.
    loops: Vec<BTreeSet<usize>>,
}

impl Dominators {
    /// The blocks must be in an order in which only loops lead backwards.
    pub fn of(predecessors: &[Vec<(usize, usize)>]) -> Self {
        let earlier = |(block, ways): (usize, &Vec<(usize, usize)>)| {
            ways.iter().map(|way| way.0).min().unwrap_or(block)
        };
        let parents = predecessors.iter().enumerate().map(earlier).collect();
        let mut this = Self { parents, loops: vec![BTreeSet::new(); predecessors.len()] };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (block, ways) in predecessors.iter().enumerate() {
                let parent = ways.iter().fold(this.parents[block], |parent, way| this.common(parent, way.0));
                changed |= std::mem::replace(&mut this.parents[block], parent) != parent;
            }
        }
        for (head, ways) in predecessors.iter().enumerate() {
            let mut waiting: Vec<usize> = ways.iter().map(|way| way.0).filter(|&from| from >= head).collect();
            this.loops[head].extend(waiting.first().map(|_| head));
            while let Some(block) = waiting.pop() {
                if this.loops[block].insert(head) {
                    waiting.extend(predecessors[block].iter().map(|way| way.0));
                }
            }
        }
        this
    }

    fn common(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            (a, b) = (self.parents[a.max(b)], a.min(b));
        }
        a
    }

    /// The last block on every path from `start` to all of `blocks` that is in no further loop.
    pub fn latest_before(&self, start: usize, blocks: &[usize]) -> usize {
        let mut block = blocks.iter().copied().reduce(|a, b| self.common(a, b)).unwrap_or(start);
        while block > start && !self.loops[block].is_subset(&self.loops[start]) {
            block = self.parents[block];
        }
        block.max(start)
    }
}
