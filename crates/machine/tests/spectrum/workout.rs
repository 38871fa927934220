//! A tape that races the beam badly on purpose, with every kind of bus cycle in slow and fast memory.

use beamsmith_tape::{Block, LD_BYTES, LOADER_CODE, Tape, lowest_clear};
use beamsmith_z80::prelude::*;

use crate::ORIGIN;

/// Reached just after an interrupt, before the last block loads.
const SYNCHRONISED: Label = Label::named("synchronised");
const STIR: Label = Label::named("stir");
const VECTORS: u16 = 0x8200;
const COUNTER: Label = Label::named("counter");
/// Where a second copy of `stir` runs in slow memory, with a `halt` just before it.
const SLOW_STIR: u16 = 0x7000;

fn load(address: u16, size: usize) -> Code {
    let mut code = Code::new();
    z80! { code; ld IX, address; ld DE, size; ld A, 0xFF; scf; call LD_BYTES; di; }
    code
}

/// Runs anywhere. It never sets FLASH, whose phase depends on how long the ROM takes to start.
fn stir() -> Code {
    let mut code = Code::new();
    let (again, skip) = (Label::local("again"), Label::local("skip"));
    z80! { code;
        ld A, [COUNTER]; add A, 37; ld [COUNTER], A; ld L, A; ld H, 0x59; and 0x7F; ld [HL], A;
        push HL; pop IX; res 1, [IX + 3]; ld [IX - 3], 0x29; bit 2, [HL]; ld D, 0xD9; ld E, L;
        ld BC, 3; ldir; ld H, 0x48; inc [HL]; rld; ld C, 2; cpir; ex [SP], HL; ex [SP], HL; add HL, DE;
        ld A, 0x7F; in_ A, [0xFE]; and 1; out [0xFE], A; ld BC, 0xFFFD; out [C], A; in_ A, [0x1F];
        ld HL, 0x6000; ld BC, 0x42FE; ini; outd;
        ld A, [COUNTER]; and 7; jr Z, skip; ld B, A;
        label again; inc DE; djnz again;
        label skip; ret;
    }
    code
}

fn main_code() -> Code {
    let [frame, round, awake] = ["frame", "round", "awake"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld SP, 0xC000; ld A, VECTORS >> 8; ld I, A; im 2; ei; halt; di;
        label SYNCHRONISED;
        append load(0x4000, 6912);
        ld BC, 0x7FFD; ld A, 0x17; out [C], A; ld HL, 0x4001; ld DE, 0xC000; ld BC, 6911; ldir;
        ld HL, STIR - 2; ld DE, SLOW_STIR - 2; ld BC, stir().size() + 2; ldir;
        ld IYL, 0x17;
        label frame;
        ei; ld A, [COUNTER]; and 2; call Z, SLOW_STIR - 2; jr Z, awake; halt;
        label awake; ld IYH, 24;
        label round;
        call STIR; call SLOW_STIR;
        ld A, IYL; xor 8; ld IYL, A; ld BC, 0x7FFD; out [C], A;
        // Slow on a 128K, on a +2A, on both and on neither, in turn.
        ld A, [COUNTER]; rrca; and 7; ld D, A; ld A, IYL; and 0x18; or D; out [C], A; ld HL, [0xF000];
        ld A, IYL; out [C], A;
        dec IYH; jr NZ, round;
        ld HL, COUNTER; inc [HL]; jr frame;
        halt; ret; label STIR; append stir();
        label COUNTER; db 0;
    }
    // The table sends the interrupt to the address whose two bytes both name the page after it.
    let page = (VECTORS >> 8) as u8 + 1;
    code.reserve(usize::from(VECTORS - ORIGIN) - code.size());
    z80! { code; bytes [page; 257]; ds usize::from(page) - 1; ret; }
    code
}

/// The tape, and the address of [`SYNCHRONISED`].
pub fn tape() -> (Tape, Address) {
    let main = assemble(&main_code(), ORIGIN).unwrap();
    let loader = bytes!(LOADER_CODE.0; di; append load(ORIGIN, main.bytes().len()); jp ORIGIN;);
    let clear = Address(lowest_clear(loader.len()) as u16);
    let mut tape = Tape::with_loader("workout", clear, &loader).unwrap();
    let screen: Vec<u8> =
        (0..6912_u32).map(|offset| (offset.wrapping_mul(0x9E37_79B9) >> 25) as u8).collect();
    tape.blocks.extend([main.bytes(), &screen].map(|bytes| Block::data(bytes).unwrap()));
    (tape, main.address(SYNCHRONISED).unwrap())
}
