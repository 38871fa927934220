//! What reading and writing objects' fields does to types.

use super::{Inference, Objects, Type};
use crate::classes::{Classes, Member};
use crate::flow::Bounds;
use crate::value::Value;

impl Type {
    /// Each class that it can be an object of, with what it then is.
    pub fn by_class(&self) -> impl Iterator<Item = (usize, Type)> {
        let only_ones = self.values.iter().filter_map(|value| match value {
            Value::Object(class) => Some((*class, Type::of(value.clone()))),
            _ => None,
        });
        let of_class =
            |objects: Objects, class| Type::from(Objects { classes: Classes::only(class), ..objects });
        let others = self
            .objects
            .into_iter()
            .flat_map(move |all| all.classes.iter().map(move |class| (class, of_class(all, class))));
        only_ones.chain(others)
    }
}

impl Inference<'_> {
    fn first_result(&mut self, closure: usize, arguments: &[Type]) -> Option<Type> {
        Some(self.call_closure(closure, arguments)?.swap_remove(0).settled())
    }

    /// Adds to `result` what a field can be in any of the objects.
    pub(super) fn get_member(&mut self, objects: &Type, key: &Type, result: &mut Type) {
        for (class, object) in objects.by_class() {
            for name in key.texts() {
                let given = match self.program.world.member(class, name, false) {
                    Member::Constant(value) => Some(self.facts.shapes.type_of(&value, &self.program.world)),
                    Member::Accessor(get) => self.first_result(get, std::slice::from_ref(&object)),
                    Member::Variable(variables) => self
                        .first_result(variables, std::slice::from_ref(&object))
                        .map(|table| self.get(&table, &Type::of(Value::Text(name.clone())), Bounds::Fault)),
                    Member::Fixed => None,
                };
                result.absorb(&given.unwrap_or_default(), &mut self.facts.shapes.meetings);
            }
        }
    }

    /// Says whether it can succeed for any of the objects.
    pub(super) fn set_member(&mut self, objects: &Type, key: &Type, value: &Type) -> bool {
        let mut can_succeed = false;
        for (class, object) in objects.by_class() {
            for name in key.texts() {
                can_succeed |= match self.program.world.member(class, name, true) {
                    Member::Accessor(set) => {
                        self.call_closure(set, &[object.clone(), value.clone()]).is_some()
                    }
                    Member::Variable(variables) => self
                        .first_result(variables, std::slice::from_ref(&object))
                        .is_some_and(|table| self.set(&table, &Type::of(Value::Text(name.clone())), value)),
                    Member::Constant(_) | Member::Fixed => false,
                };
            }
        }
        can_succeed
    }
}
