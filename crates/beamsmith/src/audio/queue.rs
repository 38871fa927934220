//! The buffer between the program's clock and the device's.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// A left and a right sample.
pub type Frame = [i16; 2];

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
    frames: VecDeque<Frame>,
    /// How far the output is between the first two frames, from 0 to 1.
    phase: f64,
}

impl Queue {
    pub fn new(rate: u32) -> Self {
        Self { rate, state: Mutex::default() }
    }

    pub fn push(&self, frames: impl Iterator<Item = Frame>) {
        let frames_in = |milliseconds: usize| self.rate as usize * milliseconds / 1000;
        let waiting = &mut self.lock().frames;
        if waiting.len() < 2 || waiting.len() > frames_in(MOST_LAG_MILLISECONDS) {
            waiting.resize(frames_in(CUSHION_MILLISECONDS), [0; 2]);
        }
        waiting.extend(frames);
    }

    /// Fills `output` at the device's `rate`, with silence for what has not arrived.
    pub fn pull(&self, output: &mut [Frame], rate: u32) {
        let step = f64::from(self.rate) / f64::from(rate);
        let State { frames, phase } = &mut *self.lock();
        for frame in output {
            let (Some(from), Some(to)) = (frames.front(), frames.get(1)) else {
                *frame = [0; 2];
                continue;
            };
            let between = |side: usize| f64::from(from[side]) * (1.0 - *phase) + f64::from(to[side]) * *phase;
            *frame = [0, 1].map(|side| between(side).round() as i16);
            *phase += step;
            frames.drain(..frames.len().min(*phase as usize));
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
        queue.push([[100, -100], [200, -200], [300, -300]].into_iter());
        let mut output = [[1; 2]; 14];
        queue.pull(&mut output, 200);
        assert_eq!(output.map(|[left, _]| left), [0, 0, 0, 0, 0, 0, 0, 50, 100, 150, 200, 250, 0, 0]);
        assert_eq!(output[9], [150, -150]);
    }

    #[test]
    fn a_caller_that_runs_ahead_does_not_build_up_lag() {
        let queue = Queue::new(1000);
        for _ in 0..100 {
            queue.push([[1; 2]; 20].into_iter());
            assert!(queue.lock().frames.len() <= MOST_LAG_MILLISECONDS + 20);
        }
    }
}
