//! PRINCE.EXE's keys, saves and times in MAME. These need the game's data and `SPRINTER_MAME`.

use std::env;

use beamsmith_pop::{Start, Trace, paint::Painter};
use beamsmith_pop_pack::game::{Game, Phase, SAVE_NAME, Speed};
use beamsmith_pop_rules::{Input, Setup};
use beamsmith_z80::Label;

use crate::{
    ARTWORK, demo, game_data,
    screen::{WIDTH, difference, judge, rgb},
    speed::measure,
    trace,
};

const PLAYFIELD: usize = 192 * WIDTH;

#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_loads_the_hosts_save_and_its_own_and_quits() {
    let (data, levels) = game_data();
    let mut state = Start::New(Setup { level: 4, ..Setup::USUAL }).state(&levels).unwrap();
    (0..40).for_each(|_| _ = levels.tick(&mut state, Input::default()).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join(SAVE_NAME);
    std::fs::write(&save, levels.save(&state)).unwrap();

    let load_and_walk = ["1@-110--106", "SYM+9@-90--86", "1@5-9", "LEFT@12-30", "1@45-49"];
    let save_and_walk = ["SYM+6@55-59", "1@95-99", "P@102-130", "1@135-139"];
    let presses = [&load_and_walk[..], &save_and_walk, &["SYM+9@155-159", "SYM+Q@215-219"]].concat();
    let mut options: Vec<String> = presses.iter().map(|keys| format!("--press={keys}")).collect();
    options.push(format!("--with={}", save.display()));
    let (report, frames) = judge(
        &Game { start: Some(Start::New(Setup::USUAL)), ..Game::default() }
            .pack(&ARTWORK, &data, &levels)
            .unwrap(),
        150,
        240,
        &options,
    );

    let [loaded, saved, moved, restored] = [0, 90, 150, 210].map(|frame| &frames[frame][..PLAYFIELD]);
    let on_the_host = rgb(Painter::new(&data).paint(&state).unwrap().pixels());
    assert_eq!(difference(loaded, &on_the_host[..PLAYFIELD]), None);
    assert!(saved != loaded && moved != saved);
    assert_eq!(difference(restored, saved), None);
    assert_eq!(report["summary"]["exit_code"], 0);
}

/// `POP_TRACES` may name other traces.
#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_meets_the_deadlines_in_the_times_that_the_model_takes() {
    for name in env::var("POP_TRACES").unwrap_or("bot-level06".into()).split_whitespace() {
        let Trace { start, inputs, .. } = trace(name);
        let (in_mame, on_model) = (measure_in_mame(&start, &inputs), measure(&start, &inputs));
        println!("{name} in MAME:\n{in_mame}\nand on the model:\n{on_model}");
        for (theirs, ours) in [(in_mame.logic, on_model.logic), (in_mame.drawing, on_model.drawing)] {
            assert!(theirs.count == ours.count && (theirs.mean_ms / ours.mean_ms - 1.0).abs() < 0.02);
        }
        assert!(in_mame.late_ticks.is_empty());
        assert!(in_mame.new_room.worst_ms < 150.0 && in_mame.new_level.worst_ms < 1500.0);
    }
}

fn measure_in_mame(start: &Start, inputs: &[Input]) -> Speed {
    const FRAMES_FOR_LOADING: usize = 500;
    let (program, levels) = (demo(start, inputs, 0), game_data().1);
    let phase = program.linked.program.address(Label::named("phase")).unwrap().0;
    let (report, _) =
        judge(&program, 5 * inputs.len() + FRAMES_FOR_LOADING, 1, &[format!("--watch={phase}")]);
    let field = |write: &serde_json::Value, name| write[name].as_u64().unwrap();
    let writes = report["writes"].as_array().unwrap().iter();
    let marks: Vec<_> =
        writes.filter_map(|at| Some((Phase::from_mark(field(at, "value") as u8)?, field(at, "t")))).collect();
    let pictures: Vec<usize> = (0..marks.len()).filter(|&at| marks[at].0 == Phase::Shown).collect();
    let (mut speed, mut state) = (Speed::default(), start.state(&levels).unwrap());
    for (&[first, last], &input) in pictures.array_windows().zip(inputs) {
        let before = state.clone();
        levels.tick(&mut state, input).unwrap();
        speed.add_tick(&marks[first..=last], &before, &state);
    }
    speed
}
