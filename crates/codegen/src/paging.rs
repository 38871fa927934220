//! Calls from one bank to another on a target whose paging port cannot be read back.

use beamsmith_z80::module::{Home, Module};
use beamsmith_z80::prelude::*;

/// How a target pages banks in.
#[derive(Debug, Clone, Copy)]
pub struct Paging {
    /// A routine that pages bank A in, and changes only AF and BC.
    pub page: Label,
    /// A byte: what that routine takes to bring back the bank that is paged in now.
    pub paged: Label,
}

impl Paging {
    /// The label of [`routine`](Self::routine).
    pub const ROUTINE: Label = Label::named("far_call");

    /// The [`Gate`](crate::Gate) that goes by way of [`routine`](Self::routine). It takes 6 bytes.
    pub fn gate(callee: Label, bank: Value) -> Code {
        let mut code = Code::new();
        z80! { code; call Self::ROUTINE; db bank; dw callee; }
        code
    }

    /// What all gates call. It keeps one word on the stack during the call, and no interrupt may use it.
    pub fn routine(self) -> Module {
        let (bank, call, mut code) = (Label::local("bank"), Label::local("call"), Code::new());
        z80! { code;
            label Self::ROUTINE;
            ex [SP], HL;                    // The gate's own return address leads to the bank and the callee.
            ex AF, AF;
            ld A, [HL];
            ld [bank + 1], A;
            inc HL;
            ld A, [HL];
            inc HL;
            ld H, [HL];
            ld L, A;
            ld [call + 1], HL;
            pop HL;
            ld A, [self.paged];
            push AF;
            push BC;
            label bank; ld A, 0;
            call self.page;
            pop BC;
            ex AF, AF;
            label call; call 0;
            ex AF, AF;                      // The flags may be a result.
            pop AF;
            push BC;
            call self.page;
            pop BC;
            ex AF, AF;
            ret;
        }
        Module::new("calls between banks", Home::Always, code)
    }
}
