//! Pro Tracker 3 and Vortex Tracker II modules, played at build time.
//!
//! The format is that of Alone Coder's "Pro Tracker v3.7x module format".

mod command;
mod module;
mod tables;
pub(crate) mod text;
mod track;
mod voice;

use beamsmith_files::limits::TUNE_TICKS;

pub(crate) use self::module::is_module;
use self::{module::Module, track::Track, voice::Slide};
use crate::{
    Fault,
    tune::{Onset, Registers, Tune},
};

/// What the three channels have in common.
#[derive(Default)]
struct Shared {
    registers: Registers,
    speed: u8,
    noise_base: u8,
    noise_offset: u8,
    envelope_base: u16,
    envelope_offset: i8,
    envelope_slide: Slide,
}

struct Performance<'a> {
    module: &'a Module<'a>,
    tracks: [Track<'a>; 3],
    shared: Shared,
    ticks: Vec<Registers>,
    onsets: Vec<Onset>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Tune, Fault> {
    perform(&Module::parse(bytes)?)
}

fn perform(module: &Module) -> Result<Tune, Fault> {
    let mut performance = Performance {
        module,
        tracks: [Track::new(module)?, Track::new(module)?, Track::new(module)?],
        shared: Shared { speed: module.speed, ..Shared::default() },
        ticks: Vec::new(),
        onsets: Vec::new(),
    };
    let (introduction, repeated) = module.positions.split_at(module.loop_position);
    performance.play(introduction, TUNE_TICKS)?;
    let second_pass = performance.play(repeated, TUNE_TICKS)?;
    let end = performance.play(repeated, second_pass + TUNE_TICKS)?;
    let Performance { mut ticks, mut onsets, .. } = performance;

    // Notes and settings carry over the jump back, so the second pass may begin unlike the first.
    // The loop starts where the two come to agree.
    let length = end - second_pass;
    let differs = |&tick: &usize| tick < length || ticks[tick].audible() != ticks[tick - length].audible();
    let kept = (second_pass..end).rev().find(differs).map_or(second_pass, |tick| tick + 1);
    ticks.truncate(kept);
    onsets.truncate(kept);
    Ok(Tune { ticks, onsets, loop_start: kept - length, first_pass: second_pass })
}

impl Performance<'_> {
    /// Plays each of `positions`, and returns the ticks so far, which may not pass `most`.
    fn play(&mut self, positions: &[[usize; 3]], most: usize) -> Result<usize, Fault> {
        for &addresses in positions {
            self.tracks.iter_mut().zip(addresses).for_each(|(track, address)| track.address = address);
            self.shared.noise_base = 0;
            self.row(Onset::Pattern)?;
            while self.ticks.len() <= most && !self.tracks[0].has_ended()? {
                self.row(Onset::Row)?;
            }
            if self.ticks.len() > most {
                return Err(Fault::TooLong);
            }
        }
        Ok(self.ticks.len())
    }

    fn row(&mut self, onset: Onset) -> Result<(), Fault> {
        for track in &mut self.tracks {
            track.row(&mut self.shared)?;
        }
        // A speed of 0 counts round to 256.
        for _ in 0..=self.shared.speed.wrapping_sub(1) {
            self.tick()?;
        }
        self.onsets.push(onset);
        self.onsets.resize(self.ticks.len(), Onset::Nothing);
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Fault> {
        let shared = &mut self.shared;
        (shared.registers.mixer, shared.envelope_offset) = (0, 0);
        for (channel, track) in self.tracks.iter_mut().enumerate() {
            track.voice.tick(self.module, channel, shared)?;
        }
        shared.registers.noise = shared.noise_base.wrapping_add(shared.noise_offset) & 0x1F;
        let offset = shared.envelope_slide.value.wrapping_add(shared.envelope_offset.into());
        shared.registers.envelope = shared.envelope_base.wrapping_add_signed(offset);
        shared.envelope_slide.advance();
        self.ticks.push(shared.registers);
        shared.registers.shape = None;
        Ok(())
    }
}
