use beamsmith_game_api::{Cue, Cues};
use beamsmith_sound::{Machine, Registers, SILENCE, Tune, USUAL_TSTATES};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{board::Running, build, module, psg, refusal, seeded};

const SHOOT: u8 = 2;

/// Hears `tune` to its end and twice more round its loop.
fn expect(running: &mut Running, tune: &Tune) {
    for (tick, registers) in tune.play().take(3 * tune.ticks().len() + 100).enumerate() {
        assert_eq!(running.tick(), registers.audible(), "tick {tick}");
    }
}

#[test]
fn both_machines_play_each_tick_of_a_module_and_the_bound_is_close() {
    for (name, machine) in [
        ("blaster.pt3", Machine::Spectrum),
        ("blaster.pt3", Machine::Sprinter),
        ("commands.pt3", Machine::Spectrum),
    ] {
        let bytes = module(name);
        let tune = Tune::read(&bytes).unwrap().for_machine(machine);
        let sound = build("music.title = 'a.pt3'\n[effects]", &[("a.pt3", &bytes)], machine).unwrap();
        assert!(sound.worst_tick.0 <= USUAL_TSTATES);
        let mut running = Running::new(&sound);
        running.start_music(0);
        expect(&mut running, &tune);
        running.start_music(0);
        for _ in 0..2 * tune.ticks().len() {
            running.play_effect(SHOOT);
            running.tick();
        }
        assert!(running.slowest + 50 > sound.worst_tick.0);
    }
}

#[test]
fn numbers_choose_the_title_the_levels_and_named_tunes_and_any_other_is_silence() {
    let (first, second) = (module("blaster.pt3"), module("commands.pt3"));
    let manifest = "[music]\nlevels = ['a.pt3', 'b.pt3']\nnamed.boss = 'copy.pt3'";
    let sound =
        build(manifest, &[("a.pt3", &first), ("b.pt3", &second), ("copy.pt3", &second)], Machine::Spectrum)
            .unwrap();
    assert_eq!((sound.report.tunes.len(), sound.report.tune_numbers["boss"]), (2, 4));
    let mut running = Running::new(&sound);
    assert!((0..100).all(|_| running.tick().volumes == [0; 3]));
    for (number, bytes, silent) in [(1, &first, 0), (2, &second, SILENCE), (3, &first, 5), (4, &second, 254)]
    {
        running.start_music(number);
        for registers in Tune::read(bytes).unwrap().play().take(777) {
            // A tune leaves alone an envelope that it has not used yet.
            let envelope = registers.envelope;
            assert_eq!(Registers { envelope, ..running.tick() }, registers.audible());
        }
        running.start_music(silent);
        assert!((0..100).all(|_| running.tick().volumes == [0; 3]));
    }
}

#[test]
fn a_tune_that_plays_once_is_followed_by_silence() {
    let bytes = module("commands.pt3");
    let manifest = "[music]\ntitle = { file = 'a.pt3', once = true }\nnamed.boss = 'a.pt3'\n\
                    game_over = 'a.pt3'\nending = { file = 'a.pt3', once = false }";
    let sound = build(manifest, &[("a.pt3", &bytes)], Machine::Spectrum).unwrap();
    let (tune, Cues { level_done, game_over, ending }) = (Tune::read(&bytes).unwrap(), sound.cues);
    let frames = tune.first_pass().len() as u16;
    assert_eq!((sound.report.tunes.len(), sound.report.tune_numbers["boss"]), (2, 4));
    assert_eq!(
        [level_done, game_over, ending],
        [None, Some(Cue { tune: 5, frames }), Some(Cue { tune: 6, frames: 0 })]
    );
    let mut running = Running::new(&sound);
    for number in [0, 5] {
        running.start_music(number);
        assert!(tune.first_pass().iter().all(|tick| running.tick().volumes == tick.audible().volumes));
        assert!((0..2 * frames).all(|_| running.tick().volumes == [0; 3]));
    }
}

#[test]
fn the_silence_at_the_end_of_a_jingle_is_not_waited_for() {
    let ticks =
        [vec![Registers { volumes: [15; 3], ..Registers::default() }; 86], vec![Registers::default(); 200]];
    for (machine, frames) in [(Machine::Spectrum, 86), (Machine::Sprinter, 84)] {
        let sound =
            build("music.level_done = 'a.psg'", &[("a.psg", &psg(&ticks.concat()))], machine).unwrap();
        assert_eq!(sound.cues.level_done, Some(Cue { tune: 4, frames }));
    }
}

#[test]
fn a_named_tune_may_have_a_cues_name_unless_that_cue_is_given() {
    let files = [("a.pt3", &module("blaster.pt3")[..])];
    let sound = build("music.named.game_over = 'a.pt3'", &files, Machine::Spectrum).unwrap();
    assert_eq!((sound.cues, sound.report.tune_numbers["game_over"]), (Cues::default(), 4));
    assert!(
        refusal("music = { named.ending = 'a.pt3', ending = 'a.pt3' }", &files).contains("names two tunes")
    );
}

#[test]
fn the_sprinter_keeps_the_spectrums_pitch_and_tempo() {
    let written = Tune::read(&module("blaster.pt3")).unwrap();
    let played = written.for_machine(Machine::Sprinter);
    let seconds = |tune: &Tune, machine: Machine| tune.ticks().len() as f64 / machine.tick_hertz();
    assert!((seconds(&played, Machine::Sprinter) - seconds(&written, Machine::Spectrum)).abs() < 0.021);

    // The lead's notes start at full volume, and none may be lost or be a tenth of a semitone out.
    let notes = |tune: &Tune, machine: Machine| -> Vec<f64> {
        let onsets =
            tune.ticks().windows(2).filter(|pair| pair[0].volumes[1] < 15 && pair[1].volumes[1] == 15);
        onsets.map(|pair| 12.0 * (machine.ay_hertz() / f64::from(pair[1].tones[1])).log2()).collect()
    };
    let (here, there) = (notes(&written, Machine::Spectrum), notes(&played, Machine::Sprinter));
    assert!(here.len() == there.len() && here.len() > 50);
    assert!(here.iter().zip(&there).all(|(here, there)| (here - there).abs() < 0.2));
    let mean: f64 = here.iter().zip(&there).map(|(here, there)| (here - there) / 100.0).sum();
    assert!(mean.abs() < 0.05);
}

#[test]
fn more_time_packs_smaller_and_too_little_is_refused_with_what_would_do() {
    let bytes = module("blaster.pt3");
    let files = [("a.pt3", &bytes[..])];
    let manifest = |tstates: u32| format!("music = {{ title = 'a.pt3', tstates = {tstates} }}\n[effects]");
    let message = refusal(&manifest(900), &files);
    let needed: u32 = message.split(' ').find_map(|word| word.parse().ok()).unwrap();
    let [tight, loose] =
        [needed, 2500].map(|tstates| build(&manifest(tstates), &files, Machine::Spectrum).unwrap());
    assert!(message.contains("a.pt3") && tight.worst_tick.0 <= needed && needed < USUAL_TSTATES);
    assert!(loose.report.bank_bytes < tight.report.bank_bytes);
}

#[test]
fn a_tune_that_does_not_fit_alone_is_refused_by_name() {
    let wandering = |tick: u16| Registers {
        tones: [4093, 4091, 4079].map(|prime| (u32::from(tick).pow(2) % prime) as u16),
        volumes: [15; 3],
        ..Registers::default()
    };
    let big = psg(&(0..4000).map(wandering).collect::<Vec<_>>());
    let message = refusal(
        "music = { title = 'a.pt3', levels = ['big.psg'] }",
        &[("a.pt3", &module("blaster.pt3")), ("big.psg", &big)],
    );
    assert!(message.contains("more than its bank holds: big.psg"), "{message}");
}

#[test]
fn a_tune_cannot_be_linked_where_its_calls_would_not_work() {
    let sound =
        build("music.title = 'a.pt3'", &[("a.pt3", &module("blaster.pt3"))], Machine::Spectrum).unwrap();
    let tune = &sound.modules.last().unwrap().code;
    assert!(beamsmith_z80::assemble(tune, 0xC000).is_ok() && beamsmith_z80::assemble(tune, 0x8000).is_err());
}

#[test]
fn a_game_without_sound_has_routines_that_only_return() {
    let sound = build("", &[], Machine::Spectrum).unwrap();
    assert!(sound.is_silent() && sound.worst_tick.0 == 0);
    // Two returns, and the byte that says which tune was last asked for.
    assert!(matches!(&sound.modules[..], [requests] if requests.code.size() == 3));
}

fn registers() -> impl Strategy<Value = Registers> {
    let tone = prop_oneof![0..4096_u16, 250..260_u16];
    let shape = proptest::option::weighted(0.2, 0..16_u8);
    ([tone.clone(), tone.clone(), tone], [0..17_u8, 0..17, 0..17], 0..64_u8, 0..32_u8, 1..600_u16, shape)
        .prop_map(|(tones, volumes, mixer, noise, envelope, shape)| Registers {
            tones,
            volumes,
            mixer,
            noise,
            envelope,
            shape,
        })
}

/// Phrases that are made of one another, so that calls nest.
fn repetitive_music() -> impl Strategy<Value = Vec<Registers>> {
    (
        vec((registers(), prop_oneof![4 => 1..3_usize, 1 => 1..70_usize]), 1..30),
        vec(any::<(Index, Index)>(), 0..40),
    )
        .prop_map(|(notes, copies)| {
            let mut ticks: Vec<_> = notes.into_iter().flat_map(|(note, length)| vec![note; length]).collect();
            for (start, length) in copies {
                let start = start.index(ticks.len());
                ticks.extend_from_within(start..=start + length.index((ticks.len() - start).min(60)));
            }
            ticks
        })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_dump_plays_back_exactly_within_its_bound(ticks in repetitive_music(), tstates in 1700..4000_u32, channel in "[ABC]", effects: bool) {
        let (bytes, effects) = (psg(&ticks), if effects { "[effects]" } else { "" });
        let manifest = format!("music = {{ title = 'a.psg', tstates = {tstates}, effects_channel = '{channel}' }}\n{effects}");
        let sound = build(&manifest, &[("a.psg", &bytes)], Machine::Spectrum).unwrap();
        let tune = Tune::read(&bytes).unwrap();
        prop_assert_eq!(tune.ticks(), ticks);
        let mut running = Running::new(&sound);
        running.start_music(0);
        expect(&mut running, &tune);
    }
}
