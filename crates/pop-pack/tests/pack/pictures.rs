//! PRINCE.EXE's pictures. These need the game's data, and those named `mame_` need `SPRINTER_MAME` too.

use std::{env, fs};

use beamsmith_art::Picture;
use beamsmith_pop::{Start, Trace};
use beamsmith_pop_pack::{
    Packed,
    game::{Phase, Run},
};
use beamsmith_pop_rules::{Command, Flash, Input, Keys, Setup, State, display::FIXED_COLOURS};

use crate::{
    ARTWORK, demo, game_data,
    screen::{Oracle, Pixels, WIDTH, difference, in_mame, rgb, shown},
    shared, trace,
};

const PLAYFIELD: usize = 192 * WIDTH;

/// Holds every picture from state `first` on against the host's.
fn watch(name: &str, start: &Start, inputs: &[Input], first: usize) {
    let (data, levels) = game_data();
    let (mut oracle, mut state) = (Oracle::new(&data, &ARTWORK), start.state(&levels).unwrap());
    let mut run = Run::start(&demo(start, inputs, first)).unwrap();
    for count in 0..=inputs.len() {
        oracle.follow(&state);
        if count >= first {
            run.run_to(Phase::Shown).unwrap();
            let mut wanted = oracle.picture(&state).0;
            if state.flash != Flash::None && !state.outcome.ends_game() {
                let black = wanted[..PLAYFIELD].iter_mut().filter(|pixel| **pixel == [0; 3]);
                black.for_each(|pixel| *pixel = FIXED_COLOURS[state.flash as usize]);
            }
            assert_eq!(difference(&shown(&run.sprinter), &wanted), None, "{name}, after {count} ticks");
        }
        let Some(&input) = inputs.get(count).filter(|_| !state.outcome.ends_game()) else { break };
        levels.tick(&mut state, input).unwrap();
    }
}

/// `POP_TRACES` may name other traces, to be watched from start to end.
#[test]
#[ignore = "needs the game's data"]
fn every_tick_looks_as_it_does_on_the_host() {
    let chosen = env::var("POP_TRACES").unwrap_or_default();
    let mut scenes: Vec<_> = chosen.split_whitespace().map(|name| (name, 0..usize::MAX)).collect();
    if scenes.is_empty() {
        scenes = vec![
            ("scene-level04-mirrorjump-01", 500..640),
            ("scene-level09-flippotion-03", 250..394),
            ("scene-level12-shadowmerge-04", 280..480),
            ("scene-level01-guardkill-01", 0..200),
            ("bot-level13", 0..120),
            ("bot-level14", 0..232),
        ];
    }
    for (name, ticks) in scenes {
        let Trace { start, inputs, .. } = trace(name);
        watch(name, &start, &inputs[..ticks.end.min(inputs.len())], ticks.start);
    }
}

#[test]
#[ignore = "needs the game's data"]
fn every_level_is_painted_either_way_up_straight_after_the_one_before() {
    let mut setup = Setup::USUAL;
    setup.options.cheats = true;
    let input = |command| Input { keys: Keys::NONE, command };
    let level =
        [Command::None, Command::Flip, Command::None, Command::NextRoom, Command::None, Command::SkipLevel];
    let inputs: Vec<Input> = level.repeat(13).into_iter().map(input).collect();
    watch("skipping levels", &Start::New(setup), &inputs, 0);
}

#[test]
#[ignore = "needs the game's data"]
fn a_flash_lasts_two_frames() {
    let Trace { start, inputs, .. } = trace("scene-level01-swordpickup-01");
    let (levels, is_lit) = (game_data().1, |state: &State| state.flash != Flash::None);
    let mut state = start.state(&levels).unwrap();
    let tick =
        inputs.iter().position(|&input| levels.tick(&mut state, input).is_ok() && is_lit(&state)).unwrap();
    let mut run = Run::start(&demo(&start, &inputs[..tick + 3], tick)).unwrap();
    (0..2).for_each(|_| run.run_to(Phase::Shown).unwrap());
    let has_black = [(); 8].map(|()| {
        run.sprinter.run_frame().unwrap();
        run.sprinter.picture().as_chunks().0[28 * WIDTH..][..PLAYFIELD].contains(&[0; 3])
    });
    assert_eq!(has_black, [true, false, false, true, true, false, false, true]);
}

/// Holds the playfield that `show` gets from each reference frame's demo against that frame.
/// `POP_FRAMES` may give words, one of which a frame's row of the index must hold.
fn compare_reference_frames(show: impl Fn(&Packed) -> Pixels, usual_words: &str) {
    let (data, levels) = game_data();
    let words = env::var("POP_FRAMES").unwrap_or(usual_words.into());
    let index = fs::read_to_string(shared("pop/frames/index.tsv")).unwrap();
    let rows = index.lines().skip(1).filter(|row| words.split_whitespace().any(|word| row.contains(word)));
    let mut compared = 0;
    for row in rows.map(|row| row.split('\t').collect::<Vec<_>>()) {
        let (Trace { start, inputs, .. }, ticks) = (trace(row[1]), row[2].parse::<usize>().unwrap() + 1);
        let (mut oracle, mut state) = (Oracle::new(&data, &ARTWORK), start.state(&levels).unwrap());
        for &input in &inputs[..ticks] {
            levels.tick(&mut state, input).unwrap();
            oracle.follow(&state);
        }
        let wanted = match oracle.picture(&state) {
            (baked, true) => baked,
            _ => rgb(Picture::read(&shared(&format!("pop/frames/{}", row[0]))).unwrap().pixels()),
        };
        let ours = show(&demo(&start, &inputs[..ticks], ticks.saturating_sub(4)));
        assert_eq!(difference(&ours[..PLAYFIELD], &wanted[..PLAYFIELD]), None, "{}", row[0]);
        compared += 1;
    }
    assert!(compared > 0);
    println!("{compared} frames agree");
}

#[test]
#[ignore = "needs the game's data"]
fn reference_frames_are_held_on_the_model() {
    let show = |program: &Packed| {
        let mut run = Run::start(program).unwrap();
        run.run_to(Phase::Holding).unwrap();
        (0..3).for_each(|_| _ = run.sprinter.run_frame().unwrap());
        shown(&run.sprinter)
    };
    compare_reference_frames(show, "level05-05-t00001 level06-04-t00269 level01-18");
}

#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_shows_the_reference_frames() {
    compare_reference_frames(|program| in_mame(program, 130, 1, &[]).remove(0), ".png");
}
