//! Removes every byte that no effect depends on.

use crate::ir::{Byte, Function, Kind, Operation, Value, halves, values};

pub(super) fn remove(function: &mut Function) {
    let live = live_values(function);
    let is_live = |value: &Value| live[value.0];
    function.retain_parameters(|value| is_live(&value));
    for block in &mut function.blocks {
        block.operations.retain(|operation| operation.has_effect() || operation.results.iter().any(is_live));
        for operation in &mut block.operations {
            narrow(operation, &live);
        }
    }
}

pub(super) fn live_values(function: &Function) -> Vec<bool> {
    let mut sources: Vec<Vec<Byte>> = vec![Vec::new(); function.value_count()];
    let mut waiting = Vec::new();
    for block in &function.blocks {
        for operation in &block.operations {
            if operation.has_effect() {
                waiting.extend(values(&operation.inputs));
            }
            for (index, result) in operation.results.iter().enumerate() {
                sources[result.0] = inputs_up_to(operation, index + 1);
            }
        }
        waiting.extend(values(&block.exit.inputs));
        for edge in &block.exit.edges {
            for (parameter, argument) in function.blocks[edge.target].parameters.iter().zip(&edge.arguments) {
                sources[parameter.0].push(*argument);
            }
        }
    }
    let mut live = vec![false; function.value_count()];
    while let Some(Value(index)) = waiting.pop() {
        if !std::mem::replace(&mut live[index], true) {
            waiting.extend(values(&sources[index]));
        }
    }
    live
}

/// The inputs that the first `width` results depend on.
fn inputs_up_to(operation: &Operation, width: usize) -> Vec<Byte> {
    match operation.kind {
        Kind::Add | Kind::Subtract => {
            let (a, b) = halves(&operation.inputs);
            [&a[..width], &b[..width]].concat()
        }
        _ => operation.inputs.clone(),
    }
}

fn narrow(operation: &mut Operation, live: &[bool]) {
    if !matches!(operation.kind, Kind::Add | Kind::Subtract | Kind::Load { volatile: false, .. }) {
        return;
    }
    while operation.results.pop_if(|top| !live[top.0]).is_some() {}
    operation.inputs = inputs_up_to(operation, operation.results.len());
    if let Kind::Load { at, .. } = &mut operation.kind
        && !live[operation.results[0].0]
    {
        operation.results.remove(0);
        *at = at.plus(1);
    }
}
