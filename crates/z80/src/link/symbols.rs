//! The labels' values.

use super::layout::Layout;
use super::{LinkError, PlacedSection};
use crate::label::LabelMap;
use crate::value::Part;
use crate::{Address, Bank, Item, Label, Value};

/// A label and what it came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The label.
    pub label: Label,
    /// Its address, or the constant that it stands for.
    pub value: i32,
    /// Its bank, unless it is a constant.
    pub bank: Option<Bank>,
    /// The index of the section that defines it.
    pub section: usize,
}

impl Symbol {
    /// The value as an address.
    pub fn address(&self) -> Address {
        Address(self.value as u16)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Symbols {
    /// In the order of their definitions.
    pub list: Vec<Symbol>,
    positions: LabelMap<usize>,
}

impl Symbols {
    pub fn resolve(sections: &[PlacedSection], layouts: &[Layout]) -> Result<Self, LinkError> {
        let count = layouts.iter().map(|layout| layout.definitions.len()).sum();
        let mut symbols = Self {
            list: Vec::with_capacity(count),
            positions: LabelMap::with_capacity_and_hasher(count, Default::default()),
        };
        let mut equations = Vec::with_capacity(count);
        for (index, (section, layout)) in sections.iter().zip(layouts).enumerate() {
            for &(item, offset) in &layout.definitions {
                let (label, equation) = match &section.code().items[item] {
                    Item::Label(label) => (*label, None),
                    Item::Equ(label, value) => (*label, Some(&**value)),
                    _ => continue,
                };
                if let Some(earlier) = symbols.positions.insert(label, symbols.list.len()) {
                    let first = sections[symbols.list[earlier].section].name.clone();
                    return Err(LinkError::DuplicateLabel { label, first, second: section.name.clone() });
                }
                let value = i32::from(section.address.0) + offset as i32;
                symbols.list.push(Symbol {
                    label,
                    value,
                    bank: Some(section.bank_at(offset)),
                    section: index,
                });
                equations.push(equation);
            }
        }
        symbols.solve(equations, sections)?;
        Ok(symbols)
    }

    /// Evaluates each symbol's equation, if it has one, after those that it depends on.
    fn solve(
        &mut self,
        mut unsolved: Vec<Option<&Value>>,
        sections: &[PlacedSection],
    ) -> Result<(), LinkError> {
        let mut waiting = Vec::new();
        for first in 0..unsolved.len() {
            waiting.push(first);
            while let Some(index) = waiting.pop() {
                let Some(value) = unsolved[index] else { continue };
                let mut inputs = value.labels().filter_map(|label| self.positions.get(&label).copied());
                if let Some(input) = inputs.find(|&input| unsolved[input].is_some()) {
                    if waiting.len() > unsolved.len() {
                        return Err(LinkError::CircularLabel { label: self.list[index].label });
                    }
                    waiting.extend([index, input]);
                    continue;
                }
                self.list[index].value = self.evaluate(value, &sections[self.list[index].section].name)?;
                self.list[index].bank = value.as_label().and_then(|(label, _)| self.get(label)?.bank);
                unsolved[index] = None;
            }
        }
        Ok(())
    }

    pub fn get(&self, label: Label) -> Option<&Symbol> {
        self.positions.get(&label).map(|&index| &self.list[index])
    }

    /// The number that `value` comes to. Errors name `section` as its user.
    pub fn evaluate(&self, value: &Value, section: &str) -> Result<i32, LinkError> {
        let find = |label| {
            self.get(label).ok_or_else(|| LinkError::UndefinedLabel { label, section: section.into() })
        };
        let plus = value.plus.map(find).transpose()?;
        let minus = value.minus.map(find).transpose()?;
        let [added, subtracted] = [plus, minus].map(|symbol| symbol.map_or(0, |symbol| symbol.value));
        let sum = value.offset.saturating_add(added).saturating_sub(subtracted);
        let part = match (value.part, plus) {
            (Part::Whole, _) => return Ok(sum),
            (Part::High, _) => sum >> 8 & 0xFF,
            (Part::Low, _) => sum & 0xFF,
            (Part::Bank, Some(&Symbol { label, bank, .. })) => {
                bank.ok_or_else(|| LinkError::NoBank { label, section: section.into() })?.0.into()
            }
            _ => return Err(LinkError::TooComplex { value: value.to_string(), section: section.into() }),
        };
        Ok(part + i32::from(value.bias))
    }
}
