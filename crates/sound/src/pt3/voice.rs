//! One channel's sound, tick by tick: its sample, ornament, slide and gate.

use super::{
    Shared,
    module::{Lines, Module},
    tables::{self, NOTES},
};
use crate::{Fault, tune::ENVELOPE};

/// A value that moves by `step` every `delay` ticks.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    pub value: i16,
    pub step: i16,
    pub delay: u8,
    /// Ticks to the next step, or 0 when at rest.
    pub countdown: u8,
}

impl Slide {
    /// Lets a tick pass, and says whether the value moved.
    pub fn advance(&mut self) -> bool {
        let due = self.countdown == 1;
        self.countdown = if due { self.delay } else { self.countdown.saturating_sub(1) };
        if due {
            self.value = self.value.wrapping_add(self.step);
        }
        due
    }
}

/// Where a portamento ends.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub note: u8,
    pub distance: i16,
}

/// Turns the sound on and off by turns.
#[derive(Clone, Copy, Default)]
pub(super) struct Gate {
    pub on_ticks: u8,
    pub off_ticks: u8,
    /// Ticks to the next turn, or 0 when not in use.
    pub countdown: u8,
}

/// All that a new note starts afresh.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub sounding: bool,
    pub sample_line: u8,
    pub ornament_line: u8,
    pub slide: Slide,
    pub goal: Option<Goal>,
    pub gate: Gate,
    tone_drift: i16,
    level_drift: i8,
    noise_drift: u8,
    envelope_drift: i8,
}

pub(super) struct Voice {
    pub note: u8,
    pub volume: u8,
    pub uses_envelope: bool,
    pub sample: Lines,
    pub ornament: Lines,
    pub progress: Progress,
}

/// A line of a sample. The first two bytes are, from bit 7:
///
/// ```text
/// level slides | upwards    | noise or envelope offset (5 bits) | envelope off
/// noise off    | keep tone  | keep offset | tone off            | level (4 bits)
/// ```
struct SampleLine {
    level: i8,
    level_step: i8,
    tone: i16,
    offset: u8,
    keeps_tone: bool,
    keeps_offset: bool,
    tone_off: bool,
    noise_off: bool,
    envelope_off: bool,
}

impl SampleLine {
    fn new([first, second, low, high]: [u8; 4]) -> Self {
        Self {
            level: (second & 0x0F) as i8,
            level_step: [0, 0, -1, 1][usize::from(first >> 6)],
            tone: i16::from_le_bytes([low, high]),
            offset: first >> 1 & 0x1F,
            keeps_tone: second & 0x40 != 0,
            keeps_offset: second & 0x20 != 0,
            tone_off: second & 0x10 != 0,
            noise_off: second & 0x80 != 0,
            envelope_off: first & 1 != 0,
        }
    }
}

impl Voice {
    pub fn new(module: &Module) -> Result<Self, Fault> {
        let (sample, ornament) = (module.sample(1)?, module.ornament(0)?);
        Ok(Self {
            note: 0,
            volume: 15,
            uses_envelope: false,
            sample,
            ornament,
            progress: Progress::default(),
        })
    }

    /// Plays one tick into `channel` of the shared registers.
    pub fn tick(&mut self, module: &Module, channel: usize, shared: &mut Shared) -> Result<(), Fault> {
        shared.registers.volumes[channel] = 0;
        if self.progress.sounding {
            let line = SampleLine::new(module.line(self.sample, self.progress.sample_line)?);
            shared.registers.tones[channel] = self.tone(module, &line)?;
            shared.registers.volumes[channel] = self.loudness(module, &line);
            shared.registers.mixer |= (u8::from(line.tone_off) | u8::from(line.noise_off) << 3) << channel;
            self.offset_noise_or_envelope(&line, shared);
            self.slide();
            self.progress.sample_line = self.sample.after(self.progress.sample_line);
            self.progress.ornament_line = self.ornament.after(self.progress.ornament_line);
        }
        let Progress { gate, sounding, .. } = &mut self.progress;
        if gate.countdown == 1 {
            *sounding = !*sounding;
            gate.countdown = if *sounding { gate.on_ticks } else { gate.off_ticks };
        } else {
            gate.countdown = gate.countdown.saturating_sub(1);
        }
        Ok(())
    }

    fn tone(&mut self, module: &Module, line: &SampleLine) -> Result<u16, Fault> {
        let progress = &mut self.progress;
        let drift = line.tone.wrapping_add(progress.tone_drift);
        if line.keeps_tone {
            progress.tone_drift = drift;
        }
        let [semitones] = module.line(self.ornament, progress.ornament_line)?;
        let note = (self.note.wrapping_add(semitones) as i8).clamp(0, NOTES as i8 - 1);
        Ok(module.periods[note as usize].wrapping_add_signed(drift.wrapping_add(progress.slide.value))
            & 0xFFF)
    }

    fn loudness(&mut self, module: &Module, line: &SampleLine) -> u8 {
        let drift = &mut self.progress.level_drift;
        *drift = (*drift + line.level_step).clamp(-15, 15);
        let volume = tables::loudness(self.volume, (line.level + *drift).clamp(0, 15) as u8, module.version);
        if self.uses_envelope && !line.envelope_off { volume | ENVELOPE } else { volume }
    }

    fn offset_noise_or_envelope(&mut self, line: &SampleLine, shared: &mut Shared) {
        let progress = &mut self.progress;
        if line.noise_off {
            let signed_offset = (line.offset << 3) as i8 >> 3;
            let offset = signed_offset.wrapping_add(progress.envelope_drift);
            shared.envelope_offset = shared.envelope_offset.wrapping_add(offset);
            if line.keeps_offset {
                progress.envelope_drift = offset;
            }
        } else {
            shared.noise_offset = line.offset.wrapping_add(progress.noise_drift);
            if line.keeps_offset {
                progress.noise_drift = shared.noise_offset;
            }
        }
    }

    fn slide(&mut self) {
        let slide = &mut self.progress.slide;
        if slide.advance()
            && let Some(goal) = self.progress.goal
            && if slide.step < 0 { slide.value <= goal.distance } else { slide.value >= goal.distance }
        {
            self.note = goal.note;
            *slide = Slide::default();
        }
    }
}
