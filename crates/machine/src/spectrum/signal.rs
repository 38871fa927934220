//! The tape input, for blocks that a program reads without the ROM.

use std::collections::VecDeque;

use beamsmith_tape::{Block, PULSE_HZ};
use beamsmith_timing::TStates;
use beamsmith_timing::spectrum::Timing;

/// Pulses that are playing.
#[derive(Default)]
pub(super) struct Signal {
    /// The lengths of those not yet over, in the machine's T-states.
    pulses: VecDeque<u32>,
    /// When the first of them began, counted from this frame's start.
    began: i64,
    is_high: bool,
}

impl Signal {
    /// Plays `blocks` from time `t`, after a pause of `pause_ms`. The last one's own pause is left out.
    pub fn of(blocks: impl Iterator<Item = Block>, mut pause_ms: u16, t: TStates, timing: &Timing) -> Self {
        let scaled =
            |length: u16, hz: u32| (u64::from(length) * u64::from(timing.cpu_hz) / u64::from(hz)) as u32;
        let mut pulses = VecDeque::new();
        for block in blocks {
            pulses.push_back(scaled(pause_ms, 1000));
            pulses.extend(block.pulses().map(|pulse| scaled(pulse, PULSE_HZ)));
            pause_ms = block.speed().pause_ms;
        }
        Self { pulses, began: t.0.into(), is_high: false }
    }

    pub fn is_playing(&mut self, t: TStates) -> bool {
        self.is_high(t);
        !self.pulses.is_empty()
    }

    /// The level at `t`, which must not be earlier than at the last call.
    pub fn is_high(&mut self, t: TStates) -> bool {
        while let Some(pulse) = self.pulses.pop_front_if(|pulse| self.began + i64::from(*pulse) <= t.0.into())
        {
            self.began += i64::from(pulse);
            self.is_high ^= true;
        }
        self.is_high
    }

    pub fn end_frame(&mut self, frame: TStates) {
        self.is_high(frame);
        self.began -= i64::from(frame.0);
    }
}
