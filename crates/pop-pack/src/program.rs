//! A Sprinter program whose main part is translated Rust, and its memory map.
//!
//! | Window | Holds |
//! |---|---|
//! | 0, fast RAM | the Rust's statics and frames, then its hottest functions |
//! | 1 | banks of the other functions; an atlas's page during a blit |
//! | 2 | the runtime and other Z80 code, more functions, the statics given here, the stack |
//! | 3 | constants and more functions; video memory during a blit |

use beamsmith_codegen::{MemoryMap, Placed, RegionUse};
use beamsmith_llvm_z80::TranslateError;
use beamsmith_sprinter::{
    exe::{
        Executable, Linked, RESIDENT,
        runtime::{self, FAIL, MAIN, PAGE_TABLE},
    },
    hardware::Window,
};
use beamsmith_z80::prelude::*;

use crate::PackError;

/// The start of window 2 that is kept for the runtime and for what `Executable::add_resident` is given.
const Z80_CODE_BYTES: usize = 5 * 1024;
const CODE_BANKS: usize = 4;
const IR: &str = include_str!("../z80/programs.ll");
/// One name a line, the most time for its size first. `cargo run --example profile` writes it.
const HOT_FUNCTIONS: &str = include_str!("../z80/hot-functions.txt");

/// A program being put together.
pub(crate) struct Program {
    /// Takes Z80 code and pages. The Rust calls a routine by the name of its label.
    pub exe: Executable,
    /// Statics are placed downwards from the stack.
    statics_start: u16,
    /// How much of fast RAM is taken by Z80 code.
    fast_bytes: usize,
    /// What had to be left out, and why.
    pub omissions: Vec<String>,
}

/// A finished program.
#[derive(Debug, Clone)]
pub struct Packed {
    /// The `.EXE` file, with its symbols.
    pub linked: Linked,
    /// The room that the translated code had in each window and bank, and what it took.
    pub regions: Vec<RegionUse>,
    /// What had to be left out, and why.
    pub omissions: Vec<String>,
}

impl Program {
    pub fn new() -> Self {
        let resident = Executable::resident_region();
        let statics_start = resident.start.0 + resident.size as u16;
        Self { exe: Executable::default(), statics_start, fast_bytes: 0, omissions: Vec::new() }
    }

    /// Defines a static that the Rust declares `extern`. It is in window 2, where DSS and interrupts reach it.
    pub fn add_static(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Label {
        let (label, mut code) = (Label::global(name), Code::new());
        z80! { code; label label; bytes bytes.as_ref(); }
        self.statics_start = self.statics_start.saturating_sub(code.size() as u16) & !1;
        self.exe.add_section(Section::fixed(name, RESIDENT, Address(self.statics_start), code));
        label
    }

    /// Adds a routine to fast RAM. It must not call DSS.
    pub fn add_fast(&mut self, name: &str, code: Code) {
        self.fast_bytes += code.size();
        let region = self.exe.fast_ram();
        self.exe.add_section(Section::within(name, [region], code));
    }

    /// Has the blit driver in fast RAM too.
    pub fn hasten_driver(&mut self) {
        self.fast_bytes += self.exe.driver().code().size();
        self.exe.has_fast_driver = true;
    }

    /// Lets the Rust declare a static for memory that is there already.
    pub fn name_address(&mut self, name: &str, address: Address) {
        let mut code = Code::new();
        code.equ(Label::global(name), address);
        self.exe.add_resident(name, code);
    }

    /// Adds a routine that goes back to DSS with a message.
    pub fn add_failure(&mut self, label: Label, text: &str) {
        let (message, mut code) = (Label::local("message"), Code::new());
        z80! { code; label label; ld HL, message; jp FAIL; label message; bytes text; bytes b"\r\n\0"; }
        self.exe.add_resident(label.name(), code);
    }

    /// Links a program that calls the Rust's exported function `entry`, and then goes back to DSS.
    pub fn link(mut self, entry: &str) -> Result<Packed, PackError> {
        let (upper, mut main) = (self.exe.reserve(1), Code::new());
        let (mut unit, map) = (beamsmith_llvm_z80::read("rust", IR, &[entry])?, self.memory_map(upper));
        // Functions must stay small, so that only what is hot takes up fast RAM.
        unit.inline_limit = 30;
        for routine in unit.routines().collect::<Vec<_>>() {
            unit.declaration_mut(routine).contract.never_calls_back = true;
        }
        let panic = unit.panic;
        let placed = unit.compile().and_then(|compiled| compiled.place(&map, &gate));
        let Placed { sections, regions } = placed.map_err(TranslateError::from)?;
        z80! { main; label MAIN; append runtime::map(Window::W3, upper); call Label::global(entry); xor A; ret; }
        self.exe.add_resident("main", main);
        self.add_failure(panic, "The game has stopped at a fault of its own. Please report it.");
        sections.into_iter().for_each(|section| self.exe.add_section(section));
        Ok(Packed { linked: self.exe.link()?, regions, omissions: self.omissions })
    }

    fn memory_map(&mut self, upper: Bank) -> MemoryMap {
        let start = Executable::resident_region().start.0 + Z80_CODE_BYTES as u16;
        let lower = Region::new(RESIDENT, Address(start), self.statics_start.saturating_sub(start).into());
        let first_bank = self.exe.reserve(CODE_BANKS);
        let banks = (first_bank.0..=u8::MAX)
            .take(CODE_BANKS)
            .map(|bank| Region::to_end(Bank(bank), Address(Window::W1.base())));
        let fast = Region::new(self.exe.fast_ram().bank, Address(0), Bank::SIZE - self.fast_bytes);
        MemoryMap {
            resident: vec![fast, lower, Region::to_end(upper, Address(Window::W3.base()))],
            banks: banks.collect(),
            hot_functions: HOT_FUNCTIONS.lines().map(str::to_owned).collect(),
        }
    }
}

/// Calls `callee` with its bank in window 1, whose port reads back.
fn gate(callee: Label, bank: Value) -> Code {
    let (port, mut code) = (Window::W1.port(), Code::new());
    z80! { code;
        ex AF, AF; in_ A, [port]; push AF;
        ld A, [PAGE_TABLE + bank]; out [port], A; ex AF, AF;
        call callee;
        ex AF, AF; pop AF; out [port], A; ex AF, AF;
        ret;
    }
    code
}
