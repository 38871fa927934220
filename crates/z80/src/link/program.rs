//! The result of linking.

use std::collections::BTreeMap;
use std::ops::Range;

use super::emit::size_at;
use super::symbols::Symbols;
use super::{Region, Section, Symbol};
use crate::{Address, Bank, Code, Item, Label};

/// A section with its address and bytes.
#[derive(Clone, Debug)]
pub struct PlacedSection {
    /// The section's name.
    pub name: String,
    /// The bank of its first byte.
    pub bank: Bank,
    /// The address of its first byte.
    pub address: Address,
    /// Its length, reserved space included.
    pub size: usize,
    /// Its bytes, with zeros for reserved space.
    pub bytes: Vec<u8>,
    /// The ranges of `bytes` that are only reserved.
    pub(super) gaps: Vec<Range<usize>>,
    pieces: Vec<Region>,
    code: Code,
}

impl PlacedSection {
    pub(super) fn new(section: Section, pieces: Vec<Region>) -> Self {
        let Region { bank, start: address, .. } = pieces[0];
        let size = pieces.iter().map(|piece| piece.size).sum();
        let Section { name, code, .. } = section;
        Self { name, bank, address, size, bytes: Vec::new(), gaps: Vec::new(), pieces, code }
    }

    /// Its code, with each branch settled as a `jr` or a `jp`.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Each item with its address and its bytes.
    pub fn items(&self) -> impl Iterator<Item = (Address, &Item, &[u8])> {
        self.code.items.iter().scan(0, |offset, item| {
            let address = self.address + *offset as u16;
            let bytes = &self.bytes[*offset..][..size_at(item, address)];
            *offset += bytes.len();
            Some((address, item, bytes))
        })
    }

    pub(super) fn bank_at(&self, offset: usize) -> Bank {
        let piece = (self.address.offset() + offset) / Bank::SIZE;
        self.pieces[piece.min(self.pieces.len() - 1)].bank
    }

    /// The ranges of `bytes` between the gaps.
    fn initialised(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = [0].into_iter().chain(self.gaps.iter().map(|gap| gap.end));
        let ends = self.gaps.iter().map(|gap| gap.start).chain([self.size]);
        starts.zip(ends).map(|(start, end)| start..end)
    }
}

/// What a program puts in one bank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BankImage {
    /// The bank.
    pub bank: Bank,
    /// All 16 KB, with zeros where nothing is stored.
    pub bytes: Vec<u8>,
    /// The ranges of `bytes` that hold code or data, in order, with neighbours joined.
    pub initialised: Vec<Range<usize>>,
    /// The bytes that sections take, reserved space included.
    pub used: usize,
}

impl BankImage {
    fn empty(bank: Bank) -> Self {
        Self { bank, bytes: vec![0; Bank::SIZE], initialised: Vec::new(), used: 0 }
    }

    /// Copies in the piece of `section` that starts `from` bytes into it.
    fn add(&mut self, section: &PlacedSection, piece: &Region, from: usize) {
        let (to, end) = (piece.start.offset(), from + piece.size);
        self.bytes[to..][..piece.size].copy_from_slice(&section.bytes[from..end]);
        self.used += piece.size;
        let moved = |offset: usize| offset.clamp(from, end) - from + to;
        let ranges = section.initialised().map(|range| moved(range.start)..moved(range.end));
        self.initialised.extend(ranges.filter(|range| !range.is_empty()));
    }

    fn join_ranges(&mut self) {
        self.initialised.sort_by_key(|range| range.start);
        self.initialised.dedup_by(|next, range| {
            let touches = range.end == next.start;
            if touches {
                range.end = next.end;
            }
            touches
        });
    }
}

/// Linked code.
#[derive(Clone, Debug)]
pub struct Program {
    sections: Vec<PlacedSection>,
    banks: Vec<BankImage>,
    symbols: Symbols,
}

impl Program {
    pub(super) fn new(sections: Vec<PlacedSection>, symbols: Symbols) -> Self {
        let mut banks = BTreeMap::new();
        for section in &sections {
            let mut from = 0;
            for piece in &section.pieces {
                banks
                    .entry(piece.bank)
                    .or_insert_with(|| BankImage::empty(piece.bank))
                    .add(section, piece, from);
                from += piece.size;
            }
        }
        banks.values_mut().for_each(BankImage::join_ranges);
        Self { sections, banks: banks.into_values().collect(), symbols }
    }

    /// The first section's bytes: all that [`assemble`](crate::assemble) made.
    pub fn bytes(&self) -> &[u8] {
        self.sections.first().map_or(&[], |section| &section.bytes)
    }

    /// The sections, in the order given.
    pub fn sections(&self) -> &[PlacedSection] {
        &self.sections
    }

    /// The first section of this name.
    pub fn section(&self, name: &str) -> Option<&PlacedSection> {
        self.sections.iter().find(|section| section.name == name)
    }

    /// The banks that hold a section, in order.
    pub fn banks(&self) -> &[BankImage] {
        &self.banks
    }

    /// One bank, if it holds a section.
    pub fn bank(&self, bank: Bank) -> Option<&BankImage> {
        self.banks.iter().find(|image| image.bank == bank)
    }

    /// Every label, in the order of the definitions.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols.list
    }

    /// A label's value and bank, if it is defined.
    pub fn symbol(&self, label: Label) -> Option<&Symbol> {
        self.symbols.get(label)
    }

    /// A label's address, if it is defined.
    pub fn address(&self, label: Label) -> Option<Address> {
        self.symbol(label).map(Symbol::address)
    }

    /// The number that an expression comes to, if its labels are defined.
    pub fn evaluate(&self, value: impl Into<crate::Value>) -> Option<i32> {
        self.symbols.evaluate(&value.into(), "").ok()
    }
}
