//! What the library's primitives do in the build.

use super::{Interpreter, MOST_ELEMENTS, only_in_play, wrong_room};
use crate::builtin::Primitive;
use crate::classes::MOST_CLASSES;
use crate::error::{Refusable, Span};
use crate::value::Value;
use crate::world::Table;

const MOST_PRINTED_LINES: usize = 10_000;

impl Interpreter<'_> {
    pub(super) fn primitive(
        &mut self,
        primitive: Primitive,
        arguments: &[Value],
        span: Span,
    ) -> Refusable<Vec<Value>> {
        let shown = || arguments.iter().map(Value::to_string).collect::<Vec<_>>();
        Ok(match (primitive, arguments) {
            (Primitive::Print, _) if self.printed.len() == MOST_PRINTED_LINES => {
                return span.refuse(format!("the top level prints more than {MOST_PRINTED_LINES} lines"), "");
            }
            (Primitive::Print, _) => {
                self.printed.push(shown().join("\t"));
                Vec::new()
            }
            (Primitive::Require, [Value::Text(name), ..])
                if let Some(&function) = self.files.required.get(&(span.file, name.clone())) =>
            {
                vec![self.run_file(function, span)?]
            }
            (Primitive::ToText, [value, ..]) => vec![Value::text(&value.to_string())],
            (Primitive::NewArray | Primitive::NewList, [room, ..]) => {
                let room = room
                    .whole()
                    .filter(|room| (0..=MOST_ELEMENTS).contains(room))
                    .ok_or_else(|| wrong_room(span))?;
                let is_list = primitive == Primitive::NewList;
                vec![self.world.add_table(Table {
                    room: Some(room),
                    is_list,
                    made_at: span,
                    ..Table::default()
                })]
            }
            (Primitive::WillGrow | Primitive::WillShrink, [table]) => {
                self.table(table, span).map(|_| Vec::new())?
            }
            (Primitive::NewClass, [description]) if self.world.classes.len() < MOST_CLASSES => {
                self.world.classes.push(description.clone());
                vec![Value::Integer(self.world.classes.len() as i64 - 1)]
            }
            (Primitive::NewClass, _) => {
                return span.refuse(format!("a script can have at most {MOST_CLASSES} classes"), "");
            }
            (Primitive::OnlyObject, &[Value::Integer(class)]) => vec![Value::Object(class as usize)],
            (Primitive::Keys, [table]) => {
                let names: Vec<Value> =
                    self.table(table, span)?.fields.keys().cloned().map(Value::Text).collect();
                vec![self.world.add_array(names)]
            }
            (Primitive::Global, [Value::Text(name)]) => vec![self.world.global(name).clone()],
            (Primitive::Global, [Value::Text(name), value]) => {
                self.world.set_global(name, value.clone());
                Vec::new()
            }
            (Primitive::CountParameters, &[Value::Closure(closure)]) => {
                vec![Value::Integer(
                    self.files.functions[self.world.closures[closure].function].parameters as i64,
                )]
            }
            (Primitive::CountParameters, [other]) => {
                return span.refuse(format!("a handler must be a function, and one is {}", other.kind()), "");
            }
            (Primitive::RefuseSetting, [table, key, rest @ ..]) => {
                let place = |key: &Value| self.world.places.get(&(table.clone(), key.clone())).copied();
                let arguments = match rest {
                    [known @ Value::Table(_), ..] => vec![Value::text("key"), key.clone(), known.clone()],
                    _ => rest.iter().filter(|text| text.is_true()).cloned().collect(),
                };
                let span = place(key).or(place(&Value::Nil)).unwrap_or(span);
                return Err(crate::check::library_refusal(self.world, &arguments, span));
            }
            (Primitive::Fail, _) => return span.refuse(shown().concat(), ""),
            (Primitive::Refuse | Primitive::RefuseName, _) => {
                return Err(crate::check::library_refusal(self.world, arguments, span));
            }
            _ => return only_in_play(span),
        })
    }
}
