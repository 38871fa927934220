//! Classes of objects, whose fields the library provides through functions.
//!
//! The library describes a class with a table:
//!
//! | Field | Holds |
//! |---|---|
//! | `get`, `set` | a function for each field that the kit keeps, which takes the object and, to set, the value |
//! | `methods` | the methods, by name |
//! | `variables` | a function that gives the table of an object's other fields |
//! | `starts` | an array of what those tables start as |
//! | `name` | its name, if it has objects in the kit |

use crate::value::Value;
use crate::world::World;

/// Each class takes an odd tag.
pub(crate) const MOST_CLASSES: usize = 120;

/// A set of classes, by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Classes(pub u128);

/// How a field of an object is reached.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Member {
    Constant(Value),
    /// Through this closure.
    Accessor(usize),
    /// In the table that this closure gives.
    Variable(usize),
    /// It cannot be set.
    Fixed,
}

impl Classes {
    pub fn only(class: usize) -> Self {
        Self(1 << class)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..(u128::BITS - self.0.leading_zeros()) as usize).filter(move |class| self.0 >> class & 1 == 1)
    }
}

impl World {
    /// Has the variables of a class's objects laid out with those of another's, by putting them in one array.
    pub fn share_layout(&mut self, class: usize, other: usize) {
        let [ours, theirs] = [class, other].map(|class| self.field(&self.classes[class], "starts"));
        let theirs: Vec<Value> = self.elements(&theirs).cloned().collect();
        if let Value::Table(table) = &ours
            && !self.elements(&ours).any(|known| Some(known) == theirs.first())
        {
            let elements = &mut self.tables[*table].elements;
            elements.extend((elements.len() as i64 + 1..).zip(theirs));
        }
    }

    /// The classes that have some names.
    pub fn classes_named(&self, names: &[Value]) -> Classes {
        let is_named = |class: &usize| {
            let name = self.field(&self.classes[*class], "name");
            name != Value::Nil && names.contains(&name)
        };
        Classes((0..self.classes.len()).filter(is_named).fold(0, |all, class| all | Classes::only(class).0))
    }

    /// How to read a field of a class's objects, or with `writes` how to set it.
    pub fn member(&self, class: usize, name: &str, writes: bool) -> Member {
        let part = |part: &str| self.field(&self.classes[class], part);
        let [get, set, method] = ["get", "set", "methods"].map(|table| self.field(&part(table), name));
        match (method, if writes { set } else { get.clone() }, part("variables")) {
            (Value::Nil, Value::Closure(accessor), _) => Member::Accessor(accessor),
            (Value::Nil, _, Value::Closure(variables)) if get == Value::Nil => Member::Variable(variables),
            _ if writes => Member::Fixed,
            (method, ..) => Member::Constant(method),
        }
    }
}
