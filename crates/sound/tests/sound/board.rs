//! A bare Z80 with banks at 0xC000 and an AY's registers, on which players run.

use beamsmith_game_api::{
    Home, Module,
    entry::{ENTER_LEVEL, PAGE_BANK, PAGED_BANK},
};
use beamsmith_sound::{PLAY_EFFECT, PLAY_MUSIC, Registers, SOUND_TICK, Sound};
use beamsmith_z80::{Program, prelude::*};
use rustzx_z80::{Z80, Z80Bus};

const STACK: u16 = 0x7000;
const MOST_TSTATES: u32 = 4_000_000;
const PAGING_PORT: u8 = 0x10;
const SOUND_BANK: u8 = 1;
const LOW_BANK: u8 = 2;
const BANKS: u8 = 64;
const WINDOW: usize = 0xC000;

pub struct Board {
    pub memory: Vec<u8>,
    pub registers: Registers,
    pub exact_ports: bool,
    selected: u8,
    /// Those that are paged out.
    banks: Vec<Vec<u8>>,
    paged: u8,
    /// BC, DE and HL after the last call.
    pairs: [u16; 3],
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
            _ if port as u8 == PAGING_PORT => self.page(value),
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
            banks: vec![vec![0xA5; Bank::SIZE]; BANKS.into()],
            paged: 0,
            pairs: [0; 3],
            tstates: 0,
        }
    }

    fn page(&mut self, bank: u8) {
        if bank != self.paged {
            self.banks[usize::from(self.paged)].copy_from_slice(&self.memory[WINDOW..]);
            self.memory[WINDOW..].copy_from_slice(&self.banks[usize::from(bank)]);
            self.paged = bank;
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
        cpu.regs.set_bc(0);
        cpu.regs.set_de(0);
        cpu.regs.set_hl(hl);
        while cpu.regs.get_pc() != 0 {
            cpu.emulate(self);
            assert!(self.tstates < MOST_TSTATES, "the routine does not return");
        }
        assert_eq!(cpu.regs.get_sp(), STACK);
        self.pairs = [cpu.regs.get_bc(), cpu.regs.get_de(), cpu.regs.get_hl()];
        self.tstates
    }
}

/// Puts the player's bank at 0xC000, and the rest where the table of effect requests straddles a page.
pub fn link_modules(modules: &[Module]) -> Program {
    let section = |module: &Module| {
        let regions: Vec<Region> = match module.home {
            Home::Sound => vec![Region::to_end(Bank(SOUND_BANK), Address(0xC000))],
            Home::Paged => (3..BANKS).map(|bank| Region::to_end(Bank(bank), Address(0xC000))).collect(),
            _ => vec![Region::to_end(Bank(LOW_BANK), Address(0x90D8))],
        };
        Section::within(&module.name, regions, module.code.clone()).aligned(module.alignment)
    };
    let mut paging = Code::new();
    z80! { paging; label PAGE_BANK; ld [PAGED_BANK], A; out [PAGING_PORT], A; ld BC, 0xDEAD; label ENTER_LEVEL; ret; label PAGED_BANK; db 0; }
    let paging = Module::new("paging", Home::Always, paging);
    link(modules.iter().chain([&paging]).map(section).collect::<Vec<_>>()).unwrap()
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
        for section in program.sections() {
            board.page(section.bank.0);
            section.items().for_each(|(address, _, bytes)| board.load(address.0, bytes));
        }
        let [tick, music, effect] =
            [SOUND_TICK, PLAY_MUSIC, PLAY_EFFECT].map(|label| program.address(label).unwrap().0);
        Self { board, tick, music, effect, bound: sound.worst_tick.0, slowest: 0 }
    }

    pub fn tick(&mut self) -> Registers {
        self.board.page(SOUND_BANK);
        let tstates = self.board.call(self.tick, 0, 0);
        assert!(tstates <= self.bound, "{tstates} T, with a bound of {}", self.bound);
        self.slowest = self.slowest.max(tstates);
        self.board.registers.audible()
    }

    /// Asks for a tune, and runs the tick that sets it up. Returns the time that asking took.
    pub fn start_music(&mut self, number: u8) -> u32 {
        self.board.page(0);
        let tstates = self.board.call(self.music, number, 0x1234);
        assert_eq!((self.board.paged, self.board.pairs), (0, [0, 0, 0x1234]), "only AF may change");
        self.tick();
        tstates
    }

    pub fn play_effect(&mut self, number: u8) {
        self.board.call(self.effect, number, 0);
    }
}
