//! Finds the arithmetic that may overflow without harm, because a mask takes only its low bits.

use beamsmith_game_api::probe::Operator;

use crate::flow::{Action, Function, Operand, Step};
use crate::value::Value;

fn integer(operand: &Operand) -> Option<i64> {
    if let Operand::Constant(Value::Integer(number)) = operand { Some(*number) } else { None }
}

/// The inputs of which a step needs only the low 15 bits.
fn masked_inputs(step: &Step) -> &[Operand] {
    use Operator::*;
    let is_mask = |input: &Operand| integer(input).is_some_and(|mask| (0..=0x7FFF).contains(&mask));
    let is_modulus =
        |input: &Operand| integer(input).is_some_and(|modulus| (0..=15).any(|bits| modulus == 1 << bits));
    match step.action {
        Action::Arithmetic { operator: Add | Subtract | Multiply | And | Or | Xor, wraps: true } => {
            &step.inputs
        }
        Action::Arithmetic { operator: ShiftLeft, wraps: true } if is_mask(&step.inputs[1]) => {
            &step.inputs[..1]
        }
        Action::Arithmetic { operator: And, .. } if step.inputs.iter().any(is_mask) => &step.inputs,
        Action::Arithmetic { operator: Modulo, .. } if is_modulus(&step.inputs[1]) => &step.inputs[..1],
        _ => &[],
    }
}

/// Only a value that is used once is marked, so that no variable is seen to hold a wrong number.
pub(super) fn mark(function: &mut Function) {
    let (writes, reads) = (function.write_counts(), function.read_counts());
    let mut is_masked = vec![false; function.registers];
    for step in function.blocks.iter_mut().rev().flat_map(|block| block.steps.iter_mut().rev()) {
        if let Action::Arithmetic { wraps, .. } = &mut step.action {
            *wraps = is_masked[step.results[0].0];
        }
        for input in crate::flow::registers(masked_inputs(step)) {
            is_masked[input.0] = writes[input.0] == 1 && reads[input.0] == 1;
        }
    }
}
