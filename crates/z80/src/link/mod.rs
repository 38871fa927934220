//! The linker: lays sections out, places them in banks, resolves labels and writes the bytes.

mod emit;
mod error;
mod layout;
mod listing;
mod place;
mod program;
mod symbols;

pub use error::LinkError;
pub use program::{BankImage, PlacedSection, Program};
pub use symbols::Symbol;

use crate::{Address, Bank, Code};
use layout::Layout;
use symbols::Symbols;

/// Part of a bank, at the addresses where the CPU will see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The bank.
    pub bank: Bank,
    /// The first address.
    pub start: Address,
    /// The length in bytes. Whatever passes the end of the bank is not used.
    pub size: usize,
}

impl Region {
    /// `size` bytes of `bank` from `start`.
    pub const fn new(bank: Bank, start: Address, size: usize) -> Self {
        Self { bank, start, size }
    }

    /// From `start` to the end of `bank`.
    pub const fn to_end(bank: Bank, start: Address) -> Self {
        Self::new(bank, start, Bank::SIZE - start.offset())
    }
}

#[derive(Clone, Debug)]
enum Placement {
    /// At an address in the first bank, running on into the others.
    Fixed(Vec<Bank>, Address),
    Within(Vec<Region>),
}

/// Code that the linker places as one piece.
#[derive(Clone, Debug)]
pub struct Section {
    /// The name in listings, reports and errors.
    pub name: String,
    /// The contents.
    pub code: Code,
    placement: Placement,
    alignment: usize,
}

impl Section {
    /// A section at a given address, which must end within its bank.
    pub fn fixed(name: impl Into<String>, bank: Bank, address: Address, code: Code) -> Self {
        Self::spanning(name, [bank], address, code)
    }

    /// A section at a given address that may run on through `banks`, which are paged in side by side.
    pub fn spanning(
        name: impl Into<String>,
        banks: impl Into<Vec<Bank>>,
        address: Address,
        code: Code,
    ) -> Self {
        Self { name: name.into(), code, placement: Placement::Fixed(banks.into(), address), alignment: 1 }
    }

    /// A section that goes at the lowest free address of the first region that has room for it.
    pub fn within(name: impl Into<String>, regions: impl Into<Vec<Region>>, code: Code) -> Self {
        Self { name: name.into(), code, placement: Placement::Within(regions.into()), alignment: 1 }
    }

    /// Tries these regions too, after its own. A section at a given address stays there.
    #[must_use]
    pub fn or_within(mut self, more: &[Region]) -> Self {
        if let Placement::Within(regions) = &mut self.placement {
            regions.extend(more);
        }
        self
    }

    /// Starts the section at a multiple of `alignment`, a power of two.
    #[must_use]
    pub fn aligned(self, alignment: usize) -> Self {
        Self { alignment, ..self }
    }
}

/// Places the fixed sections, then the others in the order given, and writes their bytes.
pub fn link(sections: impl Into<Vec<Section>>) -> Result<Program, LinkError> {
    let mut sections = sections.into();
    let layouts = sections.iter_mut().map(Layout::settle).collect::<Result<Vec<_>, _>>()?;
    let mut placed = place::all(sections, &layouts)?;
    let symbols = Symbols::resolve(&placed, &layouts)?;
    for section in &mut placed {
        emit::section(section, &symbols)?;
    }
    Ok(Program::new(placed, symbols))
}

/// Links one piece of code at `origin` in a flat 64 KB, whose quarters count as banks 0 to 3.
pub fn assemble(code: &Code, origin: u16) -> Result<Program, LinkError> {
    let origin = Address(origin);
    let banks: Vec<Bank> = (origin.slot() as u8..4).map(Bank).collect();
    link([Section::spanning("code", banks, origin, code.clone())])
}
