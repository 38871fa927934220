//! Keeping music in tune and in tempo on a machine whose clocks are not the Spectrum's.

use std::ops::RangeInclusive;

use beamsmith_timing::{spectrum::Model, sprinter};

use crate::{
    Fault,
    tune::{ENVELOPE, Onset, Registers, Tune},
};

/// How far from its even place a tick may be dropped, to find the end of a row.
const DROP_REACH: usize = 6;
/// Clocks this near the Spectrum's are its relatives', and music for them plays as it is written.
const SAME_CLOCK: RangeInclusive<f64> = 0.98..=1.02;
const LONGEST_TONE: u16 = 0xFFF;
const LONGEST_NOISE: u16 = 0x1F;

/// Refuses music that is not for about 50 ticks a second, as the Spectrum and its relatives have.
pub(crate) fn check_rate(hertz: u32) -> Result<(), Fault> {
    if (48..=51).contains(&hertz) { Ok(()) } else { Err(Fault::Rate(hertz)) }
}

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
        scaled(period, self.clock_ratio())
    }

    fn clock_ratio(self) -> f64 {
        self.ay_hertz() / Self::Spectrum.ay_hertz()
    }

    /// How many of `ticks` must go for the rest to last as long here as all do on the Spectrum.
    pub(crate) fn surplus(self, ticks: usize) -> usize {
        (ticks as f64 * (1.0 - self.tick_hertz() / Self::Spectrum.tick_hertz())) as usize
    }
}

fn scaled(period: u16, ratio: f64) -> u16 {
    (f64::from(period) * ratio).round() as u16
}

/// The same pitches on a chip whose clock is `ratio` times as fast. The longest tone is 27 Hz on the
/// Spectrum, so none that can be heard is cut short.
fn retune(written: Registers, ratio: f64) -> Registers {
    let noise = scaled(written.noise.into(), ratio).min(LONGEST_NOISE) as u8;
    let mut tuned = Registers { envelope: scaled(written.envelope, ratio), noise, ..written };
    for (channel, tone) in tuned.tones.iter_mut().enumerate() {
        // A tone beats against a fast envelope, so it must follow that envelope's rounding.
        let beats = written.volumes[channel] >= ENVELOPE && (16..256).contains(&written.envelope);
        let (new, old) = (f64::from(tuned.envelope), f64::from(written.envelope));
        *tone = if beats { (f64::from(*tone) * new / old).round() as u16 } else { scaled(*tone, ratio) };
        *tone = LONGEST_TONE.min(*tone);
    }
    tuned
}

impl Tune {
    /// The tune on the Spectrum's chip, if it was written for one at `hertz`.
    pub(crate) fn written_for_clock(mut self, hertz: u32) -> Result<Self, Fault> {
        let ratio = Machine::Spectrum.ay_hertz() / f64::from(hertz);
        if !(0.25..=4.0).contains(&ratio) {
            return Err(Fault::Clock(hertz));
        }
        if !SAME_CLOCK.contains(&ratio) {
            self.ticks.iter_mut().for_each(|tick| *tick = retune(*tick, ratio));
        }
        Ok(self)
    }

    /// The tune as `machine` must play it to give the Spectrum's pitch and tempo.
    pub fn for_machine(&self, machine: Machine) -> Self {
        let dropped = self.dropped_ticks(machine);
        let mut tune = Self { ticks: Vec::new(), onsets: Vec::new(), loop_start: 0, first_pass: 0 };
        let mut shape = None;
        for (tick, &registers) in self.ticks.iter().enumerate() {
            if tick == self.loop_start {
                tune.loop_start = tune.ticks.len();
            }
            shape = registers.shape.or(shape);
            if !dropped[tick] || tick == self.loop_start {
                tune.ticks
                    .push(retune(Registers { shape: shape.take(), ..registers }, machine.clock_ratio()));
                tune.onsets.push(self.onsets[tick]);
            }
            if tick < self.first_pass {
                tune.first_pass = tune.ticks.len();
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
