//! The compiler back end: from functions of bytes to relocatable Z80 code.
//!
//! A front end declares its data and functions in a [`Unit`], and gives each function a body with a
//! [`Builder`]. [`Unit::compile`] optimises all that the exported functions use, and chooses instructions.
//! The result becomes [`Module`](beamsmith_z80::module::Module)s for a game, or fills a [`MemoryMap`].
//!
//! ```
//! use beamsmith_codegen::{Builder, Data, Declaration, Edge, Predicate, Test, Unit, number};
//! use beamsmith_z80::prelude::*;
//!
//! // add_score(points: u8) adds to a word, and stops at 9999.
//! let mut unit = Unit::new("demo");
//! let score = unit.add_data(Data::variable(Label::named("score"), 2)).address();
//! let add_score = unit.declare(Declaration::new(Label::named("add_score"), [1], []).exported());
//! let (mut body, points) = Builder::new(&unit, add_score);
//! let old = body.load(&score, 2, false);
//! let new = body.add(&old, &beamsmith_codegen::resized(&points[0], 2));
//! let (store, done) = (body.new_block(), body.new_block());
//! let fits = Test::Compare(Predicate::AtMost { signed: false }, new.clone(), number(9999, 2));
//! body.branch(&fits, Edge::to(store), Edge::to(done));
//! body.enter(store);
//! body.store(&score, &new);
//! body.jump(Edge::to(done));
//! body.enter(done);
//! body.ret(&[]);
//! unit.define(body);
//!
//! let modules = unit.compile()?.modules(&beamsmith_codegen::no_gate);
//! let code: Code = modules.into_iter().flat_map(|module| module.code.items).collect();
//! assert!(assemble(&code, 0x8000)?.source().contains("ld (score),hl"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The calling convention
//!
//! Words are passed in HL, DE and BC in turn. Bytes then take A, and whichever of C, B, E, D, L and H are
//! left. Results come back the same way. A [`Signature`] can name other registers, for an exported function
//! and for a routine of Z80 code alike.
//!
//! Compiled code may change AF, BC, DE, HL, IX, IY and AF'. It leaves BC', DE' and HL' alone. A routine that
//! it calls may change any register and any memory, and may call exported functions, unless its [`Contract`]
//! promises less. No function may be entered while it is active, since its values have fixed addresses.
//! During a call the stack holds only return addresses and values that are needed afterwards.
//! An interrupt handler must keep AF' and IY.

mod build;
mod call_graph;
mod compile;
mod error;
mod frames;
mod ir;
mod machine;
mod memory_map;
mod modules;
mod paging;
mod passes;
mod placement;
mod runtime;
mod select;
mod unit;

pub use beamsmith_z80::{Probe, Whereabouts};
pub use build::{Builder, Predicate, Test, Variable, all_ones, resized};
pub use compile::Compiled;
pub use error::CompileError;
pub use ir::{
    Byte, Edge, FunctionId, Location, Logic, Number, Shift, Signature, Symbol, Value, ZERO, constant, number,
    reverse_postorder,
};
pub use memory_map::{MemoryMap, RegionUse};
pub use modules::{Gate, no_gate};
pub use paging::Paging;
pub use placement::Placed;
pub use select::Registers;
pub use unit::{Contract, Data, Declaration, Unit};
