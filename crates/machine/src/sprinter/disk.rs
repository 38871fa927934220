//! One folder of files in memory, and DSS's handles on them.

use std::collections::BTreeMap;

/// The name under which the running program is open. No program can spell it.
const PROGRAM: &str = "";
const HANDLES: usize = 10;
/// The size of the disk.
const CAPACITY: usize = 16 << 20;

/// DSS's error codes.
#[derive(Debug, Clone, Copy)]
pub enum Error {
    NotFound = 3,
    BadHandle = 5,
    NoHandles = 6,
    Exists = 7,
    ReadOnly = 8,
    DiskFull = 10,
    BadName = 16,
    NoMemory = 30,
    BadBlock = 31,
}

/// The files in the current folder. Letter case does not matter in their names.
#[derive(Debug, Clone, Default)]
pub struct Disk {
    files: BTreeMap<String, Vec<u8>>,
    /// Whether creating, writing, renaming and deleting fail.
    pub read_only: bool,
}

impl Disk {
    /// Adds or replaces a file.
    pub fn insert(&mut self, name: &str, contents: Vec<u8>) {
        self.files.insert(name.to_ascii_uppercase(), contents);
    }

    /// A file's contents.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&name.to_ascii_uppercase()).map(Vec::as_slice)
    }

    /// The files' names, in capitals and in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(|&name| name != PROGRAM)
    }
}

struct Handle {
    name: String,
    position: usize,
    writable: bool,
}

pub struct Files {
    pub disk: Disk,
    handles: [Option<Handle>; HANDLES],
}

impl Files {
    pub fn new(disk: Disk) -> Self {
        Self { disk, handles: Default::default() }
    }

    /// Opens the program's own file at `position`.
    pub fn open_program(&mut self, exe: &[u8], position: usize) -> u8 {
        self.disk.insert(PROGRAM, exe.to_vec());
        self.handles[1] = Some(Handle { name: PROGRAM.into(), position, writable: false });
        1
    }

    pub fn open_count(&self) -> usize {
        self.handles.iter().flatten().count()
    }

    pub fn open(&mut self, name: &str, writable: bool) -> Result<u8, Error> {
        let name = checked(name)?;
        self.disk.get(&name).ok_or(Error::NotFound)?;
        // Handle 0 is the shell's.
        let free = (1..HANDLES).find(|&handle| self.handles[handle].is_none()).ok_or(Error::NoHandles)?;
        self.handles[free] = Some(Handle { name, position: 0, writable });
        Ok(free as u8)
    }

    pub fn create(&mut self, name: &str) -> Result<u8, Error> {
        self.changeable()?.insert(checked(name)?, Vec::new());
        self.open(name, true)
    }

    pub fn delete(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        self.changeable()?.remove(&checked(name)?).ok_or(Error::NotFound)
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), Error> {
        if self.disk.get(&checked(new)?).is_some() {
            return Err(Error::Exists);
        }
        self.delete(old).map(|contents| self.disk.insert(new, contents))
    }

    pub fn close(&mut self, handle: u8) -> Result<(), Error> {
        self.handles.get_mut(usize::from(handle)).and_then(Option::take).map(drop).ok_or(Error::BadHandle)
    }

    /// The clocks that DSS takes to find a read's place. It follows the file's clusters from the first for
    /// the end of a sector, again for the whole sectors, and again for the start of the last.
    /// The figures fit MAME's times on a disk with clusters of 2 KB.
    pub fn finding_time(&mut self, handle: u8, size: usize) -> Result<u64, Error> {
        const SECTOR: usize = 512;
        const CLUSTER: usize = 2048;
        const CLUSTER_TIME: usize = 650;
        /// Beyond the part of the allocation table that DSS holds, it reads the table again each time.
        const CLUSTERS_HELD: usize = 768;
        const TABLE_TIME: usize = 560_000;
        let start = self.opened(handle)?.0.position;
        let head = (start.next_multiple_of(SECTOR) - start).min(size);
        let parts = [head, (size - head) / SECTOR, (size - head) % SECTOR];
        let one_search = start / CLUSTER * CLUSTER_TIME + start / CLUSTER / CLUSTERS_HELD * TABLE_TIME;
        Ok((parts.into_iter().filter(|&part| part > 0).count() * one_search) as u64)
    }

    pub fn read(&mut self, handle: u8, size: usize) -> Result<&[u8], Error> {
        let (handle, file) = self.opened(handle)?;
        let rest = file.get(handle.position..).unwrap_or_default();
        let bytes = &rest[..size.min(rest.len())];
        handle.position += bytes.len();
        Ok(bytes)
    }

    pub fn write(&mut self, handle: u8, bytes: &[u8]) -> Result<(), Error> {
        let used: usize = self.changeable()?.values().map(Vec::len).sum();
        let (handle, file) = self.opened(handle)?;
        let end = handle.position + bytes.len();
        if !handle.writable {
            return Err(Error::ReadOnly);
        } else if end.saturating_sub(file.len()) > CAPACITY.saturating_sub(used) {
            return Err(Error::DiskFull);
        }
        file.resize(file.len().max(end), 0);
        file[handle.position..end].copy_from_slice(bytes);
        handle.position = end;
        Ok(())
    }

    /// Moves from the start (origin 0), the position (1) or the end (2).
    pub fn seek(&mut self, handle: u8, offset: u32, origin: u8) -> Result<u32, Error> {
        let (handle, file) = self.opened(handle)?;
        let base = *[0, handle.position, file.len()].get(usize::from(origin)).ok_or(Error::BadHandle)?;
        let position = (base as u32).wrapping_add(offset);
        handle.position = position as usize;
        Ok(position)
    }

    fn opened(&mut self, handle: u8) -> Result<(&mut Handle, &mut Vec<u8>), Error> {
        let handle =
            self.handles.get_mut(usize::from(handle)).and_then(Option::as_mut).ok_or(Error::BadHandle)?;
        let file = self.disk.files.get_mut(&handle.name).ok_or(Error::NotFound)?;
        Ok((handle, file))
    }

    fn changeable(&mut self) -> Result<&mut BTreeMap<String, Vec<u8>>, Error> {
        if self.disk.read_only { Err(Error::ReadOnly) } else { Ok(&mut self.disk.files) }
    }
}

/// An 8.3 name in capitals.
fn checked(name: &str) -> Result<String, Error> {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let fits = (1..=8).contains(&stem.len()) && extension.len() <= 3;
    fits.then(|| name.to_ascii_uppercase()).ok_or(Error::BadName)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_share_the_disk() {
        let mut files = Files::new(Disk::default());
        let [first, second] = ["A", "B"].map(|name| {
            let handle = files.create(name)?;
            files.seek(handle, CAPACITY as u32 / 2, 0)?;
            files.write(handle, &[1])
        });
        assert!(first.is_ok() && matches!(second, Err(Error::DiskFull)));
    }
}
