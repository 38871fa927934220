//! What the player does in one tick, and the latches that remember it.

use core::ops::BitOr;

use crate::stored::{stored_enum, stored_struct};

/// The keys that are held, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Keys(pub u8);

impl Keys {
    /// No key.
    pub const NONE: Self = Self(0);
    /// Left on the screen. It wins over right.
    pub const LEFT: Self = Self(1);
    /// Right on the screen.
    pub const RIGHT: Self = Self(2);
    /// Up. It wins over down.
    pub const UP: Self = Self(4);
    /// Down.
    pub const DOWN: Self = Self(8);
    /// Shift.
    pub const ACTION: Self = Self(16);
    /// The cheat `[`: the hero slides left.
    pub const NUDGE_LEFT: Self = Self(32);
    /// The cheat `]`: the hero slides right.
    pub const NUDGE_RIGHT: Self = Self(64);

    /// Whether any of `keys` is held.
    #[inline]
    pub const fn has(self, keys: Self) -> bool {
        self.0 & keys.0 != 0
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

stored_enum! {
    /// A command key or a cheat. From `Revive` on they need [`crate::Options::cheats`].
    pub enum Command {
        None = 0,
        /// Space: show the time left.
        ShowTime = 1,
        /// Ctrl+A: start the level again.
        Restart = 2,
        /// Enter: go on after a death.
        Continue = 3,
        /// Shift+L. Without cheats it works below level 4 only, and cuts the clock to 15 minutes.
        SkipLevel = 4,
        /// R: bring the dead hero back where he lies.
        Revive = 5,
        /// K: kill the opponent.
        KillOpponent = 6,
        /// Shift+S: as a healing potion.
        Heal = 7,
        /// Shift+T: as a life potion.
        Grow = 8,
        /// Shift+W: as a float potion.
        Float = 9,
        /// Shift+I: as a flip potion.
        Flip = 10,
        /// Keypad +: a minute more.
        MoreTime = 11,
        /// Keypad -: a minute less.
        LessTime = 12,
        /// H: show the room on the left.
        LookLeft = 13,
        /// J: show the room on the right.
        LookRight = 14,
        /// U: show the room above.
        LookUp = 15,
        /// N: show the room below.
        LookDown = 16,
        /// Ctrl+B: show the hero's room again.
        LookBack = 17,
        /// C: show the numbers of the room and its neighbours.
        ShowRooms = 18,
        /// Shift+C: show the numbers of its diagonal neighbours.
        ShowCorners = 19,
        /// I: switch immortality on or off.
        Immortal = 20,
        /// Give the hero the sword.
        GiveSword = 21,
        /// Put the hero in the next room by number that has somewhere to stand.
        NextRoom = 22,
        /// Put the hero in the previous such room.
        PreviousRoom = 23,
        /// Shift+B: hide the scenery, or show it again.
        HideScenery = 24,
    }
}

/// All that the player does in one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Input {
    /// The keys held.
    pub keys: Keys,
    /// The command given, if any.
    pub command: Command,
}

impl From<Keys> for Input {
    fn from(keys: Keys) -> Self {
        Self { keys, command: Command::None }
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self { keys: Keys::NONE, command }
    }
}

stored_enum! {
    /// The memory of one key.
    pub enum Latch {
        Idle = 0,
        /// Pressed, perhaps long ago, and not yet used.
        Fresh = 1,
        /// Used, and not yet let go.
        Spent = 2,
    }
}

impl Latch {
    pub(crate) fn updated(self, held: bool) -> Self {
        match self {
            Self::Idle if held => Self::Fresh,
            Self::Spent if !held => Self::Idle,
            _ => self,
        }
    }

    pub(crate) fn is_fresh(self) -> bool {
        self == Self::Fresh
    }
}

stored_struct! {
    /// The hero's latches, kept between ticks.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "each is named after its key")]
    pub struct Latches {
        pub left: Latch,
        pub right: Latch,
        pub up: Latch,
        pub down: Latch,
        pub action: Latch,
    }
}

stored_struct! {
    /// The keys of the character whose turn it is, in terms of the way it faces.
    pub(crate) struct Pad {
        pub forward: Latch,
        pub back: Latch,
        pub up: Latch,
        pub down: Latch,
        pub action: Latch,
        pub forward_held: bool,
        pub back_held: bool,
        pub up_held: bool,
        pub down_held: bool,
        pub action_held: bool,
    }
}

impl Pad {
    pub fn clear_arrows(&mut self) {
        (self.forward, self.back, self.up, self.down) = (Latch::Idle, Latch::Idle, Latch::Idle, Latch::Idle);
    }

    pub fn press_forward(&mut self) {
        (self.forward, self.forward_held) = (Latch::Fresh, true);
    }

    pub fn press_back(&mut self) {
        (self.back, self.back_held) = (Latch::Fresh, true);
    }

    pub fn press_up(&mut self) {
        (self.up, self.up_held) = (Latch::Fresh, true);
    }

    pub fn press_down(&mut self) {
        (self.down, self.down_held) = (Latch::Fresh, true);
    }

    pub fn press_action(&mut self) {
        (self.action, self.action_held) = (Latch::Fresh, true);
    }
}
