use beamsmith_game_api::Home;
use beamsmith_sound::{Machine, Registers, Sound, Tune, USUAL_TSTATES};

use crate::{board::Running, build, psg};

/// A dump of about 7 bytes a tick as it plays. Its few notes give ZX0 something to find.
fn dump(seed: u32, ticks: u32) -> Vec<u8> {
    let mut state = seed;
    let mut note = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        [200, 225, 250, 300, 335, 400, 450, 500][(state >> 29) as usize]
    };
    let tick = |_| Registers { tones: [note(), note(), note()], volumes: [15; 3], ..Registers::default() };
    psg(&(0..ticks).map(tick).collect::<Vec<_>>())
}

fn build_with(music: &str, dumps: &[Vec<u8>], machine: Machine) -> Sound {
    let names: Vec<String> = (0..dumps.len()).map(|number| format!("{number}.psg")).collect();
    let files: Vec<(&str, &[u8])> =
        names.iter().zip(dumps).map(|(name, dump)| (&name[..], &dump[..])).collect();
    build(&format!("[music]\n{music}\n[effects]"), &files, machine).unwrap()
}

/// Hears a tune to its end and into its loop, and returns the time that asking for it took.
fn hear(running: &mut Running, number: u8, dump: &[u8], machine: Machine) -> u32 {
    let (tstates, tune) = (running.start_music(number), Tune::read(dump).unwrap().for_machine(machine));
    for (tick, registers) in tune.play().take(tune.ticks().len() + 50).enumerate() {
        assert_eq!(running.tick(), registers.audible(), "tune {number}, tick {tick}");
    }
    tstates
}

#[test]
fn tunes_that_do_not_fit_together_take_turns_and_sudden_ones_stay_in_the_bank() {
    let dumps = [dump(1, 1500), dump(2, 900), dump(3, 1200), dump(4, 300), dump(5, 1400)];
    let music = "title = '0.psg'\nlevels = ['1.psg', '2.psg']\nnamed = { boss = '3.psg', long = '4.psg' }";
    for machine in [Machine::Spectrum, Machine::Sprinter] {
        let sound = build_with(music, &dumps, machine);
        let stored: Vec<bool> = sound.report.tunes.iter().map(|tune| tune.stored_bytes.is_some()).collect();
        assert!(
            stored == [true, true, true, false, true] && sound.worst_tick.0 <= USUAL_TSTATES,
            "{}",
            sound.report
        );
        let mut running = Running::new(&sound);
        let mut ask = |number: u8, dump: usize| hear(&mut running, number, &dumps[dump], machine);
        let times = [ask(0, 0), ask(1, 1), ask(3, 1), ask(4, 3), ask(1, 1), ask(5, 4), ask(2, 2), ask(0, 0)];
        assert_eq!(times.map(|tstates| tstates > 1000), [true, true, false, false, false, true, true, true]);
        assert!(times[0] < 140 * sound.report.tunes[0].bytes as u32, "{times:?}\n{}", sound.report);
    }
}

#[test]
fn the_sprinter_holds_far_more_music_than_a_bank() {
    let dumps: Vec<Vec<u8>> = (0..20).map(|seed| dump(seed, 700)).collect();
    let music: String = (0..20).map(|number| format!("named.tune_{number:02} = '{number}.psg'\n")).collect();
    let mut running = Running::new(&build_with(&music, &dumps, Machine::Sprinter));
    for number in [19, 0, 7] {
        hear(&mut running, 4 + number, &dumps[usize::from(number)], Machine::Sprinter);
    }
}

#[test]
fn a_long_tune_is_given_the_time_that_makes_it_fit() {
    // Every channel is busy on every tick, so the usual time leaves none for calls.
    let phrase = Tune::read(&dump(1, 40)).unwrap();
    let with_envelope = |(tick, registers): (usize, Registers)| {
        let tones = registers.tones.map(|tone| tone + 512 * (tick as u16 % 2));
        Registers { tones, envelope: 0x101 << (tick % 2), shape: Some(8), volumes: [15, 15, 16], ..registers }
    };
    let long = psg(&phrase.play().take(4000).enumerate().map(with_envelope).collect::<Vec<_>>());
    let sound = build_with("title = '0.psg'", std::slice::from_ref(&long), Machine::Spectrum);
    assert!((USUAL_TSTATES + 1..2000).contains(&sound.worst_tick.0), "{}", sound.report);
    hear(&mut Running::new(&sound), 0, &long, Machine::Spectrum);
}

#[test]
fn leaner_sound_plays_the_same_from_less_of_the_bank() {
    let dumps = [dump(1, 500), dump(2, 500), dump(3, 500)];
    let first = build_with("title = '0.psg'\nlevels = ['1.psg', '2.psg']", &dumps, Machine::Spectrum);
    let leanest = std::iter::successors(Some(first.clone()), Sound::leaner).last().unwrap();
    assert!(first.modules.iter().all(|module| module.home != Home::Paged));
    assert!(leanest.report.bank_bytes < first.report.bank_bytes / 2);
    hear(&mut Running::new(&leanest), 2, &dumps[2], Machine::Spectrum);
}
