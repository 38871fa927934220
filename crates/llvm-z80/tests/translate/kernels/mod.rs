//! The benchmark: seven small programs, whose results must be those of native code.
//!
//! `cargo test -p beamsmith-llvm-z80 kernels -- --nocapture` prints their T-states and bytes.

#[allow(unexpected_cfgs, unused_attributes, reason = "it is also compiled alone, for msp430")]
mod programs;

use beamsmith_z80::prelude::*;

use crate::cpu::Cpu;
use crate::{flat_map, translate_only};

const IR: &str = include_str!("programs.ll");

struct Kernel {
    name: &'static str,
    /// The start of its first state. The rest is zeros.
    state: &'static [u8],
    calls: usize,
    /// The T-states of one call, and the bytes, of the best of SDCC 4.2 and 4.5.2 on C that was tuned for them.
    sdcc: (usize, usize),
}

const KERNELS: [Kernel; 7] = [
    Kernel { name: "physics", state: include_bytes!("physics.state"), calls: 50, sdcc: (10_798, 220) },
    Kernel { name: "boxes", state: include_bytes!("boxes.state"), calls: 1, sdcc: (30_577, 208) },
    Kernel { name: "tiles", state: include_bytes!("tiles.state"), calls: 50, sdcc: (22_761, 265) },
    Kernel { name: "flood", state: include_bytes!("flood.state"), calls: 1, sdcc: (142_071, 132) },
    Kernel { name: "sort", state: include_bytes!("sort.state"), calls: 1, sdcc: (45_612, 96) },
    Kernel { name: "states", state: include_bytes!("states.state"), calls: 50, sdcc: (10_650, 338) },
    Kernel { name: "sieve", state: &[], calls: 1, sdcc: (1_758_734, 109) },
];

/// Larger programs, whose listings are kept out of tuning, so that they show whether a gain is general. Each has its
/// calls, and the T-states and bytes that it may take.
const KEPT_APART: [(&str, usize, (usize, usize)); 3] =
    [("blocks", 8, (850_000, 1180)), ("fleet", 40, (90_000, 910)), ("words", 2, (326_000, 1040))];

/// The mean T-states of a call, and the bytes of code and constants.
fn measure(name: &str, start: &[u8], calls: usize) -> (usize, usize) {
    let expected = programs::run_natively(name, start, calls);
    let placed = translate_only(IR, &[name], &flat_map()).unwrap();
    let bytes = placed.regions[0].code + placed.regions[1].code + placed.regions[1].data;
    let mut cpu = Cpu::with_sections(placed.sections, Code::new());
    let state = cpu.program.address(Label::global(name.to_uppercase())).unwrap().0;
    cpu.bus.bytes(state, start.len()).copy_from_slice(start);
    let mut tstates = 0;
    for _ in 0..calls {
        assert_eq!(cpu.call(name), Ok(()));
        tstates += cpu.bus.tstates;
    }
    assert!(*cpu.bus.bytes(state, expected.len()) == expected, "{name} gives another result");
    if std::env::var("LISTING").is_ok_and(|wanted| wanted.split(',').any(|wanted| wanted == name)) {
        println!("{}", cpu.program.source());
    }
    (tstates / calls, bytes)
}

#[test]
fn the_kernels_beat_the_best_c_compiler() {
    let (mut time, mut size) = (1.0, 1.0);
    for kernel in &KERNELS {
        let (tstates, bytes) = measure(kernel.name, kernel.state, kernel.calls);
        let ratios = (tstates as f64 / kernel.sdcc.0 as f64, bytes as f64 / kernel.sdcc.1 as f64);
        println!(
            "{:8} {tstates:8} T {bytes:4} bytes   {:.2} and {:.2} of SDCC's",
            kernel.name, ratios.0, ratios.1
        );
        (time, size) = (time * ratios.0.powf(1.0 / 7.0), size * ratios.1.powf(1.0 / 7.0));
    }
    println!("The geometric means are {time:.3} of SDCC's time and {size:.3} of its bytes.");
    assert!(time < 0.55 && size < 0.9);
}

#[test]
fn larger_programs_stay_as_quick_and_as_small() {
    for (name, calls, most) in KEPT_APART {
        let (tstates, bytes) = measure(name, &[], calls);
        println!("{name:8} {tstates:8} T {bytes:4} bytes");
        assert!(tstates <= most.0 && bytes <= most.1, "{name} takes {tstates} T and {bytes} bytes");
    }
}
