//! Loading, pacing, input, sound and leaving.

use beamsmith_machine::sprinter::{ScanCode, Setup, Sprinter, Status};
use beamsmith_sprinter::{
    blit::screen::FILL_SCREEN,
    exe::{ExeError, Executable, runtime::*},
    hardware::*,
};
use beamsmith_timing::sprinter::{BELOW_PICTURE, FRAME};
use beamsmith_z80::prelude::*;

use crate::{
    mame,
    rig::{self, MARK},
};

/// Adds up a byte from each kind of page and from a file that it writes, and exits with the sum: 63.
fn loader() -> Vec<u8> {
    let (mut exe, mut main) = (Executable::default(), Code::new());
    let data = exe.add_pages(&[vec![1; 0x4000], vec![2; 5]]);
    exe.add_overlay(&vec![vec![0; 0x4000]; 5]);
    let overlay = exe.add_overlay(&[vec![9; 100], vec![4; 0x4000]]);
    let (slots, banked, fast_ram) = (exe.reserve(2), exe.reserve(1), exe.fast_ram());
    let [far, fast, name, handle, saved, loaded] =
        ["far", "fast", "name", "handle", "saved", "loaded"].map(Label::local);
    for (label, region, amount) in [(far, Region::to_end(banked, Address(0x4100)), 8), (fast, fast_ram, 16)] {
        let mut code = Code::new();
        z80! { code; label label; add A, amount; ret; }
        exe.add_section(Section::within("adder", [region], code));
    }
    z80! { main; label MAIN; call ENTER_GRAPHICS; append overlay.load_into(slots); }
    for (open, argument, transfer, buffer) in
        [(dss::CREATE, 0, dss::WRITE, saved), (dss::OPEN, 1, dss::READ, loaded)]
    {
        z80! { main;
            ld HL, name; ld A, argument; ld C, open; call SYSTEM; ld [handle], A;
            ld HL, buffer; ld DE, 1; ld C, transfer; call SYSTEM;
            ld A, [handle]; ld C, dss::CLOSE; call SYSTEM;
        }
    }
    z80! { main; ld A, 2; call FLIP; ld A, [loaded]; ld B, A; }
    for (bank, address) in [(data.0, 0xFFFF), (data.0 + 1, 0xC004), (slots.0 + 1, 0xFFFF)] {
        z80! { main; append map(Window::W3, Bank(bank)); ld A, [address]; add A, B; ld B, A; }
    }
    z80! { main;
        append map(Window::W1, banked); ld A, B; call far; jp fast;
        label name; bytes b"test.sav\0"; label handle; db 0; label saved; db 32; label loaded; db 0;
    }
    exe.add_resident("main", main);
    exe.link().unwrap().bytes
}

#[test]
fn a_program_loads_its_pages_and_leaves_dss_as_it_was() {
    let (sprinter, status) = rig::run(&loader(), Setup { free_pages: 6, ..Setup::default() }, 40);
    assert_eq!((status, sprinter.leftovers(), sprinter.console()), (Status::Exited(63), vec![], ""));
    assert_eq!(sprinter.disk().get("TEST.SAV"), Some(&[32][..]));
}

#[test]
fn it_says_so_if_memory_is_short() {
    let (sprinter, status) = rig::run(&loader(), Setup { free_pages: 5, ..Setup::default() }, 5);
    assert_eq!((status, sprinter.leftovers()), (Status::Exited(1), vec![]));
    assert_eq!(sprinter.console(), "Not enough memory: this program needs 6 free pages of 16 KB.\r\n");
}

#[test]
fn it_says_so_wherever_the_file_is_cut() {
    let exe = loader();
    let resident_end = 512 + usize::from(u16::from_le_bytes([exe[8], exe[9]]));
    // The code that checks the size, and its message, come first in the file.
    for length in
        [1000, resident_end - 1, resident_end, resident_end + 1, 10_000, exe.len() - 0x10000, exe.len() - 1]
    {
        let (sprinter, status) = rig::run(&exe[..length], Setup::default(), 20);
        assert_eq!((status, sprinter.leftovers()), (Status::Exited(1), vec![]), "{length} bytes");
        assert!(sprinter.console().contains("cut short"));
    }
}

#[test]
#[ignore = "needs MAME"]
fn mame_loads_it_and_refuses_it_when_cut() {
    let exe = loader();
    assert_eq!(mame::judge(&exe, 0, 60, &[]).exit_code(), Some(63));
    assert_eq!(mame::judge(&exe[..exe.len() - 1], 0, 1, &[]).exit_code(), Some(1));
}

#[test]
fn too_many_pages_are_refused() {
    let mut exe = Executable::default();
    exe.reserve(300);
    assert_eq!(exe.link().unwrap_err(), ExeError::TooManyPages { needed: 300 });
}

/// A [`pacer_with`] blits that keep interrupts off for 40 ms.
fn pacer() -> Vec<u8> {
    let mut work = Code::new();
    z80! { work; call FILL_SCREEN; call FILL_SCREEN; call FILL_SCREEN; }
    pacer_with(work)
}

/// Does `work` and flips every third frame, and marks each flip with the frames that it took.
/// It plays a rising ramp of samples, and counts frames in the AY's register 0.
fn pacer_with(work: Code) -> Vec<u8> {
    let (mut exe, mut code, mut hooks) = (Executable::default(), Code::new(), Code::new());
    let [samples, frame] = ["samples", "frame"].map(Label::local);
    (exe.on_samples, exe.on_frame) = (Some(samples), Some(frame));
    z80! { hooks; label samples; ld A, 0; ld B, 128; }
    let next = hooks.here("next");
    z80! { hooks;
        out [SAMPLE_DATA], A; inc A; djnz next; ld [samples + 1], A; ret;
        label frame; ld BC, AY_REGISTER; xor A; out [C], A; ld B, AY_DATA >> 8; ld A, [FRAMES]; out [C], A; ret;
    }
    exe.add_resident("hooks", hooks);
    z80! { code; ld A, 1; call WAIT_FRAMES; }
    let again = code.here("again");
    z80! { code; append work; ld A, 3; call FLIP; ld [MARK], A; jr again; }
    rig::link_showing(exe, code).bytes
}

fn assert_steady(marks: &[(u64, u8)]) {
    assert!(marks.len() > 20 && marks.iter().all(|&(_, frames)| frames == 3), "{marks:?}");
    assert!(
        marks.windows(2).all(|pair| (pair[1].0 - pair[0].0).abs_diff(3 * FRAME) < FRAME / 20),
        "{marks:?}"
    );
}

#[test]
fn frames_and_samples_keep_time_through_long_blits_and_typing() {
    let mut sprinter = Sprinter::start(&pacer(), Setup { record_sound: true, ..Setup::default() }).unwrap();
    sprinter.watch(MARK..=MARK);
    for turn in 0..300 {
        sprinter.send_key(ScanCode::LEFT, turn % 2 == 0);
        sprinter.run_until(turn * 130_000).unwrap();
    }
    assert_steady(&sprinter.take_writes().iter().map(|write| (write.time, write.value)).collect::<Vec<_>>());
    let (ticks, samples) = (sprinter.take_ay_writes(), sprinter.take_samples());
    assert!(ticks.len() > 80 && ticks.windows(2).all(|pair| pair[1].value == pair[0].value + 1));
    assert!(samples[1024..].windows(2).all(|pair| pair[1].level == pair[0].level.wrapping_add(1)));
    assert_eq!(samples[1].time - samples[0].time, 1920);
}

#[test]
fn the_samples_make_up_for_a_frame_that_passes_unseen() {
    let mut work = Code::new();
    // 18 ms with interrupts on, and then 7 ms with them off and no poll.
    for (switch, rounds) in [(instr!(ei), 6000), (instr!(di), 2400)] {
        z80! { work; emit switch; ld BC, rounds; }
        let delay = work.here("delay");
        z80! { work; dec BC; ld A, B; or C; jp NZ, delay; }
    }
    let mut sprinter = Sprinter::start(&pacer_with(work), Setup::default()).unwrap();
    sprinter.watch(MARK..=MARK);
    sprinter.run_until(90 * FRAME).unwrap();
    assert_steady(&sprinter.take_writes().iter().map(|write| (write.time, write.value)).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs MAME"]
fn mame_keeps_the_same_pace() {
    assert_steady(&mame::judge(&pacer(), 0, 90, &[]).marks());
}

#[test]
fn keys_are_held_in_any_combination() {
    let linked = rig::link_showing(Executable::default(), Code::new());
    let (mut sprinter, _) = rig::run(&linked.bytes, Setup::default(), 10);
    let keys = [ScanCode::UP, ScanCode::LEFT_SHIFT, ScanCode::F6, ScanCode(0x75)];
    let mut after = |changes: &[(usize, bool)]| {
        changes.iter().for_each(|&(key, down)| sprinter.send_key(keys[key], down));
        sprinter.run_frame().unwrap();
        let table = linked.program.address(KEYS).unwrap().0;
        keys.map(|key| sprinter.peek(table + u16::from(key_index(key.0))))
    };
    assert_eq!(after(&[(0, true), (1, true)]), [0x81, 0x81, 0, 0]);
    assert_eq!(after(&[(0, false), (2, true), (2, false), (3, true)]), [0x80, 0x81, 0x80, 0x81]);
}

/// Marks the joystick and the half-row of Space, every frame.
fn reader() -> Vec<u8> {
    let mut code = Code::new();
    let again = code.here("again");
    z80! { code;
        ld A, 1; call WAIT_FRAMES;
        in_ A, [JOYSTICK]; and 31; ld B, A; in_ A, [0x1F]; and B; ld [MARK], A;
        ld A, 0x7F; in_ A, [MATRIX]; and 31; ld [MARK], A; jr again;
    }
    rig::link_showing(Executable::default(), code).bytes
}

const HELD: &str = "UP+FIRE+SPACE+N+Q";
/// What MAME 0.276 gave [`reader`] for them.
const MAME_INPUT: [u8; 2] = [0b11000, 0b10110];

#[test]
fn the_joystick_and_the_matrix_read_as_in_mame() {
    let (mut sprinter, _) = rig::run(&reader(), Setup::default(), 10);
    sprinter.set_keys(HELD.parse().unwrap());
    sprinter.take_writes();
    sprinter.run_frame().unwrap();
    assert_eq!(sprinter.take_writes().iter().map(|write| write.value).collect::<Vec<_>>(), MAME_INPUT);
}

#[test]
#[ignore = "needs MAME"]
fn mame_reads_the_recorded_input() {
    let marks = mame::judge(&reader(), 5, 5, &["--press", &format!("{HELD}@0-9")]).marks();
    assert!(marks.iter().map(|&(_, value)| value).collect::<Vec<_>>().ends_with(&MAME_INPUT));
}

/// Shows screen 1 from part of the way down each frame, switching while the beam is in the side border.
fn splitter() -> Vec<u8> {
    let mut code = Code::new();
    z80! { code; ld A, 9; call FILL_SCREEN; }
    let again = code.here("again");
    z80! { code; ld A, 1; call WAIT_FRAMES; di; xor A; out [RGMOD], A; ld BC, 2000; }
    let delay = code.here("delay");
    z80! { code; dec BC; ld A, B; or C; jp NZ, delay; inc A; out [RGMOD], A; call POLL; jr again; }
    rig::link_showing(Executable::default(), code).bytes
}

/// What MAME 0.276 showed for [`splitter`].
const MAME_SPLIT: u32 = 805_226_980;

#[test]
fn the_picture_follows_the_beam_as_in_mame() {
    let picture = rig::run(&splitter(), Setup::default(), 20).0.picture();
    let split = picture.chunks(3).position(|pixel| pixel == rig::colour(9));
    assert_eq!((split, crc32fast::hash(&picture)), (Some(26 * 320), MAME_SPLIT));
}

#[test]
#[ignore = "needs MAME"]
fn mame_splits_the_picture_as_recorded() {
    assert_eq!(mame::judge(&splitter(), 10, 4, &[]).pictures(), [MAME_SPLIT; 4]);
}

#[test]
fn a_wait_that_starts_just_before_the_interrupt_loses_no_frame() {
    let (mut main, wait) = (Code::new(), Label::named("wait"));
    z80! { main; label MAIN; ei; jr MAIN; label wait; ld A, 1; call WAIT_FRAMES; jr MAIN; }
    let mut exe = Executable::default();
    exe.add_resident("main", main);
    let linked = exe.link().unwrap();
    let address = |label| linked.program.address(label).unwrap().0;
    let mut sprinter = Sprinter::start(&linked.bytes, Setup::default()).unwrap();
    for (round, lead) in (1..).zip((0..900).step_by(24)) {
        let end = 4 * round * FRAME + BELOW_PICTURE;
        sprinter.run_to(address(MAIN), u64::MAX).unwrap();
        sprinter.run_until(end - lead).unwrap();
        let before = sprinter.peek(address(FRAMES));
        if (address(MAIN)..address(wait)).contains(&sprinter.pc()) {
            sprinter.registers_mut().set_pc(address(wait));
            sprinter.run_until(end + 5 * FRAME / 2).unwrap();
            assert_eq!(sprinter.peek(address(FRAMES)).wrapping_sub(before), 3, "{lead} clocks before");
        }
    }
}
