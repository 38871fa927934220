//! Reading, writing and making tables.

use std::rc::Rc;

use beamsmith_codegen::{Byte, Number, Predicate, Test, ZERO, resized};
use beamsmith_game_api::probe::{Piece, Tag};

use super::body::{Body, Input};
use super::held::{Held, equal, extended, word};
use super::memory::Layout;
use super::numbers::Ranged;
use crate::flow::{Bounds, Register};
use crate::infer::{Range, Site, Tables, Type};
use crate::value::{Text, Value};

/// An input that is a table.
struct Table {
    address: [Byte; 2],
    layout: Rc<Layout>,
    tables: Tables,
}

impl Body<'_, '_> {
    fn table(&mut self, input: &Input, wanted: &str) -> Option<Table> {
        self.expect(input, &[Tag::Table], wanted);
        let tables = input.ty.tables?;
        let address = tables.exact.map_or(input.held.word, |table| self.constant(&Value::Table(table)).word);
        Some(Table { address, layout: self.shared.memory.layout(tables.shape), tables })
    }

    fn offset(&mut self, table: &Table, offset: usize) -> Number {
        self.builder.element(&table.address, &word(offset as i64), 1)
    }

    /// A length or a room that is kept at `offset`, or else is the same in every table.
    fn count(&mut self, table: &Table, offset: Option<usize>, range: Range) -> Ranged {
        let Some(offset) = offset.filter(|_| range.single().is_none()) else {
            return Ranged::constant(range.most);
        };
        let address = self.offset(table, offset);
        Ranged {
            word: {
                let bytes = self.builder.load(&address, range.width(), false);
                extended(&mut self.builder, &bytes, range)
            },
            range,
        }
    }

    fn extent(&mut self, table: &Table) -> Ranged {
        self.count(
            table,
            table.layout.length,
            self.shared.facts.extent(table.tables, &self.shared.program.world),
        )
    }

    fn set_count(&mut self, table: &Table, offset: Option<usize>, count: &[Byte]) {
        if let Some(offset) = offset {
            let address = self.offset(table, offset);
            self.builder.store(&address, &count[..table.layout.lengths.width()]);
        }
    }

    pub fn length(&mut self, input: &Input) -> Option<Held> {
        if let Some(Value::Text(_)) = input.form.single {
            return None;
        }
        let table = self.table(input, "this needs an array")?;
        Some(Held::new(Tag::Number, &self.extent(&table).word))
    }

    /// Whether an index is from `first` to `last`, unless it must be.
    fn is_within(&mut self, index: Ranged, first: i64, last: Ranged) -> Option<Test> {
        match (index.range.least >= first, index.range.most <= last.range.least) {
            (true, true) => None,
            (true, false) => Some(index.less(last, true)),
            (false, true) => Some(Ranged::constant(first).less(index, true)),
            (false, false) => {
                // Without a sign, what is below the first is above the last.
                let width =
                    if index.range.union(last.range).is_within(Range::BYTE) && first == 1 { 1 } else { 2 };
                let place = self.builder.subtract(&index.word[..width], &word(first)[..width]);
                let count = self.builder.add(&last.word[..width], &word(1 - first)[..width]);
                Some(Test::Compare(Predicate::Less { signed: false }, place, count))
            }
        }
    }

    /// A key as an index. On a real machine, where nothing stops at `nil`, that is 0.
    fn index(&mut self, key: &Input) -> Ranged {
        Ranged { word: self.word(key), range: key.form.words }
    }

    fn require_within(&mut self, index: Ranged, first: i64, last: Ranged, words: &str) {
        if let Some(test) = self.is_within(index, first, last) {
            let message = [
                Piece::Words("index ".into()),
                Piece::Value,
                Piece::Words(format!(" is {words} {first} to ")),
                Piece::Value,
            ];
            self.stop_unless(
                &test,
                message.into(),
                &[index, last].map(|number| Held::new(Tag::Number, &number.word)),
            );
        }
    }

    /// The address of an element whose index is known to be in range.
    fn element(&mut self, table: &Table, index: Ranged) -> Number {
        let Layout { first, elements, lengths, .. } = *table.layout;
        let (size, indices) =
            (table.layout.element.size() as i64, Range::new(first, lengths.most.max(first)));
        let range = index.range.overlap(indices).unwrap_or(indices);
        let start = self.builder.element(&table.address, &word(elements as i64 - first * size), 1);
        if range.least >= 0 && range.most * size <= Range::BYTE.most && range.single().is_none() {
            let offset = self.builder.multiply(&index.word[..1], &word(size)[..1]);
            return self.builder.element(&start, &resized(&offset, 2), 1);
        }
        let index = extended(&mut self.builder, &index.word, range);
        self.builder.element(&start, &index, size as u16)
    }

    pub fn get_entry(
        &mut self,
        input: &Input,
        key: &Input,
        bounds: Bounds,
        to: Register,
        result: Option<&Type>,
    ) {
        let constant = result.and_then(Type::single);
        if let Some(value) = &constant {
            self.set_constant(to, value);
        }
        if let Some(Value::Text(name)) = &key.form.single {
            let wanted = format!("`.{}` needs a table", name.escape_debug());
            if constant.is_some() {
                return self.expect(input, &[Tag::Table, Tag::Constant], &wanted);
            }
            if let Some(table) = self.table(input, &wanted)
                && let Some((offset, form)) = table.layout.fields.get(name)
            {
                let address = self.offset(&table, *offset);
                let held = self.load(&address, form);
                self.set(to, held);
            }
            return;
        }
        let Some(table) = self.table(input, "`[]` needs a table") else { return };
        let (index, last, first) = (self.index(key), self.extent(&table), table.layout.first);
        let load = |body: &mut Self| {
            if constant.is_none() && result.is_some() {
                let address = body.element(&table, index);
                let held = body.load(&address, &table.layout.element);
                body.set(to, held);
            }
        };
        match bounds {
            Bounds::Nil => {
                let is_number = self.has_tag(key, |tag| tag == Tag::Number as u8);
                let is_there = self
                    .is_within(index, first, last)
                    .into_iter()
                    .fold(is_number, |a, b| Test::Both(a.into(), b.into()));
                return self.either(&is_there, load, |body| body.set(to, Held::new(Tag::Nil, &[ZERO])));
            }
            Bounds::Fault => {
                self.expect(key, &[Tag::Number], "an index must be a number");
                self.require_within(index, first, last, "outside this array, which goes from");
            }
            Bounds::Impossible => {}
        }
        load(self);
    }

    pub fn set_entry(&mut self, input: &Input, key: &Input, value: &Input) {
        if let Some(Value::Text(name)) = &key.form.single {
            let Some(table) = self.table(input, &format!("`.{}` needs a table", name.escape_debug())) else {
                return;
            };
            return self.store_field(&table, name, value);
        }
        let Some(table) = self.table(input, "`[]` needs a table") else { return };
        self.expect(key, &[Tag::Number], "an index must be a number");
        let (index, last) = (self.index(key), self.extent(&table));
        if !self.shared.facts.shapes.get(table.tables.shape).is_list {
            self.require_within(index, table.layout.first, last, "outside this array, which goes from");
            return self.store_element(&table, index, value);
        }
        let is_nil = self.has_tag(value, |tag| tag == Tag::Nil as u8);
        self.either(
            &is_nil,
            |body| body.shorten(&table, index, last),
            |body| {
                body.lengthen(&table, index, last);
                body.store_element(&table, index, value);
            },
        );
    }

    fn store_field(&mut self, table: &Table, name: &Text, value: &Input) {
        let (offset, form) = &table.layout.fields[name];
        let (bytes, address) = (self.packed(value, form), self.offset(table, *offset));
        self.builder.store(&address, &bytes);
    }

    fn store_element(&mut self, table: &Table, index: Ranged, value: &Input) {
        let (bytes, address) = (self.packed(value, &table.layout.element), self.element(table, index));
        self.builder.store(&address, &bytes);
    }

    /// Makes a list one longer, if the index is just past its end.
    fn lengthen(&mut self, table: &Table, index: Ranged, length: Ranged) {
        let Some(is_in_use) = self.is_within(index, 1, length) else { return };
        self.either(
            &is_in_use,
            |_| {},
            |body| {
                let next = body.builder.add(&length.word, &word(1));
                let message = vec![
                    Piece::Words("index ".into()),
                    Piece::Value,
                    Piece::Words(" would leave a gap in a list of ".into()),
                    Piece::Value,
                ];
                body.stop_unless(
                    &equal(&index.word, &next),
                    message,
                    &[index, length].map(|number| Held::new(Tag::Number, &number.word)),
                );
                let room = body.count(table, table.layout.room, table.layout.lengths);
                let message = vec![Piece::Words("this list is full: it has room for ".into()), Piece::Value];
                body.stop_unless(&length.less(room, false), message, &[Held::new(Tag::Number, &room.word)]);
                body.set_count(table, table.layout.length, &next);
            },
        );
    }

    /// Makes a list one shorter, if the index is its last.
    fn shorten(&mut self, table: &Table, index: Ranged, length: Ranged) {
        let is_in_use = self.is_within(index, 1, length).unwrap_or_else(|| Test::not_zero(&word(1)));
        self.either(
            &is_in_use,
            |body| {
                let message = vec![Piece::Words(
                    "`nil` would leave a gap in this list; `table.remove` closes it".into(),
                )];
                body.stop_unless(&equal(&index.word, &length.word), message, &[]);
                let shorter = body.builder.subtract(&length.word, &word(1));
                body.set_count(table, table.layout.length, &shorter);
            },
            |_| {},
        );
    }

    /// A table with no fields but these, which the caller sets, and room for `room` elements.
    fn blank_table(
        &mut self,
        site: Site,
        ty: &Type,
        names: &[Text],
        length: &[Byte],
        room: &[Byte],
    ) -> Table {
        let tables = ty.tables.expect("a step that makes a table gives one");
        let table = Table {
            address: self.allocate(site, tables.shape),
            layout: self.shared.memory.layout(tables.shape),
            tables,
        };
        let nil = Held::new(Tag::Nil, &[ZERO]);
        for (_, (offset, form)) in table.layout.fields.iter().filter(|(name, _)| !names.contains(name)) {
            let address = self.offset(&table, *offset);
            self.builder.store(&address, &form.pack(nil));
        }
        for index in table.layout.first..1 {
            let address = self.element(&table, Ranged::constant(index));
            self.builder.store(&address, &table.layout.element.pack(nil));
        }
        self.set_count(&table, table.layout.length, length);
        self.set_count(&table, table.layout.room, room);
        table
    }

    pub fn new_table(&mut self, site: Site, ty: &Type, names: &[Text], inputs: &[Input]) -> Held {
        let (fields, elements) = inputs.split_at(names.len());
        let elements: Vec<&Input> =
            elements.iter().filter(|element| element.form.single != Some(Value::Absent)).collect();
        let count = word(elements.len() as i64);
        let table = self.blank_table(site, ty, names, &count, &count);
        names.iter().zip(fields).for_each(|(name, value)| self.store_field(&table, name, value));
        (1..)
            .zip(elements)
            .for_each(|(index, value)| self.store_element(&table, Ranged::constant(index), value));
        Held::new(Tag::Table, &table.address)
    }

    /// An array that the caller fills, or an empty list.
    pub fn new_array(&mut self, site: Site, ty: &Type, room: &Input, is_list: bool) -> Held {
        let room = self.word(room);
        Held::new(
            Tag::Table,
            &self.blank_table(site, ty, &[], &if is_list { word(0) } else { room }, &room).address,
        )
    }
}
