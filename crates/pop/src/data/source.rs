//! Finding a numbered resource in an archive or a folder, in any letter case.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{DataError, archive::Archive};

/// A folder's entries by their lower-case names.
#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
    entries: HashMap<String, Vec<PathBuf>>,
}

impl Folder {
    fn list(path: &Path) -> Result<Self, DataError> {
        let mut entries: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for entry in beamsmith_files::list(path)? {
            let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            entries.entry(name).or_default().push(entry);
        }
        Ok(Self { path: path.into(), entries })
    }

    /// A folder, and its subfolder `data` if it has one.
    pub fn with_data(path: &Path) -> Result<Vec<Self>, DataError> {
        let folder = Self::list(path)?;
        let inner = folder.subfolder("data")?;
        Ok([folder].into_iter().chain(inner).collect())
    }

    /// Whether it has an archive or a folder of this name.
    pub fn holds(&self, name: &str) -> bool {
        [name.to_lowercase(), name.to_lowercase() + ".dat"].iter().any(|name| self.entries.contains_key(name))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn subfolder(&self, name: &str) -> Result<Option<Self>, DataError> {
        self.find(name)?.filter(|path| beamsmith_files::is_folder(path)).map(Self::list).transpose()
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

/// Everything that goes by one name, such as `KID`: at most one archive, and any folders.
#[derive(Debug, Default)]
pub struct Source {
    archive: Option<(PathBuf, Archive)>,
    folders: Vec<Folder>,
    /// How many of the folders come before the archive: a mod's, if the archive is the game's.
    overriding: usize,
}

impl Source {
    pub fn open(mod_places: &[Folder], game_places: &[Folder], name: &str) -> Result<Self, DataError> {
        let mut source = Self::default();
        mod_places.iter().try_for_each(|place| source.add(place, name))?;
        if source.archive.is_none() {
            source.overriding = source.folders.len();
        }
        game_places.iter().try_for_each(|place| source.add(place, name))?;
        Ok(source)
    }

    fn add(&mut self, place: &Folder, name: &str) -> Result<(), DataError> {
        if self.archive.is_none()
            && let Some(path) = place.find(&format!("{name}.dat"))?
        {
            let damaged = |problem| DataError::Damaged { place: path.display().to_string(), problem };
            self.archive =
                Some((path.into(), Archive::parse(beamsmith_files::read(path)?).map_err(damaged)?));
        }
        self.folders.extend(place.subfolder(name)?);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.archive.is_none() && self.folders.is_empty()
    }

    /// The resource from a mod's folder, the archive or the game's folder: the first that has it.
    pub fn resource(&self, number: u16, extension: &str) -> Result<Option<Resource>, DataError> {
        match self.overridden(number, extension)?.or_else(|| self.archived(number)) {
            None => self.unpacked(number, extension),
            found => Ok(found),
        }
    }

    /// The file with which a mod replaces one of the game's resources.
    pub fn overridden(&self, number: u16, extension: &str) -> Result<Option<Resource>, DataError> {
        first_file(&self.folders[..self.overriding], number, extension)
    }

    pub fn archived(&self, number: u16) -> Option<Resource> {
        let (path, archive) = self.archive.as_ref()?;
        let bytes = archive.get(number)?.to_vec();
        Some(Resource { bytes, place: format!("resource {number} of {}", path.display()) })
    }

    /// The file that stands in for a resource that the archive lacks.
    pub fn unpacked(&self, number: u16, extension: &str) -> Result<Option<Resource>, DataError> {
        first_file(&self.folders[self.overriding..], number, extension)
    }
}

fn first_file(folders: &[Folder], number: u16, extension: &str) -> Result<Option<Resource>, DataError> {
    for folder in folders {
        if let Some(path) = folder.find(&format!("res{number}.{extension}"))? {
            return Ok(Some(Resource {
                bytes: beamsmith_files::read(path)?,
                place: path.display().to_string(),
            }));
        }
    }
    Ok(None)
}
