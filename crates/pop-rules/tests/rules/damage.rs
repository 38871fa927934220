//! Damaged levels, states and saves. The tests are built with overflow checks, so a stray sum panics.

use beamsmith_pop_rules::save::{SAVE_BYTES, SaveFault};
use fastrand::Rng;

use super::*;

/// Plays with keys that change now and then, and the odd command.
fn play_at_random(game: &mut Game, random: &mut Rng, ticks: u32) {
    let mut keys = Keys::NONE;
    for _ in 0..ticks {
        if random.u8(..6) == 0 {
            keys = Keys(random.u8(..) & if random.bool() { 31 } else { 3 });
        }
        let command = if random.u8(..16) == 0 { Command::from_byte(random.u8(..32)) } else { Command::None };
        game.tick(Input { keys, command });
    }
}

/// Noise, or noise tamed until the hero can get about in it.
fn random_plan(random: &mut Rng) -> Plan {
    let mut plan = Plan::empty();
    random.fill(&mut plan.file);
    if random.u8(..4) != 0 {
        let rooms = random.u8(1..=ROOMS);
        for tile in &mut plan.file[..at::VALUES] {
            *tile = [*tile, Tile::Floor as u8, Tile::Empty as u8][random.usize(..3)];
        }
        plan.file[at::NEIGHBOURS..][..96].fill_with(|| random.u8(..=rooms));
        plan.file[at::GUARD_POSITIONS..][..24].fill_with(|| random.u8(..40));
        plan.file[at::START_ROOM..][..2].copy_from_slice(&[random.u8(1..=rooms), random.u8(..POSITIONS)]);
    }
    plan
}

#[test]
fn any_level_can_be_played() {
    let mut entered = [false; ROOMS as usize + 1];
    for seed in 0..1500 {
        let random = &mut Rng::with_seed(seed);
        let mut game = random_plan(random).play(random.u8(..LEVEL_COUNT));
        play_at_random(&mut game, random, 400);
        entered[usize::from(game.state.hero.room)] = true;
    }
    assert!(entered.iter().all(|&it| it));
}

#[test]
fn any_bytes_are_a_state_that_can_be_played_and_written_back() {
    for seed in 0..4000 {
        let random = &mut Rng::with_seed(seed);
        let mut game = random_plan(random).play(random.u8(..LEVEL_COUNT));
        let (mut bytes, mut copy) = ([0; STATE_BYTES], State::BLANK);
        game.state.write_bytes(&mut bytes);
        let rarity = random.u8(1..30);
        bytes
            .iter_mut()
            .for_each(|byte| *byte = if random.u8(..rarity) == 0 { random.u8(..) } else { *byte });
        game.state.read_bytes(&bytes);
        play_at_random(&mut game, random, 30);
        game.state.write_bytes(&mut bytes);
        copy.read_bytes(&bytes);
        assert_eq!(copy, game.state, "seed {seed}");
    }
}

#[test]
fn a_save_is_refused_if_anything_in_it_has_changed() {
    let mut game = Plan::of(["#_>_t__g_#", WALLS, WALLS]).play(2);
    let (data, mut file, mut loaded) = ([1, 2, 3, 4], [0; SAVE_BYTES], State::BLANK);
    game.wait(40).state.save(data, &mut file);
    for index in 0..SAVE_BYTES {
        let mut changed = file;
        changed[index] ^= 1 << (index % 8);
        assert!(loaded.restore(data, &changed).is_err() && loaded.restore(data, &file[..index]).is_err());
    }
    assert_eq!(loaded.restore([0; 4], &file), Err(SaveFault::OtherData(data)));
    assert_eq!(loaded, State::BLANK);
    assert_eq!((loaded.restore(data, &file), loaded), (Ok(()), game.state));
}

/// If this fails, old saves would load wrongly: raise the version and keep a way to read this one.
#[test]
fn the_save_format_is_that_of_its_version() {
    let mut file = [0; SAVE_BYTES];
    Plan::of(["#_>_t__g_#", WALLS, WALLS]).play(2).wait(40).state.save([1, 2, 3, 4], &mut file);
    assert_eq!((SAVE_BYTES, &file[..16]), (2656, &b"POPSAVE\x02\x01\x02\x03\x04\xce\x32\x52\xde"[..]));
    let version_1 = [b"POPSAVE\x01\x01\x02\x03\x04\xce\x32\xaa\x7c", &file[16..2644]].concat();
    let (mut old, mut new) = (State::BLANK, State::BLANK);
    assert_eq!((old.restore([1, 2, 3, 4], &version_1), new.restore([1, 2, 3, 4], &file)), (Ok(()), Ok(())));
    assert_eq!(old, new);
}
