//! Tapes written, read back and damaged.

use beamsmith_tape::{Block, LOADER_CODE, PROGRAM, Tape, TapeError};
use beamsmith_timing::Address;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Holds the bytes that end a line, a statement and a string, and the one that marks a number.
const CODE: &[u8] = b"\r:\"\x0E code";

fn sample() -> Tape {
    let mut tape = Tape::with_loader("a long name\n", Address(32_767), CODE).unwrap();
    tape.blocks.push(Block::data([0x0F; 40]).unwrap());
    tape
}

#[test]
fn a_loader_reads_back() {
    let tape = Tape::parse(&sample().to_bytes()).unwrap();
    assert_eq!(tape, sample());
    let startup = tape.startup().unwrap();
    assert_eq!(
        (startup.clear, startup.entry, startup.rest),
        (Address(32_767), LOADER_CODE, &tape.blocks[2..])
    );
    assert!(startup.loads[0].1[usize::from(LOADER_CODE.0 - PROGRAM.0)..].starts_with(CODE));
}

#[test]
fn a_name_stays_text() {
    let tape = Tape::with_loader("é\x16\r", Address(32_767), CODE).unwrap();
    assert_eq!(&tape.blocks[0].bytes()[1..11], b"???       ");
}

#[test]
fn what_cannot_load_is_refused() {
    assert!(matches!(Tape::with_loader("x", Address(24_000), &[0; 300]), Err(TapeError::ClearTooLow { .. })));
    assert_eq!(Block::data(vec![0; 65_534]), Err(TapeError::BlockTooLong { size: 65_534 }));
    assert_eq!(Tape::parse(&[]), Err(TapeError::Empty));
    assert_eq!(Tape::parse(b"ZXTape!\x1A\x01\x14\x15"), Err(TapeError::Tzx { kind: 0x15 }));
    assert_eq!(Tape::parse(&vec![0; (4 << 20) + 1]), Err(TapeError::TooLarge));
    assert_eq!(Tape::parse(&[9, 0, 1]), Err(TapeError::CutShort { block: 1 }));
    assert_eq!(Tape { blocks: sample().blocks[1..].to_vec() }.startup(), Err(TapeError::NoProgram));
}

#[test]
fn a_screen_loads_in_about_forty_seconds() {
    let seconds = Block::data([0x0F; 6912]).unwrap().seconds();
    assert!((42.4..42.6).contains(&seconds), "{seconds}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    #[test]
    fn a_damaged_file_is_an_error(place: Index, flip in 1..=255_u8) {
        let mut bytes = sample().to_bytes();
        *place.get_mut(&mut bytes) ^= flip;
        prop_assert!(Tape::parse(&bytes).is_err());
    }

    #[test]
    fn a_damaged_program_is_refused_or_followed(block in 0..2_usize, place: Index, byte: u8) {
        let mut tape = sample();
        let mut bytes = tape.blocks[block].bytes().to_vec();
        *place.get_mut(&mut bytes) = byte;
        tape.blocks[block] = Block::new(tape.blocks[block].flag(), bytes).unwrap();
        if let Ok(startup) = tape.startup() {
            prop_assert_eq!(startup.rest, &tape.blocks[2..]);
        }
    }
}
