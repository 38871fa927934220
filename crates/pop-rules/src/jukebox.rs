//! Which sound is playing, by counting time. No sound card is asked, so a game that waits stays exact.

use crate::{
    Sound, Sounds,
    stored::{Stored, stored_struct},
};

stored_struct! {
    /// The one sound that is playing. Its times are in 120ths of a second.
    #[derive(Copy)]
    pub struct Jukebox {
        left: u16,
        sound: Sound,
        spare: u8,
    }
}

impl Jukebox {
    /// Nothing is playing.
    pub const SILENT: Self = Self::ZERO;

    /// What is playing.
    #[inline]
    pub fn playing(&self) -> Option<Sound> {
        (self.left != 0).then_some(self.sound)
    }

    /// How long it is until silence.
    pub fn time_left(&self) -> u16 {
        self.left
    }

    /// Starts a sound in place of any other.
    #[inline(never)]
    pub fn start(&mut self, sound: Sound) {
        (self.sound, self.left) = (sound, 2 * sound.sixtieths());
    }

    /// Lets some time go by.
    pub fn pass(&mut self, time: u8) {
        self.left = self.left.saturating_sub(time.into());
    }

    /// Takes a tick's sounds.
    #[inline(never)]
    pub(crate) fn follow(&mut self, sounds: &Sounds) {
        if sounds.stop {
            self.left = 0;
        }
        if let Some(sound) = sounds.to_start(self.playing()) {
            self.start(sound);
        }
    }
}
