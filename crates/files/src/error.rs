//! What can go wrong with a file, apart from its contents.

use std::{io, path::PathBuf};

/// A file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum FileError {
    #[error("cannot read {path}: {cause}")]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot read {path:?}: {cause}; between double quotes \\ starts an escape, so write / in paths")]
    Escape { path: PathBuf, cause: io::Error },
    #[error("{path} does not exist, but {found} does: letter case must match")]
    WrongCase { path: PathBuf, found: PathBuf },
    #[error("{path} is larger than the limit of {} MiB", limit >> 20)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{path} is not UTF-8 text: save it as UTF-8")]
    NotText { path: PathBuf },
    #[error("{path} is {format}: {advice}")]
    Foreign { path: PathBuf, format: &'static str, advice: &'static str },
    #[error("cannot write {path}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
    #[error("{path} is one of the inputs and would be overwritten: choose another output")]
    WouldOverwriteSource { path: PathBuf },
    #[error("two different outputs would both be {path}: choose another name for one")]
    WrittenTwice { path: PathBuf },
}
