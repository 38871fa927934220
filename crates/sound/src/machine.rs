//! Keeping music in tune and in tempo on a machine whose clocks are not the Spectrum's.

use beamsmith_timing::{spectrum::Model, sprinter};

use crate::tune::{ENVELOPE, Onset, Registers, Tune};

/// How far from its even place a tick may be dropped, to find the end of a row.
const DROP_REACH: usize = 6;

/// The machine that sound is compiled for. Music is taken to be written for the Spectrum 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// The ZX Spectrum 128 and its relatives.
    Spectrum,
    /// The Sprinter.
    Sprinter,
}

impl Machine {
    /// The AY's clock, in hertz.
    pub fn ay_hertz(self) -> f64 {
        match self {
            Self::Spectrum => Model::Early128.timing().ay_hz.into(),
            Self::Sprinter => sprinter::AY_HZ as f64,
        }
    }

    /// Ticks a second.
    pub fn tick_hertz(self) -> f64 {
        match self {
            Self::Spectrum => Model::Early128.timing().frame_rate(),
            Self::Sprinter => sprinter::CLOCK_HZ as f64 / sprinter::FRAME as f64,
        }
    }

    /// The period that sounds here as `period` does on the Spectrum.
    pub(crate) fn period(self, period: u16) -> u16 {
        (f64::from(period) * self.ay_hertz() / Self::Spectrum.ay_hertz()).round() as u16
    }

    /// How many of `ticks` must go for the rest to last as long here as all do on the Spectrum.
    pub(crate) fn surplus(self, ticks: usize) -> usize {
        (ticks as f64 * (1.0 - self.tick_hertz() / Self::Spectrum.tick_hertz())) as usize
    }

    fn retune(self, written: Registers) -> Registers {
        let mut tuned = Registers { envelope: self.period(written.envelope), ..written };
        for (channel, tone) in tuned.tones.iter_mut().enumerate() {
            // A tone beats against a fast envelope, so it must follow that envelope's rounding.
            let beats = written.volumes[channel] >= ENVELOPE && (16..256).contains(&written.envelope);
            let (new, old) = (f64::from(tuned.envelope), f64::from(written.envelope));
            *tone = if beats { (f64::from(*tone) * new / old).round() as u16 } else { self.period(*tone) };
        }
        tuned
    }
}

impl Tune {
    /// The tune as `machine` must play it to give the Spectrum's pitch and tempo.
    pub fn for_machine(&self, machine: Machine) -> Self {
        let dropped = self.dropped_ticks(machine);
        let mut tune = Self { ticks: Vec::new(), onsets: Vec::new(), loop_start: 0 };
        let mut shape = None;
        for (tick, &registers) in self.ticks.iter().enumerate() {
            if tick == self.loop_start {
                tune.loop_start = tune.ticks.len();
            }
            shape = registers.shape.or(shape);
            if !dropped[tick] || tick == self.loop_start {
                tune.ticks.push(machine.retune(Registers { shape: shape.take(), ..registers }));
                tune.onsets.push(self.onsets[tick]);
            }
        }
        tune
    }

    /// A pattern loses the same ticks each time that it plays, so that repeats still pack. The
    /// fractions left over are made up now and then at a pattern's end.
    fn dropped_ticks(&self, machine: Machine) -> Vec<bool> {
        let length = self.ticks.len();
        let mut dropped = vec![false; length];
        let ends_row = |tick: usize| self.onsets.get(tick + 1) != Some(&Onset::Nothing);
        let (mut start, mut total) = (0, 0);
        for end in (1..=length).filter(|&tick| tick == length || self.onsets[tick] == Onset::Pattern) {
            let count = machine.surplus(end - start);
            for index in 0..count {
                let even = start + (2 * index + 1) * (end - start) / (2 * count);
                let nearby = even - DROP_REACH..=even + DROP_REACH;
                let best = nearby.min_by_key(|&tick| (!ends_row(tick), tick.abs_diff(even)));
                dropped[best.unwrap_or(even)] = true;
            }
            total += count;
            if total < machine.surplus(end) {
                dropped[end - 1] = true;
                total += 1;
            }
            start = end;
        }
        dropped
    }
}
