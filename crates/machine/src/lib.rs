//! Models of the target machines, built around a library CPU. They need no ROM and know no generator.
//!
//! - [`spectrum`] is the ZX Spectrum 128 family, exact to the T-state, and loads tapes.
//! - [`sprinter`] is the Sprinter Sp2000, and runs `.EXE` files.
//! - [`ay`] turns either machine's writes to its sound chip into samples.
//!
//! Each machine runs a frame at a time, and says what the beam showed.
//!
//! ```
//! use beamsmith_machine::spectrum::{Machine, Model};
//! use beamsmith_z80::prelude::*;
//!
//! let mut code = Code::new();
//! z80! { code; ld A, 42; ld [0xC000], A; halt; }
//! let mut machine = Machine::new(Model::Early128);
//! machine.poke_bytes(Address(0x8000), assemble(&code, 0x8000)?.bytes());
//! machine.jump(Address(0x8000));
//! machine.run_frame()?;
//! assert_eq!(machine.bank(Bank(0))[0], 42);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod ay;
pub mod spectrum;
pub mod sprinter;
