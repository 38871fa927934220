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
    #[error("this is not music that can be played: give a Vortex Tracker or PT3 module, or a PSG or YM dump")]
    NotMusic,
    #[error("this is {name}, which is not played: {way_out}")]
    OtherFormat { name: &'static str, way_out: &'static str },
    #[error(
        "this is a TurboSound module, and a second chip is not played: open it in Vortex Tracker, gather what matters in one chip's three channels, and save that module alone"
    )]
    SecondChip,
    #[error(
        "note table {0} is not one of Vortex Tracker's 0 to 4: choose one of those, or export a PSG dump"
    )]
    NoteTable(u8),
    #[error(
        "it plays at {0} ticks a second, and games play at 50: set 50 Hz in the tracker, correct the speed, and save it again"
    )]
    Rate(u32),
    #[error("it is written for a chip at {0} Hz, which no AY runs at: set 1773400 Hz in the tracker")]
    Clock(u32),
    #[error("it uses samples or timer effects, which need more than a write a frame: export it without them")]
    TimerEffects,
    #[error("line {line}: `{found}` is not {expected}")]
    Line { line: usize, found: String, expected: &'static str },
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
    #[error(
        "this is {0}, not an ayFX file: make the effect in the AY Sound FX Editor, or give it `hertz`, `notes` or `noise`"
    )]
    OtherEffectFormat(&'static str),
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
    #[error("`{0}` names two tunes: choose another name under `named`")]
    NameTaken(String),
    #[error("there are {0} tunes with the title's and each level's, and the limit is {TUNES}")]
    TooManyTunes(usize),
    #[error("sound takes {bytes} bytes, {} more than its bank holds: {parts}. Shorten the largest", bytes - room)]
    TooBig { bytes: usize, room: usize, parts: String },
    #[error(
        "sound needs {needed} T in its worst tick, and `tstates` allows {allowed}: set it that high under [music], leave it out, or thin out {busiest}"
    )]
    TooSlow { needed: u32, allowed: u32, busiest: String },
}
