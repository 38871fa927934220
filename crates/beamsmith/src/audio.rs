//! Sound output. Without a working device the samples are dropped, which is no error.

#[cfg_attr(target_os = "linux", path = "audio/alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "audio/cpal.rs")]
mod device;
mod queue;

use std::sync::Arc;

use self::{device::Device, queue::Queue};

/// How samples are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    /// One sample for both ears.
    Mono = 1,
    /// Pairs of samples, left first.
    Stereo = 2,
}

/// The system's default output. Dropping it stops the sound.
pub struct Speaker {
    queue: Arc<Queue>,
    channels: Channels,
    _device: Option<Device>,
}

impl Speaker {
    /// Opens the output for samples made at `rate` a second for each channel.
    pub fn open(rate: u32, channels: Channels) -> Self {
        let queue = Arc::new(Queue::new(rate));
        Self { _device: Device::open(Arc::clone(&queue)), queue, channels }
    }

    /// Adds the next stretch of sound, such as one picture's worth, and returns at once.
    ///
    /// The caller keeps time. If it runs ahead, as in fast forward, older sound is skipped.
    pub fn play(&self, samples: &[i16]) {
        let frames = samples.chunks_exact(self.channels as usize);
        self.queue.push(frames.map(|frame| [frame[0], frame[frame.len() - 1]]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mono_goes_to_both_ears_and_stereo_keeps_its_sides() {
        for (channels, expected) in [(Channels::Mono, [1, 1]), (Channels::Stereo, [1, 2])] {
            let speaker = Speaker { queue: Arc::new(Queue::new(10)), channels, _device: None };
            speaker.play(&[1, 2, 3, 4]);
            let mut output = [[0; 2]];
            speaker.queue.pull(&mut output, 10);
            assert_eq!(output, [expected]);
        }
    }
}
