//! Writing results whole or not at all.

use std::{
    collections::{HashMap, HashSet},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempPath;

use crate::links::{Identity, behind_links, has_other_names, identity};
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
    sources: HashSet<Identity>,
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
        self.sources.extend(identity(source));
    }

    /// A set that keeps off every file that some work read.
    pub fn sparing(reads: &Reads) -> Self {
        let mut outputs = Self::default();
        reads.files().for_each(|source| outputs.protect(source));
        outputs
    }

    /// Whether a path leads to one of the inputs.
    pub fn is_source(&self, path: &Path) -> bool {
        identity(path).is_some_and(|file| self.sources.contains(&file))
    }

    /// Fails as [`Outputs::commit`] would for files at `paths`, and leaves nothing. Call it before long work.
    pub fn rehearse(&self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Result<(), FileError> {
        let files = (0_usize..).zip(paths).map(|(number, path)| (path.into(), number.to_le_bytes().into()));
        let trial = Self { files: files.collect(), stale: Vec::new(), sources: self.sources.clone() };
        let (_uninterrupted, mut new_folders) = (wait_for_outputs(), Vec::new());
        let staged = trial.stage(&mut new_folders).map(drop);
        remove_folders(&new_folders);
        staged
    }

    /// Like [`Outputs::rehearse`], for files in `folder` whose names are not yet known.
    pub fn rehearse_in(folder: &Path) -> Result<(), FileError> {
        Self::default().rehearse([folder.join(".beamsmith")]).map_err(|error| match error {
            FileError::Write { cause, .. } => failed(folder, cause),
            other => other,
        })
    }

    /// Writes every file beside its place, then moves them all in. A link stays, and its file is written.
    pub fn commit(self) -> Result<(), FileError> {
        let (_uninterrupted, mut new_folders) = (wait_for_outputs(), Vec::new());
        let written = self.stage(&mut new_folders).and_then(|staged| self.move_in(staged));
        written.inspect_err(|_| remove_folders(&new_folders))
    }

    /// Writes each file under a temporary name.
    fn stage(&self, new_folders: &mut Vec<PathBuf>) -> Result<Vec<TempPath>, FileError> {
        // Where a path such as `new/../art.png` leads can only be told once its folders exist.
        for (path, _) in &self.files {
            make_folders(&folder_of(&behind_links(path)), new_folders)
                .map_err(|cause| failed(path, cause))?;
        }
        self.check_names()?;
        let stage = |(path, contents): &(PathBuf, Vec<u8>)| {
            write_beside(&behind_links(path), contents).map_err(|cause| failed(path, cause))
        };
        self.files.iter().map(stage).collect()
    }

    fn move_in(&self, staged: Vec<TempPath>) -> Result<(), FileError> {
        for path in &self.stale {
            match fs::remove_file(behind_links(path)) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(failed(path, cause)),
                _ => {}
            }
        }
        for (temporary, (path, contents)) in staged.into_iter().zip(&self.files) {
            let moved = match has_other_names(path) {
                true => temporary.close().and_then(|()| fs::write(path, contents)),
                false => temporary.persist(behind_links(path)).map_err(|error| error.error),
            };
            moved.map_err(|cause| failed(path, cause))?;
        }
        Ok(())
    }

    /// Refuses an output that would take the place of an input, or of another output.
    fn check_names(&self) -> Result<(), FileError> {
        let mut paths = self.files.iter().map(|(path, _)| path).chain(&self.stale);
        if let Some(path) = paths.find(|path| self.is_source(path)) {
            return Err(FileError::WouldOverwriteSource { path: path.clone() });
        }
        let mut taken = HashMap::new();
        for (path, contents) in &self.files {
            let file = behind_links(path);
            let folder = folder_of(&file).canonicalize().map_err(|cause| failed(path, cause))?;
            let place = folder.join(file.file_name().unwrap_or_default());
            if taken.insert(place, contents).is_some_and(|other| other != contents) {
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

fn make_folders(folder: &Path, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    for folder in missing.into_iter().rev().filter(|folder| !folder.exists()).map(behind_links) {
        fs::create_dir_all(&folder)?;
        made.push(folder);
    }
    Ok(())
}

fn remove_folders(made: &[PathBuf]) {
    made.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
}

fn write_beside(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    match fs::metadata(path) {
        // Moving a file in would fail on a folder, and would replace a device or a pipe.
        Ok(existing) if !existing.is_file() => {
            return Err(io::Error::other("it exists and is not an ordinary file"));
        }
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
        _ if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        _ => {}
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
    fn a_rehearsal_finds_what_a_commit_would_and_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file"), "").unwrap();
        let rehearse =
            |names: &[&str]| Outputs::default().rehearse(names.iter().map(|name| folder.path().join(name)));
        assert!(rehearse(&["new/inner/a", "file"]).is_ok());
        for names in [&["file/a"][..], &["a", "a"], &["a", "a/b"], &["a/"], &[&"long".repeat(99)]] {
            assert!(rehearse(names).is_err(), "{names:?}");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_written_through_unless_it_leads_to_a_source() {
        use std::os::unix::fs::symlink;
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        ["one", "two"].into_iter().for_each(|name| fs::write(path(name), "old").unwrap());
        fs::hard_link(path("two"), path("hard")).unwrap();
        for (file, link) in
            [("one", "soft"), ("soft", "softer"), ("card/three", "loose"), ("circle", "circle")]
        {
            symlink(file, path(link)).unwrap();
        }
        let write = |link: &str, source: &str| {
            let mut outputs = Outputs::default();
            outputs.protect(&path(source));
            outputs.add(path(link), "new");
            outputs.commit()
        };
        for (link, file) in [("softer", "one"), ("hard", "two"), ("loose", "card/three")] {
            write(link, "nothing").unwrap();
            assert_eq!(fs::read(path(file)).unwrap(), b"new");
            assert!(matches!(write(link, file), Err(FileError::WouldOverwriteSource { .. })));
        }
        assert!(write("circle", "nothing").is_err() && path("softer").is_symlink());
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
