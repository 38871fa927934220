//! Refuses what is left in the simplified program that is certainly wrong, or that the machine cannot afford.

mod closures;
mod recursion;

use beamsmith_game_api::probe::Operator;
pub(crate) use recursion::callees_first;

use crate::builtin::{Builtin, Primitive, Pure};
use crate::error::{Refusable, Refusal, Span};
use crate::flow::{Action, Condition, Exit, ExitKind, MOST_RESULTS, Step};
use crate::infer::{Facts, Range, Site, StepFacts, Type};
use crate::program::Program;
use crate::top_level::{MOST_ELEMENTS, gap, too_many_results, wrong_key, wrong_room};
use crate::value::Value;
use crate::world::World;

const NO_FRACTIONS: &str = "the machine has only whole numbers: use `//`, or count in sixteenths";

struct Checker<'a> {
    program: &'a Program,
    facts: &'a Facts,
}

pub(crate) fn check(program: &Program, facts: &Facts) -> Refusable<()> {
    let checker = Checker { program, facts };
    callees_first(program, facts)?;
    for (site, step, found) in facts.steps(program) {
        checker.source_of_unaffordable(site, step, found)?;
    }
    for (site, step, found) in facts.steps(program) {
        within_a_word(
            &found.inputs,
            matches!(
                step.action,
                Action::Arithmetic { operator: Operator::FloorDivide | Operator::ShiftRight, .. }
            ),
            step.span,
        )?;
        checker.step(step, found)?;
        checker.borrowing(site, step, found)?;
    }
    for (&function, found) in &facts.functions {
        for (block, found) in program.functions[function].blocks.iter().zip(&found.blocks) {
            found
                .iter()
                .flat_map(|found| &found.exit)
                .try_for_each(|inputs| checker.exit(&block.exit, inputs))?;
        }
    }
    Ok(())
}

pub(crate) fn unaffordable_key(program: &Program, facts: &Facts) -> Refusable<()> {
    let is_one = |(_, step, found): &(Site, &Step, &StepFacts)| {
        step.action == Action::Set && found.inputs[1].can_be_fraction()
    };
    facts
        .steps(program)
        .find(is_one)
        .map_or(Ok(()), |(_, step, _)| Err(wrong_key("a fraction or a joined string", step.span)))
}

/// What the library's `refuse` or `refuse_name` says.
pub(crate) fn library_refusal(world: &World, arguments: &[Value], span: Span) -> Refusal {
    match arguments {
        [what, name, Value::Table(known)] => span.unknown(
            &what.to_string(),
            &name.to_string(),
            world.tables[*known].fields.keys().map(|name| &**name),
        ),
        _ => {
            let text = |position: usize| arguments.get(position).map(Value::to_string).unwrap_or_default();
            span.refusal(text(0), text(1))
        }
    }
}

/// Refuses a type that is never what is `wanted`. If it can be `nil`, the game stops only if it gets here.
fn expect(ty: &Type, is_possible: bool, wanted: &str, span: Span) -> Refusable<()> {
    match is_possible || ty.has(&Value::Nil) {
        true => Ok(()),
        false => span.refuse(format!("this needs {wanted}, and is given {}", ty.kind()), ""),
    }
}

/// A constant can be larger than the machine's numbers as long as it is only printed, compared or masked with.
fn within_a_word(types: &[Type], constants_too: bool, span: Span) -> Refusable<()> {
    let ranges = types.iter().filter(|ty| constants_too || ty.single().is_none()).filter_map(|ty| ty.range);
    match ranges.flat_map(|range| [range.least, range.most]).find(|&end| !Range::WORD.contains(end)) {
        Some(end) => span.refuse(
            format!("this can be given {end}, and a number must be from -32768 to 32767"),
            "count in tens or hundreds",
        ),
        None => Ok(()),
    }
}

fn expect_numbers(types: &[Type], span: Span) -> Refusable<()> {
    if types.iter().any(Type::can_be_fraction) && types.iter().any(|ty| ty.single().is_none()) {
        return span.refuse("this needs fractions while the game is played", NO_FRACTIONS);
    }
    types.iter().try_for_each(|ty| expect(ty, ty.range.is_some() || ty.can_be_fraction(), "a number", span))
}

impl Checker<'_> {
    fn source_of_unaffordable(&self, (function, ..): Site, step: &Step, found: &StepFacts) -> Refusable<()> {
        let is_source = found.results.iter().flatten().any(|ty| ty.is_unaffordable);
        if step.joins() {
            let blocks = &self.program.functions[function].blocks;
            let reads =
                |inputs: &[_]| crate::flow::registers(inputs).any(|read| step.results.first() == Some(&read));
            let is_kept = || {
                blocks.iter().any(|block| {
                    reads(&block.exit.inputs)
                        || block.steps.iter().any(|step| !step.joins() && reads(&step.inputs))
                })
            };
            if is_source && is_kept() {
                let advice = "there is no heap to keep it in: join it in the call that shows it, as in `print(\"You have \" .. coins)`";
                return step.span.refuse(
                    "this string is joined while the game is played, and then kept, chosen or compared",
                    advice,
                );
            }
            return Ok(());
        }
        match (&step.action, step.callee()) {
            _ if !is_source || found.inputs.iter().any(|ty| ty.is_unaffordable) => Ok(()),
            (Action::Arithmetic { operator: Operator::Divide, .. }, _) => {
                step.span.refuse("`/` gives a fraction, and can only be used on constants", "write `//`")
            }
            (Action::Arithmetic { operator: Operator::Power, .. }, _) => step.span.refuse(
                "`^` gives a fraction, and can only be used on constants",
                "write `x * x`, or `1 << n`",
            ),
            (Action::Arithmetic { .. } | Action::Get(_), _) => {
                step.span.refuse("this needs fractions while the game is played", NO_FRACTIONS)
            }
            (_, Some(Value::Builtin(Builtin::Pure(function)))) => {
                let problem = match function {
                    Pure::Scaled => {
                        "this time or speed is worked out from fractions while the game is played".into()
                    }
                    _ => {
                        format!("`{}` can only be given constants while the game is played", function.name())
                    }
                };
                step.span.refuse(
                    problem,
                    "work out a table of its results at the top level, which runs in the build",
                )
            }
            _ => Ok(()),
        }
    }

    fn step(&self, step: &Step, found: &StepFacts) -> Refusable<()> {
        let (span, constants) =
            (step.span, || found.inputs.iter().map(Type::single).collect::<Option<Vec<_>>>());
        let shape = found.inputs.first().and_then(|table| self.facts.shape(table));
        match (&step.action, &found.inputs[..]) {
            (Action::Arithmetic { operator: Operator::Modulo, .. }, [a, b])
                if b.range.and_then(Range::single).is_none_or(|modulus| modulus.count_ones() > 1) =>
            {
                within_a_word(&found.inputs, a.single().is_none() || b.single().is_none(), span)?;
                expect_numbers(&found.inputs, span)
            }
            (Action::Arithmetic { .. }, operands) => expect_numbers(operands, span),
            (Action::Join, pieces) => pieces.iter().try_for_each(|piece| {
                expect(
                    piece,
                    piece.range.is_some() || piece.can_be_fraction() || piece.texts().next().is_some(),
                    "strings and numbers",
                    span,
                )
            }),
            (Action::Length, [ty]) if let Some(shape) = shape => {
                let is_plain = |table: usize| {
                    !shape.element.is_written
                        && self.program.world.tables[table].length()
                            == Some(self.program.world.tables[table].last())
                };
                let has_gaps = !shape.is_list
                    && shape.element.holds.ty.has(&Value::Nil)
                    && !ty.tables.and_then(|tables| tables.exact).is_some_and(is_plain);
                if has_gaps { Err(gap(span)) } else { Ok(()) }
            }
            (Action::Length, [ty]) => expect(ty, ty.texts().next().is_some(), "an array or a string", span),
            (Action::Get(_), [table, key])
                if table.texts().next().is_some() && key.texts().next().is_some() =>
            {
                Ok(())
            }
            (Action::Get(_) | Action::Set, [object, key, ..]) if object.by_class().next().is_some() => {
                match key.single() {
                    Some(Value::Text(name)) => span.refuse(
                        format!("`{name}` cannot be set"),
                        "it is the kit's own: choose another name for your field",
                    ),
                    _ => span.refuse("an object's fields have names, and no numbers", ""),
                }
            }
            (Action::Extent, [table]) => expect(table, shape.is_some(), "an array", span),
            (Action::Get(_) | Action::Set, [table, key, ..]) => {
                expect(table, shape.is_some(), "a table", span)?;
                if key.can_be_fraction()
                    || key.tables.is_some()
                    || key.range.is_none() && key.texts().next().is_none() && !key.has(&Value::Nil)
                {
                    return Err(wrong_key(if key.tables.is_some() { "a table" } else { key.kind() }, span));
                }
                let never_fits = shape
                    .zip(key.range)
                    .is_some_and(|(shape, key)| key.least > shape.room.most || shape.indices().is_none());
                if step.action == Action::Set && never_fits { Err(unbounded(span)) } else { Ok(()) }
            }
            (Action::NewTable(names), inputs)
                if inputs[names.len()..].iter().any(|ty| ty.has(&Value::Absent) && ty.single().is_none()) =>
            {
                span.refuse(
                    "this table's size depends on how many results a function gives",
                    "put the call in brackets to take one",
                )
            }
            (Action::Call { .. }, [function, arguments @ ..]) => match step.callee() {
                Some(Value::Builtin(Builtin::Primitive(primitive))) => {
                    self.primitive(*primitive, arguments, span)
                }
                Some(Value::Builtin(Builtin::Pure(function))) => constants().map_or(Ok(()), |all| {
                    function.apply(&all[1..]).map(drop).map_err(|problem| span.refusal(problem, ""))
                }),
                Some(Value::Builtin(Builtin::Routine(_))) => expect_numbers(arguments, span),
                callee => expect(function, matches!(callee, Some(Value::Closure(_))), "a function", span),
            },
            _ => Ok(()),
        }
    }

    fn primitive(&self, primitive: Primitive, arguments: &[Type], span: Span) -> Refusable<()> {
        match (primitive, arguments) {
            (Primitive::Refuse | Primitive::RefuseName, _) => {
                // Of several names, it is one that the table lacks.
                let known = arguments.last().and_then(Type::single).unwrap_or(Value::Nil);
                let is_unknown =
                    |name: &&Value| self.program.world.field(&known, &name.to_string()) == Value::Nil;
                let example = |ty: &Type| {
                    ty.values
                        .iter()
                        .rfind(is_unknown)
                        .cloned()
                        .or(ty.single())
                        .unwrap_or(Value::text(ty.kind()))
                };
                Err(library_refusal(
                    &self.program.world,
                    &arguments.iter().map(example).collect::<Vec<_>>(),
                    span,
                ))
            }
            (Primitive::Require, _) => {
                span.refuse("`require` runs a file in the build", "move it to the top level")
            }
            (Primitive::NewArray | Primitive::NewList, [room, ..])
                if !room.only_range().is_some_and(|room| room.is_within(Range::new(0, MOST_ELEMENTS))) =>
            {
                Err(wrong_room(span))
            }
            (Primitive::WillGrow, [table])
                if self.facts.shape(table).is_some_and(|shape| !shape.is_list || shape.room.most == 0) =>
            {
                Err(unbounded(span))
            }
            (Primitive::WillGrow | Primitive::WillShrink, [table]) => {
                expect(table, table.tables.is_some(), "a list", span)
            }
            _ => Ok(()),
        }
    }

    fn exit(&self, exit: &Exit, inputs: &[Type]) -> Refusable<()> {
        let are_constants = inputs.iter().all(|ty| ty.single().is_some());
        within_a_word(inputs, exit.kind == ExitKind::Branch(Condition::LoopStarts), exit.span)?;
        match exit.kind {
            ExitKind::Return
                if inputs.iter().skip(MOST_RESULTS).any(|ty| ty.single() != Some(Value::Absent)) =>
            {
                Err(too_many_results(exit.span))
            }
            ExitKind::Return => inputs
                .iter()
                .find_map(|ty| self.borrowers(ty).next())
                .map_or(Ok(()), |(closure, _)| Err(self.outlives(closure))),
            ExitKind::Branch(Condition::Equal)
                if !are_constants
                    && inputs.iter().any(Type::can_be_fraction)
                    && inputs.iter().any(|ty| ty.range.is_some()) =>
            {
                let is_whole = |value: &Value| matches!(value, Value::Fraction(_)) && value.whole().is_some();
                let can_equal_integer = inputs.iter().flat_map(|ty| &ty.values).any(is_whole);
                if can_equal_integer {
                    exit.span.refuse("this compares a number with a fraction", NO_FRACTIONS)
                } else {
                    Ok(())
                }
            }
            ExitKind::Branch(Condition::Less | Condition::AtMost)
                if inputs.iter().all(|ty| ty.texts().next().is_some()) =>
            {
                match are_constants {
                    true => Ok(()),
                    false => exit.span.refuse(
                        "strings are numbered on the machine, and can only be compared with `==` and `~=`",
                        "sort them at the top level",
                    ),
                }
            }
            ExitKind::Branch(Condition::LoopStarts) if inputs.iter().any(Type::can_be_fraction) => {
                exit.span.refuse("this loop counts in fractions", NO_FRACTIONS)
            }
            ExitKind::Branch(Condition::Less | Condition::AtMost | Condition::LoopStarts) => {
                expect_numbers(inputs, exit.span)
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn unbounded(span: Span) -> Refusal {
    let advice =
        "there is no heap on this machine: make it with `list(n)`, which holds up to n, or `array(n, 0)`";
    span.refusal(
        "this adds to a table that has no room for it, so that the table would grow without a bound",
        advice,
    )
}
