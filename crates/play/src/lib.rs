//! Playing a game on the model of its machine, a frame at a time. It knows no generator.
//!
//! A [`Playable`] is a program and what is known of its labels. A [`Player`] runs one, and gives each
//! frame's picture, sound and [`Timeline`] in the same form for both machines. A [`Replay`] is the keys of a
//! game, picture by picture.
//!
//! ```no_run
//! use beamsmith_play::{Keys, Playable, Player, Start};
//!
//! let game = Playable::read("build/comet.tap".as_ref())?;
//! let mut player = Player::start(&game, Start::default())?;
//! player.run_frame(Keys::NONE)?;
//! assert_eq!(player.picture().width(), 256);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod computer;
pub mod cpu;
mod director;
mod error;
pub mod host;
mod playable;
mod player;
mod progress;
mod recording;
mod replay;
mod saves;
mod script;
mod spectrum;
mod sprinter;
mod timeline;

pub use beamsmith_machine::ay::{SAMPLE_RATE, wav};
pub use beamsmith_machine::spectrum::{Keys, Model};
pub use beamsmith_machine::sprinter::ScanCode;
pub use director::Director;
pub use error::PlayError;
pub use playable::{Image, Playable};
pub use player::{Player, Start};
pub use progress::{Place, Progress};
pub use recording::Gif;
pub use replay::{MOST_PICTURES, Replay, Shortfall};
pub use script::{
    Dearest, FunctionTime, LatePicture, Lateness, LineTime, Mistake, Printed, Profile, ScriptMap,
};
pub use timeline::{Activity, Timeline};
