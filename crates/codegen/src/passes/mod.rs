//! Changes to a function of bytes before its instructions are chosen.

mod convention;
mod dead_code;
mod dominators;
mod shape;
mod sink;

pub(crate) use convention::Convention;
pub(crate) use shape::order_blocks;

use crate::ir::Function;
use crate::{CompileError, Unit};

pub(crate) fn optimise_unit(unit: &mut Unit) -> Result<(), CompileError> {
    unit.bodies.iter_mut().flatten().for_each(shape::order_blocks);
    crate::call_graph::CallGraph::of(unit).map(drop)
}

/// Drops what is not needed, and puts the rest in a good order. The entry block keeps all its parameters.
pub(crate) fn schedule(function: &mut Function) {
    shape::order_blocks(function);
    dead_code::remove(function);
    shape::copy_returns(function);
    shape::order_blocks(function);
    sink::steps_onto_edges(function);
    shape::order_blocks(function);
    dead_code::remove(function);
    sink::towards_uses(function);
    shape::skip_empty_blocks(function);
    shape::order_blocks(function);
    dead_code::remove(function);
}
