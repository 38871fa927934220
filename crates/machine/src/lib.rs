//! Models of the target machines, built around a library CPU.

pub mod ay;
pub mod spectrum;
pub mod sprinter;
