//! The AY sound chip: timed writes to its registers in, samples out.
//!
//! ```
//! use beamsmith_machine::ay::{Synth, wav};
//!
//! // One frame of a 440 Hz tone on a Spectrum 128. A write is its time, register and value.
//! let mut synth = Synth::new(1_773_450, 3_546_900);
//! let samples = synth.render([(0, 0, 252), (0, 7, 0x3E), (100, 8, 15)], 70_908);
//! assert_eq!(samples.len(), 881);
//! assert!(wav(&samples).starts_with(b"RIFF"));
//! ```

use std::io::Cursor;

use psg::{ChipType, PSG};

/// Samples a second. There is one channel, as on the Spectrum's own output.
pub const SAMPLE_RATE: u32 = 44_100;
/// The library's output reaches 1.5, with all three channels at their loudest.
const GAIN: f64 = i16::MAX as f64 / 1.5;

/// The sound of one chip.
pub struct Synth {
    chip: PSG,
    registers: [u8; 16],
    clock_hz: u64,
    /// The time so far, in the machine's clock periods.
    time: u64,
    samples_made: u64,
}

impl Synth {
    /// A silent chip that runs at `ay_hz`, in a machine that counts time at `clock_hz`.
    ///
    /// Panics above 2.8 MHz for the chip, which no machine here reaches.
    pub fn new(ay_hz: u64, clock_hz: u64) -> Self {
        let mut chip =
            PSG::new(ay_hz as f64, SAMPLE_RATE).expect("the AY's clock is within the library's range");
        chip.set_chip_type(ChipType::AY);
        chip.set_mixer(0);
        Self { chip, registers: [0; 16], clock_hz, time: 0, samples_made: 0 }
    }

    /// The samples of the next `duration` clock periods, such as a frame.
    ///
    /// Each of `writes` is a time from the start of that stretch, a register and a value, in order.
    pub fn render(&mut self, writes: impl IntoIterator<Item = (u64, u8, u8)>, duration: u64) -> Vec<i16> {
        let mut samples = Vec::new();
        for (time, register, value) in writes {
            self.play_until(self.time + time.min(duration), &mut samples);
            self.write(register & 0x0F, value);
        }
        self.time += duration;
        self.play_until(self.time, &mut samples);
        samples
    }

    fn play_until(&mut self, time: u64, samples: &mut Vec<i16>) {
        let due = (u128::from(time) * u128::from(SAMPLE_RATE) / u128::from(self.clock_hz)) as u64;
        samples.extend((self.samples_made..due).map(|_| (self.chip.render().0 * GAIN) as i16));
        self.samples_made = self.samples_made.max(due);
    }

    /// Periods are set whole: the library turns a period of 0 into 1, even between its two bytes.
    fn write(&mut self, register: u8, value: u8) {
        self.registers[usize::from(register)] = value;
        let period = |low: u8| u16::from_le_bytes([0, 1].map(|byte| self.registers[usize::from(low + byte)]));
        match register {
            0..=5 => self.chip.set_tone_period(register / 2, period(register & !1)),
            11..=12 => self.chip.set_envelope_period(period(11)),
            _ => self.chip.set_register(register, value),
        }
    }
}

/// A WAV file of samples from [`Synth::render`]. The format holds 13 hours, and the rest is left out.
pub fn wav(samples: &[i16]) -> Vec<u8> {
    const MOST_SAMPLES: usize = 13 * 3600 * SAMPLE_RATE as usize;
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, format).and_then(|mut writer| {
        samples.iter().take(MOST_SAMPLES).try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    written.expect("writing to memory does not fail");
    file.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLOCK: u64 = 3_500_000;

    #[test]
    fn a_tone_has_the_pitch_of_its_period_whichever_byte_is_written_first() {
        for writes in [[(0, 0, 0), (0, 1, 1)], [(0, 1, 1), (0, 0, 0)]] {
            let writes = writes.into_iter().chain([(0, 7, 0x3E), (0, 8, 15)]);
            let samples = Synth::new(1_750_000, CLOCK).render(writes, 3 * CLOCK);
            let rises = samples[SAMPLE_RATE as usize..].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0);
            assert!(rises.count().abs_diff(2 * 1_750_000 / 16 / 256) <= 1);
        }
    }

    #[test]
    fn writes_sound_at_their_time_and_frames_add_up_to_the_sample_rate() {
        let mut synth = Synth::new(1_750_000, CLOCK);
        let mut samples = synth.render([(0, 0, 100), (0, 7, 0x3E), (CLOCK / 32, 8, 15)], CLOCK / 16);
        let onset = samples.iter().position(|sample| sample.abs() > 1000).unwrap();
        assert!((0..64).contains(&(onset - SAMPLE_RATE as usize / 32)));
        (1..16).for_each(|_| samples.extend(synth.render([], CLOCK / 16)));
        assert_eq!(samples.len(), SAMPLE_RATE as usize);

        let read = hound::WavReader::new(Cursor::new(wav(&samples))).unwrap().into_samples();
        assert_eq!(read.collect::<Result<Vec<i16>, _>>().unwrap(), samples);
    }
}
