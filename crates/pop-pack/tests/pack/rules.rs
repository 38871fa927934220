//! The translated rules against the native ones, on generated levels and inputs.

use beamsmith_pop::{Levels, Start};
use beamsmith_pop_pack::game::{Game, Run};
use beamsmith_pop_rules::{Command, Input, Keys, LEVEL_BYTES, LevelFile, Setup, State, level_offset as at};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};

const TICKS: usize = 2500;

/// Mostly floor, with every other tile here and there, in rooms that are linked at random.
fn level(random: &mut TestRng) -> LevelFile {
    let mut file = [0; LEVEL_BYTES];
    random.fill_bytes(&mut file);
    for index in 0..at::VALUES {
        let kind = random.next_u32();
        file[index] = if kind & 0x300 == 0 { kind as u8 % 31 } else { u8::from(kind & 0x1C00 != 0) };
        file[at::VALUES + index] %= 7;
    }
    for room in 0..24 {
        file[at::NEIGHBOURS + 4 * room..][..4].iter_mut().for_each(|neighbour| *neighbour %= 25);
        file[at::GUARD_POSITIONS + room] %= 60;
    }
    (file[at::ROOMS_IN_USE], file[at::START_ROOM]) = (24, 1 + file[at::START_ROOM] % 24);
    file
}

/// Keys that are held for a while, with every command now and then, and a new level every so often.
fn inputs(random: &mut TestRng) -> Vec<Input> {
    let mut keys = Keys::NONE;
    let input = |tick| {
        let [change, held, command, _] = random.next_u32().to_le_bytes();
        if change < 40 {
            keys = Keys(held & 31);
        }
        Input {
            keys,
            command: if tick % 170 == 169 { Command::SkipLevel } else { Command::from_byte(command) },
        }
    };
    (0..TICKS).map(input).collect()
}

#[test]
fn the_z80_has_the_same_state_as_the_host_after_every_tick() {
    for seed in [1, 2] {
        let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[seed; 16]);
        let (levels, inputs) = (Levels::from_fn(|_| level(&mut random)), inputs(&mut random));
        let mut setup = Setup { seed: random.next_u32(), ..Setup::USUAL };
        setup.options.cheats = true;
        setup.telling = beamsmith_pop_rules::Telling::with(seed == 1, true);
        let mut start = Start::New(setup);
        let mut expected = start.state(&levels).unwrap();
        if seed == 2 {
            start = Start::Saved(Box::new(expected.clone()));
        }
        let mut run = Run::start(&Game::pack_rules(&start, &inputs, &levels).unwrap()).unwrap();
        let (mut found, mut ticks) = (State::BLANK, 0);
        for &input in &inputs {
            run.next_state(&mut found).unwrap();
            assert_eq!(found, expected, "seed {seed}, after {ticks} ticks");
            if expected.outcome.ends_game() {
                break;
            }
            levels.tick(&mut expected, input).unwrap();
            ticks += 1;
        }
        assert!(ticks > 500, "seed {seed} ended after {ticks} ticks");
    }
}
