//! Puts constants in place of what inference found to have one value, and cuts off what cannot be reached.
//!
//! No step moves, so the facts stay true of each place.

use crate::builtin::Builtin;
use crate::flow::{Action, Block, Condition, Exit, ExitKind, Operand, Step};
use crate::infer::{BlockFacts, Facts, StepFacts, Type};
use crate::program::Program;
use crate::value::Value;
use crate::wording::Wording;

pub(super) fn fold(program: &mut Program, facts: &Facts) {
    for (&number, function) in &facts.functions {
        for (block, found) in program.functions[number].blocks.iter_mut().zip(&function.blocks) {
            match found {
                Some(found) => fold_block(block, found, facts, &mut program.world.wording),
                None => *block = Block::default(),
            }
        }
    }
}

fn put_constants(inputs: &mut [Operand], types: &[Type]) {
    for (input, constant) in inputs.iter_mut().zip(types.iter().map(Type::single)) {
        constant.into_iter().for_each(|constant| *input = constant.into());
    }
}

/// Whether a step with constant inputs does nothing but give its result.
fn is_pure(step: &Step, found: &StepFacts, facts: &Facts) -> bool {
    let shape = found.inputs.first().and_then(|table| facts.shape(table));
    match step.action {
        Action::Arithmetic { .. } | Action::Join | Action::Extent => true,
        Action::Length => shape.is_none_or(|shape| !shape.element.holds.ty.has(&Value::Nil)),
        Action::Get(_) => shape.is_none_or(|shape| !shape.is_list) || found.inputs[1].range.is_none(),
        _ => step.joins() || matches!(step.callee(), Some(Value::Builtin(Builtin::Pure(_)))),
    }
}

fn fold_block(block: &mut Block, found: &BlockFacts, facts: &Facts, wording: &mut Wording) {
    block.steps.truncate(found.steps.len());
    for (step, found) in block.steps.iter_mut().zip(&found.steps) {
        put_constants(&mut step.inputs, &found.inputs);
        if let Some([result]) = found.results.as_deref()
            && let Some(result) = result.single()
            && step.inputs.iter().all(|input| input.constant().is_some())
            && is_pure(step, found, facts)
        {
            if step.action == Action::Join {
                wording.remember(&result, step.span, step.inputs.clone());
            }
            *step = Step { action: Action::Pass, inputs: vec![result.into()], ..step.clone() };
        }
    }
    let Some(inputs) = &found.exit else { return block.exit = Exit::default() };
    let has_counter = usize::from(block.exit.counter().is_some());
    put_constants(&mut block.exit.inputs[has_counter..], &inputs[has_counter..]);
    let cannot_fail = match block.exit.kind {
        ExitKind::Branch(Condition::True | Condition::Equal | Condition::Is(_)) => true,
        _ => {
            inputs.iter().all(|ty| ty.only_range().is_some())
                && inputs.get(2).is_none_or(|step| step.single().is_some())
        }
    };
    if let [yes, no] = found.edges[..]
        && yes != no
        && cannot_fail
    {
        block.exit = Exit::jump(block.exit.targets[usize::from(no)], block.exit.span);
    }
}
