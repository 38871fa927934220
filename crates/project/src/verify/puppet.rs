//! Standing in for game code, so that a tape's own renderer can be asked for anything.

use beamsmith_game_api::Call;
use beamsmith_game_api::entry::GAME_MAIN;
use beamsmith_machine::spectrum::{Machine, Registers};
use beamsmith_spectrum::STACK_BYTES;
use beamsmith_spectrum::labels::STACK;
use beamsmith_z80::prelude::*;

use super::witness::{Fault, Witness};

/// Far more frames than entering the largest level takes.
const FRAMES_PER_STEP: u32 = 500;

/// One thing for the stand-in to do.
#[derive(Clone, Debug)]
pub enum Step {
    Call(Call),
    /// Keeps busy with the longest instructions, for about 100 T a turn.
    Dawdle {
        turns: u16,
    },
}

pub struct Puppet<'a> {
    machine: Machine,
    pub witness: Witness<'a>,
    /// Calls return here, and what is here never runs.
    home: Address,
    /// The far end of the game's stack, which these shallow calls leave alone.
    dawdle: Address,
    scratch: Address,
}

impl<'a> Puppet<'a> {
    /// Takes over a machine that is about to start game code.
    pub fn new(mut machine: Machine, witness: Witness<'a>) -> Self {
        let address = |label: Label| {
            witness.program.address(label).expect("every build has a stack and a main routine")
        };
        let (home, dawdle) = (address(GAME_MAIN), Address(address(STACK).0 - STACK_BYTES as u16));
        let (mut code, again) = (Code::new(), Label::local("again"));
        z80! { code; label again; ex [SP], IX; ex [SP], IX; bit 0, [IY + 0]; dec BC; ld A, B; or C; jr NZ, again; ret; }
        let program = assemble(&code, dawdle.0).expect("the loop stands alone");
        machine.poke_bytes(dawdle, program.bytes());
        machine.set_registers(|registers| (registers.alternates, registers.ix, registers.iy) = Self::KEPT);
        Self { machine, witness, home, dawdle, scratch: dawdle + program.bytes().len() as u16 }
    }

    /// The registers that neither a call nor an interrupt may change.
    const KEPT: ([u16; 4], u16, u16) = ([0x1357, 0x2468, 0x9BDF, 0xACE0], 0x0F1E, 0x2D3C);

    /// Carries a script out, and returns the least time that the game was given in any picture of it.
    pub fn perform(&mut self, script: Vec<Step>) -> Result<TStates, Fault> {
        let earlier = self.witness.tally.least_given.take();
        for step in &script {
            self.take(step)?;
        }
        let least = self.witness.tally.least_given;
        self.witness.tally.least_given = least.into_iter().chain(earlier).min();
        Ok(least.expect("a script shows several pictures"))
    }

    fn take(&mut self, step: &Step) -> Result<(), Fault> {
        let entry = match step {
            Step::Call(call) => self.witness.convention.write(call, &mut self.machine, self.scratch),
            Step::Dawdle { turns } => {
                self.machine.set_registers(|registers| registers.bc = *turns);
                Some(self.dawdle)
            }
        };
        let Some(entry) = entry else { return Ok(()) };
        let stack = self.machine.registers().sp;
        self.machine.poke_bytes(Address(stack - 2), &self.home.0.to_le_bytes());
        self.machine.set_registers(|registers| registers.sp -= 2);
        self.machine.jump(entry);
        let mut frames = 0;
        // The home may be in the game's bank, where the renderer's own code can have the same address.
        while self.machine.pc() != self.home || self.machine.registers().sp != stack {
            self.witness.observe(&mut self.machine);
            if self.machine.step()? {
                self.witness.check(self.machine.last_frame())?;
                frames += 1;
                if frames == FRAMES_PER_STEP {
                    return Err(self.witness.fault(format!("{step:?} never returned")));
                }
            }
        }
        let Registers { alternates, ix, iy, .. } = self.machine.registers();
        match (alternates, ix, iy) == Self::KEPT {
            true => Ok(()),
            false => Err(self.witness.fault(format!("{step:?} lost a register that game code may rely on"))),
        }
    }
}
