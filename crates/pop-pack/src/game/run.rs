//! Following a PRINCE.EXE on our model of the Sprinter.

use std::ops::ControlFlow;

use beamsmith_machine::sprinter::{Fault, Setup, Sprinter, Status};
use beamsmith_pop_rules::State;
use beamsmith_timing::sprinter::CLOCK_HZ;
use beamsmith_z80::prelude::*;

use super::{Phase, system::MARK};
use crate::Packed;

/// No phase takes nearly this long, loading the program included.
const PATIENCE_SECONDS: u64 = 30;

/// Why a program did not go on as it should.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum RunError {
    #[error("the Sprinter stopped: {0}")]
    Fault(#[from] Fault),
    #[error("the Z80 program went back to DSS with exit code {code}. {message}")]
    Exited { code: u8, message: String },
    #[error("the Z80 program made no progress in {PATIENCE_SECONDS} seconds of the Sprinter's time")]
    Stuck,
}

impl Phase {
    /// The phase that a program announces by writing this byte.
    pub fn from_mark(byte: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&phase| phase as u8 == byte)
    }
}

/// A program that is running.
pub struct Run {
    /// The machine, for its keys, pictures and files.
    pub sprinter: Sprinter,
    mark: u16,
    state: usize,
}

impl Run {
    /// Loads a program that [`Game`](super::Game) packed.
    pub fn start(packed: &Packed) -> Result<Self, RunError> {
        Self::start_with(packed, Setup::default())
    }

    /// The same, with the given files and free memory.
    pub fn start_with(packed: &Packed, setup: Setup) -> Result<Self, RunError> {
        let address = |label| packed.linked.program.address(label).expect("every PRINCE.EXE has it").0;
        let sprinter = Sprinter::start(&packed.linked.bytes, setup)?;
        Ok(Self { sprinter, mark: address(MARK), state: address(Label::named("STATE")).into() })
    }

    /// Runs until the next state between ticks, and reads it. The first is the one before tick 0.
    pub fn next_state(&mut self, state: &mut State) -> Result<(), RunError> {
        self.run_to(Phase::Between)?;
        self.read_state(state);
        Ok(())
    }

    /// Runs until the program begins its next phase.
    pub fn next_phase(&mut self) -> Result<Phase, RunError> {
        self.next_phase_observed(|_| {})
    }

    /// The same, showing the machine to `observer` before each instruction.
    pub fn next_phase_observed(&mut self, mut observer: impl FnMut(&Sprinter)) -> Result<Phase, RunError> {
        let (start, mark) = (self.sprinter.time(), self.mark);
        // An interrupt may come just before the mark's first instruction, which is then seen twice.
        let (mut has_left, second) = (self.sprinter.pc() != mark, mark + instr!(ld[0], A).size() as u16);
        let status = self.sprinter.run_observed(start + PATIENCE_SECONDS * CLOCK_HZ, |now| {
            has_left |= now.pc() == second;
            if now.pc() == mark && has_left {
                return ControlFlow::Break(());
            }
            observer(now);
            ControlFlow::Continue(())
        })?;
        match status {
            Status::Paused => Phase::from_mark(self.sprinter.registers().get_acc()).ok_or(RunError::Stuck),
            Status::Exited(code) => {
                Err(RunError::Exited { code, message: self.sprinter.console().trim().to_owned() })
            }
            Status::Running => Err(RunError::Stuck),
        }
    }

    /// Runs until the program begins `phase`.
    pub fn run_to(&mut self, phase: Phase) -> Result<(), RunError> {
        while self.next_phase()? != phase {}
        Ok(())
    }

    /// Reads the game's state from the program's memory. It is whole from [`Phase::Between`] to the next tick.
    pub fn read_state(&self, state: &mut State) {
        state.read_bytes(self.sprinter.fast_ram()[self.state..].first_chunk().expect("it is in fast RAM"));
    }
}
