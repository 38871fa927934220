//! Translates `no_std` Rust to Z80 code, by way of the LLVM IR that rustc makes for `msp430-none-elf`.
//!
//! [`translate`] takes the text of a `.ll` file and a [`MemoryMap`], and returns sections for
//! `beamsmith_z80::link`. Each entry point and each static becomes the global label of its name.
//!
//! ```
//! use beamsmith_llvm_z80::{MemoryMap, translate};
//! use beamsmith_z80::prelude::*;
//!
//! let ir = "
//! define i8 @next(i8 %x) {
//!   %y = add i8 %x, 1
//!   ret i8 %y
//! }";
//! let map = MemoryMap::new([Region::to_end(Bank(0), Address(0x8000))]);
//! let program = link(translate(ir, &["next"], &map)?.sections)?;
//! assert!(program.address(Label::named("next")).is_some());
//! assert!(program.source().contains("inc a"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Calls in and out
//!
//! Words are passed in HL, DE and BC in turn. Bytes then take A, and whichever of C, B, E, D, L and H are
//! left. Results come back the same way. A function that the IR declares but does not define is called at
//! the global label of its name, and must not call back. Either side may change any register, but
//! translated code leaves BC', DE' and HL' alone. An interrupt handler must keep AF' and IY.

mod build;
mod call_graph;
mod data;
mod error;
mod ir;
mod jumps;
mod llvm;
mod lower;
mod memory_map;
mod passes;
mod placement;
mod runtime;
mod select;
mod translate;

use beamsmith_z80::Label;
pub use error::TranslateError;
pub use memory_map::{Banks, MemoryMap, RegionUse};
pub use translate::{Translation, translate};

/// Where translated code jumps when it panics. The caller defines it, in memory that is always visible.
pub const PANIC: Label = Label::named("rust_panic");
