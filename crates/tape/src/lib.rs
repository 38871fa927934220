//! ZX Spectrum tapes, with the BASIC loaders that start them, and [`Disk`]s and [`Snapshot`]s.
//!
//! [`Tape::with_loader`] makes a tape whose BASIC program runs machine code. That code
//! loads the headerless blocks after it by calling [`LD_BYTES`]. [`Tape::startup`] works out what such a
//! tape does before its machine code runs, for a machine that has no ROM.
//!
//! ```
//! use beamsmith_tape::{Block, LOADER_CODE, Tape};
//! use beamsmith_timing::Address;
//!
//! # let machine_code = [0; 20];
//! let mut tape = Tape::with_loader("swarm", Address(32_767), &machine_code)?;
//! tape.blocks.push(Block::data([1, 2, 3])?);
//! let read = Tape::parse(&tape.to_bytes())?;
//! assert_eq!(read.startup()?.entry, LOADER_CODE);
//! assert!(read.seconds() < 15.0);
//! # Ok::<(), beamsmith_tape::TapeError>(())
//! ```

mod basic;
mod block;
mod disk;
mod error;
mod pulses;
mod snapshot;
mod tzx;

use beamsmith_files::limits::TAPE_BYTES;
use beamsmith_timing::Address;

pub use basic::{LOADER_CODE, PROGRAM, Startup, lowest_clear};
pub use block::Block;
pub use disk::{Disk, NEXT_SECTOR, READ_SECTORS, SECTOR_BYTES, TR_DOS};
pub use error::TapeError;
pub use pulses::{PULSE_HZ, Speed};
pub use snapshot::Snapshot;

/// The 48K ROM's routine that loads a block: flag in A, address in IX, length in DE and carry set.
///
/// It returns with carry set on success, and with interrupts enabled.
pub const LD_BYTES: Address = Address(0x0556);

/// The bytes that give the size of a block at the ROM's speed.
const SIZE_BYTES: usize = 2;

/// The blocks of a `.tap` file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// The blocks, in playing order.
    pub blocks: Vec<Block>,
}

impl Tape {
    /// Reads a `.tap` file, or a `.tzx` file of ordinary and turbo blocks, and checks each block's checksum.
    pub fn parse(mut bytes: &[u8]) -> Result<Self, TapeError> {
        match bytes {
            [] => return Err(TapeError::Empty),
            _ if bytes.len() > TAPE_BYTES => return Err(TapeError::TooLarge),
            _ if bytes.starts_with(tzx::SIGNATURE) => return Self::parse_tzx(&bytes[tzx::SIGNATURE.len()..]),
            _ => {}
        }
        let mut blocks = Vec::new();
        while !bytes.is_empty() {
            blocks.push(Block::take(&mut bytes, SIZE_BYTES, blocks.len() + 1)?);
        }
        Ok(Self { blocks })
    }

    /// The `.tap` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.blocks.iter().for_each(|block| block.write(SIZE_BYTES, &mut bytes));
        bytes
    }

    /// The time to load it from a cassette, with the pauses between its blocks.
    pub fn seconds(&self) -> f64 {
        let pauses = self.blocks.iter().rev().skip(1).map(|block| f64::from(block.speed().pause_ms) / 1000.0);
        self.blocks.iter().map(Block::seconds).chain(pauses).sum()
    }
}

/// A number of any length, low byte first.
fn number(bytes: &[u8]) -> usize {
    bytes.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// Other characters than printable ASCII would be control codes or keywords on screen, so they become `?`.
fn printable(name: &str) -> impl Iterator<Item = u8> {
    name.chars().map(|c| if matches!(c, ' '..='~') { c as u8 } else { b'?' })
}
