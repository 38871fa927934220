//! Deadlines, and predicted times against the model's and MAME's.

use beamsmith_sprinter::{
    blit::{Blits, Options, driver::*, screen::*, tiles::TileSize},
    cost::microseconds,
    exe::{Executable, runtime::*},
    hardware::{VIDEO_SPRITE, Window},
};
use beamsmith_z80::prelude::*;

use crate::{
    art::{self, Dice},
    mame, rig,
};

/// What the `call` of a timed routine takes.
pub const CALL: u64 = 42;

/// Links a program that never lets an interrupt in between its marks.
pub fn link_quiet(exe: Executable, body: Code) -> Vec<u8> {
    let mut code = Code::new();
    // In a program's first frame MAME can add a wait of 6 clocks, which no later frame has shown.
    z80! { code; ld A, 1; call WAIT_FRAMES; di; append body; }
    rig::link_showing(exe, code).bytes
}

fn timed_call(routine: impl Into<Value>) -> Code {
    rig::timed([instr!(call routine.into())].into_iter().collect())
}

/// Calls each frame's code, then draws it through the driver. Returns the predicted clocks too.
fn every_blit() -> (Vec<u8>, Vec<u64>) {
    let (mut exe, mut code, mut predicted) = (Executable::default(), Code::new(), Vec::new());
    let atlas = art::atlas(&art::menagerie(&mut Dice(0)));
    // Stand a bare `ret` in for the runtime's poll, which the predictions leave out.
    z80! { code; ld A, 0xC9; ld [POLL], A; }
    for compiled in [true, false] {
        let blits = Blits::compile(&atlas, &Options { compiled, ..Options::default() }).unwrap();
        let first = exe.add_pages(blits.pages());
        z80! { code; ld HL, PAGE_TABLE + first; ld [ATLAS], HL; }
        let on_screen =
            atlas.frames().iter().enumerate().filter(|(_, frame)| frame.width <= 320 && frame.height <= 256);
        for (frame, mirrored) in on_screen.flat_map(|(frame, _)| [(frame, false), (frame, true)]) {
            let blit = blits.blit(frame, mirrored);
            z80! { code; ld HL, pose(frame, mirrored); ld DE, 0; ld BC, 0; append timed_call(DRAW); }
            // With interrupts off the driver skips its last `ei; ret`, and its `ret po` is taken.
            predicted.push(u64::from(blit.draw_clocks) + CALL + (CALL + 24) - 24);
            if let Some(entry) = blit.entry {
                z80! { code;
                    append map(Window::W1, Bank(first.0 + blit.page));
                    ld A, VIDEO_SPRITE; out [Window::W3.port()], A; ld DE, 0xC000; xor A;
                    append timed_call(entry);
                }
                predicted.push(u64::from(blit.clocks) + CALL);
            }
        }
    }
    (link_quiet(exe, code), predicted)
}

#[test]
fn predictions_are_within_a_quarter_of_a_percent() {
    let (exe, predicted) = every_blit();
    let measured = rig::model_durations(&exe, 30);
    assert_eq!(measured.len(), predicted.len());
    for (measured, predicted) in measured.into_iter().zip(predicted) {
        assert!(measured.abs_diff(predicted) * 400 <= measured, "{measured} clocks, not {predicted}");
    }
}

#[test]
#[ignore = "needs MAME"]
fn mame_takes_the_same_times_to_the_clock() {
    let (exe, _) = every_blit();
    let measured = rig::durations(mame::judge(&exe, 20, 1, &[]).marks().into_iter().map(|(time, _)| time));
    assert_eq!(measured, rig::model_durations(&exe, 30));
}

/// Times a tile, the figure from main RAM and from fast RAM, its whole draw and erase, and a full screen.
pub fn targets() -> Vec<u8> {
    let (mut exe, mut code) = (Executable::default(), Code::new());
    let blits = Blits::compile(&art::atlas(&[art::figure()]), &Options::default()).unwrap();
    let (blit, first) = (blits.blit(0, false), exe.add_pages(blits.pages()));
    let picture = exe.add_pages(&picture_pages(&[1; 320 * 256]));
    let ([tile, fast], mut tile_code, mut fast_code) =
        (["tile", "fast"].map(Label::local), Code::new(), Code::new());
    z80! { tile_code; label tile; append TileSize::Large.draw(); append exe.driver().show_picture(); }
    z80! { fast_code; label fast; append blit.code().unwrap(); }
    exe.add_resident("routines", tile_code);
    let fast_ram = exe.fast_ram();
    exe.add_section(Section::within("figure", [fast_ram], fast_code));
    z80! { code; append map(Window::W1, first); ld A, VIDEO_SPRITE; out [Window::W3.port()], A; }
    z80! { code; ld A, 1; call WAIT_FRAMES; ld A, 1; call WAIT_FRAMES; di; }
    for routine in [tile.into(), blit.entry.unwrap().into(), Value::from(fast)] {
        z80! { code; ld HL, 0x4000; ld DE, 0xC000; xor A; append timed_call(routine); }
    }
    z80! { code; ld HL, PAGE_TABLE + first; ld [ATLAS], HL; }
    for routine in [DRAW, ERASE] {
        z80! { code; ld HL, 0; ld DE, 9; ld BC, 9; append timed_call(routine); }
    }
    z80! { code; ld A, 1; call WAIT_FRAMES; di; ld HL, PAGE_TABLE + picture; append timed_call(SHOW_PICTURE); }
    link_quiet(exe, code)
}

/// What MAME 0.276 measured for [`targets`].
const MAME_CLOCKS: [u64; 6] = [3138, 8646, 6732, 10896, 14916, 520_500];

#[test]
fn the_targets_are_met_in_the_clocks_that_mame_measured() {
    let figure = art::atlas(&[art::figure()]);
    assert_eq!((figure.frames()[0].width, figure.frames()[0].height), (32, 40));
    let clocks = rig::model_durations(&targets(), 20);
    assert_eq!(clocks, MAME_CLOCKS);
    for (measured, deadline) in
        [(clocks[0], 160.0), (clocks[1], 430.0), (clocks[2], 385.0), (clocks[5], 25_000.0)]
    {
        assert!(microseconds(measured) <= deadline, "{measured} clocks pass {deadline} us");
    }
}

#[test]
#[ignore = "needs MAME"]
fn mame_measures_the_recorded_clocks() {
    let marks = mame::judge(&targets(), 10, 1, &[]).marks();
    assert_eq!(rig::durations(marks.into_iter().map(|(time, _)| time)), MAME_CLOCKS);
}
