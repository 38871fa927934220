//! Hands the pieces of a joined text to whatever shows it, so that the text itself is never made.

use std::collections::HashMap;

use crate::builtin::Primitive;
use crate::flow::{Action, Function, Operand, Register, Step};
use crate::value::Value;

/// Says whether it changed anything.
pub(super) fn lay_out(function: &mut Function) -> bool {
    let (writes, mut laid_out) = (function.write_counts(), function.clone());
    let mut joined: HashMap<Register, Vec<Operand>> = HashMap::new();
    let mut changed = false;
    for (number, block) in function.blocks.iter().enumerate() {
        let mut steps = Vec::new();
        for mut step in block.steps.iter().cloned() {
            let pieces_of = |input: &Operand| joined.get(&input.register()?).cloned();
            let pieces = |input: &Operand| pieces_of(input).unwrap_or_else(|| vec![input.clone()]);
            let has_joined = step.inputs.iter().any(|input| pieces_of(input).is_some());
            let all_pieces: Vec<Operand> = step.inputs.iter().flat_map(pieces).collect();
            match step.called_primitive().filter(|_| has_joined) {
                Some(Primitive::Print | Primitive::Fail) => {
                    let after_glue = |piece| [Value::from(Primitive::Glue).into(), piece];
                    step.inputs = step
                        .inputs
                        .iter()
                        .flat_map(|input| pieces(input).into_iter().flat_map(after_glue).skip(1))
                        .collect();
                    changed = true;
                }
                Some(Primitive::LastPiece) if let [_, write, first @ .., last] = &all_pieces[..] => {
                    let action = Action::Call { counted: false };
                    let call = |piece: &Operand| Step {
                        action: action.clone(),
                        inputs: vec![write.clone(), piece.clone()],
                        results: Vec::new(),
                        span: step.span,
                    };
                    steps.extend(first.iter().map(call));
                    step.inputs[2] = last.clone();
                    changed = true;
                }
                _ if step.joins() && step.results.first().is_some_and(|result| writes[result.0] == 1) => {
                    // A piece that is set elsewhere too may have changed by the time that the text is shown.
                    let steady = |piece: Operand| match piece
                        .register()
                        .filter(|piece| writes.get(piece.0) > Some(&1))
                    {
                        Some(_) => {
                            steps.push_mut(Step::copy(laid_out.new_register(), piece, step.span)).results[0]
                                .into()
                        }
                        None => piece,
                    };
                    joined.insert(
                        step.results[0],
                        all_pieces
                            .into_iter()
                            .skip((step.action != Action::Join).into())
                            .map(steady)
                            .collect(),
                    );
                }
                _ => {}
            }
            steps.push(step);
        }
        laid_out.blocks[number].steps = steps;
    }
    if changed {
        *function = laid_out;
    }
    changed
}
