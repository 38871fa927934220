//! This game's sprites, levels and sounds, and the routines of its machine.
//!
//! `beamsmith build` writes the source from the manifest. `beamsmith build --headers` writes nothing else.
#![no_std]

#[cfg(target_arch = "msp430")]
include!(env!("BEAMSMITH_INTERFACE"));
#[cfg(not(target_arch = "msp430"))]
include!("../build/beamsmith.rs");
