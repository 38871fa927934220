//! All that playing needs of a machine.

use std::time::Duration;

use beamsmith_art::{Colour, Picture};
use beamsmith_machine::sprinter::Disk;
use beamsmith_z80::Address;

use crate::cpu::Cpu;
use crate::script::Tracer;
use crate::timeline::Stopwatch;
use crate::{Keys, ScanCode};

/// Why a machine has stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The next instruction is a marked one. It is reported once, even if an interrupt puts it off.
    Mark,
    /// The beam has drawn a frame.
    Frame,
    /// The program has gone back to the system with this code.
    Exit(u8),
    /// A script has made a mistake.
    Mistake,
}

/// A Spectrum or a Sprinter with a game in it.
pub trait Computer {
    /// Runs to the next [`Stop`], and tells `stopwatch` where the time goes and `tracer` of each instruction.
    /// Fails with what the program did wrong.
    fn run(
        &mut self,
        marks: Marks,
        stopwatch: &mut Stopwatch,
        tracer: Option<&mut Tracer>,
    ) -> Result<Stop, String>;
    fn cpu(&self) -> &dyn Cpu;
    fn cpu_mut(&mut self) -> &mut dyn Cpu;
    fn set_keys(&mut self, keys: Keys);
    /// Presses or releases a key of an AT keyboard, if the machine has one.
    fn send_key(&mut self, _key: ScanCode, _down: bool) {}
    /// The last frame.
    fn picture(&self) -> Picture;
    /// The last frame's border, if the machine has one worth showing.
    fn border(&self) -> Option<Colour>;
    /// The last frame's sound.
    fn sound(&mut self) -> Vec<i16>;
    fn frame_period(&self) -> Duration;
    /// Its files, if it has any.
    fn disk(&self) -> Option<&Disk> {
        None
    }
    /// What the program has printed.
    fn console(&self) -> &str {
        ""
    }
}

/// The routines at which a game is stopped, where their addresses are known.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub show_picture: Option<Address>,
    pub enter_level: Option<Address>,
}

impl Marks {
    #[inline]
    pub fn has(&self, address: Address) -> bool {
        Some(address) == self.show_picture || Some(address) == self.enter_level
    }
}
