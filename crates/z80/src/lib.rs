//! Z80 code as typed Rust.
//!
//! [`z80!`] appends [`Instr`]s, [`Label`]s and data to a [`Code`]. Operands are Rust expressions, and
//! memory is written in square brackets. [`link`] places [`Section`]s of code in banks; [`assemble`]
//! is the short way for one piece of code.
//!
//! ```
//! use beamsmith_z80::prelude::*;
//!
//! const SCREEN: Label = Label::named("screen");
//! let again = Label::local("again");
//! let mut code = Code::new();
//! z80! { code;
//!     equ SCREEN, 0x4000;
//!     ld HL, SCREEN + 6144;
//!     ld B, 32;
//!     label again;
//!     ld [HL], 0x47;
//!     inc L;
//!     djnz again;
//!     ret;
//! }
//! let program = assemble(&code, 0x8000)?;
//! assert_eq!(program.bytes(), [0x21, 0, 0x58, 0x06, 32, 0x36, 0x47, 0x2C, 0x10, 0xFB, 0xC9]);
//! assert_eq!(program.address(again), Some(Address(0x8005)));
//! assert_eq!(instr!(ld [IX + 5], 3).tstates(), TStates(19));
//! # Ok::<(), beamsmith_z80::LinkError>(())
//! ```
//!
//! An instruction that the Z80 lacks does not compile:
//!
//! ```compile_fail,E0277
//! # use beamsmith_z80::prelude::*;
//! instr!(ld [HL], [HL]);
//! ```
//! ```compile_fail,E0277
//! # use beamsmith_z80::prelude::*;
//! instr!(ld B, [DE]);
//! ```
//! ```compile_fail,E0277
//! # use beamsmith_z80::prelude::*;
//! instr!(ld IXH, L);
//! ```
//! ```compile_fail,E0277
//! # use beamsmith_z80::prelude::*;
//! instr!(add IX, HL);
//! ```
//! ```compile_fail,E0277
//! # use beamsmith_z80::prelude::*;
//! instr!(jr PE, 0);
//! ```
//!
//! What depends on values, such as `ld A, 300` or a [`Condition`] that `jr` lacks, is a [`LinkError`].

mod code;
mod cycles;
mod form;
mod instr;
mod label;
mod link;
mod macros;
pub mod mnemonics;
pub mod module;
pub mod operands;
mod probe;
mod registers;
mod text;
mod value;
pub mod zx0;

pub use beamsmith_timing::{Address, Bank, CycleKind, TStates};
pub use code::{Code, Item};
pub use cycles::{BusAddress, Cycle, Path};
pub use instr::{AluOp, Instr, Memory, Place, ShiftOp};
pub use label::Label;
pub use link::{BankImage, LinkError, PlacedSection, Program, Region, Section, Symbol, assemble, link};
pub use probe::{Probe, Whereabouts};
pub use registers::{Condition, Index, IndexHalf, Pair, Pointer, Reg8, Reg16, Stacked};
pub use text::Dialect;
pub use value::{Immediate, Value};

/// All that a generator needs: `use beamsmith_z80::prelude::*`.
pub mod prelude {
    pub use crate::operands::names::*;
    pub use crate::{
        Address, Bank, Code, Condition, Index, Instr, Label, Pair, Reg8, Reg16, Region, Section, TStates,
        Value, assemble, instr, link, z80,
    };
}
