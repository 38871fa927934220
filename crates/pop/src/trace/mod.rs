//! Traces: the keys held in every tick of a game, and the states that resulted.
//!
//! [`Trace`] reads one. Whatever engine then plays its inputs hands each state to a [`Referee`], which
//! compares it with the trace's own, or to a [`TraceWriter`].

mod columns;
mod header;
mod input;
mod read;
mod referee;
mod write;

use std::path::PathBuf;

use beamsmith_files::{FileError, limits};

pub use columns::event_name;
pub use read::Trace;
pub use referee::{Difference, Mismatch, Referee};
pub use write::TraceWriter;

use crate::SaveError;

/// A trace cannot be read.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum TraceError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error("{path} is a damaged gzip file: {cause}")]
    Gzip { path: PathBuf, cause: std::io::Error },
    #[error(
        "{path} is past the limit of {} ticks or {} lines",
        limits::POP_TRACE_TICKS,
        limits::POP_TRACE_LINES
    )]
    TooLong { path: PathBuf },
    #[error("{path}: {problem}")]
    Whole { path: PathBuf, problem: String },
    #[error("{path}, line {line}: {problem}")]
    Line { path: PathBuf, line: usize, problem: String },
}
