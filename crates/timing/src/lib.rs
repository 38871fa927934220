//! Each machine's frame, contention and wait states, stated once.

mod units;

pub use units::{Address, Bank, CycleKind, TStates};
