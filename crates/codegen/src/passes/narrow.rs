//! Guesses that a loop's counters stay as small as they start, and keeps the guesses that prove themselves.

use super::simplify::{Knowledge, simplify};
use crate::ir::{Function, Kind, Value, halves};

const MOST_TRIES: usize = 2;

pub(super) fn loop_counters(function: &mut Function, knowledge: &Knowledge<'_>) {
    let mut guesses = if function.has_loops() { guesses(function) } else { Vec::new() };
    for _ in 0..MOST_TRIES {
        if guesses.is_empty() {
            return;
        }
        let mut trial = function.clone();
        guesses.iter().for_each(|&(value, most)| trial.bounds[value.0] = most);
        let exceeded = simplify(&mut trial, &[], knowledge);
        let before = guesses.len();
        guesses.retain(|(value, _)| !exceeded.contains(value));
        if guesses.len() == before {
            *function = trial;
            return;
        }
    }
}

/// The parameters that are a falling counter or the high byte of any, each with the most that it starts as.
fn guesses(function: &Function) -> Vec<(Value, u8)> {
    let mut is_likely = vec![false; function.value_count()];
    for operation in function.operations().filter(|operation| operation.kind == Kind::Add) {
        let Some(top) = halves(&operation.inputs).1.last().and_then(|top| top.constant()) else { continue };
        operation.results.iter().skip(usize::from(top < 0x80)).for_each(|result| is_likely[result.0] = true);
    }
    let mut guesses = Vec::new();
    for (head, ways) in function.predecessors().into_iter().enumerate() {
        for (index, &parameter) in function.blocks[head].parameters.iter().enumerate() {
            let given = |closes: bool| {
                let ways = ways.iter().filter(move |way| (way.0 >= head) == closes);
                ways.map(|&(from, position)| function.blocks[from].exit.edges[position].arguments[index])
            };
            let most = given(false).map(|byte| function.bound(byte)).fold(0, u8::max);
            if most < function.bounds[parameter.0]
                && given(true).any(|byte| byte.value().is_some_and(|value| is_likely[value.0]))
            {
                guesses.push((parameter, most));
            }
        }
    }
    guesses
}
