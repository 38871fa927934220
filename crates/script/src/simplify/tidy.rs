//! What can be simplified in a function without knowing any types.

use crate::flow::{Action, Condition, Exit, ExitKind, Function, Operand, Step};
use crate::infer::Range;
use crate::value::Value;

/// Leaves each block before those that it leads to, other than round a loop.
pub(super) fn tidy(function: &mut Function) {
    order_blocks(function);
    propagate_copies(function);
    decide_branches(function);
    order_blocks(function);
    join_blocks(function);
    order_blocks(function);
    drop_unread(function);
}

fn order_blocks(function: &mut Function) {
    let successors = |block: usize| function.blocks[block].exit.targets.iter().rev().copied().collect();
    let order = beamsmith_codegen::reverse_postorder(function.blocks.len(), successors);
    let mut numbers = vec![0; function.blocks.len()];
    order.iter().enumerate().for_each(|(number, &old)| numbers[old] = number);
    function.blocks = order.iter().map(|&old| std::mem::take(&mut function.blocks[old])).collect();
    for target in function.blocks.iter_mut().flat_map(|block| &mut block.exit.targets) {
        *target = numbers[*target];
    }
}

/// What a step always gives, if that is plain from its inputs.
fn outcome(step: &Step) -> Option<Operand> {
    match (&step.action, &step.inputs[..]) {
        (Action::Copy, [Operand::Constant(value)]) => Some(value.clone().settled().into()),
        (Action::Copy | Action::Pass, [source]) => Some(source.clone()),
        (Action::Arithmetic { operator, .. }, [Operand::Constant(a), Operand::Constant(b)]) => {
            let fits =
                |result: &Value| !matches!(*result, Value::Integer(number) if !Range::WORD.contains(number));
            a.apply(*operator, b).ok().filter(fits).map(Operand::from)
        }
        _ => None,
    }
}

/// A register that is set once, from a constant or from another that is set once, can give way to that.
fn propagate_copies(function: &mut Function) {
    let writes = function.write_counts();
    let mut can_be_absent = vec![false; function.registers];
    for step in
        function.steps().filter(|step| matches!(step.action, Action::Pass | Action::Call { counted: true }))
    {
        step.results.iter().for_each(|result| can_be_absent[result.0] = true);
    }
    let mut stand_ins: Vec<Option<Operand>> = vec![None; function.registers];
    let replace = |inputs: &mut Vec<Operand>, stand_ins: &[Option<Operand>]| {
        for input in inputs.iter_mut() {
            if let Some(stand_in) = input.register().and_then(|register| stand_ins[register.0].clone()) {
                *input = stand_in;
            }
        }
    };
    let drop_absent = |inputs: &mut Vec<Operand>| inputs.retain(|input| *input != Value::Absent.into());
    for block in &mut function.blocks {
        for step in &mut block.steps {
            replace(&mut step.inputs, &stand_ins);
            if matches!(step.action, Action::Call { .. } | Action::NewTable(_)) {
                drop_absent(&mut step.inputs);
            }
            let is_steady = |source: &Operand| {
                source.register().is_none_or(|from| {
                    writes[from.0] == 1 && (!can_be_absent[from.0] || step.action == Action::Pass)
                })
            };
            if let Some(source) = outcome(step).filter(is_steady).filter(|_| writes[step.results[0].0] == 1) {
                stand_ins[step.results[0].0] = Some(source.clone());
                *step = Step { action: Action::Pass, inputs: vec![source], ..step.clone() };
            }
        }
        replace(&mut block.exit.inputs, &stand_ins);
        if block.exit.kind == ExitKind::Return {
            drop_absent(&mut block.exit.inputs);
        }
    }
}

/// Sends each edge past blocks that do nothing but go on, or test what was just set to a constant.
fn decide_branches(function: &mut Function) {
    for number in 0..function.blocks.len() {
        let block = &function.blocks[number];
        let known = |input: &Operand| match block
            .steps
            .iter()
            .rfind(|step| step.results.iter().any(|&r| *input == r.into()))
        {
            Some(step) => outcome(step)?.constant().cloned(),
            None => input.constant().cloned(),
        };
        let only_target = |exit: &Exit| match (exit.kind, &exit.inputs[..]) {
            (ExitKind::Jump, _) => Some(exit.targets[0]),
            (ExitKind::Branch(Condition::True), [input]) => {
                Some(exit.targets[usize::from(!known(input)?.is_true())])
            }
            (ExitKind::Branch(Condition::Equal), [a, b]) => {
                Some(exit.targets[usize::from(!known(a)?.equals(&known(b)?))])
            }
            _ => None,
        };
        let onwards = |&target: &usize| {
            let next = &function.blocks[target];
            next.steps.is_empty().then(|| only_target(&next.exit)).flatten()
        };
        // An empty loop goes on for ever.
        let last = |target| std::iter::successors(Some(target), onwards).take(64).last().unwrap_or(target);
        function.blocks[number].exit = match only_target(&block.exit) {
            Some(target) => Exit::jump(last(target), block.exit.span),
            None if block.exit.counter().is_some() => continue,
            None => {
                Exit { targets: block.exit.targets.iter().copied().map(last).collect(), ..block.exit.clone() }
            }
        };
    }
}

fn join_blocks(function: &mut Function) {
    let predecessors = function.predecessors();
    for number in 0..function.blocks.len() {
        while let (ExitKind::Jump, &[next]) =
            (function.blocks[number].exit.kind, &function.blocks[number].exit.targets[..])
            && predecessors[next].len() == 1
        {
            let next = std::mem::take(&mut function.blocks[next]);
            function.blocks[number].steps.extend(next.steps);
            function.blocks[number].exit = next.exit;
        }
    }
}

fn drop_unread(function: &mut Function) {
    let mut reads = function.read_counts();
    for block in function.blocks.iter_mut().rev() {
        let mut kept = Vec::new();
        for mut step in std::mem::take(&mut block.steps).into_iter().rev() {
            let is_read = step.results.iter().any(|result| reads[result.0] > 0);
            if matches!(step.action, Action::Copy | Action::Pass | Action::Load(_)) && !is_read {
                crate::flow::registers(&step.inputs).for_each(|input| reads[input.0] -= 1);
                continue;
            }
            if matches!(step.action, Action::Call { .. }) {
                step.results.truncate(
                    step.results.iter().rposition(|result| reads[result.0] > 0).map_or(0, |last| last + 1),
                );
            }
            kept.push(step);
        }
        block.steps.extend(kept.into_iter().rev());
    }
}
