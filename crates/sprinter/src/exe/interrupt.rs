//! The runtime's interrupt: frames, keys and sound.
//!
//! The frame, the keyboard and the Covox-Blaster share one interrupt, and the frame's is lost if a blit
//! is under way. So frames are counted from the port bit that is set while the beam is below the
//! picture. The frame's interrupt finds that bit set. The Covox-Blaster's, which is always on and
//! comes every 11.7 ms, finds it clear at least once in between.
//!
//! A frame still slips by if its interrupt ends between a poll and the `ei` after it, and no poll follows for
//! 3 ms. A program that plays samples has a second clock: no frame lasts for three of their blocks.
//!
//! Only the handler sends samples, since the board holds the ring's write address until the CPU takes
//! the Covox-Blaster's interrupt. A poll that finds samples due lets that interrupt in.

pub use beamsmith_game_api::landmarks::INTERRUPT as HANDLER;
use beamsmith_z80::prelude::*;

use super::{Executable, runtime::*};
use crate::{blit::driver::SELECT_SCREEN, hardware::*};

/// At an address that ends in 0xFF, the byte that the bus holds during an interrupt.
pub const VECTOR: Label = Label::named("interrupt_vector");

/// Not zero if the beam was below the picture when last seen.
const BELOW: Label = Label::named("runtime_below");
/// The frame on which the last wait ended.
const WAITED: Label = Label::named("runtime_waited");
/// Not zero once the program's hooks are loaded.
const READY: Label = Label::named("runtime_ready");
/// Bit 7: the next code is extended. Bit 0: it is a break code.
const PREFIXES: Label = Label::named("runtime_prefixes");
/// Counts the blocks of samples down from the last frame.
const BLOCKS_LEFT: Label = Label::named("runtime_blocks_left");
/// Sends a block of samples if one is due.
const FEED: Label = Label::named("runtime_feed");
/// Counts a frame and calls its hook.
const COUNT_FRAME: Label = Label::named("runtime_count_frame");

/// On, with interrupts, in 8-bit mono at 10,937.5 Hz.
const SAMPLES_ON: u8 = 0x99;
const SILENCE: u8 = 0x80;
const BELOW_BIT: u8 = 5;
const EXTENDED: u8 = 0xE0;
const BREAK: u8 = 0xF0;

/// Takes the interrupt over. Interrupts must be off.
pub fn start() -> Code {
    let mut code = Code::new();
    z80! { code; ld BC, SAMPLE_CONTROL; ld A, SAMPLES_ON; out [C], A; ld C, SAMPLE_DATA; ld A, SILENCE; }
    let fill = code.here("silence");
    z80! { code; out [C], A; djnz fill; ld A, VECTOR.high(); ld I, A; im 2; }
    code
}

/// Lets the hooks be called, and starts counting frames.
pub fn ready() -> Code {
    let mut code = Code::new();
    z80! { code; ld A, 0xFF; ld [READY], A; ld A, [FRAMES]; ld [WAITED], A; }
    code
}

/// Gives the interrupt back to DSS, and silences all sound. Interrupts must be off.
pub fn stop() -> Code {
    let mut code = Code::new();
    z80! { code; im 1; xor A; ld BC, SAMPLE_CONTROL; out [C], A; ld E, 8; }
    let channel = code.here("mute");
    z80! { code;
        ld BC, AY_REGISTER; out [C], E; ld B, AY_DATA >> 8; out [C], A;
        inc E; bit 2, E; jr Z, channel;
        note "the volumes, and the envelope's period after them";
    }
    code
}

pub fn code(exe: &Executable) -> Code {
    let mut code = Code::new();
    z80! { code;
        label HANDLER;
        comment "Saving these takes long enough for the beam to pass from the interrupt to below the picture.";
        push AF; push BC; push DE; push HL;
    }
    if exe.on_samples.is_some() {
        z80! { code; append are_samples_due(); call M, FEED; }
    }
    z80! { code; call POLL; pop HL; pop DE; pop BC; pop AF; ei; reti; }
    poll(&mut code, exe);
    if let Some(hook) = exe.on_samples {
        feed(&mut code, hook);
    }
    wait(&mut code);
    for variable in [FRAMES, BELOW, WAITED, READY, PREFIXES, HIDDEN_SCREEN] {
        z80! { code; label variable; db 0; }
    }
    code
}

/// Sets the sign flag if half of the ring waits to be filled. Changes AF and HL.
fn are_samples_due() -> Code {
    let mut code = Code::new();
    z80! { code; ld HL, READY; in_ A, [MATRIX]; and [HL]; }
    code
}

/// Lets a waiting interrupt be taken.
fn admit_interrupt() -> Code {
    Code::from_iter([instr!(ei), instr!(nop), instr!(di)])
}

fn feed(code: &mut Code, hook: Label) {
    z80! { code;
        label FEED;
        comment "The request may have come since this interrupt was taken. A second run of the handler then serves it.";
        append admit_interrupt();
        append are_samples_due(); ret P;
        call hook;
        ld HL, BLOCKS_LEFT; dec [HL]; ret NZ;
        comment "A frame has passed unseen.";
        in_ A, [MATRIX]; and 1 << BELOW_BIT; ld [BELOW], A;
        jp COUNT_FRAME;
        label BLOCKS_LEFT; db 0;
    }
}

fn poll(code: &mut Code, exe: &Executable) {
    let [key, plain, make, extended, release] =
        ["key", "plain", "make", "extended", "release"].map(Label::local);
    let [samples, beam] = ["samples", "beam"].map(Label::local);
    z80! { code; label POLL; in_ A, [KEYBOARD_STATUS]; rra; jr C, key; }
    if exe.on_samples.is_some() {
        z80! { code; append are_samples_due(); jp M, samples; }
    }
    z80! { code;
        label beam; in_ A, [MATRIX]; and 1 << BELOW_BIT;
        ld HL, BELOW; cp [HL]; ret Z; ld [HL], A; ret C;
        label COUNT_FRAME; ld HL, FRAMES; inc [HL];
    }
    if exe.on_samples.is_some() {
        z80! { code; ld A, 3; ld [BLOCKS_LEFT], A; }
    }
    if let Some(hook) = exe.on_frame {
        z80! { code; ld A, [READY]; or A; jp NZ, hook; }
    }
    z80! { code;
        ret;
        label key;
        in_ A, [KEYBOARD_DATA]; ld HL, PREFIXES;
        cp EXTENDED; jr Z, extended; cp BREAK; jr Z, release;
        ld C, [HL]; ld [HL], 0;
        bit 7, C; jr Z, plain; or 0x80;
        label plain; ld L, A; ld H, KEYS.high();
        bit 0, C; jr Z, make; res 0, [HL]; jr POLL;
        label make; comment "A held key repeats its make code.";
        bit 0, [HL]; jr NZ, POLL; ld [HL], 0x81; jr POLL;
        label extended; set 7, [HL]; jr POLL;
        label release; set 0, [HL]; jr POLL;
    }
    if exe.on_samples.is_some() {
        z80! { code; label samples; append admit_interrupt(); jr beam; }
    }
}

fn wait(code: &mut Code) {
    let [sleep, check] = ["sleep", "check"].map(Label::local);
    z80! { code;
        label WAIT_FRAMES; ld B, A; jr check;
        label sleep;
        comment "The frame's interrupt may have come and gone since POLL looked. It cannot fit between these two `ei`.";
        ld HL, BELOW; ld C, [HL]; append admit_interrupt();
        in_ A, [MATRIX]; and 1 << BELOW_BIT; cp C; jr NZ, check;
        ei; halt;
        label check; di; push BC; call POLL; pop BC;
        ld A, [BELOW]; or A; jr Z, sleep;
        ld HL, WAITED; ld A, [FRAMES]; ld C, A; sub [HL]; cp B; jr C, sleep;
        ld [HL], C; ei; ret;

        label FLIP; call WAIT_FRAMES; push AF;
        ld HL, HIDDEN_SCREEN; ld A, [HL]; out [RGMOD], A; xor 1; ld [HL], A;
        call SELECT_SCREEN; pop AF; ret;
    }
}
