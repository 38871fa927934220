//! Where variables and tables lie, and what they start as.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use beamsmith_codegen::{Byte, Data, Location, Number, Symbol, Unit, ZERO, number};
use beamsmith_game_api::Home;
use beamsmith_game_api::probe::Tag;
use beamsmith_z80::{Bank, Code, Label};

use super::held::{Constants, Form, Held, tag_of, word};
use crate::error::{Refusable, Span};
use crate::infer::{Facts, Range, Shape, Type};
use crate::program::Program;
use crate::top_level::gap;
use crate::value::{Text, Value};

/// A table is its fields, then its length and its room if those vary, and then its elements.
pub(super) struct Layout {
    pub fields: BTreeMap<Text, (usize, Form)>,
    /// The offset of the greatest index in use.
    pub length: Option<usize>,
    /// The offset of the greatest index that a list has room for.
    pub room: Option<usize>,
    /// What either can be.
    pub lengths: Range,
    pub first: i64,
    pub elements: usize,
    pub element: Form,
    /// 1 if its tables are made and reused in play, and so have a mark in the byte before them.
    pub mark: usize,
}

pub(super) struct Memory<'a> {
    pub program: &'a Program,
    pub facts: &'a Facts,
    pub unit: Unit,
    pub constants: Constants,
    layouts: HashMap<usize, Rc<Layout>>,
    tables: HashMap<usize, Symbol>,
    cells: HashMap<usize, Symbol>,
    /// The tables that have an address and no contents yet.
    unfilled: Vec<usize>,
    labels: usize,
    /// The shapes whose tables may lie with a level.
    pub passing: BTreeSet<usize>,
}

impl Layout {
    fn new(shape: &Shape, constants: &mut Constants) -> Self {
        let (mut end, nothing) = (0, Type::of(Value::Nil));
        let mut take = |size: usize| {
            end += size;
            end - size
        };
        let forms = shape.fields.iter().map(|(name, field)| {
            (name.clone(), constants.form(if field.is_read { &field.holds.ty } else { &nothing }))
        });
        let fields = forms.map(|(name, form)| (name, (take(form.size()), form))).collect();
        let (lengths, room_varies) = (Range::new(0, shape.room.most), shape.room.single().is_none());
        let length = (shape.is_list || room_varies).then(|| take(lengths.width()));
        let room = (shape.is_list && room_varies).then(|| take(lengths.width()));
        let (element, mark) = (constants.form(&shape.element.holds.ty), usize::from(!shape.sites.is_empty()));
        Self { fields, length, room, lengths, first: shape.first, elements: take(0), element, mark }
    }

    pub fn element_count(&self, room: i64) -> usize {
        (room - self.first + 1) as usize
    }

    /// The bytes of a table with this much room. No two tables may have one address.
    pub fn size(&self, room: i64) -> usize {
        (self.elements + self.element_count(room) * self.element.size()).max(1)
    }
}

impl<'a> Memory<'a> {
    pub fn new(program: &'a Program, facts: &'a Facts, unit: Unit) -> Self {
        let (constants, layouts, tables, cells, unfilled, passing) = Default::default();
        let mut memory =
            Self { program, facts, unit, constants, layouts, tables, cells, unfilled, labels: 0, passing };
        // Strings that variables hold are numbered first, so that those variables take a byte.
        for cell in facts.cells.values() {
            memory.constants.form(&cell.ty);
        }
        memory
    }

    /// A label that no other has, and that the listing's reader can recognise.
    pub fn label(&mut self, name: &str) -> Label {
        self.labels += 1;
        let name: String =
            name.chars().take(40).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        Label::global(format!("lua_{name}_{}", self.labels))
    }

    pub fn add_data(&mut self, name: &str, bytes: Vec<Byte>) -> Symbol {
        let label = self.label(name);
        self.unit.add_data(Data { bytes, ..Data::variable(label, 0) })
    }

    pub fn layout(&mut self, shape: usize) -> Rc<Layout> {
        let (root, constants) = (self.facts.shapes.root(shape), &mut self.constants);
        self.layouts
            .entry(root)
            .or_insert_with(|| Layout::new(self.facts.shapes.get(root), constants).into())
            .clone()
    }

    pub fn constant(&mut self, value: &Value) -> Held {
        match value {
            Value::Table(table) => Held::new(Tag::Table, &self.place_of(*table).address()),
            _ => Held::new(tag_of(value), &word(self.constants.word_of(value))),
        }
    }

    /// The address of a table from the top level.
    pub fn place_of(&mut self, table: usize) -> Location {
        if !self.tables.contains_key(&table) {
            let symbol = self.add_data("table", Vec::new());
            self.tables.insert(table, symbol);
            self.unfilled.push(table);
        }
        let mark = self.layout(self.facts.shapes.of_table(table)).mark;
        self.tables[&table].at(mark as u16)
    }

    /// A variable's address, and its form.
    pub fn cell(&mut self, cell: usize) -> (Location, Form) {
        let form = self.constants.form(&self.facts.cells[&cell].ty);
        if !self.cells.contains_key(&cell) {
            let start = self.packed(&self.program.world.cells[cell], &form);
            let global = self.program.world.globals.iter().find(|&(_, &global)| global == cell);
            let symbol = self.add_data(global.map_or("local", |(name, _)| name), start);
            self.cells.insert(cell, symbol);
        }
        (self.cells[&cell].at(0), form)
    }

    fn packed(&mut self, value: &Value, form: &Form) -> Number {
        if form.size() == 0 { Vec::new() } else { form.pack(self.constant(value)) }
    }

    /// Gives every table that has an address its contents.
    pub fn fill_tables(&mut self) -> Refusable<()> {
        while let Some(number) = self.unfilled.pop() {
            let (bytes, constant) =
                (self.contents(number)?, self.passing.contains(&self.facts.shapes.of_table(number)));
            let data = self.unit.data_mut(self.tables[&number]).expect("it was added as data");
            (data.bytes, data.constant) = (bytes, constant);
        }
        Ok(())
    }

    /// What an object's variables start as, if any code reads them. The tables that they point at are needed in `home`.
    pub fn image(&mut self, variables: &Value, home: Home) -> Refusable<Code> {
        let mut code = Code::new();
        let &Value::Table(table) = variables else { return Ok(code) };
        if !self.facts.shapes.has_table(table)
            || !self.facts.shapes.get(self.facts.shapes.of_table(table)).is_in_actors
        {
            return Ok(code);
        }
        for byte in self.contents(table)? {
            let mut address = |symbol, offset: u16| {
                let data = self.unit.data_mut(symbol).expect("only tables have addresses");
                data.home = if data.exported && data.home != home { Home::Game } else { home };
                data.exported = true;
                data.label + offset
            };
            code.db(match byte {
                Byte::Low(symbol, offset) => address(symbol, offset).low(),
                Byte::High(symbol, offset) => address(symbol, offset).high(),
                _ => byte.constant().unwrap_or_default().into(),
            });
        }
        Ok(code)
    }

    fn contents(&mut self, table: usize) -> Refusable<Vec<Byte>> {
        let shape = self.facts.shapes.of_table(table);
        let (layout, table) = (self.layout(shape), &self.program.world.tables[table]);
        fits(layout.size(table.last()), table.made_at)?;
        let mut bytes = vec![ZERO; layout.mark];
        for (name, (_, form)) in &layout.fields {
            bytes.extend(self.packed(&table.get(&Value::Text(name.clone())), form));
        }
        let length = match self.facts.shapes.get(shape).is_list {
            true => table.length().filter(|_| table.first() == 1).ok_or_else(|| gap(table.made_at))?,
            false => table.last(),
        };
        for count in [layout.length.map(|_| length), layout.room.map(|_| table.last())].into_iter().flatten()
        {
            bytes.extend(number(count as u128, layout.lengths.width()));
        }
        for index in layout.first..=table.last() {
            bytes.extend(self.packed(&table.get(&Value::Integer(index)), &layout.element));
        }
        bytes.resize(layout.mark + layout.size(table.last()), ZERO);
        Ok(bytes)
    }
}

pub(super) fn fits(bytes: usize, span: Span) -> Refusable<()> {
    if bytes <= Bank::SIZE {
        return Ok(());
    }
    let problem =
        format!("this takes {bytes} bytes, and all of a game's variables share a bank of {}", Bank::SIZE);
    span.refuse(
        problem,
        "make it smaller; an element takes one byte if it is always from 0 to 255, or a boolean",
    )
}
