//! PRINCE.EXE's keys, saves and times in MAME. These need the game's data and `SPRINTER_MAME`.

use beamsmith_pop::{Start, Trace, paint::Painter};
use beamsmith_pop_pack::game::{Game, Phase, Run, SAVE_NAME};
use beamsmith_pop_rules::{Input, Setup};
use beamsmith_z80::Label;

use crate::{
    ARTWORK, demo, game_data,
    screen::{WIDTH, difference, judge, rgb},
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
    let (report, frames) =
        judge(&Game::default().pack(&ARTWORK, &data, &levels).unwrap(), 150, 240, &options);

    let [loaded, saved, moved, restored] = [0, 90, 150, 210].map(|frame| &frames[frame][..PLAYFIELD]);
    let on_the_host = rgb(Painter::new(&data).paint(&state).unwrap().pixels());
    assert_eq!(difference(loaded, &on_the_host[..PLAYFIELD]), None);
    assert!(saved != loaded && moved != saved);
    assert_eq!(difference(restored, saved), None);
    assert_eq!(report["summary"]["exit_code"], 0);
}

#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_takes_the_times_that_the_model_does() {
    let Trace { start, inputs, .. } = trace("scene-level01-guardkill-01");
    let program = demo(&start, &inputs[..200], 0);

    let phase = program.linked.program.address(Label::named("phase")).unwrap().0;
    let (report, _) = judge(&program, 1050, 1, &[format!("--watch={phase}")]);
    let field = |write: &serde_json::Value, name| write[name].as_u64().unwrap();
    let in_mame =
        report["writes"].as_array().unwrap().iter().map(|at| (field(at, "value") as u8, field(at, "t")));
    let mut run = Run::start(&program).unwrap();
    let on_model = std::iter::repeat_with(|| (run.next_phase().unwrap() as u8, run.sprinter.time()));

    let ((mame_busy, mame_whole), (busy, whole)) = (totals(in_mame), totals(on_model));
    println!("busy {mame_busy} of {mame_whole} clocks in MAME, and {busy} of {whole} on the model");
    assert!(mame_busy.abs_diff(busy) < busy / 100 && mame_whole.abs_diff(whole) < whole / 500);
}

/// The clocks of work and the clocks in all, from a demo's first tick to its end.
fn totals(marks: impl Iterator<Item = (u8, u64)>) -> (u64, u64) {
    let marks = marks.skip_while(|mark| mark.0 != Phase::Logic as u8);
    let marks: Vec<_> = marks.take_while(|mark| mark.0 != Phase::Holding as u8).collect();
    let working = marks.windows(2).filter(|pair| pair[0].0 != Phase::Waiting as u8);
    (working.map(|pair| pair[1].1 - pair[0].1).sum(), marks[marks.len() - 1].1 - marks[0].1)
}
