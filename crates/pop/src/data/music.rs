//! The tunes: Standard MIDI Files for the game's own bank of FM instruments.

use std::collections::{BTreeMap, HashMap};

use beamsmith_files::limits::{POP_TUNE_BYTES, POP_TUNE_SECONDS};
use beamsmith_pop_rules::Sound;
use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

const MIDI: u8 = 2;
const FORMAT_BITS: u8 = 7;
const TIMING_OFFSET: usize = 12;
const NOT_IN_PULSES: &str = "the MIDI file must count its time in pulses to the quarter note";
/// Microseconds to the quarter note, until a tune says otherwise.
const USUAL_TEMPO: u32 = 500_000;

/// The tunes, by their numbers.
pub type Music = BTreeMap<u8, Tune>;

/// One of an instrument's two oscillators, as the values of the OPL2's registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Operator {
    /// Tremolo, vibrato, sustain and the scaling of rates, above the frequency's multiple.
    pub character: u8,
    /// The scaling of the level, above the attenuation in steps of 0.75 dB.
    pub level: u8,
    /// The rates of the attack and the decay.
    pub attack_decay: u8,
    /// The level at which the decay ends, and the rate of the release.
    pub sustain_release: u8,
    /// 0 is a sine.
    pub waveform: u8,
}

/// A voice of the OPL2.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instrument {
    /// The modulator's feedback, above the bit that would add it to the carrier.
    pub feedback: u8,
    /// What shapes the tone.
    pub modulator: Operator,
    /// What is heard.
    pub carrier: Operator,
}

impl Instrument {
    /// A plain sine that is held, for data without a bank.
    const PLAIN: [u8; 16] = [0, 0, 0, 0x21, 0x3F, 0xF0, 0x07, 0, 0x21, 0x08, 0xF0, 0x07, 0, 0, 0, 0];

    /// The instruments of a bank's resource, which starts with their count. There is at least one.
    pub(super) fn bank(resource: &[u8]) -> Vec<Self> {
        let (count, records) = resource.split_first().unwrap_or((&0, &[]));
        let bank: Vec<Self> = records.as_chunks().0.iter().take((*count).into()).map(Self::new).collect();
        if bank.is_empty() { vec![Self::new(&Self::PLAIN)] } else { bank }
    }

    fn new(record: &[u8; 16]) -> Self {
        let operator = |at: usize| {
            let [character, level, attack_decay, sustain_release, waveform] =
                std::array::from_fn(|n| record[at + n]);
            Operator { character, level, attack_decay, sustain_release, waveform }
        };
        Self { feedback: record[2], modulator: operator(3), carrier: operator(8) }
    }
}

/// One note.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    /// When its key goes down, in seconds.
    pub start: f64,
    /// When it goes up.
    pub end: f64,
    /// In semitones, with 69 at 440 Hz.
    pub pitch: i16,
    /// The carrier's attenuation at the note's velocity, from 0 to 63.
    pub attenuation: u8,
    /// What plays it.
    pub instrument: Instrument,
    /// The track that it is in and its channel, from 0.
    pub part: (usize, usize),
}

impl Note {
    /// The frequency of a pitch.
    pub fn hertz(pitch: i16) -> f64 {
        440.0 * (f64::from(pitch - 69) / 12.0).exp2()
    }
}

/// A tune, as it is played.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tune {
    /// In the order of their starts.
    pub notes: Vec<Note>,
    /// The name of each track, which may be empty.
    pub track_names: Vec<String>,
    /// Until its last track ends.
    pub seconds: f64,
}

/// Three tunes are stretched to fit their pictures.
fn stretch(number: u8) -> f64 {
    match Sound::from_byte(number) {
        Sound::TuneVizierEnters => 0.97,
        Sound::TuneTitle | Sound::TuneAbsence => 1.03,
        _ => 1.0,
    }
}

impl Tune {
    /// Reads the resource of sound `number`. Other kinds of sound give `None`.
    pub(super) fn parse(number: u8, resource: &[u8], bank: &[Instrument]) -> Result<Option<Self>, String> {
        let file = match resource {
            _ if resource.starts_with(b"MThd") => resource,
            [kind, file @ ..] if kind & FORMAT_BITS == MIDI => file,
            _ => return Ok(None),
        };
        if file.len() > POP_TUNE_BYTES {
            return Err(format!("the tune has {} bytes, and the limit is {POP_TUNE_BYTES}", file.len()));
        }
        // The library overflows on one of the values that count time in frames.
        if file.get(TIMING_OFFSET).is_some_and(|&high| high >= 0x80) {
            return Err(NOT_IN_PULSES.into());
        }
        let midi = Smf::parse(file).map_err(|cause| format!("it is not a whole MIDI file: {cause}"))?;
        let pulses = match (midi.header.format, midi.header.timing) {
            (Format::Sequential, _) => return Err("it is a MIDI file of format 2: save it as 0 or 1".into()),
            (_, Timing::Metrical(pulses)) if pulses != 0 => f64::from(pulses.as_int()),
            _ => return Err(NOT_IN_PULSES.into()),
        };
        let tune = Self::perform(&midi, stretch(number) / 1e6 / pulses, bank);
        match tune.seconds > POP_TUNE_SECONDS.into() {
            true => Err(format!(
                "the tune lasts {:.0} seconds, and the limit is {POP_TUNE_SECONDS}",
                tune.seconds
            )),
            false => Ok(Some(tune)),
        }
    }

    /// A pulse lasts `scale` times the tempo.
    fn perform(midi: &Smf, scale: f64, bank: &[Instrument]) -> Self {
        let mut tune = Self { track_names: vec![String::new(); midi.tracks.len()], ..Self::default() };
        let (mut tempo, mut last_pulse, mut shift) = (USUAL_TEMPO, 0, 0);
        let mut programs: [usize; 16] = std::array::from_fn(|channel| channel);
        let mut held = HashMap::new();
        for (pulse, track, kind) in in_order(midi) {
            tune.seconds += (pulse - last_pulse) as f64 * f64::from(tempo) * scale;
            last_pulse = pulse;
            let (channel, message) = match kind {
                TrackEventKind::Midi { channel, message } => (usize::from(channel.as_int()), message),
                TrackEventKind::Meta(MetaMessage::Tempo(new)) => {
                    tempo = new.as_int();
                    continue;
                }
                TrackEventKind::Meta(MetaMessage::TrackName(name)) => {
                    tune.track_names[track] = String::from_utf8_lossy(name).trim().into();
                    continue;
                }
                TrackEventKind::SysEx(&[0, 0, 52, 0 | 1, 0, semitones, 247]) => {
                    shift = semitones.cast_signed().into();
                    continue;
                }
                _ => continue,
            };
            if let MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } = message
                && let Some(note) = held.remove(&(channel, key)).and_then(|note| tune.notes.get_mut(note))
            {
                *note = Note { end: tune.seconds, ..*note };
            }
            match message {
                MidiMessage::ProgramChange { program } => programs[channel] = program.as_int().into(),
                MidiMessage::NoteOn { key, vel } if vel != 0 => {
                    let instrument = *bank.get(programs[channel]).unwrap_or(&bank[0]);
                    let pitch = i16::from(key.as_int()) - 12 + shift;
                    let attenuation = attenuation(instrument.carrier, vel.as_int());
                    held.insert((channel, key), tune.notes.len());
                    tune.notes.push(Note {
                        start: tune.seconds,
                        end: 0.0,
                        pitch,
                        attenuation,
                        instrument,
                        part: (track, channel),
                    });
                }
                _ => {}
            }
        }
        held.into_values().for_each(|note| tune.notes[note].end = tune.seconds);
        tune
    }
}

/// Every event with its pulse and its track. Those of one pulse are in the order of their tracks.
fn in_order<'a>(midi: &Smf<'a>) -> Vec<(u64, usize, TrackEventKind<'a>)> {
    let mut events = Vec::new();
    for (number, track) in midi.tracks.iter().enumerate() {
        let mut pulse = 0;
        for event in track {
            pulse += u64::from(event.delta.as_int());
            events.push((pulse, number, event.kind));
        }
    }
    events.sort_by_key(|&(pulse, ..)| pulse);
    events
}

/// Velocity 64 leaves the instrument's own.
fn attenuation(carrier: Operator, velocity: u8) -> u8 {
    let own = u32::from(carrier.level % 64);
    ((own + 64) * 225 / (u32::from(velocity) + 161)).clamp(64, 127) as u8 - 64
}
