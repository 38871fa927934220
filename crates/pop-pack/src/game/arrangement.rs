//! Arranges a tune of nine FM voices for the AY's three square waves.
//!
//! Channel A has the melody and channel C the bass. Channel B takes whichever other note adds most to them.

use std::collections::BTreeMap;

use beamsmith_pop::data::{Note, Operator, Tune};
use beamsmith_sound::{Machine, Registers};

const MACHINE: Machine = Machine::Sprinter;
const LONGEST_PERIOD: f64 = 4095.0;
/// The volume of each channel's loudest note.
const TOP_VOLUMES: [f64; 3] = [14.0, 11.0, 13.0];
const DECIBELS_A_VOLUME: f64 = 3.0;
const DECIBELS_A_STEP: f64 = 0.75;
/// While its key is down, a note falls no further than this. Square waves that fade out leave holes.
const MOST_FADING: f64 = 15.0;
/// A slow attack starts only this far down, so that the note is heard on time.
const SOFTEST_ATTACK: f64 = 6.0;
/// A note dies away within this many seconds of its key going up.
const LONGEST_RELEASE: f64 = 0.4;
/// How much softer a note is just before the same pitch is struck again.
const BREATH: f64 = 12.0;
/// What it is worth to channel B, in decibels, that a note is new to the chord, and that it is playing it already.
const NEW_TO_CHORD: f64 = 15.0;
const STEADINESS: f64 = 4.0;
const NOISE_OFF: u8 = 0x38;

type Part = (usize, usize);

/// The AY's registers for each of the Sprinter's frames.
pub fn arrange(tune: &Tune) -> Vec<Registers> {
    let melody = part(tune, &["mel", "hi", "lead"], 1.0, None);
    let bass = part(tune, &["bass", "lo"], -1.0, melody);
    let frames = frame_at(tune.seconds).max(1);
    let mut sounding: Vec<Vec<&Note>> = vec![Vec::new(); frames];
    for note in &tune.notes {
        let during = frame_at(note.start)..frame_at(note.end + LONGEST_RELEASE).min(frames);
        sounding.get_mut(during).unwrap_or_default().iter_mut().for_each(|notes| add_sounding(notes, note));
    }
    let mut chosen: Vec<[Option<&Note>; 3]> = Vec::new();
    for (frame, notes) in sounding.iter().enumerate() {
        let [high, low] = [(melody, 1), (bass, -1)].map(|(part, way)| {
            let own = notes.iter().copied().filter(|note| Some(note.part) == part);
            own.max_by_key(|note| (is_held(note, frame), frame_at(note.start), way * note.pitch))
        });
        let last = chosen.last().and_then(|channels| channels[1]);
        chosen.push([high, harmony(notes, frame, [high, low], last), low]);
    }
    let mut ticks = vec![Registers { mixer: NOISE_OFF, ..Registers::default() }; frames];
    (0..3).for_each(|channel| {
        play(&mut ticks, channel, &chosen.iter().map(|notes| notes[channel]).collect::<Vec<_>>())
    });
    ticks
}

/// Keeps the latest notes only, so that a tune of any density takes little time and memory.
fn add_sounding<'a>(notes: &mut Vec<&'a Note>, note: &'a Note) {
    const MOST_NOTES: usize = 64;
    if notes.len() == MOST_NOTES {
        notes.remove(0);
    }
    notes.push(note);
}

fn frame_at(seconds: f64) -> usize {
    (seconds * MACHINE.tick_hertz()).round() as usize
}

/// Even the shortest note has a frame.
fn is_held(note: &Note, frame: usize) -> bool {
    frame < frame_at(note.end) || frame == frame_at(note.start)
}

/// The first part whose track's name starts with the first of `names` that any does. Failing that, it is the highest of those that
/// have a fair share of the notes, or the lowest if `way` is -1.
fn part(tune: &Tune, names: &[&str], way: f64, taken: Option<Part>) -> Option<Part> {
    let mut parts: BTreeMap<Part, Vec<f64>> = BTreeMap::new();
    for note in tune.notes.iter().filter(|note| Some(note.part) != taken) {
        parts.entry(note.part).or_default().push(way * f64::from(pitch(note)));
    }
    let named =
        |name| parts.keys().copied().find(|part| tune.track_names[part.0].to_lowercase().starts_with(name));
    let most = parts.values().map(Vec::len).max()?;
    let busy = parts.iter().filter(|(_, pitches)| 4 * pitches.len() >= most);
    let means = busy.map(|(&part, pitches)| (pitches.iter().sum::<f64>() / pitches.len() as f64, part));
    names
        .iter()
        .find_map(named)
        .or(means.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, part)| part))
}

fn harmony<'a>(
    notes: &[&'a Note],
    frame: usize,
    others: [Option<&Note>; 2],
    last: Option<&Note>,
) -> Option<&'a Note> {
    let taken = || others.into_iter().flatten().map(pitch);
    let worth = |note: &Note| {
        let is_new = taken().all(|other| (other - pitch(note)) % 12 != 0);
        let bonus = f64::from(is_new) * NEW_TO_CHORD + f64::from(last == Some(note)) * STEADINESS;
        bonus - f64::from(note.attenuation) * DECIBELS_A_STEP - fading(note, frame)
    };
    // Two square waves in unison may cancel each other.
    let free = notes.iter().copied().filter(|note| taken().all(|other| other != pitch(note)));
    free.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

/// The pitch that is heard, which the oscillators' multiples may move by an octave.
fn pitch(note: &Note) -> i16 {
    match [note.instrument.modulator, note.instrument.carrier].map(|operator| operator.character % 16) {
        [0, 0] => note.pitch - 12,
        [modulator, carrier] if modulator * carrier != 0 && (modulator | carrier) % 2 == 0 => note.pitch + 12,
        _ => note.pitch,
    }
}

/// How many decibels a note is below its peak, by its carrier's envelope.
fn fading(note: &Note, frame: usize) -> f64 {
    const SUSTAINS: u8 = 0x20;
    let Operator { character, attack_decay, sustain_release, .. } = note.instrument.carrier;
    // At rate 1 an attack takes 2.8 s, and a decay loses 2.4 dB a second. Each further rate is twice as fast.
    let speed = |rate: u8| if rate == 0 { 0.0 } else { f64::from(1_u16 << (rate - 1)) };
    let (attack, [decay, release]) = (
        2.8 / speed(attack_decay >> 4).max(1.0),
        [attack_decay, sustain_release].map(|rates| 2.4 * speed(rates % 16)),
    );
    let seconds = |frames: usize| frames as f64 / MACHINE.tick_hertz();
    let (start, end) = (frame_at(note.start), frame_at(note.end).max(frame_at(note.start) + 1));
    let (held, sustain) = (seconds(frame.min(end) - start), 3.0 * f64::from(sustain_release >> 4));
    let fall = decay * (held - attack);
    let while_held = match fall <= sustain {
        _ if held < attack => SOFTEST_ATTACK * attack.min(0.1) / 0.1 * (1.0 - held / attack),
        true => fall,
        false if character & SUSTAINS != 0 => sustain,
        false => sustain + (fall - sustain) / decay * release,
    };
    let release = release.max(TOP_VOLUMES[0] * DECIBELS_A_VOLUME / LONGEST_RELEASE);
    while_held.min(MOST_FADING) + release * seconds((frame + 1).saturating_sub(end))
}

/// Sets a channel's registers from its note in each frame.
fn play(ticks: &mut [Registers], channel: usize, notes: &[Option<&Note>]) {
    let loudest = notes.iter().flatten().map(|note| note.attenuation).min().unwrap_or(0);
    for (frame, (tick, note)) in ticks.iter_mut().zip(notes).enumerate() {
        let Some(note) = *note else { continue };
        let next = notes.get(frame + 1).copied().flatten();
        let is_repeated =
            next.is_some_and(|next| frame_at(next.start) == frame + 1 && pitch(next) == pitch(note));
        // The AY has few volumes, so the notes' differences are halved.
        let softness = (f64::from(note.attenuation - loudest) * DECIBELS_A_STEP / 2.0).min(9.0);
        let loss = softness + fading(note, frame) + f64::from(is_repeated) * BREATH;
        tick.volumes[channel] = (TOP_VOLUMES[channel] - loss / DECIBELS_A_VOLUME).round().max(0.0) as u8;
        // A note that is too low for the chip goes up by octaves.
        let periods =
            std::iter::successors(Some(MACHINE.ay_hertz() / 16.0 / Note::hertz(pitch(note))), |period| {
                Some(period / 2.0)
            });
        tick.tones[channel] =
            periods.into_iter().find(|&period| period <= LONGEST_PERIOD).unwrap_or(1.0).round() as u16;
    }
}
