//! Playing the sampled sounds that ticks ask for, one at a time as the original does.

use std::{collections::BTreeMap, vec};

use beamsmith_pop_rules::{Sound as Cue, Sounds};

use crate::data::Sound;

/// Turns the sounds that a game asks for into 16-bit samples.
#[derive(Debug)]
pub struct Jukebox {
    sounds: BTreeMap<u8, Sound>,
    rate: u32,
    /// What is playing, and the rest of its samples.
    playing: Option<(Cue, vec::IntoIter<i16>)>,
}

impl Jukebox {
    /// A silent jukebox that holds `sounds` and makes `rate` samples a second.
    pub fn new(sounds: Vec<(u8, Sound)>, rate: u32) -> Self {
        Self { sounds: sounds.into_iter().collect(), rate, playing: None }
    }

    /// Takes a tick's sounds. Those without samples, such as the tunes, are passed over.
    pub fn follow(&mut self, sounds: &Sounds) {
        if sounds.stop {
            self.stop();
        }
        if let Some(cue) = sounds.to_start(self.playing.as_ref().map(|&(cue, _)| cue)) {
            self.start(cue);
        }
    }

    fn start(&mut self, cue: Cue) {
        if let Some(sound) = self.sounds.get(&(cue as u8)) {
            self.playing = Some((cue, sound.resampled(self.rate).into_iter()));
        }
    }

    /// Silences what is playing.
    pub fn stop(&mut self) {
        self.playing = None;
    }

    /// Makes the next stretch of sound.
    pub fn fill(&mut self, output: &mut [i16]) {
        output.fill_with(|| self.playing.as_mut().and_then(|(_, rest)| rest.next()).unwrap_or(0));
        self.playing.take_if(|(_, rest)| rest.as_slice().is_empty());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_is_resampled_played_once_and_not_cut_by_a_tune() {
        let step = Sound { rate: 5000, samples: vec![128, 192, 0] };
        let mut jukebox = Jukebox::new(vec![(Cue::Step as u8, step)], 10_000);
        let (mut first, mut second) = ([1; 4], [1; 4]);
        jukebox.start(Cue::Step);
        jukebox.fill(&mut first);
        jukebox.start(Cue::TuneDeath);
        jukebox.fill(&mut second);
        assert_eq!([first, second], [[0, 8192, 16384, -8192], [-32768, -16384, 0, 0]]);
        assert!(jukebox.playing.is_none());
    }
}
