//! A bare Z80 with 64 KB and an AY's registers, on which players run.

use beamsmith_game_api::{Home, Module};
use beamsmith_sound::{PLAY_EFFECT, PLAY_MUSIC, Registers, SOUND_TICK, Sound};
use beamsmith_z80::{Program, prelude::*};
use rustzx_z80::{Z80, Z80Bus};

const STACK: u16 = 0x7000;
const MOST_TSTATES: u32 = 1_000_000;

pub struct Board {
    pub memory: Vec<u8>,
    pub registers: Registers,
    pub exact_ports: bool,
    selected: u8,
    tstates: u32,
}

impl Z80Bus for Board {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }
    fn write_internal(&mut self, address: u16, value: u8) {
        self.memory[usize::from(address)] = value;
    }
    fn wait_mreq(&mut self, _: u16, clocks: usize) {
        self.wait_internal(clocks);
    }
    fn wait_no_mreq(&mut self, _: u16, clocks: usize) {
        self.wait_internal(clocks);
    }
    fn wait_internal(&mut self, clocks: usize) {
        self.tstates += clocks as u32;
    }
    fn read_io(&mut self, port: u16) -> u8 {
        panic!("read of port {port:04X}")
    }
    fn write_io(&mut self, port: u16, value: u8) {
        self.tstates += 4;
        match port {
            0xFFFD => self.selected = value,
            // The peer counts on the Spectrum ignoring the ninth address line.
            0xBFFD | 0xBEFD if port == 0xBFFD || !self.exact_ports => {
                assert!(
                    self.selected < 14 && (self.selected != 7 || value < 0x40),
                    "the chip's ports are touched"
                );
                self.registers.write(self.selected, value);
            }
            _ => panic!("write to port {port:04X}"),
        }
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

impl Board {
    pub fn new() -> Self {
        Self {
            memory: vec![0xA5; 0x10000],
            registers: Registers::default(),
            exact_ports: true,
            selected: 0,
            tstates: 0,
        }
    }

    pub fn load(&mut self, address: u16, bytes: &[u8]) {
        self.memory[usize::from(address)..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Runs a routine with `a` in A and `hl` in HL, and returns its T-states.
    pub fn call(&mut self, address: u16, a: u8, hl: u16) -> u32 {
        let mut cpu = Z80::default();
        self.load(STACK - 2, &[0, 0]);
        (self.tstates, self.registers.shape) = (0, None);
        cpu.regs.set_sp(STACK - 2);
        cpu.regs.set_pc(address);
        cpu.regs.set_acc(a);
        cpu.regs.set_hl(hl);
        while cpu.regs.get_pc() != 0 {
            cpu.emulate(self);
            assert!(self.tstates < MOST_TSTATES, "the routine does not return");
        }
        assert_eq!(cpu.regs.get_sp(), STACK);
        self.tstates
    }
}

/// Puts the player's bank at 0xC000, and the rest where the table of effect requests straddles a page.
pub fn link_modules(modules: &[Module]) -> Program {
    let section = |module: &Module| {
        let (bank, start) = if module.home == Home::Sound { (1, 0xC000) } else { (2, 0x90D8) };
        let region = Region::to_end(Bank(bank), Address(start));
        Section::within(&module.name, [region], module.code.clone()).aligned(module.alignment)
    };
    link(modules.iter().map(section).collect::<Vec<_>>()).unwrap()
}

/// Only the bytes that are initialised.
pub fn pieces(program: &Program) -> impl Iterator<Item = (Address, &[u8])> {
    program.sections().iter().flat_map(|section| section.items()).map(|(address, _, bytes)| (address, bytes))
}

/// Our player, held to its bound on every tick.
pub struct Running {
    board: Board,
    tick: u16,
    music: u16,
    effect: u16,
    bound: u32,
    pub slowest: u32,
}

impl Running {
    pub fn new(sound: &Sound) -> Self {
        let program = link_modules(&sound.modules);
        let mut board = Board::new();
        pieces(&program).for_each(|(address, bytes)| board.load(address.0, bytes));
        let [tick, music, effect] =
            [SOUND_TICK, PLAY_MUSIC, PLAY_EFFECT].map(|label| program.address(label).unwrap().0);
        Self { board, tick, music, effect, bound: sound.worst_tick.0, slowest: 0 }
    }

    pub fn tick(&mut self) -> Registers {
        let tstates = self.board.call(self.tick, 0, 0);
        assert!(tstates <= self.bound, "{tstates} T, with a bound of {}", self.bound);
        self.slowest = self.slowest.max(tstates);
        self.board.registers.audible()
    }

    /// Asks for a tune, and runs the tick that sets it up.
    pub fn start_music(&mut self, number: u8) {
        self.board.call(self.music, number, 0);
        self.tick();
    }

    pub fn play_effect(&mut self, number: u8) {
        self.board.call(self.effect, number, 0);
    }
}
