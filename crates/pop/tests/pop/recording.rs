//! Recordings, rewinding, saves and trace files, on a level of our own.

use std::path::Path;

use beamsmith_pop::{
    Levels, Session, Start, Trace, TraceError,
    trace::{Difference, Referee},
};
use beamsmith_pop_rules::{level_offset as at, *};
use fastrand::Rng;

/// Every level is one room that wraps round sideways, with a torch, a loose floor, spikes and a guard.
fn levels(guard_skill: u8) -> Levels {
    let mut file = [0; LEVEL_BYTES];
    file[..30].fill(Tile::Floor as u8);
    (file[3], file[5], file[17]) = (Tile::Torch as u8, Tile::LooseFloor as u8, Tile::Spikes as u8);
    file[at::NEIGHBOURS..][..2].fill(1);
    file[at::GUARD_POSITIONS..][..24].fill(255);
    (file[at::GUARD_POSITIONS], file[at::GUARD_SKILLS]) = (8, guard_skill);
    (file[at::ROOMS_IN_USE], file[at::START_ROOM]) = (1, 1);
    Levels::from_fn(|_| file)
}

fn setup() -> Setup {
    Setup {
        seed: 4_000_000_000,
        minutes: 9,
        level: 2,
        hit_points: 5,
        overrides: Overrides { place: Place::at(1, 2, 0), facing: Facing::Left, sword: StartSword::With },
        options: Options { cheats: true, exit_fully_open: true, joystick: true },
        telling: beamsmith_pop_rules::Telling { scenes: true, waits: true, is_demo: false },
    }
}

fn random_input(random: &mut Rng) -> Input {
    let command = if random.u8(..20) == 0 { Command::from_byte(random.u8(..25)) } else { Command::None };
    Input { keys: Keys(random.u8(..128) & random.u8(..)), command }
}

fn play<'a>(levels: &'a Levels, ticks: usize, random: &mut Rng) -> Session<'a> {
    let mut session = Session::new(levels, Start::New(setup())).unwrap();
    for _ in 0..ticks {
        session.tick(random_input(random)).unwrap();
    }
    session
}

/// The last state of a trace, and the first difference from its columns.
pub fn replay(trace: &Trace, levels: &Levels) -> (State, Option<Difference>) {
    let mut state = trace.start.state(levels).unwrap();
    let mut referee = Referee::new(trace, levels, &state);
    for &input in &trace.inputs {
        levels.tick(&mut state, input).unwrap();
        referee.check(&state);
    }
    (state, referee.difference().cloned())
}

fn parse(text: impl AsRef<[u8]>, levels: &Levels) -> Result<Trace, TraceError> {
    Trace::parse(Path::new("run.tsv"), text.as_ref(), levels)
}

fn text_of(session: &Session) -> String {
    String::from_utf8(session.trace_bytes(Path::new("run.tsv"))).unwrap()
}

#[test]
fn a_recording_replays_exactly_through_cheats_rewinds_and_loads() {
    let levels = levels(1);
    for seed in 0..12 {
        let random = &mut Rng::with_seed(seed);
        let mut session = play(&levels, 300, random);
        let save = session.save();
        for _ in 0..600 {
            match random.u16(..400) {
                0 => session.load(levels.restore(Path::new("save"), &save).unwrap()),
                1..8 => session.rewind(random.usize(..60)),
                _ => drop(session.tick(random_input(random)).unwrap()),
            }
        }
        let name = if seed % 2 == 0 { "run.tsv.GZ" } else { "run.tsv" };
        let bytes = session.trace_bytes(Path::new(name));
        assert_eq!(bytes.starts_with(b"# format"), name == "run.tsv");
        let trace = parse(bytes, &levels).unwrap();
        assert_eq!((trace.inputs.len(), trace.warnings.len()), (session.ticks(), 0));
        assert!(replay(&trace, &levels) == (session.state().clone(), None), "seed {seed}");
    }
}

#[test]
fn rewinding_gives_back_each_earlier_state() {
    let (levels, random) = (levels(1), &mut Rng::with_seed(1));
    let mut session = play(&levels, 0, random);
    let mut states = Vec::new();
    while session.ticks() < 520 {
        states.push(session.state().clone());
        assert!(!session.tick(random_input(random)).unwrap().ends_game());
    }
    for state in states.iter().rev() {
        session.rewind(1);
        assert!(session.state() == state);
    }
    session.rewind(1);
    assert!(*session.state() == states[0]);
}

#[test]
fn a_save_and_a_recording_from_it_need_the_same_levels() {
    let (levels, modded) = (levels(1), levels(2));
    let mut session = play(&levels, 20, &mut Rng::with_seed(2));
    let error = modded.restore(Path::new("quick.pop"), &session.save()).unwrap_err().to_string();
    assert!(error.contains("quick.pop belongs to the levels"), "{error}");
    session.load(Box::new(session.state().clone()));
    assert!(matches!(parse(text_of(&session), &modded), Err(TraceError::Save(_))));
}

/// Changes each row's fields, the names and the `initial` row included.
fn with_rows(text: &str, change: impl Fn(&mut Vec<&str>)) -> String {
    let line = |line: &str| {
        let (key, row) = line.strip_prefix("# initial\t").map_or(("", line), |row| ("# initial\t", row));
        let mut fields: Vec<_> = row.split('\t').collect();
        if !row.starts_with('#') {
            change(&mut fields);
        }
        format!("{key}{}\n", fields.join("\t"))
    };
    text.lines().map(line).collect()
}

#[test]
fn a_change_in_any_state_column_is_named() {
    let levels = levels(1);
    let text = text_of(&play(&levels, 30, &mut Rng::with_seed(3)));
    for (column, name) in (2..).zip(parse(&text, &levels).unwrap().state_columns()) {
        for tick in ["-1", "17"] {
            let changed =
                with_rows(&text, |row| row[column] = if row[0] == tick { "777" } else { row[column] });
            let difference = replay(&parse(changed, &levels).unwrap(), &levels).1.unwrap();
            let columns: Vec<_> = difference.mismatches.iter().map(|it| (it.column, &*it.trace)).collect();
            assert_eq!((difference.tick.to_string(), columns), (tick.into(), vec![(name, "777")]));
        }
    }
}

#[test]
fn only_the_event_and_level_count_on_the_row_that_ends_the_game() {
    let levels = levels(1);
    let header =
        "# level\t2\n# seed\t1\n# start_hp\t3\n# start_minutes\t0\ntick\tinput\tevent\tlevel\thero_x\n";
    let agrees = |row: &str| replay(&parse(format!("{header}{row}"), &levels).unwrap(), &levels).1.is_none();
    assert!(agrees("0\t.\ttime_up\t2\t999"));
    assert!(!agrees("0\t.\twon\t2\t999") && !agrees("0\t.\ttime_up\t3\t999"));
}

#[test]
fn a_trace_may_be_cut_down_reordered_or_saved_by_a_spreadsheet() {
    let levels = levels(1);
    let session = play(&levels, 30, &mut Rng::with_seed(4));
    let text = text_of(&session);
    for (variant, columns) in [
        (with_rows(&text, |row| row.truncate(2)), 0),
        (with_rows(&text, |row| row.truncate(if row[0] == "-1" { 60 } else { 9 })), 7),
        (with_rows(&text, |row| row.reverse()), 58),
        (format!("\u{feff}\n{}", text.to_uppercase().replace('\n', "\t\t\r\n\r\n")), 58),
        (text.replace('\t', ";"), 58),
    ] {
        let trace = parse(variant, &levels).unwrap();
        assert_eq!((&trace.start, trace.state_columns().len()), (&Start::New(setup()), columns));
        assert!(replay(&trace, &levels) == (session.state().clone(), None));
    }
}

#[test]
fn a_fault_in_a_trace_is_named_with_its_line() {
    let good = "# level\t2\n# seed\t1\n# start_hp\t3\n\ntick\tinput\n0\tR\n\n1\tRU+heal\n";
    for (from, to, message) in [
        (
            "level\t2",
            "level\t16",
            "run.tsv, line 1: level is \"16\", but should be a whole number from 0 to 15",
        ),
        ("# seed\t1", "", "no line \"# seed\""),
        ("# seed\t1", "# seed\t1\n# seed\t2", "line 3: the header gives seed twice"),
        ("# seed", "# start_room\t1\n# seed", "all three"),
        ("# seed", "# format\tpop-trace-2\n# seed", "this beamsmith reads pop-trace-1"),
        ("tick\t", "time\t", "line 5: the first line without"),
        ("input", "keys", "this is not a trace"),
        ("1\tRU", "2\tRU", "line 8: tick 1 should come next"),
        ("0\tR", "0", "line 6: there are 2 columns, but this row has 1"),
        ("RU", "RQ", "letters LRUDS"),
        ("heal", "fly", "\"fly\" is not a command"),
    ] {
        let error = parse(good.replace(from, to), &levels(1)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_damaged_trace_is_refused_or_replayed() {
    let (levels, random) = (levels(1), &mut Rng::with_seed(5));
    let session = play(&levels, 8, random);
    let mut refused = 0;
    for round in 0..1500 {
        let mut bytes = session.trace_bytes(Path::new(if round % 10 == 0 { "run.gz" } else { "run" }));
        for _ in 0..random.u8(1..4) {
            let at = random.usize(..bytes.len());
            match random.u8(..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes[at] = random.u8(..),
                _ => bytes[at] = random.choice(*b"\t\n\r\"#+-09 ,;").unwrap(),
            }
        }
        match parse(bytes, &levels) {
            Ok(trace) => drop(replay(&trace, &levels)),
            Err(_) => refused += 1,
        }
    }
    assert!((300..1500).contains(&refused), "{refused}");
}

#[test]
fn empty_lines_count_towards_the_limit() {
    let lines = "\n".repeat(beamsmith_files::limits::POP_TRACE_LINES);
    let text = format!("# level\t2\n# seed\t1\n# start_hp\t3\ntick\tinput\n{lines}");
    assert!(matches!(parse(text, &levels(1)), Err(TraceError::TooLong { .. })));
}
