//! The machines as a WebAssembly module with no imports. `scripts/generate-player` builds it into the crate `web`.
//!
//! The page writes a program at [`program`], calls [`start`] and [`load_to`], and then [`run_frame`] and [`draw`] in
//! turn. A call that gives false has left its reason at [`fault`]. Between calls all state is in the module's memory,
//! so a copy of that is a saved game.

#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe")]

mod computer;

use std::cell::RefCell;

use beamsmith_machine::spectrum::Keys;

use computer::{Computer, Fault, Pixel};

#[derive(Default)]
struct State {
    program: Vec<u8>,
    computer: Option<Computer>,
    sound: Vec<i16>,
    pixels: Vec<Pixel>,
    fault: String,
    /// Of what was last pointed to.
    length: usize,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

impl State {
    fn computer(&mut self) -> &mut Computer {
        self.computer.as_mut().expect("the page starts the machine first")
    }
}

fn attempt(work: impl FnOnce(&mut State) -> Result<(), Fault>) -> bool {
    STATE.with_borrow_mut(|state| work(state).map_err(|fault| state.fault = fault.to_string()).is_ok())
}

fn point_to<T>(part: impl FnOnce(&State) -> &[T]) -> *const T {
    STATE.with_borrow_mut(|state| {
        let items = part(state);
        let start = items.as_ptr();
        state.length = items.len();
        start
    })
}

/// Makes room for a tape or an `.EXE` file.
#[unsafe(no_mangle)]
pub extern "C" fn program(length: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        state.program = vec![0; length];
        state.program.as_mut_ptr()
    })
}

/// Starts the program, or starts it again.
#[unsafe(no_mangle)]
pub extern "C" fn start(is_spectrum: bool) -> bool {
    attempt(|State { program, computer, .. }| {
        let before = computer.take();
        *computer = Some(if is_spectrum {
            Computer::spectrum(program)
        } else {
            Computer::sprinter(program, before)
        }?);
        Ok(())
    })
}

/// Goes on loading, until the next instruction is at `address`.
#[unsafe(no_mangle)]
pub extern "C" fn load_to(address: u16) -> bool {
    attempt(|state| state.computer().load_to(address))
}

/// Runs a frame, with keys held as in [`Keys::bits`].
#[unsafe(no_mangle)]
pub extern "C" fn run_frame(keys: u64) -> bool {
    attempt(|state| state.computer().run_frame(Keys::from_bits(keys)).map(|sound| state.sound = sound))
}

/// Makes the last frame's [`picture`], and gives its width.
#[unsafe(no_mangle)]
pub extern "C" fn draw() -> usize {
    STATE.with_borrow_mut(|state| {
        state.computer.as_ref().map_or(0, |computer| computer.draw(&mut state.pixels))
    })
}

/// The last frame's border, as 0xRRGGBBAA.
#[unsafe(no_mangle)]
pub extern "C" fn border() -> u32 {
    STATE.with_borrow_mut(|state| u32::from_be_bytes(state.computer().border()))
}

/// Frames a second.
#[unsafe(no_mangle)]
pub extern "C" fn frame_rate() -> f64 {
    STATE.with_borrow_mut(|state| state.computer().frame_rate())
}

/// What was last drawn, as bytes of red, green, blue and alpha.
#[unsafe(no_mangle)]
pub extern "C" fn picture() -> *const u8 {
    point_to(|state| state.pixels.as_flattened())
}

/// The last frame's samples.
#[unsafe(no_mangle)]
pub extern "C" fn sound() -> *const i16 {
    point_to(|state| &state.sound)
}

/// Why a call failed, in UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn fault() -> *const u8 {
    point_to(|state| state.fault.as_bytes())
}

/// How many items the last call of [`picture`], [`sound`] or [`fault`] pointed to.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    STATE.with_borrow(|state| state.length)
}
