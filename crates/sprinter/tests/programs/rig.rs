//! Building and running test programs.

use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
use beamsmith_sprinter::{
    blit::driver::SET_PALETTE,
    exe::{Executable, Linked, runtime::*},
};
use beamsmith_z80::prelude::*;

/// Programs write here to have the time noted. It lies in the stack's far end.
pub const MARK: u16 = 0xBC00;

/// The colour that test programs give a byte: a different one for each.
pub fn colour(byte: u8) -> [u8; 3] {
    [byte, byte.wrapping_mul(7), !byte]
}

/// Links a program that enters graphics mode with the palette of [`colour`], runs `body`, and then idles.
pub fn link_showing(mut exe: Executable, body: Code) -> Linked {
    let (mut main, entries) = (Code::new(), Label::local("entries"));
    z80! { main; label MAIN; call ENTER_GRAPHICS; ld HL, entries; ld DE, 0; call SET_PALETTE; append body; }
    let idle = main.here("idle");
    z80! { main; ld A, 1; call WAIT_FRAMES; jr idle; label entries; }
    for [red, green, blue] in (0..=255).map(colour) {
        z80! { main; db blue, green, red, 0; }
    }
    exe.add_resident("main", main);
    exe.link().unwrap()
}

pub fn run(exe: &[u8], setup: Setup, frames: usize) -> (Sprinter, Status) {
    let (mut sprinter, mut status) = (Sprinter::start(exe, setup).unwrap(), Status::Running);
    sprinter.watch(MARK..=MARK);
    for _ in 0..frames {
        status = sprinter.run_frame().unwrap();
    }
    (sprinter, status)
}

/// Code that notes the time before and after `body`.
pub fn timed(body: Code) -> Code {
    let mut code = Code::new();
    z80! { code; ld [MARK], A; append body; ld [MARK], A; }
    code
}

/// The clocks that each [`timed`] body took, given the times of all the marks.
pub fn durations(marks: impl IntoIterator<Item = u64>) -> Vec<u64> {
    const ONE_MARK: u64 = 30;
    marks.into_iter().collect::<Vec<_>>().chunks_exact(2).map(|pair| pair[1] - pair[0] - ONE_MARK).collect()
}

pub fn model_durations(exe: &[u8], frames: usize) -> Vec<u64> {
    durations(run(exe, Setup::default(), frames).0.take_writes().iter().map(|write| write.time))
}
