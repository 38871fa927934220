use beamsmith_bake::PaletteError;
use beamsmith_llvm_z80::TranslateError;
use beamsmith_pop::{DataError, LevelError};
use beamsmith_sprinter::{atlas::AtlasError, blit::BlitError, exe::ExeError};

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
    Palette(#[from] PaletteError),
    #[error("the pictures for the atlas `{name}` cannot be packed: {cause}")]
    Atlas { name: String, cause: AtlasError },
    #[error("the atlas `{name}` cannot be compiled: {cause}")]
    Blits { name: String, cause: BlitError },
    #[error(transparent)]
    Translate(#[from] TranslateError),
    #[error(transparent)]
    Executable(#[from] ExeError),
}
