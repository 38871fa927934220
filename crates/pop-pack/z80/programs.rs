//! The Sprinter's programs, as Rust that is translated to Z80 code. Each exported function is one program.
//!
//! Run `scripts/generate-ir` after a change here or in the rules. Cargo builds this only to check it.
#![no_std]
#![allow(unsafe_code, reason = "it talks to Z80 code and to memory that interrupts change")]

mod game;
mod painter;
mod rooms;

#[cfg(target_arch = "msp430")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
