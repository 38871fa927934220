//! Reading users' files.

use std::io;
use std::path::{Path, PathBuf};

use crate::foreign::{Wanted, is_binary, not_wanted};
use crate::reads::{note_file, note_search};
use crate::{FileError, Source, limits};

/// Reads a whole file.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_within(path, limits::FILE_BYTES)
}

/// Like [`read`], for a kind of file that has its own `limit` in bytes.
pub fn read_within(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    note_file(path);
    let bytes = Source::current().read(path, limit).map_err(|cause| unreadable(path, cause))?;
    bytes.ok_or_else(|| FileError::TooLarge { path: path.into(), limit })
}

/// Reads a text file: UTF-8, or whatever its byte-order mark says.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_text_within(path, limits::TEXT_BYTES)
}

/// Like [`read_text`], for a kind of file that has its own `limit` in bytes.
pub fn read_text_within(path: &Path, limit: u64) -> Result<String, FileError> {
    decode_text(path, &read_within(path, limit)?)
}

/// Decodes bytes that came from `path`, perhaps out of an archive, as [`read_text`] does.
pub fn decode_text(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ if is_binary(bytes) => Err(not_wanted(path, bytes, Wanted::Text)),
        _ => Err(FileError::NotText { path: path.into() }),
    }
}

/// The file that `reference` names from inside `folder`, with either kind of slash.
pub fn resolve(folder: &Path, reference: &str) -> PathBuf {
    folder.join(reference.replace('\\', "/"))
}

/// What is in a folder, in order of name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let found = entries(folder, None);
    note_search(folder, None, found.as_deref().unwrap_or_default());
    found.map_err(|cause| unreadable(folder, cause))
}

/// What has one of `extensions` in a folder, in order of name. A folder that cannot be read has nothing.
pub fn find(folder: &Path, extensions: &'static [&'static str]) -> Vec<PathBuf> {
    let found = entries(folder, Some(extensions)).unwrap_or_default();
    note_search(folder, Some(extensions), &found);
    found
}

pub(crate) fn entries(folder: &Path, extensions: Option<&[&str]>) -> io::Result<Vec<PathBuf>> {
    let mut paths = Source::current().list(folder)?;
    paths.retain(|path| extensions.is_none_or(|extensions| has_extension(path, extensions)));
    Ok(paths)
}

/// The size in bytes of the ordinary file at `path`, if there is one.
pub fn file_size(path: &Path) -> Option<u64> {
    note_file(path);
    Source::current().file_size(path)
}

/// Whether there is an ordinary file at `path`.
pub fn is_file(path: &Path) -> bool {
    file_size(path).is_some()
}

/// Whether there is a folder at `path`.
pub fn is_folder(path: &Path) -> bool {
    note_file(path);
    Source::current().is_folder(path)
}

/// The one name that every way to a file or folder shares, or `path` if it leads nowhere.
pub fn real_path(path: &Path) -> PathBuf {
    Source::current().real_path(path)
}

/// Whether `path` ends in one of `extensions`, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

fn unreadable(path: &Path, cause: io::Error) -> FileError {
    match in_another_case(path) {
        Some(found) if cause.kind() == io::ErrorKind::NotFound && found != path => {
            FileError::WrongCase { path: path.into(), found }
        }
        _ if path.to_string_lossy().contains(char::is_control) => {
            FileError::Escape { path: path.into(), cause }
        }
        _ => FileError::Read { path: path.into(), cause },
    }
}

/// An existing path that differs from `path` only in letter case.
fn in_another_case(path: &Path) -> Option<PathBuf> {
    let source = Source::current();
    if path.as_os_str().is_empty() || source.is_folder(path) || source.file_size(path).is_some() {
        return Some(path.into());
    }
    let lower_name = |path: &Path| Some(path.file_name()?.to_string_lossy().to_lowercase());
    let (folder, wanted) = (in_another_case(path.parent()?)?, lower_name(path));
    source.list(&folder).ok()?.into_iter().find(|found| lower_name(found) == wanted)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_name_in_the_wrong_case_says_which_file_is_there() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("Art")).unwrap();
        fs::write(folder.path().join("Art/Hero.PNG"), "x").unwrap();
        let wanted = resolve(folder.path(), "art\\hero.png");
        assert!(in_another_case(&wanted).unwrap().exists());
        if !wanted.exists() {
            assert!(read(&wanted).unwrap_err().to_string().contains("Hero.PNG"));
            assert!(list(wanted.parent().unwrap()).unwrap_err().to_string().contains("Art does"));
        }
    }

    #[test]
    fn a_backslash_that_became_an_escape_is_explained() {
        let error = read("levels\temple.tmx".as_ref()).unwrap_err().to_string();
        assert!(error.contains(r"levels\temple.tmx") && error.contains("write /"), "{error}");
    }

    #[test]
    fn text_has_a_lower_limit_than_other_files() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(limits::TEXT_BYTES + 1).unwrap();
        assert!(read_text(file.path()).unwrap_err().to_string().ends_with("limit of 16 MiB"));
        assert!(read(file.path()).is_ok());
    }

    #[test]
    fn text_follows_its_byte_order_mark_and_refuses_other_encodings() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("text");
        fs::write(&path, b"\xff\xfeh\0i\0").unwrap();
        assert_eq!(read_text(&path).unwrap(), "hi");
        fs::write(&path, b"caf\xe9").unwrap();
        assert!(matches!(read_text(&path), Err(FileError::NotText { .. })));
    }
}
