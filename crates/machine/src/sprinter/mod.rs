//! A Sprinter Sp2000 that runs `.EXE` programs with no ROM and no disk image.
//!
//! Modelled: pages, fast RAM, video memory and its shadow, the 320x256 mode, the accelerator, wait
//! states, interrupts, the key matrix, joystick and AT keyboard, the AY's registers, the
//! Covox-Blaster in 8-bit mono, and the DSS and BIOS calls that beamsmith's programs make. Anything
//! else stops the run with a [`Fault`] that names it, as does damage that a board would suffer in
//! silence. System calls take estimated times; all else takes MAME 0.276's.
//!
//! ```
//! use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
//!
//! let mut exe = b"EXE\0\x16\0\0\0\0\0\0\0\0\0\0\0\0\x81\0\x81\xff\xbf".to_vec();
//! exe.extend([0x01, 0x41, 0x07, 0xD7]); // ld bc,0x0741; rst 0x10
//! let mut sprinter = Sprinter::start(&exe, Setup::default())?;
//! assert_eq!(sprinter.run_frame()?, Status::Exited(7));
//! assert!(sprinter.leftovers().is_empty());
//! # Ok::<(), beamsmith_machine::sprinter::Fault>(())
//! ```

mod accelerator;
mod board;
mod disk;
mod dss;
mod fault;
mod keyboard;
mod memory;
mod mixer;
mod ports;
mod sound;
#[cfg(test)]
mod tests;
mod video;

use std::ops::{ControlFlow, RangeInclusive};

use beamsmith_timing::sprinter::{FRAME, VISIBLE_END};
pub use rustzx_z80::Regs as Registers;
use rustzx_z80::Z80;

use self::{board::Board, dss::Dss};
pub use self::{
    board::Write,
    disk::Disk,
    dss::Leftover,
    fault::Fault,
    keyboard::ScanCode,
    mixer::Mixer,
    sound::{AyWrite, Sample},
    video::{HEIGHT, WIDTH},
};
pub use crate::spectrum::Keys;

/// What a program finds when it starts.
#[derive(Debug, Clone)]
pub struct Setup {
    /// The pages that DSS can still give out once the program is loaded.
    pub free_pages: u8,
    /// The files in the current folder.
    pub disk: Disk,
    /// Whether to keep what [`Sprinter::take_ay_writes`] and [`Sprinter::take_samples`] return.
    pub record_sound: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { free_pages: 205, disk: Disk::default(), record_sound: false }
    }
}

/// Why a run returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The time is up.
    Running,
    /// The observer asked to stop, before the instruction that it was shown.
    Paused,
    /// The program went back to DSS with this code.
    Exited(u8),
}

/// The machine. Times are clocks of 21 MHz since the program started.
pub struct Sprinter {
    cpu: Z80,
    board: Board,
    dss: Dss,
}

impl Sprinter {
    /// Loads a program as DSS does, ready for its first instruction.
    pub fn start(exe: &[u8], setup: Setup) -> Result<Self, Fault> {
        let (mut cpu, mut board) = (Z80::default(), Board::new(setup.record_sound));
        let dss = Dss::execute(exe, setup, &mut cpu, &mut board)?;
        Ok(Self { cpu, board, dss })
    }

    /// Runs until the next frame has been shown.
    pub fn run_frame(&mut self) -> Result<Status, Fault> {
        self.run_until(self.frame_end())
    }

    /// When the next frame will have been shown.
    pub fn frame_end(&self) -> u64 {
        (self.time() + FRAME - VISIBLE_END) / FRAME * FRAME + VISIBLE_END
    }

    /// Runs until the first instruction that ends at or after `time`.
    pub fn run_until(&mut self, time: u64) -> Result<Status, Fault> {
        self.run_observed(time, |_| ControlFlow::Continue(()))
    }

    /// Runs until the next instruction is at `address`, or until `time`. At least one is executed.
    pub fn run_to(&mut self, address: u16, time: u64) -> Result<Status, Fault> {
        let start = self.time();
        self.run_observed(time, |now| match now.pc() == address && now.time() > start {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    }

    /// Runs until `time`, showing the machine to `observer` before each instruction. A `halt` is
    /// shown once for a long wait. An interrupt counts as one step with its handler's first instruction.
    pub fn run_observed(
        &mut self,
        time: u64,
        mut observer: impl FnMut(&Self) -> ControlFlow<()>,
    ) -> Result<Status, Fault> {
        loop {
            self.board.advance();
            if let Some(fault) = &self.board.fault {
                return Err(fault.clone());
            } else if let Some(code) = self.dss.exit_code {
                return Ok(Status::Exited(code));
            } else if self.time() >= time {
                return Ok(Status::Running);
            }
            self.board.next_event = self.board.next_event.min(time);
            while self.board.clock.0 < self.board.next_event {
                if observer(self).is_break() {
                    return Ok(Status::Paused);
                }
                self.step();
            }
        }
    }

    #[inline]
    fn step(&mut self) {
        self.board.pc = self.pc();
        if self.board.pc < 0x4000
            && self.board.memory.shows_dss()
            && self.dss.enter(&mut self.cpu, &mut self.board)
        {
            return;
        }
        if self.cpu.is_halted() && !(self.board.interrupt && self.cpu.regs.get_iff1()) {
            return self.board.idle();
        }
        self.cpu.emulate(&mut self.board);
    }

    /// The clocks since the program started.
    pub fn time(&self) -> u64 {
        self.board.clock.0
    }

    /// The address of the next instruction.
    pub fn pc(&self) -> u16 {
        self.cpu.regs.get_pc()
    }

    /// The CPU's registers.
    pub fn registers(&self) -> &Registers {
        &self.cpu.regs
    }

    /// The CPU's registers, to change.
    pub fn registers_mut(&mut self) -> &mut Registers {
        &mut self.cpu.regs
    }

    /// The clocks spent in `halt`.
    pub fn idle_time(&self) -> u64 {
        self.board.idle_time
    }

    /// The byte that the CPU would read at `address`.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.memory.read(address)
    }

    /// Changes the byte that the CPU would read at `address`.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.board.memory.store(address, value);
    }

    /// The 16 KB of a physical page.
    pub fn page(&self, page: u8) -> &[u8] {
        self.board.memory.page(page)
    }

    /// The 16 KB of a physical page, to change.
    pub fn page_mut(&mut self, page: u8) -> &mut [u8] {
        self.board.memory.page_mut(page)
    }

    /// The 16 KB of fast RAM.
    pub fn fast_ram(&self) -> &[u8] {
        self.board.memory.fast_ram()
    }

    /// The physical page in each window.
    pub fn windows(&self) -> [u8; 4] {
        self.board.memory.pages
    }

    /// Logs later writes to these CPU addresses.
    pub fn watch(&mut self, addresses: RangeInclusive<u16>) {
        self.board.watches.push(addresses);
    }

    /// Takes the watched writes so far.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.board.writes)
    }

    /// Sets what is held on the Spectrum matrix and the joystick.
    pub fn set_keys(&mut self, keys: Keys) {
        self.board.keys = keys;
    }

    /// Holds these keys as a player would: the AT keyboard also sends the codes of those that change.
    pub fn hold_keys(&mut self, keys: Keys) {
        self.board.keyboard.send_changes(self.board.keys, keys, self.board.clock.0);
        self.set_keys(keys);
    }

    /// Has the AT keyboard send a key's make code, or its break code if `down` is false.
    pub fn send_key(&mut self, key: ScanCode, down: bool) {
        self.board.keyboard.send(key, down, self.board.clock.0);
    }

    /// Takes the writes to the AY's registers so far, if [`Setup::record_sound`] was set.
    pub fn take_ay_writes(&mut self) -> Vec<AyWrite> {
        std::mem::take(&mut self.board.sound.ay_writes)
    }

    /// Takes the samples played so far, if [`Setup::record_sound`] was set.
    pub fn take_samples(&mut self) -> Vec<Sample> {
        std::mem::take(&mut self.board.sound.samples)
    }

    /// Whether the 320x256 mode is on.
    pub fn in_graphics(&self) -> bool {
        self.board.video.shows_graphics()
    }

    /// The screen that is shown: 0 or 1.
    pub fn shown_screen(&self) -> usize {
        self.board.video.shown()
    }

    /// The last whole frame as the beam drew it, in rows of red, green and blue bytes.
    /// It is black in text mode.
    pub fn picture(&self) -> Vec<u8> {
        self.board.video.picture()
    }

    /// A screen's bytes in video RAM now, in rows.
    pub fn screen(&self, screen: usize) -> Vec<u8> {
        video::cut_screen(&self.board.video.ram, screen)
    }

    /// A screen's bytes in the shadow now, in rows.
    pub fn shadow(&self, screen: usize) -> Vec<u8> {
        video::cut_screen(self.board.memory.shadow(), screen)
    }

    /// A screen's palette now, as red, green and blue.
    pub fn palette(&self, screen: usize) -> [[u8; 3]; 256] {
        self.board.video.palette(screen)
    }

    /// What the program has printed through DSS.
    pub fn console(&self) -> &str {
        &self.dss.console
    }

    /// The files as they are now.
    pub fn disk(&self) -> &Disk {
        &self.dss.files.disk
    }

    /// How the machine differs from the way that DSS handed it over. Empty after a clean exit.
    pub fn leftovers(&self) -> Vec<Leftover> {
        self.dss.leftovers(&self.cpu, &self.board)
    }
}
