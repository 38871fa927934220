//! Cutting a routine into slices of one length, so that any sprites in any order keep time with the beam.
//!
//! SP walks a list of routines and their arguments. Every slice has one count, a `dec b`, and when B reaches
//! zero the screen is switched. Between two instructions only the flags other than carry are lost to that.

use beamsmith_z80::prelude::*;

use crate::delay::{self, Spare};

/// Switches the screen in the middle of a routine.
pub const SWITCH_WITHIN: Label = Label::named("switch_within_sprite");
/// Switches the screen between two routines.
pub const SWITCH_BETWEEN: Label = Label::named("switch_between_sprites");
/// The most by which a count in the middle of a routine can come early, since instructions are not split.
pub const EARLIEST_COUNT: TStates = TStates(15);

/// `dec b` and a `call z` that is not taken.
pub const COUNT: TStates = TStates(14);
/// A plain `ret`.
const RETURN: TStates = TStates(10);
/// No instruction is shorter, so no pause can be.
const SHORTEST_PAUSE: u32 = 4;

/// How every routine of a game is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slicing {
    /// The length of a slice.
    pub slice: TStates,
    /// The time that paging takes before each routine, if sprites fill more than one bank.
    pub paging: TStates,
    /// The part of a slice that comes after its count. It is nothing unless sprites are paged.
    pub tail: TStates,
}

impl Slicing {
    /// A bound on the slices of any routine from the list that takes at most `time`.
    pub fn most_slices(self, time: TStates) -> u32 {
        (time.0 + self.paging.0 + self.way_out() + SHORTEST_PAUSE - 1).div_ceil((self.slice - COUNT).0)
    }

    /// What a routine's way out adds to the counts: the `ret nz` of the last is 1 T longer than a `call z`.
    fn way_out(self) -> u32 {
        if self.tail.0 == 0 { 1 } else { RETURN.0 }
    }
}

/// Straight code that leaves B and DE as it found them, and carry clear.
///
/// An instruction of over 16 T must be free to change places with the next, which must be shorter.
#[derive(Clone, Debug)]
pub struct Routine {
    instrs: Vec<(Instr, TStates)>,
    time: TStates,
    /// The time spent before it in its first slice, unless its bank's pager leads to it.
    lead: Option<TStates>,
}

impl Routine {
    /// A routine that an entry of the list names. It must pop the rest of its entry.
    pub fn from_list(code: Code) -> Self {
        let instrs: Vec<_> = code.instrs().map(|instr| (*instr, instr.tstates())).collect();
        Self { time: instrs.iter().map(|&(_, time)| time).sum(), instrs, lead: None }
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
        let useful = (slicing.slice - COUNT).0;
        let work = (self.lead(slicing) + self.time).0 + slicing.way_out();
        let slices = work.div_ceil(useful);
        slices + u32::from((1..SHORTEST_PAUSE).contains(&(slices * useful - work)))
    }

    /// The routine with its counts and its final pause.
    pub fn code(&self, slicing: Slicing) -> Code {
        let slices = self.slices(slicing);
        let ends_with_count = slicing.tail.0 == 0;
        let counts = slices - u32::from(ends_with_count);
        let due = |count: u32| slicing.slice * count - slicing.tail - COUNT;
        let mut cutter = Cutter { code: Code::new(), elapsed: self.lead(slicing) };
        let mut instrs = self.instrs.iter().copied().collect::<std::collections::VecDeque<_>>();
        for due in (1..=counts).map(due) {
            while let Some(instr) = instrs.pop_front_if(|next| cutter.elapsed + next.1 <= due) {
                cutter.push(instr);
            }
            if due - cutter.elapsed > EARLIEST_COUNT {
                match instrs.remove(1) {
                    Some(shorter) => cutter.push(shorter),
                    None => cutter.pause_until(due),
                }
            }
            z80! { cutter.code; dec B; call Z, SWITCH_WITHIN; }
            cutter.elapsed += COUNT;
        }
        instrs.into_iter().for_each(|instr| cutter.push(instr));
        let last_count = COUNT * u32::from(ends_with_count);
        cutter.pause_until(slicing.slice * slices - last_count - TStates(slicing.way_out()));
        match ends_with_count {
            true => z80! { cutter.code; dec B; ret NZ; jp SWITCH_BETWEEN; },
            false => z80! { cutter.code; ret; },
        }
        cutter.code
    }
}

/// A routine's code so far, and the time since its first slice began.
struct Cutter {
    code: Code,
    elapsed: TStates,
}

impl Cutter {
    fn push(&mut self, (instr, time): (Instr, TStates)) {
        self.code.push(instr);
        self.elapsed += time;
    }

    fn pause_until(&mut self, time: TStates) {
        let pause = delay::exactly(time - self.elapsed, Spare::SpriteEnd);
        self.code.append(pause.expect("too short a pause takes another slice"));
        self.elapsed = time;
    }
}
