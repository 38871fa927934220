//! Holds the PT3 reader and the player against a folder of modules, and prints sizes and times.
//!
//! `cargo bench -p beamsmith-sound --bench modules -- FOLDER PLAYER`
//!
//! PLAYER is the referee and the peer: S. V. Bulba's Vortex Tracker II player, as assembled for
//! 0xC000. Vortex Tracker's source has it as `ZXAYHOBETA/C000.bin`, and modules in `TestModules`.

#[path = "../tests/sound/board.rs"]
mod board;

use std::{fs, path::Path, process::ExitCode, time::Instant};

use beamsmith_sound::{
    Machine, Music, Settings, Sound, SoundError, Tune, TuneSetting, USUAL_TSTATES, compile,
};

use self::board::{Board, Running};

const PEER: u16 = 0xC000;
const PEER_START: u16 = PEER + 3;
const PEER_TICK: u16 = PEER + 5;
const MODULE: u16 = 0x7000;
const SHOOT: u8 = 2;

const COLUMNS: [&str; 13] = [
    "seconds", "PT3", "peer T", "bound T", "seen T", "bytes", "a minute", "at 1500", "Sprinter", "its T",
    "stored", "fetch T", "build ms",
];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [folder, peer] = &arguments[..] else {
        eprintln!("give a folder of PT3 modules and the Vortex Tracker II player's binary");
        return ExitCode::from(2);
    };
    let peer = fs::read(peer).expect("the player can be read");
    let mut paths: Vec<_> =
        fs::read_dir(folder).expect("the folder").map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pt3")));
    paths.sort();

    print_row("", COLUMNS);
    let (mut rows, mut agreed, mut differed) = (Vec::new(), 0, 0);
    for path in paths {
        let name = path.file_name().unwrap().to_string_lossy();
        let module = fs::read(&path).unwrap();
        let row = Tune::read(&module).map_err(|fault| fault.to_string()).and_then(|tune| {
            let peer_time = referee(&tune, &module, &peer).inspect_err(|_| differed += 1)?;
            agreed += 1;
            measure(&path, &tune, module.len(), peer_time).map_err(|error| error.to_string())
        });
        match row {
            Ok(row) => {
                print_row(&name, row);
                rows.push(row);
            }
            Err(problem) => println!("{name}: {problem}"),
        }
    }
    for (name, rank) in [("median", rows.len() / 2), ("most", rows.len() - 1)] {
        let column =
            |index: usize| *rows.iter().map(|row| row[index]).collect::<Vec<_>>().select_nth_unstable(rank).1;
        print_row(name, std::array::from_fn(column));
    }
    println!("{agreed} agree with the referee, {differed} differ, {} fit the bank", rows.len());
    if differed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn print_row(name: &str, row: [impl std::fmt::Display; COLUMNS.len()]) {
    println!("{name:20.20}{}", String::from_iter(row.map(|cell| format!("{cell:>9}"))));
}

/// To the tune's end and once more round its loop.
fn ticks_to_check(tune: &Tune) -> usize {
    2 * tune.ticks().len() - tune.loop_start() + 100
}

/// Compares each tick with the peer's, and returns the time of the peer's slowest.
fn referee(tune: &Tune, module: &[u8], peer: &[u8]) -> Result<u32, String> {
    let mut board = Board::new();
    board.exact_ports = false;
    board.memory.fill(0);
    board.load(PEER, peer);
    board.load(MODULE, module);
    board.call(PEER_START, 0, MODULE);
    let mut slowest = 0;
    for (tick, ours) in tune.play().take(ticks_to_check(tune)).enumerate() {
        slowest = slowest.max(board.call(PEER_TICK, 0, 0));
        // An envelope left sliding in the silence after a tune's end never repeats, and is not heard.
        if tick >= tune.ticks().len() && ours.volumes == [0; 3] {
            board.registers.envelope = ours.envelope;
        }
        if ours.audible() != board.registers.audible() {
            return Err(format!(
                "differs at tick {tick} of {}: {ours:?}, not {:?}",
                tune.ticks().len(),
                board.registers
            ));
        }
    }
    Ok(slowest)
}

fn measure(
    path: &Path,
    tune: &Tune,
    module_bytes: usize,
    peer_time: u32,
) -> Result<[usize; COLUMNS.len()], SoundError> {
    let build = |machine: Machine, tstates: Option<u32>| {
        let music = Music { title: path.to_string_lossy().as_ref().into(), tstates, ..Music::default() };
        compile(&Settings { music: Some(music), effects: Some([].into()) }, ".".as_ref(), 0, machine)
    };
    let started = Instant::now();
    let sound = build(Machine::Spectrum, None)?;
    let milliseconds = started.elapsed().as_millis() as usize;
    let sprinter = build(Machine::Sprinter, None)?;
    play(&sprinter, &tune.for_machine(Machine::Sprinter));
    let (stored_bytes, fetching) = stored(path, tune)?;
    let a_minute = |sound: &Sound| sound.report.tunes[0].bytes * 3000 / tune.ticks().len();
    Ok([
        tune.ticks().len() / 50,
        module_bytes,
        peer_time as usize,
        sound.worst_tick.0 as usize,
        play(&sound, tune) as usize,
        sound.report.tunes[0].bytes,
        a_minute(&sound),
        a_minute(&build(Machine::Spectrum, Some(USUAL_TSTATES)).unwrap_or(sound.clone())),
        a_minute(&sprinter),
        sprinter.worst_tick.0 as usize,
        stored_bytes,
        fetching as usize,
        milliseconds,
    ])
}

/// Checks the tune when it is stored outside the bank. Returns its size there, and the time of fetching it.
fn stored(path: &Path, tune: &Tune) -> Result<(usize, u32), SoundError> {
    let looped = TuneSetting::from(path.to_string_lossy().as_ref());
    let levels = vec![TuneSetting { once: Some(true), ..looped.clone() }];
    let music = Some(Music { title: looped, levels, ..Music::default() });
    let sound = compile(&Settings { music, effects: Some([].into()) }, ".".as_ref(), 1, Machine::Spectrum)?;
    let sound = std::iter::successors(Some(sound), Sound::leaner).last().unwrap();
    play(&sound, tune);
    let report = &sound.report.tunes[0];
    Ok((report.stored_bytes.unwrap_or(report.bytes), Running::new(&sound).start_music(0)))
}

/// Checks every tick, then plays again with an effect starting on each. Returns the slowest.
fn play(sound: &Sound, tune: &Tune) -> u32 {
    let mut running = Running::new(sound);
    running.start_music(0);
    for (tick, expected) in tune.play().take(ticks_to_check(tune)).enumerate() {
        assert_eq!(running.tick(), expected.audible(), "tick {tick}");
    }
    running.start_music(0);
    for _ in 0..ticks_to_check(tune) {
        running.play_effect(SHOOT);
        running.tick();
    }
    running.slowest
}
