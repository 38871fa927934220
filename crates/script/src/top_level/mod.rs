//! Runs the scripts' top levels in the build, with all of Lua's numbers.

mod primitives;

use std::cmp::Ordering;
use std::collections::HashMap;

use beamsmith_game_api::probe::Operator;

use crate::builtin::Builtin;
use crate::classes::Member;
use crate::error::{Refusable, Span};
use crate::flow::{Action, Condition, Exit, ExitKind, MOST_RESULTS, Operand, Sort, Step, Variable};
use crate::gather::Files;
use crate::host::handled_events;
use crate::value::{Text, Value};
use crate::world::{Closure, Table, World};

/// About a second's work.
const MOST_STEPS: usize = 10_000_000;
const MOST_TABLES: usize = 100_000;
const DEEPEST_CALL: usize = 200;
/// No array can have more elements, since none can fit in a bank.
pub(crate) const MOST_ELEMENTS: i64 = 16_384;

pub(crate) struct Interpreter<'a> {
    pub world: &'a mut World,
    files: &'a Files,
    /// The events' handlers that modules have defined, by name.
    handlers: Vec<(Text, Value)>,
    /// What each file gave, or `None` while it runs.
    loaded: HashMap<usize, Option<Value>>,
    pub printed: Vec<String>,
    steps: usize,
    depth: usize,
}

struct Activation {
    registers: Vec<Value>,
    own: Vec<usize>,
    captured: Vec<usize>,
}

impl Activation {
    fn values(&self, operands: &[Operand]) -> Vec<Value> {
        let value = |operand: &Operand| match operand {
            Operand::Register(register) => self.registers[register.0].clone(),
            Operand::Constant(value) => value.clone(),
        };
        operands.iter().map(value).collect()
    }
}

impl<'a> Interpreter<'a> {
    pub fn new(world: &'a mut World, files: &'a Files) -> Self {
        let (handlers, loaded, printed) = Default::default();
        Self { world, files, handlers, loaded, printed, steps: 0, depth: 0 }
    }

    /// Empties the globals that handle events, and returns what they held.
    fn set_handlers_aside(&mut self) -> Vec<(Text, Value)> {
        let names = handled_events().map(|event| Text::from(event.hook()));
        let handlers: Vec<_> = names.map(|name| (name.clone(), self.world.global(&name).clone())).collect();
        handlers.iter().for_each(|(name, _)| self.world.set_global(name, Value::Nil));
        handlers
    }

    /// An array of the modules' handlers, each of which is a record with the field `on_EVENT`.
    pub fn take_handlers(&mut self) -> Value {
        let records: Vec<Value> =
            self.handlers.drain(..).map(|handler| self.world.add_record([handler])).collect();
        self.world.add_array(records)
    }

    /// Runs a file's top level, unless it has run, and returns what `require` gives for it.
    pub fn run_file(&mut self, function: usize, span: Span) -> Refusable<Value> {
        match self.loaded.get(&function) {
            Some(Some(result)) => return Ok(result.clone()),
            Some(None) => {
                return span
                    .refuse("these files require each other", "move what both need into a third file");
            }
            None => self.loaded.insert(function, None),
        };
        // A module's handlers are its own, and neither replace nor are replaced by those of other files.
        let is_module = self.files.names.module_files.contains(&self.files.functions[function].span.file);
        let of_others = is_module.then(|| self.set_handlers_aside());
        let results = self.run(Closure { function, cells: Vec::new() }, &[])?;
        if let Some(of_others) = of_others {
            let own = self.set_handlers_aside();
            self.handlers.extend(own.into_iter().filter(|(_, handler)| *handler != Value::Nil));
            of_others.into_iter().for_each(|(name, handler)| self.world.set_global(&name, handler));
        }
        let result =
            results.into_iter().next().filter(|result| *result != Value::Nil).unwrap_or(Value::Bool(true));
        self.loaded.insert(function, Some(result.clone()));
        Ok(result)
    }

    fn run(&mut self, closure: Closure, arguments: &[Value]) -> Refusable<Vec<Value>> {
        let function = &self.files.functions[closure.function];
        let mut registers: Vec<Value> = arguments.iter().take(function.parameters).cloned().collect();
        registers.resize(function.registers, Value::Nil);
        let mut activation =
            Activation { registers, own: vec![0; function.own_variables], captured: closure.cells };
        let mut block = &function.blocks[0];
        loop {
            for step in &block.steps {
                let given = self.step(step, &mut activation)?.into_iter();
                let missing =
                    if step.action == (Action::Call { counted: true }) { Value::Absent } else { Value::Nil };
                for (register, value) in step.results.iter().zip(given.chain(std::iter::repeat(missing))) {
                    activation.registers[register.0] = value;
                }
            }
            let exit = &block.exit;
            self.steps += block.steps.len() + 1;
            if self.steps > MOST_STEPS || self.world.tables.len() > MOST_TABLES {
                let advice =
                    "the top level runs in the build, to set things up; play belongs in `main` or a handler";
                return exit.span.refuse(
                    "the top level has not finished after ten million steps or 100,000 tables",
                    advice,
                );
            }
            let inputs = activation.values(&exit.inputs);
            let target = match exit.kind {
                ExitKind::Jump => 0,
                ExitKind::Branch(condition) => {
                    usize::from(!holds(condition, &inputs, exit, &mut activation)?)
                }
                ExitKind::Return | ExitKind::Unreachable => return results(inputs, exit.span),
            };
            block = &function.blocks[exit.targets[target]];
        }
    }

    fn cell(&mut self, variable: &Variable, activation: &Activation) -> usize {
        match variable {
            Variable::Global(name) => self.world.global_cell(name),
            Variable::Own(index) => activation.own[*index],
            Variable::Captured(index) => activation.captured[*index],
            Variable::Cell(cell) => *cell,
        }
    }

    fn step(&mut self, step: &Step, activation: &mut Activation) -> Refusable<Vec<Value>> {
        let (span, inputs) = (step.span, present(activation.values(&step.inputs)));
        let wrong = |problem: String| span.refusal(problem, "");
        let result = match (&step.action, &inputs[..]) {
            (Action::Call { .. }, [function, arguments @ ..]) => return self.call(function, arguments, span),
            (Action::Arithmetic { operator, .. }, [a, b]) => a.apply(*operator, b).map_err(wrong)?,
            (Action::Join, pieces) => {
                let text = Value::join(pieces).map_err(wrong)?;
                self.world.wording.remember(&text, span, pieces.iter().cloned().map(Operand::from));
                text
            }
            (Action::Length, [Value::Text(text)]) => Value::Integer(text.len() as i64),
            (Action::Length, [table]) => {
                Value::Integer(self.table(table, span)?.length().ok_or_else(|| gap(span))?)
            }
            (Action::Extent, [table]) => Value::Integer(self.table(table, span)?.last()),
            (Action::Get(_), [Value::Text(_), Value::Text(name)]) => self.world.string_method(name),
            (Action::Get(_) | Action::Set, [object @ Value::Object(class), Value::Text(name), ..]) => {
                let Member::Variable(variables) = self.world.member(*class, name, step.action == Action::Set)
                else {
                    return only_in_play(span);
                };
                let table =
                    self.call(&Value::Closure(variables), std::slice::from_ref(object), span)?.remove(0);
                match inputs.get(2) {
                    Some(value) => set(self.table(&table, span)?, &inputs[1], value, span)?,
                    None => self.world.field(&table, name),
                }
            }
            (Action::Get(_), [table, key]) => self.table(table, span)?.get(key),
            (Action::Set, [table, key, value]) => set(self.table(table, span)?, key, value, span)?,
            (Action::NewTable(names), _) => {
                let mut table = Table { made_at: span, ..Table::default() };
                let keys = names.iter().cloned().map(Value::Text).chain((1..).map(Value::Integer));
                keys.zip(&inputs)
                    .try_for_each(|(key, value)| set(&mut table, &key, value, span).map(drop))?;
                table.room = Some((inputs.len() - names.len()) as i64);
                self.world.add_table(table)
            }
            (Action::Declare(Variable::Own(index)), _) => {
                activation.own[*index] = self.world.new_cell();
                Value::Nil
            }
            (Action::Load(variable), _) => {
                let cell = self.cell(variable, activation);
                self.world.cells[cell].clone()
            }
            (Action::Store(variable) | Action::Initialise(variable), [value]) => {
                let cell = self.cell(variable, activation);
                std::mem::replace(&mut self.world.cells[cell], value.clone())
            }
            (&Action::Closure(function), _) => {
                let cells = self.files.functions[function]
                    .captures
                    .iter()
                    .map(|variable| self.cell(variable, activation))
                    .collect();
                self.world.closures.push(Closure { function, cells });
                Value::Closure(self.world.closures.len() - 1)
            }
            _ => return Ok(inputs),
        };
        Ok(vec![result])
    }

    fn table(&mut self, value: &Value, span: Span) -> Refusable<&mut Table> {
        match value {
            Value::Table(table) => Ok(&mut self.world.tables[*table]),
            _ => span.refuse(format!("this needs a table, and is given {}", value.kind()), ""),
        }
    }

    pub fn call(&mut self, function: &Value, arguments: &[Value], span: Span) -> Refusable<Vec<Value>> {
        match *function {
            Value::Closure(closure) => {
                if self.depth == DEEPEST_CALL {
                    return span.refuse(format!("calls are nested more than {DEEPEST_CALL} deep"), "");
                }
                let first_table = self.world.tables.len();
                self.depth += 1;
                let results = self.run(self.world.closures[closure].clone(), arguments);
                self.depth -= 1;
                for table in self.world.tables[first_table..].iter_mut().take(1) {
                    table.made_at = table.made_at.called_from(span);
                }
                results.map_err(|refusal| {
                    refusal.span.called_from(span).refusal(refusal.problem, refusal.advice)
                })
            }
            Value::Builtin(Builtin::Pure(pure)) => pure
                .apply(arguments)
                .map(|result| present(vec![result]))
                .map_err(|problem| span.refusal(problem, "")),
            Value::Builtin(Builtin::Primitive(primitive)) => self.primitive(primitive, arguments, span),
            Value::Builtin(Builtin::Routine(_)) => only_in_play(span),
            _ => span.refuse(
                format!("this calls {}", function.kind()),
                "define a function above the line that calls it",
            ),
        }
    }
}

fn present(mut values: Vec<Value>) -> Vec<Value> {
    values.retain(|value| *value != Value::Absent);
    values
}

fn results(values: Vec<Value>, span: Span) -> Refusable<Vec<Value>> {
    Some(present(values))
        .filter(|results| results.len() <= MOST_RESULTS)
        .ok_or_else(|| too_many_results(span))
}

fn set(table: &mut Table, key: &Value, value: &Value, span: Span) -> Refusable<Value> {
    let old = match (key, key.whole()) {
        (Value::Text(name), _) if *value == Value::Nil => table.fields.remove(name),
        (Value::Text(name), _) => table.fields.insert(name.clone(), value.clone()),
        (_, Some(index)) if *value == Value::Nil => table.elements.remove(&index),
        (_, Some(index)) if table.is_list && !(1..=table.room.unwrap_or(0)).contains(&index) => {
            return span.refuse(
                format!("index {index} is outside a list of {}", table.last()),
                "give `list` more room",
            );
        }
        (_, Some(index)) if index.unsigned_abs() <= MOST_ELEMENTS as u64 => {
            table.elements.insert(index, value.clone())
        }
        (_, Some(_)) => return Err(wrong_room(span)),
        _ => return Err(wrong_key(key.kind(), span)),
    };
    Ok(old.unwrap_or(Value::Nil))
}

fn holds(
    condition: Condition,
    inputs: &[Value],
    exit: &Exit,
    activation: &mut Activation,
) -> Refusable<bool> {
    let order = |a: &Value, b: &Value| {
        let is_number = |value: &Value| value.number().is_some();
        let problem = || exit.span.refusal(format!("this compares {} with {}", a.kind(), b.kind()), "");
        // What is not a number is neither less nor equal.
        a.order(b).or((is_number(a) && is_number(b)).then_some(Ordering::Greater)).ok_or_else(problem)
    };
    Ok(match (condition, inputs) {
        (Condition::Equal, [a, b]) => a.equals(b),
        (Condition::Less, [a, b]) => order(a, b)?.is_lt(),
        (Condition::AtMost, [a, b]) => order(a, b)?.is_le(),
        (Condition::Is(Sort::Number), [value]) => matches!(value, Value::Integer(_)),
        (Condition::Is(Sort::Table), [value]) => matches!(value, Value::Table(_) | Value::Object(_)),
        (Condition::LoopStarts | Condition::LoopGoesOn, [counter, limit, step]) => {
            let add = |a: &Value, b: &Value| {
                a.apply(Operator::Add, b).map_err(|problem| exit.span.refusal(problem, ""))
            };
            // With a float for its step, a loop counts in floats from the start.
            let nothing =
                if matches!(step, Value::Fraction(_)) { Value::fraction(0.0) } else { Value::Integer(0) };
            let next = add(counter, if condition == Condition::LoopStarts { &nothing } else { step })?;
            let goes_on = match order(step, &Value::Integer(0))? {
                Ordering::Equal => return exit.span.refuse("this loop's step is 0", ""),
                direction => order(&next, limit)? != direction,
            };
            if let Some(counter) = exit.inputs[0].register() {
                activation.registers[counter.0] = next;
            }
            goes_on
        }
        _ => inputs[0].is_true(),
    })
}

fn only_in_play<T>(span: Span) -> Refusable<T> {
    let advice = "the top level runs in the build, to set things up: move this into `main` or a handler";
    span.refuse("this can only be done while the game is played", advice)
}

pub(crate) fn gap(span: Span) -> crate::error::Refusal {
    let advice = "fill it with `false` or 0 and not `nil`, or make it with `list(n)`";
    span.refusal("this array can have gaps, so Lua does not say what its length is", advice)
}

pub(crate) fn wrong_room(span: Span) -> crate::error::Refusal {
    let advice = "there is no heap on this machine, so give it a size that the build can work out";
    span.refusal(
        format!("an array or a list must be known to have from 0 to {MOST_ELEMENTS} elements"),
        advice,
    )
}

pub(crate) fn wrong_key(kind: &str, span: Span) -> crate::error::Refusal {
    span.refusal(
        format!("a key must be a string or a whole number, and this is {kind}"),
        "tables are not hashed on this machine",
    )
}

pub(crate) fn too_many_results(span: Span) -> crate::error::Refusal {
    span.refusal(format!("a function can give at most {MOST_RESULTS} results"), "give a table")
}
