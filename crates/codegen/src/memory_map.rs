//! The memory that a whole program may use, and how much of it was.

use beamsmith_z80::{Code, Region, Section};

use crate::CompileError;

/// Where code and data may go, for a program that is not made of modules.
#[derive(Debug, Clone, Default)]
pub struct MemoryMap {
    /// Always visible to compiled code. The first gets the variables, the frames of all functions, and the
    /// code that is likely to run most. Constants go in the last that has room.
    pub resident: Vec<Region>,
    /// Where the rest of the code goes: parts of different banks, which take turns in one window.
    pub banks: Vec<Region>,
    /// Functions to place first, in this order. Names that the unit lacks are passed over.
    pub hot_functions: Vec<String>,
}

impl MemoryMap {
    /// A map without banks.
    pub fn new(resident: impl Into<Vec<Region>>) -> Self {
        Self { resident: resident.into(), ..Self::default() }
    }
}

/// What one region of the map holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RegionUse {
    /// The region.
    pub region: Region,
    /// Bytes of data and frames.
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
    pub contents: Code,
}

impl Space {
    pub fn new(region: Region) -> Self {
        Self { usage: RegionUse { region, data: 0, code: 0, functions: Vec::new() }, contents: Code::new() }
    }

    fn padding(&self, alignment: usize) -> usize {
        let next = usize::from(self.usage.region.start.0) + self.usage.data + self.usage.code;
        next.next_multiple_of(alignment) - next
    }

    pub fn fits(&self, size: usize, alignment: usize) -> bool {
        self.padding(alignment) + size <= self.usage.free()
    }

    /// Appends data that fits.
    pub fn put_data(&mut self, data: &Code, alignment: usize) {
        let padding = self.padding(alignment);
        self.usage.data += padding + data.size();
        self.contents.reserve(padding);
        self.contents.append(data);
    }

    pub fn no_room(spaces: &[Self], name: &str, kind: &'static str, size: usize) -> CompileError {
        let free = spaces.iter().map(|space| space.usage.free()).max().unwrap_or(0);
        CompileError::NoRoom { name: name.to_owned(), kind, size, free }
    }

    pub fn into_section(self, unit: &str) -> (Option<Section>, RegionUse) {
        let Region { bank, start, .. } = self.usage.region;
        let name = format!("{unit}_{}_{:04x}", bank.0, start.0);
        (
            (!self.contents.items.is_empty()).then(|| Section::fixed(name, bank, start, self.contents)),
            self.usage,
        )
    }
}
