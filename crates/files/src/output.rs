//! Writing results whole or not at all.

use std::{
    collections::{HashMap, HashSet},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempPath;

use crate::{FileError, Reads};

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

    /// A set that keeps off every file that some work read.
    pub fn sparing(reads: &Reads) -> Self {
        let mut outputs = Self::default();
        reads.files().for_each(|source| outputs.protect(source));
        outputs
    }

    /// Refuses a path that leads to an input. [`Outputs::commit`] does too, but only once the work is done.
    pub fn check(&self, path: &Path) -> Result<(), FileError> {
        match path.canonicalize().is_ok_and(|real| self.sources.contains(&real)) {
            true => Err(FileError::WouldOverwriteSource { path: path.into() }),
            false => Ok(()),
        }
    }

    /// Writes every file beside its place, then moves them all in.
    pub fn commit(self) -> Result<(), FileError> {
        let _uninterrupted = wait_for_outputs();
        let mut new_folders = Vec::new();
        // Where a path such as `new/../art.png` leads can only be told once its folders exist.
        let written = self.make_folders(&mut new_folders).and_then(|()| self.write());
        if written.is_err() {
            new_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
        }
        written
    }

    fn make_folders(&self, made: &mut Vec<PathBuf>) -> Result<(), FileError> {
        for (path, _) in &self.files {
            let folder = folder_of(path);
            let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
            for folder in missing.into_iter().rev().filter(|folder| !folder.exists()) {
                fs::create_dir_all(folder).map_err(|cause| failed(path, cause))?;
                made.push(folder.into());
            }
        }
        Ok(())
    }

    fn write(&self) -> Result<(), FileError> {
        self.check_names()?;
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
        self.files.iter().map(|(path, _)| path).chain(&self.stale).try_for_each(|path| self.check(path))?;
        let mut taken = HashMap::new();
        for (path, contents) in &self.files {
            let folder = folder_of(path).canonicalize().map_err(|cause| failed(path, cause))?;
            if taken.insert((folder, path.file_name()), contents).is_some_and(|other| other != contents) {
                return Err(FileError::WrittenTwice { path: path.clone() });
            }
        }
        Ok(())
    }
}

fn failed(path: &Path, cause: io::Error) -> FileError {
    FileError::Write { path: path.into(), cause }
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(path))
}

fn stage(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    // Moving a file in would fail on a folder, and would replace a device or a pipe.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it exists and is not an ordinary file"));
    }
    // Created like any other file, since temporary files are otherwise private.
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |name| fs::File::create_new(name))?;
    file.as_file_mut().write_all(contents)?;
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
        outputs.add(folder.path().join("new/inner/first"), "1");
        outputs.add(folder.path().join("taken"), "2");
        assert!(outputs.commit().is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn one_output_never_replaces_another() {
        let folder = tempfile::tempdir().unwrap();
        let mut outputs = Outputs::default();
        outputs.add(folder.path().join("same"), "1");
        outputs.add(folder.path().join("new/../same"), "2");
        assert!(matches!(outputs.commit(), Err(FileError::WrittenTwice { .. })));
    }

    #[test]
    fn a_source_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("art.png");
        fs::write(&source, "mine").unwrap();
        for spelling in ["./art.png", "new/../art.png"] {
            let mut outputs = Outputs::default();
            outputs.protect(&source);
            outputs.add(folder.path().join(spelling), "other");
            assert!(matches!(outputs.commit(), Err(FileError::WouldOverwriteSource { .. })));
        }
        assert_eq!(fs::read(source).unwrap(), b"mine");
    }
}
