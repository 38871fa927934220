//! Starts the sampled sounds that ticks ask for, one at a time as the original does.

use beamsmith_pop_rules::{Sound, Sounds};

use super::system::{self, SOUND_BLOCKS, SOUNDS};

pub struct Jukebox {
    last_started: Option<Sound>,
    muted: bool,
}

impl Jukebox {
    pub const SILENT: Self = Self { last_started: None, muted: false };

    /// Takes a tick's sounds. Those without samples, such as the tunes, are passed over.
    pub fn follow(&mut self, sounds: &Sounds) {
        if sounds.stop {
            self.stop();
        }
        if let Some(sound) = sounds.to_start(self.last_started.filter(|_| system::is_playing()))
            && let Some(&blocks @ 1..) = SOUND_BLOCKS.get(sound as usize)
            && !self.muted
        {
            let samples = SOUNDS[sound as usize];
            system::play_samples(samples.offset, blocks, samples.bank as u8);
            self.last_started = Some(sound);
        }
    }

    pub fn stop(&mut self) {
        system::play_samples(0, 0, 0);
    }

    /// Returns whether the sound is now off.
    pub fn toggle_mute(&mut self) -> bool {
        self.stop();
        self.muted = !self.muted;
        self.muted
    }
}
