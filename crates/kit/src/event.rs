//! The moments at which the kit plays a sound or calls the user's code.

use beamsmith_z80::Label;

macro_rules! events {
    ($($event:ident $hook:literal $when:literal;)*) => {
        /// Something that happens in a game. Those up to [`Event::Pause`] play the sound effect of their number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Event {
            $(#[doc = $when] $event,)*
        }

        impl Event {
            /// Every event, in the order that numbers them.
            pub const ALL: &[Self] = &[$(Self::$event),*];

            /// The label that the kit calls if other code defines it. The game's bank is paged in, and
            /// the hook may change any register.
            pub const fn hook(self) -> Label {
                [$(Label::named($hook)),*][self as usize]
            }
        }
    };
}

events! {
    Jump "on_jump" "The hero jumps.";
    Land "on_land" "The hero lands from a fall.";
    Shoot "on_shoot" "The hero shoots.";
    Hit "on_hit" "An enemy is shot or stomped on.";
    Hurt "on_hurt" "The hero loses health, and survives.";
    Die "on_die" "The hero has lost a life.";
    Pickup "on_pickup" "The hero takes the pickup in column E of row D.";
    Key "on_key" "The hero takes the key in column E of row D.";
    Door "on_door" "The hero unlocks the door in column E of row D.";
    Checkpoint "on_checkpoint" "The hero reaches a new checkpoint, in column E of row D.";
    Exit "on_exit" "The hero reaches the exit in column E of row D.";
    Switch "on_switch" "The hero throws a switch.";
    Start "on_start" "A new game starts.";
    Pause "on_pause" "The game is paused.";
    Title "on_title" "The title has been printed.";
    Level "on_level" "A level has been entered, and is about to be played.";
    Picture "on_picture" "The kit has drawn its sprites, and is about to show the picture.";
    GameOver "on_game_over" "The last life has gone.";
    Ending "on_ending" "The last level is done.";
    Touch "on_touch" "The hero meets the tile in column E of row D, whose `touch` property is C.";
    Boot "on_boot" "The program has loaded, and has shown nothing yet.";
}

impl Event {
    /// How many of the column, the row and the `touch` property its hook is given.
    pub fn arguments(self) -> usize {
        match self {
            Self::Touch => 3,
            Self::Pickup | Self::Key | Self::Door | Self::Checkpoint | Self::Exit => 2,
            _ => 0,
        }
    }

    pub(crate) fn effect(self) -> Option<u8> {
        Some(self as u8).filter(|&number| number <= Self::Pause as u8)
    }
}
