//! Writes a placed section's bytes.

use super::layout::padding;
use super::symbols::Symbols;
use super::{LinkError, PlacedSection};
use crate::form::Width;
use crate::{Address, Instr, Item, Value};

struct Writer<'a> {
    section: &'a PlacedSection,
    symbols: &'a Symbols,
    bytes: Vec<u8>,
}

pub(super) fn section(section: &mut PlacedSection, symbols: &Symbols) -> Result<(), LinkError> {
    let mut writer = Writer { section, symbols, bytes: Vec::with_capacity(section.size) };
    let mut gaps = Vec::new();
    for item in &section.code().items {
        let start = writer.bytes.len();
        let address = section.address + start as u16;
        match item {
            Item::Instr(instr) => writer.instr(instr, address)?,
            Item::Byte(value) => writer.value(Width::Byte, value, address)?,
            Item::Word(value) => writer.value(Width::Word, value, address)?,
            Item::Bytes(bytes) => writer.bytes.extend_from_slice(bytes),
            Item::Reserve(_) | Item::Align(_) => {
                let end = start + size_at(item, address);
                writer.bytes.resize(end, 0);
                gaps.push(start..end);
            }
            Item::Label(_) | Item::Equ(..) | Item::Comment(_) | Item::Note(_) => {}
            Item::Branch(..) => unreachable!("the layout settles every branch"),
        }
    }
    section.bytes = writer.bytes;
    section.gaps = gaps;
    Ok(())
}

/// The exact size of a settled item.
pub(super) fn size_at(item: &Item, address: Address) -> usize {
    match item {
        Item::Align(multiple) => padding(address.0.into(), *multiple),
        _ => item.size(),
    }
}

impl Writer<'_> {
    fn instr(&mut self, instr: &Instr, address: Address) -> Result<(), LinkError> {
        let form = instr.form();
        if !form.exists {
            let section = self.section.name.clone();
            return Err(LinkError::NoSuchInstruction { text: instr.to_string(), address, section });
        }
        form.encode(&mut self.bytes);
        form.immediate.map_or(Ok(()), |(width, value)| self.value(width, value, address))
    }

    /// Appends a value for the item at `address`. Bytes and words may be signed or unsigned.
    fn value(&mut self, width: Width, value: &Value, address: Address) -> Result<(), LinkError> {
        let section = &self.section.name;
        let number = value.as_number().map_or_else(|| self.symbols.evaluate(value, section), Ok)?;
        match width {
            Width::Byte if (-0x80..=0xFF).contains(&number) => self.bytes.push(number as u8),
            Width::Word if (-0x8000..=0xFFFF).contains(&number) => {
                self.bytes.extend((number as u16).to_le_bytes())
            }
            Width::Relative => {
                let distance = number.saturating_sub(i32::from(address.0) + 2);
                let Ok(distance) = i8::try_from(distance) else {
                    let (target, section) = (value.to_string(), section.clone());
                    return Err(LinkError::JumpOutOfRange { target, distance, address, section });
                };
                self.bytes.push(distance as u8);
            }
            _ => {
                let bits = if width == Width::Byte { 8 } else { 16 };
                let (value, section) = (value.to_string(), section.clone());
                return Err(LinkError::ValueOutOfRange { value, number, bits, address, section });
            }
        }
        Ok(())
    }
}
