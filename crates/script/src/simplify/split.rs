//! Turns a step whose function, key or name can be one of several into a choice between steps with constants.

use crate::builtin::Builtin;
use crate::flow::{Action, Block, Condition, Exit, Function, Step};
use crate::infer::{Facts, Type};
use crate::program::Program;
use crate::value::Value;

/// Says whether it split any.
pub(super) fn split(program: &mut Program, facts: &Facts) -> bool {
    let wanted =
        facts.steps(program).filter_map(|(site, step, found)| Some((site, choice(step, &found.inputs)?)));
    let wanted: Vec<_> = wanted.collect();
    // Later steps go first, so that earlier ones stay where they are.
    for ((function, block, position), (input, values)) in wanted.iter().rev() {
        split_step(&mut program.functions[*function], *block, *position, *input, values);
    }
    !wanted.is_empty()
}

/// The input that must be a constant and is not, with the values that need a step each.
fn choice(step: &Step, types: &[Type]) -> Option<(usize, Vec<Value>)> {
    let is_function = |value: &Value| matches!(value, Value::Closure(_) | Value::Builtin(_));
    let is_text = |value: &Value| value.as_text().is_some();
    let of = |input: usize, wanted: &dyn Fn(&Value) -> bool| {
        let values = types.get(input).filter(|ty| ty.single().is_none())?.filtered(wanted).values;
        (!values.is_empty()).then_some((input, values))
    };
    match (&step.action, step.callee()) {
        (_, Some(Value::Builtin(Builtin::Pure(_)))) => of(1, &|_| true),
        (Action::Call { .. }, _) => of(0, &is_function),
        (Action::Get(_), _) => {
            of(1, &is_text).or_else(|| of(0, &is_text).filter(|_| types[0].tables.is_some()))
        }
        (Action::Set, _) => of(1, &is_text),
        (Action::Length, _) => of(0, &is_text),
        _ => None,
    }
}

fn split_step(function: &mut Function, mut block: usize, position: usize, input: usize, values: &[Value]) {
    let after = function.split_block(block, position + 1);
    let step = function.blocks[block].steps.pop().expect("the block was split after it");
    let going_on = |step: Step| Block { exit: Exit::jump(after, step.span), steps: vec![step] };
    for value in values {
        let [arm, next] = [(); 2].map(|()| function.new_block());
        let compared = vec![step.inputs[input].clone(), value.clone().into()];
        function.blocks[block].exit = Exit::branch(Condition::Equal, compared, [arm, next], step.span);
        let mut with_constant = step.clone();
        with_constant.inputs[input] = value.clone().into();
        function.blocks[arm] = going_on(with_constant);
        block = next;
    }
    function.blocks[block] = going_on(step);
}
