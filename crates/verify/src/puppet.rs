//! Standing in for game code, so that a program's own renderer can be asked for anything.

use beamsmith_game_api::Call;
use beamsmith_z80::prelude::*;

use super::calls::Convention;
use super::outcome::Violation;
use beamsmith_play::cpu::{Arguments, Cpu, Kept};

/// Far more frames than entering the largest level takes.
const FRAMES_PER_STEP: u32 = 500;
const KEPT: Kept = Kept { alternates: [0x1357, 0x2468, 0x9BDF, 0xACE0], ix: 0x0F1E, iy: 0x2D3C };

/// One thing for the stand-in to do.
#[derive(Clone, Debug)]
pub enum Step {
    Call(Call),
    /// Keeps busy with the longest instructions, for about 100 T a turn.
    Dawdle {
        turns: u16,
    },
}

/// A machine whose frames are being checked.
pub trait Watched {
    fn parts(&mut self) -> (&mut impl Cpu, &Convention<'_>);
    /// Runs to the end of a frame, or until the next instruction is at `home` with this stack pointer.
    /// Returns whether it came there.
    fn run_home(&mut self, home: Address, stack: Address) -> Result<bool, Violation>;
    fn fault(&self, problem: String) -> Violation;
}

pub struct Puppet<S> {
    pub stage: S,
    /// Calls return here, and what is here never runs.
    home: Address,
    dawdle: Address,
    scratch: Address,
}

impl<S: Watched> Puppet<S> {
    /// Takes over a machine that is about to start game code at `home`.
    ///
    /// `spare` is the far end of the game's stack, which these shallow calls leave alone.
    pub fn new(mut stage: S, home: Address, spare: Address) -> Self {
        let (mut code, again) = (Code::new(), Label::local("again"));
        z80! { code; label again; ex [SP], IX; ex [SP], IX; bit 0, [IY + 0]; dec BC; ld A, B; or C; jr NZ, again; ret; }
        let program = assemble(&code, spare.0).expect("the loop stands alone");
        stage.parts().0.write(spare, program.bytes());
        stage.parts().0.set_kept(KEPT);
        Self { stage, home, dawdle: spare, scratch: spare + program.bytes().len() as u16 }
    }

    /// Carries a script out.
    pub fn perform(&mut self, script: &[Step]) -> Result<(), Violation> {
        script.iter().try_for_each(|step| self.take(step))
    }

    /// Sets a step going, unless the program lacks its routine. Returns the stack pointer that it will end with.
    fn begin(&mut self, step: &Step) -> Option<Address> {
        let (machine, convention) = self.stage.parts();
        let entry = match step {
            Step::Call(call) => convention.write(call, machine, self.scratch)?,
            Step::Dawdle { turns } => {
                machine.set_arguments(Arguments { bc: *turns, ..Arguments::default() });
                self.dawdle
            }
        };
        let stack = machine.stack();
        machine.call(entry, self.home);
        Some(stack)
    }

    fn take(&mut self, step: &Step) -> Result<(), Violation> {
        let Some(stack) = self.begin(step) else { return Ok(()) };
        for _ in 0..FRAMES_PER_STEP {
            // The home may be in the game's bank, where other code can have the same address.
            if self.stage.run_home(self.home, stack)? {
                let is_kept = self.stage.parts().0.kept() == KEPT;
                let problem = || format!("{step:?} lost a register that game code may rely on");
                return if is_kept { Ok(()) } else { Err(self.stage.fault(problem())) };
            }
        }
        Err(self.stage.fault(format!("{step:?} never returned")))
    }
}
