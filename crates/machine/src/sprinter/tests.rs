//! What the model refuses, and the hardware that generated programs do not reach. Whole programs are
//! held against MAME in the tests of `beamsmith-sprinter`.

use beamsmith_z80::prelude::*;

use super::*;

macro_rules! program {
    ($($line:tt)*) => {{
        let mut code = Code::new();
        z80! { code; bytes b"EXE\0"; dw 22, 0, 0, 0, 0, 0, 0x8100, 0x8100, 0xBFFE; $($line)* ld BC, 0x41; rst 0x10; }
        assemble(&code, 0x8100 - 22).unwrap().bytes().to_vec()
    }};
}

fn run(exe: &[u8]) -> Result<Sprinter, Fault> {
    let mut sprinter = Sprinter::start(exe, Setup::default())?;
    sprinter.run_until(5 * FRAME).map(|_| sprinter)
}

#[test]
fn what_is_not_modelled_or_not_allowed_stops_with_its_name() {
    let cases = [
        (program!(ld C, 0x21; rst 0x10;), "DSS call 0x21 is not modelled (used at 0x8102)"),
        (program!(ld C, 0xF2; rst 8;), "BIOS call 0xF2 is not"),
        (program!(ld A, 0x82; ld C, 0x50; rst 0x10;), "video mode 0x82 is not"),
        (program!(ld BC, 0x1F; in_ A, [C];), "reading port 0x001F is not"),
        (program!(ld H, H;), "double-byte mode"),
        (program!(ld A, 0x50; out [0xE2], A; ld [0xC300], A;), "video mode table"),
        (program!(ld [0x4000], A;), "wrote to 0x4000 in page 0xFF"),
        (program!(jp 0x1234;), "jumped into DSS"),
        (program!(in_ A, [0xFB]; ld HL, 0; ld L, L; ld A, [HL];), "accelerator at fast RAM"),
        (
            program!(ld HL, 0x9000; ld L, L; ld A, [HL]; ld D, D; ld A, 3; ld L, L; ld [HL], A;),
            "another length",
        ),
        (program!(ld HL, 0x8104; ld L, L; jp [HL];), "interrupted with the accelerator armed"),
        (
            program!(ld A, 0x81; ld BC, 0x50; rst 0x10; ld C, 0x5B; rst 0x10;),
            "printed through DSS in graphics",
        ),
    ];
    for (exe, message) in cases {
        let said = run(&exe).err().map(|fault| fault.to_string()).unwrap_or_default();
        assert!(said.contains(message), "{said:?} lacks {message:?}");
    }
}

#[test]
fn leftovers_are_listed() {
    let exe = program!(
        ld BC, 0x033D; rst 0x10; ld A, 0x81; ld BC, 0x50; rst 0x10; di; im 2;
        ld A, 0x50; out [0xA2], A; out [0x89], A; ld BC, 0x4E; ld A, 0x89; out [C], A;
    );
    use Leftover::*;
    assert_eq!(
        run(&exe).unwrap().leftovers(),
        [Graphics, Pages(3), InterruptMode, Sound, VideoWindow(1), Row]
    );
}

#[test]
fn each_video_page_treats_the_shadow_and_0xff_in_its_way() {
    let pages = [
        (0x50, [7, 0xFF], [7, 0xFF]),
        (0x54, [7, 0xFF], [1, 1]),
        (0x58, [7, 1], [7, 1]),
        (0x5C, [7, 1], [1, 1]),
    ];
    for (page, screen, shadow) in pages {
        let sprinter = run(&program!(
            xor A; out [0x89], A;
            ld A, 0x50; out [0xE2], A; ld HL, 0x0101; ld [0xC000], HL;
            ld A, page; out [0xE2], A; ld HL, 0xFF07; ld [0xC000], HL;
        ))
        .unwrap();
        assert_eq!((&sprinter.screen(0)[..2], &sprinter.shadow(0)[..2]), (&screen[..], &shadow[..]));
    }
}

#[test]
fn samples_that_are_sent_before_their_interrupt_is_taken_fall_on_one_place() {
    let (mut sound, half) = (sound::Sound::new(true), 128 * 1920);
    sound.set_control(0x99, 0);
    let mut play = |block: u64, is_taken: bool| {
        sound.play_to(block * half);
        sound.interrupt &= !is_taken;
        (1..=128).for_each(|level| sound.push_sample(level, block * half));
        let is_still_due = sound.half(block * half) != 0;
        sound.play_to((block + 2) * half);
        (
            is_still_due,
            sound.samples[sound.samples.len() - 128..][..3].iter().map(|sample| sample.level).collect(),
        )
    };
    assert_eq!(play(1, false), (true, vec![128, 0, 0]));
    assert_eq!(play(4, true), (false, vec![1, 2, 3]));
}

#[test]
fn a_damaged_program_never_panics() {
    let (exe, mut seed) =
        (program!(ld BC, 0x033D; rst 0x10; ld C, 0xC5; rst 8; ld C, 0x13; rst 0x10; ld L, L; ldir;), 1u32);
    let mut faults = 0;
    for _ in 0..300 {
        let mut damaged = exe.clone();
        for _ in 0..3 {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            damaged[(seed >> 8) as usize % exe.len()] = (seed >> 24) as u8;
        }
        let ran =
            Sprinter::start(&damaged, Setup::default()).and_then(|mut sprinter| sprinter.run_until(50_000));
        faults += usize::from(ran.is_err());
    }
    assert!(faults > 100);
    assert!((0..=22).all(|length| matches!(run(&exe[..length]), Err(Fault::NotAProgram(_)))));
}
