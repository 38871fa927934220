//! A tune on the AdLib's chip, the OPL2.

use std::{iter::Peekable, ops::Range, vec};

use oplon::Opl2;

use crate::data::{Note, Operator, Tune};

const VOICES: usize = 9;
/// The chip's own samples a second, in which it counts frequencies.
const CHIP_RATE: f64 = 49_716.0;
/// Each voice's modulator, among the chip's operators. Its carrier is three further on.
const MODULATORS: [u8; VOICES] = [0, 1, 2, 8, 9, 10, 16, 17, 18];

/// The first of each row of registers.
mod register {
    pub const OPERATOR: [u8; 5] = [0x20, 0x40, 0x60, 0x80, 0xE0];
    pub const FREQUENCY: u8 = 0xA0;
    /// The key's bit, above the octave and the frequency's two high bits.
    pub const KEY: u8 = 0xB0;
    pub const FEEDBACK: u8 = 0xC0;
}
const KEY_DOWN: u8 = 0x20;

/// A time in seconds, a register and its value.
type Write = (f64, u8, u8);

/// The samples of a tune.
pub struct Performance {
    chip: Box<Opl2>,
    writes: Peekable<vec::IntoIter<Write>>,
    samples: Range<u32>,
    rate: f64,
}

impl Performance {
    pub fn new(tune: &Tune, rate: u32) -> Self {
        // A note takes the next free voice after the one last taken, so that the others ring on.
        let (mut writes, mut free_from, mut last) = (Vec::new(), [0.0; VOICES], 0);
        for note in &tune.notes {
            let mut voices = (1..=VOICES).map(|step| (last + step) % VOICES);
            if let Some(voice) = voices.find(|&voice| free_from[voice] <= note.start) {
                (free_from[voice], last) = (note.end, voice);
                add_note(&mut writes, note, voice as u8);
            }
        }
        writes.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (chip, rate) = (Box::new(Opl2::new(rate)), f64::from(rate));
        Self { chip, writes: writes.into_iter().peekable(), samples: 0..(tune.seconds * rate) as u32, rate }
    }
}

fn add_note(writes: &mut Vec<Write>, note: &Note, voice: u8) {
    let (instrument, first) = (note.instrument, MODULATORS[usize::from(voice)]);
    let carrier =
        Operator { level: instrument.carrier.level & 0xC0 | note.attenuation, ..instrument.carrier };
    for (operator, number) in [(instrument.modulator, first), (carrier, first + 3)] {
        let Operator { character, level, attack_decay, sustain_release, waveform } = operator;
        let values = [character, level, attack_decay, sustain_release, waveform];
        writes.extend(
            register::OPERATOR.iter().zip(values).map(|(row, value)| (note.start, row + number, value)),
        );
    }
    // The lowest octave in which the frequency fits its ten bits is the most exact.
    let steps = (Note::hertz(note.pitch) / CHIP_RATE * f64::from(1 << 20)).round() as u32;
    let octave = (0..7).find(|octave| steps >> octave < 1 << 10).unwrap_or(7);
    let [low, high] = (octave << 10 | (steps >> octave).min(1023) as u16).to_le_bytes();
    writes.extend([
        (note.start, register::FEEDBACK + voice, instrument.feedback),
        (note.start, register::FREQUENCY + voice, low),
        (note.start, register::KEY + voice, high | KEY_DOWN),
        (note.end, register::KEY + voice, high),
    ]);
}

impl Iterator for Performance {
    type Item = i16;

    fn next(&mut self) -> Option<i16> {
        let now = f64::from(self.samples.next()?) / self.rate;
        while let Some((_, register, value)) = self.writes.next_if(|write| write.0 <= now) {
            self.chip.write_reg(register, value);
        }
        Some(self.chip.render_frame().0.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }
}
