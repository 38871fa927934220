//! The instructions against two referees, and the macro and the linker as their users meet them.

mod cycles;
mod every;
mod linker;
mod pasmo;
mod syntax;
