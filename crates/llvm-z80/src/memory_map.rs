//! The memory that the translator may use, and how much of it was.

use std::collections::BTreeMap;

use beamsmith_z80::{Address, Code, Label, Region, Section};

use crate::TranslateError;

/// Where translated code and data may go.
#[derive(Debug, Clone)]
pub struct MemoryMap {
    /// Always visible to translated code. The first gets the statics that change, the frames of all
    /// functions, and the code that is likely to run most. Constants go in the last that has room.
    pub resident: Vec<Region>,
    /// Where the rest of the code goes, if anywhere.
    pub banks: Option<Banks>,
    /// The addresses of the statics that the IR declares but does not define.
    pub external_statics: BTreeMap<String, Address>,
    /// Functions to place first, in this order. Names that the IR lacks are passed over.
    pub hot_functions: Vec<String>,
}

/// Banks that take turns in one window.
#[derive(Debug, Clone)]
pub struct Banks {
    /// Parts of different banks, at addresses in the window.
    pub regions: Vec<Region>,
    /// The port that selects the window's page. It must read back.
    pub port: u8,
    /// A table that holds what to write to the port, by bank number.
    pub page_table: Label,
}

impl MemoryMap {
    /// A map without banks.
    pub fn new(resident: impl Into<Vec<Region>>) -> Self {
        let (external_statics, hot_functions) = Default::default();
        Self { resident: resident.into(), banks: None, external_statics, hot_functions }
    }
}

/// What one region of the map holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RegionUse {
    /// The region.
    pub region: Region,
    /// Bytes of statics and frames.
    pub data: usize,
    /// Bytes of code.
    pub code: usize,
    /// Each function there, with its size.
    pub functions: Vec<(String, usize)>,
}

impl RegionUse {
    /// The bytes left.
    pub fn free(&self) -> usize {
        self.region.size - self.data - self.code
    }
}

/// A region that is filling up: data first, then code.
#[derive(Clone)]
pub(crate) struct Space {
    pub usage: RegionUse,
    contents: Code,
    /// Where `contents` ends, until code is added.
    written: usize,
}

impl Space {
    pub fn new(region: Region) -> Self {
        let usage = RegionUse { region, data: 0, code: 0, functions: Vec::new() };
        Self { usage, contents: Code::new(), written: region.start.0.into() }
    }

    pub fn next(&self) -> usize {
        usize::from(self.usage.region.start.0) + self.usage.data + self.usage.code
    }

    fn padding(&self, alignment: usize) -> usize {
        self.next().next_multiple_of(alignment) - self.next()
    }

    pub fn fits(&self, size: usize, alignment: usize) -> bool {
        self.padding(alignment) + size <= self.usage.free()
    }

    /// Sets aside room for data that fits.
    pub fn take(&mut self, size: usize, alignment: usize) -> usize {
        self.usage.data += self.padding(alignment) + size;
        self.next() - size
    }

    /// Fills room that was taken, in rising order.
    pub fn put_data(&mut self, address: usize, data: Code) {
        if address > self.written {
            self.contents.reserve(address - self.written);
        }
        self.written = address + data.size();
        self.contents.append(data);
    }

    /// Appends code for which `usage` has been charged.
    pub fn put_code(&mut self, code: Code) {
        self.contents.append(code);
    }

    pub fn no_room(spaces: &[Self], name: &str, kind: &'static str, size: usize) -> TranslateError {
        let free = spaces.iter().map(|space| space.usage.free()).max().unwrap_or(0);
        TranslateError::NoRoom { name: name.to_owned(), kind, size, free }
    }

    pub fn into_section(self) -> (Option<Section>, RegionUse) {
        let Region { bank, start, .. } = self.usage.region;
        let name = format!("rust_{}_{:04x}", bank.0, start.0);
        (
            (!self.contents.items.is_empty()).then(|| Section::fixed(name, bank, start, self.contents)),
            self.usage,
        )
    }
}
