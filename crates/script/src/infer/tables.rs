//! What reading, writing and making tables does to types.

use super::{Inference, Range, Shape, Site, Tables, Type};
use crate::flow::{Action, Bounds, Register, Step};
use crate::value::{Text, Value};

impl super::Facts {
    /// What the greatest index in use can be.
    pub fn extent(&self, tables: Tables, world: &crate::world::World) -> Range {
        let shape = self.shapes.get(tables.shape);
        let room = tables.exact.map_or(shape.room, |table| Range::only(world.tables[table].last()));
        if shape.is_list { Range::new(0, room.most) } else { room }
    }
}

impl Inference<'_> {
    pub(super) fn extent(&self, table: &Type) -> Type {
        Type {
            range: table.tables.map(|tables| self.facts.extent(tables, &self.program.world)),
            ..Type::default()
        }
    }

    pub(super) fn length(&self, value: &Type) -> Type {
        let of_texts = value.texts().map(|text| Range::only(text.len() as i64));
        let range = of_texts.chain(self.extent(value).range).reduce(Range::union);
        Type { range, is_unaffordable: value.is_unaffordable, ..Type::default() }
    }

    pub(super) fn get(&mut self, table: &Type, key: &Type, bounds: Bounds) -> Type {
        self.read_shape(table);
        let program = self.program;
        let world = &program.world;
        let is_unaffordable = table.is_unaffordable || key.can_be_fraction();
        let (mut result, mut constants) = (Type { is_unaffordable, ..Type::default() }, Vec::new());
        if table.texts().next().is_some() {
            constants.extend(key.texts().map(|name| world.string_method(name)));
        }
        if let Some(tables) = table.tables {
            let extent = self.facts.extent(tables, world);
            let (shape, meetings) = self.facts.shapes.get_mut(tables.shape);
            let exact = tables.exact.map(|table| &world.tables[table]);
            for name in key.texts() {
                match (shape.fields.get_mut(name), exact) {
                    (Some(field), Some(table)) if !field.is_written => {
                        constants.push(table.get(&Value::Text(name.clone())))
                    }
                    (Some(field), _) => {
                        field.is_read = true;
                        result.absorb(&field.holds.ty, meetings);
                    }
                    (None, _) => constants.push(Value::Nil),
                }
            }
            let within = key.range.and_then(|range| range.overlap(Range::new(shape.first, extent.most)));
            match (within.map(Range::single), exact) {
                (Some(Some(index)), Some(table)) if !shape.element.is_written && !shape.is_list => {
                    constants.push(table.get(&Value::Integer(index)));
                }
                (Some(_), _) => _ = result.absorb(&shape.element.holds.ty, meetings),
                (None, _) => {}
            }
            let can_miss =
                key.range.is_some_and(|range| !range.is_within(Range::new(shape.first, extent.least)));
            if bounds == Bounds::Nil
                && (can_miss || key.tables.is_some() || key.texts().count() < key.values.len())
            {
                constants.push(Value::Nil);
            }
        }
        self.get_member(table, key, &mut result);
        for constant in constants {
            let ty = self.facts.shapes.type_of(&constant, world);
            result.absorb(&ty, &mut self.facts.shapes.meetings);
        }
        result
    }

    /// Says whether it can succeed.
    pub(super) fn set(&mut self, table: &Type, key: &Type, value: &Type) -> bool {
        self.read_shape(table);
        let (is_member, mut has_grown) = (self.set_member(table, key, value), false);
        let Some(tables) = table.tables else { return is_member };
        let (shape, meetings) = self.facts.shapes.get_mut(tables.shape);
        for name in key.texts() {
            has_grown |= shape.field(name).write(value, meetings);
        }
        let is_index = key.can_be_fraction()
            || key.range.zip(shape.indices()).is_some_and(|(key, room)| key.overlap(room).is_some());
        if is_index {
            // Storing `nil` shortens a list.
            let stored = value.filtered(|value| *value != Value::Nil || !shape.is_list);
            has_grown |= shape.element.write(&stored, meetings);
        }
        self.tell_of_shape(tables.shape, has_grown);
        is_member || is_index || key.texts().next().is_some()
    }

    /// A register that a step has checked as an index, and what it must be if the game goes on.
    pub(super) fn checked_index(&self, step: &Step, inputs: &[Type]) -> Option<(Register, Range)> {
        let is_checked = matches!(step.action, Action::Get(Bounds::Fault) | Action::Set);
        let indices = self.facts.shape(inputs.first().filter(|_| is_checked)?)?.indices()?;
        Some((step.inputs[1].register()?, inputs[1].only_range()?.overlap(indices)?))
    }

    pub(super) fn new_table(&mut self, site: Site, names: &[Text], inputs: &[Type]) -> Type {
        let (fields, elements) = inputs.split_at(names.len());
        let elements: Vec<&Type> = elements.iter().filter(|ty| ty.single() != Some(Value::Absent)).collect();
        let ty = self.made_at(site, Range::only(elements.len() as i64), false, names);
        let ((shape, meetings), mut has_grown) = (self.facts.shapes.get_mut(ty.shape), false);
        for (name, value) in names.iter().zip(fields) {
            has_grown |= shape.field(name).holds.grow(&value.stored(), meetings);
        }
        let mut element = Type::default();
        for value in elements {
            element.absorb(value, meetings);
        }
        has_grown |= shape.element.holds.grow(&element.stored().settled(), meetings);
        self.tell_of_shape(ty.shape, has_grown);
        Type { tables: Some(ty), ..Type::default() }
    }

    /// The tables that a step makes.
    pub(super) fn made_at(&mut self, site: Site, room: Range, is_list: bool, fields: &[Text]) -> Tables {
        let fields = fields.iter().map(|name| (name.clone(), Default::default()));
        let number = self
            .facts
            .shapes
            .of_site(site, || Shape { fields: fields.collect(), ..Shape::new(room, is_list) });
        let (shape, _) = self.facts.shapes.get_mut(number);
        let has_grown = !room.is_within(shape.room);
        shape.room = shape.room.union(room);
        self.tell_of_shape(number, has_grown);
        Tables { shape: number, exact: None }
    }
}
