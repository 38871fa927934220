//! Writing results whole or not at all.

use std::{
    collections::{HashMap, HashSet},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempPath;

use crate::FileError;

static COMMITTING: Mutex<()> = Mutex::new(());

/// Waits until no [`Outputs`] are being written, and holds off any more while the guard lives.
/// A Ctrl+C handler takes this before it exits.
pub fn wait_for_outputs() -> MutexGuard<'static, ()> {
    COMMITTING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A set of files that appear together.
#[derive(Debug, Default)]
pub struct Outputs {
    files: Vec<(PathBuf, Vec<u8>)>,
    stale: Vec<PathBuf>,
    sources: HashSet<PathBuf>,
}

impl Outputs {
    /// Adds a file to write. Missing folders are made.
    pub fn add(&mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) {
        self.files.push((path.into(), contents.into()));
    }

    /// Names an earlier output to delete once the new ones are safely written.
    pub fn remove(&mut self, path: impl Into<PathBuf>) {
        self.stale.push(path.into());
    }

    /// Names an input, which no output may replace or remove.
    pub fn protect(&mut self, source: &Path) {
        self.sources.extend(source.canonicalize());
    }

    /// Writes every file beside its place, then moves them all in.
    pub fn commit(self) -> Result<(), FileError> {
        let _uninterrupted = wait_for_outputs();
        self.check_names()?;
        let failed = |path: &Path, cause: io::Error| FileError::Write { path: path.into(), cause };
        let mut staged = Vec::new();
        for (path, contents) in &self.files {
            staged.push((stage(path, contents).map_err(|cause| failed(path, cause))?, path));
        }
        for path in &self.stale {
            match fs::remove_file(path) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(failed(path, cause)),
                _ => {}
            }
        }
        for (temporary, path) in staged {
            temporary.persist(path).map_err(|error| failed(path, error.error))?;
        }
        Ok(())
    }

    /// Refuses an output that would take the place of an input, or of another output.
    fn check_names(&self) -> Result<(), FileError> {
        for path in self.files.iter().map(|(path, _)| path).chain(&self.stale) {
            if path.canonicalize().is_ok_and(|real| self.sources.contains(&real)) {
                return Err(FileError::WouldOverwriteSource { path: path.clone() });
            }
        }
        let mut taken = HashMap::new();
        for (path, contents) in &self.files {
            let place = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            if taken.insert(place, contents).is_some_and(|other| other != contents) {
                return Err(FileError::WrittenTwice { path: path.clone() });
            }
        }
        Ok(())
    }
}

fn stage(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    // Moving a file in would fail on a folder, and would replace a device or a pipe.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it exists and is not an ordinary file"));
    }
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    fs::create_dir_all(&folder)?;
    // Created like any other file, since temporary files are otherwise private.
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(contents)?;
    Ok(file.into_temp_path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_failure_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("taken")).unwrap();
        let mut outputs = Outputs::default();
        outputs.add(folder.path().join("first"), "1");
        outputs.add(folder.path().join("taken"), "2");
        assert!(outputs.commit().is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn one_output_never_replaces_another() {
        let folder = tempfile::tempdir().unwrap();
        let mut outputs = Outputs::default();
        outputs.add(folder.path().join("same"), "1");
        outputs.add(folder.path().join("./same"), "2");
        assert!(matches!(outputs.commit(), Err(FileError::WrittenTwice { .. })));
    }

    #[test]
    fn a_source_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("art.png");
        fs::write(&source, "mine").unwrap();
        let mut outputs = Outputs::default();
        outputs.protect(&source);
        outputs.add(folder.path().join("./art.png"), "other");
        assert!(matches!(outputs.commit(), Err(FileError::WouldOverwriteSource { .. })));
        assert_eq!(fs::read(source).unwrap(), b"mine");
    }
}
