//! The control loop: the opening, play, the scenes and the finale, and what the keys do in each.
//!
//! A machine supplies a [`Stage`] for the story and a [`Console`] for play, and calls [`Player::run`].
//! Nothing here reads a clock: all time is what the machine is told to let pass.

mod narrator;
mod play;

pub use self::{
    narrator::{Interruption, Narrator},
    play::{Launch, Player},
};
use crate::{
    Command, Flash, Input, Keys, Setup, Sound, State,
    story::{Easel, Hall},
};

/// A key that has gone down during the story.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// None has.
    None,
    /// A character from space to `~`.
    Typed(u8),
    /// Enter.
    Enter,
    /// Backspace or Delete.
    Erase,
    /// Esc.
    Clear,
    /// One that asks for the same as in play.
    Asks(Request),
    /// One that does not count by itself, such as Ctrl.
    Ignored,
    /// Any other.
    Other,
}

/// What a press asks for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Request {
    /// Nothing.
    #[default]
    None,
    /// Part of the next tick's input. The rules ignore cheats that are not allowed.
    Game(Command),
    /// Pause, or go on.
    Pause,
    /// Pause, and go one tick on.
    Step,
    /// Pause, and go one tick back.
    StepBack,
    /// Go one tick back in place of one on.
    Rewind,
    /// Save the game.
    Save,
    /// Load the saved game.
    Load,
    /// Sound on or off.
    Mute,
    /// Give the game up, and go to the opening.
    Titles,
    /// Leave the program.
    Quit,
}

/// What the player has done since the last reading. A key that was tapped in between counts as held.
#[derive(Debug, Clone, Copy, Default)]
pub struct Controls {
    /// The keys that move the hero.
    pub keys: Keys,
    /// What one press asks for.
    pub request: Request,
}

/// A machine's screen, sound and keys, as the story uses them.
pub trait Stage {
    /// Its painter.
    fn easel(&mut self) -> &mut impl Easel;
    /// Shows the picture for `time`, in 120ths of a second. Each part of the story opens with black for no time.
    fn pass(&mut self, darkness: u8, flash: Flash, time: u8);
    /// Takes the next key that has gone down.
    fn key(&mut self) -> Key;
    /// Starts a tune in place of the tune, or an effect in place of the effect. False if the data lacks it.
    fn play(&mut self, sound: Sound) -> bool;
    /// Stops both.
    fn silence(&mut self);
    /// Loads the saved game. A failure gives what to tell the player, and changes nothing.
    fn load(&mut self) -> Result<(), &'static [u8]>;
    /// Offers a still screen in which to fetch the pictures of a level.
    fn prefetch(&mut self, _level: u8) {}
    /// Reads the hall of fame's file. It leaves `hall` as it is if there is no whole one.
    fn read_hall(&mut self, hall: &mut Hall);
    /// Replaces that file, and says whether it could. If not, the old one stays.
    fn write_hall(&mut self, hall: &Hall) -> bool;
}

/// A machine's game in play.
pub trait Console: Stage {
    /// What the closing screen says about the keys.
    const CLOSING_HINT: &'static [u8];

    /// The game.
    fn state(&self) -> &State;
    /// Replaces the game by a new one. False if the data lacks its level.
    fn begin(&mut self, setup: &Setup) -> bool;
    /// Plays one tick, and starts any level that it calls for.
    fn tick(&mut self, input: Input);
    /// Takes what the player has done.
    fn controls(&mut self) -> Controls;
    /// Shows the game for a tick's `sixtieths`, with `message` in place of its own unless that is empty.
    /// Only a picture that `is_fresh` from a tick has its flash.
    fn show(&mut self, sixtieths: u8, is_fresh: bool, message: &[u8]);
    /// Saves the game, and says whether it could.
    fn save(&mut self) -> bool;
    /// Undoes a tick, if the machine can.
    fn rewind(&mut self) {}
}
