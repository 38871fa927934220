//! What running the top level leaves behind: variables, tables and closures.

use std::collections::BTreeMap;

use crate::error::Span;
use crate::value::{Text, Value};

#[derive(Default)]
pub(crate) struct World {
    /// The values of globals and of captured locals.
    pub cells: Vec<Value>,
    pub globals: BTreeMap<Text, usize>,
    pub tables: Vec<Table>,
    pub closures: Vec<Closure>,
    /// The table that describes each class.
    pub classes: Vec<Value>,
    pub wording: crate::wording::Wording,
    /// Where the manifest has each key of a table from it. With `nil` for the key, where it has a value.
    pub places: BTreeMap<(Value, Value), Span>,
}

#[derive(Clone)]
pub(crate) struct Closure {
    pub function: usize,
    /// The cell of each variable that the function captures.
    pub cells: Vec<usize>,
}

/// It holds no `nil`.
#[derive(Default)]
pub(crate) struct Table {
    pub fields: BTreeMap<Text, Value>,
    pub elements: BTreeMap<i64, Value>,
    /// How many elements it has room for, if `array` or `list` made it.
    pub room: Option<i64>,
    pub is_list: bool,
    pub made_at: Span,
}

impl World {
    pub fn new_cell(&mut self) -> usize {
        self.cells.push(Value::Nil);
        self.cells.len() - 1
    }

    pub fn global_cell(&mut self, name: &Text) -> usize {
        self.globals.get(name).copied().unwrap_or_else(|| {
            let cell = self.new_cell();
            self.globals.insert(name.clone(), cell);
            cell
        })
    }

    pub fn global(&self, name: &str) -> &Value {
        self.globals.get(name).map_or(&Value::Nil, |&cell| &self.cells[cell])
    }

    pub fn set_global(&mut self, name: &str, value: Value) {
        let cell = self.global_cell(&name.into());
        self.cells[cell] = value;
    }

    pub fn add_table(&mut self, table: Table) -> Value {
        self.tables.push(table);
        Value::Table(self.tables.len() - 1)
    }

    pub fn add_record(&mut self, fields: impl IntoIterator<Item = (Text, Value)>) -> Value {
        self.add_table(Table { fields: fields.into_iter().collect(), ..Table::default() })
    }

    pub fn add_array(&mut self, elements: impl IntoIterator<Item = Value>) -> Value {
        self.add_table(Table { elements: (1..).zip(elements).collect(), ..Table::default() })
    }

    /// The elements of a value that is a table.
    pub fn elements(&self, table: &Value) -> impl Iterator<Item = &Value> {
        let table = if let Value::Table(table) = table { Some(&self.tables[*table]) } else { None };
        table.into_iter().flat_map(|table| table.elements.values())
    }

    /// A field of a value that is a table, or else `nil`.
    pub fn field(&self, table: &Value, name: &str) -> Value {
        if let Value::Table(table) = table { self.tables[*table].get(&Value::text(name)) } else { Value::Nil }
    }

    /// What `("text"):name()` calls.
    pub fn string_method(&self, name: &str) -> Value {
        self.field(self.global("string"), name)
    }
}

impl Table {
    pub fn get(&self, key: &Value) -> Value {
        let found = match key {
            Value::Text(name) => self.fields.get(name),
            _ => key.whole().and_then(|index| self.elements.get(&index)),
        };
        found.cloned().unwrap_or(Value::Nil)
    }

    /// The least index that it has a place for, which is at most 1.
    pub fn first(&self) -> i64 {
        self.elements.keys().next().map_or(1, |&first| first.min(1))
    }

    /// The greatest index that it has a place for.
    pub fn last(&self) -> i64 {
        self.elements.keys().next_back().copied().max(self.room).unwrap_or(0).max(0)
    }

    /// Lua's `#`, unless a gap leaves that open.
    pub fn length(&self) -> Option<i64> {
        let last = self.elements.keys().next_back().map_or(0, |&last| last.max(0));
        (self.elements.len() - self.elements.range(..1).count() == last as usize).then_some(last)
    }
}
