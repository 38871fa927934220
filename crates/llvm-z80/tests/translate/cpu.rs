//! A Z80 that we did not write, with four windows of which the second is banked.

use beamsmith_codegen::{MemoryMap, Paging};
use beamsmith_z80::Program;
use beamsmith_z80::module::Home;
use beamsmith_z80::prelude::*;
use rustzx_z80::{Z80, Z80Bus};

const PANIC: Label = Label::named("rust_panic");
const BANK_PORT: u8 = 0xA2;
const BANK_COUNT: u8 = 32;
const RETURNED: u16 = 0xC000;
const PANICKED: u16 = 0xC001;
const STACK: u16 = 0xFF00;
const MOST_TSTATES: usize = 20_000_000;

pub struct Cpu {
    pub z80: Z80,
    pub bus: Bus,
    pub program: Program,
}

pub struct Bus {
    memory: Vec<u8>,
    banked: u8,
    pub tstates: usize,
}

#[derive(Debug, PartialEq)]
pub struct Panicked;

pub fn gate(callee: Label, bank: Value) -> Code {
    let mut code = Code::new();
    z80! { code;
        ex AF, AF; in_ A, [BANK_PORT]; push AF; ld A, bank; out [BANK_PORT], A; ex AF, AF;
        call callee;
        ex AF, AF; pop AF; out [BANK_PORT], A; ex AF, AF;
        ret;
    }
    code
}

impl Cpu {
    /// Banks 0, 2 and 3 stay in their windows. `own` goes in bank 3.
    pub fn new(ir: &str, map: &MemoryMap, own: Code) -> Self {
        Self::with_sections(crate::translate(ir, map).unwrap_or_else(|error| panic!("{error}")).sections, own)
    }

    /// As a game's modules, with every function that can be in a bank other than the game's, which is bank 1.
    pub fn in_banks(ir: &str, entries: &[&str], mut own: Code) -> Self {
        let mut unit = beamsmith_llvm_z80::read("rust", ir, entries).unwrap();
        (unit.code_limit, unit.inline_limit) = (0, 0);
        let paging = Paging { page: Label::named("page"), paged: Label::named("paged") };
        z80! { own; label paging.page; ld [paging.paged], A; out [BANK_PORT], A; ld BC, 0; or A; ret; label paging.paged; db 1; }
        let modules = unit.compile().unwrap().modules(&Paging::gate).into_iter().chain([paging.routine()]);
        let sections = modules.zip(4..).map(|(module, spare)| {
            let (bank, start) = match module.home {
                Home::Always => (2, 0x8000),
                Home::Paged => (spare, 0x4000),
                _ => (1, 0x4000),
            };
            Section::within(module.name, [Region::to_end(Bank(bank), Address(start))], module.code)
                .aligned(module.alignment)
        });
        Self::with_sections(sections.collect(), own)
    }

    pub fn with_sections(mut sections: Vec<Section>, own: Code) -> Self {
        let mut code = Code::new();
        z80! { code; halt; label PANIC; halt; append own; }
        sections.push(Section::fixed("harness", Bank(3), Address(RETURNED), code));
        let program = link(sections).unwrap_or_else(|error| panic!("{error}"));
        let mut memory = vec![0xA5; usize::from(BANK_COUNT) * Bank::SIZE];
        for section in program.sections() {
            let start = usize::from(section.bank.0) * Bank::SIZE + section.address.offset();
            memory[start..][..section.bytes.len()].copy_from_slice(&section.bytes);
        }
        Self { z80: Z80::default(), bus: Bus { memory, banked: 1, tstates: 0 }, program }
    }

    pub fn call(&mut self, function: &str) -> Result<(), Panicked> {
        self.bus.bytes(STACK, 2).copy_from_slice(&RETURNED.to_le_bytes());
        self.bus.tstates = 0;
        self.z80.regs.set_sp(STACK);
        self.z80.regs.set_pc(self.program.address(Label::global(function)).expect(function).0);
        while self.z80.regs.get_pc() != RETURNED {
            if self.z80.regs.get_pc() == PANICKED {
                return Err(Panicked);
            }
            assert!(self.bus.tstates < MOST_TSTATES, "{function} does not return");
            self.z80.emulate(&mut self.bus);
        }
        assert_eq!((self.z80.regs.get_sp(), self.bus.banked), (STACK + 2, 1), "after {function}");
        Ok(())
    }
}

impl Bus {
    pub fn bytes(&mut self, address: u16, length: usize) -> &mut [u8] {
        let bank = if address >> 14 == 1 { self.banked.into() } else { usize::from(address >> 14) };
        &mut self.memory[bank * Bank::SIZE + Address(address).offset()..][..length]
    }
}

impl Z80Bus for Bus {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.bytes(address, 1)[0]
    }
    fn write_internal(&mut self, address: u16, data: u8) {
        self.bytes(address, 1)[0] = data;
    }
    fn wait_mreq(&mut self, _: u16, clocks: usize) {
        self.tstates += clocks;
    }
    fn wait_no_mreq(&mut self, _: u16, clocks: usize) {
        self.tstates += clocks;
    }
    fn wait_internal(&mut self, clocks: usize) {
        self.tstates += clocks;
    }
    fn read_io(&mut self, port: u16) -> u8 {
        assert_eq!(port as u8, BANK_PORT);
        self.banked
    }
    fn write_io(&mut self, port: u16, data: u8) {
        assert_eq!(port as u8, BANK_PORT);
        self.banked = data;
    }
    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }
    fn reti(&mut self) {}
    fn halt(&mut self, _: bool) {}
    fn int_active(&self) -> bool {
        false
    }
    fn nmi_active(&self) -> bool {
        false
    }
    fn pc_callback(&mut self, _: u16) {}
}
