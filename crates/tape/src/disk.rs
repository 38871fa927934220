//! TR-DOS disks that start by themselves, as `.trd` and `.scl` files.

use beamsmith_timing::Address;

use crate::basic::{START_LINE, loader_program};
use crate::{TapeError, printable};

/// The size of a sector.
pub const SECTOR_BYTES: usize = 256;
/// TR-DOS's entry for machine code, with a function in C.
pub const TR_DOS: Address = Address(0x3D13);
/// The function that reads B sectors to HL, from sector E of track D.
pub const READ_SECTORS: u8 = 5;
/// The sector and track after the last one read.
pub const NEXT_SECTOR: Address = Address(0x5CF4);

const SECTORS_PER_TRACK: usize = 16;
/// Eighty tracks on each of two sides, of which the first holds the catalogue.
const SECTORS: usize = 160 * SECTORS_PER_TRACK;
const DOUBLE_SIDED_80: u8 = 0x16;
const LARGEST_FILE: usize = 255 * SECTOR_BYTES;
const NAME_LENGTH: usize = 8;
/// After a program, and before the line at which it starts.
const AUTOSTART: [u8; 2] = [0x80, 0xAA];
/// Where the disk's own description starts, in the ninth sector.
const DESCRIPTION: usize = 8 * SECTOR_BYTES + 225;
const LABEL: usize = 8 * SECTOR_BYTES + 245;
const TR_DOS_MARK: u8 = 0x10;

#[derive(Clone, Debug)]
struct File {
    /// The name, the kind, two sizes or an address and a size, and the number of sectors.
    entry: Vec<u8>,
    sectors: Vec<u8>,
}

impl File {
    fn new(name: &str, kind: u8, words: [usize; 2], bytes: &[u8]) -> Self {
        let (mut sectors, mut entry) = (bytes.to_vec(), padded(name));
        sectors.resize(bytes.len().next_multiple_of(SECTOR_BYTES), 0);
        entry.push(kind);
        entry.extend(words.map(|word| (word as u16).to_le_bytes()).as_flattened());
        entry.push((sectors.len() / SECTOR_BYTES) as u8);
        Self { entry, sectors }
    }
}

fn padded(name: &str) -> Vec<u8> {
    printable(name).chain(std::iter::repeat(b' ')).take(NAME_LENGTH).collect()
}

/// A disk whose program `boot` runs machine code, which reads the sectors that follow it.
#[derive(Clone, Debug)]
pub struct Disk {
    label: Vec<u8>,
    files: Vec<File>,
}

impl Disk {
    /// A disk that does `CLEAR clear` and runs `code`, with its address in BC and `data` at [`NEXT_SECTOR`].
    pub fn with_loader(name: &str, clear: Address, code: &[u8], data: &[u8]) -> Result<Self, TapeError> {
        let trailer = [AUTOSTART, START_LINE.to_le_bytes()].concat();
        let mut code = code.to_vec();
        let program = loop {
            let program = loader_program(clear, &code)?;
            // TR-DOS reads only the sectors that hold the program, so the trailer must be in the last of those.
            if (1..=SECTOR_BYTES - trailer.len()).contains(&(program.len() % SECTOR_BYTES)) {
                break program;
            }
            code.push(0);
        };
        let mut files = vec![File::new("boot", b'B', [program.len(); 2], &[&program[..], &trailer].concat())];
        files.extend((b'0'..=b'9').zip(data.chunks(LARGEST_FILE)).map(|(digit, part)| {
            File::new(&format!("{name:.7}{}", char::from(digit)), b'C', [0, part.len()], part)
        }));
        let size = files[0].sectors.len() + data.len();
        if size > (SECTORS - SECTORS_PER_TRACK) * SECTOR_BYTES {
            return Err(TapeError::DiskFull { size });
        }
        Ok(Self { label: padded(name), files })
    }

    /// The `.trd` file: every sector of the disk.
    pub fn to_trd(&self) -> Vec<u8> {
        let place = |sector: usize| [(sector % SECTORS_PER_TRACK) as u8, (sector / SECTORS_PER_TRACK) as u8];
        let (mut image, mut free) = (Vec::new(), SECTORS_PER_TRACK);
        for file in &self.files {
            image.extend(file.entry.iter().chain(&place(free)));
            free += file.sectors.len() / SECTOR_BYTES;
        }
        image.resize(DESCRIPTION, 0);
        image.extend(place(free).into_iter().chain([DOUBLE_SIDED_80, self.files.len() as u8]));
        image.extend(((SECTORS - free) as u16).to_le_bytes().into_iter().chain([TR_DOS_MARK, 0, 0]));
        image.extend([b' '; 9]);
        image.resize(LABEL, 0);
        image.extend(&self.label);
        image.resize(SECTORS_PER_TRACK * SECTOR_BYTES, 0);
        image.extend(self.files.iter().flat_map(|file| &file.sectors));
        image.resize(SECTORS * SECTOR_BYTES, 0);
        image
    }

    /// The `.scl` file: the files alone, and the sum of its bytes.
    pub fn to_scl(&self) -> Vec<u8> {
        let mut archive = [&b"SINCLAIR"[..], &[self.files.len() as u8]].concat();
        archive.extend(self.files.iter().flat_map(|file| &file.entry));
        archive.extend(self.files.iter().flat_map(|file| &file.sectors));
        archive.extend(archive.iter().map(|&byte| u32::from(byte)).sum::<u32>().to_le_bytes());
        archive
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_starts_in_the_sector_after_the_last_that_tr_dos_reads() {
        let data: Vec<u8> = (0..70_000_u32).map(|number| (number % 251) as u8 + 1).collect();
        for size in 200..260 {
            let image = Disk::with_loader("game", Address(30_000), &vec![0; size], &data).unwrap().to_trd();
            let length = usize::from(u16::from_le_bytes([image[9], image[10]]));
            let files = &image[SECTORS_PER_TRACK * SECTOR_BYTES..];
            assert_eq!(files[length..][..4], [0x80, 0xAA, 2, 0]);
            assert!(files[length.next_multiple_of(SECTOR_BYTES)..].starts_with(&data));
            assert_eq!([&image[..9], &image[32..41]], [b"boot    B", b"game1   C"]);
        }
    }
}
