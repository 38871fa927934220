//! Symbols and initial bytes for statics.

use std::collections::HashMap;

use beamsmith_codegen::{Byte, Data, Location, Number, Symbol, Unit, ZERO, number, resized};
use beamsmith_z80::Label;

use crate::error::{Fallible, TranslateError};
use crate::llvm::{Binary, Module, Operand, Operation, Type, Typed, title};

pub(crate) struct Statics<'a> {
    symbols: HashMap<&'a str, Symbol>,
    functions: &'a HashMap<String, u16>,
}

impl<'a> Statics<'a> {
    pub fn add_to(
        unit: &mut Unit,
        module: &'a Module,
        label: &mut impl FnMut(&str, bool) -> Label,
    ) -> Result<Self, TranslateError> {
        let symbols = module.statics.iter().map(|item| {
            let label = label(&item.name, item.exported);
            let data =
                Data { constant: item.constant, alignment: item.alignment, ..Data::variable(label, 0) };
            (
                item.name.as_str(),
                if item.value.is_some() { unit.add_data(data) } else { unit.external(label) },
            )
        });
        let statics = Self { symbols: symbols.collect(), functions: &module.numbers };
        for item in &module.statics {
            if let (Some(value), Some(data)) =
                (&item.value, unit.data_mut(statics.symbols[item.name.as_str()]))
            {
                let fault = |problem| TranslateError::Static { name: title(&item.name), problem };
                data.bytes = statics.initial_bytes(value).map_err(fault)?;
            }
        }
        Ok(statics)
    }

    fn initial_bytes(&self, value: &Typed) -> Fallible<Number> {
        if value.ty.size() > usize::from(u16::MAX) {
            return Err("it is larger than the Z80's memory".to_owned());
        }
        let mut bytes = Vec::new();
        match &value.operand {
            Operand::Zero | Operand::Undefined => {}
            Operand::Text(text) => bytes.extend(text.iter().copied().map(Byte::Constant)),
            Operand::Aggregate(members) => {
                for (index, member) in members.iter().enumerate() {
                    bytes.resize(value.ty.offset_of(index), ZERO);
                    bytes.extend(self.initial_bytes(member)?);
                }
            }
            _ => bytes = self.evaluate(value)?,
        }
        Ok(resized(&bytes, value.ty.size()))
    }

    /// A constant integer or address.
    pub fn evaluate(&self, value: &Typed) -> Fallible<Number> {
        Ok(match value.operand {
            Operand::Integer(integer) => number(integer as u128, value.ty.width()),
            _ => resized(&self.location(value)?.address(), value.ty.width()),
        })
    }

    fn location(&self, value: &Typed) -> Fallible<Location> {
        let unsupported = || "it has a constant expression that is not supported".to_owned();
        match &value.operand {
            Operand::Integer(integer) => Ok(Location::default().plus(*integer as u16)),
            Operand::Global(name) => match (self.symbols.get(name.as_str()), self.functions.get(name)) {
                (Some(symbol), _) => Ok(symbol.at(0)),
                (_, Some(&number)) => Ok(Location::default().plus(number)),
                _ => Err(format!("it takes the address of `{}`, which is not Rust", title(name))),
            },
            Operand::Expression(operation) => match &**operation {
                Operation::Cast(_, value, _) => self.location(value),
                Operation::Binary(binary, a, b) => match (binary, self.location(a)?, self.location(b)?) {
                    (Binary::Add, a, b) if b.symbol.is_none() => Ok(a.plus(b.offset)),
                    (Binary::Add, a, b) if a.symbol.is_none() => Ok(b.plus(a.offset)),
                    (Binary::Subtract, a, b) if b.symbol.is_none() => Ok(a.plus(b.offset.wrapping_neg())),
                    (Binary::Subtract, a, b) if a.symbol == b.symbol => {
                        Ok(Location::default().plus(a.offset.wrapping_sub(b.offset)))
                    }
                    _ => Err(unsupported()),
                },
                Operation::Element { ty, pointer, indices } => self.element(ty, pointer, indices),
                Operation::Unsupported(problem) => Err(problem.clone()),
                _ => Err(unsupported()),
            },
            _ => Err("it has a constant that is not a number".to_owned()),
        }
    }

    fn element(&self, mut ty: &Type, pointer: &Typed, indices: &[Typed]) -> Fallible<Location> {
        let mut address = self.location(pointer)?;
        for (depth, index) in indices.iter().enumerate() {
            let index = usize::from(self.location(index)?.offset);
            address = address.plus(if depth == 0 { index * ty.size() } else { ty.offset_of(index) } as u16);
            ty = if depth == 0 { ty } else { ty.member(index).unwrap_or(ty) };
        }
        Ok(address)
    }
}
