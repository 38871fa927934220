//! The host's sound: one sampled effect and one tune at a time.

mod fm;

use std::{collections::BTreeMap, vec};

use beamsmith_pop_rules::Sound as Cue;

use self::fm::Performance;
use crate::data::{Music, Sound};

/// Turns the sounds that a game starts into 16-bit samples.
pub struct Mixer {
    sounds: BTreeMap<u8, Sound>,
    music: Music,
    rate: u32,
    effect: vec::IntoIter<i16>,
    tune: Option<Performance>,
}

impl Mixer {
    /// A silent mixer that makes `rate` samples a second.
    pub fn new(sounds: Vec<(u8, Sound)>, music: Music, rate: u32) -> Self {
        Self { sounds: sounds.into_iter().collect(), music, rate, effect: Default::default(), tune: None }
    }

    /// Starts a tune in place of the tune, or an effect in place of the effect. False if it has no such sound.
    pub fn play(&mut self, cue: Cue) -> bool {
        match (self.music.get(&(cue as u8)), self.sounds.get(&(cue as u8))) {
            (Some(tune), _) => self.tune = Some(Performance::new(tune, self.rate)),
            (_, Some(sound)) => self.effect = sound.resampled(self.rate).into_iter(),
            _ => return false,
        }
        true
    }

    /// Silences both.
    pub fn stop(&mut self) {
        (self.effect, self.tune) = Default::default();
    }

    /// Makes the next stretch of sound.
    pub fn fill(&mut self, output: &mut [i16]) {
        output.fill_with(|| {
            let tune = self.tune.as_mut().and_then(Iterator::next);
            self.effect.next().unwrap_or(0).saturating_add(tune.unwrap_or(0))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_is_resampled_played_once_and_not_cut_by_one_that_is_missing() {
        let step = Sound { rate: 5000, samples: vec![128, 192, 0] };
        let mut mixer = Mixer::new(vec![(Cue::Step as u8, step)], Music::new(), 10_000);
        let (mut first, mut second) = ([1; 4], [1; 4]);
        assert!(mixer.play(Cue::Step));
        mixer.fill(&mut first);
        assert!(!mixer.play(Cue::TuneDeath));
        mixer.fill(&mut second);
        assert_eq!([first, second], [[0, 8192, 16384, -8192], [-32768, -16384, 0, 0]]);
    }
}
