//! Models of the target machines, built around a library CPU.

pub mod spectrum;
pub mod sprinter;
