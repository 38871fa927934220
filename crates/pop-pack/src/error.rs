use beamsmith_llvm_z80::TranslateError;
use beamsmith_pop::{DataError, LevelError};
use beamsmith_sprinter::exe::ExeError;

/// Why a program cannot be packed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each case is another crate's error")]
pub enum PackError {
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Translate(#[from] TranslateError),
    #[error(transparent)]
    Executable(#[from] ExeError),
}
