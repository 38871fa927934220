//! Blocks, phis and the instructions that end a block.

use super::{Lowering, counters};
use crate::build::{Test, all_ones};
use crate::error::Fallible;
use crate::ir::{Byte, Edge, ExitKind, Number, number, reverse_postorder};
use crate::llvm::{Block, Operation, Predicate, Type, Typed};

/// A jump table takes about 16 bytes of code and 90 T, which this many comparisons match.
const FEWEST_RUNS_FOR_A_TABLE: usize = 7;

pub(super) struct BlockState {
    /// Its place in the source and in the result.
    position: usize,
    number: usize,
    /// The arguments of the edges made so far, by the block that they come from.
    arrivals: Vec<(String, Number)>,
}

/// Consecutive cases of a switch that go one way.
struct Run {
    first: u128,
    last: u128,
    edge: Edge,
}

fn phis(block: &Block) -> impl Iterator<Item = (&str, &Type, &[(Typed, String)])> {
    block.instructions.iter().map_while(|instruction| match &instruction.operation {
        Operation::Phi(ty, sources) => Some((instruction.name.as_str(), ty, &sources[..])),
        _ => None,
    })
}

impl<'a> Lowering<'a> {
    pub(super) fn lower_blocks(&mut self) -> Fallible<()> {
        let blocks = &self.function.blocks;
        for (position, block) in blocks.iter().enumerate() {
            let number = self.builder.new_block();
            self.blocks.insert(&block.name, BlockState { position, number, arrivals: Vec::new() });
        }
        self.builder.jump(Edge::to(1));
        let order = reverse_postorder(blocks.len(), |position| {
            blocks[position]
                .successors()
                .iter()
                .filter_map(|name| Some(self.blocks.get(name)?.position))
                .collect()
        });
        for block in order.into_iter().map(|position| &blocks[position]) {
            self.builder.enter(self.blocks[block.name.as_str()].number);
            self.lower_phis(block);
            let rest = &block.instructions[phis(block).count()..];
            let (last, body) = rest.split_last().ok_or("a block is empty")?;
            body.iter().try_for_each(|instruction| self.lower_instruction(instruction))?;
            self.lower_exit(&block.name, &last.operation)?;
        }
        Ok(())
    }

    fn lower_phis(&mut self, block: &'a Block) {
        let arrivals = self.blocks[block.name.as_str()].arrivals.clone();
        let mut start = 0;
        for (name, ty, sources) in phis(block) {
            let all_known = sources.iter().all(|(_, source)| arrivals.iter().any(|(from, _)| from == source));
            let bytes = if all_known {
                let choices: Vec<&[Byte]> =
                    arrivals.iter().map(|(_, bytes)| &bytes[start..][..ty.width()]).collect();
                self.builder.merge(&choices)
            } else {
                let bytes = self.builder.parameters(ty.width());
                let most = counters::bound(self.function, block, name, sources).unwrap_or(u128::MAX);
                if matches!(ty, Type::Integer(_)) { self.builder.at_most(bytes, most) } else { bytes }
            };
            let bytes = self.within_type(bytes, ty);
            self.locals.insert(name, bytes);
            start += ty.width();
        }
    }

    fn target(&self, name: &str) -> Fallible<&'a Block> {
        let state = self.blocks.get(name).ok_or_else(|| format!("there is no block %{name}"))?;
        Ok(&self.function.blocks[state.position])
    }

    fn edge(&mut self, from: &str, to: &str) -> Fallible<Edge> {
        let target = self.target(to)?;
        let mut arguments = Vec::new();
        for (name, _, sources) in phis(target) {
            let source = sources.iter().find(|(_, source)| source == from);
            arguments
                .extend(self.bytes(&source.ok_or_else(|| format!("%{name} has no value from %{from}"))?.0)?);
        }
        let state = self.blocks.get_mut(target.name.as_str()).expect("the target was just found");
        state.arrivals.push((from.to_owned(), arguments.clone()));
        Ok(Edge { target: state.number, arguments })
    }

    fn lower_exit(&mut self, from: &str, operation: &Operation) -> Fallible<()> {
        match operation {
            Operation::Jump(to) => {
                let edge = self.edge(from, to)?;
                self.builder.jump(edge);
            }
            Operation::Branch(condition, yes, no) => {
                let (test, yes, no) = (self.test(condition)?, self.edge(from, yes)?, self.edge(from, no)?);
                self.builder.branch(&test, yes, no);
            }
            Operation::Switch { value, default, cases } => self.switch(from, value, default, cases)?,
            Operation::Return(value) => {
                let bytes = value.as_ref().map(|value| self.bytes(value)).transpose()?.unwrap_or_default();
                if bytes.len() != self.function.result.width() {
                    return Err("it returns a value of another type".to_owned());
                }
                self.builder.exit(ExitKind::Return, bytes, Vec::new());
            }
            Operation::Unreachable => self.builder.exit(ExitKind::Panic, Vec::new(), Vec::new()),
            _ => return Err("a block does not end in a branch".to_owned()),
        }
        Ok(())
    }

    fn switch(&mut self, from: &str, value: &Typed, default: &str, cases: &[(i128, String)]) -> Fallible<()> {
        let (bytes, mask) = (self.integer(value)?, all_ones(super::bits_of(&value.ty)?));
        let mut cases: Vec<(u128, &str)> =
            cases.iter().map(|(case, to)| (*case as u128 & mask, to.as_str())).collect();
        cases.sort_unstable();
        let mut runs: Vec<Run> = Vec::new();
        for (case, to) in cases {
            let edge = self.edge(from, to)?;
            match runs.last_mut() {
                Some(run) if case == run.last.wrapping_add(1) && run.edge.target == edge.target => {
                    run.last = case
                }
                _ => runs.push(Run { first: case, last: case, edge }),
            }
        }
        let is_impossible = |block: &Block| matches!(&block.instructions[..], [only] if only.operation == Operation::Unreachable);
        let exhaustive = is_impossible(self.target(default)?);
        let otherwise = self.edge(from, default)?;
        let span = runs.last().map_or(0, |run| run.last - runs[0].first);
        if runs.len() >= FEWEST_RUNS_FOR_A_TABLE && span < (4 * runs.len() as u128).min(255) {
            self.jump_table(&bytes, &runs, otherwise);
        } else {
            let last = if exhaustive { runs.pop().map(|run| run.edge) } else { None };
            self.comparisons(&bytes, runs, last.unwrap_or(otherwise));
        }
        Ok(())
    }

    /// Branches away if the comparison holds, and otherwise goes on in a new block.
    fn leave_if(&mut self, predicate: Predicate, bytes: &[Byte], limit: u128, edge: Edge) {
        let next = self.builder.new_block();
        self.builder.branch(
            &Test::Compare(predicate, bytes.to_vec(), number(limit, bytes.len())),
            edge,
            Edge::to(next),
        );
        self.builder.enter(next);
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
        self.builder.jump(otherwise);
    }

    fn jump_table(&mut self, bytes: &[Byte], runs: &[Run], otherwise: Edge) {
        let (first, last) = (runs[0].first, runs[runs.len() - 1].last);
        let index = self.builder.subtract(bytes, &number(first, bytes.len()));
        self.leave_if(Predicate::Greater { signed: false }, &index, last - first, otherwise.clone());
        let mut edges: Vec<Edge> = Vec::new();
        let table = (first..=last).map(|case| {
            let edge = runs
                .iter()
                .find(|run| (run.first..=run.last).contains(&case))
                .map_or(&otherwise, |run| &run.edge);
            edges.iter().position(|known| known.target == edge.target).unwrap_or_else(|| {
                edges.push(edge.clone());
                edges.len() - 1
            })
        });
        self.builder.exit(ExitKind::Table(table.collect()), vec![index[0]], edges);
    }
}
