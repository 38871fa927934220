//! Generating, linking and listing 60,000 instructions: `cargo bench -p beamsmith-z80`.

use beamsmith_z80::prelude::*;
use divan::Bencher;

fn main() {
    divan::main();
}

/// 600 routines of 100 instructions, each with ten labels and a call to another.
#[divan::bench]
fn generate() -> Vec<Section> {
    let regions: Vec<_> = (0..16).map(|bank| Region::to_end(Bank(bank), Address(0xC000))).collect();
    let entries: Vec<_> = (0..600).map(|number| Label::global(format!("routine_{number}"))).collect();
    let routine = |(&entry, &callee): (&Label, &Label)| {
        let mut code = Code::new();
        code.label(entry);
        for step in 0..10 {
            let top = code.here("top");
            z80! { code;
                ld HL, callee + step; ld A, [HL]; and 0x38; or B; ld [IX + step], A;
                inc L; ld [HL], step; add HL, DE; call NZ, callee; djnz top;
            }
        }
        Section::within(entry.name(), &regions[..], code)
    };
    entries.iter().zip(entries.iter().rev()).map(routine).collect()
}

#[divan::bench]
fn link_sections(bencher: Bencher<'_, '_>) {
    bencher.with_inputs(generate).bench_values(|sections| link(sections).unwrap());
}

#[divan::bench(sample_count = 10)]
fn listing(bencher: Bencher<'_, '_>) {
    let program = link(generate()).unwrap();
    bencher.bench(|| program.listing());
}
