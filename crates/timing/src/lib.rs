//! Each machine's frame, contention and wait states, stated once.
//!
//! The code generators plan with these figures and the machines run by them. [`spectrum`] counts in
//! [`TStates`], and [`sprinter`] in clocks of 21 MHz. Both say when a bus cycle ends, given when it starts.
//!
//! ```
//! use beamsmith_timing::spectrum::{Access, Model};
//! use beamsmith_timing::{CycleKind, TStates};
//!
//! let end = |model: Model| model.timing().cycle_end(TStates(14_361), CycleKind::Read, Access::SLOW);
//! assert_eq!(end(Model::Pentagon), TStates(14_364));
//! assert_eq!(end(Model::Early128), TStates(14_370)); // It waits for the ULA.
//! ```

pub mod spectrum;
pub mod sprinter;
mod units;

pub use units::{Address, Bank, CycleKind, TStates};
