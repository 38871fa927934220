//! The set of values that a register, a variable or a field can have.

use super::range::Range;
use crate::classes::Classes;
use crate::value::{Text, Value};

/// How often a range may grow before it is widened.
const PATIENCE: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Type {
    /// Its values other than integers and tables, in order.
    pub values: Vec<Value>,
    pub range: Option<Range>,
    pub tables: Option<Tables>,
    pub objects: Option<Objects>,
    /// It can be a fraction or a string that the machine would have to work out.
    pub is_unaffordable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tables {
    /// All tables that meet in one place have one shape.
    pub shape: usize,
    /// The table, if it is always the same one from the top level.
    pub exact: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Objects {
    pub classes: Classes,
    /// Whether it is always the running handler's own object, which is always there and need not be kept.
    pub is_own: bool,
}

/// Pairs of shapes that have met, and must become one.
pub(crate) type Meetings = Vec<(usize, usize)>;

impl Type {
    /// For any value but a table.
    pub fn of(value: Value) -> Self {
        match value {
            Value::Integer(number) => Range::only(number).into(),
            _ => Self { values: vec![value], ..Self::default() },
        }
    }

    pub fn boolean() -> Self {
        Self { values: vec![Value::Bool(false), Value::Bool(true)], ..Self::default() }
    }

    pub fn unaffordable() -> Self {
        Self { is_unaffordable: true, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Its only value.
    pub fn single(&self) -> Option<Value> {
        match (&self.values[..], self.range, self.tables, self.is_unaffordable || self.objects.is_some()) {
            ([value], None, None, false) => Some(value.clone()),
            ([], Some(range), None, false) => range.single().map(Value::Integer),
            ([], None, Some(tables), false) => tables.exact.map(Value::Table),
            _ => None,
        }
    }

    pub fn has(&self, value: &Value) -> bool {
        self.values.contains(value)
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.values.iter().filter_map(Value::as_text)
    }

    pub fn can_be_fraction(&self) -> bool {
        self.is_unaffordable || self.values.iter().any(|value| matches!(value, Value::Fraction(_)))
    }

    /// Its range, if it is always an integer.
    pub fn only_range(&self) -> Option<Range> {
        self.range.filter(|&range| *self == range.into())
    }

    /// With `nil` for an absent result.
    pub fn settled(mut self) -> Self {
        if self.values.first() == Some(&Value::Absent) {
            self.values[0] = Value::Nil;
            self.values.dedup();
        }
        self
    }

    /// As another handler may find it, to which this one's object is not its own.
    pub fn stored(&self) -> Self {
        Self { objects: self.objects.map(|objects| Objects { is_own: false, ..objects }), ..self.clone() }
    }

    /// Its objects of some classes.
    pub fn objects_of(&self, classes: Classes) -> Option<Objects> {
        let objects = self
            .objects
            .map(|objects| Objects { classes: Classes(objects.classes.0 & classes.0), ..objects });
        objects.filter(|objects| objects.classes.0 != 0)
    }

    /// With only the `values` that pass a test.
    pub fn filtered(&self, keep: impl Fn(&Value) -> bool) -> Self {
        Self { values: self.values.iter().filter(|value| keep(value)).cloned().collect(), ..*self }
    }

    pub fn add(&mut self, value: Value) -> bool {
        let place = self.values.binary_search(&value).err();
        place.inspect(|&place| self.values.insert(place, value)).is_some()
    }

    /// Takes in all of another type, and says whether it grew.
    pub fn absorb(&mut self, other: &Self, meetings: &mut Meetings) -> bool {
        let before = (self.values.len(), self.range, self.tables, self.objects, self.is_unaffordable);
        if self.values != other.values {
            for value in &other.values {
                self.add(value.clone());
            }
        }
        self.range = self.range.into_iter().chain(other.range).reduce(Range::union);
        self.tables = self.tables.into_iter().chain(other.tables).reduce(|ours, theirs| {
            meetings.extend((ours.shape != theirs.shape).then_some((ours.shape, theirs.shape)));
            Tables { shape: ours.shape, exact: ours.exact.filter(|_| ours.exact == theirs.exact) }
        });
        self.is_unaffordable |= other.is_unaffordable;
        self.objects = self.objects.into_iter().chain(other.objects).reduce(|ours, theirs| Objects {
            classes: Classes(ours.classes.0 | theirs.classes.0),
            is_own: ours.is_own && theirs.is_own,
        });
        before != (self.values.len(), self.range, self.tables, self.objects, self.is_unaffordable)
    }

    /// What messages call one of its values.
    pub fn kind(&self) -> &'static str {
        match (self.values.last(), self.range) {
            (Some(value), _) => value.kind(),
            (None, Some(_)) => "a number",
            (None, None) if self.objects.is_some() => "an object",
            (None, None) => "a table",
        }
    }
}

impl From<Range> for Type {
    fn from(range: Range) -> Self {
        Self { range: Some(range), ..Self::default() }
    }
}

impl From<Objects> for Type {
    fn from(objects: Objects) -> Self {
        Self { objects: Some(objects), ..Self::default() }
    }
}

/// A type that can feed itself, and so must be made to stop growing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Growing {
    pub ty: Type,
    growths: u8,
    /// The integers that it has been given, without those that widening added.
    given: Option<Range>,
}

impl Growing {
    fn absorb(&mut self, other: &Type, given: Option<Range>, meetings: &mut Meetings) -> bool {
        self.given = self.given.into_iter().chain(given).reduce(Range::union);
        self.ty.absorb(other, meetings)
    }

    /// Becomes one with another.
    pub fn unite(&mut self, other: &Self, meetings: &mut Meetings) {
        self.absorb(&other.ty, other.given, meetings);
    }

    /// Gives up what widening added in vain, once nothing grows. Says whether there was any.
    pub fn narrow(&mut self) -> bool {
        self.growths = 0;
        std::mem::replace(&mut self.ty.range, self.given) != self.given
    }

    /// Takes in a type whose integers are known never to pass `limit`, and says whether it grew.
    pub fn grow_within(&mut self, other: &Type, limit: Range, meetings: &mut Meetings) -> bool {
        let before = self.ty.range;
        let grew = self.absorb(other, other.range, meetings);
        if let Some((before, after)) = before.zip(self.ty.range).filter(|(before, after)| before != after) {
            self.growths = self.growths.saturating_add(1);
            if self.growths > PATIENCE {
                self.ty.range =
                    Some(after.widened(before).overlap(limit).map_or(after, |wider| wider.union(after)));
            }
        }
        grew
    }

    pub fn grow(&mut self, other: &Type, meetings: &mut Meetings) -> bool {
        self.grow_within(other, Range::ANY, meetings)
    }
}

impl From<Type> for Growing {
    fn from(ty: Type) -> Self {
        Self { given: ty.range, ty, growths: 0 }
    }
}
