//! Files that have more than one name.

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// As many as Linux follows. A longer chain is a circle, which the system then refuses.
const MOST_LINKS: usize = 40;

/// Where the symbolic links at `path` lead, even if nothing is there yet.
pub fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().expect("it starts with one")
}

/// What every name of one file has in common.
#[cfg(unix)]
pub type Identity = (u64, u64);
#[cfg(not(unix))]
pub type Identity = PathBuf;

#[cfg(unix)]
pub fn identity(path: &Path) -> Option<Identity> {
    path.metadata().ok().map(|facts| (facts.dev(), facts.ino()))
}

#[cfg(not(unix))]
pub fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}

/// Whether a file has hard links, which moving another into its place would cut. Only Unix tells.
#[cfg(unix)]
pub fn has_other_names(path: &Path) -> bool {
    path.metadata().is_ok_and(|facts| facts.nlink() > 1)
}

#[cfg(not(unix))]
pub fn has_other_names(_: &Path) -> bool {
    false
}
