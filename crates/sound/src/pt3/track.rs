//! One channel's column of a pattern, row by row.

use super::{
    Shared,
    command::*,
    module::Module,
    voice::{Gate, Goal, Progress, Slide, Voice},
};
use crate::Fault;

/// Far more than a tracker writes; it bounds the time that a damaged file can take.
const MOST_COMMANDS_IN_ROW: usize = 64;

pub(super) struct Track<'a> {
    module: &'a Module<'a>,
    pub address: usize,
    /// Rows from one set of commands to the next.
    spacing: u8,
    /// Rows to the next set of commands.
    countdown: u8,
    pub voice: Voice,
}

impl<'a> Track<'a> {
    pub fn new(module: &'a Module) -> Result<Self, Fault> {
        Ok(Self { module, address: 0, spacing: 1, countdown: 1, voice: Voice::new(module)? })
    }

    /// Whether the next row is past the pattern's end. Only channel A decides that.
    pub fn has_ended(&self) -> Result<bool, Fault> {
        Ok(self.countdown == 1 && self.module.at(self.address, "a pattern")? == [0])
    }

    pub fn row(&mut self, shared: &mut Shared) -> Result<(), Fault> {
        self.countdown = self.countdown.wrapping_sub(1);
        if self.countdown != 0 {
            return Ok(());
        }
        let (old_note, old_slide) = (self.voice.note, self.voice.progress.slide.value);
        // The effects' operands follow the row, the last effect's first.
        for effect in self.commands(shared)?.into_iter().rev() {
            match effect {
                GLIDE => self.glide()?,
                PORTAMENTO => self.portamento(old_note, old_slide)?,
                SAMPLE_LINE => [self.voice.progress.sample_line] = self.take()?,
                ORNAMENT_LINE => [self.voice.progress.ornament_line] = self.take()?,
                GATE => {
                    let [on_ticks, off_ticks] = self.take()?;
                    self.voice.progress.gate = Gate { on_ticks, off_ticks, countdown: on_ticks };
                    self.voice.progress.slide = Slide::default();
                }
                ENVELOPE_SLIDE => shared.envelope_slide = self.slide_from(shared.envelope_slide.value)?,
                SPEED => [shared.speed] = self.take()?,
                _ => {}
            }
        }
        self.countdown = self.spacing;
        Ok(())
    }

    /// Carries out the row's commands, and returns the numbers of its effects.
    fn commands(&mut self, shared: &mut Shared) -> Result<Vec<u8>, Fault> {
        let mut effects = Vec::new();
        for _ in 0..MOST_COMMANDS_IN_ROW {
            let [command] = self.take()?;
            match command {
                0x00..=0x0F => effects.push(command),
                0x10..=0x1F => {
                    self.set_envelope(command - 0x10, shared)?;
                    self.take_sample()?;
                }
                NOISE..ORNAMENT => shared.noise_base = command - NOISE,
                ORNAMENT..NOTE => self.set_ornament(command - ORNAMENT)?,
                NOTE..NO_ENVELOPE => {
                    self.voice.note = command - NOTE;
                    self.voice.progress = Progress::default();
                    self.voice.progress.sounding = true;
                }
                0xB1 => [self.spacing] = self.take()?,
                NO_ENVELOPE | 0xB2..=0xBF => self.set_envelope(command.saturating_sub(ENVELOPE), shared)?,
                REST => self.voice.progress = Progress::default(),
                0xC1..=0xCF => self.voice.volume = command - VOLUME,
                NO_NOTE => {}
                0xD1..=0xEF => self.voice.sample = self.module.sample(command - SAMPLE)?,
                0xF0..=0xFF => {
                    self.voice.uses_envelope = false;
                    self.set_ornament(command - 0xF0)?;
                    self.take_sample()?;
                }
            }
            if matches!(command, NOTE..NO_ENVELOPE | REST | NO_NOTE) {
                return Ok(effects);
            }
        }
        Err(Fault::EndlessRow { offset: self.address })
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.address += N;
        self.module.at(self.address - N, "a pattern")
    }

    fn take_sample(&mut self) -> Result<(), Fault> {
        let [doubled] = self.take()?;
        self.voice.sample = self.module.sample(doubled / 2)?;
        Ok(())
    }

    fn set_ornament(&mut self, number: u8) -> Result<(), Fault> {
        self.voice.ornament = self.module.ornament(number)?;
        self.voice.progress.ornament_line = 0;
        Ok(())
    }

    /// Shape 0 stands for no envelope.
    fn set_envelope(&mut self, shape: u8, shared: &mut Shared) -> Result<(), Fault> {
        self.voice.uses_envelope = shape != 0;
        self.voice.progress.ornament_line = 0;
        if shape != 0 {
            shared.registers.shape = Some(shape);
            shared.envelope_base = u16::from_be_bytes(self.take()?);
            shared.envelope_slide = Slide::default();
        }
        Ok(())
    }

    fn slide_from(&mut self, value: i16) -> Result<Slide, Fault> {
        let [delay, low, high] = self.take()?;
        Ok(Slide { value, step: i16::from_le_bytes([low, high]), delay, countdown: delay })
    }

    fn glide(&mut self) -> Result<(), Fault> {
        let mut slide = self.slide_from(self.voice.progress.slide.value)?;
        // Since 3.7, no delay means a single step.
        if self.module.version >= 7 {
            slide.countdown = slide.countdown.max(1);
        }
        self.start_slide(slide, None);
        Ok(())
    }

    fn portamento(&mut self, old_note: u8, old_slide: i16) -> Result<(), Fault> {
        // The two bytes passed over are the distance, which the note table gives more surely.
        let [delay, _, _, low, high] = self.take()?;
        let period = |note: u8| self.module.periods[usize::from(note)] as i16;
        let goal = Goal { note: self.voice.note, distance: period(self.voice.note) - period(old_note) };
        // Since 3.6, it sets out from the pitch that the last slide had reached.
        let value = if self.module.version >= 6 { old_slide } else { self.voice.progress.slide.value };
        let size = i16::from_le_bytes([low, high]).wrapping_abs();
        let step = if goal.distance < value { size.wrapping_neg() } else { size };
        self.voice.note = old_note;
        self.start_slide(Slide { value, step, delay, countdown: delay }, Some(goal));
        Ok(())
    }

    fn start_slide(&mut self, slide: Slide, goal: Option<Goal>) {
        let progress = &mut self.voice.progress;
        (progress.slide, progress.goal, progress.gate) = (slide, goal, Gate::default());
    }
}
