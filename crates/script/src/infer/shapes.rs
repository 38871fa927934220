//! What tables hold. Tables that can be in the same place share a shape, and so a layout.

use std::collections::{BTreeMap, HashMap};

use super::range::Range;
use super::types::{Growing, Meetings, Tables, Type};
use crate::value::{Text, Value};
use crate::world::{Table, World};

/// A step that makes tables on the machine: its function, block and position.
pub(crate) type Site = (usize, usize, usize);

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub holds: Growing,
    /// Whether the machine changes it in any table.
    pub is_written: bool,
    /// Whether the machine reads it. If not it takes no memory.
    pub is_read: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub fields: BTreeMap<Text, Entry>,
    pub element: Entry,
    /// The least index, which is at most 1.
    pub first: i64,
    /// The greatest index that each of its tables has room for.
    pub room: Range,
    /// Whether its tables have a length that changes.
    pub is_list: bool,
    /// Its tables from the top level.
    pub tables: Vec<usize>,
    pub sites: Vec<Site>,
    /// Whether it is that of objects' variables, which lie in their actors.
    pub is_in_actors: bool,
}

#[derive(Default)]
pub(crate) struct Shapes {
    /// `Err` names the shape that it has become part of.
    shapes: Vec<Result<Shape, usize>>,
    of_tables: HashMap<usize, usize>,
    of_sites: HashMap<Site, usize>,
    pub meetings: Meetings,
}

impl Shape {
    pub fn new(room: Range, is_list: bool) -> Self {
        let (fields, element, tables, sites) = Default::default();
        Self { fields, element, first: 1, room, is_list, tables, sites, is_in_actors: false }
    }

    /// The indices that any of its tables has room for.
    pub fn indices(&self) -> Option<Range> {
        Range::new(self.first, self.room.most).overlap(Range::ANY)
    }

    /// A field, which its tables lack until it is set.
    pub fn field(&mut self, name: &Text) -> &mut Entry {
        self.fields.entry(name.clone()).or_insert_with(|| Type::of(Value::Nil).into())
    }

    fn absorb(&mut self, mut other: Self, meetings: &mut Meetings) {
        for name in self.fields.keys() {
            other.field(name);
        }
        for (name, entry) in &other.fields {
            self.field(name).absorb(entry, meetings);
        }
        self.element.absorb(&other.element, meetings);
        if self.first != other.first {
            self.element.holds.ty.add(Value::Nil);
        }
        self.first = self.first.min(other.first);
        self.room = self.room.union(other.room);
        self.is_list |= other.is_list;
        self.is_in_actors |= other.is_in_actors;
        self.tables.extend(other.tables);
        self.sites.extend(other.sites);
    }
}

impl Entry {
    fn absorb(&mut self, other: &Self, meetings: &mut Meetings) {
        self.holds.unite(&other.holds, meetings);
        self.is_written |= other.is_written;
        self.is_read |= other.is_read;
    }

    /// Notes a store, and says whether that is news.
    pub fn write(&mut self, ty: &Type, meetings: &mut Meetings) -> bool {
        self.holds.grow(&ty.stored(), meetings) | !std::mem::replace(&mut self.is_written, true)
    }
}

impl From<Type> for Entry {
    fn from(ty: Type) -> Self {
        Self { holds: ty.into(), is_written: false, is_read: false }
    }
}

impl Shapes {
    /// The number that now stands for a shape and for all that it has met.
    pub fn root(&self, mut shape: usize) -> usize {
        while let Err(parent) = self.shapes[shape] {
            shape = parent;
        }
        shape
    }

    pub fn get(&self, shape: usize) -> &Shape {
        self.shapes[self.root(shape)].as_ref().expect("a root is a shape")
    }

    pub fn get_mut(&mut self, shape: usize) -> (&mut Shape, &mut Meetings) {
        let root = self.root(shape);
        (self.shapes[root].as_mut().expect("a root is a shape"), &mut self.meetings)
    }

    pub fn all(&self) -> impl Iterator<Item = (usize, &Shape)> {
        self.shapes.iter().enumerate().filter_map(|(root, shape)| Some((root, shape.as_ref().ok()?)))
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.shapes
            .iter_mut()
            .flatten()
            .flat_map(|shape| shape.fields.values_mut().chain([&mut shape.element]))
    }

    pub fn has_table(&self, table: usize) -> bool {
        self.of_tables.contains_key(&table)
    }

    pub fn of_table(&self, table: usize) -> usize {
        self.root(self.of_tables[&table])
    }

    /// The shape of what a step makes, which is `new` the first time.
    pub fn of_site(&mut self, site: Site, new: impl FnOnce() -> Shape) -> usize {
        *self.of_sites.entry(site).or_insert_with(|| {
            self.shapes.push(Ok(Shape { sites: vec![site], ..new() }));
            self.shapes.len() - 1
        })
    }

    /// The type of a constant. A table is given a shape, with all that it leads to.
    pub fn type_of(&mut self, value: &Value, world: &World) -> Type {
        let mut unread = Vec::new();
        let ty = self.shallow_type(value, &mut unread);
        while let Some(table) = unread.pop() {
            let shape = self.read(&world.tables[table], &mut unread);
            self.shapes[self.of_tables[&table]] = Ok(Shape { tables: vec![table], ..shape });
        }
        ty
    }

    fn shallow_type(&mut self, value: &Value, unread: &mut Vec<usize>) -> Type {
        let &Value::Table(table) = value else { return Type::of(value.clone()) };
        let shape = *self.of_tables.entry(table).or_insert_with(|| {
            unread.push(table);
            self.shapes.push(Err(self.shapes.len()));
            self.shapes.len() - 1
        });
        Type { tables: Some(Tables { shape, exact: Some(table) }), ..Type::default() }
    }

    fn read(&mut self, table: &Table, unread: &mut Vec<usize>) -> Shape {
        let mut shape =
            Shape { first: table.first(), ..Shape::new(Range::only(table.last()), table.is_list) };
        for (name, value) in &table.fields {
            shape.fields.insert(name.clone(), self.shallow_type(value, unread).into());
        }
        for value in table.elements.values() {
            shape.element.holds.unite(&self.shallow_type(value, unread).into(), &mut self.meetings);
        }
        if !table.is_list && (table.elements.len() as i64) <= table.last() - table.first() {
            shape.element.holds.ty.add(Value::Nil);
        }
        shape
    }

    /// Unites the shapes that have met, and returns the roots that they had.
    pub fn unite(&mut self) -> Vec<usize> {
        let mut were_apart = Vec::new();
        while let Some((a, b)) = self.meetings.pop() {
            let mut roots = [self.root(a), self.root(b)];
            // Keeping the larger keeps the way to each root short.
            roots.sort_by_key(|&root| self.get(root).tables.len() + self.get(root).sites.len());
            if let [smaller, larger] = roots
                && smaller != larger
                && let Ok(shape) = std::mem::replace(&mut self.shapes[smaller], Err(larger))
            {
                were_apart.extend(roots);
                let (larger, meetings) = self.get_mut(larger);
                larger.absorb(shape, meetings);
            }
        }
        were_apart
    }
}
