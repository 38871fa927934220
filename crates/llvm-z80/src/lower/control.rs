//! Blocks, phis and the instructions that end a block.

use beamsmith_codegen::{Byte, Edge, Number, all_ones, reverse_postorder};

use super::Lowering;
use crate::error::Fallible;
use crate::llvm::{Block, Instruction, Operation, Type, Typed};

pub(super) struct BlockState {
    /// Its place in the source and in the result.
    position: usize,
    number: usize,
    /// The arguments of the edges made so far, by the block that they come from.
    arrivals: Vec<(String, Number)>,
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
            self.at_line(self.line_of_panic(last).unwrap_or(last.origin.line));
            self.lower_exit(&block.name, &last.operation)?;
        }
        Ok(())
    }

    /// A way to a panic is a single jump, so its line is all that tells which panic it was.
    fn line_of_panic(&self, exit: &Instruction) -> Option<u32> {
        let firsts = exit
            .operation
            .successors()
            .into_iter()
            .filter_map(|name| self.target(name).ok()?.instructions.first());
        firsts
            .filter(|first| first.callee() == Some("llvm.trap"))
            .map(|trap| trap.origin.line)
            .find(|&line| line > 0)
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
                self.builder.parameters(ty.width())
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
                if bytes.len() != self.function.shape.result.width() {
                    return Err("it returns a value of another type".to_owned());
                }
                self.builder.ret(&bytes);
            }
            Operation::Unreachable => self.builder.panic(),
            _ => return Err("a block does not end in a branch".to_owned()),
        }
        Ok(())
    }

    fn switch(&mut self, from: &str, value: &Typed, default: &str, cases: &[(i128, String)]) -> Fallible<()> {
        let (bytes, mask) = (self.integer(value)?, all_ones(super::bits_of(&value.ty)?));
        let cases = cases.iter().map(|(case, to)| Ok((*case as u128 & mask, self.edge(from, to)?)));
        let cases = cases.collect::<Fallible<_>>()?;
        let is_impossible = |block: &Block| matches!(&block.instructions[..], [only] if only.operation == Operation::Unreachable);
        let (exhaustive, otherwise) = (is_impossible(self.target(default)?), self.edge(from, default)?);
        self.builder.switch(&bytes, cases, (!exhaustive).then_some(otherwise));
        Ok(())
    }
}
