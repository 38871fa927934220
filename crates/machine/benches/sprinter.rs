//! The host's time for one Sprinter frame of 20.48 ms.

use beamsmith_machine::sprinter::{Setup, Sprinter};
use beamsmith_z80::prelude::*;
use divan::Bencher;

fn main() {
    divan::main();
}

fn frames_of(bencher: Bencher<'_, '_>, body: Code) {
    let mut code = Code::new();
    z80! { code;
        bytes b"EXE\0"; dw 22, 0, 0, 0, 0, 0, 0x8100, 0x8100, 0xBFFE;
        di; ld A, 0x5C; out [0xE2], A; ld D, D; ld A, 30; ld B, B;
    }
    let again = code.here("again");
    z80! { code; ld HL, 0x9000; ld DE, 0xC140; append body; jp again; }
    let mut sprinter =
        Sprinter::start(assemble(&code, 0x8100 - 22).unwrap().bytes(), Setup::default()).unwrap();
    bencher.bench_local(|| sprinter.run_frame().unwrap());
}

#[divan::bench]
fn logic(bencher: Bencher<'_, '_>) {
    let mut code = Code::new();
    let top = code.here("top");
    z80! { code; ld A, [HL]; add A, C; ld [0xA000], A; push HL; add HL, DE; pop HL; inc L; bit 3, A; djnz top; }
    frames_of(bencher, code);
}

#[divan::bench]
fn blits(bencher: Bencher<'_, '_>) {
    let mut code = Code::new();
    for _ in 0..32 {
        z80! { code; out [0x89], A; ld L, L; ld C, [HL]; ld A, A; ld [DE], A; ld B, B; inc DE; inc H; }
    }
    frames_of(bencher, code);
}

#[divan::bench]
fn halted(bencher: Bencher<'_, '_>) {
    frames_of(bencher, [instr!(ei), instr!(halt)].into_iter().collect());
}
