//! Output through `cpal`, on systems other than Linux.

use std::sync::Arc;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::queue::Queue;

/// A stream on the default device, at that device's own rate.
pub struct Device {
    _stream: cpal::Stream,
}

impl Device {
    pub fn open(queue: Arc<Queue>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let mut samples = Vec::new();
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            samples.resize(output.len() / channels, 0);
            queue.pull(&mut samples, rate);
            for (speakers, &sample) in output.chunks_exact_mut(channels).zip(&samples) {
                speakers.fill(f32::from(sample) / 32768.0);
            }
        };
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream })
    }
}
