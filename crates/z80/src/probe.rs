//! Places in compiled code at which an emulator can read values, at no cost to the program.

use crate::{Label, Reg8, Value};

/// A place at which an emulator can read values.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Probe {
    /// What the front end called it.
    pub id: u32,
    /// The instruction there runs exactly when the probe is passed, and the bytes are in place before it does.
    pub label: Label,
    /// Where each of its bytes is.
    pub bytes: Vec<Whereabouts>,
}

/// Where a byte can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whereabouts {
    /// In a register.
    Register(Reg8),
    /// At an address.
    Memory(Value),
    /// Nowhere, since it is known once the program is linked.
    Known(Value),
}
