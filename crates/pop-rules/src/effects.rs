//! What a tick asks to be heard and shown, apart from the room: sounds, flashes and the text line.

use crate::{
    List, Sound,
    stored::{stored_enum, stored_struct},
};

/// Room for a cue from every animated tile and every slab, and a few from the characters.
const MOST_CUES: usize = 52;

stored_struct! {
    /// The sounds of the last tick.
    pub struct Sounds {
        /// Every sound that it asked for, in order.
        pub cues: List<Sound, MOST_CUES>,
        /// Whether it silenced what was playing.
        pub stop: bool,
        /// Whether the prompt beeped, which interrupts anything.
        pub(crate) beep: bool,
        /// The grinding of an entrance may be interrupted; that of an exit may not.
        pub(crate) door_can_be_cut: bool,
    }
}

impl Sounds {
    /// The one sound of the tick: the lowest rank, and among equals the latest.
    pub fn chosen(&self) -> Option<Sound> {
        let mut chosen: Option<Sound> = None;
        for &cue in self.cues.as_slice() {
            if chosen.is_none_or(|earlier| cue.rank() <= earlier.rank()) {
                chosen = Some(cue);
            }
        }
        chosen
    }

    /// The sound to start now, in place of the one that is still `playing`.
    /// A player first silences that one if [`Self::stop`] is set.
    pub fn to_start(&self, playing: Option<Sound>) -> Option<Sound> {
        if self.beep {
            return Some(Sound::PromptBeep);
        }
        let chosen = self.chosen()?;
        let Some(playing) = playing.filter(|_| !self.stop) else { return Some(chosen) };
        let can_be_cut =
            if playing == Sound::DoorGrinding { self.door_can_be_cut } else { playing.can_be_cut() };
        (can_be_cut && playing.rank() >= chosen.rank()).then_some(chosen)
    }
}

stored_enum! {
    /// The colour that the black of the playfield takes. Its number is one of the 16 fixed colours.
    pub enum Flash { None = 0, Green = 2, Red = 4, BrightRed = 12, Yellow = 14, White = 15, }
}

stored_enum! {
    /// What the text line says.
    pub enum Text {
        None = 0,
        /// "LEVEL n".
        Level = 1,
        /// "n MINUTES LEFT".
        MinutesLeft = 2,
        /// "n SECONDS LEFT", or "1 SECOND LEFT".
        SecondsLeft = 3,
        /// "TIME HAS EXPIRED!"
        TimeExpired = 4,
        /// "Press Button to Continue".
        PressButton = 5,
        /// The numbers of room n and its left, right, upper and lower neighbours.
        Rooms = 6,
        /// The numbers of the diagonal neighbours of room n.
        Corners = 7,
        /// Immortality is on if n is 1, and off if it is 0.
        Immortal = 8,
    }
}

stored_struct! {
    /// The text line.
    pub struct Message {
        /// How many more ticks it lasts.
        pub timer: u16,
        /// The n of its text.
        pub number: u16,
        pub(crate) text: Text,
        /// Whether the game is over when the timer runs out.
        pub(crate) ends_game: bool,
    }
}

impl Message {
    const BLINKS_BELOW: u16 = 72;

    /// What is to be seen now. The prompt blinks as it runs out.
    pub fn visible(&self) -> Text {
        if self.blink_phase().is_some_and(|phase| phase > 3) { Text::None } else { self.text }
    }

    pub(crate) fn blink_phase(&self) -> Option<u8> {
        let blinks = self.text == Text::PressButton && self.timer < Self::BLINKS_BELOW;
        if blinks { Some(self.timer as u8 % 12) } else { None }
    }

    pub(crate) fn show(&mut self, text: Text, number: u16) {
        *self = Self { timer: 24, number, text, ends_game: false };
    }

    pub(crate) fn erase(&mut self) {
        *self = Self { timer: 0, number: 0, text: Text::None, ends_game: false };
    }
}
