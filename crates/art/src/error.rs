//! What can be wrong with art.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use beamsmith_files::{FileError, limits};

/// A picture, sheet or map could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum ArtError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path} is not a valid {format} file: {cause}")]
    Damaged { path: PathBuf, format: &'static str, cause: String },
    #[error("{path} is past the limit of {limit} {what}")]
    PastLimit { path: PathBuf, what: &'static str, limit: u64 },
    #[error(
        "{path} is {width}x{height} pixels, past the limit of {} a side and {} in all",
        limits::PICTURE_SIDE,
        limits::PICTURE_PIXELS
    )]
    PictureTooLarge { path: PathBuf, width: u64, height: u64 },
    #[error("{path} has no palette, so index {index} cannot be its transparent one: name a colour instead")]
    NotIndexed { path: PathBuf, index: u8 },
    #[error(
        "{path} is {}x{} pixels, which is not a whole number of {}x{} frames{}",
        whole.0, whole.1, frame.0, frame.1,
        if *enlargement > 1 { format!("; it seems enlarged {enlargement}x") } else { String::new() }
    )]
    FrameSize { path: PathBuf, whole: (u32, u32), frame: (u32, u32), enlargement: u32 },
    #[error("{path} is enlarged {factor}x, with every pixel a {factor}x{factor} square: export it at 100%")]
    Enlarged { path: PathBuf, factor: u32 },
    #[error("{path} is {orientation}: only orthogonal maps are supported")]
    NotOrthogonal { path: PathBuf, orientation: String },
    #[error(
        "{first} and {second} give the class `{class}` different properties: delete one, or choose with \
         tiled_project = \"FILE\" at the top of beamsmith.toml"
    )]
    TwoProjects { first: PathBuf, second: PathBuf, class: String },
    /// A fault that did not matter until a tile was used.
    #[error(transparent)]
    Deferred(Arc<ArtError>),
    #[error("{cause} (named in {by})")]
    Referred { by: PathBuf, cause: Box<ArtError> },
}

impl ArtError {
    pub(crate) fn damaged(path: &Path, format: &'static str, cause: impl ToString) -> Self {
        Self::Damaged { path: path.into(), format, cause: cause.to_string() }
    }
}

pub(crate) fn check_limit(path: &Path, what: &'static str, count: u64, limit: u64) -> Result<(), ArtError> {
    if count > limit { Err(ArtError::PastLimit { path: path.into(), what, limit }) } else { Ok(()) }
}
