//! Addresses and initial bytes for statics and stack frames.

use std::collections::HashMap;
use std::ops::Range;

use beamsmith_z80::{Code, Label};

use crate::error::{Fallible, TranslateError};
use crate::llvm::{Binary, Module, Operand, Operation, Static, Type, Typed};
use crate::memory_map::{MemoryMap, Space};

pub(crate) struct Statics {
    pub addresses: HashMap<String, Range<usize>>,
    constants: Vec<Range<usize>>,
}

/// The next free address for a function's `alloca`s, which lie above those of all its callers.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    pub end: usize,
}

impl Frame {
    pub fn allocate(&mut self, size: usize, alignment: usize) -> usize {
        let start = self.end.next_multiple_of(alignment);
        self.end = start + size;
        start
    }
}

impl Statics {
    /// Puts variables in the first space, and constants in the last that has room.
    pub fn place(module: &Module, map: &MemoryMap, resident: &mut [Space]) -> Result<Self, TranslateError> {
        let mut statics = Self { addresses: HashMap::new(), constants: Vec::new() };
        let mut placed = Vec::new();
        for item in &module.statics {
            let Some(value) = &item.value else {
                let address = map.external_statics.get(&item.name);
                let start =
                    usize::from(address.ok_or_else(|| fault(item, "the memory map gives it no address"))?.0);
                statics.addresses.insert(item.name.clone(), start..start);
                continue;
            };
            let size = value.ty.size();
            let (spaces, kind) = if item.constant {
                (&mut *resident, "resident memory")
            } else {
                (&mut resident[..1], "variables")
            };
            let index = spaces.iter().rposition(|space| space.fits(size, item.alignment));
            let index = index.ok_or_else(|| Space::no_room(spaces, &item.name, kind, size))?;
            let start = spaces[index].take(size, item.alignment);
            statics.addresses.insert(item.name.clone(), start..start + size);
            statics.constants.extend(item.constant.then_some(start..start + size));
            placed.push((item, value, index, start));
        }
        for (item, value, index, start) in placed {
            let mut code = Code::new();
            code.label(Label::global(&item.name));
            code.bytes(statics.initial_bytes(value).map_err(|problem| fault(item, &problem))?);
            resident[index].put_data(start, code);
        }
        Ok(statics)
    }

    pub fn is_constant(&self, address: u16) -> bool {
        self.constants.iter().any(|range| range.contains(&address.into()))
    }

    fn initial_bytes(&self, value: &Typed) -> Fallible<Vec<u8>> {
        let mut bytes = Vec::new();
        match &value.operand {
            Operand::Zero | Operand::Undefined => {}
            Operand::Text(text) => bytes.extend(text),
            Operand::Aggregate(members) => {
                for (index, member) in members.iter().enumerate() {
                    bytes.resize(value.ty.offset_of(index), 0);
                    bytes.extend(self.initial_bytes(member)?);
                }
            }
            _ => bytes.extend(self.evaluate(value)?.to_le_bytes()),
        }
        bytes.resize(value.ty.size(), 0);
        Ok(bytes)
    }

    /// A constant integer or address.
    pub fn evaluate(&self, value: &Typed) -> Fallible<i128> {
        match &value.operand {
            Operand::Integer(number) => Ok(*number),
            Operand::Global(name) => match self.addresses.get(name) {
                Some(range) => Ok(range.start as i128),
                None => Err(format!("it takes the address of the function `{name}`")),
            },
            Operand::Expression(operation) => match &**operation {
                Operation::Cast(_, value, _) => Ok(self.evaluate(value)? & 0xFFFF),
                Operation::Binary(Binary::Add, a, b) => Ok(self.evaluate(a)?.wrapping_add(self.evaluate(b)?)),
                Operation::Binary(Binary::Subtract, a, b) => {
                    Ok(self.evaluate(a)?.wrapping_sub(self.evaluate(b)?))
                }
                Operation::Element { ty, pointer, indices } => self.element(ty, pointer, indices),
                _ => Err("it has a constant expression that is not supported".to_owned()),
            },
            _ => Err("it has a constant that is not a number".to_owned()),
        }
    }

    fn element(&self, mut ty: &Type, pointer: &Typed, indices: &[Typed]) -> Fallible<i128> {
        let mut address = self.evaluate(pointer)? as u16;
        for (depth, index) in indices.iter().enumerate() {
            let index = usize::from(self.evaluate(index)? as u16);
            address =
                address.wrapping_add(if depth == 0 { index * ty.size() } else { ty.offset_of(index) } as u16);
            ty = if depth == 0 { ty } else { ty.member(index).unwrap_or(ty) };
        }
        Ok(address.into())
    }
}

fn fault(item: &Static, problem: &str) -> TranslateError {
    TranslateError::Static { name: item.name.clone(), problem: problem.to_owned() }
}
