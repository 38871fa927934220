//! The tunes as the AY is told them by PRINCE.EXE. This needs the game's data.

use beamsmith_machine::sprinter::Setup as Machine;
use beamsmith_pop::{Start, data::Note};
use beamsmith_pop_pack::game::{Phase, Run};
use beamsmith_pop_rules::Setup;
use beamsmith_sound::Registers;
use beamsmith_timing::sprinter::{AY_HZ, CLOCK_HZ};
use beamsmith_z80::Label;

use crate::{demo, game_data};

/// How late or early a note may start, in seconds: a frame.
const TOLERANCE: f64 = 0.0205;
/// At this volume and above a note is plainly heard.
const HEARD: u8 = 6;

/// Whether a channel strikes a note on time, within a quarter of a semitone of its pitch.
fn is_struck(note: &Note, channel: usize, changes: &[(f64, Registers)]) -> bool {
    // The bank's facts: these multiples sound an octave up or down.
    let octave = match [note.instrument.modulator, note.instrument.carrier].map(|it| it.character % 16) {
        [0, 0] => -12,
        [2 | 4, 2 | 6] => 12,
        _ => 0,
    };
    // The chip has no pitch below 21, so those few go up by an octave.
    let pitch = note.pitch + octave + if note.pitch + octave < 21 { 12 } else { 0 };
    let is_it = |now: &Registers| {
        let hertz = AY_HZ as f64 / 16.0 / f64::from(now.tones[channel]);
        let is_in_tune = (12.0 * (hertz / Note::hertz(pitch)).log2()).abs() < 0.25;
        is_in_tune && now.volumes[channel] >= HEARD && now.mixer & 1 << channel == 0
    };
    changes.array_windows().any(|[(_, before), (time, now)]| {
        let is_onset = !is_it(before) || now.volumes[channel] > before.volumes[channel];
        (time - note.start).abs() < TOLERANCE && is_it(now) && is_onset
    })
}

#[test]
#[ignore = "needs the game's data"]
fn nine_in_ten_notes_of_each_melody_and_bass_are_struck_at_their_pitch_and_time() {
    let program = demo(&Start::New(Setup::USUAL), &[], 0);
    let address = |name| program.linked.program.address(Label::named(name)).unwrap().0;
    let mut run = Run::start_with(&program, Machine { record_sound: true, ..Machine::default() }).unwrap();
    run.run_to(Phase::Holding).unwrap();
    for (number, tune) in game_data().0.music().unwrap() {
        // The call that was to wait for a frame starts the tune instead.
        let sprinter = &mut run.sprinter;
        sprinter.run_to(address("wait_frames"), u64::MAX).unwrap();
        let [bank, place] = [0, 1].map(|byte| sprinter.peek(address("TUNES") + 2 * u16::from(number) + byte));
        let registers = sprinter.registers_mut();
        registers.set_pc(address("play_tune"));
        registers.set_acc(place);
        registers.set_bc(bank.into());
        let began = sprinter.time();
        sprinter.take_ay_writes();
        sprinter.take_samples();
        sprinter.run_until(began + ((tune.seconds + 0.1) * CLOCK_HZ as f64) as u64).unwrap();

        let mut changes = vec![(-1.0, Registers::default())];
        for write in sprinter.take_ay_writes() {
            let (time, last) = ((write.time - began) as f64 / CLOCK_HZ as f64, changes[changes.len() - 1]);
            changes.extend((time - last.0 > 0.005).then_some((time, last.1)));
            changes.last_mut().unwrap().1.write(write.register, write.value);
        }
        assert_eq!(changes.last().unwrap().1.volumes, [0; 3], "tune {number} ends");
        for names in [&["mel", "hi", "heart"][..], &["bass", "lo"]] {
            let named =
                |name: &&str| tune.track_names.iter().position(|own| own.to_lowercase().starts_with(name));
            let track = names.iter().find_map(named).unwrap();
            let notes: Vec<&Note> = tune.notes.iter().filter(|note| note.part.0 == track).collect();
            let struck =
                notes.iter().filter(|note| (0..3).any(|channel| is_struck(note, channel, &changes))).count();
            println!("tune {number}, {}: {struck} of {}", tune.track_names[track], notes.len());
            assert!(10 * struck >= 9 * notes.len());
        }
    }
}
