//! Turns reading and writing objects' fields into calls of the library's functions.

use crate::classes::{Classes, Member};
use crate::flow::{Action, Block, Condition, Exit, Function, Operand, Sort, Step};
use crate::infer::{Facts, Type};
use crate::program::Program;
use crate::value::Value;
use crate::world::World;

/// A test of the object, with the operand that it is compared with if any, and how such an object has the field.
type Way = (Condition, Option<Operand>, Member);

/// Says whether it changed anything. A step that reaches the variables of several classes is left until it `unites` them.
pub(super) fn reach_members(program: &mut Program, facts: &Facts, unites: bool) -> bool {
    let wanted =
        facts.steps(program).map(|(site, step, found)| (site, ways(step, &found.inputs, &program.world)));
    let mut wanted: Vec<_> = wanted
        .filter(|(_, ways)| {
            !ways.is_empty() && (unites || ways.iter().filter(|way| is_in_actor(way)).count() < 2)
        })
        .collect();
    // Later steps go first, so that earlier ones stay where they are.
    for ((function, block, position), ways) in wanted.iter_mut().rev() {
        unite(ways, &mut program.world);
        replace(&mut program.functions[*function], *block, *position, ways);
    }
    !wanted.is_empty()
}

fn is_in_actor(way: &Way) -> bool {
    matches!(way, (Condition::Is(_), _, Member::Variable(_)))
}

/// Gives classes' variables one layout, so that one way serves them all in place of a way for each.
fn unite(ways: &mut Vec<Way>, world: &mut World) {
    let mut in_actors: Vec<Way> = ways.extract_if(.., |way| is_in_actor(way)).collect();
    let classes_of = |way: &Way| if let Condition::Is(Sort::Of(classes)) = way.0 { classes.0 } else { 0 };
    let all = Classes(in_actors.iter().map(classes_of).fold(0, |all, classes| all | classes));
    in_actors.truncate(1);
    if let Some((first, (_, _, member))) = all.iter().next().zip(in_actors.pop()) {
        all.iter().skip(1).for_each(|other| world.share_layout(first, other));
        ways.push((Condition::Is(Sort::Of(all)), None, member));
    }
}

fn ways(step: &Step, types: &[Type], world: &World) -> Vec<Way> {
    let (Action::Get(_) | Action::Set, Some(Value::Text(name))) =
        (&step.action, step.inputs.get(1).and_then(Operand::constant))
    else {
        return Vec::new();
    };
    let mut ways: Vec<Way> = Vec::new();
    for (class, object) in types[0].by_class() {
        let member = world.member(class, name, step.action == Action::Set);
        match (object.single(), ways.iter_mut().find(|(_, only, known)| only.is_none() && *known == member)) {
            _ if member == Member::Fixed => {}
            (Some(only), _) => ways.push((Condition::Equal, Some(only.into()), member)),
            (None, Some((Condition::Is(Sort::Of(classes)), ..))) => classes.0 |= Classes::only(class).0,
            (None, _) => ways.push((Condition::Is(Sort::Of(Classes::only(class))), None, member)),
        }
    }
    ways
}

fn replace(function: &mut Function, mut block: usize, position: usize, ways: &[Way]) {
    let after = function.split_block(block, position + 1);
    let step = function.blocks[block].steps.pop().expect("the block was split after it");
    let (object, span) = (step.inputs[0].clone(), step.span);
    let call = |closure, more: &[Operand], results| {
        let inputs = [&[Value::Closure(closure).into(), object.clone()], more].concat();
        Step { action: Action::Call { counted: false }, inputs, results, span }
    };
    for (condition, compared, member) in ways {
        let [arm, next] = [(); 2].map(|()| function.new_block());
        let inputs = [object.clone()].into_iter().chain(compared.clone()).collect();
        function.blocks[block].exit = Exit::branch(*condition, inputs, [arm, next], span);
        let steps = match member {
            Member::Constant(value) => vec![Step::copy(step.results[0], value.clone().into(), span)],
            Member::Accessor(accessor) => vec![call(*accessor, &step.inputs[2..], step.results.clone())],
            Member::Variable(variables) => {
                let (table, mut in_table) = (function.new_register(), step.clone());
                in_table.inputs[0] = table.into();
                vec![call(*variables, &[], vec![table]), in_table]
            }
            Member::Fixed => Vec::new(),
        };
        function.blocks[arm] = Block { steps, exit: Exit::jump(after, span) };
        block = next;
    }
    function.blocks[block] = Block { exit: Exit::jump(after, span), steps: vec![step] };
}
