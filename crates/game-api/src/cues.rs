//! The tunes that end a level or a game.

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
