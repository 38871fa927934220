//! What a piece of work asked of its files, and whether it would get the same answers now.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

thread_local! {
    /// The recordings under way, the innermost last.
    static RECORDINGS: RefCell<Vec<Reads>> = const { RefCell::new(Vec::new()) };
}

/// Every file and folder that some work looked at, even those that it did not find.
#[derive(Clone, Debug, Default)]
pub struct Reads {
    /// How each file was just before it was first looked at.
    files: BTreeMap<PathBuf, Option<Stamp>>,
    searches: Vec<Search>,
}

/// A folder's entries that have one of some extensions, or all of them.
#[derive(Clone, Debug)]
struct Search {
    folder: PathBuf,
    extensions: Option<&'static [&'static str]>,
    stamp: Option<Stamp>,
    found: Vec<PathBuf>,
}

/// What a save changes about a file, wherever the links to it lead.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Stamp {
    File(Version),
    Folder(Version),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Version {
    size: u64,
    modified: Option<std::time::SystemTime>,
    identity: Identity,
}

/// Tells a file from another of the same size and date that has been moved or copied over it.
#[cfg(unix)]
type Identity = (u64, i64, i64);
#[cfg(not(unix))]
type Identity = Option<std::time::SystemTime>;

#[cfg(unix)]
fn identity(facts: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    (facts.ino(), facts.ctime(), facts.ctime_nsec())
}

#[cfg(not(unix))]
fn identity(facts: &Metadata) -> Identity {
    facts.created().ok()
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let facts = Path::new(".").join(path).metadata().ok()?;
        let version =
            Version { size: facts.len(), modified: facts.modified().ok(), identity: identity(&facts) };
        Some(if facts.is_dir() { Self::Folder(version) } else { Self::File(version) })
    }
}

impl Reads {
    /// Does `work`, and returns what this thread read for it, whether or not it succeeded.
    pub fn of<T>(work: impl FnOnce() -> T) -> (T, Self) {
        RECORDINGS.with_borrow_mut(|recordings| recordings.push(Self::default()));
        let result = work();
        (result, RECORDINGS.with_borrow_mut(Vec::pop).expect("recordings end in order"))
    }

    /// The files that were there.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let found = self.files.iter().filter(|(_, stamp)| matches!(stamp, Some(Stamp::File(_))));
        found.map(|(path, _)| path.as_path())
    }

    /// Whether any has been saved, replaced, made or removed on disk since it was read or this was last asked.
    pub fn have_changed(&mut self) -> bool {
        let mut have_changed = false;
        for (path, stamp) in &mut self.files {
            have_changed |= match (std::mem::replace(stamp, Stamp::of(path)), &*stamp) {
                (Some(Stamp::Folder(_)), Some(Stamp::Folder(_))) => false,
                (before, now) => before != *now,
            };
        }
        for search in &mut self.searches {
            if std::mem::replace(&mut search.stamp, Stamp::of(&search.folder)) != search.stamp {
                let found = crate::input::entries(&search.folder, search.extensions).unwrap_or_default();
                have_changed |= std::mem::replace(&mut search.found, found) != search.found;
            }
        }
        have_changed
    }
}

/// Notes that `path` is about to be looked at.
pub(crate) fn note_file(path: &Path) {
    RECORDINGS.with_borrow_mut(|recordings| {
        for reads in recordings {
            reads.files.entry(path.into()).or_insert_with(|| Stamp::of(path));
        }
    });
}

/// Notes what was found in a folder.
pub(crate) fn note_search(folder: &Path, extensions: Option<&'static [&'static str]>, found: &[PathBuf]) {
    RECORDINGS.with_borrow_mut(|recordings| {
        for Reads { searches, .. } in recordings {
            if !searches.iter().any(|known| known.folder == folder && known.extensions == extensions) {
                // With no stamp it is searched once more, in case it changed while it was being listed.
                searches.push(Search { folder: folder.into(), extensions, stamp: None, found: found.into() });
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{find, is_file, read};

    #[test]
    fn only_what_was_asked_for_counts_as_a_change() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("art")).unwrap();
        fs::write(path("art/hero.png"), "1").unwrap();
        let (_, mut reads) = Reads::of(|| {
            let files = [read(&path("art/hero.png")), read(&path("new/missing.png"))];
            (files, is_file(folder.path()), find(folder.path(), &["tiled-project"]))
        });
        assert_eq!(reads.files().collect::<Vec<_>>(), [path("art/hero.png")]);
        let mut saving = |name: &str| {
            fs::create_dir_all(path(name).parent().unwrap()).unwrap();
            fs::write(path(name), name).unwrap();
            reads.have_changed()
        };
        assert_eq!(["notes.txt", "art/other.png", "new/other.png"].map(&mut saving), [false; 3]);
        assert_eq!(["art/hero.png", "new/missing.png"].map(&mut saving), [true; 2]);
        assert!(!saving("spare/hero.png"));
        fs::rename(path("art"), path("old")).unwrap();
        fs::rename(path("spare"), path("art")).unwrap();
        assert!(reads.have_changed() && !reads.have_changed());
    }

    #[test]
    fn a_search_changes_when_it_would_find_another_file() {
        let folder = tempfile::tempdir().unwrap();
        let (_, mut reads) = Reads::of(|| find(folder.path(), &["tiled-project"]));
        fs::write(folder.path().join("game.tiled-project"), "{}").unwrap();
        assert!(reads.have_changed());
    }
}
