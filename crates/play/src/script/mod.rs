//! Following a game's compiled scripts: what they print, their mistakes, and where their time goes.

mod map;
mod profile;
mod tracer;

use beamsmith_game_api::probe::SourceLine;
pub use map::ScriptMap;
use miette::Diagnostic;
pub use profile::{Dearest, FunctionTime, LatePicture, Lateness, LineTime, Profile};
use serde::Serialize;
pub(crate) use tracer::{Traced, Tracer};

/// A line from a script's `print`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Printed {
    /// As Lua shows it.
    pub text: String,
    /// Game code's own time since it started.
    pub tstates: u64,
}

/// A mistake that has stopped a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Diagnostic)]
#[error("{at}: {problem}")]
#[diagnostic(help("the game stopped in picture {picture}{}", callers.iter().map(|at| format!("\ncalled from {at}")).collect::<String>()))]
pub struct Mistake {
    /// The line of the game's own scripts.
    pub at: SourceLine,
    /// What is wrong.
    pub problem: String,
    /// The lines that were waiting for a call to return, the innermost first.
    pub callers: Vec<SourceLine>,
    /// The picture that was being made, from 0.
    pub picture: usize,
}
