//! One-file programs for DSS, which load their own pages.
//!
//! An [`Executable`] gathers resident code, pages of data and banks of linked code. The [`runtime`] in
//! window 2 loads them, calls the program, and puts the machine back as it was.
//!
//! ```
//! use beamsmith_sprinter::exe::{Executable, runtime::*};
//! use beamsmith_z80::prelude::*;
//!
//! let mut main = Code::new();
//! z80! { main; label MAIN; call ENTER_GRAPHICS; ld A, 50; call FLIP; xor A; ret; }
//! let mut exe = Executable::default();
//! exe.add_resident("main", main);
//! assert!(exe.link()?.bytes.starts_with(b"EXE"));
//! # Ok::<(), beamsmith_sprinter::exe::ExeError>(())
//! ```

mod interrupt;
mod pages;
pub mod runtime;

use beamsmith_z80::{LinkError, Program, prelude::*};

pub use self::interrupt::HANDLER as INTERRUPT;
use self::runtime::{FILE_SIZE, LOAD_OVERLAY, OVERLAYS_START, PAGE_TABLE, PAGES_START, START};
use crate::{
    blit::{FREE_PAGES, Windows, driver::Driver},
    cost::{self, Memory, Route},
    hardware::Window,
};

/// The bank that stays in window 2, with the runtime and the stack.
pub const RESIDENT: Bank = Bank(0);
/// The bytes kept for the stack, which DSS and the interrupt use too.
pub const STACK_BYTES: usize = 1024;

const LOAD_ADDRESS: Address = Address(0x8100);
const STACK_TOP: u16 = 0xBFFE;
const HEADER_BYTES: usize = 512;

/// Why a program cannot be written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its case and its fields")]
pub enum ExeError {
    #[error("the program needs {needed} pages of 16 KB, and a Sprinter has {FREE_PAGES} free")]
    TooManyPages { needed: usize },
    #[error("a page of {bytes} bytes was given, and a page holds 16384")]
    PageTooLong { bytes: usize },
    #[error("a section was linked into {bank}, which was not reserved for it")]
    NotReserved { bank: Bank },
    #[error("the blits need two windows apart from window 2, which holds the runtime")]
    BadWindows,
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// A program being put together. Banks are numbered from 1 in the order in which they are added, and
/// [`runtime::PAGE_TABLE`] gives each one's physical page.
#[derive(Debug, Clone, Default)]
pub struct Executable {
    /// The windows of the blit driver, which is always included.
    pub windows: Windows,
    /// A routine that [`runtime::POLL`] calls once a frame.
    pub on_frame: Option<Label>,
    /// A routine that the interrupt calls every 11.7 ms. It must send 128 unsigned samples, to be
    /// played at 10,937.5 Hz, to [`SAMPLE_DATA`](crate::hardware::SAMPLE_DATA).
    pub on_samples: Option<Label>,
    /// Whether the blit driver goes in [`Executable::fast_ram`], where it is quicker.
    pub has_fast_driver: bool,
    sections: Vec<Section>,
    /// From bank 1: the data, or `None` for a bank that is reserved.
    banks: Vec<Option<Vec<u8>>>,
    overlays: Vec<Vec<u8>>,
    fast_ram: Option<Bank>,
}

/// Pages that stay in the file until the program asks for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Overlay {
    /// Its place in the file, as [`runtime::LOAD_OVERLAY`] takes it: how many overlay pages come before it
    /// in the high word, and how many sectors they have in the low one.
    pub offset: u32,
    /// How many pages it has.
    pub pages: u8,
}

impl Overlay {
    /// Code that loads it into the banks from `first` on.
    pub fn load_into(self, first: Bank) -> Code {
        let mut code = Code::new();
        z80! { code;
            ld HL, self.offset >> 16; ld DE, self.offset as u16;
            ld BC, u16::from_be_bytes([self.pages, first.0]); call LOAD_OVERLAY;
        }
        code
    }
}

/// A finished program.
#[derive(Debug, Clone)]
pub struct Linked {
    /// The `.EXE` file.
    pub bytes: Vec<u8>,
    /// Its code, with symbols and a listing.
    pub program: Program,
    /// The pages that it asks DSS for.
    pub pages: usize,
}

impl Executable {
    /// The room in window 2 for sections that must always be within reach.
    pub fn resident_region() -> Region {
        Region::new(RESIDENT, LOAD_ADDRESS, Bank::SIZE - LOAD_ADDRESS.offset() - STACK_BYTES)
    }

    /// The blit driver as the runtime has it, for making the routines of [`crate::blit::screen`].
    pub fn driver(&self) -> Driver {
        Driver { windows: self.windows, after: Some(runtime::POLL) }
    }

    /// Adds code or data to window 2. One piece must define [`runtime::MAIN`].
    pub fn add_resident(&mut self, name: &str, code: Code) {
        self.add_section(Section::within(name, [Self::resident_region()], code));
    }

    /// Adds a section in the resident region, in reserved banks or in fast RAM. Its `ds` space starts as zeros.
    pub fn add_section(&mut self, section: Section) {
        self.sections.push(section);
    }

    /// Adds pages that are loaded at the start, and returns the first one's bank.
    pub fn add_pages(&mut self, pages: &[Vec<u8>]) -> Bank {
        let first = self.next_bank();
        self.banks.extend(pages.iter().cloned().map(Some));
        first
    }

    /// Reserves banks for sections, variables or overlays, and returns the first.
    pub fn reserve(&mut self, count: usize) -> Bank {
        let first = self.next_bank();
        self.banks.resize(self.banks.len() + count, None);
        first
    }

    /// Adds pages to the file, to be loaded into reserved banks when they are needed.
    /// Those that are added first load quickest.
    pub fn add_overlay(&mut self, pages: &[Vec<u8>]) -> Overlay {
        let offset = self.overlays.iter().map(|page| 1 << 16 | u32::from(pages::sectors(page))).sum();
        self.overlays.extend_from_slice(pages);
        Overlay { offset, pages: pages.len() as u8 }
    }

    /// Has fast RAM in window 0 while the program runs, and returns the region for sections in it.
    pub fn fast_ram(&mut self) -> Region {
        let bank = self.fast_ram.unwrap_or_else(|| self.reserve(1));
        Region::to_end(*self.fast_ram.insert(bank), Address(0))
    }

    /// The clocks of a poll that finds nothing new, and an upper bound for an interrupt without its hooks.
    pub(crate) fn interrupt_clocks(&self) -> (u32, u32) {
        let mut code = interrupt::code(self);
        let from = |code: &Code, start| {
            cost::clocks(code, Route { start: Some(start), ..Route::straight(Memory::Main) })
        };
        // The handler ends in `reti`, and the route runs on through a second poll.
        let whole = from(&code, interrupt::HANDLER);
        let first_way_out = code.items.iter().position(|item| *item == instr!(ret Z).into());
        code.items[first_way_out.expect("a poll returns early")] = instr!(ret).into();
        (from(&code, runtime::POLL), whole)
    }

    /// The size of the runtime and the blit driver.
    pub(crate) fn own_bytes(&self) -> usize {
        runtime::code(self).size() + self.driver().code().size()
    }

    fn next_bank(&self) -> Bank {
        Bank(u8::try_from(self.banks.len() + 1).unwrap_or(u8::MAX))
    }

    /// Links the sections with the runtime, and writes the file.
    pub fn link(mut self) -> Result<Linked, ExeError> {
        let driver_region = if self.has_fast_driver { self.fast_ram() } else { Self::resident_region() };
        self.check()?;
        let mut sections = vec![Section::fixed("runtime", RESIDENT, LOAD_ADDRESS, runtime::code(&self))];
        sections.push(Section::within("blit driver", [driver_region], self.driver().code()));
        sections.append(&mut self.sections);
        let program = link(sections)?;
        for image in program.banks().iter().filter(|image| image.bank != RESIDENT) {
            let bank = self.banks.get_mut(usize::from(image.bank.0) - 1).filter(|bank| bank.is_none());
            *bank.ok_or(ExeError::NotReserved { bank: image.bank })? = Some(used_part(&program, image.bank));
        }
        let resident = &used_part(&program, RESIDENT)[LOAD_ADDRESS.offset()..];
        let address = |label| program.address(label).expect("the runtime defines it").0;
        debug_assert_eq!(address(PAGE_TABLE), LOAD_ADDRESS.0);

        let mut bytes = header(resident.len() as u16, address(START));
        pages::append(&mut bytes, resident);
        let banks: Vec<&[u8]> = self.banks.iter().map(|bank| bank.as_deref().unwrap_or_default()).collect();
        // The start of a file is read quickest, and overlays are read while somebody is playing.
        let overlays_start = bytes.len() / pages::SECTOR;
        self.overlays.iter().for_each(|page| pages::append(&mut bytes, page));
        let pages_start = bytes.len();
        banks.iter().for_each(|page| pages::append(&mut bytes, page));

        let file_size = bytes.len();
        let mut patch = |label, value: &[u8]| {
            let at = HEADER_BYTES + usize::from(address(label) - LOAD_ADDRESS.0);
            bytes[at..][..value.len()].copy_from_slice(value);
        };
        for (label, value) in
            [(PAGES_START, pages_start), (OVERLAYS_START, overlays_start), (FILE_SIZE, file_size)]
        {
            patch(label, &(value as u32).to_le_bytes());
        }
        let stored = banks.into_iter().chain(self.overlays.iter().map(Vec::as_slice));
        patch(pages::SECTOR_COUNTS, &stored.map(pages::sectors).collect::<Vec<u8>>());
        Ok(Linked { bytes, program, pages: self.banks.len() })
    }

    fn check(&self) -> Result<(), ExeError> {
        let Windows { pages, video } = self.windows;
        let lengths = self.banks.iter().flatten().chain(&self.overlays).map(Vec::len);
        match lengths.max() {
            Some(bytes) if bytes > Bank::SIZE => Err(ExeError::PageTooLong { bytes }),
            _ if self.banks.len() > FREE_PAGES => Err(ExeError::TooManyPages { needed: self.banks.len() }),
            _ if pages == video || [pages, video].contains(&Window::W2) => Err(ExeError::BadWindows),
            _ if self.fast_ram.is_some() && [pages, video].contains(&Window::W0) => Err(ExeError::BadWindows),
            _ => Ok(()),
        }
    }
}

/// A bank's bytes up to the end of its last section.
fn used_part(program: &Program, bank: Bank) -> Vec<u8> {
    let sections = program.sections().iter().filter(|section| section.bank == bank);
    let end = sections.map(|section| section.address.offset() + section.size).max();
    let bytes = program.bank(bank).map_or(&[][..], |image| &image.bytes);
    // A bank that only a section from another bank runs into is stored whole.
    let spilled =
        program.sections().iter().any(|section| section.address.offset() + section.size > Bank::SIZE);
    bytes[..end.filter(|_| !spilled || bank == RESIDENT).unwrap_or(bytes.len()).min(bytes.len())].to_vec()
}

/// DSS loads only the first `loader` bytes of code, and leaves the file open after them.
fn header(loader: u16, entry: u16) -> Vec<u8> {
    let words = [HEADER_BYTES as u16, 0, loader, 0, 0, 0, LOAD_ADDRESS.0, entry, STACK_TOP];
    let mut header = [b"EXE\0".to_vec(), words.map(u16::to_le_bytes).concat()].concat();
    header.resize(HEADER_BYTES, 0);
    header
}
