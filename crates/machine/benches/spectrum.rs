//! One Spectrum frame in which the CPU never rests: `cargo bench -p beamsmith-machine --bench spectrum`.

use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_z80::prelude::*;
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

/// Rewrites the attributes and switches screens about 30 times a frame. Both bitmaps stay empty.
fn busy(model: Model) -> Machine {
    let mut code = Code::new();
    let (top, cell) = (code.here("top"), Label::local("cell"));
    z80! { code;
        inc E; ld H, 0x58; ld B, 48;
        label cell; ld A, [HL]; add A, E; and 7; ld [HL], A; inc L; djnz cell;
        ld A, D; xor 8; ld D, A; ld BC, 0x7FFD; out [C], A; jp top;
    }
    let mut machine = Machine::new(model);
    machine.poke_bytes(Address(0x8000), assemble(&code, 0x8000).unwrap().bytes());
    machine.jump(Address(0x8000));
    machine
}

#[divan::bench(sample_count = 1000)]
fn frame_with_picture(bencher: Bencher<'_, '_>) {
    let mut machine = busy(Model::Early128);
    bencher.counter(ItemsCount::new(1_u8)).bench_local(|| machine.run_frame().unwrap().screen.picture());
}
