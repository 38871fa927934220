//! Reading sound from the project's folder.

use std::path::Path;

use crate::{Fault, SoundError, foreign};

/// Reads the file that the manifest calls `file`, and gives any fault in it the file's path.
pub(crate) fn read<T>(
    folder: &Path,
    file: &str,
    parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
) -> Result<T, SoundError> {
    let path = beamsmith_files::resolve(folder, file);
    let bytes = beamsmith_files::read(&path)?;
    parse(&bytes).map_err(|fault| SoundError::Content { fault: foreign::named(fault, &path, &bytes), path })
}
