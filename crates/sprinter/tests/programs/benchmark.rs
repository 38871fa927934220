//! The figures of `docs/sprinter-blits.md`, measured in MAME. `benches/sprinter-blits` runs this.

use std::{env, path::PathBuf};

use beamsmith_sprinter::{
    atlas::{self, Atlas},
    blit::{Blits, Options, driver::*},
    cost::microseconds,
    exe::{Executable, runtime::*},
    hardware::{accelerator::*, *},
};
use beamsmith_z80::prelude::*;

use crate::{art, mame, rig, times};

const SET_WIDTH: Label = Label::named("set_width");

fn measure(exe: &[u8]) -> Vec<f64> {
    let marks = mame::judge(exe, 50, 1, &[]).marks();
    rig::durations(marks.into_iter().map(|(time, _)| time)).into_iter().map(microseconds).collect()
}

/// A loop over rows as the existing libraries have it, which sets the length anew on each.
/// HL = the rows, DE = the left column, B = the height, C = the top row, after [`SET_WIDTH`] with A.
fn library_loop(entry: Label) -> Code {
    let [row, length, step, next] = ["row", "length", "step", "next"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label SET_WIDTH; ld [length + 1], A; ld [step + 1], A; ret;
        label entry; label row;
        ld A, C; out [PORT_Y], A;
        emit LENGTH; label length; ld A, 0;
        emit COPY; ld A, [HL]; ld [DE], A; emit OFF;
        ld A, L; label step; add A, 0; ld L, A; jr NC, next; inc H;
        label next; inc C; djnz row;
        ret;
    }
    code
}

/// The mean microseconds over an atlas's trimmed frames: of the library's loop, of the compiled code, and
/// of the driver's whole draw with that code and without. Then the worst error of a prediction, in percent.
fn compare(atlas: &Atlas) -> ([f64; 4], f64) {
    let (mut exe, mut code, library) = (Executable::default(), Code::new(), Label::local("library"));
    let sets = [true, false]
        .map(|compiled| Blits::compile(atlas, &Options { compiled, ..Options::default() }).unwrap());
    let banks = [0, 1].map(|set| exe.add_pages(sets[set].pages()));
    exe.add_resident("library", library_loop(library));
    let (one, mut routines) = (Label::local("one"), Code::new());
    let drawn: Vec<usize> =
        (0..atlas.frames().len()).filter(|&frame| !atlas.frames()[frame].is_empty()).collect();
    z80! { code; ld A, 0xC9; ld [POLL], A; ld A, VIDEO_SPRITE; out [Window::W3.port()], A; }
    for &frame in &drawn {
        let (size, blit) = (atlas.frames()[frame], sets[0].blit(frame, false));
        z80! { code;
            append map(Window::W1, Bank(banks[0].0 + blit.page));
            ld A, size.width; ld B, size.height; ld IX, blit.entry.unwrap(); ld IY, pose(frame, false); call one;
        }
    }
    let (jump, call) = (Label::local("jump"), |to| rig::timed([instr!(call to)].into_iter().collect()));
    z80! { routines;
        label one; call SET_WIDTH; ld [jump + 1], IX;
        ld HL, 0x4000; ld DE, 0xC000; ld C, 0; append call(library);
        xor A; ld [rig::MARK], A;
        label jump; call 0; ld [rig::MARK], A;
    }
    for bank in banks {
        z80! { routines; ld HL, PAGE_TABLE + bank; ld [ATLAS], HL; push IY; pop HL; ld DE, 0; ld BC, 0; append call(DRAW); }
    }
    z80! { routines; ret; }
    exe.add_resident("one", routines);
    let measured = measure(&times::link_quiet(exe, code));
    assert_eq!(measured.len(), 4 * drawn.len());
    let errors = drawn.iter().zip(measured.chunks(4)).map(|(&frame, times)| {
        let predicted = microseconds(u64::from(sets[0].blit(frame, false).clocks) + times::CALL);
        (predicted / times[1] - 1.0).abs() * 100.0
    });
    println!("Pages: {} compiled, {} table-driven", sets[0].pages().len(), sets[1].pages().len());
    let mean = |column| measured.iter().skip(column).step_by(4).sum::<f64>() / drawn.len() as f64;
    ([0, 1, 2, 3].map(mean), errors.fold(0.0, f64::max))
}

#[test]
#[ignore = "a benchmark, which needs MAME and PRINCE_ATLAS"]
fn print_the_blit_figures() {
    let names = [
        "16x16 tile",
        "Figure",
        "Figure from fast RAM",
        "Figure, whole draw",
        "Figure, erase",
        "Full screen",
    ];
    for (name, time) in names.iter().zip(measure(&times::targets())) {
        println!("{name}: {time:.0} us");
    }
    let folder = PathBuf::from(env::var_os("PRINCE_ATLAS").expect("PRINCE_ATLAS names a baked folder"));
    let prince = Atlas::read(&folder, &atlas::names_in(&folder).unwrap()[0]).unwrap();
    for (name, atlas) in [("Figure", art::atlas(&[art::figure()])), ("Prince", prince)] {
        let ([library, code, draw, table], error) = compare(&atlas);
        println!(
            "{name}: library loop {library:.0} us, compiled {code:.0} ({:.2} times as fast); \
             whole draw {draw:.0}, table-driven {table:.0}; predictions within {error:.2}%",
            library / code
        );
    }
}
