//! Finding a numbered resource in an archive or a folder, in any letter case.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use beamsmith_files::FileError;

use super::{DataError, archive::Archive};

/// A folder's entries by their lower-case names.
#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
    entries: HashMap<String, Vec<PathBuf>>,
}

impl Folder {
    pub fn list(path: &Path) -> Result<Self, DataError> {
        let failed = |cause| FileError::Read { path: path.into(), cause };
        let mut entries: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for entry in fs::read_dir(path).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            entries.entry(entry.file_name().to_string_lossy().to_lowercase()).or_default().push(entry.path());
        }
        entries.values_mut().for_each(|paths| paths.sort());
        Ok(Self { path: path.into(), entries })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn subfolder(&self, name: &str) -> Result<Option<Self>, DataError> {
        self.find(name)?.filter(|path| path.is_dir()).map(Self::list).transpose()
    }

    fn find(&self, name: &str) -> Result<Option<&Path>, DataError> {
        match self.entries.get(&name.to_lowercase()).map(Vec::as_slice) {
            Some([first, second, ..]) => {
                Err(DataError::Ambiguous { first: first.into(), second: second.into() })
            }
            Some([only]) => Ok(Some(only)),
            _ => Ok(None),
        }
    }
}

/// A resource's content, and where it was found.
#[derive(Debug)]
pub struct Resource {
    pub bytes: Vec<u8>,
    place: String,
}

impl Resource {
    pub fn place(&self) -> &str {
        &self.place
    }

    pub fn damaged(&self, problem: impl ToString) -> DataError {
        DataError::Damaged { place: self.place.clone(), problem: problem.to_string() }
    }
}

/// Everything that goes by one name, such as `KID`: at most one archive, then any folders.
#[derive(Debug)]
pub struct Source {
    archive: Option<(PathBuf, Archive)>,
    folders: Vec<Folder>,
}

impl Source {
    pub fn open(places: &[Folder], name: &str) -> Result<Self, DataError> {
        let mut source = Self { archive: None, folders: Vec::new() };
        for place in places {
            if source.archive.is_none()
                && let Some(path) = place.find(&format!("{name}.dat"))?
            {
                let damaged = |problem| DataError::Damaged { place: path.display().to_string(), problem };
                source.archive =
                    Some((path.into(), Archive::parse(beamsmith_files::read(path)?).map_err(damaged)?));
            }
            source.folders.extend(place.subfolder(name)?);
        }
        Ok(source)
    }

    pub fn is_empty(&self) -> bool {
        self.archive.is_none() && self.folders.is_empty()
    }

    /// The resource from the archive or, failing that, from a folder.
    pub fn resource(&self, number: u16, extension: &str) -> Result<Option<Resource>, DataError> {
        self.archived(number).map_or_else(|| self.unpacked(number, extension), |found| Ok(Some(found)))
    }

    pub fn archived(&self, number: u16) -> Option<Resource> {
        let (path, archive) = self.archive.as_ref()?;
        let bytes = archive.get(number)?.to_vec();
        Some(Resource { bytes, place: format!("resource {number} of {}", path.display()) })
    }

    pub fn unpacked(&self, number: u16, extension: &str) -> Result<Option<Resource>, DataError> {
        for folder in &self.folders {
            if let Some(path) = folder.find(&format!("res{number}.{extension}"))? {
                return Ok(Some(Resource {
                    bytes: beamsmith_files::read(path)?,
                    place: path.display().to_string(),
                }));
            }
        }
        Ok(None)
    }
}
