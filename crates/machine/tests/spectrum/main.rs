//! The Spectrum machine: its picture, ports and tapes, and its agreement with the judge.

/// The bytes of some lines of assembly at an origin.
macro_rules! bytes {
    ($origin:expr; $($lines:tt)*) => {{
        let mut code = Code::new();
        z80! { code; $($lines)* }
        assemble(&code, $origin).unwrap().bytes().to_vec()
    }};
}

mod judge;
mod ports;
mod running;
mod tapes;
mod workout;

use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_z80::Address;

const ORIGIN: u16 = 0x8000;

/// A machine about to run `code` at [`ORIGIN`].
fn running(model: Model, code: &[u8]) -> Machine {
    let mut machine = Machine::new(model);
    machine.poke_bytes(Address(ORIGIN), code);
    machine.set_registers(|registers| registers.sp = 0xC000);
    machine.jump(Address(ORIGIN));
    machine
}
