//! The AY and the sample converter as one stream of sound.

use beamsmith_timing::sprinter::{AY_HZ, CLOCK_HZ};

use super::Sprinter;
use crate::ay::{SAMPLE_RATE, Synth};

const SILENT_LEVEL: u8 = 0x80;
/// Leaves room for the AY beside the loudest sample.
const SAMPLE_GAIN: i16 = 128;

/// What is heard of a Sprinter that was set up to record its sound.
pub struct Mixer {
    synth: Synth,
    /// The time up to which sound has been made, and the converter's level then.
    heard: u64,
    level: u8,
}

impl Mixer {
    /// Starts listening to `machine`.
    pub fn new(machine: &Sprinter) -> Self {
        Self { synth: Synth::new(AY_HZ, CLOCK_HZ), heard: machine.time(), level: SILENT_LEVEL }
    }

    /// Its sound since the last call.
    pub fn sound(&mut self, machine: &mut Sprinter) -> Vec<i16> {
        let from = std::mem::replace(&mut self.heard, machine.time());
        let writes = machine.take_ay_writes().into_iter();
        let writes = writes.map(|write| (write.time.saturating_sub(from), write.register, write.value));
        let mut sound = self.synth.render(writes, self.heard - from);
        let mut levels = machine.take_samples().into_iter().peekable();
        for (number, sample) in (0..).zip(&mut sound) {
            let time = from + number * CLOCK_HZ / u64::from(SAMPLE_RATE);
            while let Some(next) = levels.next_if(|next| next.time <= time) {
                self.level = next.level;
            }
            *sample = sample.saturating_add((i16::from(self.level) - i16::from(SILENT_LEVEL)) * SAMPLE_GAIN);
        }
        self.level = levels.last().map_or(self.level, |last| last.level);
        sound
    }
}
