//! A ZX Spectrum 128 of any [`Model`], exact to the T-state, that needs no ROM.
//!
//! Load a tape with [`Machine::from_tap`], or poke memory and jump. Each [`Machine::run_frame`] gives a
//! [`Frame`]: what the beam showed, with each byte sampled when the ULA fetched it, and when the screens
//! were switched.
//!
//! ```
//! use beamsmith_machine::spectrum::{Machine, Model};
//! use beamsmith_z80::prelude::*;
//!
//! let mut code = Code::new();
//! z80! { code; ld A, 0x50; ld [0x5800], A; halt; }
//! let mut machine = Machine::new(Model::Pentagon);
//! machine.poke_bytes(Address(0x8000), assemble(&code, 0x8000)?.bytes());
//! machine.jump(Address(0x8000));
//! let frame = machine.run_frame()?;
//! assert_eq!(frame.screen.picture()[0][6..9], [10, 10, 0]); // Bright red paper in the first cell.
//! assert_eq!(machine.bank(Bank(5))[0x1800], 0x50);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Of the ROM there is only the tape routine and an interrupt handler that does nothing. Running any
//! other part is a [`MachineError`], and reading it gives 0xFF.

mod beam;
mod bus;
mod error;
mod frame;
mod keys;
mod ports;
mod registers;
mod rom;
mod run;
mod screen;
mod signal;

pub use beamsmith_timing::spectrum::{Margins, Model, Switch};
pub use error::MachineError;
pub use frame::{AyWrite, Fault, FaultKind, Frame};
pub use keys::{Keys, UnknownKey};
pub use registers::Registers;
pub use run::Moment;
pub use screen::{Colour, PALETTE, Picture, Screen};

use std::collections::VecDeque;

use beamsmith_tape::Block;
use beamsmith_timing::spectrum::bank_at;
use beamsmith_timing::{Address, Bank, TStates};
use rustzx_z80::Z80;

use crate::ay::Synth;
use bus::Bus;

/// A Spectrum 128 with a tape deck, a keyboard and a Kempston joystick.
pub struct Machine {
    model: Model,
    cpu: Z80,
    bus: Bus,
    /// The blocks not yet played.
    tape: VecDeque<Block>,
    /// The last instruction run in RAM, for errors to name.
    last_pc: Address,
    /// How many frames have ended.
    frames: u64,
    /// The last of them.
    finished: Frame,
}

impl Machine {
    /// A machine at the start of a frame: memory and registers zero, interrupts off, bank 0 and ROM 1 paged.
    pub fn new(model: Model) -> Self {
        let bus = Bus::new(model.timing());
        Self {
            model,
            cpu: Z80::default(),
            bus,
            tape: VecDeque::new(),
            last_pc: Address(0),
            frames: 0,
            finished: Frame::default(),
        }
    }

    /// Its model.
    pub fn model(&self) -> Model {
        self.model
    }

    /// The time since the frame's interrupt began.
    pub fn t(&self) -> TStates {
        self.bus.t
    }

    /// The T-states since the machine was made.
    pub fn clock(&self) -> u64 {
        self.frames * u64::from(self.bus.timing.frame.0) + u64::from(self.bus.t.0)
    }

    /// Stops the CPU for a few T-states, to try code at another phase against the interrupt.
    pub fn delay(&mut self, time: u8) {
        self.bus.t += TStates(time.into());
    }

    /// The address of the next instruction.
    #[inline]
    pub fn pc(&self) -> Address {
        Address(self.cpu.regs.get_pc())
    }

    /// Continues from `address`, leaving any `halt`.
    pub fn jump(&mut self, address: Address) {
        self.cpu.regs.set_pc(address.0);
        self.bus.halted = false;
    }

    /// The last value written to port 0x7FFD.
    pub fn paging(&self) -> u8 {
        self.bus.paging
    }

    /// Sets port 0x7FFD, taking no time and reporting no switch.
    pub fn set_paging(&mut self, value: u8) {
        self.bus.page(value, self.bus.t);
    }

    /// The bank now paged in at `address`, or `None` in the ROM.
    pub fn bank_at(&self, address: Address) -> Option<Bank> {
        bank_at(address, self.bus.paged())
    }

    /// A bank's 16 KB. As in port 0x7FFD, only the number's low three bits count.
    pub fn bank(&self, bank: Bank) -> &[u8] {
        self.bus.bank(bank)
    }

    /// A bank's 16 KB, to change.
    pub fn bank_mut(&mut self, bank: Bank) -> &mut [u8] {
        self.bus.catch_up(self.bus.t);
        self.bus.bank_mut(bank)
    }

    /// The byte that the CPU would read.
    pub fn peek(&self, address: Address) -> u8 {
        self.bus.peek(address)
    }

    /// The word that the CPU would read.
    pub fn peek_word(&self, address: Address) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address + 1)])
    }

    /// Writes a byte as the CPU would, taking no time.
    pub fn poke(&mut self, address: Address, byte: u8) {
        self.bus.poke(address, byte);
    }

    /// Writes bytes as the CPU would, taking no time.
    pub fn poke_bytes(&mut self, address: Address, bytes: &[u8]) {
        for (offset, &byte) in bytes.iter().enumerate() {
            self.poke(address + offset as u16, byte);
        }
    }

    /// Holds these keys down, and no others.
    pub fn set_keys(&mut self, keys: Keys) {
        self.bus.devices.keys = keys;
    }

    /// Plugs the Kempston interface in or out. It starts plugged in; without it, its port floats.
    pub fn set_kempston(&mut self, present: bool) {
        self.bus.devices.kempston = present;
    }

    /// A silent chip with this model's clocks, for [`Machine::sound`].
    pub fn synth(&self) -> Synth {
        Synth::new(self.bus.timing.ay_hz.into(), self.bus.timing.cpu_hz.into())
    }

    /// The last frame's sound, from a `synth` that has had each frame before it.
    pub fn sound(&self, synth: &mut Synth) -> Vec<i16> {
        let writes =
            self.finished.ay_writes.iter().map(|write| (write.t.0.into(), write.register, write.value));
        synth.render(writes, self.bus.timing.frame.0.into())
    }

    /// The sound chip's registers, as last written.
    pub fn ay_registers(&self) -> [u8; 16] {
        self.bus.devices.ay
    }
}
