//! What happened during one frame.

use std::fmt;

use beamsmith_timing::TStates;

use super::{Colour, Screen, Switch};

/// What one frame showed and did. Its times count from its interrupt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// How many frames came before it, loading included.
    pub number: u64,
    /// What the beam drew.
    pub screen: Screen,
    /// The border's colour at the frame's end.
    pub border: Colour,
    /// The changes of the screen on show.
    pub switches: Vec<Switch>,
    /// The time spent in `halt`: 4 T for each of its fetches but the one that the interrupt ends.
    pub halted: TStates,
    /// Whether I points into a slow bank at the frame's end, on a model where that makes snow.
    pub snow: bool,
    /// The writes to the sound chip.
    pub ay_writes: Vec<AyWrite>,
    /// The port accesses that would upset a real machine.
    pub faults: Vec<Fault>,
}

impl Frame {
    /// The smallest margin of any switch between two lines of the picture.
    pub fn margin(&self) -> Option<i32> {
        self.switches.iter().filter_map(|switch| Some(switch.margins?.least())).min()
    }
}

/// A write to a register of the AY sound chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AyWrite {
    /// When. The frame's last instruction may write a few T-states past the frame's end.
    pub t: TStates,
    /// The register, 0 to 15.
    pub register: u8,
    /// The value.
    pub value: u8,
}

/// A port access that would upset a real machine. This one reports it and goes on unharmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// When.
    pub t: TStates,
    /// The port, in full.
    pub port: u16,
    /// What is wrong with it.
    pub kind: FaultKind,
}

/// What a [`Fault`] would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// A write that a +2A takes for port 0x1FFD, which remaps memory.
    SecondPagingPortWritten,
    /// A read that a 128K takes for a write of the floating bus to port 0x7FFD.
    PagingPortRead,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (access, effect) = match self.kind {
            FaultKind::SecondPagingPortWritten => ("write to", "reaches a +2A's port 0x1FFD"),
            FaultKind::PagingPortRead => ("read of", "pages a 128K's memory at random"),
        };
        write!(f, "the {access} port 0x{:04X} at {} {effect}", self.port, self.t)
    }
}
