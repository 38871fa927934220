//! Changes to functions of bytes before their instructions are chosen.

mod convention;
mod dead_code;
mod dominators;
mod duplicate;
mod far_memory;
mod homes;
mod inline;
mod locals;
mod loops;
mod narrow;
mod shape;
mod simplify;
mod sink;

pub(crate) use convention::Convention;
pub(crate) use dominators::Loops;
pub(crate) use far_memory::reach_by_calls;
pub(crate) use shape::order_blocks;
use simplify::{Knowledge, Passed, simplify};

use crate::call_graph::CallGraph;
use crate::ir::{Callee, ExitKind, Function, Kind, Writes};
use crate::{CompileError, Unit};

/// Each round can bring new constants to a branch. Later ones seldom find any.
const MOST_ROUNDS: usize = 8;

/// Improves all the functions that are used, with what they can know of one another.
pub(crate) fn optimise_unit(unit: &mut Unit) -> Result<(), CompileError> {
    unit.bodies.iter_mut().flatten().for_each(shape::order_blocks);
    pass_arguments_down(unit, &CallGraph::of(unit)?);
    pass_results_up(unit, &CallGraph::of(unit)?);
    if unit.homes_follow_use {
        homes::follow_use(unit, &CallGraph::of(unit)?);
    }
    Ok(())
}

/// What each routine may change. Until more is known of a function, it may change anything.
pub(crate) fn declared_writes(unit: &Unit) -> Vec<Writes> {
    let declared = unit.declarations.iter().zip(&unit.bodies).map(|(declaration, body)| {
        if body.is_none() && declaration.contract.keeps_memory {
            Writes::default()
        } else {
            Writes::anywhere()
        }
    });
    declared.collect()
}

/// Callers go first, so that a function knows the arguments on which they all agree. That makes plain
/// addresses of references to data and to frames.
fn pass_arguments_down(unit: &mut Unit, graph: &CallGraph) {
    let (writes, results) = (declared_writes(unit), vec![None; unit.bodies.len()]);
    let mut arguments: Vec<Option<Vec<Passed>>> =
        unit.declarations.iter().map(|declaration| declaration.exported.then(Vec::new)).collect();
    for &number in &graph.callers_first {
        let Some(passed) = arguments[number].take() else { continue };
        let Some(mut function) = unit.bodies[number].take() else { continue };
        simplify(
            &mut function,
            &passed,
            &Knowledge { unit, writes: &writes, results: &results, is_last: false },
        );
        for operation in function.operations() {
            if let Kind::Call(Callee::Function(callee), _) = operation.kind {
                Passed::include(&mut arguments[callee], &operation.inputs, &function);
            }
        }
        unit.bodies[number] = Some(function);
    }
}

/// Callees go first, so that a function knows what its calls return and change, and can take their bodies in.
fn pass_results_up(unit: &mut Unit, graph: &CallGraph) {
    let (mut writes, mut results) = (declared_writes(unit), vec![None; unit.bodies.len()]);
    let mut calls = graph.calls();
    for &number in graph.callers_first.iter().rev() {
        let Some(mut function) = unit.bodies[number].take() else { continue };
        if inline::calls_of(&mut function, unit, &mut calls) {
            shape::tidy(&mut function);
        }
        let knowledge = Knowledge { unit, writes: &writes, results: &results, is_last: true };
        improve(&mut function, &knowledge);
        writes[number] = Writes::of(&function, &writes);
        for block in function.blocks.iter().filter(|block| block.exit.kind == ExitKind::Return) {
            Passed::include(&mut results[number], &block.exit.inputs, &function);
        }
        unit.bodies[number] = Some(function);
    }
}

fn improve(function: &mut Function, knowledge: &Knowledge<'_>) {
    for round in 0..MOST_ROUNDS {
        let changed = locals::promote(function)
            | (duplicate::thread_jumps(function) || loops::bound_and_unroll(function, knowledge.unit));
        if !changed && round > 0 {
            break;
        }
        simplify(function, &[], knowledge);
    }
    narrow::loop_counters(function, knowledge);
}

/// The function in each form that is worth trying to select instructions for.
pub(crate) fn schedules(mut function: Function) -> impl Iterator<Item = Function> {
    loops::reduce(&mut function);
    let stepping = loops::with_pointers(&function);
    [function].into_iter().chain(stepping).map(|mut function| {
        schedule(&mut function);
        function
    })
}

/// Puts operations and blocks in a good order for selection. The entry block keeps all its parameters.
fn schedule(function: &mut Function) {
    shape::copy_returns(function);
    shape::lay_out(function);
    sink::steps_onto_edges(function);
    shape::order_blocks(function);
    dead_code::remove(function);
    shape::split_edges(function);
    sink::towards_uses(function);
    shape::skip_empty_blocks(function);
    shape::lay_out(function);
    dead_code::remove(function);
    sink::tests_last(function);
}
