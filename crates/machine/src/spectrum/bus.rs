//! Memory and time, as the CPU meets them.

use beamsmith_timing::spectrum::{Access, Timing, bank_at};
use beamsmith_timing::{Address, Bank, CycleKind, TStates};
use rustzx_z80::Z80Bus;

use super::Frame;
use super::beam::{Beam, SCREEN_BYTES};
use super::ports::Devices;

/// In port 0x7FFD: show bank 7 instead of bank 5.
pub(super) const SECOND_SCREEN: u8 = 0x08;
/// In port 0x7FFD: page in ROM 1, the 48K's.
pub(super) const ROM_1: u8 = 0x10;
/// In port 0x7FFD: ignore all further writes.
pub(super) const LOCKED: u8 = 0x20;

/// The page after the eight banks stands in for the ROM.
const ROM_PAGE: usize = 8;
/// A power of two, so that masking an index proves it in bounds.
const MEMORY: usize = 16 * Bank::SIZE;

pub(super) struct Bus {
    pub timing: &'static Timing,
    pub t: TStates,
    pub halted: bool,
    pub paging: u8,
    pub devices: Devices,
    /// The frame in progress.
    pub frame: Frame,
    pub beam: Beam,
    memory: Box<[u8; MEMORY]>,
    /// For each 16 KB window: where it starts in `memory`, and whether it is slow.
    starts: [usize; 4],
    slow: [bool; 4],
    /// Where the screen on show starts in `memory`.
    shown: usize,
}

fn start_of(bank: Bank) -> usize {
    usize::from(bank.0 & 7) * Bank::SIZE
}

impl Bus {
    pub fn new(timing: &'static Timing) -> Self {
        let mut memory = vec![0; MEMORY];
        memory[ROM_PAGE * Bank::SIZE..][..Bank::SIZE].fill(0xFF);
        let mut bus = Self {
            timing,
            t: TStates(0),
            halted: false,
            paging: 0,
            devices: Devices::default(),
            frame: Frame::default(),
            beam: Beam::default(),
            memory: memory.try_into().expect("the lengths are the same constant"),
            starts: [0; 4],
            slow: [false; 4],
            shown: 0,
        };
        bus.page(ROM_1, TStates(0));
        bus
    }

    pub fn paged(&self) -> Bank {
        Bank(self.paging & 7)
    }

    /// Sets port 0x7FFD as of time `t`.
    pub fn page(&mut self, value: u8, t: TStates) {
        self.catch_up(t);
        self.paging = value;
        self.shown = start_of(Bank(if value & SECOND_SCREEN == 0 { 5 } else { 7 }));
        let banks = [0x0000, 0x4000, 0x8000, 0xC000].map(|address| bank_at(Address(address), self.paged()));
        self.starts = banks.map(|bank| bank.map_or(ROM_PAGE * Bank::SIZE, start_of));
        self.slow = banks.map(|bank| bank.is_some_and(|bank| self.timing.is_slow(bank)));
    }

    pub fn bank(&self, bank: Bank) -> &[u8] {
        &self.memory[start_of(bank)..][..Bank::SIZE]
    }

    pub fn bank_mut(&mut self, bank: Bank) -> &mut [u8] {
        &mut self.memory[start_of(bank)..][..Bank::SIZE]
    }

    pub fn shown(&self) -> &[u8] {
        &self.memory[self.shown..][..SCREEN_BYTES]
    }

    /// Lets the ULA fetch everything that it would have before `t`.
    #[inline]
    pub fn catch_up(&mut self, t: TStates) {
        if self.beam.is_behind(t) {
            self.beam.advance(self.timing, t, &self.memory[self.shown..], &mut self.frame.screen);
        }
    }

    #[inline(always)]
    fn index(&self, address: Address) -> usize {
        (self.starts[address.slot()] + address.offset()) % MEMORY
    }

    #[inline(always)]
    pub fn peek(&self, address: Address) -> u8 {
        self.memory[self.index(address)]
    }

    #[inline(always)]
    pub fn poke(&mut self, address: Address, byte: u8) {
        let index = self.index(address);
        if index.wrapping_sub(self.shown) < SCREEN_BYTES && self.memory[index] != byte {
            self.catch_up(self.t);
        }
        if address.slot() != 0 {
            self.memory[index] = byte;
        }
    }

    #[inline(always)]
    pub fn is_slow(&self, address: Address) -> bool {
        self.slow[address.slot()]
    }

    /// Spends one bus cycle with `address` on the bus.
    #[inline(always)]
    pub fn spend(&mut self, kind: CycleKind, address: Address) {
        self.t = self.timing.cycle_end(self.t, kind, self.access(address));
    }

    #[inline(always)]
    pub fn access(&self, address: Address) -> Access {
        Access { slow: self.is_slow(address), even: address.0 & 1 == 0 }
    }
}

/// The machine raises interrupts itself, so that entering one is apart from the handler's first instruction.
impl Z80Bus for Bus {
    #[inline(always)]
    fn read(&mut self, address: u16, length: usize) -> u8 {
        self.wait_mreq(address, length);
        self.peek(Address(address))
    }

    #[inline(always)]
    fn read_internal(&mut self, address: u16) -> u8 {
        self.peek(Address(address))
    }

    #[inline(always)]
    fn write_internal(&mut self, address: u16, byte: u8) {
        self.poke(Address(address), byte);
    }

    #[inline(always)]
    fn wait_mreq(&mut self, address: u16, length: usize) {
        // Reads and writes wait alike.
        self.spend(if length == 4 { CycleKind::Fetch } else { CycleKind::Read }, Address(address));
    }

    #[inline(always)]
    fn wait_no_mreq(&mut self, address: u16, length: usize) {
        self.spend(CycleKind::Internal(length as u8), Address(address));
    }

    #[inline(always)]
    fn wait_loop(&mut self, address: u16, length: usize) {
        self.wait_no_mreq(address, length);
    }

    fn wait_internal(&mut self, length: usize) {
        self.t += TStates(length as u32);
    }

    fn read_io(&mut self, port: u16) -> u8 {
        self.read_port(port)
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.write_port(port, value);
    }

    fn halt(&mut self, halted: bool) {
        self.halted = halted;
    }

    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }

    #[inline]
    fn int_active(&self) -> bool {
        false
    }

    #[inline]
    fn nmi_active(&self) -> bool {
        false
    }

    fn reti(&mut self) {}

    #[inline]
    fn pc_callback(&mut self, _: u16) {}
}
