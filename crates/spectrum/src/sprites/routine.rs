//! Cutting a routine into slices of one length, so that any sprites in any order keep time with the beam.
//!
//! SP walks a list of routines and the addresses that they draw at. B counts slices down, and when it
//! reaches zero the screen is switched. Between two instructions only the flags are lost to that.

use beamsmith_z80::prelude::*;

use crate::delay::{self, Spare};

/// Switches the screen in the middle of a routine.
pub const SWITCH_WITHIN: Label = Label::named("switch_within_sprite");
/// Switches the screen between two routines.
pub const SWITCH_BETWEEN: Label = Label::named("switch_between_sprites");
/// The most by which a count in the middle of a routine can come early, since instructions are not split.
pub const EARLIEST_COUNT: TStates = TStates(15);

/// `dec b` and a `call z` that is not taken.
const COUNT_WITHIN: u32 = 14;
/// `dec b` and a `ret nz` that is taken.
const COUNT_AT_END: u32 = 15;
/// No instruction is shorter, so no pause can be.
const SHORTEST_PAUSE: u32 = 4;

/// How every routine of a game is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slicing {
    /// The length of a slice.
    pub slice: TStates,
    /// The time that paging takes before each routine, if sprites fill more than one bank.
    pub paging: TStates,
}

/// Straight code, no instruction of it longer than 16 T. It leaves B, DE and a clear carry as it found them.
#[derive(Clone, Debug)]
pub struct Routine {
    instrs: Vec<Instr>,
    time: TStates,
    /// The time spent before it in its first slice, unless it is an entry of the list.
    lead: Option<TStates>,
}

impl Routine {
    /// A routine that an entry of the list names. It must pop the rest of its entry.
    pub fn from_list(code: Code) -> Self {
        Self { instrs: code.instrs().copied().collect(), time: code.tstates(), lead: None }
    }

    /// A routine that another in its bank leads to, `lead` into a slice.
    pub fn chained(lead: TStates, code: Code) -> Self {
        Self { lead: Some(lead), ..Self::from_list(code) }
    }

    fn lead(&self, slicing: Slicing) -> TStates {
        self.lead.unwrap_or(slicing.paging)
    }

    /// Its time before slicing.
    pub fn time(&self) -> TStates {
        self.time
    }

    /// How many slices it takes.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        self.fit(slicing).0
    }

    /// The number of slices, and the pause that fills the last.
    fn fit(&self, slicing: Slicing) -> (u32, TStates) {
        let useful = slicing.slice.0 - COUNT_WITHIN;
        let work = (self.lead(slicing) + self.time).0 + COUNT_AT_END - COUNT_WITHIN;
        let mut slices = work.div_ceil(useful);
        if (1..SHORTEST_PAUSE).contains(&(slices * useful - work)) {
            slices += 1;
        }
        (slices, TStates(slices * useful - work))
    }

    /// The routine with its counts and its final pause.
    pub fn code(&self, slicing: Slicing) -> Code {
        let (slices, pause) = self.fit(slicing);
        let (mut code, mut elapsed, mut counted) = (Code::new(), self.lead(slicing).0, 0);
        for instr in &self.instrs {
            elapsed += instr.tstates().0;
            if counted + 1 < slices && elapsed + COUNT_WITHIN > (counted + 1) * slicing.slice.0 {
                z80! { code; dec B; call Z, SWITCH_WITHIN; }
                (elapsed, counted) = (elapsed + COUNT_WITHIN, counted + 1);
            }
            code.push(*instr);
        }
        if counted + 1 < slices {
            z80! { code; dec B; call Z, SWITCH_WITHIN; }
        }
        let pause = delay::exactly(pause, Spare::SpriteEnd).expect("too short a pause takes another slice");
        z80! { code; append pause; dec B; ret NZ; jp SWITCH_BETWEEN; }
        code
    }
}
