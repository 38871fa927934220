//! Why sound cannot be built.

use std::path::PathBuf;

use beamsmith_files::{
    FileError,
    limits::{EFFECT_TICKS, SOUND_EFFECTS, TUNE_TICKS, TUNES},
};

/// What is wrong inside a file of music or effects.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum Fault {
    #[error("this is neither a PT3 module nor a PSG dump: open it in Vortex Tracker and save it as PT3")]
    NotMusic,
    #[error("this is {0}: save or convert it as a PT3 module or a PSG dump")]
    OtherFormat(&'static str),
    #[error("this is a TurboSound module, and a second chip is not played: save three channels of it as PT3")]
    SecondChip,
    #[error("note table {0} is not one of Pro Tracker's 0 to 3: choose one of those, or export a PSG dump")]
    NoteTable(u8),
    #[error("it was recorded at {0} ticks a second, and music plays at 50: export it again at 50 Hz")]
    Rate(u8),
    #[error("the file is damaged or cut short: it ends before the end of {0}")]
    CutShort(&'static str),
    #[error("the file is damaged: the row at byte {offset} does not end")]
    EndlessRow { offset: usize },
    #[error("it loops to position {position}, but has only {count}: set the loop again in the tracker")]
    LoopPastEnd { position: usize, count: usize },
    #[error("it holds no sound")]
    Empty,
    #[error("it lasts longer than the limit of {} minutes", TUNE_TICKS / 3000)]
    TooLong,
    #[error("the effect lasts longer than the limit of {EFFECT_TICKS} ticks")]
    EffectTooLong,
    #[error("this is not an ayFX file: an effect is saved as .afx, and a bank as .afb")]
    NotEffects,
    #[error("it has no effect {wanted}: set `pick` to {choices}")]
    NotInBank { wanted: String, choices: String },
}

/// The manifest's sound could not be compiled.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum SoundError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path}: {fault}")]
    Content { path: PathBuf, fault: Fault },
    #[error("effect `{name}`: {problem}")]
    Effect { name: String, problem: String },
    #[error("there are {0} effects with the kit's, and the limit is {SOUND_EFFECTS}")]
    TooManyEffects(usize),
    #[error("`levels` names {tunes} tunes for {levels} levels: put those that no level plays under `named`")]
    SpareTunes { tunes: usize, levels: usize },
    #[error("`{0}` cannot name a tune or an effect: use small letters, digits and underscores")]
    Name(String),
    #[error("`{0}` already names the tune of the title or of a level: choose another name")]
    NameTaken(String),
    #[error("there are {0} tunes with the title's and each level's, and the limit is {TUNES}")]
    TooManyTunes(usize),
    #[error("sound takes {bytes} bytes, {} more than its bank holds: {parts}. Shorten or drop the largest, or raise `tstates` under [music] to pack tunes smaller", bytes - room)]
    TooBig { bytes: usize, room: usize, parts: String },
    #[error(
        "sound needs {needed} T in its worst tick, and `tstates` allows {allowed}: set it that high under [music], or thin out {busiest}"
    )]
    TooSlow { needed: u32, allowed: u32, busiest: String },
}
