//! What stands in for the ROM: starting a tape, loading its blocks, and an idle interrupt handler.

use beamsmith_tape::{Block, LD_BYTES, Speed, Tape};
use beamsmith_timing::{Address, Bank, TStates};
use rustzx_z80::FLAG_CARRY;

use super::beam::{ATTRIBUTES, SCREEN_BYTES};
use super::bus::ROM_1;
use super::signal::Signal;
use super::{Machine, MachineError, Model};

pub(super) const IM_1_HANDLER: Address = Address(0x0038);
/// Where `USR` returns to.
const STACK_BC: Address = Address(0x2D2B);

// System variables.
const BANKM: Address = Address(23_388);
const ERR_NR: Address = Address(23_610);
const BORDCR: Address = Address(23_624);
const ATTR_P: Address = Address(23_693);
const RAMTOP: Address = Address(23_730);

const BLACK_ON_WHITE: u8 = 0x38;
/// How far below the `CLEAR` address SP is when `USR` has called the code.
const BASIC_STACK: u16 = 23;
/// The frames that a program may run between two blocks.
const PATIENCE: u32 = 1500;

impl Machine {
    /// A machine that has loaded a whole `.tap` file, at the instruction after its last block.
    pub fn from_tap(model: Model, file: &[u8]) -> Result<Self, MachineError> {
        let mut machine = Self::with_tape(model, &Tape::parse(file)?)?;
        machine.finish_loading()?;
        Ok(machine)
    }

    /// A machine as the 128K's Tape Loader leaves it when the tape's BASIC program starts machine code.
    pub fn with_tape(model: Model, tape: &Tape) -> Result<Self, MachineError> {
        let startup = tape.startup()?;
        let mut machine = Self::new(model);
        machine.tape = startup.rest.iter().cloned().collect();
        machine.bank_mut(Bank(5))[ATTRIBUTES..SCREEN_BYTES].fill(BLACK_ON_WHITE);
        for (variable, value) in
            [(BANKM, ROM_1), (ERR_NR, 0xFF), (BORDCR, BLACK_ON_WHITE), (ATTR_P, BLACK_ON_WHITE)]
        {
            machine.poke(variable, value);
        }
        machine.poke_bytes(RAMTOP, &startup.clear.0.to_le_bytes());
        machine.restore_border();
        for (address, bytes) in startup.loads {
            machine.poke_bytes(address, bytes);
        }
        machine.set_registers(|registers| {
            registers.bc = startup.entry.0;
            registers.hl = STACK_BC.0;
            registers.alternates[3] = 0x2758;
            registers.iy = ERR_NR.0;
            registers.sp = startup.clear.0.wrapping_sub(BASIC_STACK - 2);
            registers.i = 0x3F;
            registers.interrupts_enabled = true;
            registers.interrupt_mode = 1;
        });
        machine.push(STACK_BC.0);
        machine.jump(startup.entry);
        // A real machine may be anywhere in its frame; this one is just past the interrupt.
        machine.bus.t = model.timing().interrupt;
        machine.play_turbo_blocks();
        Ok(machine)
    }

    /// Runs until the program has loaded the tape's last block, and no further.
    pub fn finish_loading(&mut self) -> Result<(), MachineError> {
        while let blocks @ 1.. = self.tape.len() {
            match self.run_until(LD_BYTES, PATIENCE) {
                Err(MachineError::NotReached { .. }) => return Err(MachineError::TapeUnread { blocks }),
                reached => reached?,
            };
            self.step()?;
        }
        while self.bus.devices.signal.is_playing(self.bus.t) {
            self.step()?;
        }
        Ok(())
    }

    /// The ROM cannot read a turbo block, so from the first of those the tape plays in real time.
    fn play_turbo_blocks(&mut self) {
        if self.tape.front().is_some_and(Block::is_turbo) {
            let pause_ms = Speed::of_rom(0).pause_ms;
            self.bus.devices.signal = Signal::of(self.tape.drain(..), pause_ms, self.bus.t, self.bus.timing);
        }
    }

    /// Runs the routine at PC as one step. Each enables interrupts and returns.
    #[cold]
    pub(super) fn run_rom(&mut self) -> Result<(), MachineError> {
        /// SA/LD-RET, the ROM's way out of the tape routine, without waits. Loading itself takes no time.
        const TAPE_RETURN: TStates = TStates(112);
        let from = self.last_pc;
        match self.pc() {
            // Like the real one, it outlasts the interrupt signal and so is not entered twice.
            IM_1_HANDLER => self.bus.t += self.bus.timing.interrupt,
            LD_BYTES if self.paging() & ROM_1 != 0 => {
                self.load_block()?;
                self.play_turbo_blocks();
                self.restore_border();
                self.bus.t += TAPE_RETURN;
            }
            STACK_BC => return Err(MachineError::ReturnedToBasic { from }),
            address => return Err(MachineError::Rom { address, from }),
        }
        self.enable_interrupts(true);
        let sp = self.cpu.regs.get_sp();
        self.jump(Address(self.peek_word(Address(sp))));
        self.cpu.regs.set_sp(sp.wrapping_add(2));
        Ok(())
    }

    fn restore_border(&mut self) {
        self.bus.devices.border = self.peek(BORDCR) >> 3 & 7;
    }

    /// LD-BYTES: DE bytes of the next block go to IX, if its flag is A and carry is set.
    fn load_block(&mut self) -> Result<(), MachineError> {
        let block = self.tape.pop_front().ok_or(MachineError::TapeEnded { from: self.last_pc })?;
        let before = self.registers();
        // The ROM cannot tell where a block ends: it may load the checksum, or take data for one.
        let played = [block.bytes(), &[block.checksum()]].concat();
        let (wanted, is_ours) = (usize::from(before.de), block.flag() == before.a());
        let data = &played[..if is_ours { wanted.min(played.len()) } else { 0 }];
        if before.af as u8 & FLAG_CARRY != 0 {
            self.poke_bytes(Address(before.ix), data);
        }
        let parity = played.iter().take(wanted + 1).fold(block.flag(), |sum, byte| sum ^ byte);
        let loaded = is_ours && played.len() > wanted && parity == 0;
        self.set_registers(|registers| {
            registers.ix = registers.ix.wrapping_add(data.len() as u16);
            registers.de -= data.len() as u16;
            registers.hl = u16::from_be_bytes([parity, registers.hl as u8]);
            registers.af = u16::from_be_bytes([registers.a(), if loaded { FLAG_CARRY } else { 0 }]);
        });
        Ok(())
    }
}
