//! Keeps local memory in values, where its address goes nowhere.

use super::shape;
use crate::build::variables;
use crate::ir::{Block, Function, Kind, Location, Operation, Symbol};

/// More bytes than this would only wait in slots.
const LARGEST: usize = 16;

/// Returns whether there was any.
pub(super) fn promote(function: &mut Function) -> bool {
    let is_private = |symbol: Symbol| {
        let reached = || {
            function
                .operations()
                .filter(|operation| operation.location().is_some_and(|at| at.symbol == Some(symbol)))
        };
        function.blocks.iter().flat_map(Block::reads).all(|byte| byte.symbol() != Some(symbol))
            && reached().all(|operation| {
                let is_plain = operation.base().is_none()
                    && !matches!(operation.kind, Kind::Load { volatile: true, .. });
                is_plain && operation.location().is_some_and(|at| usize::from(at.offset) < LARGEST)
            })
    };
    let (promoted, kept) =
        function.locals.iter().partition(|local| local.size <= LARGEST && is_private(local.symbol));
    function.locals = kept;
    let promoted: Vec<crate::ir::Local> = promoted;
    let variable = |at: Location| {
        Some(
            promoted.iter().position(|local| Some(local.symbol) == at.symbol)? * 2 * LARGEST
                + usize::from(at.offset),
        )
    };
    if promoted.is_empty() {
        return false;
    }
    for block in &mut function.blocks {
        for operation in std::mem::take(&mut block.operations) {
            let Some(first) = operation.location().and_then(variable) else {
                block.operations.push(operation);
                continue;
            };
            let sets = operation
                .inputs
                .iter()
                .zip(first..)
                .map(|(&byte, index)| Operation::new(Kind::Set(index), vec![byte], Vec::new()));
            let gets = operation
                .results
                .iter()
                .zip(first..)
                .map(|(&value, index)| Operation::new(Kind::Get(index), Vec::new(), vec![value]));
            block.operations.extend(sets.chain(gets));
        }
    }
    variables::resolve(function, |_, _| u8::MAX);
    shape::tidy(function);
    true
}
