//! Each machine's frame, contention and wait states, stated once.

pub mod spectrum;
pub mod sprinter;
mod units;

pub use units::{Address, Bank, CycleKind, TStates};
