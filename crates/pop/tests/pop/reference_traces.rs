//! The recordings of the reference engine, on the game's own levels.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use beamsmith_pop::{GameData, Levels, Trace, trace::TraceWriter};
use fastrand::Rng;
use flate2::read::GzDecoder;

use crate::recording::replay;

fn reference() -> (Levels, Vec<PathBuf>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/pop");
    let files = fs::read_dir(folder.join("traces")).unwrap().map(|entry| entry.unwrap().path());
    let mut traces: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "gz")).collect();
    traces.sort();
    assert!(traces.len() >= 494);
    (Levels::read(&GameData::open(&folder.join("data")).unwrap()).unwrap(), traces)
}

/// Also saves the game now and then and goes on from the save, which must not show.
#[test]
#[ignore = "needs ../shared/pop"]
fn every_trace_agrees_in_every_column_across_saves() {
    let ((levels, paths), mut random) = (reference(), Rng::with_seed(0));
    for path in paths {
        let trace = Trace::read(&path, &levels).unwrap();
        assert_eq!((trace.state_columns().len(), trace.warnings.len()), (58, 0));
        let (last, difference) = replay(&trace, &levels);
        assert_eq!(difference, None, "{}", path.display());

        let mut state = Box::new(trace.start.state(&levels).unwrap());
        for &input in &trace.inputs {
            if random.u8(..100) == 0 {
                state = levels.restore(&path, &levels.save(&state)).unwrap();
            }
            levels.tick(&mut state, input).unwrap();
        }
        assert!(*state == last, "{}", path.display());
    }
}

#[test]
#[ignore = "needs ../shared/pop"]
fn a_trace_is_written_just_as_the_reference_writes_it() {
    let (levels, paths) = reference();
    for path in paths.iter().step_by(10) {
        let trace = Trace::read(path, &levels).unwrap();
        let mut state = trace.start.state(&levels).unwrap();
        let mut writer = TraceWriter::new(&levels, &trace.start, trace.source.as_ref().unwrap(), &state);
        for &input in &trace.inputs {
            levels.tick(&mut state, input).unwrap();
            writer.add(input, &state);
        }
        let (ours, mut theirs) = (String::from_utf8(writer.finish(Path::new("tsv"))).unwrap(), String::new());
        GzDecoder::new(&*fs::read(path).unwrap()).read_to_string(&mut theirs).unwrap();
        let rows = theirs.lines().count() - usize::from(state.outcome.ends_game());
        for (ours, theirs) in ours.lines().zip(theirs.lines()).take(rows) {
            assert_eq!(ours, theirs, "{}", path.display());
        }
    }
}
