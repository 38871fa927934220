//! Reads `no_std` Rust into the [back end](beamsmith_codegen), by way of the LLVM IR that rustc makes for
//! `msp430-none-elf`.
//!
//! [`read`] takes the text of a `.ll` file, and returns a [`Unit`](beamsmith_codegen::Unit). Each entry point
//! and exported static has the global label of its name. So has each function or static that the IR declares
//! but does not define, which is left to Z80 code. Other labels start with the unit's name and a dot, and lie
//! where the entry points that use them can see them. The back end's documentation has the calling convention.
//!
//! ```
//! use beamsmith_z80::prelude::*;
//!
//! let ir = "
//! define i8 @next(i8 %x) {
//!   %y = add i8 %x, 1
//!   ret i8 %y
//! }";
//! let unit = beamsmith_llvm_z80::read("demo", ir, &["next"])?;
//! let modules = unit.compile()?.modules(&beamsmith_codegen::no_gate);
//! assert!(assemble(&modules[0].code, 0x8000)?.source().contains("inc a"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod data;
mod error;
mod llvm;
mod lower;
pub mod rustc;
mod source;

pub use error::TranslateError;
pub use lower::{read, read_with_lines};
pub use source::{Line, Source};
