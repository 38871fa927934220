//! Why a game cannot be played.

use beamsmith_files::FileError;
use miette::Diagnostic;

use crate::Mistake;

/// Why a game or a replay cannot be played.
#[derive(Debug, thiserror::Error, Diagnostic)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum PlayError {
    #[error("{problem}")]
    Advised {
        problem: String,
        #[help]
        advice: String,
    },
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    #[diagnostic(transparent)]
    Script(#[from] Box<Mistake>),
}

impl PlayError {
    /// A problem, and a way out of it.
    pub(crate) fn advised(problem: impl Into<String>, advice: impl Into<String>) -> Self {
        Self::Advised { problem: problem.into(), advice: advice.into() }
    }
}
