//! Sound output. Without a working device the samples are dropped, which is no error.

#[cfg_attr(target_os = "linux", path = "audio/alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "audio/cpal.rs")]
mod device;
mod queue;

use std::sync::Arc;

use self::{device::Device, queue::Queue};

/// The system's default output. Dropping it stops the sound.
pub struct Speaker {
    queue: Arc<Queue>,
    _device: Option<Device>,
}

impl Speaker {
    /// Opens the output for samples made at `rate` a second.
    pub fn open(rate: u32) -> Self {
        let queue = Arc::new(Queue::new(rate));
        Self { _device: Device::open(Arc::clone(&queue)), queue }
    }

    /// Adds the next stretch of sound, such as one picture's worth, and returns at once.
    ///
    /// The caller keeps time. If it runs ahead, as in fast forward, older sound is skipped.
    pub fn play(&self, samples: &[i16]) {
        self.queue.push(samples);
    }
}
