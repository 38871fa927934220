//! What calls give.

use super::{FunctionFacts, Inference, Objects, Range, Site, Tables, Topic, Type};
use crate::builtin::{Builtin, Primitive, Pure};
use crate::classes::Classes;
use crate::host::Gives;
use crate::top_level::MOST_ELEMENTS;
use crate::value::Value;

/// What a function of constants gives: for each string or fraction, if only its first argument varies.
fn pure(function: Pure, arguments: &[Type]) -> Type {
    let rest: Option<Vec<Value>> = arguments.iter().skip(1).map(Type::single).collect();
    let first = arguments.first().cloned().unwrap_or_else(|| Type::of(Value::Nil));
    let firsts = first.single().map(|only| vec![only]).or_else(|| {
        (first.range.is_none() && first.tables.is_none() && first.objects.is_none() && !first.is_unaffordable)
            .then_some(first.values)
    });
    let Some((firsts, rest)) = firsts.zip(rest) else { return Type::unaffordable() };
    let mut result = Type::default();
    for given in firsts.into_iter().filter_map(|first| function.apply(&[&[first], &rest[..]].concat()).ok()) {
        result.absorb(&Type::of(given), &mut Vec::new());
    }
    result
}

impl Inference<'_> {
    /// The results of calling any of the functions, or `None` if none returns.
    pub(super) fn call(&mut self, site: Site, functions: &Type, arguments: &[Type]) -> Option<Vec<Type>> {
        let mut all: Option<Vec<Type>> = None;
        for function in &functions.values {
            let given = match *function {
                Value::Closure(closure) => self.call_closure(closure, arguments),
                Value::Builtin(builtin) => self.builtin(site, builtin, arguments),
                _ => None,
            };
            let Some(mut given) = given else { continue };
            let all = all.get_or_insert_with(|| given.clone());
            let count = all.len().max(given.len());
            given.resize(count, Type::of(Value::Absent));
            all.resize(count, Type::of(Value::Absent));
            for (all, given) in all.iter_mut().zip(&given) {
                all.absorb(given, &mut self.facts.shapes.meetings);
            }
        }
        all
    }

    pub(super) fn call_closure(&mut self, closure: usize, arguments: &[Type]) -> Option<Vec<Type>> {
        let facts = self.facts.functions.entry(closure).or_insert_with(|| {
            self.agenda.add((closure, 0));
            FunctionFacts::new(&self.program.functions[closure])
        });
        let arguments =
            arguments.iter().cloned().map(Type::settled).chain(std::iter::repeat(Type::of(Value::Nil)));
        for (parameter, argument) in facts.parameters.iter_mut().zip(arguments) {
            if parameter.grow(&argument, &mut self.facts.shapes.meetings) {
                self.agenda.add((closure, 0));
            }
        }
        self.agenda.read(Topic::Results(closure));
        Some(facts.results.as_ref()?.iter().map(|result| result.ty.clone()).collect())
    }

    fn builtin(&mut self, site: Site, builtin: Builtin, arguments: &[Type]) -> Option<Vec<Type>> {
        let result = match builtin {
            Builtin::Pure(function) => pure(function, arguments),
            Builtin::Primitive(primitive) => {
                let given: Vec<Type> =
                    arguments.iter().filter(|ty| ty.single() != Some(Value::Absent)).cloned().collect();
                self.primitive(site, primitive, &given)?
            }
            Builtin::Routine(routine) => match self.host.routines[routine].gives {
                Gives::Nothing => Type::of(Value::Absent),
                Gives::Byte(_) => Range::BYTE.into(),
                Gives::Word(_) => Range::WORD.into(),
                Gives::NoCarry => Type::boolean(),
            },
        };
        (!result.is_empty()).then(|| vec![result])
    }

    fn primitive(&mut self, site: Site, primitive: Primitive, arguments: &[Type]) -> Option<Type> {
        let nothing = Type::of(Value::Absent);
        Some(match (primitive, arguments) {
            (Primitive::Fail, _) => return None,
            (Primitive::ToText, [value, ..]) => match value.single() {
                Some(value) => Type::of(Value::text(&value.to_string())),
                None => Type::unaffordable(),
            },
            (Primitive::NewArray | Primitive::NewList, [room, value @ ..]) => {
                let room = room.range?.overlap(Range::new(0, MOST_ELEMENTS))?;
                let tables = self.made_at(site, room, primitive == Primitive::NewList, &[]);
                let (shape, meetings) = self.facts.shapes.get_mut(tables.shape);
                let has_grown = value.first().is_some_and(|value| shape.element.write(value, meetings));
                self.tell_of_shape(tables.shape, has_grown);
                Type { tables: Some(tables), ..Type::default() }
            }
            (Primitive::WillShrink, [table]) => {
                let (shape, _) = self.facts.shapes.get_mut(table.tables?.shape);
                let was_list = std::mem::replace(&mut shape.is_list, true);
                self.tell_of_shape(table.tables?.shape, !was_list);
                nothing
            }
            (Primitive::LastPiece, [write, text]) => {
                // The pieces are put in its place once they are in sight. Until then any can be written.
                let piece = Type { range: Some(Range::WORD), ..text.clone() };
                if text.is_unaffordable {
                    self.call(site, write, std::slice::from_ref(&piece));
                    return Some(piece);
                }
                text.clone()
            }
            (Primitive::IsEverTrue, [value]) => {
                Type::of(Value::Bool(!value.filtered(Value::is_true).is_empty()))
            }
            (Primitive::TextNumber, _) => Range::new(0, Range::WORD.most).into(),
            (Primitive::Peek, _) => Range::BYTE.into(),
            (Primitive::ObjectAt, [_, _, names]) => {
                let classes =
                    Some(self.program.world.classes_named(&names.values)).filter(|classes| classes.0 != 0)?;
                Objects { classes, is_own: false }.into()
            }
            (Primitive::ObjectAt, [class, address @ ..]) => {
                Objects { classes: Classes::only(class.range?.least as usize), is_own: address.is_empty() }
                    .into()
            }
            (Primitive::TableAt, [starts, _]) => {
                let tables = self.facts.shape(starts)?.element.holds.ty.tables?;
                self.facts.shapes.get_mut(tables.shape).0.is_in_actors = true;
                Type { tables: Some(Tables { exact: None, ..tables }), ..Type::default() }
            }
            (Primitive::PeekWord | Primitive::Address | Primitive::WordOf, _) => Range::WORD.into(),
            _ => nothing,
        })
    }
}
