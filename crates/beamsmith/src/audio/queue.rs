//! The buffer between the program's clock and the device's.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The silence that follows a gap, so that a slightly late picture does not make another.
const CUSHION_MILLISECONDS: usize = 40;
/// How far the sound may lag the picture before it skips.
const MOST_LAG_MILLISECONDS: usize = 150;

/// Sound that waits to be played.
pub struct Queue {
    rate: u32,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    samples: VecDeque<i16>,
    /// How far the output is between the first two samples, from 0 to 1.
    phase: f64,
}

impl Queue {
    pub fn new(rate: u32) -> Self {
        Self { rate, state: Mutex::default() }
    }

    pub fn push(&self, samples: &[i16]) {
        let samples_in = |milliseconds: usize| self.rate as usize * milliseconds / 1000;
        let waiting = &mut self.lock().samples;
        if waiting.len() < 2 || waiting.len() > samples_in(MOST_LAG_MILLISECONDS) {
            waiting.resize(samples_in(CUSHION_MILLISECONDS), 0);
        }
        waiting.extend(samples);
    }

    /// Fills `output` at the device's `rate`, with silence for what has not arrived.
    pub fn pull(&self, output: &mut [i16], rate: u32) {
        let step = f64::from(self.rate) / f64::from(rate);
        let State { samples, phase } = &mut *self.lock();
        for sample in output {
            let (Some(from), Some(to)) = (samples.front(), samples.get(1)) else {
                *sample = 0;
                continue;
            };
            *sample = (f64::from(*from) * (1.0 - *phase) + f64::from(*to) * *phase).round() as i16;
            *phase += step;
            samples.drain(..samples.len().min(*phase as usize));
            *phase = phase.fract();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_follows_the_cushion_at_the_devices_rate_and_ends_in_silence() {
        let queue = Queue::new(100);
        queue.push(&[100, 200, 300]);
        let mut output = [1; 14];
        queue.pull(&mut output, 200);
        assert_eq!(output, [0, 0, 0, 0, 0, 0, 0, 50, 100, 150, 200, 250, 0, 0]);
    }

    #[test]
    fn a_caller_that_runs_ahead_does_not_build_up_lag() {
        let queue = Queue::new(1000);
        for _ in 0..100 {
            queue.push(&[1; 20]);
            assert!(queue.lock().samples.len() <= MOST_LAG_MILLISECONDS + 20);
        }
    }
}
