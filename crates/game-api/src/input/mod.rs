//! Reading the keyboard and the joysticks, all at once, for one player or two.

mod keys;
mod reading;

use beamsmith_z80::Label;
pub use keys::{KEY_NAMES, KeyMap};
pub use reading::module;

/// Returns in A the first player's controls that are held, as the bits of [`Control`]. Changes AF and BC.
pub const READ_INPUT: Label = Label::named("read_input");
/// Returns in A the second player's, as [`READ_INPUT`] last found them. It is 0 in a game for one.
pub const SECOND_INPUT: Label = Label::named("second_input");
/// Two bytes that [`READ_INPUT`] sets: the second player's controls that are held, and those that are newly down.
/// A game that uses them has two players.
pub const SECOND_CONTROLS: Label = Label::named("second_controls");
/// Returns in A the place in [`KEY_NAMES`] of a key that is down, or 255. A game that uses it can change its keys.
pub const KEY_DOWN: Label = Label::named("key_down");
/// In such a game, every seventh byte from here says what a key does: 0xC1 plus eight times a control's bit for the
/// first player, one less for the second, and 0xB9 for nothing.
pub const KEY_BINDINGS: Label = Label::named("key_bindings");
/// In such a game, eight bytes for each player: each control's chief key, by its bit, or 255.
pub const CHIEF_KEYS: Label = Label::named("chief_keys");

/// Something that the player can press. Its number is its bit, in the order of a Kempston joystick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Control {
    Right,
    Left,
    Down,
    Up,
    Fire,
    Pause,
    /// The second button.
    Fire2,
}

impl Control {
    /// Every control, from bit 0.
    pub const ALL: [Self; 7] =
        [Self::Right, Self::Left, Self::Down, Self::Up, Self::Fire, Self::Pause, Self::Fire2];

    /// Its name in the manifest and in scripts.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Its bit's number.
    pub const fn bit(self) -> u8 {
        self as u8
    }

    /// Its bit's value.
    pub const fn mask(self) -> u8 {
        1 << self.bit()
    }
}

/// The joysticks that a machine may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joysticks {
    /// Two Sinclair joysticks, and perhaps a Kempston interface.
    Spectrum,
    /// One that is always there.
    Sprinter,
}

/// What a game's input is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The machine's joysticks.
    pub joysticks: Joysticks,
    /// Whether [`Control::Fire2`] has keys even if the manifest names none.
    pub has_second_button: bool,
    /// Whether a second player has.
    pub has_second_player: bool,
    /// Whether the keys can be changed in play.
    pub can_change: bool,
}
