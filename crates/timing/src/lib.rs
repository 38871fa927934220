//! Each machine's frame, contention and wait states, stated once.

pub mod spectrum;
mod units;

pub use units::{Address, Bank, CycleKind, TStates};
