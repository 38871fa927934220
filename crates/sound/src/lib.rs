//! Music and effects for the AY, compiled so that playing them takes a short and known time.
//!
//! [`compile`] takes the manifest's [`Settings`] and gives a [`Sound`]: a Z80 player and its data
//! for one bank at 0xC000, a few bytes of routines for game code, and the time of the worst tick.
//! Tunes that do not all fit that bank are stored in others, and [`PLAY_MUSIC`] fetches them.
//!
//! | Routine | Called by | Takes | Changes |
//! |---|---|---|---|
//! | [`SOUND_TICK`] | the renderer, once a frame, with the bank paged in and interrupts off | | AF, BC, DE, HL |
//! | [`PLAY_MUSIC`] | game code, at any time | A: 0 for the title, 1 on for the levels, or [`SILENCE`] | AF |
//! | [`PLAY_EFFECT`] | game code, at any time | A: an [event's effect](beamsmith_game_api::Event::effect), or one of the user's after them | AF, HL |
//!
//! ```
//! use beamsmith_game_api::Home;
//! use beamsmith_sound::{Machine, Settings, compile};
//!
//! let settings: Settings = toml::from_str("effects.zap = { hertz = [2000, 200], ticks = 12 }")?;
//! let sound = compile(&settings, ".".as_ref(), 1, Machine::Spectrum)?;
//! assert!(sound.worst_tick.0 < 500);
//! assert_eq!(sound.report.effect_numbers["zap"], 14);
//! assert!(sound.modules.iter().any(|module| module.home == Home::Sound));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod compile;
mod effect;
mod error;
mod folder;
mod foreign;
mod machine;
mod pack;
mod player;
mod playlist;
mod psg;
mod pt3;
mod report;
mod requests;
mod settings;
mod store;
mod tune;
mod ym;

pub use beamsmith_game_api::entry::SOUND_TICK;
use beamsmith_z80::Label;

pub use self::{
    budget::USUAL_TSTATES,
    compile::{Sound, compile, compile_ticks},
    effect::{Effect, EffectTick},
    error::{Fault, SoundError},
    machine::Machine,
    report::{SoundReport, TuneReport},
    settings::{Channel, EffectSetting, Effects, Music, Pick, Ramp, Recipe, Settings, TuneSetting},
    tune::{Registers, Tune},
};

/// Starts tune number A from its beginning. A number that has no tune gives silence.
pub const PLAY_MUSIC: Label = Label::named("play_music");
/// Enters level A if tunes must be unpacked before they play, and otherwise does nothing. The Spectrum
/// unpacks six times as fast behind the blank screen that this leaves.
pub const BLANK_FOR_TUNE: Label = Label::named("blank_for_tune");
/// Starts effect number A, unless one of a higher priority is playing or waiting.
pub const PLAY_EFFECT: Label = Label::named("play_effect");
/// The tune number that stops the music.
pub const SILENCE: u8 = 255;
