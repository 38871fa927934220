//! Where files are read from: the disk, or memory.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

thread_local! {
    static CURRENT: RefCell<Source> = RefCell::default();
}

/// What [`read`](crate::read) and its kin look in. A thread starts with the disk.
///
/// ```
/// use beamsmith_files::{Source, read_text};
///
/// let source = Source::in_memory([("art/notes.txt", "hello")]);
/// assert_eq!(source.serve(|| read_text("levels/../art/notes.txt".as_ref()))?, "hello");
/// # Ok::<(), beamsmith_files::FileError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub enum Source {
    /// The computer's own files.
    #[default]
    Disk,
    /// Contents by path. A folder exists if a file is in it.
    Memory(Arc<BTreeMap<PathBuf, Vec<u8>>>),
}

impl Source {
    /// A source that has these files and no others.
    pub fn in_memory(files: impl IntoIterator<Item = (impl AsRef<Path>, impl Into<Vec<u8>>)>) -> Self {
        let files = files.into_iter().map(|(path, contents)| (tidy(path.as_ref()), contents.into()));
        Self::Memory(Arc::new(files.collect()))
    }

    /// Does `work`, with everything that this thread reads coming from here.
    pub fn serve<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self.clone());
        let result = work();
        CURRENT.set(outer);
        result
    }

    pub(crate) fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// A file's contents, or `None` if it has more than `limit` bytes.
    pub(crate) fn read(&self, path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let bytes = match self {
            Self::Memory(files) => files.get(&tidy(path)).ok_or(io::ErrorKind::NotFound)?.clone(),
            Self::Disk => {
                let file = File::open(path)?;
                let stated_size = file.metadata()?.len();
                if stated_size > limit {
                    return Ok(None);
                }
                let mut bytes = Vec::with_capacity(stated_size as usize + 1);
                // A pipe states no size, so the read is bounded too.
                file.take(limit + 1).read_to_end(&mut bytes)?;
                bytes
            }
        };
        Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= limit))
    }

    /// What is in a folder, in order of name.
    pub(crate) fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names: BTreeSet<_> = match self {
            Self::Disk => fs::read_dir(Path::new(".").join(folder))?
                .map(|entry| entry.map(|entry| entry.file_name()))
                .collect::<io::Result<_>>()?,
            Self::Memory(_) if !self.is_folder(folder) => return Err(io::ErrorKind::NotFound.into()),
            Self::Memory(files) => {
                let folder = tidy(folder);
                let inside = files.keys().filter_map(|path| path.strip_prefix(&folder).ok());
                inside.filter_map(|path| Some(path.iter().next()?.to_owned())).collect()
            }
        };
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }

    /// The size of a file, if there is an ordinary one at `path`.
    pub(crate) fn file_size(&self, path: &Path) -> Option<u64> {
        match self {
            Self::Disk => path.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len()),
            Self::Memory(files) => files.get(&tidy(path)).map(|bytes| bytes.len() as u64),
        }
    }

    pub(crate) fn is_folder(&self, path: &Path) -> bool {
        match self {
            Self::Disk => Path::new(".").join(path).is_dir(),
            Self::Memory(files) => {
                let folder = tidy(path);
                files.keys().any(|file| file.starts_with(&folder) && *file != folder)
            }
        }
    }

    pub(crate) fn real_path(&self, path: &Path) -> PathBuf {
        match self {
            Self::Disk => Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.into()),
            Self::Memory(_) => tidy(path),
        }
    }
}

/// A path without its `.` steps, and with each `..` taken. It is right only where there are no links.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for step in path.components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            _ => tidy.push(step),
        }
    }
    tidy
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FileError, is_file, is_folder, list, read};

    #[test]
    fn memory_has_files_and_folders_and_hides_the_disk() {
        let source = Source::in_memory([("./game/Art/a.png", "a"), ("game/Art/b.png", "b"), ("game/x", "")]);
        source.serve(|| {
            assert_eq!(list("game".as_ref()).unwrap(), ["game/Art", "game/x"].map(PathBuf::from));
            assert_eq!(list("".as_ref()).unwrap(), [PathBuf::from("game")]);
            assert!(is_folder("game/Art".as_ref()) && !is_folder("game/x".as_ref()));
            assert!(is_file("game/x".as_ref()) && !is_file("Cargo.toml".as_ref()));
            assert!(matches!(read("game/art/A.png".as_ref()), Err(FileError::WrongCase { .. })));
        });
        assert!(is_file("Cargo.toml".as_ref()));
    }
}
