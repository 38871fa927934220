//! The project's folder, and which of its files were read.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use crate::{Fault, SoundError, foreign};

pub(crate) struct Folder<'a> {
    path: &'a Path,
    pub sources: BTreeSet<PathBuf>,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, sources: BTreeSet::new() }
    }

    /// Reads the file that the manifest calls `file`, and gives any fault in it the file's path.
    pub fn read<T>(
        &mut self,
        file: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<T, SoundError> {
        let path = beamsmith_files::resolve(self.path, file);
        let bytes = beamsmith_files::read(&path)?;
        self.sources.insert(path.clone());
        parse(&bytes)
            .map_err(|fault| SoundError::Content { fault: foreign::named(fault, &path, &bytes), path })
    }
}
