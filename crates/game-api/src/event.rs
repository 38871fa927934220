//! The moments at which the kit plays a sound or calls the user's code.

use beamsmith_z80::Label;

macro_rules! events {
    ($($event:ident $name:literal $when:literal;)*) => {
        /// Something that happens in a game. Those up to [`Event::Pause`] play the sound effect of their number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Event {
            $(#[doc = $when] $event,)*
        }

        impl Event {
            /// Every event, in the order that numbers them.
            pub const ALL: &[Self] = &[$(Self::$event),*];

            /// Its name in the manifest.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The label that the kit calls if other code defines it. The game's bank is paged in, and
            /// the hook may change any register.
            pub const fn hook(self) -> Label {
                [$(Label::named(concat!("on_", $name))),*][self as usize]
            }
        }
    };
}

events! {
    Jump "jump" "The hero jumps.";
    Land "land" "The hero lands from a fall.";
    Shoot "shoot" "The hero shoots.";
    Hit "hit" "An enemy is shot or stomped on.";
    Hurt "hurt" "The hero loses health, and survives.";
    Die "die" "The hero has lost a life.";
    Pickup "pickup" "The hero takes the pickup in column E of row D.";
    Key "key" "The hero takes the key in column E of row D.";
    Door "door" "The hero unlocks the door in column E of row D.";
    Checkpoint "checkpoint" "The hero reaches a new checkpoint, in column E of row D.";
    Exit "exit" "The hero reaches the exit in column E of row D.";
    Switch "switch" "The hero throws a switch.";
    Start "start" "A new game starts.";
    Pause "pause" "The game is paused.";
    Title "title" "The title has been printed.";
    Level "level" "A level has been entered, and is about to be played.";
    Picture "picture" "The kit has drawn its sprites, and is about to show the picture.";
    GameOver "game_over" "The last life has gone.";
    Ending "ending" "The last level is done.";
    Touch "touch" "The hero meets the tile in column E of row D, whose `touch` property is C.";
    Boot "boot" "The program has loaded, and has shown nothing yet.";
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

    /// The number of the sound effect that it plays, if it has one.
    pub fn effect(self) -> Option<u8> {
        Some(self as u8).filter(|&number| number <= Self::Pause as u8)
    }

    /// The events that play an effect, in the order of the effects' numbers.
    pub fn with_effects() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|event| event.effect().is_some())
    }

    /// The event that the manifest calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|event| event.name() == name)
    }
}

/// A tune for the kit to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What `play_music` takes.
    pub tune: u8,
    /// How many of the machine's frames it is heard for, or 0 if it loops.
    pub frames: u16,
}

/// The tunes that a game has for its endings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    /// For when a level is finished.
    pub level_done: Option<Cue>,
    /// For when the last life has gone.
    pub game_over: Option<Cue>,
    /// For after the last level.
    pub ending: Option<Cue>,
}
