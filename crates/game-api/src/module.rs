//! Pieces of Z80 code and data, each saying where it must lie but not at what address.

pub use beamsmith_z80::module::{Home, Module, defines, needed, refers_to};
