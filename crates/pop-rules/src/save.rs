//! The file of a saved game, the same on the host and on the Sprinter.
//!
//! | Offset | Bytes | Content |
//! |---|---|---|
//! | 0 | 7 | `POPSAVE` |
//! | 7 | 1 | [`VERSION`] |
//! | 8 | 4 | the [`DataId`] of the levels that it belongs to |
//! | 12 | 4 | two 16-bit sums: of the state's bytes, and of that sum after each byte |
//! | 16 | [`STATE_BYTES`] | the state |

use crate::{STATE_BYTES, State, stored::Stored};

/// The version of the state's byte format.
pub const VERSION: u8 = 2;
/// The length of the state in version 1, which is the start of today's.
const FIRST_STATE_BYTES: usize = 2628;
/// The length of what comes before the state.
pub const HEADER_BYTES: usize = 16;
/// The length of a save.
pub const SAVE_BYTES: usize = HEADER_BYTES + STATE_BYTES;

const MAGIC: &[u8; 7] = b"POPSAVE";

/// Names a set of levels.
pub type DataId = [u8; 4];

/// Why a save cannot be loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveFault {
    /// It is some other kind of file.
    NotASave,
    /// It is in this version of the format, which we cannot read.
    OtherVersion(u8),
    /// It is cut short, too long, or changed.
    Damaged,
    /// It belongs to these other levels.
    OtherData(DataId),
}

/// What comes before `state` in its save.
pub fn header(state: &[u8], data: DataId) -> [u8; HEADER_BYTES] {
    let (mut sum, mut sum_of_sums) = (0u16, 0u16);
    for &byte in state {
        sum = sum.wrapping_add(u16::from(byte));
        sum_of_sums = sum_of_sums.wrapping_add(sum);
    }
    let mut header = [VERSION; HEADER_BYTES];
    header[..7].copy_from_slice(MAGIC);
    header[8..12].copy_from_slice(&data);
    header[12..14].copy_from_slice(&sum.to_le_bytes());
    header[14..].copy_from_slice(&sum_of_sums.to_le_bytes());
    header
}

/// The state's bytes in a save, if it is whole and belongs to `data`.
pub fn check(file: &[u8], data: DataId) -> Result<&[u8], SaveFault> {
    if !file.starts_with(MAGIC) {
        return Err(SaveFault::NotASave);
    }
    let (found, state) = file.split_first_chunk::<HEADER_BYTES>().ok_or(SaveFault::Damaged)?;
    let length = match found[7] {
        1 => FIRST_STATE_BYTES,
        VERSION => STATE_BYTES,
        other => return Err(SaveFault::OtherVersion(other)),
    };
    let found_data = [found[8], found[9], found[10], found[11]];
    if state.len() != length || found[12..] != header(state, found_data)[12..] {
        return Err(SaveFault::Damaged);
    }
    if found_data != data {
        return Err(SaveFault::OtherData(found_data));
    }
    Ok(state)
}

impl State {
    /// Writes a save of this state, for the levels that `data` names.
    pub fn save(&self, data: DataId, file: &mut [u8; SAVE_BYTES]) {
        if let Some((start, state)) = file.split_last_chunk_mut() {
            self.write_bytes(state);
            start.copy_from_slice(&header(state, data));
        }
    }

    /// Replaces this state by a saved one. On a fault it is left as it was.
    pub fn restore(&mut self, data: DataId, file: &[u8]) -> Result<(), SaveFault> {
        self.read(&mut check(file, data)?.iter());
        Ok(())
    }
}
