//! The window and the speaker, kept in the original's time.

use std::time::Duration;

use beamsmith_pop::{Mixer, paint::Canvas};
use beamsmith_pop_rules::display::{SCREEN_HEIGHT, SCREEN_WIDTH};

use super::Arguments;
use crate::{audio::Speaker, window::Window};

pub const SAMPLE_RATE: u32 = 44_100;
const SIXTIETH: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Where pictures and sound come out.
pub struct Monitor {
    pub window: Window,
    pub mixer: Mixer,
    speaker: Speaker,
}

impl Monitor {
    pub fn open(arguments: &Arguments, mixer: Mixer) -> miette::Result<Self> {
        let (width, height, scale) = (SCREEN_WIDTH as usize, SCREEN_HEIGHT.into(), arguments.scale.into());
        let window = Window::open("Prince of Persia - beamsmith", width, height, scale, arguments.look)?;
        Ok(Self { window, mixer, speaker: Speaker::open(SAMPLE_RATE) })
    }

    /// Shows a picture, and plays sound, for some sixtieths of a second.
    pub fn show(&mut self, canvas: &Canvas, sixtieths: u8) -> miette::Result<()> {
        self.window.show(canvas.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]))?;
        let mut samples = [0; SAMPLE_RATE as usize / 60];
        for _ in 0..sixtieths {
            self.mixer.fill(&mut samples);
            self.speaker.play(&samples);
            self.window.wait(SIXTIETH);
        }
        Ok(())
    }
}
