//! The moments at which the kit plays a sound or calls the user's code.
//!
//! The list has a crate to itself because the kit's rules, which run on the Z80, need it as the build does.
//!
//! ```
//! use beamsmith_events::Event;
//!
//! let jump = Event::named("jump").unwrap();
//! assert_eq!((jump.hook(), jump.effect()), ("on_jump", Some(0)));
//! ```
#![no_std]

/// Gives the list of events to another macro.
#[macro_export]
macro_rules! with_events {
    ($receiver:ident) => {
        $receiver! {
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
            Controls "controls" "The controls have been read for a picture of play, and the hero has yet to move.";
            Status "status" "The status bar has been printed afresh.";
            Won "won" "The last level is done, and the ending has yet to be shown.";
            GameEnd "game_end" "Game over or the ending has been seen, and the title comes next.";
            Attack "attack" "The hero starts a melee attack.";
            Dash "dash" "The hero starts a dash.";
            Power "power" "The hero takes the power or the weapon in column E of row D.";
            Break "break" "The tile in column E of row D has been broken, or has crumbled.";
            Spring "spring" "A spring throws the hero.";
            Splash "splash" "The hero enters water.";
            Push "push" "The hero starts the block in column E of row D sliding.";
        }
    };
}

macro_rules! define_events {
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
            pub const fn hook(self) -> &'static str {
                [$(concat!("on_", $name)),*][self as usize]
            }
        }
    };
}

with_events!(define_events);

impl Event {
    /// How many of the column, the row and the `touch` property its hook is given.
    pub fn arguments(self) -> usize {
        match self {
            Self::Touch => 3,
            Self::Pickup | Self::Key | Self::Door | Self::Checkpoint | Self::Exit => 2,
            Self::Power | Self::Break | Self::Push => 2,
            _ => 0,
        }
    }

    /// The number of the sound effect that it plays, if it has one.
    pub fn effect(self) -> Option<u8> {
        Some(self as u8).filter(|&number| number <= Self::Pause as u8)
    }

    /// The event whose effect it plays unless the game has one of its name, or else itself.
    pub fn sounds_like(self) -> Self {
        match self {
            Self::Attack => Self::Shoot,
            Self::Dash | Self::Spring => Self::Jump,
            Self::Power => Self::Key,
            Self::Break => Self::Hit,
            Self::Splash | Self::Push => Self::Land,
            other => other,
        }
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
