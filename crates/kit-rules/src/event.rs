//! The moments at which the kit plays a sound or calls the user's code.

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
        }
    };
}

with_events!(define_events);
