//! Running: instructions, `halt`, interrupts and the end of a frame.

use beamsmith_timing::{Address, Bank, CycleKind, TStates};
use rustzx_z80::IntMode;

use super::beam::Beam;
use super::rom::IM_1_HANDLER;
use super::{Frame, Machine, MachineError};

/// One turn of a `halt`.
const HALT_TURN: TStates = CycleKind::Fetch.tstates();

/// Where and when an instruction starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its address.
    pub pc: Address,
    /// Its bank, or `None` in the ROM.
    pub bank: Option<Bank>,
    /// The time in the frame.
    pub t: TStates,
    /// Whether the CPU is waiting in a `halt`. One such moment may stand for the whole wait.
    pub halted: bool,
}

impl Machine {
    /// Where and when the next instruction starts.
    pub fn moment(&self) -> Moment {
        Moment { pc: self.pc(), bank: self.bank_at(self.pc()), t: self.t(), halted: self.bus.halted }
    }

    /// The last frame that ended, however the machine was run.
    pub fn last_frame(&self) -> &Frame {
        &self.finished
    }

    /// Runs to the end of the frame, and of any instruction and entry to the interrupt that straddle it.
    pub fn run_frame(&mut self) -> Result<Frame, MachineError> {
        while !self.advance(true)? {}
        Ok(self.finished.clone())
    }

    /// Like [`Machine::run_frame`], but calls `observer` before each instruction.
    ///
    /// The observer may ask for the [`Machine::moment`], and may look at and change memory and registers.
    pub fn run_frame_with(&mut self, mut observer: impl FnMut(&mut Self)) -> Result<Frame, MachineError> {
        loop {
            observer(self);
            if self.advance_apart(true)? {
                return Ok(self.finished.clone());
            }
        }
    }

    /// Runs one instruction, or 4 T of a `halt`, and enters any interrupt. Says whether a frame ended.
    pub fn step(&mut self) -> Result<bool, MachineError> {
        self.advance_apart(false)
    }

    /// Like [`Machine::step`], but may take a whole wait in `halt` at once.
    pub fn stride(&mut self) -> Result<bool, MachineError> {
        self.advance_apart(true)
    }

    /// Runs until `target` is the next instruction, giving up once so many frames have ended.
    ///
    /// Returns the T-states taken, which are none if it is there already.
    pub fn run_until(&mut self, target: Address, frames: u32) -> Result<u64, MachineError> {
        let (start, deadline) = (self.clock(), self.frames + u64::from(frames));
        while self.pc() != target {
            if self.frames >= deadline {
                return Err(MachineError::NotReached { target, frames, pc: self.pc() });
            }
            self.advance_apart(true)?;
        }
        Ok(self.clock() - start)
    }

    /// Keeps the CPU's code out of the generic callers, so that it is compiled once, here.
    #[inline(never)]
    fn advance_apart(&mut self, skip_halt: bool) -> Result<bool, MachineError> {
        self.advance(skip_halt)
    }

    #[inline(always)]
    fn advance(&mut self, skip_halt: bool) -> Result<bool, MachineError> {
        let pc = self.pc();
        if self.bus.halted {
            self.idle(skip_halt);
        } else if pc.slot() == 0 {
            self.run_rom()?;
        } else {
            self.last_pc = pc;
            self.cpu.emulate(&mut self.bus);
        }
        let timing = self.bus.timing;
        let ordinary = !self.bus.halted && (timing.interrupt..timing.frame).contains(&self.bus.t);
        Ok(!ordinary && self.after_instruction(pc))
    }

    /// Takes a turn of `halt`, or all the turns up to the frame's end if nothing can delay them.
    fn idle(&mut self, skip: bool) {
        // A halted CPU keeps fetching the byte after the instruction.
        let (next, bus) = (self.pc() + 1, &mut self.bus);
        let mut skipped = 0;
        if skip && !bus.is_slow(next) && bus.t >= bus.timing.interrupt {
            skipped = bus.timing.frame.0.saturating_sub(bus.t.0 + 1) / HALT_TURN.0;
            bus.t += HALT_TURN * skipped;
            bus.frame.halted += HALT_TURN * skipped;
        }
        bus.spend(CycleKind::Fetch, next);
        self.refresh(skipped + 1);
    }

    /// Counts opcode fetches in the low seven bits of R.
    fn refresh(&mut self, fetches: u32) {
        let r = self.cpu.regs.get_r();
        self.cpu.regs.set_r(r & 0x80 | r.wrapping_add(fetches as u8) & 0x7F);
    }

    /// Enters the interrupt and ends the frame, as each is due. Says whether the frame ended.
    #[inline(never)]
    fn after_instruction(&mut self, previous: Address) -> bool {
        let timing = self.bus.timing;
        let signalled = self.bus.t.0 % timing.frame.0 < timing.interrupt.0;
        if signalled && self.cpu.regs.get_iff1() && !self.defers_interrupt(previous) {
            self.enter_interrupt();
        } else if self.bus.halted {
            self.bus.frame.halted += HALT_TURN;
        }
        let ended = self.bus.t >= timing.frame;
        if ended {
            self.end_frame();
        }
        ended
    }

    /// No interrupt follows `ei`, or a prefix whose instruction is still to come.
    fn defers_interrupt(&self, previous: Address) -> bool {
        matches!(self.peek_word(previous).to_le_bytes(), [0xFB, _] | [0xDD | 0xFD, 0xDD | 0xFD | 0xED | 0xFB])
    }

    /// Interrupts come in the top border, where no cycle waits.
    fn enter_interrupt(&mut self) {
        let back = self.pc() + u16::from(self.bus.halted);
        self.push(back.0);
        let (handler, length) = match self.cpu.get_im() {
            // Nothing drives the bus, so the vector's low byte is 0xFF, and IM 0 runs `rst 0x38`.
            IntMode::Im2 => (Address(self.peek_word(Address(self.cpu.regs.get_ir() | 0xFF))), 19),
            IntMode::Im0 | IntMode::Im1 => (IM_1_HANDLER, 13),
        };
        self.jump(handler);
        self.bus.t += TStates(length);
        self.refresh(1);
        self.cpu.regs.set_mem_ptr(handler.0);
        self.cpu.regs.clear_q();
        self.enable_interrupts(false);
    }

    pub(super) fn enable_interrupts(&mut self, enabled: bool) {
        self.cpu.regs.set_iff1(enabled);
        self.cpu.regs.set_iff2(enabled);
    }

    /// Pushes a word, taking no time.
    pub(super) fn push(&mut self, word: u16) {
        let sp = self.cpu.regs.set_sp(self.cpu.regs.get_sp().wrapping_sub(2));
        self.poke_bytes(Address(sp), &word.to_le_bytes());
    }

    fn end_frame(&mut self) {
        const FLASH_FRAMES: u64 = 16;
        let bus = &mut self.bus;
        bus.catch_up(bus.timing.frame);
        bus.frame.number = self.frames;
        bus.frame.screen.flash = self.frames & FLASH_FRAMES != 0;
        bus.frame.border = bus.devices.border;
        bus.frame.snow = bus.timing.ferranti && bus.is_slow(Address(self.cpu.regs.get_ir()));
        self.finished = std::mem::take(&mut bus.frame);
        bus.beam = Beam::default();
        bus.devices.signal.end_frame(bus.timing.frame);
        bus.t -= bus.timing.frame;
        self.frames += 1;
    }
}
