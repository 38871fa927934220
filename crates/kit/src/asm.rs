//! Shorthand for writing Z80 code.

use beamsmith_z80::prelude::*;

/// A piece of code, as an expression.
macro_rules! code {
    ($($lines:tt)*) => {{
        let mut code = Code::new();
        z80! { code; $($lines)* }
        code
    }};
}

/// Makes a local label of each name.
macro_rules! locals {
    ($($name:ident),*) => { $(let $name = Label::local(stringify!($name));)* };
}

/// `code` if `is_wanted`, and otherwise nothing.
pub fn when(is_wanted: bool, code: Code) -> Code {
    if is_wanted { code } else { Code::new() }
}

pub fn repeated(instr: Instr, times: u32) -> Code {
    (0..times).map(|_| instr).collect()
}

/// Adds a constant to A. Adding nothing sets no flags.
pub fn plus(number: i32) -> Code {
    when(number as u8 != 0, code! { add A, number as u8; })
}
