//! Hands the pieces of a joined text to whatever shows it, so that the text itself is never made.

use std::collections::HashMap;

use beamsmith_game_api::Phrasebook;

use crate::builtin::Primitive;
use crate::error::Span;
use crate::flow::{Action, Function, Operand, Register, Step};
use crate::value::Value;
use crate::wording::Wording;

/// The joins so far, by the register that each sets.
struct Joins<'a> {
    pieces: HashMap<Register, (Span, Vec<Operand>)>,
    wording: &'a Wording,
}

impl Joins<'_> {
    fn has(&self, input: &Operand) -> bool {
        input.register().is_some_and(|register| self.pieces.contains_key(&register))
    }

    /// All the pieces of a value, in the language of `book` if there is one.
    fn pieces(&self, input: &Operand, book: Option<&Phrasebook>) -> Vec<Operand> {
        let Some((span, pieces)) = input.register().and_then(|register| self.pieces.get(&register)) else {
            return vec![input.clone()];
        };
        let pieces =
            book.map_or_else(|| pieces.clone(), |book| self.wording.message(*span, pieces).translated(book));
        pieces.iter().flat_map(|piece| self.pieces(piece, book)).collect()
    }
}

/// Says whether it changed anything.
pub(super) fn lay_out(function: &mut Function, wording: &Wording, book: Option<&Phrasebook>) -> bool {
    if !function.steps().any(Step::joins) {
        return false;
    }
    let (writes, mut laid_out) = (function.write_counts(), function.clone());
    let (mut joins, mut changed) = (Joins { pieces: HashMap::new(), wording }, false);
    for (number, block) in function.blocks.iter().enumerate() {
        let mut steps = Vec::new();
        for mut step in block.steps.iter().cloned() {
            match step.called_primitive().filter(|_| step.inputs.iter().any(|input| joins.has(input))) {
                Some(Primitive::Print | Primitive::Fail) => {
                    let after_glue = |piece| [Value::from(Primitive::Glue).into(), piece];
                    let glued = |input| joins.pieces(input, None).into_iter().flat_map(after_glue).skip(1);
                    step.inputs = step.inputs.iter().flat_map(glued).collect();
                    changed = true;
                }
                Some(Primitive::LastPiece)
                    if let [_, write, text] = &step.inputs[..]
                        && let [first @ .., last] = &joins.pieces(text, book)[..] =>
                {
                    let call = |piece: &Operand| Step {
                        action: Action::Call { counted: false },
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
                    let steady = |piece: &Operand| match piece.register().filter(|piece| writes[piece.0] > 1)
                    {
                        Some(_) => steps
                            .push_mut(Step::copy(laid_out.new_register(), piece.clone(), step.span))
                            .results[0]
                            .into(),
                        None => piece.clone(),
                    };
                    let pieces = step.inputs.iter().skip((step.action != Action::Join).into());
                    joins.pieces.insert(step.results[0], (step.span, pieces.map(steady).collect()));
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
