//! A choice among many ways.

use super::{Builder, Predicate, Test};
use crate::ir::{Byte, Edge, ExitKind, number};

/// A jump table takes about 16 bytes of code and 90 T, which this many comparisons match.
const FEWEST_RUNS_FOR_A_TABLE: usize = 7;

/// Consecutive cases of a switch that go one way.
struct Run {
    first: u128,
    last: u128,
    edge: Edge,
}

impl Builder {
    /// Ends the block by taking the edge of the case that `value` is. Without `otherwise`, it must be one of them.
    pub fn switch(&mut self, value: &[Byte], mut cases: Vec<(u128, Edge)>, otherwise: Option<Edge>) {
        cases.sort_by_key(|&(case, _)| case);
        let mut runs: Vec<Run> = Vec::new();
        for (case, edge) in cases {
            match runs.last_mut() {
                Some(run) if case == run.last.wrapping_add(1) && run.edge == edge => run.last = case,
                _ => runs.push(Run { first: case, last: case, edge }),
            }
        }
        let span = runs.last().map_or(0, |run| run.last - runs[0].first);
        if runs.len() >= FEWEST_RUNS_FOR_A_TABLE && span < (4 * runs.len() as u128).min(255) {
            return self.jump_table(value, &runs, otherwise);
        }
        match otherwise.or_else(|| runs.pop().map(|run| run.edge)) {
            Some(otherwise) => self.comparisons(value, runs, otherwise),
            None => self.panic(),
        }
    }

    /// Branches away if the comparison holds, and otherwise goes on in a new block.
    fn leave_if(&mut self, predicate: Predicate, bytes: &[Byte], limit: u128, edge: Edge) {
        let next = self.new_block();
        self.branch(
            &Test::Compare(predicate, bytes.to_vec(), number(limit, bytes.len())),
            edge,
            Edge::to(next),
        );
        self.enter(next);
    }

    /// The runs rise, so what is below one has missed them all.
    fn comparisons(&mut self, bytes: &[Byte], runs: Vec<Run>, otherwise: Edge) {
        let mut least = 0;
        for Run { first, last, edge } in runs {
            if first == last {
                self.leave_if(Predicate::Equal, bytes, first, edge);
            } else {
                if first != least {
                    self.leave_if(Predicate::Less { signed: false }, bytes, first, otherwise.clone());
                }
                self.leave_if(Predicate::AtMost { signed: false }, bytes, last, edge);
            }
            if first == least || first != last {
                least = last.saturating_add(1);
            }
        }
        self.jump(otherwise);
    }

    fn jump_table(&mut self, bytes: &[Byte], runs: &[Run], otherwise: Option<Edge>) {
        let (first, last) = (runs[0].first, runs[runs.len() - 1].last);
        let index = self.subtract(bytes, &number(first, bytes.len()));
        if let Some(otherwise) = &otherwise {
            self.leave_if(Predicate::Greater { signed: false }, &index, last - first, otherwise.clone());
        }
        let otherwise = otherwise.unwrap_or_else(|| runs[0].edge.clone());
        let mut edges: Vec<Edge> = Vec::new();
        let table = (first..=last).map(|case| {
            let edge = runs
                .iter()
                .find(|run| (run.first..=run.last).contains(&case))
                .map_or(&otherwise, |run| &run.edge);
            edges.iter().position(|known| known == edge).unwrap_or_else(|| {
                edges.push(edge.clone());
                edges.len() - 1
            })
        });
        self.exit(ExitKind::Table(table.collect()), vec![index[0]], edges);
    }
}
